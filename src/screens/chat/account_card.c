#include "screens/chat/account_card.h"

#include "base/translation.h"
#include "online/account.h"
#include "ui/widgets.h"

static bool has_unread_code(const OnlineSession *online)
{
    return online_server(online)->account.code.kind == CODE_RECOVERY;
}

bool account_card_has_offer(const OnlineSession *online)
{
    return has_unread_code(online) || online_lacks_recovery_code(online);
}

void account_card_add(Ui *ui, const OnlineSession *online, AccountCard kind, Transition *next)
{
    if (online_server(online)->self.guest) {
        return;
    }

    bool offering = account_card_has_offer(online);
    bool asks = offering && kind == ACCOUNT_CARD_OFFER && !has_unread_code(online);
    const char *title = asks ? _("Get a recovery code") : _("Account");
    const char *detail = offering ? _("Keep your nickname safe") : _("Play on another device");
    if (has_unread_code(online)) {
        title = _("See your recovery code");
    }

    UiBox card = {.height = AT_LEAST(FINGERTIP + SPACE_SMALL),
                  .justify = JUSTIFY_CENTRE,
                  .padding = PAD(SPACE_LARGE, SPACE_TIGHT)};
    if (widget_open_card(ui, card, (ItemSpec){ROLE_BUTTON, title, "account"}).chosen) {
        *next = go_push(SCREEN_ACCOUNT);
        next->route.wants_recovery_code = asks;
    }
    ui_text(ui, (UiBox){0},
            (TextStyle){TYPE_STRONG, offering ? COLOR_ACCENT : COLOR_TEXT, .wrap = true}, title);
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_QUIET, .wrap = true}, detail);
    ui_close(ui);
}
