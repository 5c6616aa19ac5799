#include "screens/editor/selection.h"

#include "design/commits.h"

static bool require_selection(Editor *editor)
{
    if (!selection_exists(editor)) {
        editor_take_tool(editor, TOOL_SELECT);
        editor_remark(editor, _("Drag over a part of the level first, to select it"));
    }
    return selection_exists(editor);
}

static void lift(Editor *editor)
{
    Selection *selection = &editor->selection;
    if (!selection->lifted.kit) {
        cutout_copy(&selection->lifted, editor->design, selection->cells);
        selection->source = selection->cells;
    }
}

/* Leaves the level as it is beneath the selection. */
static void uncover(Editor *editor)
{
    editor_revise(editor, REVISABLE_MOVE);
    design_revert(editor->design);
    design_clear(editor->design, editor->selection.source);
}

void selection_move_to(Editor *editor, Vec corner)
{
    Selection *selection = &editor->selection;
    lift(editor);
    uncover(editor);

    Vec size = selection->lifted.size;
    Vec level = editor->design->head.size;
    corner = (Vec){int_clamp(corner.x, 1 - size.x, level.x - 1),
                   int_clamp(corner.y, 1 - size.y, level.y - 1)};
    selection->cells = (Region){corner, vec_add(corner, size)};

    Error refusal = {""};
    cutout_paste(&selection->lifted, editor->design, corner, &refusal);
    if (refusal.text[0] != '\0') {
        editor_remark(editor, ERROR_TEXT(&refusal));
    }
}

void selection_take_all(Editor *editor)
{
    editor_deselect(editor);
    editor_take_tool(editor, TOOL_SELECT);
    editor->selection.cells = design_cells(editor->design);
}

void selection_copy(Editor *editor)
{
    if (require_selection(editor)) {
        lift(editor);
        cutout_assign(&editor->clipboard, &editor->selection.lifted);
        editor_remark(editor, _("Copied"));
    }
}

void selection_delete(Editor *editor)
{
    if (require_selection(editor)) {
        lift(editor);
        uncover(editor);
        editor_commit(editor, REVISABLE_NONE);
        editor_deselect(editor);
    }
}

void selection_cut(Editor *editor)
{
    selection_copy(editor);
    selection_delete(editor);
}

void selection_mirror(Editor *editor, Mirror mirror)
{
    if (require_selection(editor)) {
        lift(editor);
        cutout_mirror(&editor->selection.lifted, mirror);
        selection_move_to(editor, editor->selection.cells.min);
        editor_commit(editor, REVISABLE_MOVE);
    }
}

/* Beside its original, a copy is seen to have come. */
static Vec place_for_paste(const Editor *editor)
{
    Region seen = camera_frame(&editor->camera, editor->design).visible;
    Vec size = editor->clipboard.size;
    Vec middle = {(seen.min.x + seen.end.x) / 2, (seen.min.y + seen.end.y) / 2};
    if (editor->has_cursor && region_contains(seen, point_cell(editor->cursor))) {
        middle = point_cell(editor->cursor);
    }

    Vec corner = {middle.x - size.x / 2, middle.y - size.y / 2};
    Vec room = vec_subtract(editor->design->head.size, size);
    if (selection_exists(editor) && region_contains(editor->selection.cells, middle)) {
        Region original = editor->selection.cells;
        corner = (Vec){original.end.x <= room.x ? original.end.x : original.min.x - size.x,
                       original.min.y};
    }
    return (Vec){int_clamp(corner.x, 0, int_max(room.x, 0)),
                 int_clamp(corner.y, 0, int_max(room.y, 0))};
}

void selection_paste(Editor *editor)
{
    if (editor->clipboard.kit != editor->design->kit) {
        editor_remark(editor, _("Select a part of the level and copy it first"));
        return;
    }

    Vec corner = place_for_paste(editor);
    editor_deselect(editor);
    editor_take_tool(editor, TOOL_SELECT);
    editor_remark(editor, _("Drag the copy to its place"));
    cutout_assign(&editor->selection.lifted, &editor->clipboard);
    selection_move_to(editor, corner);
    editor_commit(editor, REVISABLE_MOVE);
    camera_reveal(&editor->camera, editor->design, editor->selection.cells);
}
