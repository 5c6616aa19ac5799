#include "observation/raster.h"

#include "game/seat_colors.h"

#include <assert.h>
#include <string.h>

enum {
    CHANNELS = 3
};

/* The pixels from (left, top) up to, but without, (right, bottom). */
typedef struct PixelRange {
    int left;
    int top;
    int right;
    int bottom;
} PixelRange;

Rgb rgb_of_seat(int seat, int teams)
{
    static const Rgb COLORS[SEAT_COLOR_COUNT] = {EACH_SEAT_COLOR((Rgb))};
    assert(seat >= 0 && seat < MAX_SEATS);
    return COLORS[team_of(seat, teams)];
}

static uint8_t channel_of(Rgb color, int channel)
{
    return (uint8_t)(color >> (8 * (CHANNELS - 1 - channel)));
}

static uint8_t mix_channel(uint8_t from, uint8_t to, float amount)
{
    return (uint8_t)(mix(from, to, amount) + 0.5f);
}

Rgb rgb_mix(Rgb from, Rgb to, float amount)
{
    Rgb mixed = 0;
    for (int i = 0; i < CHANNELS; i++) {
        mixed = mixed << 8 | mix_channel(channel_of(from, i), channel_of(to, i), amount);
    }
    return mixed;
}

static void paint(const Raster *raster, int x, int y, Rgb color, float cover)
{
    uint8_t *pixel = raster->pixels + ((size_t)y * (size_t)raster->width + (size_t)x) * CHANNELS;
    for (int i = 0; cover > 0 && i < CHANNELS; i++) {
        pixel[i] =
            cover >= 1 ? channel_of(color, i) : mix_channel(pixel[i], channel_of(color, i), cover);
    }
}

Raster raster_begin(void *pixels, const ObservationFormat *format, Rect shown, Rgb background)
{
    assert(format->rank == 3 && format->shape[2] == CHANNELS);
    Raster raster = {pixels, format->shape[1], format->shape[0]};
    Point size = {(float)raster.width, (float)raster.height};
    float scale = fminf(size.x / shown.width, size.y / shown.height);
    raster.scale = (Point){scale, scale};
    raster.origin = point_subtract(rect_centre(shown), point_scale(size, 0.5f / scale));

    size_t row_size = (size_t)raster.width * CHANNELS;
    for (int x = 0; x < raster.width; x++) {
        paint(&raster, x, 0, background, 1);
    }
    for (int y = 1; y < raster.height; y++) {
        memcpy(raster.pixels + (size_t)y * row_size, raster.pixels, row_size);
    }
    return raster;
}

void raster_flip(Raster *raster)
{
    raster->origin.y += (float)raster->height / raster->scale.y;
    raster->scale.y = -raster->scale.y;
}

static Point to_pixels(const Raster *raster, Point point)
{
    return (Point){(point.x - raster->origin.x) * raster->scale.x,
                   (point.y - raster->origin.y) * raster->scale.y};
}

static Point least_of(Point a, Point b)
{
    return (Point){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
}

static Point most_of(Point a, Point b)
{
    return (Point){a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y};
}

static PixelRange pixels_near(const Raster *raster, Point least, Point most, float margin)
{
    float width = (float)raster->width;
    float height = (float)raster->height;
    return (PixelRange){
        (int)clamp(least.x - margin, 0, width),
        (int)clamp(least.y - margin, 0, height),
        (int)clamp(most.x + margin + 1, 0, width),
        (int)clamp(most.y + margin + 1, 0, height),
    };
}

static Point pixel_centre(int x, int y)
{
    return (Point){(float)x + 0.5f, (float)y + 0.5f};
}

static float dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

/* How much of a pixel's side lies between two places. */
static float overlap(int pixel, float from, float to)
{
    return clamp(to - (float)pixel, 0, 1) - clamp(from - (float)pixel, 0, 1);
}

void raster_box(const Raster *raster, Rect box, Rgb color)
{
    Point corner = to_pixels(raster, (Point){box.x, box.y});
    Point opposite = to_pixels(raster, (Point){rect_right(box), rect_bottom(box)});
    Point least = least_of(corner, opposite);
    Point most = most_of(corner, opposite);

    PixelRange range = pixels_near(raster, least, most, 0);
    for (int y = range.top; y < range.bottom; y++) {
        float tall = overlap(y, least.y, most.y);
        for (int x = range.left; x < range.right; x++) {
            paint(raster, x, y, color, tall * overlap(x, least.x, most.x));
        }
    }
}

void raster_disc(const Raster *raster, Point centre, float radius, Rgb color)
{
    raster_line(raster, centre, centre, 2 * radius, color);
}

void raster_line(const Raster *raster, Point from, Point to, float width, Rgb color)
{
    from = to_pixels(raster, from);
    to = to_pixels(raster, to);
    Point along = point_subtract(to, from);
    float per_square = dot(along, along) > 0 ? 1 / dot(along, along) : 0;
    float reach = width * raster->scale.x / 2 + 0.5f;

    PixelRange range = pixels_near(raster, least_of(from, to), most_of(from, to), reach);
    for (int y = range.top; y < range.bottom; y++) {
        for (int x = range.left; x < range.right; x++) {
            Point offset = point_subtract(pixel_centre(x, y), from);
            Point nearest = point_scale(along, clamp(dot(offset, along) * per_square, 0, 1));
            paint(raster, x, y, color, reach - point_length(point_subtract(offset, nearest)));
        }
    }
}

/* How far a place is inside the nearest edge, in units. Outside, it is negative. */
static float depth_within(const Point corners[], int count, Point place)
{
    float least = INFINITY;
    float most = -INFINITY;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        Point edge = point_subtract(corners[i], corners[last]);
        if (dot(edge, edge) > 0) {
            float side =
                dot(point_turn_left(edge), point_subtract(place, corners[i])) / point_length(edge);
            least = side < least ? side : least;
            most = side > most ? side : most;
        }
    }
    /* One of the two is for the direction in which the corners go, and the other is lower. */
    return least > most ? -INFINITY : least > -most ? least : -most;
}

void raster_polygon(const Raster *raster, const Point corners[], int count, Rgb color)
{
    assert(count >= 3);
    Point least = to_pixels(raster, corners[0]);
    Point most = least;
    for (int i = 1; i < count; i++) {
        least = least_of(least, to_pixels(raster, corners[i]));
        most = most_of(most, to_pixels(raster, corners[i]));
    }

    PixelRange range = pixels_near(raster, least, most, 0);
    for (int y = range.top; y < range.bottom; y++) {
        for (int x = range.left; x < range.right; x++) {
            Point centre = pixel_centre(x, y);
            Point place = {raster->origin.x + centre.x / raster->scale.x,
                           raster->origin.y + centre.y / raster->scale.y};
            paint(raster, x, y, color,
                  depth_within(corners, count, place) * raster->scale.x + 0.5f);
        }
    }
}
