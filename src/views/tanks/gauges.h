/* A row of small read-outs on one plate, each a sign with words or a bar. It fits itself to any
 * width. */
#pragma once

#include "game/buttons.h"
#include "media/label.h"

typedef enum GaugeSign {
    SIGN_NONE,
    SIGN_SEAT, /* these three have a number */
    SIGN_TEAM,
    SIGN_FLAG,
    SIGN_CROWN,
    SIGN_CLOCK,
    SIGN_STAR,
    SIGN_LOST_STAR,
} GaugeSign;

typedef struct Gauge {
    GaugeSign sign;
    int number;
    Color color;
    Type type;
    Color sign_color;  /* of a flag */
    bool stands_apart; /* from the one before, behind a line */
    bool is_bar;
    float fill; /* of a bar, from 0 to 1 */
    /* Of its words or its bar, which share the room that is left. Zeroed, it fits its words. */
    float min_width;
    float max_width;
    bool is_whole; /* its words are never cut, whatever its widths */
    char text[LABEL_SIZE];
} Gauge;

typedef struct Gauges {
    int count;
    Gauge items[MAX_SEATS + 2];
} Gauges;

void gauges_add(Gauges *row, Gauge gauge, const char *format, ...) PRINTF_LIKE(3);

/* What the row needs, if it is not to be squeezed. */
float gauges_width(const Canvas *canvas, const Gauges *row);
/* In the middle of the area. */
void gauges_draw(Canvas *canvas, Rect area, const Gauges *row);
