#include "screens/editor/head.h"

#include "profile/library_files.h"
#include "screens/editor/icons.h"
#include "screens/editor/properties.h"
#include "ui/widgets.h"

typedef struct HeadShape {
    Type title;
    float title_height;
    float button_width;
    float try_width;
} HeadShape;

static const HeadShape SHAPES[FORM_COUNT] = {
    [FORM_WIDE] = {TYPE_SCORE, 42, 92, 140},
    [FORM_NARROW] = {TYPE_STRONG, 30, 72, 78},
    [FORM_SHORT] = {TYPE_STRONG, 30, 72, 78},
};

static const float IDLE_FADE = 0.55f;

static EditCommand first_of(EditCommand asked, EditCommand other)
{
    return asked != EDIT_NOTHING ? asked : other;
}

static EditCommand button(Ui *ui, Size width, ButtonLook look, bool idle, EditCommand command)
{
    UiBox place = {width, EXACTLY(FINGERTIP), .fade = idle ? IDLE_FADE : 0};
    look.disabled = idle;
    return widget_button(ui, place, look) ? command : EDIT_NOTHING;
}

static EditCommand icon(Ui *ui, Icon picture, const char *label, EditCommand command)
{
    return icon_button(ui, (IconButton){picture, label}) ? command : EDIT_NOTHING;
}

static void describe_name(Ui *ui, Editor *editor)
{
    static const char *const SAVING[] = {[LEVEL_UNTOUCHED] = NC_("level", "no changes yet"),
                                         [LEVEL_SAVED] = NC_("level", "saved"),
                                         [LEVEL_UNSAVED] = NC_("level", "not saved")};
    HeadShape shape = SHAPES[ui->form];
    LevelSaving saving = library_saving(editor->library);
    const Design *design = editor->design;
    const char *file = library_file_name(editor->library);
    UiBox line = {.padding.left = SPACE_SMALL};
    TextStyle style = {TYPE_SMALL, saving == LEVEL_UNSAVED ? COLOR_DANGER : COLOR_QUIET,
                       .wrap = true, .smaller = TYPE_BIT(TYPE_KEY)};

    ui_open(ui, (UiBox){.width = FILL, .justify = JUSTIFY_CENTRE});
    properties_describe_title(
        ui, editor, (UiBox){.height = EXACTLY(shape.title_height)},
        (TextField){.bare = true, .type = shape.title, .smaller = TYPE_BIT(TYPE_KEY)});
    if (file) {
        const char *state = library_file_is_behind(editor->library)
                                ? NC_("level", "not yet in {file}")
                                : NC_("level", "saved in {file}");
        ui_textf(ui, line, style, "%d × %d · %s", design->head.size.x, design->head.size.y,
                 F_(state, ARG("file", file)));
    } else if (ui->form == FORM_WIDE) {
        ui_textf(ui, line, style, "%s · %d × %d · %s", _(design->kit->title), design->head.size.x,
                 design->head.size.y, _(SAVING[saving]));
    } else if (saving == LEVEL_UNTOUCHED) {
        ui_textf(ui, line, style, "%d × %d", design->head.size.x, design->head.size.y);
    } else {
        ui_textf(ui, line, style, "%d × %d · %s", design->head.size.x, design->head.size.y,
                 _(SAVING[saving]));
    }
    ui_close(ui);
}

static EditCommand describe_words(Ui *ui, const Editor *editor, Size width)
{
    const UndoHistory *history = &editor->history;
    EditCommand asked =
        button(ui, width, (ButtonLook){_("Undo")}, !history_can_undo(history), EDIT_UNDO);
    asked = first_of(
        asked, button(ui, width, (ButtonLook){_("Redo")}, !history_can_redo(history), EDIT_REDO));
    return first_of(asked, button(ui, width, (ButtonLook){_("More")}, false, EDIT_SETTINGS));
}

static EditCommand describe_icons(Ui *ui)
{
    EditCommand asked = icon(ui, ICON_UNDO, N_("Undo"), EDIT_UNDO);
    asked = first_of(asked, icon(ui, ICON_REDO, N_("Redo"), EDIT_REDO));
    return first_of(asked, icon(ui, ICON_MORE, N_("More"), EDIT_SETTINGS));
}

/* On a phone, a long word would leave no room for the level's name. */
static EditCommand describe_share(Ui *ui, HeadShape shape)
{
    float needed = label_size(ui->canvas, _("Share"), (LabelStyle){.type = TYPE_STRONG}).x;
    if (ui->form != FORM_WIDE && needed + 2 * SPACE_TIGHT > shape.button_width) {
        return icon(ui, ICON_SHARE, N_("Share"), EDIT_SHARE);
    }
    return button(ui, (Size)AT_LEAST(shape.button_width), (ButtonLook){_("Share")}, false,
                  EDIT_SHARE);
}

EditCommand head_describe(Ui *ui, Editor *editor)
{
    HeadShape shape = SHAPES[ui->form];
    Size width = AT_LEAST(shape.button_width);
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_TIGHT});
    EditCommand asked = icon(ui, ICON_BACK, N_("Back"), EDIT_LEAVE);
    describe_name(ui, editor);
    if (ui->form != FORM_NARROW) {
        asked = first_of(asked, ui->form == FORM_WIDE ? describe_words(ui, editor, width)
                                                      : describe_icons(ui));
    }
    if (ui->form == FORM_WIDE && library_file_name(editor->library)) {
        bool idle = !library_file_is_behind(editor->library);
        asked = first_of(asked, button(ui, width, (ButtonLook){_("Save")}, idle, EDIT_SAVE_FILE));
    }
    asked = first_of(asked, describe_share(ui, shape));
    asked =
        first_of(asked, button(ui, (Size)AT_LEAST(shape.try_width),
                               /* TRANSLATORS: A small button that plays the level being drawn. */
                               (ButtonLook){_("Try it"), .primary = true}, false, EDIT_TRY));
    ui_close(ui);
    return asked;
}

EditCommand head_describe_rest(Ui *ui, const Editor *editor)
{
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_TIGHT});
    EditCommand asked = describe_words(ui, editor, (Size)FILL);
    ui_close(ui);
    return asked;
}
