/* All about the open level that has no room beside it: its size, its rules and every check. */
#include "screens/editor/check_list.h"
#include "screens/editor/editor_screens.h"
#include "screens/editor/properties.h"
#include "screens/editor/trial.h"
#include "ui/columns.h"
#include "ui/page.h"
#include "ui/panel.h"

enum {
    PICTURE_HEIGHT = 130
};

static void paint_picture(Canvas *canvas, Rect area, const void *editor)
{
    design_draw_picture(canvas, area, (*(const Editor *const *)editor)->design);
}

static Panel open_panel(Ui *ui, const char *heading)
{
    return panel_open(ui, (UiBox){0}, heading,
                      (UiBox){.gap = SPACE_TIGHT, .padding.bottom = SPACE_SMALL});
}

static void describe_level(Ui *ui, Editor *editor, UiBox row)
{
    Panel panel = open_panel(ui, _("Name and size"));
    properties_describe_title(ui, editor, row, (TextField){0});
    ui_picture(ui, (UiBox){.height = EXACTLY(PICTURE_HEIGHT)}, paint_picture, (const void *)&editor,
               sizeof(Editor *));
    properties_describe_size(ui, editor, row);
    panel_close(ui, panel);
}

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    Ui *ui = context->ui;
    Editor *editor = context->editor;
    if (!editor_advance(editor, ui->seconds)) {
        return go_pop();
    }

    UiBox row = {.height = EXACTLY(ui_target(ui, CONTROL_HEIGHT))};
    UiBox column = {.width = FILL, .gap = ui->style->gap};
    ui->in_order = true;
    Page page = page_open(ui, false);
    page_title(ui, &page, _("Level settings"), NULL);

    Columns columns = columns_open(ui);
    columns_next(ui, &columns, column);
    describe_level(ui, editor, row);
    Panel panel = open_panel(ui, _("Checks"));
    bool shown = check_list_describe(ui, editor);
    panel_close(ui, panel);

    columns_next(ui, &columns, column);
    panel = open_panel(ui, _("How it plays"));
    trial_describe_option(context, row);
    properties_describe_settings(ui, editor, row, editor->design->kit->setting_count);
    properties_describe_hint(ui, editor, row);
    panel_close(ui, panel);
    columns_close(ui, &columns);

    bool leaving = page_back(ui, &page) || shown;
    page_close(ui, &page);
    return leaving ? go_pop() : go_stay();
}

const Screen LEVEL_SETTINGS_SCREEN = {N_("Level settings - Bankshot"), .frame = frame};
