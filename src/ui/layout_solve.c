/* Finds each box's rectangle. Widths go down the tree, the heights that the content needs at those
 * widths come up it, and final heights go down it again. A text is measured only if a size depends
 * on it. */
#include "ui/layout_node.h"

typedef enum Axis {
    AXIS_X,
    AXIS_Y
} Axis;

/* Rows that were made to fill a box may overshoot it by a rounding error. */
static const float MIN_OVERFLOW = 1;

static Size size_on(const LayoutNode *node, Axis axis)
{
    return axis == AXIS_X ? node->box.width : node->box.height;
}

static float *length_on(LayoutNode *node, Axis axis)
{
    return axis == AXIS_X ? &node->placed.rect.width : &node->placed.rect.height;
}

static float *start_on(LayoutNode *node, Axis axis)
{
    return axis == AXIS_X ? &node->placed.rect.x : &node->placed.rect.y;
}

static float within(Size size, float length)
{
    return fmaxf(size.max > 0 ? fminf(length, size.max) : length, size.min);
}

static bool is_fixed(Size size)
{
    return size.max > 0 && size.min == size.max;
}

static bool runs_along(const LayoutNode *node, Axis axis)
{
    return node->box.flow == (axis == AXIS_X ? FLOW_ROW : FLOW_COLUMN);
}

/* A box with a share of a row has no width of its own. */
static float fitting_width(const Layout *layout, const LayoutNode *node)
{
    const UiBox *box = &node->box;
    if (is_fixed(box->width) || box->width.share > 0) {
        return box->optional ? 0 : box->width.min;
    }

    float width = 0;
    if (node->has_text) {
        LabelStyle style = {.type = node->text_style.type};
        width = label_size(layout->canvas, node_text(layout, node), style).x;
    }
    FOR_EACH_CHILD (child, layout, node) {
        float own = fitting_width(layout, child);
        width = runs_along(node, AXIS_X) ? width + own + (child->next != 0 ? box->gap : 0)
                                         : fmaxf(width, own);
    }
    return within(box->width, width + box->padding.left + box->padding.right);
}

static float fitting_height(const LayoutNode *node)
{
    if (node->box.optional && node->box.height.share > 0) {
        return 0;
    }
    return within(node->box.height, node->box.scrolls ? 0 : node->content_height);
}

/* The length of a child with a share, when a share of 1 is worth `unit`. */
static float grown(const Layout *layout, const LayoutNode *child, Axis axis, float unit)
{
    Size size = size_on(child, axis);
    float least = axis == AXIS_X ? fitting_width(layout, child) : fitting_height(child);
    return fmaxf(size.max > 0 ? fminf(size.share * unit, size.max) : size.share * unit, least);
}

static float total_grown(const Layout *layout, const LayoutNode *node, Axis axis, float unit)
{
    float total = 0;
    FOR_EACH_CHILD (child, layout, node) {
        total += size_on(child, axis).share > 0 ? grown(layout, child, axis, unit) : 0;
    }
    return total;
}

/* What a share of 1 must be worth for the children with shares to fill the room. The total rises
 * with it, so it is found by bisection. */
static float unit_of_share(const Layout *layout, const LayoutNode *node, Axis axis, float room)
{
    static const float PRECISION = 0.01f;
    float low = 0;
    float high = fmaxf(room, 0) / LEFTOVER_SHARE;
    float most = total_grown(layout, node, axis, high);
    float least = total_grown(layout, node, axis, low);
    if (most <= room || least >= room) {
        return most <= room ? high : low;
    }

    while (room - least > PRECISION) {
        float middle = (low + high) / 2;
        if (middle == low || middle == high) {
            break;
        }
        float total = total_grown(layout, node, axis, middle);
        least = total <= room ? total : least;
        *(total <= room ? &low : &high) = middle;
    }
    return low;
}

/* In a row that overflows, the children that fit their text give up width, the widest first. */
static void shrink_row(const Layout *layout, const LayoutNode *node, float excess)
{
    static const float STEP = 4;
    while (excess > 0) {
        LayoutNode *widest = NULL;
        FOR_EACH_CHILD (child, layout, node) {
            float width = child->placed.rect.width;
            bool can_shrink = child->box.width.share == 0 && width > child->box.width.min;
            widest = can_shrink && (!widest || width > widest->placed.rect.width) ? child : widest;
        }
        if (!widest) {
            return;
        }
        float taken = fminf(fminf(excess, STEP), widest->placed.rect.width - widest->box.width.min);
        widest->placed.rect.width -= taken;
        excess = taken < STEP && taken == excess ? 0 : excess - fmaxf(taken, MIN_OVERFLOW / 100);
    }
}

/* Returns the length that the children and their gaps take. */
static float size_along(const Layout *layout, const LayoutNode *node, Axis axis, float room)
{
    float used = 0;
    FOR_EACH_CHILD (child, layout, node) {
        bool fits_content = size_on(child, axis).share == 0;
        float length = axis == AXIS_X ? fitting_width(layout, child) : fitting_height(child);
        *length_on(child, axis) = fits_content ? length : 0;
        used += *length_on(child, axis) +
                (child->next != 0 && !child->box.optional ? node->box.gap : 0);
    }

    float unit = unit_of_share(layout, node, axis, room - used);
    FOR_EACH_CHILD (child, layout, node) {
        Size size = size_on(child, axis);
        if (size.share > 0) {
            float length = grown(layout, child, axis, unit);
            child->left_out |= child->box.optional && length < size.min;
            *length_on(child, axis) = child->left_out ? 0 : length;
            used += *length_on(child, axis);
        }
    }
    if (axis == AXIS_X && used > room) {
        shrink_row(layout, node, used - room);
        return room;
    }
    return used;
}

static void place_along(const Layout *layout, LayoutNode *node, Axis axis, float start, float room)
{
    float used = size_along(layout, node, axis, room);
    float position = fmaxf(room - used, 0) * (float)node->box.justify / 2;
    if (node->box.scrolls && axis == AXIS_Y) {
        node->placed.overflow = used - room > MIN_OVERFLOW ? used - room : 0;
        start -= clamp(node->scroll_offset, 0, node->placed.overflow);
    }

    FOR_EACH_CHILD (child, layout, node) {
        float length = *length_on(child, axis);
        *start_on(child, axis) = start + (node->box.reversed ? room - position - length : position);
        position += child->left_out ? 0 : length + node->box.gap;
    }
}

static void place_across(const Layout *layout, const LayoutNode *node, Axis axis, float start,
                         float room)
{
    FOR_EACH_CHILD (child, layout, node) {
        float length = within(size_on(child, axis), room);
        *length_on(child, axis) = axis == AXIS_X ? fminf(length, room) : length;
        *start_on(child, axis) = start + (room - *length_on(child, axis)) / 2;
    }
}

static int grid_rows(const Layout *layout, const LayoutNode *node)
{
    int cells = 0;
    FOR_EACH_CHILD (child, layout, node) {
        cells += child->box.spans ? node->box.columns : 1;
    }
    return (cells + node->box.columns - 1) / node->box.columns;
}

static void place_in_grid(const Layout *layout, const LayoutNode *node, Axis axis)
{
    const UiBox *box = &node->box;
    Rect inside = node_inside(node);
    int rows = grid_rows(layout, node);
    int cell = 0;
    FOR_EACH_CHILD (child, layout, node) {
        Rect row = rect_row(inside, cell / box->columns, rows, box->gap);
        Rect place =
            child->box.spans ? row : rect_column(row, cell % box->columns, box->columns, box->gap);
        *start_on(child, axis) = axis == AXIS_X ? place.x : place.y;
        *length_on(child, axis) = axis == AXIS_X ? place.width : place.height;
        cell += child->box.spans ? box->columns : 1;
    }
}

static void place_children(const Layout *layout, LayoutNode *node, Axis axis)
{
    Rect inside = node_inside(node);
    float start = axis == AXIS_X ? inside.x : inside.y;
    float room = axis == AXIS_X ? inside.width : inside.height;
    if (node->box.flow == FLOW_GRID) {
        place_in_grid(layout, node, axis);
    } else if (runs_along(node, axis)) {
        place_along(layout, node, axis, start, room);
    } else {
        place_across(layout, node, axis, start, room);
    }
}

static float own_height(const Layout *layout, const LayoutNode *node)
{
    float width = node_inside(node).width;
    TextStyle style = node->text_style;
    if (node->has_text && style.wrap) {
        return label_size(layout->canvas, node_text(layout, node), node_label_style(layout, node))
            .y;
    }
    if (node->has_text) {
        return label_line_height(layout->canvas, style.type);
    }
    return node->box.square ? width : 0;
}

static float children_height(const Layout *layout, const LayoutNode *node)
{
    float total = 0;
    float highest = 0;
    FOR_EACH_CHILD (child, layout, node) {
        float height = fitting_height(child);
        total += child->box.optional ? 0 : height + node->box.gap;
        highest = fmaxf(highest, height);
    }
    if (node->box.flow == FLOW_GRID) {
        total = (float)grid_rows(layout, node) * (highest + node->box.gap);
    }
    return runs_along(node, AXIS_X) ? highest : fmaxf(total - node->box.gap, 0);
}

static void solve_widths(const Layout *layout, LayoutNode *node)
{
    place_children(layout, node, AXIS_X);
    FOR_EACH_CHILD (child, layout, node) {
        child->left_out |= node->left_out;
        solve_widths(layout, child);
    }
    /* It has no width, and a text that wrapped at that would make its row very high. */
    if (node->left_out) {
        return;
    }
    node->content_height = fmaxf(own_height(layout, node), children_height(layout, node)) +
                           node->box.padding.top + node->box.padding.bottom;

    Size *height = &node->box.height;
    if (node->box.grows && height->max > 0 && node->content_height > height->max) {
        height->min = is_fixed(*height) ? node->content_height : height->min;
        height->max = node->content_height;
    }
}

static void solve_heights(const Layout *layout, LayoutNode *node, Rect window)
{
    node->placed.visible = node->left_out ? (Rect){0} : rect_overlap(node->placed.rect, window);
    window = node->box.scrolls ? node->placed.visible : window;
    place_children(layout, node, AXIS_Y);
    FOR_EACH_CHILD (child, layout, node) {
        child->left_out |= node->left_out;
        solve_heights(layout, child, window);
    }
}

void layout_solve(Layout *layout)
{
    static const Rect EVERYWHERE = {-1e4f, -1e4f, 3e4f, 3e4f};
    LayoutNode *root = layout_node(layout, 0);
    solve_widths(layout, root);
    solve_heights(layout, root, EVERYWHERE);
}
