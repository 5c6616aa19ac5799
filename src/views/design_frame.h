/* Where a design is on the screen. */
#pragma once

#include "design/kit.h"
#include "media/label.h"

typedef struct DesignFrame {
    Point origin;   /* of the level's top left corner */
    float cell;     /* the side of one */
    Region visible; /* the cells that can be seen, within the level */
    bool editing;   /* so it also shows what players do not see, such as a platform's track */
} DesignFrame;

/* The frame that has the level's top left corner at `origin`, as it is seen within `area`. */
DesignFrame design_frame(const Design *design, Rect area, Point origin, float cell);
/* From DESIGN_UNITs to the screen, and back. */
Point design_frame_point(DesignFrame frame, const Design *design, Vec place);
Vec design_frame_place(DesignFrame frame, const Design *design, Point point);
Rect design_frame_rect(DesignFrame frame, const Design *design, Region cells);
