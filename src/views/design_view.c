#include "views/design_view.h"

#include "views/platformer/design_view.h"
#include "views/tanks/editor/design_view.h"

#include <assert.h>

/* A picture shows at least this many rows of a level that it cannot show whole. */
static const float PICTURE_ROWS = 20;
/* A longer level than this, for the picture's shape, is cut off. */
static const float MOST_SHRINKING = 2.5f;
static const float PICTURE_MARGIN = 4;
static const float MOST_PICTURE_ROWS = 40;

static const DesignView *const VIEWS[] = {
    &TANKS_DESIGN_VIEW,
    &PLATFORMER_DESIGN_VIEW,
};

const DesignView *design_view_of(const DesignKit *kit)
{
    int i = 0;
    while (VIEWS[i]->kit != kit) {
        i++;
        assert(i < COUNT_OF(VIEWS));
    }
    return VIEWS[i];
}

void design_draw_picture(Canvas *canvas, Rect area, const Design *design)
{
    Point size = {(float)design->head.size.x, (float)design->head.size.y};
    Rect inner = rect_inset(area, PICTURE_MARGIN, PICTURE_MARGIN);
    float cell = fminf(inner.width / size.x, inner.height / size.y);
    Point origin = point_subtract(rect_centre(area), point_scale(size, cell / 2));

    bool is_long = cell * size.y * MOST_SHRINKING < inner.height;
    if (design->kit->y_up && (is_long || size.y > MOST_PICTURE_ROWS)) {
        cell = area.height / fminf(size.y, PICTURE_ROWS);
        origin = (Point){area.x, rect_bottom(area) - size.y * cell};
    }

    canvas_clip(canvas, &area);
    design_view_of(design->kit)->draw(canvas, design, design_frame(design, area, origin, cell));
    canvas_clip(canvas, NULL);
}
