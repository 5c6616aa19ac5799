#include "net/rooms.h"

#include <ctype.h>
#include <string.h>

static bool is_code_character(char character)
{
    return (unsigned char)character < 0x80 && isalnum((unsigned char)character);
}

bool room_code_parse(const char *text, char code[CODE_SIZE], Error *error)
{
    size_t length = strlen(text);
    bool valid = length >= 1 && length <= CODE_CHARACTERS;
    for (size_t i = 0; valid && i < length; i++) {
        valid = is_code_character(text[i]);
    }
    if (!valid) {
        return error_say(error,
                         NP_("a room code is 1 to {count} letter or digit",
                             "a room code is 1 to {count} letters or digits"),
                         ARG("count", CODE_CHARACTERS));
    }

    for (size_t i = 0; i <= length; i++) {
        code[i] = (char)toupper((unsigned char)text[i]);
    }
    return true;
}

static bool is_only_punctuation(const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            at += 2;
        } else if (is_code_character(*at)) {
            return false;
        }
    }
    return true;
}

bool room_code_parse_link(const char *text, char code[CODE_SIZE], Error *error)
{
    char letters[CODE_SIZE] = "";
    size_t length = 0;
    while (length < CODE_CHARACTERS && is_code_character(text[length])) {
        letters[length] = text[length];
        length++;
    }
    return room_code_parse(is_only_punctuation(text + length) ? letters : text, code, error);
}

RoomSettings room_settings_standard(const Game *game)
{
    return (RoomSettings){
        .game = game,
        .rules = rules_offered(&game->rulebook),
        .first_to = STANDARD_FIRST_TO,
        .seat_count = int_clamp(2, game->contest.min_seats, game->contest.max_seats),
    };
}

int room_seat_of(const RoomView *room, int member, int slot)
{
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        const SeatView *view = &room->seats[seat];
        if (view->kind == SEAT_PERSON && view->member == member && view->slot == slot) {
            return seat;
        }
    }
    return NO_SEAT;
}

int room_count_slots(const RoomView *room, int member)
{
    int count = 0;
    while (room_seat_of(room, member, count) != NO_SEAT) {
        count++;
    }
    return count;
}

int room_count_seats(const RoomView *room, SeatKind kind)
{
    int count = 0;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        count += room->seats[seat].kind == kind;
    }
    return count;
}

int room_first_free_seat(const RoomView *room)
{
    int stand_in = NO_SEAT;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        if (room->seats[seat].kind == SEAT_OPEN) {
            return seat;
        }
        stand_in = stand_in == NO_SEAT && room->seats[seat].stand_in ? seat : stand_in;
    }
    return stand_in;
}

void code_game(Codec codec, const Game **game, GameList games, Missing *missing)
{
    if (codec.in) {
        *game = named_game_read(codec.in, games, missing);
    } else {
        buffer_put_string(codec.out, (*game)->name);
    }
}

void code_room_settings(Codec codec, RoomSettings *settings, GameList games, Missing *missing)
{
    codec_string(codec, settings->name, NAME_SIZE);
    if (codec.in) {
        settings->game = named_rules_read(codec.in, games, &settings->rules, missing);
        settings->seat_count = seat_count_read(codec.in, settings->game, &settings->rules, missing);
    } else {
        named_rules_write(settings->game, &settings->rules, codec.out);
        buffer_put_int(codec.out, settings->seat_count);
    }
    codec_int(codec, &settings->first_to, 1, MAX_ROUNDS);
    codec_bool(codec, &settings->listed);
}

static void code_seat_view(Codec codec, SeatView *seat)
{
    seat->kind = (SeatKind)codec_choice(codec, (int)seat->kind, SEAT_KINDS);
    if (seat->kind != SEAT_OPEN) {
        codec_string(codec, seat->name, NAME_SIZE);
        codec_int(codec, &seat->color, 0, SEAT_COLOR_COUNT - 1);
        codec_int(codec, &seat->score, 0, INT32_MAX);
    }
    if (seat->kind == SEAT_BOT) {
        codec_bool(codec, &seat->stand_in);
    }
    if (seat->kind == SEAT_PERSON) {
        codec_int(codec, &seat->member, 1, INT32_MAX);
        codec_int(codec, &seat->slot, 0, MAX_SEATS - 1);
        codec_u64(codec, &seat->person);
        codec_bool(codec, &seat->dropped);
        codec_int(codec, &seat->kept_for, 0, 1000 * HOST_KEPT_SECONDS);
        codec_int(codec, &seat->ping, 0, MAX_PING);
        codec_int(codec, &seat->wins, 0, INT32_MAX);
        codec_bool(codec, &seat->away);
        codec_bool(codec, &seat->waiting);
        codec_bool(codec, &seat->wants_swap);
        codec_bool(codec, &seat->voted);
    }
}

static void code_people_without_seats(Codec codec, RoomView *room)
{
    codec_int(codec, &room->spectator_count, 0, MAX_SPECTATORS + MAX_SEATS);
    for (int i = 0; i < room->spectator_count && i < MAX_NAMED_SPECTATORS; i++) {
        SpectatorView *spectator = &room->spectators[i];
        codec_int(codec, &spectator->member, 1, INT32_MAX);
        codec_string(codec, spectator->name, NAME_SIZE);
        codec_u64(codec, &spectator->person);
        codec_bool(codec, &spectator->dropped);
    }

    codec_int(codec, &room->removed_count, 0, INT32_MAX);
    for (int i = 0; i < room->removed_count && i < MAX_NAMED_REMOVED; i++) {
        codec_u64(codec, &room->removed[i].person);
        codec_string(codec, room->removed[i].name, NAME_SIZE);
    }
}

void code_room_view(Codec codec, RoomView *room, GameList games, Missing *missing)
{
    codec_string(codec, room->code, CODE_SIZE);
    code_room_settings(codec, &room->settings, games, missing);
    room->phase = (RoomPhase)codec_choice(codec, (int)room->phase, ROOM_PHASES);
    room->pause = (MatchPause)codec_choice(codec, (int)room->pause, PAUSE_KINDS);
    codec_int(codec, &room->starts_in, 0, INT32_MAX);
    codec_int(codec, &room->host, 1, INT32_MAX);
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        code_seat_view(codec, &room->seats[seat]);
    }
    code_people_without_seats(codec, room);

    codec_bool(codec, &room->locked);
    codec_bool(codec, &room->quick);
    room->ending = (MatchEnding)codec_choice(codec, (int)room->ending, ENDING_KINDS);
    codec_int(codec, &room->votes, 0, MAX_SEATS);
    codec_int(codec, &room->votes_needed, 0, MAX_SEATS);

    const Game *game = room->settings.game;
    code_playlist_view(codec, &room->playlist);
    if (codec.in && room->playlist.count > 0 && game && !game->levels) {
        missing_note_levels(missing, game);
    }
}

static void code_room_listing(Codec codec, RoomListing *room, GameList games)
{
    Missing unused = {0};
    codec_string(codec, room->code, CODE_SIZE);
    codec_string(codec, room->name, NAME_SIZE);
    code_game(codec, &room->game, games, &unused);
    codec_int(codec, &room->seat_count, 1, MAX_SEATS);
    codec_int(codec, &room->players, 0, MAX_SEATS);
    codec_int(codec, &room->spectators, 0, MAX_SPECTATORS + MAX_SEATS);
    codec_bool(codec, &room->playing);
    codec_string(codec, room->level, NAME_SIZE);
}

void code_room_list(Codec codec, RoomList *list, GameList games)
{
    codec_int(codec, &list->count, 0, MAX_LISTED_ROOMS);
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        code_room_listing(codec, &list->rooms[kept], games);
        kept += list->rooms[kept].game != NULL;
    }
    list->count = kept;
}
