#include "server/rooms/match.h"

#include "bot/registry.h"
#include "server/rooms/holders.h"
#include "server/rooms/idle.h"
#include "server/rooms/phase.h"
#include "server/rooms/results.h"
#include "server/rooms/rotation.h"
#include "server/rooms/seating.h"
#include "server/rooms/stream.h"
#include "server/rooms/view.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

enum {
    /* A seat's buttons are released when its member has sent no input for this long. */
    SILENT_TICKS = TICKS_PER_SECOND,
    /* Time to read the results before the next countdown begins. */
    RESULTS_TIME = 7 * SECOND,
    MAX_STAGGER_TICKS = TICKS_PER_SECOND / 2,
};

/* The seats get their names as they are handed over. */
/* A built-in level is packed into `built_in` once, and not again for each member's snapshot. */
static MatchConfig config_for(const Room *room, Buffer *built_in)
{
    const RoomSettings *settings = &room->settings;
    Goal goal = goal_for(settings->game, &settings->rules, seating_taken(room),
                         (Goal){GOAL_FIRST_TO, settings->first_to});
    MatchConfig config = {settings->game, settings->rules, goal, .seed = room->next_seed};
    Span own = room_level(room) ? buffer_span(&room_level(room)->bytes) : (Span){0};
    config.level = level_or_built_in(settings->game->levels, &settings->rules, own, built_in);
    for (int seat = 0; seat < settings->seat_count; seat++) {
        config_add_seat(&config, EMPTY_SEAT_NAME);
    }
    return config;
}

static bool can_afford(const Room *room, const RoomContext *context, Error *error)
{
    return budget_allows(&context->budget, *room->host->address_load, seating_load(room), error);
}

/* Those who play together need none. One that the server cannot afford is left out. */
static void seat_stand_ins(Room *room, const RoomContext *context)
{
    const Game *game = room->settings.game;
    bool needs_any = !room_settings_contest(&room->settings).cooperative;
    for (int seat = 0; seat < room->settings.seat_count && needs_any; seat++) {
        if (room->seats[seat].kind != SEAT_OPEN) {
            continue;
        }

        Error ignored;
        seating_set_bot(room, seat, roster_of(game)->usual);
        room->seats[seat].stand_in = true;
        if (!can_afford(room, context, &ignored)) {
            seating_set_bot(room, seat, NULL);
        }
    }
}

static void charge(Room *room, RoomContext *context, int sign)
{
    load_add(&context->budget.load, room->load, sign);
    load_add(room->payer, room->load, sign);
}

void room_match_run(Room *room, RoomContext *context, MatchLoad *payer)
{
    assert(room->has_match);
    room->load = seating_load(room);
    room->payer = payer;
    charge(room, context, 1);
    room->playing = true;
    room->is_costly = room->load.bot_weight > 0 || room_level(room);
    room->started_at = context->now;
    room_output_add(&context->output, (RoomEffect){.kind = ROOM_EFFECT_MATCH_STARTED});
}

void room_match_halt(Room *room, RoomContext *context)
{
    assert(room->playing);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        player_destroy(&room->referee.players[seat]);
    }
    charge(room, context, -1);
    room->playing = false;
    room->pause = PAUSE_NONE;
    room->is_costly = false;
    room->tick_put_off = false;
    room->may_hold_tick = false;
    room->tick_held = false;
    room_output_add(&context->output, (RoomEffect){.kind = ROOM_EFFECT_MATCH_ENDED});
}

void room_match_forget(Room *room)
{
    if (room->has_match) {
        referee_destroy(&room->referee);
    }
    room->has_match = false;
    room->levels.of_match = NO_LEVEL;
}

/* Matches with one seed that began on one tick would have all their bots think hard together. So
 * the first countdown is a little shorter, by chance, if the address has other bots playing. */
static void stagger(Room *room, RoomContext *context)
{
    if (seating_load(room).bot_weight > 0 && room->host->address_load->bot_weight > 0) {
        room->referee.match.wait -= random_below(&context->seeds, MAX_STAGGER_TICKS);
    }
}

static void begin_match(Room *room, RoomContext *context)
{
    Buffer built_in = {0};
    MatchConfig config = config_for(room, &built_in);
    room->earlier_rounds = room_match_rounds(room);
    room_match_forget(room);
    room->next_seed = (uint32_t)random_next(&context->seeds);
    room->referee = referee_create(&config);
    buffer_free(&built_in);
    holders_begin_match(room);
    match_begin_round(&room->referee.match, 1);
    memset(&room->history, 0, sizeof room->history);
    room->history.frame.columns[VACANT_COLUMN] = room->referee.match.vacant;

    room->has_match = true;
    room->levels.of_match = room_level(room) ? room_level(room)->summary.id.hash : NO_LEVEL;
    stagger(room, context);
    room_match_run(room, context, room->host->address_load);

    room_results_draw_id(room, context);
    room->pressed = 0;
    room->ending = ENDING_NONE;
    room->held = false;
    room->told_busy = false;
    room->recording_lost = false;
    room_output_log(&context->output, "room %s starts a match with seed %" PRIu64, room->code,
                    config.seed);
}

bool room_match_start(Room *room, RoomContext *context, Error *error)
{
    assert(!room->playing);
    if (room->levels.upload.playlist) {
        return error_say(error, "the level is still on its way to the server; wait a moment");
    }
    if (room->quick) {
        seat_stand_ins(room, context);
    }
    int needed = room_settings_contest(&room->settings).min_seats;
    if (seating_taken(room) < needed) {
        return error_say(error,
                         NP_("it takes {count} to play; add a bot, or wait for someone",
                             "it takes {count} to play; add a bot, or wait for someone"),
                         ARG("count", needed));
    }
    if (!can_afford(room, context, error)) {
        return false;
    }

    begin_match(room, context);
    room_mark_changed(room, context);
    room_view_broadcast(room, context);
    for (int i = 0; i < room->member_count; i++) {
        room_stream_send_snapshot(room, context, room->members[i]);
    }
    return true;
}

/* A campaign goes on once a level is won. A playlist goes on after any match that was not cut short
 * by accident, so ending one is the way out of a level that nobody can finish. */
static void choose_next_level(Room *room, RoomContext *context, MatchEnding ending)
{
    if (room->levels.playlist && ending != ENDING_TOO_FEW) {
        rotation_advance(room, context);
    } else if (!room->levels.playlist && standings_leaders(&room->referee.match.standings)) {
        game_advance_level(room->settings.game, &room->settings.rules);
    }
}

void room_match_end(Room *room, RoomContext *context, MatchEnding ending)
{
    assert(room->playing && ending != ENDING_NONE);
    room_stream_send_last_ticks(room, context);
    const Standings *standings = &room->referee.match.standings;
    room_output_log(&context->output, "room %s ends its match after %d round%s", room->code,
                    standings->rounds, standings->rounds == 1 ? "" : "s");
    for (int i = 0; i < room->member_count; i++) {
        room->members[i]->stay.voted = false;
    }

    room_match_halt(room, context);
    choose_next_level(room, context, ending);
    room->ending = ending;
    room->results_end_at = context->now + RESULTS_TIME;
    room_mark_changed(room, context);
}

/* The buttons of someone who is waiting for the next round do nothing. */
static void gather_buttons(Room *room, Buttons people[MAX_SEATS])
{
    int tick = room->history.tick + 1;
    bool in_play = room->referee.match.phase == PHASE_PLAYING;
    for (int i = 0; i < room->settings.seat_count; i++) {
        Seat *seat = &room->seats[i];
        if (seat->owner) {
            bool silent =
                !seat->owner->connection || tick - seat->owner->feed.last_input_tick > SILENT_TICKS;
            Buttons held = inbox_take(&seat->inbox, tick, silent);
            people[i] = seat->in_match ? held : 0;
            room->pressed |= in_play && people[i] != 0 ? seat_bit(i) : 0;
        }
    }
}

/* The seats whose latest change took effect on the tick that it named. */
static SeatSet punctual_seats(const Room *room, int tick)
{
    SeatSet punctual = 0;
    for (int i = 0; i < room->settings.seat_count; i++) {
        const Seat *seat = &room->seats[i];
        punctual |= seat->owner && seat->inbox.named_tick == tick ? seat_bit(i) : 0;
    }
    return punctual;
}

static void add_to_history(Room *room, const EventList *events)
{
    History *history = &room->history;
    const Match *match = &room->referee.match;
    Frame frame = {.columns[VACANT_COLUMN] = match->vacant};
    memcpy(frame.columns, room->referee.buttons, MAX_SEATS);
    history_add(history, frame, punctual_seats(room, history->tick + 1));

    for (int i = 0; i < events->count; i++) {
        if (match->config.game->decisive_events & (1U << events->items[i].kind)) {
            history->has_change_for_all = true;
        }
    }
    if (history->tick % CHECK_INTERVAL == 0) {
        history->check = (uint32_t)match_hash(match);
    }
    if (room->referee.recording.bytes.size > MAX_KEPT_RECORDING) {
        buffer_free(&room->referee.recording.bytes);
        room->recording_lost = true;
    }
}

/* A match stops just before a round that would have too few players. */
static bool is_deserted(const Room *room)
{
    const Match *match = &room->referee.match;
    return match_is_between_rounds(match) &&
           !game_has_rivals(match->config.game, &match->config.rules, seating_taken(room));
}

/* Returns ENDING_NONE if the match goes on. */
static MatchEnding play_tick(Room *room, RoomContext *context)
{
    Match *match = &room->referee.match;
    Buttons people[MAX_SEATS] = {0};
    int rounds = match->standings.rounds;
    if (is_deserted(room)) {
        return ENDING_TOO_FEW;
    }
    holders_prepare_tick(room, context);
    gather_buttons(room, people);

    EventList events;
    Error error;
    events.count = 0;
    if (!referee_tick(&room->referee, people, &events, &error)) {
        return ENDING_FAILED;
    }
    add_to_history(room, &events);

    if (match->standings.rounds != rounds) {
        room_results_end_round(room, context);
        idle_end_round(room, context);
        room->pressed = 0;
    }
    if (match->phase == PHASE_FINISHED) {
        return ENDING_FINISHED;
    }
    return room->history.tick < MAX_MATCH_TICKS ? ENDING_NONE : ENDING_FAILED;
}

void room_match_tick(Room *room, RoomContext *context)
{
    assert(room->playing);
    MatchEnding ending = play_tick(room, context);
    if (ending == ENDING_NONE) {
        room_stream_send_due(room, context);
        room->may_hold_tick = room_stream_may_hold_next_tick(room);
    } else {
        room_match_end(room, context, ending);
    }
}
