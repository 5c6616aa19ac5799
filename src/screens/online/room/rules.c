#include "screens/online/room/rules.h"

#include "base/translation.h"
#include "online/requests.h"
#include "screens/common/modes.h"
#include "screens/common/rule_cards.h"
#include "screens/common/rule_rows.h"
#include "screens/online/levels/playlist_card.h"
#include "screens/online/room/controls.h"
#include "ui/notice.h"

enum {
    ROOM_ROWS = 4 /* before the game's own rules */
};

/* The host's changes show at once, and give way to the server's word after this long. */
static const float DRAFT_SECONDS = 1;

void room_draft_submit(const ScreenContext *context, RoomDraft *draft)
{
    draft->shown_until = context->ui->age + DRAFT_SECONDS;
    online_configure(context->online, &draft->settings);
}

static void fit_seats(RoomSettings *settings)
{
    Contest contest = room_settings_contest(settings);
    settings->seat_count = int_clamp(settings->seat_count, contest.min_seats, contest.max_seats);
}

static void remove_surplus_bots(const ScreenContext *context, int seats)
{
    const RoomView *room = &online_server(context->online)->room;
    int surplus = room->settings.seat_count - room_count_seats(room, SEAT_OPEN) - seats;
    for (int seat = room->settings.seat_count - 1; seat >= 0 && surplus > 0; seat--) {
        if (room->seats[seat].kind == SEAT_BOT) {
            online_set_bot(context->online, seat, NULL);
            notice_tell(context->ui, _("This mode has fewer seats, so bots have given theirs up."));
            surplus--;
        }
    }
}

/* Bots make way for a mode with fewer seats. People never do, even one who has just sat down. */
static void apply_pick(const ScreenContext *context, RoomDraft *draft, Pick pick)
{
    RoomSettings settings = draft->settings;
    modes_apply_pick(settings.game, pick, &settings.rules, &settings.first_to);
    fit_seats(&settings);
    if (room_count_seats(&online_server(context->online)->room, SEAT_PERSON) >
        settings.seat_count) {
        notice_show(context->ui, _("That mode has too few seats now. Ask someone to watch first."));
        return;
    }

    remove_surplus_bots(context, settings.seat_count);
    draft->settings = settings;
    room_draft_submit(context, draft);
}

void room_draft_update(const ScreenContext *context, RoomDraft *draft)
{
    const ServerConnection *server = online_server(context->online);
    Route *route = context->route;
    previews_update(&draft->previews, server);
    if (context->ui->age >= draft->shown_until) {
        draft->settings = server->room.settings;
    }

    if (route->pick.kind != PICK_NONE && room_may_arrange(server) &&
        rule_menu_of(draft->settings.game)) {
        apply_pick(context, draft, route->pick);
    }
    if (route->holds_start && room_may_arrange(server)) {
        online_hold_start(context->online, false);
    }
    route->pick = (Pick){PICK_NONE};
    route->holds_start = false;
}

/* The match does not start while its host is choosing. */
void room_rule_cards(const ScreenContext *context, const RoomDraft *draft, bool on_panel,
                     Transition *next)
{
    const ServerConnection *server = online_server(context->online);
    RuleCards cards = {
        {draft->settings.game, draft->settings.rules, room_count_seats(&server->room, SEAT_PERSON)},
        room_may_arrange(server),
        on_panel,
        server->room.playlist.count > 0};
    Transition chooser = go_stay();
    if (!rule_menu_of(draft->settings.game) && !playlist_card_is_shown(server)) {
        return;
    }
    ui_open(context->ui, (UiBox){.gap = SPACE_TIGHT});
    rule_cards(context->ui, &cards, &chooser);
    playlist_card(context->ui, server, &draft->previews, cards, &chooser);
    ui_close(context->ui);
    if (chooser.kind == TRANSITION_STAY) {
        return;
    }

    *next = chooser;
    if (cards.editable && server->room.phase != ROOM_HELD) {
        context->route->holds_start = true;
        online_hold_start(context->online, true);
    }
}

void room_rules_panel(const ScreenContext *context, RoomDraft *draft, bool with_cards,
                      Transition *next)
{
    static const Option LISTED = {.label = NC_("a room, in the lobby", "Listed"),
                                  .help = N_("Whether anyone can find the room in the lobby"),
                                  .kind = OPTION_SWITCH,
                                  .max = 1};
    const ServerConnection *server = online_server(context->online);
    RoomSettings *settings = &draft->settings;
    const Game *game = settings->game;
    int taken = server->room.settings.seat_count - room_count_seats(&server->room, SEAT_OPEN);
    Contest contest = room_settings_contest(settings);
    Option seats = {.label = N_("Seats"),
                    .help = N_("How many can play at once"),
                    .min = int_clamp(taken, contest.min_seats, contest.max_seats),
                    .max = contest.max_seats};
    int listed = settings->listed;

    RuleRows rows = rule_rows_open(context->ui, game, ROOM_ROWS, room_may_arrange(server));
    if (server->room.playlist.count > 0 && game->levels) {
        rows.omitted = (OptionSet)1 << game->levels->option;
    }
    rule_row_of_games(&rows, &game);
    if (with_cards) {
        room_rule_cards(context, draft, true, next);
    }
    rule_row(&rows, &seats, &settings->seat_count);
    rule_row(&rows, &LISTED, &listed);
    if (game_has_rivals(settings->game, &settings->rules, settings->seat_count)) {
        rule_row(&rows, &FIRST_TO_OPTION, &settings->first_to);
    }
    rule_rows_of_game(&rows, settings->game, settings->seat_count, &settings->rules,
                      &context->route->shows_more);
    rule_rows_close(&rows);
    rule_rows_guide_link(&rows, settings->game, &settings->rules, next);

    settings->listed = listed;
    /* Another game comes with its own rules, and may have fewer seats. */
    if (game != settings->game) {
        settings->game = game;
        settings->rules = room_settings_standard(game).rules;
    }
    fit_seats(settings);
    if (rows.changed) {
        room_draft_submit(context, draft);
    }
}
