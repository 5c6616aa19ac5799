#include "screens/online/prompt.h"

#include "base/translation.h"
#include "ui/access.h"
#include "ui/panel.h"
#include "ui/widgets.h"

enum {
    PANEL_WIDTH = 520
};

/* Of the spare height, this much lies above the panel: a phone's keyboard needs the rest. */
static const float SHARE_ABOVE = 0.25f;

static PromptResult controls(Ui *ui, Prompt prompt)
{
    bool is_empty = prompt.field.text[0] == '\0';
    bool is_new = !items_find(&ui->shown, ui_id(ui, prompt.field.label));
    prompt.field.begin |= is_new && is_empty;
    bool accepted =
        widget_text_field(ui, (UiBox){.height = EXACTLY(FINGERTIP)}, prompt.field) == EDIT_ENTERED;
    if (is_new && !prompt.field.begin) {
        ui->focus = ui_id(ui, prompt.accept);
    }
    if (prompt.complaint && prompt.complaint->text[0] != '\0') {
        const char *complaint = ERROR_SENTENCE(prompt.complaint);
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, COLOR_DANGER, .wrap = true}, complaint);
        access_announce(ui, complaint);
    }

    UiBox half = {FILL, EXACTLY(FINGERTIP)};
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_CONTROLS});
    accepted |=
        widget_button(ui, half, (ButtonLook){prompt.accept, .primary = true, .on_panel = true});
    bool cancelled = widget_button(ui, half, (ButtonLook){_("Back"), .on_panel = true}) ||
                     ui_take(ui, ACTION_BACK);
    ui_close(ui);

    if (accepted && prompt.field.text[0] == '\0') {
        ui->focus = ui_id(ui, prompt.field.label);
        ui_set_editing(ui, ui->focus);
        return PROMPT_OPEN;
    }
    if (accepted) {
        return PROMPT_ACCEPTED;
    }
    return cancelled ? PROMPT_CANCELLED : PROMPT_OPEN;
}

PromptResult prompt_ask(Ui *ui, Prompt prompt)
{
    ui->in_order = true;
    ui_begin_layout(ui, rect_inset(ui->screen, SPACE_MEDIUM, 0));
    ui_box(ui, (UiBox){.height.share = SHARE_ABOVE});
    Panel panel = panel_open(ui, (UiBox){.width.max = PANEL_WIDTH}, prompt.title,
                             (UiBox){.gap = SPACE_MEDIUM, .padding.bottom = SPACE_MEDIUM});
    panel_paragraph(ui, TYPE_BODY, prompt.text);
    ui_begin_scope(ui, prompt.title, 0);
    PromptResult result = controls(ui, prompt);
    ui_end_scope(ui);
    panel_close(ui, panel);
    ui_box(ui, (UiBox){.height.share = 1 - SHARE_ABOVE});
    ui_end_layout(ui);
    return result;
}
