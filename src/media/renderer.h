/* What a platform draws with: coloured triangles and text. Lengths are in pixels, and pointers are
 * borrowed for the call. */
#pragma once

#include "base/plane.h"

/* Not premultiplied. */
typedef struct Color {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} Color;

static inline Color color_fade(Color color, float opacity)
{
    color.alpha = (uint8_t)((float)color.alpha * clamp(opacity, 0, 1));
    return color;
}

static inline Color color_mix(Color from, Color to, float amount)
{
    return (Color){
        (uint8_t)mix(from.red, to.red, amount),
        (uint8_t)mix(from.green, to.green, amount),
        (uint8_t)mix(from.blue, to.blue, amount),
        (uint8_t)mix(from.alpha, to.alpha, amount),
    };
}

typedef struct Vertex {
    Point position;
    Color color;
} Vertex;

typedef struct Mesh {
    const Vertex *vertices;
    int vertex_count;
    const int *indices; /* three for each triangle */
    int index_count;
} Mesh;

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

/* Of a font's size. */
static const float FONT_LINE_HEIGHT = 1.21f;

typedef struct Font {
    int size;
    int weight;    /* 400 is regular, 700 bold */
    int max_width; /* 0 for none; longer text ends in an ellipsis, */
    bool wrap;     /* or goes on in more lines */
    Align align;   /* of those */
} Font;

typedef struct Renderer {
    void *self;
    void (*draw_mesh)(void *self, Mesh mesh);
    /* Keeps all drawing within a rectangle from now on; NULL lifts that. */
    void (*set_clip)(void *self, const Rect *clip);
    /* The width and height of a text's box, which draw_text stretches to fill `box`. */
    Point (*measure_text)(void *self, const char *text, Font font);
    void (*draw_text)(void *self, const char *text, Font font, Rect box, Color color);
} Renderer;
