#include "screens/editor/cursor.h"

#include "screens/editor/drag.h"

enum {
    HALF_CELL = DESIGN_UNIT / 2,
    /* A direction that has repeated this often, or comes with Shift, goes in long steps. */
    REPEATS_TO_HURRY = 24,
    LONG_STEP = 4,
};

/* It also stops on the edges and the posts, for a tool that works on those. */
static int stride(const Editor *editor)
{
    bool on_edges = editor->tool == TOOL_PAINT
                        ? editor_entry(editor)->target == PAINTS_EDGES
                        : editor->tool == TOOL_ERASE && editor->design->kit->has_edges;
    return on_edges ? HALF_CELL : DESIGN_UNIT;
}

/* The nearest place at which it stops, in a level of that many cells. */
static int snap(int place, int step, int cells)
{
    int first = step == HALF_CELL ? 0 : HALF_CELL;
    int last = cells * DESIGN_UNIT - first;
    return first + (int_clamp(place, first, last) - first + step / 2) / step * step;
}

/* It starts in the middle of the view, unless it is in that already. */
static void show_cursor(Editor *editor)
{
    const Design *design = editor->design;
    DesignFrame frame = camera_frame(&editor->camera, design);
    Point point = design_frame_point(frame, design, editor->cursor);
    if (!editor->has_cursor || !rect_contains(editor->camera.area, point)) {
        editor->cursor = design_frame_place(frame, design, rect_centre(editor->camera.area));
    }

    editor->cursor = (Vec){snap(editor->cursor.x, stride(editor), design->head.size.x),
                           snap(editor->cursor.y, stride(editor), design->head.size.y)};
    editor->has_cursor = true;
    editor->keys_in_use = true;
    editor->pointers.hovers = false;
}

static void step(Editor *editor, Vec direction, int steps)
{
    Vec size = editor->design->head.size;
    show_cursor(editor);
    int length = steps * stride(editor);
    Vec to = {snap(editor->cursor.x + direction.x * length, stride(editor), size.x),
              snap(editor->cursor.y + direction.y * length, stride(editor), size.y)};
    if (editor->drag != DRAG_NONE) {
        drag_move(editor, to);
    }
    editor->cursor = to;
    camera_reveal(&editor->camera, editor->design, region_spanning(point_cell(to), point_cell(to)));
}

/* How many of its steps the intent asks for, and which way. */
static int read_steps(Editor *editor, const Intent *intent, Vec *direction)
{
    int up = editor->design->kit->y_up ? 1 : -1;
    int cells_in_view = (int)(editor->camera.area.width / editor->camera.cell);
    if (intent->key == KEY_HOME || intent->key == KEY_END) {
        *direction = (Vec){intent->key == KEY_END ? 1 : -1, 0};
        return 2 * editor->design->head.size.x;
    }
    if (intent->key == KEY_PAGE_UP || intent->key == KEY_PAGE_DOWN) {
        *direction = (Vec){intent->key == KEY_PAGE_DOWN ? 1 : -1, 0};
        return cells_in_view * DESIGN_UNIT / stride(editor);
    }

    Action action = intent->action;
    *direction = (Vec){(action == ACTION_RIGHT) - (action == ACTION_LEFT),
                       up * ((action == ACTION_UP) - (action == ACTION_DOWN))};
    if (vec_equal(*direction, (Vec){0, 0})) {
        return 0;
    }
    editor->repeats = intent->repeated ? editor->repeats + 1 : 0;
    return intent->shifted || editor->repeats >= REPEATS_TO_HURRY ? LONG_STEP : 1;
}

void cursor_follow(Editor *editor, Ui *ui, bool has_focus)
{
    Vec direction;
    int steps = has_focus ? read_steps(editor, &ui->intent, &direction) : 0;
    bool held = steps > 0 ? ui->intent.accept_held : intents_accept_is_held(ui->devices);
    if (editor->hand == HAND_KEYS && (!held || !has_focus || ui->intent.action == ACTION_ACCEPT)) {
        drag_end(editor);
    }
    if (!has_focus || (editor->drag != DRAG_NONE && editor->hand != HAND_KEYS)) {
        return;
    }

    if (steps > 0) {
        step(editor, direction, steps);
        ui->intent = (Intent){0};
    } else if (ui_take(ui, ACTION_ACCEPT)) {
        show_cursor(editor);
        drag_begin(editor, HAND_KEYS, editor->tool, editor->cursor);
    }
}

void cursor_erase(Editor *editor)
{
    if (editor->keys_in_use) {
        drag_begin(editor, HAND_KEYS, TOOL_ERASE, editor->cursor);
        drag_end(editor);
    }
}
