#include "screens/editor/tool_row.h"

#include "screens/editor/check_list.h"
#include "screens/editor/icons.h"
#include "screens/editor/selection.h"
#include "ui/option_row.h"
#include "ui/widgets.h"

enum {
    VARIANT_WIDTH = 230,
    MIRROR_WIDTH = 210,
    WORD_WIDTH = 90,
};

/* A phone on its side has the worst check here, which leaves its height to the level. */
static const float CHECK_SHARE = 1.6f;
static const float IDLE_FADE = 0.55f;

/* Otherwise one button steps through the shapes, and one through the zooms. */
static const bool IS_ROOMY[FORM_COUNT] = {[FORM_WIDE] = true};

static const IconButton SHAPES[STROKE_SHAPE_COUNT] = {
    {ICON_FREE, "Draw by hand", "Draw by hand (D)"},
    {ICON_LINE, "Draw lines", "Draw straight lines (L)"},
    {ICON_BOX, "Draw boxes", "Draw boxes (B)"},
};

static const char *const MIRRORS[MIRROR_COUNT] = {"Mirror: off", "Mirror: left and right",
                                                  "Mirror: top and bottom", "Mirror: half a turn"};

/* The row, and the first thing that it has been asked for. */
typedef struct ToolRow {
    Ui *ui;
    Editor *editor;
    EditCommand asked;
} ToolRow;

static bool add_icon(ToolRow *row, IconButton button, EditCommand command)
{
    bool chosen = icon_button(row->ui, button);
    row->asked = chosen ? command : row->asked;
    return chosen;
}

static void add_word(ToolRow *row, const char *word, bool idle, EditCommand command)
{
    UiBox place = {FILL_WITHIN(0, WORD_WIDTH), EXACTLY(ui_target(row->ui, CONTROL_HEIGHT)),
                   .fade = idle ? IDLE_FADE : 0};
    row->asked = widget_button(row->ui, place, (ButtonLook){word}) ? command : row->asked;
}

static void describe_selection(ToolRow *row)
{
    const Editor *editor = row->editor;
    bool idle = !selection_exists(editor);
    add_word(row, "Copy", idle, EDIT_COPY);
    add_word(row, "Paste", editor->clipboard.kit != editor->design->kit, EDIT_PASTE);
    add_word(row, "Delete", idle, EDIT_DELETE);
    add_icon(row, (IconButton){ICON_MIRROR_X, "Flip left and right", "Flip left and right"},
             EDIT_FLIP_ACROSS);
    add_icon(row, (IconButton){ICON_MIRROR_Y, "Flip top and bottom", "Flip top and bottom"},
             EDIT_FLIP_OVER);
}

static void describe_roomy_modes(ToolRow *row)
{
    Ui *ui = row->ui;
    for (StrokeShape shape = 0; shape < STROKE_SHAPE_COUNT; shape++) {
        IconButton button = SHAPES[shape];
        button.is_on = shape == row->editor->shape;
        add_icon(row, button, EDIT_DRAW_FREE + shape);
    }

    Mirror mirror = row->editor->mirror;
    UiBox place = {FILL_WITHIN(0, MIRROR_WIDTH), EXACTLY(ui_target(ui, CONTROL_HEIGHT))};
    if (widget_button(ui, place, (ButtonLook){MIRRORS[mirror], .key = "mirror"})) {
        row->asked = EDIT_NEXT_MIRROR;
    }
    if (ui->focus == ui_id(ui, "mirror")) {
        ui->help = "Whatever you draw is also drawn on the other side (M)";
    }
}

/* A finger gets no help from hovering, so each change says what it is. */
static void describe_compact_modes(ToolRow *row)
{
    Editor *editor = row->editor;
    IconButton shape = SHAPES[editor->shape];
    shape.key = "shape";
    shape.is_on = editor->shape != STROKE_FREE;
    if (add_icon(row, shape, EDIT_NEXT_SHAPE)) {
        editor_remark(editor, SHAPES[(editor->shape + 1) % STROKE_SHAPE_COUNT].label);
    }

    IconButton mirror = {ICON_NO_MIRROR + editor->mirror, MIRRORS[editor->mirror], .key = "mirror",
                         .is_on = editor->mirror != MIRROR_NONE};
    if (add_icon(row, mirror, EDIT_NEXT_MIRROR)) {
        editor_remark(editor, MIRRORS[(editor->mirror + 1) % MIRROR_COUNT]);
    }
}

static void describe_variants(ToolRow *row)
{
    Editor *editor = row->editor;
    const Option *variants = editor_entry(editor)->variants;
    if (editor->tool != TOOL_PAINT || !variants) {
        return;
    }

    char text[LABEL_SIZE];
    int *variant = &editor->variants[editor->entry];
    option_describe_value(variants, *variant, text);
    ui_open(row->ui, (UiBox){FILL_WITHIN(0, VARIANT_WIDTH), .padding = PAD(SPACE_HAIR, SPACE_HAIR),
                             .background = COLOR_OUTLINE, .radius = CONTROL_RADIUS + SPACE_HAIR});
    int turn = widget_spinner(row->ui, (UiBox){.height = FILL},
                              (Spinner){variants->label, text, variants->help});
    ui_close(row->ui);
    *variant = int_wrap(*variant + turn, variants->max + 1);
}

static void describe_view(ToolRow *row)
{
    bool pans = row->editor->tool == TOOL_PAN;
    IconButton pan = {ICON_PAN, "Move the view", "Drag to move the view (H, or the middle button)",
                      .is_on = pans};
    if (add_icon(row, pan, EDIT_TOGGLE_PAN) && !pans && row->ui->touch_in_use) {
        editor_remark(row->editor, "Drag to move the view. Two fingers always move and zoom it");
    }
    if (IS_ROOMY[row->ui->form]) {
        add_icon(row, (IconButton){ICON_ZOOM_OUT, "Zoom out", "Zoom out (−, or the wheel)"},
                 EDIT_ZOOM_OUT);
        add_icon(row, (IconButton){ICON_ZOOM_IN, "Zoom in", "Zoom in (+, or the wheel)"},
                 EDIT_ZOOM_IN);
    }
    add_icon(row, (IconButton){ICON_FIT, "Zoom out or in", "See as much as fits, or close up (F)"},
             EDIT_TOGGLE_ZOOM);
}

EditCommand tool_row_describe(Ui *ui, Editor *editor)
{
    ToolRow row = {ui, editor};
    ui_open(ui, (UiBox){.height = EXACTLY(ui_target(ui, CONTROL_HEIGHT)),
                        .flow = FLOW_ROW,
                        .gap = SPACE_TIGHT});
    if (editor->tool == TOOL_SELECT) {
        describe_selection(&row);
    } else {
        (IS_ROOMY[ui->form] ? describe_roomy_modes : describe_compact_modes)(&row);
        describe_variants(&row);
    }
    if (ui->form != FORM_SHORT) {
        ui_box(ui, (UiBox){.width = LEFTOVER(0)});
    } else if (check_list_describe_worst(ui, editor, (UiBox){.width.share = CHECK_SHARE})) {
        row.asked = EDIT_SETTINGS;
    }
    if (editor->tool != TOOL_SELECT || IS_ROOMY[ui->form]) {
        describe_view(&row);
    }
    ui_close(ui);
    return row.asked;
}
