#include "ui/ui.h"

#include "base/hash.h"
#include "base/text.h"
#include "ui/outline_parts.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const float HELP_SECONDS = 3;

void ui_free(Ui *ui)
{
    layout_free(&ui->layout);
}

void ui_set_editing(Ui *ui, ItemId item)
{
    if (ui->typed.item != NO_ITEM) {
        ui->window->set_text_entry(ui->window->self, NULL);
    }
    ui->typed = (TypedText){.item = item};
    ui->focus_moves += item != NO_ITEM;
}

void ui_reset(Ui *ui)
{
    ui_set_editing(ui, NO_ITEM);
    ui->items.count = 0;
    ui->focus = NO_ITEM;
    ui->focus_moves = 0;
    ui->help_seconds = 0;
    ui->age = 0;
    memset(ui->scrolls, 0, sizeof ui->scrolls);
}

static bool is_pressed(const Ui *ui, const Item *item)
{
    return ui->intent.action == ACTION_PRESS && ui->intent.item == item_handle(item->id);
}

/* This comes before any item, so that the click is there for whichever it hits. */
static void abandon_typing_on_click(Ui *ui)
{
    const Item *field = items_find(&ui->shown, ui->typed.item);
    Intent *intent = &ui->intent;
    ui->abandoned.item = NO_ITEM;
    if (field && (intent->action == ACTION_CLICK
                      ? !rect_contains(field->rect, intent->point)
                      : intent->item != 0 && intent->item != item_handle(field->id))) {
        ui->abandoned = ui->typed;
        ui_set_editing(ui, NO_ITEM);
    }
}

/* Whatever a screen reader does to an item gives it the focus, and brings it into view. If the item
 * has gone meanwhile, no other is acted on in its place. */
static void follow_screen_reader(Ui *ui)
{
    if (ui->intent.item == 0) {
        return;
    }
    for (const Item *item = ui->shown.items; item < ui->shown.items + ui->shown.count; item++) {
        if (item_handle(item->id) != ui->intent.item) {
            continue;
        }
        if (item->focusable) {
            ui_point_out(ui, item->id);
            ui->focus_moves++;
        }
        return;
    }
    ui->intent = (Intent){0};
}

static Finger first_finger(const Devices *devices)
{
    for (int i = 0; i < MAX_FINGERS; i++) {
        if (devices->fingers[i].touch.held) {
            return devices->fingers[i];
        }
    }
    return (Finger){0};
}

void ui_begin_frame(Ui *ui)
{
    ui->style = &FORM_STYLES[ui->form];
    ui->touch_in_use = ui->devices->touch_in_use;
    ui->pointer_held = ui->devices->clicks[POINTER_PRIMARY].held;
    ui->finger = first_finger(ui->devices);
    ui->age += ui->seconds;

    ui->help = NULL;
    ui->in_order = false;
    ui->keys_drive = false;
    ui->help_seconds = fmaxf(ui->help_seconds - ui->seconds, 0);
    ui->prefers_next = false;
    ui->preferred = NO_ITEM;
    ui->scroll_count = 0;

    ui->shown.count = ui->items.count;
    memcpy(ui->shown.items, ui->items.items, (size_t)ui->items.count * sizeof(Item));
    ui->items.count = 0;
    follow_screen_reader(ui);
    abandon_typing_on_click(ui);
    outline_begin_frame(ui);
}

void ui_end_frame(Ui *ui)
{
    assert(ui->scope_count == 0);
    /* A field can go away while it is being typed in, as when the host's role passes on. */
    if (ui->typed.item != NO_ITEM && !items_find(&ui->items, ui->typed.item)) {
        ui_set_editing(ui, NO_ITEM);
    }
    if (!items_find(&ui->items, ui->focus)) {
        ui->focus = items_successor(&ui->items, &ui->shown, ui->focus, ui->preferred);
    }

    ItemId next = items_neighbour(&ui->items, ui->focus, ui->intent.action, ui->in_order);
    if (next != ui->focus) {
        ui_point_out(ui, next);
        ui->focus_moves++;
        speaker_play(ui->speaker, &SOUND_MOVE, 0);
    }
    ui->pointer_moved = false;
}

bool ui_take(Ui *ui, Action action)
{
    bool wanted = ui->intent.action == action;
    if (wanted) {
        ui->intent = (Intent){0};
    }
    return wanted;
}

bool ui_take_click(Ui *ui, Rect rect)
{
    return rect_contains(rect, ui->intent.point) && ui_take(ui, ACTION_CLICK);
}

void ui_begin_layout(Ui *ui, Rect area)
{
    layout_begin(&ui->layout, ui->canvas, area);
}

void ui_end_layout(Ui *ui)
{
    Layout *layout = &ui->layout;
    assert(layout->parent == 0);
    layout_solve(layout);
    outline_add_layout(ui);

    for (Item *item = ui->items.items; item < ui->items.items + ui->items.count; item++) {
        if (item->node != 0) {
            Placed placed = layout_placed(layout, item->node);
            item->rect = placed.rect;
            item->visible = placed.visible;
            item->node = 0;
        }
    }
    for (Scroll *scroll = ui->scrolls; scroll < ui->scrolls + ui->scroll_count; scroll++) {
        if (scroll->node != 0) {
            Placed placed = layout_placed(layout, scroll->node);
            scroll->shrank = placed.rect.height < scroll->placed.rect.height;
            scroll->placed = placed;
            scroll->node = 0;
        }
    }
    layout_paint(layout);
}

NodeId ui_open(Ui *ui, UiBox box)
{
    return layout_open(&ui->layout, box);
}

void ui_close(Ui *ui)
{
    layout_close(&ui->layout);
}

NodeId ui_enter(Ui *ui, NodeId box)
{
    NodeId before = ui->layout.parent;
    ui->layout.parent = box;
    return before;
}

NodeId ui_box(Ui *ui, UiBox box)
{
    NodeId id = ui_open(ui, box);
    ui_close(ui);
    return id;
}

void ui_text(Ui *ui, UiBox box, TextStyle style, const char *text)
{
    ui_open(ui, box);
    layout_set_text(&ui->layout, style, text);
    ui_close(ui);
}

void ui_textf(Ui *ui, UiBox box, TextStyle style, const char *format, ...)
{
    char text[2 * LABEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_text(ui, box, style, text);
}

void ui_picture(Ui *ui, UiBox box, Painter *painter, const void *data, size_t size)
{
    ui_open(ui, box);
    layout_set_painter(&ui->layout, painter, data, size);
    ui_close(ui);
}

ItemId ui_id(const Ui *ui, const char *key)
{
    Hash scope = ui->scope_count > 0 ? ui->scopes[ui->scope_count - 1] : HASH_START;
    return hash_add_bytes(scope, key, strlen(key)) | 1; /* never NO_ITEM */
}

void ui_begin_scope(Ui *ui, const char *key, int index)
{
    assert(ui->scope_count < MAX_SCOPES);
    ItemId scope = hash_add(ui_id(ui, key), (uint64_t)index);
    ui->scopes[ui->scope_count++] = scope;
}

void ui_end_scope(Ui *ui)
{
    assert(ui->scope_count > 0);
    ui->scope_count--;
}

void ui_prefer_next(Ui *ui)
{
    ui->prefers_next = true;
}

void ui_point_out(Ui *ui, ItemId item)
{
    ui->focus = item;
    ui->help_seconds = HELP_SECONDS;
}

bool ui_is_current(const Ui *ui, ItemId item)
{
    return ui->focus == item && (!ui->touch_in_use || ui->help_seconds > 0);
}

static Item *add_item(Ui *ui, ItemSpec spec)
{
    assert(ui->items.count < MAX_ITEMS && spec.label);
    Item *item = &ui->items.items[ui->items.count++];
    *item = (Item){ui_id(ui, spec.key ? spec.key : spec.label), spec.role,
                   .focusable = !spec.pointer_only, .on = spec.on, .disabled = spec.disabled};
    text_copy_line(item->label, sizeof item->label, spec.label, LABEL_SIZE);

    if (item->focusable && ui->prefers_next) {
        ui->focus = ui->focus == NO_ITEM ? item->id : ui->focus;
        ui->preferred = ui->preferred == NO_ITEM ? item->id : ui->preferred;
        ui->prefers_next = false;
    }
    return item;
}

/* `seen` is the item as the player has seen it. */
static ItemState interact(Ui *ui, const Item *seen)
{
    ItemState state = {seen->id, seen->rect};
    if (ui->typed.item != NO_ITEM && seen->focusable) {
        state.focused = seen->id == ui->typed.item;
        return state;
    }

    state.hovered = !ui->touch_in_use && rect_contains(seen->visible, ui->devices->pointer);
    state.chosen =
        ui_take_click(ui, seen->visible) || (is_pressed(ui, seen) && ui_take(ui, ACTION_PRESS));
    if (seen->focusable && (state.chosen || (ui->pointer_moved && state.hovered))) {
        ui_point_out(ui, seen->id);
    }

    bool has_focus = ui->focus == seen->id;
    bool pressed = ui->finger.touch.held && !ui->finger.strayed &&
                   rect_contains(seen->visible, ui->finger.point);
    state.focused = ui->touch_in_use ? pressed : has_focus;
    state.chosen = state.chosen || (has_focus && ui_take(ui, ACTION_ACCEPT));
    return state;
}

ItemState ui_item(Ui *ui, ItemSpec spec)
{
    Item *item = add_item(ui, spec);
    const Item *shown = items_find(&ui->shown, item->id);
    item->node = ui->layout.parent;
    return interact(ui, shown ? shown : item);
}

ItemState ui_item_at(Ui *ui, ItemSpec spec, Rect rect)
{
    Item *item = add_item(ui, spec);
    item->rect = rect;
    item->visible = rect;
    outline_add_note(ui, NOTE_LOOSE, ui->items.count - 1, "");
    return interact(ui, item);
}
