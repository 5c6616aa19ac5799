/* The player's account on this server: more devices, a recovery code, its name and its end. */
#include "online/account.h"

#include "base/translation.h"
#include "screens/online/account/code_card.h"
#include "screens/online/account/devices.h"
#include "screens/online/online_screens.h"
#include "screens/online/prompt.h"
#include "ui/columns.h"
#include "ui/page.h"
#include "ui/panel.h"

#include <stdio.h>

typedef enum AccountQuestion {
    ASKING_NOTHING,
    ASKING_NEW_NAME,
    ASKING_TO_REPLACE_CODE,
    ASKING_TO_SIGN_OUT,
    ASKING_TO_DELETE,
} AccountQuestion;

typedef struct AccountScreen {
    AccountQuestion question;
    DeviceView device; /* that the question is about */
    char name[NAME_SIZE];
    int awaited_answer; /* to a rename, by the count of the server's; 0 before one is asked for */
    CodeCard card;
} AccountScreen;

static const UiBox CONTENT = {.gap = SPACE_MEDIUM, .padding.bottom = SPACE_SMALL};

static bool button(Ui *ui, const char *title, bool primary)
{
    return widget_button(ui, (UiBox){.height = EXACTLY(FINGERTIP)},
                         (ButtonLook){title, .primary = primary, .on_panel = true});
}

static void link_panel(Ui *ui, OnlineSession *online)
{
    Panel panel = panel_open(ui, (UiBox){0}, _("Play on another device"), CONTENT);
    panel_paragraph(ui, TYPE_SMALL,
                    _("A code or a QR code takes your nickname and your wins to a "
                      "phone, a browser or another computer."));
    if (button(ui, _("Link a device"), !online_lacks_recovery_code(online))) {
        online_ask_account(online, ASK_LINK_CODE);
    }
    panel_close(ui, panel);
}

static void recovery_panel(Ui *ui, OnlineSession *online, AccountScreen *screen)
{
    bool has_code = online_server(online)->self.has_recovery_code;
    bool urgent = online_lacks_recovery_code(online);
    Panel panel = panel_open(ui, (UiBox){.height = FILL}, _("If you lose your devices"), CONTENT);
    panel_paragraph(ui, TYPE_SMALL,
                    has_code
                        ? _("You have a recovery code, which gets your nickname back. If you have "
                            "mislaid it, make a new one.")
                        : _("Browsers forget, some after a week away. A recovery code gets your "
                            "nickname back."));
    if (urgent) {
        ui_prefer_next(ui);
    }
    if (button(ui, has_code ? _("New recovery code") : _("Get a recovery code"), urgent)) {
        if (has_code) {
            screen->question = ASKING_TO_REPLACE_CODE;
        } else {
            online_ask_account(online, ASK_RECOVERY_CODE);
        }
    }
    panel_close(ui, panel);
}

static void account_buttons(Ui *ui, AccountScreen *screen)
{
    UiBox half = {FILL, EXACTLY(FINGERTIP)};
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_CONTROLS});
    if (widget_button(ui, half, (ButtonLook){_("Rename")})) {
        *screen = (AccountScreen){ASKING_NEW_NAME};
    }
    if (widget_button(ui, half, (ButtonLook){_("Delete account")})) {
        screen->question = ASKING_TO_DELETE;
    }
    ui_close(ui);
}

/* Each of these returns whether the question has been answered. */

static bool ask_new_name(Ui *ui, OnlineSession *online, AccountScreen *screen)
{
    Prompt prompt = {
        _("Rename your account"),
        _("Your wins, ratings and devices stay with you. The old nickname becomes free."),
        .field = {screen->name, NAME_CHARACTERS, _("New nickname"), _("New nickname")},
        .accept = _("Rename")};
    const ServerConnection *server = online_server(online);
    PromptResult result = prompt_ask(ui, prompt);
    if (result == PROMPT_ACCEPTED) {
        online_rename(online, screen->name);
        screen->awaited_answer = server->account_answers + 1;
    }
    /* A refusal is no answer, so the name stays to be corrected. */
    return result == PROMPT_CANCELLED ||
           (screen->awaited_answer > 0 && server->account_answers >= screen->awaited_answer);
}

static bool ask_to_replace_code(Ui *ui, OnlineSession *online, AccountScreen *screen)
{
    (void)screen;
    int answer = dialog_ask(ui, (Dialog){_("Make a new recovery code?"),
                                         _("The one that you have stops working."),
                                         {C_("recovery code", "Make a new one"),
                                          C_("recovery code", "Keep the old one")},
                                         .careful = true});
    if (answer == 0) {
        online_ask_account(online, ASK_RECOVERY_CODE);
    }
    return answer != NO_ANSWER;
}

static bool ask_to_sign_out(Ui *ui, OnlineSession *online, AccountScreen *screen)
{
    int answer = devices_ask_to_sign_out(ui, &online_server(online)->account, &screen->device);
    if (answer == 0) {
        online_sign_out(online, screen->device.id);
    }
    return answer != NO_ANSWER;
}

static bool ask_to_delete(Ui *ui, OnlineSession *online, AccountScreen *screen)
{
    (void)screen;
    const char *text = F_(
        "All the wins and ratings of {name} on this server are erased, every device is signed out, and anyone can take the nickname. This cannot be undone.",
        ARG("name", online_server(online)->self.name));
    int answer = dialog_ask(ui, (Dialog){_("Delete your account?"),
                                         text,
                                         {C_("account", "Delete it"), C_("account", "Keep it")},
                                         .careful = true});
    if (answer == 0) {
        online_ask_account(online, ASK_DELETE);
    }
    return answer != NO_ANSWER;
}

static bool (*const QUESTIONS[])(Ui *, OnlineSession *, AccountScreen *) = {
    [ASKING_NEW_NAME] = ask_new_name,
    [ASKING_TO_REPLACE_CODE] = ask_to_replace_code,
    [ASKING_TO_SIGN_OUT] = ask_to_sign_out,
    [ASKING_TO_DELETE] = ask_to_delete,
};

static void title(Ui *ui, const Page *page, const ServerConnection *server)
{
    char subtitle[LABEL_SIZE];
    snprintf(subtitle, sizeof subtitle, "%s  ·  %s", server->self.name,
             /* TRANSLATORS: Rounds that count towards the leaderboard. */
             P_("{count} counted round", "{count} counted rounds", server->self.rounds));
    page_title(ui, page, _("Account"), subtitle);
}

static Transition frame(const ScreenContext *context, void *state)
{
    AccountScreen *screen = state;
    Ui *ui = context->ui;
    OnlineSession *online = context->online;
    const ServerConnection *server = online_server(online);
    if (server->account.code.kind != CODE_NONE) {
        code_card_frame(ui, online, &screen->card);
        return ui_take(ui, ACTION_BACK) ? go_pop() : go_stay();
    }
    if (screen->question != ASKING_NOTHING) {
        bool answered = QUESTIONS[screen->question](ui, online, screen);
        screen->question = answered ? ASKING_NOTHING : screen->question;
        return go_stay();
    }

    Page page = page_open(ui, true);
    title(ui, &page, server);
    UiBox column = {FILL, .gap = ui->style->gap};
    Columns columns = columns_open(ui);
    columns_next(ui, &columns, column);
    link_panel(ui, online);
    recovery_panel(ui, online, screen);
    columns_next(ui, &columns, column);
    const DeviceView *chosen = devices_panel(ui, &server->account);
    if (chosen) {
        screen->device = *chosen;
        screen->question = ASKING_TO_SIGN_OUT;
    }
    account_buttons(ui, screen);
    columns_close(ui, &columns);

    bool leaving = page_back(ui, &page);
    page_close(ui, &page);
    return leaving ? go_pop() : go_stay();
}

static void enter(const ScreenContext *context, void *state)
{
    (void)state;
    online_ask_account(context->online,
                       context->route->wants_recovery_code ? ASK_RECOVERY_CODE : ASK_DEVICES);
    context->route->wants_recovery_code = false;
}

const Screen ACCOUNT_SCREEN = {N_("Account - Bankshot"), sizeof(AccountScreen), frame, enter};
