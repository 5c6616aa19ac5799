#include "client/draw/logo.h"

#include "client/draw/label.h"
#include "client/draw/shapes.h"

void draw_logo(Canvas *canvas, Rect area)
{
    Point left = rect_west(area);
    float width =
        draw_label(canvas, left, (LabelStyle){.type = TYPE_LOGO, .color = COLOR_TEXT}, "Bankshot");

    Point start = {left.x + width + 14, left.y + 16};
    Point bank = {start.x + 32, left.y - 20};
    Point shell = {bank.x + 38, left.y + 18};
    for (int dot = 0; dot < 4; dot++) {
        float along = (float)dot / 4;
        draw_disc(canvas, point_mix(start, bank, along), 2, COLOR_ACCENT);
        draw_disc(canvas, point_mix(bank, shell, along * 0.9f), 2, COLOR_ACCENT);
    }
    draw_disc(canvas, shell, 7, COLOR_ACCENT);
}
