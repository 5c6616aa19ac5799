#include "screens/online/connection_banner.h"

#include "base/translation.h"
#include "net/connection_match.h"
#include "ui/access.h"
#include "ui/panel.h"

enum {
    TOP = 66,
    TOP_WHILE_TYPING = 190, /* below a match's chat line */
    PADDING_Y = 13,
    PAUSE_BAR_HEIGHT = 50,
    MAX_CAUSE_WIDTH = 640,
    BEAT_MILLISECONDS = 500,
};

/* A shorter stall passes without a word. */
static const float STALL_SECONDS = 0.3f;

typedef struct BannerText {
    const char *title;
    Color border;
    char detail[TRANSLATION_SIZE]; /* may be empty */
} BannerText;

static BannerText text_for_loss(Ui *ui, const ServerConnection *server)
{

    BannerText text = {ui_wording(ui, TYPE_STRONG,
                                  ui->screen.width - 2 * (SPACE_MEDIUM + SPACE_WIDE),
                                  _("The connection is lost. Trying to get it back…"),
                                  _("The connection is lost. Trying again…")),
                       COLOR_DANGER};
    if (server->restarting) {
        text = (BannerText){_("The server is restarting…"), COLOR_ACCENT};
    }

    if (server->restarting && !server->is_overdue) {
        text_say(text.detail, sizeof text.detail,
                 server->in_room ? N_("Your place and your score are kept.")
                                 : N_("Wait a moment."));
    } else {
        translate_error(text.detail, &server->lost_because, true);
    }
    return text;
}

/* A menu has its way out at the top, and a match its touch controls at the bottom. */
static void draw_banner(Ui *ui, BannerText text, bool over_match)
{
    float top = ui->typed.item == NO_ITEM ? TOP : TOP_WHILE_TYPING;
    ui_begin_layout(ui, ui->screen);
    ui_open(ui, (UiBox){.height = FILL,
                        .justify = over_match ? JUSTIFY_START : JUSTIFY_END,
                        .padding = {SPACE_MEDIUM, top, SPACE_MEDIUM, SPACE_MEDIUM}});
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .justify = JUSTIFY_CENTRE});
    ui_open(ui, panel_plate((UiBox){.width.max = MAX_CAUSE_WIDTH + 2 * SPACE_WIDE,
                                    .gap = SPACE_HAIR,
                                    .padding = PAD(SPACE_WIDE, PADDING_Y),
                                    .border = text.border,
                                    .border_width = FOCUS_WIDTH}));
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_STRONG, COLOR_TEXT, ALIGN_CENTRE, .wrap = true},
            text.title);
    access_announce(ui, text.title);
    if (text.detail[0] != '\0') {
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_BODY, COLOR_TEXT, ALIGN_CENTRE, .wrap = true},
                text.detail);
    }
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    ui_end_layout(ui);
}

/* It covers the match's top bar, and so hides no piece from someone who is about to play. */
static void draw_pause(Ui *ui, const ServerConnection *server)
{
    Rect screen = ui->screen;
    TextStyle style = {TYPE_HEADING, COLOR_BACKGROUND, ALIGN_CENTRE,
                       .smaller = TYPE_BIT(TYPE_STRONG)};
    ui_begin_layout(ui, cut_top(&screen, PAUSE_BAR_HEIGHT));
    ui_open(ui, (UiBox){.height = FILL, .justify = JUSTIFY_CENTRE, .background = COLOR_ACCENT});
    if (server->room.pause == PAUSE_COUNTING) {
        int beats = (connection_pause_left(server) + BEAT_MILLISECONDS - 1) / BEAT_MILLISECONDS;
        /* TRANSLATORS: A countdown: 3, 2, 1. */
        const char *count = F_("Play goes on in {number}", ARG("number", int_max(beats, 1)));
        ui_text(ui, (UiBox){0}, style, count);
        access_interrupt(ui, count);
    } else {
        ui_text(ui, (UiBox){0}, style, _("Waiting for the others…"));
        access_announce(ui, _("Waiting for the others…"));
    }
    ui_close(ui);
    ui_end_layout(ui);
}

void connection_banner_draw(Ui *ui, const OnlineState *online, bool over_match)
{
    const ServerConnection *server = online->server;
    bool is_stalled = online->stalled_seconds > STALL_SECONDS;
    if (!server) {
        return;
    }

    if (server->status == CONNECTION_RECONNECTING && (is_stalled || server->restarting)) {
        draw_banner(ui, text_for_loss(ui, server), over_match);
    } else if (connection_is_paused(server)) {
        draw_pause(ui, server);
    } else if (is_stalled) {
        draw_banner(ui, (BannerText){_("No answer from the server. Waiting…"), COLOR_DANGER},
                    over_match);
    }
}
