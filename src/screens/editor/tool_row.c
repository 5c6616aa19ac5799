#include "screens/editor/tool_row.h"

#include "screens/editor/check_list.h"
#include "screens/editor/icons.h"
#include "screens/editor/selection.h"
#include "ui/access.h"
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
    {ICON_FREE, N_("Draw by hand"), N_("Draw by hand (D)")},
    {ICON_LINE, N_("Draw lines"), N_("Draw straight lines (L)")},
    {ICON_BOX, N_("Draw boxes"), N_("Draw boxes (B)")},
};

/* TRANSLATORS: A button. What is drawn is also drawn on the other side. */
static const char *const MIRRORS[MIRROR_COUNT] = {N_("Mirror: off"), N_("Mirror: left and right"),
                                                  N_("Mirror: top and bottom"),
                                                  N_("Mirror: half a turn")};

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

/* A longer text gets a larger share of the row. */
static Size width_for(const Ui *ui, const char *text, float usual)
{
    float needed = label_size(ui->canvas, text, (LabelStyle){.type = TYPE_STRONG}).x;
    float most = fmaxf(usual, needed + 2 * SPACE_SMALL);
    return (Size){0, most, most / usual};
}

static void add_word(ToolRow *row, const char *word, bool idle, EditCommand command)
{
    UiBox place = {width_for(row->ui, _(word), WORD_WIDTH),
                   EXACTLY(ui_target(row->ui, CONTROL_HEIGHT)), .fade = idle ? IDLE_FADE : 0};
    row->asked = widget_button(row->ui, place, (ButtonLook){_(word), .disabled = idle})
                     ? command
                     : row->asked;
}

static void describe_selection(ToolRow *row)
{
    const Editor *editor = row->editor;
    bool idle = !selection_exists(editor);
    add_word(row, NC_("verb", "Copy"), idle, EDIT_COPY);
    add_word(row, NC_("verb", "Paste"), editor->clipboard.kit != editor->design->kit, EDIT_PASTE);
    add_word(row, N_("Delete"), idle, EDIT_DELETE);
    add_icon(row, (IconButton){ICON_MIRROR_X, N_("Flip left and right"), N_("Flip left and right")},
             EDIT_FLIP_ACROSS);
    add_icon(row, (IconButton){ICON_MIRROR_Y, N_("Flip top and bottom"), N_("Flip top and bottom")},
             EDIT_FLIP_OVER);
}

static void describe_roomy_modes(ToolRow *row)
{
    Ui *ui = row->ui;
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_TIGHT});
    access_mark(ui, MARK_CHOICES, _("How to draw"));
    for (StrokeShape shape = 0; shape < STROKE_SHAPE_COUNT; shape++) {
        IconButton button = SHAPES[shape];
        button.is_on = shape == row->editor->shape;
        button.role = ROLE_RADIO;
        add_icon(row, button, EDIT_DRAW_FREE + shape);
    }
    ui_close(ui);

    Mirror mirror = row->editor->mirror;
    UiBox place = {width_for(ui, _(MIRRORS[mirror]), MIRROR_WIDTH),
                   EXACTLY(ui_target(ui, CONTROL_HEIGHT))};
    if (widget_button(ui, place, (ButtonLook){_(MIRRORS[mirror]), .key = "mirror"})) {
        row->asked = EDIT_NEXT_MIRROR;
    }
    if (ui->focus == ui_id(ui, "mirror")) {
        ui->help = _("Whatever you draw is also drawn on the other side (M)");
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
        editor_remark(editor, _(SHAPES[(editor->shape + 1) % STROKE_SHAPE_COUNT].label));
    }

    IconButton mirror = {ICON_NO_MIRROR + editor->mirror, MIRRORS[editor->mirror], .key = "mirror",
                         .is_on = editor->mirror != MIRROR_NONE};
    if (add_icon(row, mirror, EDIT_NEXT_MIRROR)) {
        editor_remark(editor, _(MIRRORS[(editor->mirror + 1) % MIRROR_COUNT]));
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
    ui_open(row->ui,
            (UiBox){FILL_WITHIN(0, VARIANT_WIDTH * (float)row->ui->canvas->text_percent / 100),
                    .padding = PAD(SPACE_HAIR, SPACE_HAIR), .background = COLOR_OUTLINE,
                    .radius = CONTROL_RADIUS + SPACE_HAIR});
    int turn = widget_spinner(row->ui, (UiBox){.height = FILL},
                              (Spinner){_(variants->label), text, _(variants->help)});
    ui_close(row->ui);
    *variant = int_wrap(*variant + turn, variants->max + 1);
}

static void describe_view(ToolRow *row)
{
    bool pans = row->editor->tool == TOOL_PAN;
    IconButton pan = {ICON_PAN, N_("Move the view"),
                      N_("Drag to move the view (H, or the middle button)"), .is_on = pans,
                      .role = ROLE_TOGGLE};
    if (add_icon(row, pan, EDIT_TOGGLE_PAN) && !pans && row->ui->touch_in_use) {
        editor_remark(row->editor, _("Drag to move the view. Two fingers always move and zoom it"));
    }
    if (IS_ROOMY[row->ui->form]) {
        add_icon(row, (IconButton){ICON_ZOOM_OUT, N_("Zoom out"), N_("Zoom out (−, or the wheel)")},
                 EDIT_ZOOM_OUT);
        add_icon(row, (IconButton){ICON_ZOOM_IN, N_("Zoom in"), N_("Zoom in (+, or the wheel)")},
                 EDIT_ZOOM_IN);
    }
    add_icon(
        row,
        (IconButton){ICON_FIT, N_("Zoom out or in"), N_("See as much as fits, or close up (F)")},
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
