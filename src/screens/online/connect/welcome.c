#include "screens/online/connect/welcome.h"

#include "base/translation.h"
#include "online/session.h"
#include "screens/common/pictures.h"
#include "screens/online/usual_options.h"
#include "ui/panel.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

enum {
    PANEL_WIDTH = 440,
    PANEL_HEIGHT = 270,
    LOGO_HEIGHT = 84,
    ROW_HEIGHT = 52,
    ROW_GAP = 14
};

/* Of the spare height, this much lies above the panel: a phone's keyboard needs the rest. */
static const float SHARE_ABOVE = 0.25f;

static JoinOptions home_options(const ScreenContext *context)
{
    JoinOptions options = usual_join_options(context->profile, context->ui->devices);
    options.address = *online_state(context->online)->hooks.home;
    memcpy(options.address.code, online_room_code(context->online), CODE_SIZE);
    return options;
}

/* Returns whether the name was entered. */
static bool nickname_field(Ui *ui, Profile *profile, bool edit_name)
{
    TextField field = {profile->settings.nickname, NAME_CHARACTERS, _("Your nickname"),
                       _("Your nickname"), .begin = edit_name || ui->focus == NO_ITEM};
    Edit edit = widget_text_field(ui, (UiBox){.height = EXACTLY(ROW_HEIGHT)}, field);
    if (edit_changed_text(edit)) {
        profile_changed(profile);
    }
    return edit == EDIT_ENTERED;
}

Transition welcome_frame(const ScreenContext *context, LoginQuestions *questions)
{
    Ui *ui = context->ui;
    const char *code = online_room_code(context->online);
    const char *heading =
        code[0] != '\0' ? F_("Join room {room}", ARG("room", code)) : _("Play online");
    if (online_state(context->online)->brings_level) {
        heading = _("Play with friends");
    }
    ui->in_order = true;

    ui_begin_layout(ui, rect_inset(ui->screen, ROW_GAP, 0));
    ui_box(ui, (UiBox){.height.share = SHARE_ABOVE});
    picture_logo(
        ui, (UiBox){{.max = PANEL_WIDTH}, EXACTLY(LOGO_HEIGHT), .padding = PAD(SPACE_WIDE, 0)});
    Panel panel =
        panel_open(ui, (UiBox){{.max = PANEL_WIDTH}, AT_LEAST(PANEL_HEIGHT)}, heading,
                   (UiBox){.gap = ROW_GAP, .padding = {.top = SPACE_SMALL, .bottom = ROW_GAP}});
    bool joining = nickname_field(ui, context->profile, questions->wants_new_name);
    questions->wants_new_name = false;
    ui_open(ui, (UiBox){.height = FILL});
    panel_paragraph(
        ui, TYPE_SMALL,
        _("No password: the first to use a nickname keeps it. Leave it empty to be a guest."));
    ui_close(ui);

    UiBox half = {FILL, EXACTLY(ROW_HEIGHT)};
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = ROW_GAP});
    joining |= widget_button(
        ui, half,
        (ButtonLook){online_state(context->online)->brings_level ? _("Make a room") : _("Join"),
                     .primary = true, .on_panel = true});
    bool offline =
        widget_button(ui, half,
                      (ButtonLook){context->route->has_way_back ? _("Back") : _("Play offline"),
                                   .on_panel = true}) ||
        ui_take(ui, ACTION_BACK);
    ui_close(ui);
    bool has_code = panel_link(ui, panel, _("Sign in"));
    panel_close(ui, panel);
    ui_box(ui, (UiBox){.height.share = 1 - SHARE_ABOVE});
    ui_end_layout(ui);

    JoinOptions options = home_options(context);
    if (joining) {
        online_connect(context->online, &options);
    } else if (has_code) {
        questions_ask_for_code(context, questions, &options);
    } else if (offline && context->route->has_way_back) {
        return go_pop();
    } else if (offline) {
        context->profile->settings.offline = true;
        profile_changed(context->profile);
        return go_push(SCREEN_HOME);
    }
    return go_stay();
}
