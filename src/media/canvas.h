/* Turns convex outlines into triangles with soft edges, and hands them to the renderer in batches.
 * shapes.h and label.h draw with it. A Canvas borrows its renderer. */
#pragma once

#include "media/renderer.h"

enum {
    MAX_OUTLINE_POINTS = 96,
    MAX_CLIPS = 4,
    BATCH_VERTICES = 8192,
    BATCH_INDICES = 6 * BATCH_VERTICES
};

/* Where the origin lies and where the x axis points, both in pixels. */
typedef struct Transform {
    Point origin;
    Point axis;
} Transform;

typedef struct Canvas {
    const Renderer *renderer;
    Transform transform;
    float opacity;    /* of all that is drawn from now on */
    int text_percent; /* the size that the player wants small text in; 0 is 100 */
    bool high_contrast;
    int clip_count;
    Rect clips[MAX_CLIPS]; /* in pixels, each within the one before */
    int vertex_count;
    int index_count;
    Vertex vertices[BATCH_VERTICES];
    int indices[BATCH_INDICES];
} Canvas;

/* Starts a picture with that many pixels to a unit. canvas_flush ends it. */
void canvas_begin(Canvas *canvas, float scale);
void canvas_flush(Canvas *canvas);

/* Moves, turns and scales the coordinates. Returns the transform to put back afterwards. */
Transform canvas_place(Canvas *canvas, Point origin, float radians, float scale);

Point canvas_to_pixels(const Canvas *canvas, Point point);
/* For a canvas that is not turned. */
Rect canvas_rect_to_pixels(const Canvas *canvas, Rect rect);
float canvas_scale(const Canvas *canvas);

/* Keeps all drawing within a rectangle, until it is called with NULL. Clips nest, but do not
 * turn. */
void canvas_clip(Canvas *canvas, const Rect *rect);
/* Whether any of a rectangle of pixels is within the clip. */
bool canvas_shows(const Canvas *canvas, Rect pixels);

/* A rectangle with hard edges, for surfaces that meet without a seam. */
void canvas_tile(Canvas *canvas, Rect rect, Color color);

/* The points go around a convex shape, in either direction. */
void canvas_fill(Canvas *canvas, const Point points[], int count, Color color);
void canvas_shade(Canvas *canvas, const Point points[], const Color colors[], int count);
void canvas_stroke(Canvas *canvas, const Point points[], int count, float width, Color color);
/* Fades from the colour at `depth` inside the outline to nothing on it. */
void canvas_haze(Canvas *canvas, const Point points[], int count, float depth, Color color);
