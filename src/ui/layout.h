/* Rows, columns and grids of boxes, sized from their text. A caller describes a tree between
 * layout_begin and layout_solve, and layout_paint draws it. Lengths are in units. A zeroed Layout
 * is ready, and owns its memory until layout_free. */
#pragma once

#include "base/buffer.h"
#include "media/label.h"

/* A box's width or height. Zeroed, it fits the content along its parent's flow, and stretches
 * across it. */
typedef struct Size {
    float min;
    float max;   /* 0 for no limit */
    float share; /* of the room that the parent has to spare; 0 for none */
} Size;

/* A box with this share grows only once its siblings have reached their limits. */
#define LEFTOVER_SHARE 0.0001f

#define EXACTLY(length)       \
    {                         \
        (length), (length), 0 \
    }
#define AT_LEAST(length) \
    {                    \
        (length), 0, 0   \
    }
#define FILL    \
    {           \
        0, 0, 1 \
    }
#define FILL_WITHIN(min, max) \
    {                         \
        (min), (max), 1       \
    }
#define LEFTOVER(min)            \
    {                            \
        (min), 0, LEFTOVER_SHARE \
    }

typedef struct Insets {
    float left;
    float top;
    float right;
    float bottom;
} Insets;

#define PAD(x, y)          \
    {                      \
        (x), (y), (x), (y) \
    }

typedef enum Flow {
    FLOW_COLUMN,
    FLOW_ROW,
    FLOW_GRID, /* cells of one size, filled row by row */
} Flow;

typedef enum Justify {
    JUSTIFY_START,
    JUSTIFY_CENTRE,
    JUSTIFY_END,
} Justify;

typedef struct UiBox {
    Size width;
    Size height;   /* never less than the content's, unless it is fixed or the box scrolls */
    bool square;   /* its content is as high as it is wide */
    bool optional; /* in a row or a column, it is left out unless its share reaches its `min` */
    bool spans;    /* in a grid, it has a row to itself */

    Flow flow;
    int columns; /* of a grid */
    bool reversed;
    Justify justify; /* where the children go when they leave room. Across, they are centred. */
    float gap;
    Insets padding;
    bool scrolls;

    Color background;
    Color border;
    float border_width;
    float radius;
    float fade; /* of it and its children, from 0 for opaque to 1 */

    bool grows; /* a limit on its height gives way to content that needs more */
} UiBox;

#define TYPE_BIT(type) (1U << (type))

/* Text is centred in the height of its box. A line that does not fit tries the `smaller` types,
 * and then wraps or ends in an ellipsis. */
typedef struct TextStyle {
    Type type;
    Color color;
    Align align;
    bool wrap;
    unsigned smaller; /* TYPE_BITs of types to try, largest first, when a line does not fit */
    float swell;      /* as in a LabelStyle */
} TextStyle;

/* Draws within a box, over its background and under its children. */
typedef void Painter(Canvas *canvas, Rect area, const void *data);

/* An index into the tree. The root is 0. */
typedef int NodeId;

typedef struct Layout {
    Canvas *canvas; /* borrowed */
    Buffer nodes;
    Buffer data;   /* copies of the texts, and of the painters' data */
    NodeId parent; /* of the next box */
} Layout;

/* What layout_solve has found for a box. */
typedef struct Placed {
    Rect rect;
    Rect visible;   /* the part of it that scrolling leaves in view */
    float overflow; /* of a box that scrolls: how much of its content does not fit */
} Placed;

void layout_free(Layout *layout);

/* Starts a tree, whose root is a column that covers the area. */
void layout_begin(Layout *layout, Canvas *canvas, Rect area);

/* Adds a box, which takes the boxes that follow as its children until layout_close. */
NodeId layout_open(Layout *layout, UiBox box);
void layout_close(Layout *layout);

/* These give the open box its content. The text and the data are copied. */
void layout_set_text(Layout *layout, TextStyle style, const char *text);
void layout_set_painter(Layout *layout, Painter *painter, const void *data, size_t size);
void layout_set_scroll(Layout *layout, float offset);

/* The box's description, which may be changed until layout_solve. Adding a box moves it. */
UiBox *layout_box(Layout *layout, NodeId id);

void layout_solve(Layout *layout);
Placed layout_placed(const Layout *layout, NodeId id);
void layout_paint(const Layout *layout);
