#include "screens/editor/editor.h"

#include "base/memory.h"
#include "base/text.h"
#include "design/commits.h"

#include <stdlib.h>
#include <string.h>

static const float REMARK_SECONDS = 1.5f;
static const float REMARK_SECONDS_A_LETTER = 0.045f;
static const float SPOTLIGHT_SECONDS = 1.2f;

Editor *editor_create(Library *library)
{
    Editor *editor = memory_zeroed(sizeof *editor);
    editor->library = library;
    return editor;
}

/* The library may have freed the design already. */
static void forget_level(Editor *editor)
{
    if (editor->free_checker) {
        editor->free_checker(editor->checker);
    }
    free(editor->checker);
    history_free(&editor->history);
    findings_free(&editor->findings);
    cutout_free(&editor->selection.lifted);
    buffer_free(&editor->pointers.events);
    *editor = (Editor){editor->library, .trial = editor->trial, .clipboard = editor->clipboard};
}

void editor_destroy(Editor *editor)
{
    forget_level(editor);
    buffer_free(&editor->trial);
    cutout_free(&editor->clipboard);
    free(editor);
}

bool editor_advance(Editor *editor, float seconds)
{
    Design *design = library_design(editor->library);
    if (!design) {
        forget_level(editor);
        return false;
    }
    if (!editor->design || editor->serial != library_serial(editor->library)) {
        forget_level(editor);
        editor->serial = library_serial(editor->library);
        editor->design = design;
        editor->checker = memory_zeroed(design->kit->checker_size);
        editor->free_checker = design->kit->free_checker;
    }

    editor->remark_seconds = fmaxf(editor->remark_seconds - seconds, 0);
    editor->spotlight_seconds = fmaxf(editor->spotlight_seconds - seconds, 0);
    design->kit->check(editor->checker, design, &editor->findings);
    return true;
}

void editor_commit(Editor *editor, Revisable kind)
{
    bool changed = history_commit(&editor->history, editor->design);
    if (changed || editor->revising) {
        editor->revisable = changed ? kind : REVISABLE_NONE;
        library_save(editor->library);
    }
    editor->revising = false;
    if (changed && kind != REVISABLE_MOVE) {
        cutout_free(&editor->selection.lifted);
        editor->selection.cells =
            region_overlap(editor->selection.cells, design_cells(editor->design));
    }
}

void editor_revise(Editor *editor, Revisable kind)
{
    if (editor->revisable == kind && !editor->revising) {
        history_undo(&editor->history, editor->design);
        editor->revising = true;
    }
}

void editor_discard(Editor *editor)
{
    design_revert(editor->design);
    if (editor->revising) {
        history_redo(&editor->history, editor->design);
        editor->revising = false;
    }
}

static void show_step(Editor *editor, Region cells)
{
    editor->revisable = REVISABLE_NONE;
    editor_deselect(editor);
    library_save(editor->library);
    cells = region_overlap(cells, design_cells(editor->design));
    Region seen = region_overlap(cells, camera_frame(&editor->camera, editor->design).visible);
    if (!region_is_empty(cells) && region_is_empty(seen)) {
        camera_reveal(&editor->camera, editor->design, cells);
    }
}

void editor_undo(Editor *editor)
{
    if (history_can_undo(&editor->history)) {
        show_step(editor, history_undo(&editor->history, editor->design));
    } else {
        editor_remark(editor, _("There is nothing to undo"));
    }
}

void editor_redo(Editor *editor)
{
    if (history_can_redo(&editor->history)) {
        show_step(editor, history_redo(&editor->history, editor->design));
    } else {
        editor_remark(editor, _("There is nothing to redo"));
    }
}

void editor_deselect(Editor *editor)
{
    cutout_free(&editor->selection.lifted);
    editor->selection = (Selection){0};
    if (editor->revisable == REVISABLE_MOVE) {
        editor->revisable = REVISABLE_NONE;
    }
}

void editor_take_tool(Editor *editor, Tool tool)
{
    editor->tool = tool;
    if (tool == TOOL_PAINT || tool == TOOL_ERASE) {
        editor_deselect(editor);
    }
}

void editor_take_entry(Editor *editor, int entry)
{
    editor->entry = entry;
    editor_take_tool(editor, TOOL_PAINT);
}

void editor_remark(Editor *editor, const char *text)
{
    text_copy(editor->remark, sizeof editor->remark, text);
    editor->remark_seconds = REMARK_SECONDS + REMARK_SECONDS_A_LETTER * (float)strlen(text);
}

void editor_point_out(Editor *editor, Vec cell)
{
    camera_reveal(&editor->camera, editor->design, region_spanning(cell, cell));
    editor->spotlight = cell;
    editor->spotlight_seconds = SPOTLIGHT_SECONDS;
}
