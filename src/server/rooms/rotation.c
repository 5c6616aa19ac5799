#include "server/rooms/rotation.h"

#include "server/rooms/notices.h"
#include "server/rooms/seating.h"

#include <assert.h>

/* Rules that name a built-in level would make a host's level pass for it. The campaign's option
 * may also stand for a mode, so it is only lowered. */
static void detach_from_built_in_levels(const Game *game, Rules *rules)
{
    for (int option = 0; option < game->rulebook.option_count; option++) {
        Rules alone = {0};
        alone.values[option] = rules->values[option];
        if (rules_choose_level(game->levels, &alone) > 0) {
            rules->values[option] = option == game->levels->option;
        }
    }
}

/* The host's rules, under the level's own. A mission is one whatever mode the host has chosen. */
static Rules rules_on_level(const RoomSettings *chosen, Span level)
{
    const Game *game = chosen->game;
    Rules rules = chosen->rules;
    if (!game->levels->set_defaults) {
        return rules;
    }

    Rules own = rules_offered(&game->rulebook);
    own.version = rules.version;
    game->levels->set_defaults(level, &own, 0);
    game->levels->set_defaults(level, &rules, 0);
    return game_is_in_campaign(game, &own) ? own : rules;
}

/* A mode whose rounds are of another length brings its own length of match. */
static int first_to_under(const RoomSettings *chosen, Contest contest)
{
    if (contest.first_to == room_settings_contest(chosen).first_to) {
        return chosen->first_to;
    }
    return contest.first_to > 0 ? contest.first_to : STANDARD_FIRST_TO;
}

static void bench_bots(Room *room, int seats)
{
    RoomLevels *levels = &room->levels;
    for (int seat = MAX_SEATS - 1; seat >= 0 && seating_taken(room) > seats; seat--) {
        const Seat *place = &room->seats[seat];
        if (place->bot && !place->stand_in && levels->benched_bot_count < MAX_SEATS) {
            levels->benched_bots[levels->benched_bot_count++] = place->bot;
        }
        if (place->bot) {
            seating_set_bot(room, seat, NULL);
        }
    }
}

/* The one in the last seat, but the host only for want of any other. */
static Member *choose_benched(const Room *room)
{
    Member *chosen = room->host;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Member *owner = room->seats[seat].owner;
        chosen = owner && owner != room->host ? owner : chosen;
    }
    return chosen;
}

static void bench_people(Room *room, RoomContext *context, int seats)
{
    while (seating_taken(room) > seats) {
        Member *member = choose_benched(room);
        seating_set_count(room, member, seating_count_owned(member) - 1);
        member->stay.benched_seats = int_min(member->stay.benched_seats + 1, MAX_SEATS);
        if (member->seats == 0) {
            room_notify(room, context, NOTICE_BENCHED, member);
        }
    }
}

static void recall_people(Room *room, RoomContext *context)
{
    for (int i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        int owned = seating_count_owned(member);
        if (member->stay.benched_seats == 0 || !member->connection) {
            continue;
        }
        seating_set_count(room, member, owned + member->stay.benched_seats);
        member->stay.benched_seats -= seating_count_owned(member) - owned;
        if (owned == 0 && member->seats != 0) {
            room_notify(room, context, NOTICE_SAT_DOWN, member);
        }
    }
}

static void recall_bots(Room *room)
{
    RoomLevels *levels = &room->levels;
    for (int seat = 0; seat < room->settings.seat_count && levels->benched_bot_count > 0; seat++) {
        if (room->seats[seat].kind == SEAT_OPEN) {
            seating_set_bot(room, seat, levels->benched_bots[--levels->benched_bot_count]);
        }
    }
}

/* Whoever a level has no seat for sits it out, bots first, and is back for one that has. */
static void fit_seats(Room *room, RoomContext *context, int seats)
{
    bench_bots(room, seats);
    bench_people(room, context, seats);
    seating_compact(room, seats);
    room->settings.seat_count = seats;
    recall_people(room, context);
    recall_bots(room);
}

static void apply_level(Room *room, RoomContext *context, bool keeps_rules)
{
    assert(!room->playing);
    const RoomSettings *chosen = &room->levels.chosen;
    const RoomLevel *level = room_level(room);
    RoomSettings *settings = &room->settings;
    settings->game = chosen->game;
    settings->rules =
        level && !keeps_rules ? rules_on_level(chosen, buffer_span(&level->bytes)) : chosen->rules;
    if (level) {
        detach_from_built_in_levels(settings->game, &settings->rules);
    }

    Contest contest = room_settings_contest(settings);
    settings->first_to = first_to_under(chosen, contest);
    fit_seats(room, context, int_clamp(chosen->seat_count, contest.min_seats, contest.max_seats));
    /* The countdown restarts, so that everyone has time to see the level. */
    room->starts_at = NEVER;
}

static void change_game(Room *room, const Game *game)
{
    RoomSettings *chosen = &room->levels.chosen;
    Contest contest = game->contest;
    chosen->game = game;
    chosen->rules = rules_offered(&game->rulebook);
    chosen->seat_count = int_clamp(chosen->seat_count, contest.min_seats, contest.max_seats);
    seating_replace_bots(room, game);
    room->levels.benched_bot_count = 0;
}

void rotation_begin(Room *room, RoomContext *context, Playlist *playlist, bool keeps_rules)
{
    RoomLevels *levels = &room->levels;
    if (!levels->playlist) {
        levels->chosen = room->settings;
    }
    playlist_destroy(levels->playlist);
    levels->playlist = playlist;
    levels->position = 0;
    levels->serial = levels->serial % INT32_MAX + 1;

    if (playlist && playlist->game != room->settings.game) {
        change_game(room, playlist->game);
    }
    apply_level(room, context, keeps_rules);
    if (playlist) {
        room_output_log(&context->output, "room %s has %d level%s from its host", room->code,
                        playlist->count, playlist->count == 1 ? "" : "s");
    }
}

/* With one level nothing changes, so whatever the host has done to its rules stays. */
void rotation_advance(Room *room, RoomContext *context)
{
    RoomLevels *levels = &room->levels;
    if (levels->playlist->count > 1) {
        levels->position = (levels->position + 1) % levels->playlist->count;
        apply_level(room, context, false);
    }
}

bool rotation_is_ended_by(const Room *room, const RoomSettings *settings)
{
    const LevelKit *kit = room->settings.game->levels;
    if (settings->game != room->settings.game) {
        return true;
    }
    int built_in = rules_choose_level(kit, &settings->rules);
    return built_in > 0 && built_in != rules_choose_level(kit, &room->settings.rules);
}

static void carry_changes(RoomSettings *chosen, const RoomSettings *old, const RoomSettings *new)
{
    for (int option = 0; option < MAX_OPTIONS; option++) {
        if (new->rules.values[option] != old->rules.values[option]) {
            chosen->rules.values[option] = new->rules.values[option];
        }
    }
    chosen->rules.version = new->rules.version;
    chosen->first_to = new->first_to != old->first_to ? new->first_to : chosen->first_to;

    Contest contest = room_settings_contest(chosen);
    int seats = new->seat_count != old->seat_count ? new->seat_count : chosen->seat_count;
    chosen->seat_count = int_clamp(seats, contest.min_seats, contest.max_seats);
}

void rotation_note_settings(Room *room, RoomSettings *settings)
{
    RoomLevels *levels = &room->levels;
    if (levels->playlist && !rotation_is_ended_by(room, settings)) {
        detach_from_built_in_levels(settings->game, &settings->rules);
        carry_changes(&levels->chosen, &room->settings, settings);
        return;
    }

    playlist_destroy(levels->playlist);
    levels->playlist = NULL;
    levels->benched_bot_count = 0;
}
