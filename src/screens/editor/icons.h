/* The small pictures on the editor's buttons. */
#pragma once

#include "design/findings.h"
#include "ui/ui.h"

typedef enum Icon {
    ICON_FREE, /* these three are in the order of StrokeShape */
    ICON_LINE,
    ICON_BOX,
    ICON_NO_MIRROR, /* these four in that of Mirror */
    ICON_MIRROR_X,
    ICON_MIRROR_Y,
    ICON_MIRROR_TURN,
    ICON_SELECT,
    ICON_ERASE,
    ICON_PAN,
    ICON_ZOOM_IN,
    ICON_ZOOM_OUT,
    ICON_FIT,
    ICON_UNDO,
    ICON_REDO,
    ICON_BACK,
    ICON_MORE,
    ICON_SHARE,
    ICON_COUNT,
} Icon;

/* About 22 units across, times `scale`. */
void icon_draw(Canvas *canvas, Icon icon, Point centre, float scale, Color color);

/* Its texts are messages. */
typedef struct IconButton {
    Icon icon;
    const char *label;
    const char *help;
    const char *key; /* as in an ItemSpec */
    bool is_on;
    ItemRole role; /* one that has a state tells a screen reader of `is_on` */
} IconButton;

/* A square button. */
bool icon_button(Ui *ui, IconButton button);

Color severity_color(Severity severity);
/* A disc in that colour, with a sign that says the same. */
void severity_draw(Canvas *canvas, Severity severity, Point centre, float radius);
