#include "screens/editor/camera.h"

enum {
    MARGIN = 18, /* around the level */
    BAR_HEIGHT = 14,
    MIN_THUMB_WIDTH = 40,
};

/* As shares of the usual cell. A level is first shown whole only if its cells are that large. */
static const float LEAST_FIRST_CELL = 0.5f;
static const float LARGEST_CELL = 4;

static Point level_size(const Camera *camera, const Design *design)
{
    return (Point){(float)design->head.size.x * camera->cell,
                   (float)design->head.size.y * camera->cell};
}

/* The cell with which the level just fits across, and from top to bottom. */
static Point fitting_cells(const Camera *camera, const Design *design)
{
    Rect inner = rect_inset(camera->area, MARGIN, MARGIN);
    return (Point){inner.width / (float)design->head.size.x,
                   inner.height / (float)design->head.size.y};
}

static float least_cell(const Camera *camera, const Design *design)
{
    const DesignView *view = design_view_of(design->kit);
    Point fitting = fitting_cells(camera, design);
    return clamp(fminf(fitting.x, fitting.y), view->least_cell, 2 * view->usual_cell);
}

static float keep_in_view(float origin, float length, float room)
{
    return length + 2 * MARGIN <= room ? (room - length) / 2
                                       : clamp(origin, room - MARGIN - length, MARGIN);
}

static void settle(Camera *camera, const Design *design)
{
    camera->cell = clamp(camera->cell, least_cell(camera, design),
                         LARGEST_CELL * design_view_of(design->kit)->usual_cell);
    Point size = level_size(camera, design);
    camera->origin = (Point){keep_in_view(camera->origin.x, size.x, camera->area.width),
                             keep_in_view(camera->origin.y, size.y, camera->area.height)};
}

/* A level that is too large to show whole is shown from the corner that it counts from. */
static void take_first_view(Camera *camera, const Design *design, bool for_fingers)
{
    float usual = design_view_of(design->kit)->usual_cell;
    float least = usual * LEAST_FIRST_CELL;
    Point fitting = fitting_cells(camera, design);
    camera->cell = least_cell(camera, design);
    if (camera->cell < least) {
        camera->cell = fitting.y >= least && !for_fingers ? fminf(fitting.y, usual) : usual;
    }
    camera->origin = (Point){MARGIN, design->kit->y_up ? -INFINITY : MARGIN};
}

void camera_place(Camera *camera, const Design *design, Rect area, bool for_fingers)
{
    camera->area = area;
    if (!camera->moved) {
        take_first_view(camera, design, for_fingers);
    }
    settle(camera, design);
}

DesignFrame camera_frame(const Camera *camera, const Design *design)
{
    Point origin = point_add(camera->origin, (Point){camera->area.x, camera->area.y});
    DesignFrame frame = design_frame(design, camera->area, origin, camera->cell);
    frame.editing = true;
    return frame;
}

void camera_pan(Camera *camera, const Design *design, Point shift)
{
    Point before = camera->origin;
    camera->origin = point_add(before, shift);
    settle(camera, design);
    camera->moved |= camera->origin.x != before.x || camera->origin.y != before.y;
}

void camera_zoom(Camera *camera, const Design *design, Point around, float factor)
{
    Point fixed = point_subtract(around, (Point){camera->area.x, camera->area.y});
    Point offset = point_subtract(camera->origin, fixed);
    float before = camera->cell;
    camera->cell *= factor;
    settle(camera, design);

    camera->origin = point_add(fixed, point_scale(offset, camera->cell / before));
    camera->moved = true;
    settle(camera, design);
}

void camera_toggle_zoom(Camera *camera, const Design *design)
{
    float least = least_cell(camera, design);
    float close = fmaxf(design_view_of(design->kit)->usual_cell, 1.5f * least);
    float wanted = camera->cell > 1.01f * least ? least : close;
    camera_zoom(camera, design, rect_centre(camera->area), wanted / camera->cell);
}

static float shift_into(float start, float length, float low, float room)
{
    if (length > room) {
        bool is_seen = start < low + room && start + length > low;
        return is_seen ? 0 : low + room / 2 - (start + length / 2);
    }
    return clamp(start, low, low + room - length) - start;
}

void camera_reveal(Camera *camera, const Design *design, Region cells)
{
    Rect wanted = design_frame_rect(camera_frame(camera, design), design, cells);
    float clearance = fminf(2 * camera->cell, fminf(camera->area.width, camera->area.height) / 4);
    Rect inner = rect_inset(camera->area, clearance, clearance);
    camera_pan(camera, design,
               (Point){shift_into(wanted.x, wanted.width, inner.x, inner.width),
                       shift_into(wanted.y, wanted.height, inner.y, inner.height)});
}

/* How far the level can be moved sideways. */
static float travel(const Camera *camera, const Design *design)
{
    return level_size(camera, design).x + 2 * MARGIN - camera->area.width;
}

ScrollBar camera_scroll_bar(const Camera *camera, const Design *design)
{
    if (travel(camera, design) < 1) {
        return (ScrollBar){0};
    }

    Rect area = rect_inset(camera->area, SPACE_MEDIUM, 0);
    ScrollBar bar = {cut_bottom(&area, BAR_HEIGHT)};
    float share = camera->area.width / (camera->area.width + travel(camera, design));
    bar.thumb = bar.lane;
    bar.thumb.width = fmaxf(share * bar.lane.width, MIN_THUMB_WIDTH);
    bar.thumb.x +=
        (bar.lane.width - bar.thumb.width) * (MARGIN - camera->origin.x) / travel(camera, design);
    return bar;
}

void camera_scroll_to(Camera *camera, const Design *design, float x)
{
    ScrollBar bar = camera_scroll_bar(camera, design);
    float play = bar.lane.width - bar.thumb.width;
    if (play > 0) {
        float shift = (rect_centre(bar.thumb).x - x) / play * travel(camera, design);
        camera_pan(camera, design, (Point){shift, 0});
    }
}
