#include "screens/editor/commands.h"

#include "profile/library_files.h"
#include "screens/editor/cursor.h"
#include "screens/editor/drag.h"
#include "screens/editor/selection.h"

static const float ZOOM_STEP = 1.4f;

static const EditCommand LETTERS['Z' + 1] = {
    ['Z'] = EDIT_UNDO,        ['Y'] = EDIT_REDO,           ['C'] = EDIT_COPY,
    ['X'] = EDIT_CUT,         ['V'] = EDIT_PASTE,          ['A'] = EDIT_SELECT_ALL,
    ['S'] = EDIT_TAKE_SELECT, ['E'] = EDIT_TAKE_ERASE,     ['H'] = EDIT_TOGGLE_PAN,
    ['W'] = EDIT_NEXT_ENTRY,  ['Q'] = EDIT_PREVIOUS_ENTRY, ['K'] = EDIT_NEXT_VARIANT,
    ['D'] = EDIT_DRAW_FREE,   ['L'] = EDIT_DRAW_LINES,     ['B'] = EDIT_DRAW_BOXES,
    ['M'] = EDIT_NEXT_MIRROR, ['F'] = EDIT_TOGGLE_ZOOM,    ['T'] = EDIT_TRY,
    ['+'] = EDIT_ZOOM_IN,     ['='] = EDIT_ZOOM_IN,        ['-'] = EDIT_ZOOM_OUT,
};

static const EditCommand OTHER_KEYS[KEY_COUNT] = {
    [KEY_DELETE] = EDIT_DELETE,  [KEY_BACKSPACE] = EDIT_DELETE,
    [KEY_EQUALS] = EDIT_ZOOM_IN, [KEY_KEYPAD_PLUS] = EDIT_ZOOM_IN,
    [KEY_MINUS] = EDIT_ZOOM_OUT, [KEY_KEYPAD_MINUS] = EDIT_ZOOM_OUT,
};

static const EditCommand PAD_COMMANDS[PAD_BUTTON_COUNT] = {
    [PAD_WEST] = EDIT_DELETE,
    [PAD_NORTH] = EDIT_NEXT_VARIANT,
    [PAD_START] = EDIT_TRY,
    [PAD_LEFT_SHOULDER] = EDIT_PREVIOUS_ENTRY,
    [PAD_RIGHT_SHOULDER] = EDIT_NEXT_ENTRY,
    [PAD_LEFT_TRIGGER] = EDIT_UNDO,
    [PAD_RIGHT_TRIGGER] = EDIT_REDO,
};

/* Select and Erase follow the palette's last entry, as they do on the screen. */
static void step_through_palette(Editor *editor, int step)
{
    int size = editor->design->kit->palette_size;
    bool has_entry = editor->tool == TOOL_PAINT || editor->tool == TOOL_PAN;
    int place = has_entry ? editor->entry : size + (editor->tool == TOOL_ERASE);
    place = int_wrap(place + step, size + 2);
    if (place < size) {
        editor_take_entry(editor, place);
    } else {
        editor_take_tool(editor, place == size ? TOOL_SELECT : TOOL_ERASE);
    }
}

static void next_variant(Editor *editor)
{
    const Option *variants = editor_entry(editor)->variants;
    int *variant = &editor->variants[editor->entry];
    *variant = variants ? (*variant + 1) % (variants->max + 1) : 0;
}

static void take_shape(Editor *editor, StrokeShape shape)
{
    editor->shape = shape;
    if (editor->tool != TOOL_ERASE) {
        editor_take_tool(editor, TOOL_PAINT);
    }
}

static void zoom(Editor *editor, float factor)
{
    DesignFrame frame = camera_frame(&editor->camera, editor->design);
    Point cursor = design_frame_point(frame, editor->design, editor->cursor);
    bool is_seen = editor->has_cursor && rect_contains(editor->camera.area, cursor);
    camera_zoom(&editor->camera, editor->design,
                is_seen ? cursor : rect_centre(editor->camera.area), factor);
}

static void toggle_pan(Editor *editor)
{
    Tool other = selection_exists(editor) ? TOOL_SELECT : TOOL_PAINT;
    editor_take_tool(editor, editor->tool == TOOL_PAN ? other : TOOL_PAN);
}

static void delete (Editor *editor)
{
    (selection_exists(editor) || !editor->keys_in_use ? selection_delete : cursor_erase)(editor);
}

static void save_file(Editor *editor)
{
    if (library_file_name(editor->library)) {
        library_save_file(editor->library);
    } else {
        editor_remark(editor, _("Every change is saved in My levels. Share makes a file of it"));
    }
}

static void choose_tool(Editor *editor, EditCommand command)
{
    if (command == EDIT_TAKE_SELECT || command == EDIT_TAKE_ERASE) {
        editor_take_tool(editor, command == EDIT_TAKE_SELECT ? TOOL_SELECT : TOOL_ERASE);
    } else if (command == EDIT_NEXT_ENTRY || command == EDIT_PREVIOUS_ENTRY) {
        step_through_palette(editor, command == EDIT_NEXT_ENTRY ? 1 : -1);
    } else if (command >= EDIT_DRAW_FREE && command <= EDIT_DRAW_BOXES) {
        take_shape(editor, (StrokeShape)(command - EDIT_DRAW_FREE));
    } else if (command == EDIT_NEXT_SHAPE) {
        take_shape(editor, (editor->shape + 1) % STROKE_SHAPE_COUNT);
    } else if (command == EDIT_NEXT_MIRROR) {
        editor->mirror = (editor->mirror + 1) % MIRROR_COUNT;
    }
}

void command_run(Editor *editor, EditCommand command)
{
    static void (*const SIMPLE[EDIT_TRY])(Editor * editor) = {
        [EDIT_UNDO] = editor_undo,
        [EDIT_REDO] = editor_redo,
        [EDIT_COPY] = selection_copy,
        [EDIT_CUT] = selection_cut,
        [EDIT_PASTE] = selection_paste,
        [EDIT_DELETE] = delete,
        [EDIT_SELECT_ALL] = selection_take_all,
        [EDIT_TOGGLE_PAN] = toggle_pan,
        [EDIT_NEXT_VARIANT] = next_variant,
        [EDIT_SAVE_FILE] = save_file,
    };
    if (command == EDIT_NOTHING) {
        return;
    }

    drag_end(editor);
    if (command < EDIT_TRY && SIMPLE[command]) {
        SIMPLE[command](editor);
    } else if (command == EDIT_FLIP_ACROSS || command == EDIT_FLIP_OVER) {
        selection_mirror(editor, command == EDIT_FLIP_ACROSS ? MIRROR_X : MIRROR_Y);
    } else if (command == EDIT_ZOOM_IN || command == EDIT_ZOOM_OUT) {
        zoom(editor, command == EDIT_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP);
    } else if (command == EDIT_TOGGLE_ZOOM) {
        camera_toggle_zoom(&editor->camera, editor->design);
    } else {
        choose_tool(editor, command);
    }
}

/* On a layout without Latin letters, the key in a letter's place does its job. */
static EditCommand key_command(const Ui *ui, Key key)
{
    char label[KEY_LABEL_SIZE];
    key_label(ui->keyboard, key, label);
    if (label[0] == '\0' || label[1] != '\0') {
        key_name(key, label);
    }

    unsigned char letter = (unsigned char)label[0];
    bool is_letter = letter != '\0' && label[1] == '\0' && letter < COUNT_OF(LETTERS);
    EditCommand command = is_letter ? LETTERS[letter] : EDIT_NOTHING;
    return command != EDIT_NOTHING ? command : OTHER_KEYS[key];
}

static bool may_repeat(EditCommand command)
{
    return command == EDIT_UNDO || command == EDIT_REDO || command == EDIT_ZOOM_IN ||
           command == EDIT_ZOOM_OUT;
}

/* Such as Ctrl+L, Ctrl+1 or Alt+D. The page keeps the usual editing shortcuts for the editor. */
static bool is_for_browser(const Ui *ui)
{
    const Intent *intent = &ui->intent;
    if (!ui->keyboard->in_browser || intent->key == KEY_NONE) {
        return false;
    }
    EditCommand command = key_command(ui, intent->key);
    bool edits = command == EDIT_REDO || command == EDIT_COPY || command == EDIT_CUT ||
                 command == EDIT_PASTE || command == EDIT_SELECT_ALL || command == EDIT_TAKE_SELECT;
    return ui->devices->keys[key_from_name("LeftAlt")].held ||
           (intent->with_ctrl && command != EDIT_UNDO && (!edits || intent->shifted));
}

EditCommand command_take_shortcut(Editor *editor, Ui *ui, bool level_has_focus)
{
    Intent *intent = &ui->intent;
    if (ui->typed.item != NO_ITEM || is_for_browser(ui)) {
        return EDIT_NOTHING;
    }
    if (intent->key >= KEY_1 && intent->key <= KEY_0) {
        drag_end(editor);
        editor_take_entry(editor,
                          int_min(intent->key - KEY_1, editor->design->kit->palette_size - 1));
        return EDIT_NOTHING;
    }

    EditCommand command =
        intent->key != KEY_NONE ? key_command(ui, intent->key) : PAD_COMMANDS[intent->pad_button];
    command = command == EDIT_UNDO && intent->shifted ? EDIT_REDO : command;
    command = command == EDIT_TAKE_SELECT && intent->with_ctrl ? EDIT_SAVE_FILE : command;
    if (command == EDIT_NOTHING || (intent->repeated && !may_repeat(command)) ||
        (command == EDIT_DELETE && !level_has_focus && !selection_exists(editor))) {
        return EDIT_NOTHING;
    }
    *intent = (Intent){0};
    return command;
}
