#include "screens/editor/properties.h"

#include "screens/editor/drag.h"
#include "ui/option_row.h"

#include <string.h>

/* A spinner goes one by one up to here, and then in longer steps. */
enum {
    SMALL_SIDE = 40,
    MEDIUM_SIDE = 200,
    LARGE_SIDE = 2000,
};

static void change_head(Editor *editor, const DesignHead *head)
{
    drag_end(editor);
    *design_edit_head(editor->design) = *head;
    editor_commit(editor, REVISABLE_NONE);
}

void properties_describe_title(Ui *ui, Editor *editor, UiBox place, TextField look)
{
    DesignHead head = editor->design->head;
    look.text = head.title;
    look.characters = DESIGN_TITLE_CHARACTERS;
    look.label = C_("of a level", "Name");
    look.placeholder = _("Name it");
    look.help = _("Choose this to rename the level");
    if (edit_changed_text(widget_text_field(ui, place, look))) {
        change_head(editor, &head);
    }
}

void properties_describe_hint(Ui *ui, Editor *editor, UiBox place)
{
    DesignHead head = editor->design->head;
    TextField field = {head.hint, DESIGN_HINT_CHARACTERS, _("Hint"),
                       _("A hint, shown as it starts")};
    if (editor->design->kit->has_hint && edit_changed_text(widget_text_field(ui, place, field))) {
        change_head(editor, &head);
    }
}

void properties_describe_settings(Ui *ui, Editor *editor, UiBox row, int count)
{
    const DesignKit *kit = editor->design->kit;
    for (int i = 0; i < count; i++) {
        DesignSetting setting = kit->setting(editor->design, i);
        if (setting.in_use && option_row(ui, row, &setting.option, &setting.value)) {
            drag_end(editor);
            kit->change_setting(editor->design, i, setting.value);
            editor_commit(editor, REVISABLE_NONE);
        }
    }
}

static int step_side(int side, int turn)
{
    int from = turn > 0 ? side : side - 1;
    int step = from < SMALL_SIDE ? 1 : from < MEDIUM_SIDE ? 10 : from < LARGE_SIDE ? 100 : 1000;
    return (from / step + (turn > 0)) * step;
}

static void resize(Editor *editor, Vec size)
{
    editor_deselect(editor);
    editor_revise(editor, REVISABLE_RESIZE);
    Vec lost = vec_subtract(editor->design->head.size, size);
    Vec corner = {editor->resizes_at_origin[0] ? lost.x : 0,
                  editor->resizes_at_origin[1] ? lost.y : 0};
    design_crop(editor->design, (Region){corner, vec_add(corner, size)});
    editor_commit(editor, REVISABLE_RESIZE);
    editor->has_cursor = false;
}

/* Returns the side as it is to be. */
static int describe_side(Ui *ui, UiBox row, Option option, int side)
{
    int turned = side;
    option.help = N_("What is cut off comes back if you make it larger again, or undo");
    if (!option_row(ui, row, &option, &turned)) {
        return side;
    }
    return int_clamp(step_side(side, turned - side), option.min, option.max);
}

/* The first title is the side away from the origin. */
static void describe_growing_side(Ui *ui, Editor *editor, UiBox row, Option option, bool *at_origin)
{
    int side = *at_origin;
    option.kind = OPTION_CHOICE;
    option.max = 1;
    option.help = N_("The side at which cells are added or cut off");
    if (option_row(ui, row, &option, &side)) {
        *at_origin = side;
        editor_deselect(editor);
        editor->revisable = REVISABLE_NONE;
    }
}

void properties_describe_size(Ui *ui, Editor *editor, UiBox row)
{
    static const char *const ACROSS[] = {NC_("side of a level", "Right"),
                                         NC_("side of a level", "Left")};
    static const char *const DOWNWARD[] = {NC_("side of a level", "Bottom"),
                                           NC_("side of a level", "Top")};
    static const char *const UPWARD[] = {NC_("side of a level", "Top"),
                                         NC_("side of a level", "Bottom")};
    const DesignKit *kit = editor->design->kit;
    Vec size = editor->design->head.size;

    size.x = describe_side(
        ui, row, (Option){.label = N_("Width"), .min = kit->min_size.x, .max = kit->max_size.x},
        size.x);
    size.y = describe_side(
        ui, row, (Option){.label = N_("Height"), .min = kit->min_size.y, .max = kit->max_size.y},
        size.y);
    if (!vec_equal(size, editor->design->head.size)) {
        resize(editor, size);
    }

    describe_growing_side(ui, editor, row,
                          /* TRANSLATORS: Beside it is the side that moves: Right or Left. */
                          (Option){.label = N_("Width changes at"), .titles = ACROSS},
                          &editor->resizes_at_origin[0]);
    describe_growing_side(
        ui, editor, row,
        (Option){.label = N_("Height changes at"), .titles = kit->y_up ? UPWARD : DOWNWARD},
        &editor->resizes_at_origin[1]);
}
