#include "screens/online/account/code_card.h"

#include "base/translation.h"
#include "online/account.h"
#include "screens/online/room/qr_code.h"
#include "ui/access.h"
#include "ui/notice.h"
#include "ui/panel.h"
#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

enum {
    CARD_WIDTH = 680,
    CODE_HEIGHT = 46,
    SECONDS_A_MINUTE = 60,
    /* A recovery code takes two lines, and the first has four of its groups. */
    FIRST_LINE_CHARACTERS = 19,
};

static const float COPIED_SECONDS = 2;

static const struct {
    Flow flow; /* of the QR code, and then the words */
    float qr_side;
    Type recovery_type; /* in which its first line fits */
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {FLOW_ROW, 260, TYPE_SCORE},
    [FORM_NARROW] = {FLOW_COLUMN, 230, TYPE_HEADING},
    [FORM_SHORT] = {FLOW_ROW, 220, TYPE_SCORE},
};

static void code_line(Ui *ui, Type type, const char *code, int characters)
{
    ui_textf(ui, (UiBox){.height = EXACTLY(CODE_HEIGHT)},
             (TextStyle){type, COLOR_ACCENT, ALIGN_CENTRE, .smaller = TYPE_BIT(TYPE_HEADING)},
             "%.*s", characters, code);
}

static void paint_qr(Canvas *canvas, Rect area, const void *qr)
{
    float side = fminf(area.width, area.height);
    draw_qr_code(canvas, rect_around(rect_centre(area), side, side), qr);
}

static void copy_button(Ui *ui, CodeCard *card, const char *label, const char *text)
{
    ButtonLook look = {ui->age < card->copied_until ? _("Copied") : label, .key = "copy",
                       .on_panel = true};
    if (!widget_button(ui, (UiBox){FILL, EXACTLY(FINGERTIP)}, look)) {
        return;
    }
    if (ui->window->copy_text(ui->window->self, text)) {
        card->copied_until = ui->age + COPIED_SECONDS;
        access_announce(ui, _("Copied"));
    } else {
        notice_show(ui, _("The clipboard refused it. Write the code down instead."));
    }
}

static bool done_button(Ui *ui, const char *label)
{
    ui_prefer_next(ui);
    return widget_button(ui, (UiBox){FILL, EXACTLY(FINGERTIP)},
                         (ButtonLook){label, .key = "done", .primary = true, .on_panel = true});
}

static void link_words(Ui *ui, const AccountView *account, int seconds_left)
{
    static const char *const REACHES[REACH_KINDS] = {
        [REACH_NETWORK] = N_("The device must be on this network."),
        [REACH_MACHINE] = N_("Only this machine can reach that address."),
    };
    const Invitation *link = &account->code.link;
    panel_paragraph(
        ui, TYPE_SMALL,
        F_("Scan this with the other device. Or open {link} there, choose Sign in, and type:",
           ARG_CUT("link", link->link, (int)strcspn(link->link, "#"))));
    code_line(ui, TYPE_SCORE, account->code.text, ACCOUNT_CODE_SIZE);

    char time[sizeof "-2147483648:00"];
    snprintf(time, sizeof time, "%d:%02d", seconds_left / SECONDS_A_MINUTE,
             seconds_left % SECONDS_A_MINUTE);
    /* TRANSLATORS: "It" is a code, and {time} is minutes and seconds, such as 9:58. */
    panel_paragraph(ui, TYPE_SMALL,
                    F_("It signs in as {name}, once, within {time}.", ARG("name", account->name),
                       ARG("time", time)));
    if (REACHES[link->reach]) {
        panel_paragraph(ui, TYPE_SMALL, _(REACHES[link->reach]));
    }
}

static void link_card(Ui *ui, OnlineSession *online, CodeCard *card)
{
    const AccountView *account = &online_server(online)->account;
    int seconds_left = online_link_seconds_left(online);
    float side = LOOKS[ui->form].qr_side;
    ui_open(ui, (UiBox){.flow = LOOKS[ui->form].flow, .gap = SPACE_LARGE});
    if (seconds_left > 0) {
        ui_picture(ui, (UiBox){EXACTLY(side), EXACTLY(side)}, paint_qr, &account->code.link.qr,
                   sizeof(QrCode));
    }
    ui_open(ui, (UiBox){FILL, .gap = SPACE_SMALL, .justify = JUSTIFY_CENTRE});
    if (seconds_left > 0) {
        link_words(ui, account, seconds_left);
    } else {
        panel_paragraph(ui, TYPE_BODY,
                        _("The code has run out. Make a new one, if you still need it."));
    }
    ui_close(ui);
    ui_close(ui);

    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_CONTROLS});
    if (seconds_left > 0) {
        copy_button(ui, card, _("Copy link"), account->code.link.link);
    } else if (widget_button(ui, (UiBox){FILL, EXACTLY(FINGERTIP)},
                             (ButtonLook){_("New code"), .on_panel = true})) {
        online_ask_account(online, ASK_LINK_CODE);
    }
    if (done_button(ui, _("Done")) || ui_take(ui, ACTION_BACK)) {
        online_dismiss_code(online);
    }
    ui_close(ui);
}

static void recovery_card(Ui *ui, OnlineSession *online, CodeCard *card)
{
    const AccountView *account = &online_server(online)->account;
    const char *code = account->code.text;
    int first = int_min((int)strlen(code), FIRST_LINE_CHARACTERS);
    /* TRANSLATORS: "It" is a recovery code. */
    panel_paragraph(
        ui, TYPE_BODY,
        F_("Write it down, or take a picture. With it, any device can sign in as {name}. It is not shown again. Keep it to yourself.",
           ARG("name", account->name)));

    ui_open(ui, (UiBox){.background = COLOR_BACKGROUND,
                        .radius = CONTROL_RADIUS,
                        .padding = PAD(SPACE_SMALL, SPACE_SMALL)});
    code_line(ui, LOOKS[ui->form].recovery_type, code, first);
    code_line(ui, LOOKS[ui->form].recovery_type, code + first + (code[first] == '-'),
              ACCOUNT_CODE_SIZE);
    ui_close(ui);

    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_CONTROLS});
    copy_button(ui, card, _("Copy"), code);
    /* TRANSLATORS: The player has put a recovery code somewhere safe. */
    if (done_button(ui, _("I have kept it"))) {
        online_ask_account(online, ASK_KEEP_CODE);
        online_dismiss_code(online);
    }
    ui_close(ui);
}

void code_card_frame(Ui *ui, OnlineSession *online, CodeCard *card)
{
    bool links = online_server(online)->account.code.kind == CODE_LINK;
    ui_begin_layout(ui, rect_inset(ui->screen, SPACE_MEDIUM, 0));
    ui_open(ui, (UiBox){.height = FILL, .justify = JUSTIFY_CENTRE});
    Panel panel = panel_open(ui, (UiBox){.width.max = CARD_WIDTH},
                             links ? _("Link a device") : _("Your recovery code"),
                             (UiBox){.gap = SPACE_MEDIUM, .padding.bottom = SPACE_MEDIUM});
    (links ? link_card : recovery_card)(ui, online, card);
    panel_close(ui, panel);
    ui_close(ui);
    ui_end_layout(ui);
}
