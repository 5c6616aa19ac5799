/* Which part of a level the editor shows, and how large. Zeroed, a Camera takes its first view when
 * it gets an area. */
#pragma once

#include "views/design_view.h"

typedef struct Camera {
    Rect area;
    Point origin; /* of the level's top left corner, from that of the area */
    float cell;
    bool moved; /* by the player, so a new area or size does not change it */
} Camera;

/* Call on each frame. `for_fingers` asks for cells that a finger can hit. */
void camera_place(Camera *camera, const Design *design, Rect area, bool for_fingers);

DesignFrame camera_frame(const Camera *camera, const Design *design);

void camera_pan(Camera *camera, const Design *design, Point shift);
/* What is at that point of the screen stays there. */
void camera_zoom(Camera *camera, const Design *design, Point around, float factor);
/* Shows as much as it can, or if it does so already, cells that are good to draw in. */
void camera_toggle_zoom(Camera *camera, const Design *design);
/* Pans as little as brings the cells into view, or their middle if they are too many. */
void camera_reveal(Camera *camera, const Design *design, Region cells);

/* The bar along the bottom of a level that is wider than the area; otherwise it has no width. */
typedef struct ScrollBar {
    Rect lane;
    Rect thumb;
} ScrollBar;

ScrollBar camera_scroll_bar(const Camera *camera, const Design *design);
/* Brings the middle of the thumb to that x. */
void camera_scroll_to(Camera *camera, const Design *design, float x);
