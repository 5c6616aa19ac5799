/* Building a layout's tree, and painting it. */
#include "media/contrast.h"
#include "media/shapes.h"
#include "ui/layout_node.h"

#include <assert.h>
#include <stdalign.h>
#include <string.h>

/* A box that fits its text exactly must not cut it short for a rounding error. */
static const float TEXT_SLACK = 2;
static const float WRAP_SLACK = 0.05f;

void layout_free(Layout *layout)
{
    buffer_free(&layout->nodes);
    buffer_free(&layout->data);
}

void layout_begin(Layout *layout, Canvas *canvas, Rect area)
{
    layout->canvas = canvas;
    layout->nodes.size = 0;
    layout->data.size = 0;
    layout->parent = 0;
    buffer_append(&layout->nodes, &(LayoutNode){.placed = {area, area}}, sizeof(LayoutNode));
}

NodeId layout_open(Layout *layout, UiBox box)
{
    assert(box.flow != FLOW_GRID || box.columns > 0);
    NodeId id = (NodeId)(layout->nodes.size / sizeof(LayoutNode));
    buffer_append(&layout->nodes, &(LayoutNode){.box = box, .parent = layout->parent},
                  sizeof(LayoutNode));

    LayoutNode *parent = layout_node(layout, layout->parent);
    if (parent->last_child != 0) {
        layout_node(layout, parent->last_child)->next = id;
    } else {
        parent->first_child = id;
    }
    parent->last_child = id;
    layout->parent = id;
    return id;
}

void layout_close(Layout *layout)
{
    assert(layout->parent != 0);
    layout->parent = layout_node(layout, layout->parent)->parent;
}

static LayoutNode *set_data(Layout *layout, const void *data, size_t size)
{
    LayoutNode *node = layout_node(layout, layout->parent);
    assert(!node->has_text && !node->painter);
    size_t blocks = size / alignof(max_align_t) + 1;
    node->data = layout->data.size;
    memcpy(buffer_extend(&layout->data, blocks * alignof(max_align_t)), data, size);
    return node;
}

void layout_set_text(Layout *layout, TextStyle style, const char *text)
{
    LayoutNode *node = set_data(layout, text, strlen(text) + 1);
    node->has_text = true;
    node->text_style = style;
}

void layout_set_painter(Layout *layout, Painter *painter, const void *data, size_t size)
{
    set_data(layout, data, size)->painter = painter;
}

void layout_set_scroll(Layout *layout, float offset)
{
    layout_node(layout, layout->parent)->scroll_offset = offset;
}

UiBox *layout_box(Layout *layout, NodeId id)
{
    return &layout_node(layout, id)->box;
}

Placed layout_placed(const Layout *layout, NodeId id)
{
    return layout_node(layout, id)->placed;
}

static Type fitting_type(const Canvas *canvas, TextStyle style, const char *text, float width)
{
    Type type = style.type;
    for (unsigned left = style.smaller;
         left != 0 && label_size(canvas, text, (LabelStyle){.type = type}).x > width;
         left &= ~TYPE_BIT(type)) {
        float largest = 0;
        for (Type other = 0; other < TYPE_COUNT; other++) {
            if (left & TYPE_BIT(other) && TYPE_FACES[other].size > largest) {
                largest = TYPE_FACES[other].size;
                type = other;
            }
        }
    }
    return type;
}

/* Chinese has no spaces, and may break between any two characters. */
static bool is_one_word(const char *text)
{
    static const unsigned char FIRST_CHINESE_BYTE = 0xe3;
    while (*text != '\0' && *text != ' ' && (unsigned char)*text < FIRST_CHINESE_BYTE) {
        text++;
    }
    return *text == '\0';
}

LabelStyle node_label_style(const Layout *layout, const LayoutNode *node)
{
    TextStyle style = node->text_style;
    float width = node_inside(node).width + WRAP_SLACK;
    /* A text that may be set smaller is better set smaller still than broken inside its one word.
     */
    style.wrap &= style.smaller == 0 || !is_one_word(node_text(layout, node));
    return (LabelStyle){fitting_type(layout->canvas, style, node_text(layout, node), width),
                        style.color,
                        style.align,
                        style.wrap ? fmaxf(width, 1) : width + TEXT_SLACK,
                        style.wrap,
                        style.swell};
}

static void paint_text(const Layout *layout, const LayoutNode *node)
{
    const char *text = node_text(layout, node);
    Rect area = node_inside(node);
    if (text[0] != '\0') {
        LabelStyle style = node_label_style(layout, node);
        style.max_height = area.height + TEXT_SLACK;
        draw_label(layout->canvas,
                   point_mix(rect_west(area), rect_east(area), (float)style.align / 2), style,
                   text);
    }
}

static void paint_node(const Layout *layout, const LayoutNode *node)
{
    Canvas *canvas = layout->canvas;
    const UiBox *box = &node->box;
    Rect rect = node->placed.rect;
    if (node->left_out || node->placed.visible.height <= 0) {
        return;
    }

    float opacity = canvas->opacity;
    canvas->opacity *= 1 - box->fade;
    if (box->background.alpha > 0) {
        draw_box(canvas, rect, box->radius, contrast_surface(canvas, box->background));
    }
    if (canvas->high_contrast && box->background.alpha == UINT8_MAX && box->border.alpha == 0) {
        draw_border(canvas, rect, box->radius, OUTLINE_WIDTH, box->background);
    }
    if (box->border.alpha > 0) {
        draw_border(canvas, rect, box->radius, box->border_width, box->border);
    }
    if (node->has_text) {
        paint_text(layout, node);
    } else if (node->painter) {
        node->painter(canvas, node_inside(node), layout->data.data + node->data);
    }

    /* Only the top and the bottom cut the content off. */
    Rect window = rect_inset(rect, -rect.width, 0);
    if (box->scrolls) {
        canvas_clip(canvas, &window);
    }
    FOR_EACH_CHILD (child, layout, node) {
        paint_node(layout, child);
    }
    if (box->scrolls) {
        canvas_clip(canvas, NULL);
    }
    canvas->opacity = opacity;
}

void layout_paint(const Layout *layout)
{
    paint_node(layout, layout_node(layout, 0));
}
