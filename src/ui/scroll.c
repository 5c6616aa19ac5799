#include "ui/scroll.h"

#include "media/shapes.h"

#include <assert.h>

enum {
    STEP = 64,         /* of the wheel or a key */
    FOCUS_MARGIN = 60, /* shows a heading above the item, or that more follows it */
    BAR_LANE = 12,     /* beside the window */
    BAR_WIDTH = 4,
    MIN_BAR_LENGTH = 32,
    /* In units a second. Below this it is as good as still, and a finger means to tap. */
    MIN_CATCH_SPEED = 150,
};

/* Events and frames do not keep step, so a finger's speed is averaged over this long. */
static const float SPEED_SECONDS = 0.05f;
static const float GLIDE_SECONDS = 0.35f;
static const float BAR_OPACITY = 0.6f;

static Rect bar_lane(Rect window)
{
    return (Rect){rect_right(window), window.y, BAR_LANE, window.height};
}

/* Where a finger or the wheel moves it. */
static Rect reach_of(const Scroll *scroll)
{
    return rect_inset(scroll->placed.visible, -BAR_LANE, 0);
}

static void drag(const Ui *ui, Scroll *scroll)
{
    if (!scroll->held) {
        scroll->caught = fabsf(scroll->speed) > MIN_CATCH_SPEED;
        scroll->speed = 0;
    } else if (ui->finger.strayed) {
        float distance = scroll->finger_y - ui->finger.point.y;
        scroll->offset += distance;
        scroll->speed +=
            (distance - scroll->speed * ui->seconds) / fmaxf(ui->seconds, SPEED_SECONDS);
    }
    scroll->finger_y = ui->finger.point.y;
}

static void glide(Ui *ui, Scroll *scroll)
{
    if (scroll->caught) {
        ui_take_click(ui, scroll->placed.visible);
        scroll->caught = false;
    }
    scroll->offset += scroll->speed * ui->seconds;
    scroll->speed *= expf(-ui->seconds / GLIDE_SECONDS);
}

static void follow_finger(Ui *ui, Scroll *scroll)
{
    bool held = ui->finger.touch.held && rect_contains(reach_of(scroll), ui->finger.start);
    if (held) {
        drag(ui, scroll);
    } else {
        glide(ui, scroll);
    }
    scroll->held = held;
}

/* The wheel is taken here first, so that it turns no spinner that passes under the pointer. */
static void follow_mouse(Ui *ui, Scroll *scroll)
{
    Rect window = scroll->placed.rect;
    if (rect_contains(reach_of(scroll), ui->intent.point)) {
        scroll->offset += STEP * (float)ui_take(ui, ACTION_WHEEL_DOWN);
        scroll->offset -= STEP * (float)ui_take(ui, ACTION_WHEEL_UP);
    }

    scroll->bar_held =
        ui->pointer_held && (scroll->bar_held || ui_take_click(ui, bar_lane(window)));
    if (scroll->bar_held) {
        float along = (ui->devices->pointer.y - window.y) / window.height;
        scroll->offset = along * (scroll->placed.overflow + window.height) - window.height / 2;
    }
}

static void reveal_focus(const Ui *ui, Scroll *scroll)
{
    const Item *item = items_find(&ui->shown, ui->focus);
    int place = item ? (int)(item - ui->shown.items) : -1;
    if (item && place >= scroll->first_item && place < scroll->end_item) {
        Rect wanted = rect_inset(item->rect, 0, -FOCUS_MARGIN);
        Rect window = scroll->placed.rect;
        scroll->offset +=
            fminf(fmaxf(rect_bottom(wanted) - rect_bottom(window), 0), wanted.y - window.y);
        scroll->speed = 0;
    }
}

static void stop_at_the_ends(Scroll *scroll)
{
    if (scroll->offset < 0 || scroll->offset > scroll->placed.overflow) {
        scroll->offset = clamp(scroll->offset, 0, scroll->placed.overflow);
        scroll->speed = 0;
    }
}

Scroll *scroll_open(Ui *ui, UiBox box)
{
    assert(ui->scroll_count < MAX_SCROLLS);
    Scroll *scroll = &ui->scrolls[ui->scroll_count++];
    bool keyboard_came_up = ui->typed.item != NO_ITEM && scroll->shrank;
    if (scroll->focus_moves != ui->focus_moves || keyboard_came_up) {
        scroll->focus_moves = ui->focus_moves;
        reveal_focus(ui, scroll);
    }
    if (scroll->placed.overflow > 0) {
        follow_finger(ui, scroll);
        follow_mouse(ui, scroll);
    }
    stop_at_the_ends(scroll);

    box.scrolls = true;
    scroll->first_item = ui->items.count;
    scroll->node = ui_open(ui, box);
    layout_set_scroll(&ui->layout, scroll->offset);
    return scroll;
}

/* An area with no items is one itself. Up and down move the focus on once they reach an end. */
static void follow_keys(Ui *ui, Scroll *scroll)
{
    ui_begin_scope(ui, "scroll", (int)(scroll - ui->scrolls));
    scroll->bar_focused =
        ui_item(ui, (ItemSpec){ROLE_SCROLL_AREA, C_("an area that scrolls", "Scroll")}).focused;
    ui_end_scope(ui);

    if (scroll->bar_focused && scroll->offset < scroll->placed.overflow &&
        ui_take(ui, ACTION_DOWN)) {
        scroll->offset += STEP;
    } else if (scroll->bar_focused && scroll->offset > 0 && ui_take(ui, ACTION_UP)) {
        scroll->offset -= STEP;
    }
}

void scroll_close(Ui *ui, Scroll *scroll)
{
    scroll->end_item = ui->items.count;
    scroll->bar_focused = false;
    if (scroll->placed.overflow > 0 && scroll->first_item == scroll->end_item &&
        !ui->touch_in_use) {
        follow_keys(ui, scroll);
    }
    ui_close(ui);
}

static void draw_bar(Canvas *canvas, const Scroll *scroll)
{
    Rect window = scroll->placed.rect;
    Rect lane = rect_inset(bar_lane(window), (BAR_LANE - BAR_WIDTH) / 2.0f, BAR_WIDTH);
    float share = window.height / (window.height + scroll->placed.overflow);
    float length = fmaxf(share * lane.height, MIN_BAR_LENGTH);
    bool in_use = scroll->bar_focused || scroll->bar_held;
    cut_top(&lane, (lane.height - length) * clamp(scroll->offset / scroll->placed.overflow, 0, 1));
    draw_box(canvas, cut_top(&lane, length), BAR_WIDTH / 2.0f,
             in_use ? COLOR_ACCENT : color_fade(COLOR_QUIET, BAR_OPACITY));
}

void scroll_draw_bars(const Ui *ui)
{
    for (int i = 0; i < ui->scroll_count; i++) {
        if (ui->scrolls[i].placed.overflow > 0) {
            draw_bar(ui->canvas, &ui->scrolls[i]);
        }
    }
}

void scroll_rewind(Ui *ui)
{
    for (int i = 0; i < MAX_SCROLLS; i++) {
        ui->scrolls[i].offset = 0;
        ui->scrolls[i].speed = 0;
    }
}
