/* What the editor's buttons, keys and gamepad buttons do. */
#pragma once

#include "screens/editor/editor.h"
#include "ui/ui.h"

typedef enum EditCommand {
    EDIT_NOTHING,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_COPY,
    EDIT_CUT,
    EDIT_PASTE,
    EDIT_DELETE,
    EDIT_SELECT_ALL,
    EDIT_FLIP_ACROSS,
    EDIT_FLIP_OVER,
    EDIT_TAKE_SELECT,
    EDIT_TAKE_ERASE,
    EDIT_TOGGLE_PAN,
    EDIT_NEXT_ENTRY,
    EDIT_PREVIOUS_ENTRY,
    EDIT_NEXT_VARIANT,
    EDIT_DRAW_FREE, /* these three are in the order of StrokeShape */
    EDIT_DRAW_LINES,
    EDIT_DRAW_BOXES,
    EDIT_NEXT_SHAPE,
    EDIT_NEXT_MIRROR,
    EDIT_ZOOM_IN,
    EDIT_ZOOM_OUT,
    EDIT_TOGGLE_ZOOM,
    EDIT_SAVE_FILE,
    /* The screen carries out the rest. */
    EDIT_TRY,
    EDIT_SHARE,
    EDIT_SETTINGS,
    EDIT_LEAVE,
} EditCommand;

void command_run(Editor *editor, EditCommand command);

/* Uses up the frame's intent if it is a shortcut. One that chooses from the palette is carried out
 * here. Letters go by what is printed on the key, and work with or without Ctrl. */
EditCommand command_take_shortcut(Editor *editor, Ui *ui, bool level_has_focus);
