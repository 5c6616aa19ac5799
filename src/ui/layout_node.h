/* A box in a layout's tree, shared by the files that build, solve and paint it. */
#pragma once

#include "ui/layout.h"

typedef struct LayoutNode {
    UiBox box;
    NodeId parent;
    NodeId first_child; /* these three are 0 for none */
    NodeId last_child;
    NodeId next;

    bool has_text;
    TextStyle text_style;
    Painter *painter;
    size_t data; /* where its text or its painter's data is */
    float scroll_offset;

    float content_height; /* with its padding */
    bool left_out;
    Placed placed;
} LayoutNode;

static inline LayoutNode *layout_node(const Layout *layout, NodeId id)
{
    return (LayoutNode *)(void *)layout->nodes.data + id;
}

/* The next two return NULL for none. */
static inline LayoutNode *node_first_child(const Layout *layout, const LayoutNode *node)
{
    return node->first_child != 0 ? layout_node(layout, node->first_child) : NULL;
}

static inline LayoutNode *node_next(const Layout *layout, const LayoutNode *node)
{
    return node->next != 0 ? layout_node(layout, node->next) : NULL;
}

#define FOR_EACH_CHILD(child, layout, node)                            \
    for (LayoutNode * (child) = node_first_child(layout, node); child; \
         (child) = node_next(layout, child))

static inline const char *node_text(const Layout *layout, const LayoutNode *node)
{
    return (const char *)layout->data.data + node->data;
}

/* Its rectangle less its padding. */
static inline Rect node_inside(const LayoutNode *node)
{
    Rect rect = node->placed.rect;
    Insets padding = node->box.padding;
    return (Rect){rect.x + padding.left, rect.y + padding.top,
                  fmaxf(rect.width - padding.left - padding.right, 0),
                  fmaxf(rect.height - padding.top - padding.bottom, 0)};
}

/* How its text is set at the width that it has been given. */
LabelStyle node_label_style(const Layout *layout, const LayoutNode *node);
