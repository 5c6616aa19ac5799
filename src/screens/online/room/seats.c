#include "screens/online/room/seats.h"

#include "base/text.h"
#include "base/translation.h"
#include "net/connection_match.h"
#include "online/requests.h"
#include "profile/seat_controls.h"
#include "screens/common/control_hints.h"
#include "screens/common/pictures.h"
#include "screens/common/stars.h"
#include "screens/online/room/controls.h"
#include "ui/access.h"
#include "ui/widgets.h"
#include "views/common/duration.h"
#include "views/common/seat_names.h"
#include "views/common/teams.h"

#include <string.h>

enum {
    MAX_SEAT_HEIGHT = 72,
    TOUCH_SEAT_HEIGHT = 60,
    NAME_HEIGHT = 20,
    BADGE_WIDTH = 68,
    BADGE_RADIUS = 21,

    OPEN_SEAT_INDENT = 20,
    EMBLEM_RADIUS = 7,
    BOT_CHOOSER_WIDTH = 132
};

/* A friend of someone on a phone has a phone of their own, unless there is a gamepad to hand them.
 */
static const bool HAS_KEYS_TO_SHARE[FORM_COUNT] = {[FORM_WIDE] = true};

typedef struct RoomSeat {
    Ui *ui;
    OnlineSession *online;
    const ServerConnection *server;
    const Bindings *bindings;
    RoomQuestion *question;
    int seat;
    const SeatView *view;
    int teams;
} RoomSeat;

static void sit(const RoomSeat *row, int seats)
{
    Lineup party = online_state(row->online)->options.party;
    party.seat_count = seats;
    lineup_assign_controls(&party, row->ui->devices);
    online_sit(row->online, &party);
}

/* Only the first seat that is free offers it. */
static void sit_action(const RoomSeat *row)
{
    Ui *ui = row->ui;
    int slots = connection_slot_count(row->server);
    bool can_share = HAS_KEYS_TO_SHARE[ui->form] || devices_count_pads(ui->devices) > 0;
    if (row->seat != room_first_free_seat(&row->server->room) || (slots > 0 && !can_share)) {
        return;
    }
    if (ui_is_current(ui, ui_id(ui, "sit")) && slots > 0) {
        ui->help = _("Take a seat for someone else at this machine");
    }
    if (room_row_link(ui, slots > 0 ? _("Add player") : C_("take a seat", "Sit"), "sit")) {
        sit(row, slots + 1);
    }
}

static void open_seat_actions(const RoomSeat *row)
{
    if (room_may_arrange(row->server)) {
        if (room_row_link(row->ui, _("Add a bot"), NULL)) {
            online_set_bot(row->online, row->seat,
                           roster_of(row->server->room.settings.game)->usual);
        }
        access_name(row->ui, F_("Add a bot to seat {number}", ARG("number", row->seat + 1)));
    }
    sit_action(row);
}

/* A room knows a bot by its title. The result is a place for roster_at, or -1. */
static int find_bot(const Roster *roster, const char *title)
{
    int index = roster_menu_count(roster) - 1;
    while (index >= 0 && strcmp(roster_at(roster, index)->title, title) != 0) {
        index--;
    }
    return index;
}

static void bot_actions(const RoomSeat *row)
{
    Ui *ui = row->ui;
    const Roster *roster = roster_of(row->server->room.settings.game);
    int turn =
        widget_spinner(ui, (UiBox){EXACTLY(BOT_CHOOSER_WIDTH), room_icon_place(ui).height},
                       (Spinner){_("Bot"), _(row->view->name), _("Which bot or rival plays here")});
    access_name(ui, F_("Bot in seat {number}", ARG("number", row->seat + 1)));
    if (turn != 0) {
        int index = int_wrap(find_bot(roster, row->view->name) + turn, roster_menu_count(roster));
        online_set_bot(row->online, row->seat, roster_at(roster, index));
    }
    if (widget_remove(ui, room_icon_place(ui), _("Remove this bot"))) {
        online_set_bot(row->online, row->seat, NULL);
    }
    access_name(ui, F_("Remove the bot in seat {number}", ARG("number", row->seat + 1)));
}

static void own_actions(const RoomSeat *row)
{
    const SeatView *view = row->view;
    if (row->server->room.phase != ROOM_PLAYING &&
        widget_swatch(row->ui, room_icon_place(row->ui),
                      row->teams > 0 ? _("Choose your team and colour") : _("Choose your colour"),
                      SEAT_COLORS[view->color])) {
        row->question->kind = ASK_SIDE;
        row->question->slot = view->slot;
    }
    if (view->slot == connection_slot_count(row->server) - 1 &&
        room_row_link(row->ui, view->slot == 0 ? _("Watch") : C_("give up a seat", "Stand up"),
                      "sit")) {
        sit(row, view->slot);
    }
}

static void person_actions(const RoomSeat *row)
{
    const SeatView *view = row->view;
    if (view->member == row->server->self.member) {
        own_actions(row);
    } else {
        room_person_controls(row->ui, row->online, row->question, view->person, view->name);
    }
}

/* NULL if there is nothing unusual to say. */
static const char *person_state(const RoomSeat *row)
{
    const SeatView *view = row->view;
    if (view->away) {
        return C_("player", "Away");
    }
    if (view->waiting && row->server->room.phase == ROOM_PLAYING) {
        return _("Plays next round");
    }
    return view->voted ? _("Votes to end") : view->wants_swap ? _("Wants to swap") : NULL;
}

static void describe_person(const RoomSeat *row, char text[LABEL_SIZE])
{
    const ServerConnection *server = row->server;
    const SeatView *view = row->view;
    const Entrant *own = &online_state(row->online)->options.party.seats[view->slot];
    bool ours = view->member == server->self.member;
    bool hosting = view->member == server->room.host;
    const char *host = hosting ? C_("player", "Host") : NULL;
    text[0] = '\0';

    if (view->dropped) {
        char left[DURATION_SIZE];
        duration_format((int64_t)connection_seconds_kept(server, row->seat) * TICKS_PER_SECOND,
                        left);
        room_add_fact(text, C_("player whose connection is lost", "Dropped"));
        /* TRANSLATORS: For how long a seat is still kept, such as 0:25. */
        room_add_fact(text, F_("{time} left", ARG("time", left)));
    } else if (person_state(row)) {
        room_add_fact(text, host);
        room_add_fact(text, person_state(row));
    } else if (ours && view->slot > 0 && own->kind == ENTRANT_PERSON) {
        control_summary(row->ui, row->bindings, view_of(server->room.settings.game), own->control,
                        text);
    } else {
        bool is_brief = row->teams > 0 && (ours || hosting);
        room_add_fact(text, ours ? _("You") : NULL);
        room_add_fact(text, host);
        room_add_fact(text, is_brief ? NULL : P_("{count} win", "{count} wins", view->wins));
        room_add_fact(text, is_brief || ours ? NULL : F_("{number} ms", ARG("number", view->ping)));
    }
}

/* As in the match, where the second Smith is "Smith 2". */
static void name_in_match(const RoomView *room, int seat, char name[LABEL_SIZE])
{
    MatchConfig config = {room->settings.game};
    for (int i = 0; i <= seat; i++) {
        if (room->seats[i].kind != SEAT_OPEN) {
            config_add_seat(&config, room->seats[i].name);
        }
    }
    if (room->seats[seat].kind == SEAT_PERSON) {
        person_name_translate(name, config.names[config.seat_count - 1]);
    } else {
        seat_name_translate(name, &config, config.seat_count - 1);
    }
}

/* Beside other words, it is left out if there is no room. Large text has a line for it. */
static void small_print(Ui *ui, Color color, const char *text, bool is_beside)
{
    UiBox place = {0};
    if (is_beside) {
        place = (UiBox){FILL_WITHIN(room_widest_word(ui->canvas, text, TYPE_KEY) + SPACE_HAIR, 0),
                        .optional = true};
    }
    ui_text(ui, place, (TextStyle){TYPE_KEY, color, .wrap = true}, text);
}

static void name_line(const RoomSeat *row)
{
    Ui *ui = row->ui;
    const RoomView *room = &row->server->room;
    /* The view is not sent again for each round, so in a match this would be out of date. */
    bool has_score = row->view->score > 0 && room->phase != ROOM_PLAYING;
    /* TRANSLATORS: Rounds that a player has won in this room. Very short. */
    const char *score = F_("won {rounds} here", ARG("rounds", row->view->score));
    char name[LABEL_SIZE];
    name_in_match(room, row->seat, name);

    /* Large text leaves no room for the score beside the name, and on a phone nor does a bot's
     * chooser. */
    bool is_tight = room_has_large_text(ui) || (ui->style->stacked && row->view->kind == SEAT_BOT &&
                                                room_may_arrange(row->server));
    ui_open(ui, (UiBox){.height = room_has_large_text(ui) ? (Size){0} : (Size)EXACTLY(NAME_HEIGHT),
                        .flow = FLOW_ROW});
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_STRONG, COLOR_TEXT}, name);
    if (has_score && !is_tight) {
        ui_text(ui, (UiBox){.padding.left = SPACE_SMALL}, (TextStyle){TYPE_KEY, COLOR_ACCENT},
                score);
    }
    if (row->view->kind == SEAT_BOT) {
        const Roster *roster = roster_of(room->settings.game);
        int index = find_bot(roster, row->view->name);
        picture_skill(ui, roster, index >= 0 ? roster_at(roster, index) : NULL);
    }
    ui_close(ui);
    if (has_score && is_tight) {
        small_print(ui, COLOR_ACCENT, score, false);
    }
}

static const char *describe_bot(const RoomSeat *row)
{
    const RoomSettings *settings = &row->server->room.settings;
    if (stars_are_at_stake(settings->game, &settings->rules)) {
        return _("Bot, so no stars");
    }
    return row->view->stand_in ? _("Bot, until someone comes") : _("Bot");
}

static bool shares_team_line(const RoomSeat *row, const char *detail)
{
    static const float MOST_ON_A_PHONE = 120;
    const Ui *ui = row->ui;
    const char *team = team_name(team_of(row->seat, row->teams));
    float least = label_size(ui->canvas, team, (LabelStyle){.type = TYPE_KEY}).x +
                  room_widest_word(ui->canvas, detail, TYPE_KEY);
    return !room_has_large_text(ui) && (!ui->style->for_fingers || least <= MOST_ON_A_PHONE);
}

static void occupant_words(const RoomSeat *row)
{
    Ui *ui = row->ui;
    char detail[LABEL_SIZE];
    text_copy(detail, sizeof detail, describe_bot(row));
    if (row->view->kind == SEAT_PERSON) {
        describe_person(row, detail);
    }

    bool has_team_line = row->teams > 0 && !shares_team_line(row, detail);
    float margin = has_team_line ? SPACE_TINY : SPACE_HAIR;
    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .padding = PAD(0, margin)});
    name_line(row);
    ui_box(ui, (UiBox){.height = FILL_WITHIN(0, SPACE_TIGHT)});
    Color color = row->view->dropped ? COLOR_DANGER : COLOR_QUIET;
    if (row->teams > 0 && !has_team_line) {
        ui_open(ui, (UiBox){.flow = FLOW_ROW});
        picture_team_name(ui, row->seat, row->teams);
        small_print(ui, color, detail, true);
        ui_close(ui);
    } else {
        if (has_team_line) {
            int team = team_of(row->seat, row->teams);
            ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, SEAT_COLORS[team]}, team_name(team));
        }
        small_print(ui, color, detail, false);
    }
    ui_close(ui);
}

static void open_row(const RoomSeat *row, UiBox place)
{
    ui_open(row->ui, place);
    access_mark(row->ui, MARK_GROUP, F_("Seat {number}", ARG("number", row->seat + 1)));
}

static void taken_seat(const RoomSeat *row, UiBox place)
{
    Ui *ui = row->ui;
    place.background = team_panel_color(row->seat, row->teams);
    open_row(row, place);
    Badge badge = {row->server->room.settings.game, row->seat, row->teams, BADGE_RADIUS};
    color_assign(&badge.colors, row->seat, row->view->color);
    picture_badge(ui,
                  (UiBox){.width = EXACTLY(BADGE_WIDTH - SPACE_TINY),
                          .padding = {SPACE_TINY, SPACE_HAIR, 0, SPACE_HAIR}},
                  badge);
    occupant_words(row);
    if (row->view->kind == SEAT_PERSON) {
        person_actions(row);
    } else if (room_may_arrange(row->server)) {
        bot_actions(row);
    }
    if (row->view->stand_in &&
        (!room_may_arrange(row->server) || connection_slot_count(row->server) == 0)) {
        sit_action(row);
    }
    ui_close(ui);
}

static void paint_emblem(Canvas *canvas, Rect area, const void *team)
{
    draw_team_emblem(canvas, rect_west(area), EMBLEM_RADIUS, *(const int *)team);
}

static void open_seat(const RoomSeat *row, UiBox place)
{
    Ui *ui = row->ui;
    place.border = COLOR_OUTLINE;
    place.border_width = FOCUS_WIDTH;
    place.padding.left = OPEN_SEAT_INDENT;
    open_row(row, place);
    if (row->teams > 0) {
        int team = team_of(row->seat, row->teams);
        ui_picture(ui, (UiBox){.width = EXACTLY(2 * EMBLEM_RADIUS - SPACE_TINY)}, paint_emblem,
                   &team, sizeof team);
    }
    ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_BODY, COLOR_QUIET, .wrap = true},
            row->teams > 0 && room_may_arrange(row->server) ? C_("seat", "Open") : _("Open seat"));

    ui_open(
        ui,
        room_has_large_text(ui)
            ? (UiBox){.gap = SPACE_TINY, .justify = JUSTIFY_CENTRE, .padding = PAD(0, SPACE_TINY)}
            : (UiBox){.flow = FLOW_ROW, .reversed = true, .gap = SPACE_TINY});
    open_seat_actions(row);
    ui_close(ui);
    ui_close(ui);
}

void room_seats(Ui *ui, OnlineSession *online, const Bindings *bindings, RoomQuestion *question)
{
    const ServerConnection *server = online_server(online);
    const RoomSettings *settings = &server->room.settings;
    UiBox place = {.height = FILL_WITHIN(0, MAX_SEAT_HEIGHT),
                   .flow = FLOW_ROW,
                   .gap = SPACE_TINY,
                   .padding.right = SPACE_SMALL,
                   .radius = PANEL_RADIUS,
                   .grows = true};
    if (ui_expects_fingers(ui)) {
        place.height = (Size)EXACTLY(TOUCH_SEAT_HEIGHT);
    }

    for (int seat = 0; seat < settings->seat_count; seat++) {
        RoomSeat row = {ui,
                        online,
                        server,
                        bindings,
                        question,
                        seat,
                        &server->room.seats[seat],
                        game_teams(settings->game, &settings->rules)};
        ui_begin_scope(ui, "seat", seat);
        (row.view->kind == SEAT_OPEN ? open_seat : taken_seat)(&row, place);
        ui_end_scope(ui);
    }
}
