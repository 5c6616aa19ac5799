/* The editor's main screen: where its parts go, and where it leads. */
#include "base/text.h"
#include "screens/editor/board.h"
#include "screens/editor/check_list.h"
#include "screens/editor/cursor.h"
#include "screens/editor/drag.h"
#include "screens/editor/editor_screens.h"
#include "screens/editor/head.h"
#include "screens/editor/palette.h"
#include "screens/editor/pointers.h"
#include "screens/editor/properties.h"
#include "screens/editor/selection.h"
#include "screens/editor/tool_row.h"
#include "screens/editor/trial.h"
#include "ui/access.h"
#include "ui/hints.h"
#include "ui/panel.h"
#include "ui/scroll.h"
#include "ui/widgets.h"

enum {
    CHECKS_HEADING_HEIGHT = 30,
    WORST_CHECK_HEIGHT = 42,
    PANELS_HEIGHT = 126,
    SETTINGS_WIDTH = 340,
    FOOT_HEIGHT = 28,
    LEAST_HELP_WIDTH = 320,
};

/* Where the checks beside them have 1. */
static const float SETTINGS_SHARE = 0.8f;

static const Point MARGINS[FORM_COUNT] = {
    [FORM_WIDE] = {24, 12}, [FORM_NARROW] = {8, 8}, [FORM_SHORT] = {12, 8}};

/* A frame as it is being described. */
typedef struct EditorFrame {
    const ScreenContext *context;
    Ui *ui;
    Editor *editor;
    EditCommand asked;
} EditorFrame;

static void ask(EditorFrame *frame, EditCommand command)
{
    frame->asked = command != EDIT_NOTHING ? command : frame->asked;
}

/* The level must not move as the texts around it change, so their room depends only on their size.
 */
static float for_text(const Ui *ui, float usual)
{
    return usual * (float)ui->canvas->text_percent / 100;
}

static void describe_board(EditorFrame *frame, bool with_worst_check)
{
    Ui *ui = frame->ui;
    bool outlined = board_has_focus(ui) && frame->editor->keys_in_use;
    ui_open(ui, (UiBox){.height = FILL,
                        .padding = PAD(SPACE_TINY, SPACE_TINY),
                        .background = COLOR_SHADOW,
                        .border = COLOR_ACCENT,
                        .border_width = outlined ? FOCUS_WIDTH : 0,
                        .radius = PANEL_RADIUS});
    board_describe(ui, frame->editor);
    if (with_worst_check &&
        check_list_describe_worst(ui, frame->editor,
                                  (UiBox){.height = EXACTLY(for_text(ui, WORST_CHECK_HEIGHT))})) {
        ask(frame, EDIT_SETTINGS);
    }
    ui_close(ui);
}

static void describe_checks(Ui *ui, Editor *editor)
{
    ui_open(ui, panel_plate((UiBox){.width = FILL, .padding = PAD(SPACE_LARGE, SPACE_SMALL)}));
    /* TRANSLATORS: A heading over what is right and wrong with a level. */
    access_heading(ui, (UiBox){.height = AT_LEAST(CHECKS_HEADING_HEIGHT)},
                   (TextStyle){TYPE_STRONG, COLOR_TEXT}, _("Checks"));
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL});
    check_list_describe(ui, editor);
    scroll_close(ui, scroll);
    ui_close(ui);
}

static void describe_panels(EditorFrame *frame)
{
    Ui *ui = frame->ui;
    UiBox row = {.height = EXACTLY(SMALL_CONTROL_HEIGHT)};
    ui_open(ui, (UiBox){.height = EXACTLY(for_text(ui, PANELS_HEIGHT)),
                        .grows = true,
                        .flow = FLOW_ROW,
                        .gap = SPACE_SMALL});
    describe_checks(ui, frame->editor);
    ui_open(ui, panel_plate(
                    (UiBox){.width = {SETTINGS_WIDTH, for_text(ui, SETTINGS_WIDTH), SETTINGS_SHARE},
                            .justify = JUSTIFY_CENTRE,
                            .gap = SPACE_TINY,
                            .padding = {SPACE_LARGE, 0, SPACE_SMALL, 0}}));
    properties_describe_settings(ui, frame->editor, row,
                                 frame->editor->design->kit->quick_settings);
    trial_describe_option(frame->context, row);
    ui_close(ui);
    ui_close(ui);
}

static Hints hints_for(const EditorFrame *frame)
{
    static const Hints MOUSE = {{{{N_("Right click")}, NC_("tool", "Erase")},
                                 {{"Z", "Y"}, N_("Undo, redo")},
                                 {{"T"}, N_("Try it")}}};
    static const Hints KEYS = {{{{NC_("key", "Space")}, N_("Hold to draw")},
                                {{"Q", "W"}, N_("Palette")},
                                {{NC_("key", "Tab")}, N_("Buttons")},
                                {{"T"}, N_("Try it")}}};
    static const Hints GAMEPAD = {{{{"A"}, N_("Hold to draw")},
                                   {{"LB", "RB"}, N_("Palette")},
                                   {{"LT", "RT"}, N_("Undo, redo")},
                                   {{"B"}, N_("Buttons")},
                                   {{NC_("key", "Start")}, N_("Try it")}}};
    const Ui *ui = frame->ui;
    if (ui->touch_in_use) {
        return (Hints){0};
    }

    const Hints *messages = ui->gamepad_in_use           ? &GAMEPAD
                            : frame->editor->keys_in_use ? &KEYS
                                                         : &MOUSE;
    Hints hints = *messages;
    for (int i = 0; i < MAX_HINTS; i++) {
        text_copy(hints.items[i].caps[0], CAP_TEXT_SIZE, _(messages->items[i].caps[0]));
        hints.items[i].meaning = _(messages->items[i].meaning);
    }
    return hints;
}

static void describe_foot(const EditorFrame *frame)
{
    Ui *ui = frame->ui;
    Hints hints = hints_for(frame);
    hints_fit(ui->canvas, &hints, ui->screen.width - for_text(ui, LEAST_HELP_WIDTH));
    bool has_two_lines = ui->canvas->text_percent > 100;
    float height = has_two_lines ? 2 * label_line_height(ui->canvas, TYPE_SMALL) : FOOT_HEIGHT;
    ui_open(ui, (UiBox){.height = EXACTLY(height), .flow = FLOW_ROW, .gap = SPACE_WIDE});
    widget_hints(ui, &hints);
    ui_text(ui, (UiBox){.width = FILL},
            (TextStyle){TYPE_SMALL, COLOR_TEXT, ALIGN_RIGHT, .wrap = true,
                        .smaller = has_two_lines ? 0 : TYPE_BIT(TYPE_KEY)},
            ui->help ? ui->help : palette_help(frame->editor));
    ui_close(ui);
}

static void describe_wide(EditorFrame *frame)
{
    Ui *ui = frame->ui;
    ask(frame, head_describe(ui, frame->editor));
    ui_open(
        ui,
        (UiBox){.height = FILL, .flow = FLOW_ROW, .gap = SPACE_MEDIUM, .padding.top = SPACE_TIGHT});
    palette_describe(ui, frame->editor);
    ui_open(ui, (UiBox){.width = FILL, .gap = SPACE_SMALL});
    ask(frame, tool_row_describe(ui, frame->editor));
    describe_board(frame, false);
    describe_panels(frame);
    ui_close(ui);
    ui_close(ui);
    describe_foot(frame);
}

static void describe_narrow(EditorFrame *frame)
{
    ask(frame, head_describe(frame->ui, frame->editor));
    describe_board(frame, true);
    ask(frame, tool_row_describe(frame->ui, frame->editor));
    palette_describe(frame->ui, frame->editor);
    ask(frame, head_describe_rest(frame->ui, frame->editor));
}

static void describe_short(EditorFrame *frame)
{
    Ui *ui = frame->ui;
    ui_open(ui, (UiBox){.height = FILL, .flow = FLOW_ROW, .gap = SPACE_MEDIUM});
    palette_describe(ui, frame->editor);
    ui_open(ui, (UiBox){.width = FILL, .gap = SPACE_TIGHT});
    ask(frame, head_describe(ui, frame->editor));
    describe_board(frame, false);
    ask(frame, tool_row_describe(ui, frame->editor));
    ui_close(ui);
    ui_close(ui);
}

/* Back drops one thing at a time. A gamepad has no Tab, so there it also leads to the buttons. */
static void follow_back(EditorFrame *frame)
{
    Ui *ui = frame->ui;
    Editor *editor = frame->editor;
    bool leaves = ui->intent.from_browser;
    if (ui->typed.item != NO_ITEM || !ui_take(ui, ACTION_BACK)) {
        return;
    }

    const Item *undo = items_find_label(
        &ui->shown, editor->tool == TOOL_SELECT ? C_("verb", "Copy") : C_("tool", "Select"));
    if (!leaves && editor->drag != DRAG_NONE) {
        drag_cancel(editor);
    } else if (!leaves && ui->gamepad_in_use && board_has_focus(ui) && undo) {
        ui_point_out(ui, undo->id);
    } else if (!leaves && selection_exists(editor)) {
        editor_deselect(editor);
    } else {
        ask(frame, EDIT_LEAVE);
    }
}

/* With the mouse over the level, a key works where that points. */
static void follow_keys(EditorFrame *frame)
{
    Ui *ui = frame->ui;
    Editor *editor = frame->editor;
    ask(frame, command_take_shortcut(editor, ui, board_has_focus(ui)));
    if (editor->pointers.hovers && (frame->asked == EDIT_TRY || frame->asked == EDIT_PASTE)) {
        drag_end(editor);
        drag_begin(editor, HAND_KEYS, TOOL_PAN,
                   design_frame_place(camera_frame(&editor->camera, editor->design), editor->design,
                                      ui->devices->pointer));
    }
    follow_back(frame);
    cursor_follow(editor, ui, board_has_focus(ui) && ui->typed.item == NO_ITEM);
}

static Transition go_where_asked(const EditorFrame *frame)
{
    if (frame->asked < EDIT_TRY) {
        return go_stay();
    }

    pointers_let_go(frame->editor);
    switch (frame->asked) {
    case EDIT_TRY:
        return trial_start(frame->context);
    case EDIT_SHARE:
        return go_push(SCREEN_SHARE_LEVEL);
    case EDIT_SETTINGS:
        return go_push(SCREEN_LEVEL_SETTINGS);
    default:
        return go_pop();
    }
}

static Transition run_frame(const ScreenContext *context, void *state)
{
    static void (*const DESCRIBE[FORM_COUNT])(EditorFrame *
                                              frame) = {[FORM_WIDE] = describe_wide,
                                                        [FORM_NARROW] = describe_narrow,
                                                        [FORM_SHORT] = describe_short};
    (void)state;
    Ui *ui = context->ui;
    Editor *editor = context->editor;
    if (!editor_advance(editor, ui->seconds)) {
        return go_pop();
    }

    /* Until the level has been drawn once, no press can have been meant for it. */
    EditorFrame frame = {context, ui, editor};
    bool is_placed = editor->camera.cell > 0;
    int revision = editor->design->revision;
    if (is_placed) {
        follow_keys(&frame);
    }

    ui_begin_layout(ui, rect_inset(ui->screen, MARGINS[ui->form].x, MARGINS[ui->form].y));
    ui_open(ui, (UiBox){.height = FILL, .gap = ui->form == FORM_WIDE ? SPACE_SMALL : SPACE_TIGHT});
    DESCRIBE[ui->form](&frame);
    ui_close(ui);
    if (is_placed) {
        command_run(editor, frame.asked);
        pointers_follow(editor, ui);
    }
    ui_end_layout(ui);
    scroll_draw_bars(ui);

    if (editor->design->revision != revision) {
        speaker_play(ui->speaker, &SOUND_MOVE, 0);
    }
    return go_where_asked(&frame);
}

/* Another screen may have come over this one in mid-stroke. */
static void enter(const ScreenContext *context, void *state)
{
    (void)state;
    if (editor_advance(context->editor, 0)) {
        pointers_let_go(context->editor);
    }
}

const Screen EDITOR_SCREEN = {N_("Editor - Bankshot"), .frame = run_frame, .enter = enter};
