#include "base/memory.h"
#include "server/prefetch.h"
#include "server/room.h"

#include <inttypes.h>
#include <string.h>

enum {
    SILENT_TICKS = TICKS_PER_SECOND,
    SNAPSHOT_INTERVAL = 1000,
    /* Time to read the results before the next count begins. */
    REST = 7 * 1000,
};

static SeatSet vacant_seats(const Room *room)
{
    SeatSet vacant = 0;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        vacant |= room->seats[seat].kind == SEAT_OPEN ? seat_bit(seat) : 0;
    }
    return vacant;
}

static int taken_seats(const Room *room)
{
    return room->settings.seat_count - room_count(room, SEAT_OPEN);
}

/* A round counts for whoever sits in a seat when it begins. */
static void note_accounts(Room *room)
{
    for (int i = 0; i < MAX_SEATS; i++) {
        Seat *seat = &room->seats[i];
        seat->account = seat->owner ? seat->owner->account : 0;
    }
}

static MatchConfig config_for(const Room *room)
{
    const RoomSettings *settings = &room->settings;
    Goal goal =
        goal_for(settings->game, taken_seats(room), (Goal){GOAL_FIRST_TO, settings->first_to});
    MatchConfig config = {settings->game, settings->rules, goal, .seed = room->next_seed};
    for (int i = 0; i < settings->seat_count; i++) {
        const Seat *seat = &room->seats[i];
        config_add_seat(&config, seat->owner ? seat->owner->name
                                 : seat->bot ? seat->bot->title
                                             : "Latecomer");
    }
    return config;
}

void room_start_match(Hall *hall, Room *room)
{
    MatchConfig config = config_for(room);
    room->next_seed = (uint32_t)random_next(&hall->random);
    room->referee = referee_create(&config);
    room->referee.match.vacant = vacant_seats(room);
    match_begin_round(&room->referee.match, 1);
    note_accounts(room);

    for (int i = 0; i < config.seat_count; i++) {
        Seat *seat = &room->seats[i];
        memset(&seat->inbox, 0, sizeof seat->inbox);
        room->referee.players[i] = seat->bot ? player_from_bot(seat->bot) : (Player){0};
    }
    memset(&room->history, 0, sizeof room->history);
    room->history.frame.columns[VACANT_COLUMN] = room->referee.match.vacant;

    room->playing = true;
    room->held = false;
    room->recording_lost = false;
    if (hall->figures.matches++ == 0) {
        hall->tick_at = hall->now + TICK_MILLISECONDS;
    }
    hall_log(hall, "room %s starts a match with seed %" PRIu64, room->code, config.seed);

    room_note_change(hall, room);
    room_publish(hall, room);
    for (int i = 0; i < room->member_count; i++) {
        room_send_snapshot(hall, room->members[i]);
    }
}

void room_send_snapshot(Hall *hall, Peer *peer)
{
    Room *room = peer->room;
    feed_restart(&peer->feed, &room->history, peer->round_trip);
    peer->wants_snapshot = false;
    peer->snapshot_at = hall->now;
    hall->figures.snapshots++;

    stream_flush(&room->referee.recording);
    Snapshot snapshot = {
        .epoch = peer->feed.epoch,
        .tick = room->history.tick,
        .frame = room->history.frame,
        .earlier = room->earlier,
        .match = room->referee.match,
        .recorded = !room->recording_lost,
        .recording = room->referee.recording,
    };
    hall_compose(hall, &(Reply){.kind = REPLY_SNAPSHOT});
    snapshot_write(&snapshot, &hall->scratch);
    peer_send_scratch(hall, peer, LANE_RELIABLE);
}

/* Returns whether the peer has now been sent every tick. */
static bool send_ticks(Hall *hall, Peer *peer, Lane lane)
{
    /* A Reply is large, and this is the hottest path there is, so it is not zeroed. */
    Reply reply;
    reply.kind = REPLY_TICKS;
    const History *history = &peer->room->history;
    if (!feed_next(&peer->feed, history, lane, &reply.ticks)) {
        peer->wants_snapshot = true;
        return true;
    }
    hall_compose(hall, &reply);
    peer_send_scratch(hall, peer, lane);
    return reply.ticks.through == history->tick;
}

void room_stop_match(Hall *hall, Room *room)
{
    if (!room->playing) {
        return;
    }

    /* No later packet will repeat these last ticks, so they go by the reliable lane. */
    for (int i = 0; i < room->member_count; i++) {
        for (bool sent = false; !sent;) {
            sent = send_ticks(hall, room->members[i], LANE_RELIABLE);
        }
    }

    const Standings *standings = &room->referee.match.standings;
    hall_log(hall, "room %s ends its match after %d rounds", room->code, standings->rounds);
    if (standings_leaders(standings)) {
        game_advance_level(room->settings.game, &room->settings.rules);
    }
    room->earlier.rounds += standings->rounds;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        room->earlier.wins[seat] += standings->wins[seat];
    }

    referee_destroy(&room->referee);
    room->playing = false;
    room->rests_until = hall->now + REST;
    hall->figures.matches--;
    room_note_change(hall, room);
}

void room_hear_input(Room *room, Peer *peer, const Input *input, Lane lane)
{
    Feed *feed = &peer->feed;
    if (!room->playing || !feed_hear(feed, &room->history, input, lane)) {
        return;
    }

    /* A change names one of the sender's own slots, so there is no way to name another's seat. */
    for (int i = feed->inputs_received - input->first; i >= 0 && i < input->count; i++) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            Seat *target = &room->seats[seat];
            if (target->owner == peer && target->slot == input->changes[i].column &&
                !inbox_add(&target->inbox, input->changes[i], room->history.tick)) {
                return;
            }
        }
        feed->inputs_received++;
    }
}

/* Each account once, and only if there are at least two. */
static void store_results(Hall *hall, Room *room)
{
    Results results = {.game = room->settings.game};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int entry = 0;
        while (entry < results.count && results.accounts[entry] != room->seats[seat].account) {
            entry++;
        }
        if (room->seats[seat].account != 0) {
            results.accounts[entry] = room->seats[seat].account;
            results.won[entry] |=
                (room->referee.match.latest.outcome.winners & seat_bit(seat)) != 0;
            results.count = int_max(results.count, entry + 1);
        }
    }
    if (results.count < 2) {
        return;
    }

    for (int i = 0; i < room->member_count; i++) {
        for (int entry = 0; entry < results.count; entry++) {
            room->members[i]->wins[game_index(results.game)] +=
                results.won[entry] && results.accounts[entry] == room->members[i]->account;
        }
    }
    StoreJob *job = memory_zeroed(sizeof *job);
    *job = (StoreJob){.kind = JOB_RESULTS, .results = results};
    hall->host.store(hall->host.context, job);
}

static void gather_buttons(Room *room, Buttons people[MAX_SEATS])
{
    int tick = room->history.tick + 1;
    for (int i = 0; i < room->settings.seat_count; i++) {
        Seat *seat = &room->seats[i];
        if (seat->owner) {
            bool silent = !seat->owner->link || tick - seat->owner->feed.heard_tick > SILENT_TICKS;
            people[i] = inbox_take(&seat->inbox, tick, silent);
        }
    }
}

static void add_to_history(Room *room, const EventList *events)
{
    History *history = &room->history;
    const Match *match = &room->referee.match;
    Frame frame = {.columns[VACANT_COLUMN] = match->vacant};
    memcpy(frame.columns, room->referee.buttons, MAX_SEATS);
    history_add(history, frame);

    for (int i = 0; i < events->count; i++) {
        if (match->config.game->decisive_events & (1U << events->items[i].kind)) {
            history->news_tick = history->tick;
        }
    }
    if (history->tick % CHECK_INTERVAL == 0) {
        history->check = (uint32_t)match_hash(match);
    }
    if (room->referee.recording.bytes.size > MAX_SENT_RECORDING) {
        buffer_free(&room->referee.recording.bytes);
        room->recording_lost = true;
    }
}

/* Returns whether the match goes on. */
static bool play_tick(Hall *hall, Room *room)
{
    Match *match = &room->referee.match;
    Buttons people[MAX_SEATS] = {0};
    int round = match->round;
    int rounds = match->standings.rounds;
    gather_buttons(room, people);
    match->vacant = vacant_seats(room);

    EventList events;
    Error error;
    events.count = 0;
    if (!referee_tick(&room->referee, people, &events, &error)) {
        return false;
    }
    add_to_history(room, &events);

    if (match->standings.rounds != rounds) {
        hall->figures.rounds++;
        store_results(hall, room);
    }
    if (match->round != round) {
        note_accounts(room);
    }

    /* Too few are left for the round that would come next. */
    bool deserted = match->phase == PHASE_INTERMISSION && match->wait == 1 &&
                    !standings_final(&match->standings, match->config.goal) &&
                    !game_has_rivals(match->config.game, taken_seats(room));
    return match->phase != PHASE_FINISHED && !deserted && room->history.tick < MAX_MATCH_TICKS;
}

void room_prefetch(const Room *room)
{
    if (room->next) {
        const Room *later = room->next;
        prefetch(later, 1);
        prefetch(&later->member_count, 1);
        prefetch(&later->playing, 1);
        prefetch(&later->referee.match.world, 2);
    }
    if (!room->playing) {
        return;
    }

    for (int i = 0; i < int_min(room->member_count, MAX_SEATS); i++) {
        prefetch(room->members[i], HOT_LINES);
        prefetch(&room->seats[i], 1);
    }
    prefetch(&room->history, 1);
    prefetch(&room->referee.players,
             (sizeof(Referee) - offsetof(Referee, players)) / CACHE_LINE + 1);
    prefetch(room->referee.match.world.stage, 4);
    prefetch(room->referee.match.world.state, 16);
}

void hall_prefetch_input(const Peer *peer)
{
    const Room *room = peer->room;
    if (room) {
        prefetch(&room->playing, 1);
        prefetch(&room->history, 1);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            prefetch(&room->seats[seat], 1);
        }
    }
}

/* Those that the coming tick may send on. */
static void prefetch_links(const Room *room)
{
    bool beat_comes = !history_is_on_beat(&room->history);
    for (int i = 0; beat_comes && i < int_min(room->member_count, MAX_SEATS); i++) {
        if (room->members[i]->link) {
            prefetch(room->members[i]->link, HOT_LINES);
        }
    }
}

void room_tick(Hall *hall, Room *room)
{
    if (!room->playing) {
        return;
    }
    prefetch_links(room);
    if (!play_tick(hall, room)) {
        room_stop_match(hall, room);
        return;
    }

    for (int i = 0; history_is_on_beat(&room->history) && i < room->member_count; i++) {
        Peer *peer = room->members[i];
        if (peer->link && peer->wants_snapshot &&
            hall->now - peer->snapshot_at >= SNAPSHOT_INTERVAL) {
            room_send_snapshot(hall, peer);
        } else if (peer->link && feed_is_due(&peer->feed, &room->history)) {
            send_ticks(hall, peer, peer->feed.lane);
        }
    }
}
