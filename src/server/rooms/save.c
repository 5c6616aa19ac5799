#include "server/rooms/save.h"

#include "base/memory.h"
#include "bot/registry.h"
#include "match/snapshot.h"
#include "server/rooms/match.h"
#include "server/rooms/seating.h"
#include "server/rooms/visitors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_FORMAT_WITH_LEVELS = 2,
    NO_MEMBER = -1,
    MAX_COUNT = INT32_MAX / 2,
};

static bool has_failed(Codec codec)
{
    return codec.in && codec.in->failed;
}

static void code_account(Codec codec, int64_t *account)
{
    uint64_t number = (uint64_t)*account;
    codec_u64(codec, &number);
    codec_require(codec, number <= INT64_MAX);
    *account = (int64_t)number;
}

static void code_head(Codec codec, Room *room)
{
    Missing missing = {0};
    codec_string(codec, room->code, CODE_SIZE);
    code_room_settings(codec, &room->settings, ALL_GAMES, &missing);
    codec_require(codec, !missing_any(&missing) && room->code[0] != '\0');

    codec_u64(codec, &room->next_seed);
    codec_require(codec, room->next_seed <= INT64_MAX);
    codec_bool(codec, &room->held);
    codec_bool(codec, &room->locked);
    codec_bool(codec, &room->quick);
    room->ending = (MatchEnding)codec_choice(codec, (int)room->ending, ENDING_KINDS);
    codec_int(codec, &room->earlier_rounds, 0, MAX_COUNT / 2);
    codec_int(codec, &room->removals, 0, MAX_COUNT);
    codec_int(codec, &room->contestant_count, 0, MAX_COUNT);
}

static void code_visitors(Codec codec, Room *room)
{
    codec_int(codec, &room->visitor_count, 1, MAX_VISITORS);
    if (codec.in) {
        visitors_allocate(room);
    }
    for (int i = 0; i < room->visitor_count && !has_failed(codec); i++) {
        Visitor *visitor = &room->visitors[i];
        codec_bytes(codec, visitor->login, MEMBER_LOGIN_SIZE);
        codec_u64(codec, &visitor->person);
        codec_string(codec, visitor->name, NAME_SIZE);
        codec_int(codec, &visitor->removal, 0, MAX_COUNT);
        codec_int(codec, &visitor->rounds_won, 0, MAX_COUNT / 2);
        for (int slot = 0; slot < MAX_SEATS; slot++) {
            codec_int(codec, &visitor->wins[slot], 0, MAX_COUNT / 2);
            codec_int(codec, &visitor->contestants[slot], 0, room->contestant_count);
        }
    }
}

static void code_member(Codec codec, const Room *room, Member *member)
{
    codec_int(codec, &member->stay.visitor, 0, room->visitor_count - 1);
    codec_string(codec, member->name, NAME_SIZE);
    codec_require(codec, member->name[0] != '\0');
    code_account(codec, &member->account);
    codec_int(codec, &member->wins[game_index(room->settings.game)], 0, MAX_COUNT);
    codec_bool(codec, &member->program);
    codec_int(codec, &member->favourite_color, 0, SEAT_COLOR_COUNT);
    codec_int(codec, &member->stay.lost_seats, 0, MAX_SEATS);
    codec_int(codec, &member->stay.idle_rounds, 0, MAX_COUNT);
}

/* As its place in the list of members. */
static void code_member_pointer(Codec codec, const Room *room, Member **member, bool optional)
{
    int index = room->member_count - 1;
    while (index > NO_MEMBER && room->members[index] != *member) {
        index--;
    }
    codec_int(codec, &index, optional ? NO_MEMBER : 0, room->member_count - 1);
    *member = index != NO_MEMBER && !has_failed(codec) ? room->members[index] : NULL;
}

/* Reading puts them in a new array. */
static void code_members(Codec codec, Room *room, Member **array)
{
    codec_int(codec, &room->member_count, 1, MAX_MEMBERS);
    if (codec.in) {
        *array = memory_zeroed((size_t)room->member_count * sizeof(Member));
    }
    for (int i = 0; i < room->member_count; i++) {
        room->members[i] = codec.in ? &(*array)[i] : room->members[i];
        code_member(codec, room, room->members[i]);
    }
    code_member_pointer(codec, room, &room->host, false);
    code_member_pointer(codec, room, &room->absent_host, true);
}

static void code_bot(Codec codec, const Game *game, const Bot **bot)
{
    char name[BOT_NAME_SIZE];
    Error ignored;
    snprintf(name, sizeof name, "%s", *bot ? (*bot)->name : "");
    codec_string(codec, name, sizeof name);
    *bot = roster_find(roster_of(game), name, &ignored);
    codec_require(codec, *bot != NULL);
}

static void code_seat(Codec codec, const Room *room, Seat *seat)
{
    seat->kind = (SeatKind)codec_choice(codec, (int)seat->kind, SEAT_KINDS);
    if (seat->kind == SEAT_OPEN) {
        return;
    }

    codec_int(codec, &seat->color, 0, SEAT_COLOR_COUNT - 1);
    codec_bool(codec, &seat->in_match);
    if (seat->kind == SEAT_BOT) {
        code_bot(codec, room->settings.game, &seat->bot);
        codec_bool(codec, &seat->stand_in);
        codec_int(codec, &seat->bot_wins, 0, MAX_COUNT / 2);
    } else {
        code_member_pointer(codec, room, &seat->owner, false);
        codec_int(codec, &seat->slot, 0, MAX_SEATS - 1);
        codec_bool(codec, &seat->renamed);
        codec_int(codec, &seat->wanted_team, 0, MAX_SEATS);
    }
}

static void code_holder(Codec codec, const Room *room, Holder *holder)
{
    codec_int(codec, &holder->contestant, 0, room->contestant_count);
    codec_int(codec, &holder->visitor, NO_VISITOR, room->visitor_count - 1);
    codec_int(codec, &holder->slot, 0, MAX_SEATS - 1);
    code_account(codec, &holder->account);
    codec_bool(codec, &holder->program);
    codec_int(codec, &holder->wins, 0, MAX_COUNT / 2);
}

/* All but the levels and the match. The room is a copy when writing, since this assigns to its
 * fields. */
static void code_room(Codec codec, Room *room, Member **members)
{
    code_head(codec, room);
    if (has_failed(codec)) {
        return;
    }
    code_visitors(codec, room);
    code_members(codec, room, members);
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        code_seat(codec, room, &room->seats[seat]);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        code_holder(codec, room, &room->holders[seat]);
    }
}

/* What a playlist has done to the settings and the seats. */
static void code_rotation(Codec codec, Room *room, int count)
{
    RoomLevels *levels = &room->levels;
    Missing missing = {0};
    codec_int(codec, &levels->position, 0, count - 1);
    code_room_settings(codec, &levels->chosen, ALL_GAMES, &missing);
    codec_require(codec, !missing_any(&missing) && levels->chosen.game == room->settings.game);

    codec_int(codec, &levels->benched_bot_count, 0, MAX_SEATS);
    for (int i = 0; i < levels->benched_bot_count; i++) {
        code_bot(codec, room->settings.game, &levels->benched_bots[i]);
    }
    for (int i = 0; i < room->member_count; i++) {
        codec_int(codec, &room->members[i]->stay.benched_seats, 0, MAX_SEATS);
    }
}

static void save_playlist(Room *copy, Buffer *out)
{
    const Playlist *playlist = copy->levels.playlist;
    PlaylistOffer offer = {copy->settings.game, playlist ? playlist->count : 0};
    for (int i = 0; i < offer.count; i++) {
        offer.levels[i] = playlist->levels[i].summary;
    }
    code_playlist_offer((Codec){.out = out}, &offer, &(Missing){0});
    if (playlist) {
        code_rotation((Codec){.out = out}, copy, offer.count);
    }
}

/* Takes the levels off the front of `bytes`. The store is trusted no more than a host. */
static void read_playlist(Room *room, Reader *in, Span *bytes)
{
    PlaylistOffer offer = {0};
    Missing missing = {0};
    Error ignored;
    code_playlist_offer((Codec){.in = in}, &offer, &missing);
    if (offer.count == 0 || in->failed) {
        return;
    }
    reader_require(in, !missing_any(&missing) && offer.game == room->settings.game &&
                           playlist_offer_check(&offer, &ignored));
    if (in->failed) {
        return;
    }

    room->levels.playlist = playlist_create(&offer);
    code_rotation((Codec){.in = in}, room, offer.count);
    for (int i = 0; i < offer.count && !in->failed; i++) {
        RoomLevel *level = &room->levels.playlist->levels[i];
        size_t size = (size_t)level->summary.id.size;
        reader_require(in, size <= bytes->size);
        if (!in->failed) {
            buffer_append(&level->bytes, bytes->data, size);
            *bytes = (Span){bytes->data + size, bytes->size - size};
            reader_require(in, room_level_accept(level, offer.game, &ignored));
        }
    }
}

/* The level of a match that has ended may have left the playlist since. */
static Span unlisted_level(const Room *room)
{
    Hash hash = room->levels.of_match;
    bool is_unlisted = hash != NO_LEVEL && !playlist_find(room->levels.playlist, hash);
    return is_unlisted ? room->referee.match.config.level : (Span){0};
}

static int count_levels(const Room *room)
{
    return room->levels.playlist ? room->levels.playlist->count : 0;
}

void room_save_levels(const Room *room, Buffer *out)
{
    for (int i = 0; i < count_levels(room); i++) {
        const Buffer *bytes = &room->levels.playlist->levels[i].bytes;
        buffer_append(out, bytes->data, bytes->size);
    }
    buffer_append(out, unlisted_level(room).data, unlisted_level(room).size);
}

static int size_of_levels(const Room *room)
{
    int size = (int)unlisted_level(room).size;
    for (int i = 0; i < count_levels(room); i++) {
        size += room->levels.playlist->levels[i].summary.id.size;
    }
    return size;
}

Hash room_levels_key(const Room *room)
{
    Hash key = hash_add_int(HASH_START, size_of_levels(room));
    for (int i = 0; i < count_levels(room); i++) {
        key = hash_add(key, room->levels.playlist->levels[i].summary.id.hash);
    }
    return hash_add(key, unlisted_level(room).size > 0 ? room->levels.of_match : NO_LEVEL) | 1;
}

/* What a room keeps beside its match. `bots` are the seats that a bot is playing. */
static void code_progress(Codec codec, Room *room, SeatSet *bots)
{
    StreamWriter *recording = &room->referee.recording;
    codec_bool(codec, &room->playing);
    codec_int(codec, &room->history.tick, 0, MAX_MATCH_TICKS);
    codec_u64(codec, &room->round_id);
    codec_u8(codec, &room->pressed);
    codec_u8(codec, bots);

    codec_bool(codec, &room->recording_lost);
    codec_bytes(codec, recording->written, MAX_SEATS);
    codec_bytes(codec, recording->held, MAX_SEATS);
    codec_int(codec, &recording->run, 0, MAX_ROUND_TICKS);
}

static void save_match(Room *copy, bool whole, Buffer *out)
{
    const Buffer *recording = &copy->referee.recording.bytes;
    SeatSet bots = 0;
    for (int seat = 0; seat < copy->referee.match.config.seat_count; seat++) {
        bots |= copy->referee.players[seat].type ? seat_bit(seat) : 0;
    }
    copy->recording_lost |= !whole && recording->size > MAX_SENT_RECORDING;
    size_t size = copy->recording_lost ? 0 : recording->size;

    Hash level = copy->levels.of_match;
    buffer_put_u64(out, level);
    (level != NO_LEVEL ? match_save_without_level : match_save)(&copy->referee.match, out);
    code_progress((Codec){.out = out}, copy, &bots);
    buffer_append(out, recording->data, size);
}

void room_save(const Room *room, bool whole, Buffer *out)
{
    Room copy = *room;
    Codec codec = {.out = out};
    buffer_put_int(out, ROOM_FORMAT_VERSION);
    buffer_put_int(out, size_of_levels(room));
    code_room(codec, &copy, NULL);
    save_playlist(&copy, out);
    codec_bool(codec, &copy.has_match);
    if (copy.has_match) {
        save_match(&copy, whole, out);
    }
}

/* A bot's mind is not saved, so it thinks afresh from where the round stands. A bot in the seat of
 * a person is a stand-in that is playing its round to the end. */
static void wake_bots(Room *room, SeatSet bots)
{
    Referee *referee = &room->referee;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        const Bot *bot = room->seats[seat].bot;
        Error ignored;
        if (bots & seat_bit(seat)) {
            Player player = player_from_bot(bot ? bot : roster_of(room->settings.game)->usual);
            player.type->begin_round(player.self, &referee->match, seat, &ignored);
            referee->players[seat] = player;
        }
    }
}

static bool match_fits_room(const Room *room)
{
    const Match *match = &room->referee.match;
    bool fits = true;
    for (int seat = 0; seat < match->config.seat_count; seat++) {
        fits &= room->holders[seat].wins >= match->standings.wins[seat];
    }
    Hash level = room_level(room) ? room_level(room)->summary.id.hash : NO_LEVEL;
    return fits && (!room->playing ||
                    (room->levels.of_match == level && match->config.game == room->settings.game &&
                     match->config.seat_count == room->settings.seat_count &&
                     match->phase != PHASE_FINISHED));
}

static bool restore_match(Room *room, Reader *in, Span unlisted)
{
    Match *match = &room->referee.match;
    Missing missing = {0};
    if (room->levels.of_match == NO_LEVEL) {
        return match_restore(match, in, ALL_GAMES, &missing);
    }
    const RoomLevel *listed = playlist_find(room->levels.playlist, room->levels.of_match);
    Span level = listed ? buffer_span(&listed->bytes) : unlisted;
    return level.size > 0 && match_restore_on_level(match, in, level, ALL_GAMES, &missing);
}

static void read_match(Room *room, Reader *in, Span unlisted)
{
    Referee *referee = &room->referee;
    SeatSet bots = 0;
    room->has_match = restore_match(room, in, unlisted);
    code_progress((Codec){.in = in}, room, &bots);
    reader_require(in, room->has_match && match_fits_room(room) &&
                           reader_remaining(in) <= 2 * (size_t)MAX_KEPT_RECORDING);
    if (in->failed) {
        return;
    }

    referee->recording.seat_count = config_all_seats(&referee->match.config);
    buffer_append(&referee->recording.bytes, in->data + in->position, reader_remaining(in));
    in->position = in->size;
    room->history.frame.columns[VACANT_COLUMN] = referee->match.vacant;
    wake_bots(room, room->playing ? bots : 0);
}

/* Fills in what follows from the rest, and returns whether it all holds together. */
static bool complete_members(Room *room)
{
    bool seen[MAX_VISITORS] = {0};
    bool valid = true;
    for (int i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        memcpy(member->identity.login, room_visitor(room, member)->login, MEMBER_LOGIN_SIZE);
        valid &= !seen[member->stay.visitor];
        seen[member->stay.visitor] = true;
    }

    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        Member *owner = room->seats[seat].owner;
        if (owner) {
            owner->seats |= seat_bit(seat);
            valid &= seating_find(room, owner, room->seats[seat].slot) == seat;
        }
    }
    return valid && seating_is_consistent(room);
}

/* Takes the bytes of the levels off the end of the reader. */
static Span split_off_levels(Reader *in)
{
    size_t size = (size_t)reader_int(in, 0, MAX_PLAYLIST_SIZE + MAX_ONLINE_LEVEL_SIZE);
    reader_require(in, size <= reader_remaining(in));
    if (in->failed) {
        return (Span){0};
    }
    in->size -= size;
    return (Span){in->data + in->size, size};
}

bool saved_room_read(SavedRoom *saved, Span bytes)
{
    Reader in = reader_over(bytes.data, bytes.size);
    Codec codec = {.in = &in};
    Room *room = memory_zeroed(sizeof *room);
    *saved = (SavedRoom){room};

    bool has_match = false;
    bool has_levels = reader_int(&in, 1, ROOM_FORMAT_VERSION) >= FIRST_FORMAT_WITH_LEVELS;
    Span levels = has_levels ? split_off_levels(&in) : (Span){0};
    code_room(codec, room, &saved->members);
    if (has_levels && !in.failed) {
        read_playlist(room, &in, &levels);
    }
    codec_bool(codec, &has_match);
    if (has_match && !in.failed) {
        room->levels.of_match = has_levels ? reader_u64(&in) : NO_LEVEL;
        read_match(room, &in, levels);
    }
    if (in.failed || reader_remaining(&in) > 0 || !complete_members(room)) {
        saved_room_free(saved);
        return false;
    }
    saved->member_count = room->member_count;
    return true;
}

void saved_room_free(SavedRoom *saved)
{
    room_match_forget(saved->room);
    playlist_destroy(saved->room->levels.playlist);
    free(saved->room->visitors);
    free(saved->room);
    free(saved->members);
    *saved = (SavedRoom){0};
}
