#include "views/tanks/paints.h"

#include "base/translation.h"
#include "media/sketch.h"
#include "media/theme.h"

#include <assert.h>

/* A painted tank has fenders, so its deck reaches from -13 to 11 along it, and 8.5 to either side.
 * The turret hides what is within 6 of the centre. */
static const struct {
    const char *name;
    Sketch pattern;
} PAINTS[PAINT_COUNT] = {
    {NC_("paint", "Plain")},
    {NC_("paint", "Racer"),
     {{
         {PART_WEDGE, INK_LIGHT, {-12.5f, -3.4f, 10.5f, -3.4f, 2.4f, 2.4f}},
         {PART_WEDGE, INK_LIGHT, {-12.5f, 3.4f, 10.5f, 3.4f, 2.4f, 2.4f}},
     }}},
    {NC_("paint", "Camouflage"),
     {{
         {PART_LINE, INK_HUE, {-10.5f, -5.5f, -7, -3.5f, 4.4f}},
         {PART_LINE, INK_HUE, {-6, 6, -2, 5.8f, 4.4f}},
         {PART_LINE, INK_HUE, {4, -6, 8, -5, 4.4f}},
         {PART_DISC, INK_HUE, {8, 4.5f, 2.6f}},
         {PART_LINE, INK_LIGHT, {-11, 2, -9.5f, 3.5f, 2.6f}},
         {PART_LINE, INK_LIGHT, {-3, -7, -1, -7, 2.2f}},
         {PART_DISC, INK_LIGHT, {3.5f, 6.8f, 1.3f}},
     }}},
    {NC_("paint", "Tiger"),
     {{
         {PART_WEDGE, INK_DARK, {-10.5f, -8, -9.5f, 2, 2.8f, 0}},
         {PART_WEDGE, INK_DARK, {-7.5f, 8, -7, -2, 2.8f, 0}},
         {PART_WEDGE, INK_DARK, {-4, -8.2f, -4, 0, 2.8f, 0}},
         {PART_WEDGE, INK_DARK, {-1, 8.2f, -1, 0, 2.8f, 0}},
         {PART_WEDGE, INK_DARK, {2.5f, -8.2f, 3, 0, 2.8f, 0}},
         {PART_WEDGE, INK_DARK, {6, 8.2f, 7, 0, 2.8f, 0}},
         {PART_WEDGE, INK_DARK, {8, -8, 9, 0, 2.8f, 0}},
     }}},
    {NC_("paint", "Chequers"),
     {{
         {PART_WEDGE, INK_LIGHT, {-12.6f, -4.8f, -9.4f, -4.8f, 3.2f, 3.2f}},
         {PART_WEDGE, INK_DARK, {-12.6f, -1.6f, -9.4f, -1.6f, 3.2f, 3.2f}},
         {PART_WEDGE, INK_LIGHT, {-12.6f, 1.6f, -9.4f, 1.6f, 3.2f, 3.2f}},
         {PART_WEDGE, INK_DARK, {-12.6f, 4.8f, -9.4f, 4.8f, 3.2f, 3.2f}},
         {PART_WEDGE, INK_DARK, {-9.4f, -4.8f, -6.2f, -4.8f, 3.2f, 3.2f}},
         {PART_WEDGE, INK_LIGHT, {-9.4f, -1.6f, -6.2f, -1.6f, 3.2f, 3.2f}},
         {PART_WEDGE, INK_DARK, {-9.4f, 1.6f, -6.2f, 1.6f, 3.2f, 3.2f}},
         {PART_WEDGE, INK_LIGHT, {-9.4f, 4.8f, -6.2f, 4.8f, 3.2f, 3.2f}},
     }}},
    {NC_("paint", "Shark"),
     {{
         {PART_WEDGE, INK_DARK, {6, 0, 10.8f, 0, 16, 14}},
         {PART_WEDGE, INK_LIGHT, {6, -6.2f, 10.6f, -5.8f, 3.2f, 0}},
         {PART_WEDGE, INK_LIGHT, {6, -3.2f, 10.6f, -3.2f, 3.2f, 0}},
         {PART_WEDGE, INK_LIGHT, {6, 3.2f, 10.6f, 3.2f, 3.2f, 0}},
         {PART_WEDGE, INK_LIGHT, {6, 6.2f, 10.6f, 5.8f, 3.2f, 0}},
         {PART_WEDGE, INK_DARK, {-7, 0, -12.6f, 0, 4, 0}},
         {PART_LINE, INK_DARK, {-7, -7, -9, -4, 1.1f}},
         {PART_LINE, INK_DARK, {-7, 7, -9, 4, 1.1f}},
     }}},
    {NC_("paint", "Champion"),
     {{
         {PART_LINE, INK_OWNER, {-11.5f, -7.4f, 9.5f, -7.4f, 2}},
         {PART_LINE, INK_OWNER, {-11.5f, 7.4f, 9.5f, 7.4f, 2}},
         {PART_SPOKES, INK_DARK, {10, 6, 7.6f, 3.4f}},
         {PART_SPOKES, INK_OWNER, {10, 6, 7.6f, 2.2f}},
         {PART_WEDGE, INK_LIGHT, {-11, 0, -11, -4.5f, 3, 0}},
         {PART_WEDGE, INK_LIGHT, {-11, 0, -11, 4.5f, 3, 0}},
     }}},
};

const char *paint_name(int paint)
{
    assert(paint >= 0 && paint < PAINT_COUNT);
    return PAINTS[paint].name;
}

void paint_draw(Canvas *canvas, int paint, Color color)
{
    assert(paint >= 0 && paint < PAINT_COUNT);
    /* White would not show on the palest seats. */
    bool is_pale = color.red + color.green > 2 * 0xe0;
    Inks inks = {{[INK_DARK] = color_darken(color, 0.85f),
                  [INK_LIGHT] = is_pale ? color_darken(color, 0.45f) : COLOR_TEXT,
                  [INK_HUE] = color_darken(color, is_pale ? 0.65f : 0.45f),
                  [INK_OWNER] = is_pale ? (Color)RGB(0xd98a00) : (Color)RGB(0xffe08a)}};
    sketch_draw(canvas, &PAINTS[paint].pattern, &inks);
}
