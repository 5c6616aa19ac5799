#include "screens/editor/drag.h"

#include "screens/editor/selection.h"

static Vec within_level(const Editor *editor, Vec point)
{
    Vec end = cell_corner(editor->design->head.size);
    return (Vec){int_clamp(point.x, 0, end.x - 1), int_clamp(point.y, 0, end.y - 1)};
}

static void place_cursor(Editor *editor, Vec point)
{
    editor->cursor = within_level(editor, point);
    editor->has_cursor = true;
}

static void begin_selecting(Editor *editor, Vec cell)
{
    Selection *selection = &editor->selection;
    if (region_contains(selection->cells, cell)) {
        editor->drag = DRAG_MOVE;
        selection->grip = vec_subtract(cell, selection->cells.min);
        selection->home = selection->cells.min;
        return;
    }

    /* A tap beside a selection only ends it. */
    bool had_one = selection_exists(editor);
    editor_deselect(editor);
    editor->drag = DRAG_MARK;
    selection->grip = point_cell(editor->cursor);
    selection->cells = had_one ? (Region){0} : region_spanning(selection->grip, selection->grip);
}

void drag_begin(Editor *editor, Hand hand, Tool tool, Vec point)
{
    editor->hand = hand;
    place_cursor(editor, point);
    if (tool == TOOL_PAN) {
        editor->drag = DRAG_PAN;
    } else if (tool == TOOL_SELECT) {
        begin_selecting(editor, point_cell(point));
    } else {
        Paint paint = {tool == TOOL_PAINT ? editor_entry(editor) : NULL,
                       editor->variants[editor->entry], editor->mirror};
        editor_deselect(editor);
        editor->drag = DRAG_STROKE;
        stroke_begin(&editor->stroke, editor->design, paint, editor->shape, point);
    }
}

void drag_move(Editor *editor, Vec point)
{
    Selection *selection = &editor->selection;
    Vec cell = point_cell(within_level(editor, point));
    Vec corner = vec_subtract(point_cell(point), selection->grip);
    place_cursor(editor, point);

    if (editor->drag == DRAG_STROKE) {
        stroke_move(&editor->stroke, editor->design, point);
    } else if (editor->drag == DRAG_MOVE && !vec_equal(corner, selection->cells.min)) {
        selection_move_to(editor, corner);
    } else if (editor->drag == DRAG_MARK &&
               (selection_exists(editor) || !vec_equal(cell, selection->grip))) {
        selection->cells = region_spanning(selection->grip, cell);
    }
}

void drag_end(Editor *editor)
{
    if (editor->drag == DRAG_STROKE) {
        stroke_end(&editor->stroke, editor->design);
        editor_commit(editor, REVISABLE_NONE);
        if (editor->stroke.refusal.text[0] != '\0') {
            editor_remark(editor, ERROR_TEXT(&editor->stroke.refusal));
        }
    } else if (editor->drag == DRAG_MOVE) {
        editor_commit(editor, REVISABLE_MOVE);
    }
    editor->drag = DRAG_NONE;
}

void drag_cancel(Editor *editor)
{
    Selection *selection = &editor->selection;
    if (editor->drag == DRAG_STROKE || editor->drag == DRAG_MOVE) {
        editor_discard(editor);
    }
    if (editor->drag == DRAG_MOVE) {
        Vec size = region_size(selection->cells);
        selection->cells = (Region){selection->home, vec_add(selection->home, size)};
    } else if (editor->drag == DRAG_MARK) {
        editor_deselect(editor);
    }
    editor->drag = DRAG_NONE;
}
