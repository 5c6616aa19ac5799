#include "client/screens/online/lost_connection.h"

#include "client/draw/label.h"
#include "client/draw/shapes.h"

enum {
    CENTRE_Y = 90,
    HEIGHT = 48,
    PADDING = 24
};

/* A shorter stall passes without a word. */
static const float STALL_SECONDS = 0.3f;

void lost_connection_draw(Client *client)
{
    if (client->online.stalled_seconds <= STALL_SECONDS) {
        return;
    }

    const char *text = client->ui.form == FORM_NARROW
                           ? "The connection is lost. Trying again…"
                           : "The connection is lost. Trying to get it back…";
    LabelStyle style = {TYPE_STRONG, COLOR_TEXT, ALIGN_CENTRE};
    Point centre = {rect_centre(client->ui.screen).x, CENTRE_Y};
    Rect box =
        rect_around(centre, label_size(&client->canvas, text, style).x + 2 * PADDING, HEIGHT);
    draw_box(&client->canvas, box, PANEL_RADIUS, COLOR_PANEL);
    draw_border(&client->canvas, box, PANEL_RADIUS, FOCUS_WIDTH, COLOR_DANGER);
    draw_label(&client->canvas, centre, style, text);
}
