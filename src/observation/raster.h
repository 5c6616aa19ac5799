/* Draws shapes with soft edges into the bytes of a `picture` observation. Shapes are in a game's
 * own units, and may reach beyond the picture. The caller owns the pixels; nothing is allocated. */
#pragma once

#include "base/plane.h"
#include "observation/kit.h"

typedef uint32_t Rgb; /* 0xRRGGBB */

/* The dark look of the screens. */
enum {
    RGB_BACKGROUND = 0x12161f,
    RGB_FLOOR = 0x232b3b,
    RGB_WALL = 0xc9d3e6,
    RGB_SHADOW = 0x0b0e14,
    RGB_WHITE = 0xf2f5fa,
    RGB_QUIET = 0x8f9bb3,
    RGB_ACCENT = 0xffc247,
    RGB_DANGER = 0xff5d6c,
};

/* That of its team, or with 0 teams its own. */
Rgb rgb_of_seat(int seat, int teams);
Rgb rgb_mix(Rgb from, Rgb to, float amount);

typedef struct Raster {
    uint8_t *pixels;
    int width;
    int height;
    Point origin; /* what is at the top left corner */
    Point scale;  /* pixels to a unit; y is negative if it points up */
} Raster;

static inline ObservationFormat raster_format(int width, int height)
{
    return (ObservationFormat){false, 3, {height, width, 3}, 0, UINT8_MAX};
}

/* Fills the whole picture with a colour, and puts `shown` in its middle, as large as fits. */
Raster raster_begin(void *pixels, const ObservationFormat *format, Rect shown, Rgb background);
/* Turns what is drawn from now on upside down, for a game whose y points up. */
void raster_flip(Raster *raster);

void raster_box(const Raster *raster, Rect box, Rgb color);
void raster_disc(const Raster *raster, Point centre, float radius, Rgb color);
/* With round ends. */
void raster_line(const Raster *raster, Point from, Point to, float width, Rgb color);
/* It is convex, and its corners go around it in either direction. */
void raster_polygon(const Raster *raster, const Point corners[], int count, Rgb color);
