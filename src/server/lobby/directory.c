#include "server/lobby/directory.h"

#include "base/memory.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 16,
    RANDOM_CODE_LENGTH = 6
};

static int64_t new_ownership(void)
{
    uint64_t bits = 0;
    randombytes_buf(&bits, sizeof bits);
    return (int64_t)(bits >> 1 | 1);
}

void directory_add(RoomDirectory *directory, Room *room, AddressUsage *creator,
                   int64_t stored_ownership)
{
    assert(!directory_find(directory, room_code(room)));
    if (directory->count == directory->capacity) {
        directory->capacity = int_max(FIRST_CAPACITY, 2 * directory->capacity);
        directory->entries =
            memory_resize(directory->entries, (size_t)directory->capacity * sizeof(DirectoryEntry));
    }
    SaveRecord save = {new_ownership(), stored_ownership, .is_due = true,
                       .is_sent = stored_ownership != 0};
    directory->entries[directory->count++] = (DirectoryEntry){room, creator, save};
    creator->references++;
    creator->rooms++;
}

void directory_remove(RoomDirectory *directory, Room *room)
{
    int index = 0;
    while (directory->entries[index].room != room) {
        index++;
        assert(index < directory->count);
    }

    DirectoryEntry *entry = &directory->entries[index];
    entry->creator->rooms--;
    address_usage_release(entry->creator);
    directory->count--;
    memmove(entry, entry + 1, (size_t)(directory->count - index) * sizeof *entry);
    room_destroy(room);
}

void directory_free(RoomDirectory *directory)
{
    assert(directory->count == 0);
    free(directory->entries);
    *directory = (RoomDirectory){0};
}

DirectoryEntry *directory_find_entry(const RoomDirectory *directory, const char *code)
{
    for (int i = directory->count - 1; i >= 0; i--) {
        if (strcmp(room_code(directory->entries[i].room), code) == 0) {
            return &directory->entries[i];
        }
    }
    return NULL;
}

Room *directory_find(const RoomDirectory *directory, const char *code)
{
    const DirectoryEntry *entry = directory_find_entry(directory, code);
    return entry ? entry->room : NULL;
}

void directory_new_code(const RoomDirectory *directory, char code[CODE_SIZE])
{
    /* It leaves out the characters that look alike: 0 and O, and 1, I and L. */
    static const char ALPHABET[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    memset(code, 0, CODE_SIZE);
    do {
        for (int i = 0; i < RANDOM_CODE_LENGTH; i++) {
            code[i] = ALPHABET[randombytes_uniform(sizeof ALPHABET - 1)];
        }
    } while (directory_find(directory, code));
}

/* Higher is better: a free seat, then no match to wait out, then more people to play with. */
static int rank_of(bool has_seat, bool playing, int people)
{
    return (2 * has_seat + (has_seat && !playing)) * (MAX_SEATS + 1) + people;
}

static int join_rank(const Room *room)
{
    return rank_of(room_free_seats(room) > 0, room_is_playing(room),
                   room_seat_total(room, SEAT_PERSON));
}

static bool suits(const Room *room, const Join *join, const Member *member)
{
    Refusal ignored;
    return room_settings(room)->game == join->settings.game && room_is_on_offer(room) &&
           room_free_seats(room) >= join->seats && strcmp(room_code(room), join->code) != 0 &&
           room_admits(room, member, join->seats, &ignored);
}

/* Of rooms that rank the same, the oldest wins. */
Room *directory_quick_match(const RoomDirectory *directory, const Join *join, const Member *member,
                            const Room *current)
{
    Room *best = NULL;
    for (int i = 0; i < directory->count; i++) {
        Room *room = directory_room(directory, i);
        if (room != current && suits(room, join, member) &&
            (!best || join_rank(room) >= join_rank(best))) {
            best = room;
        }
    }
    return best;
}

void directory_list(const RoomDirectory *directory, RoomList *list)
{
    /* An insertion sort, with one place more for the room that falls off the end. */
    const Room *best[MAX_LISTED_ROOMS + 1];
    int ranks[MAX_LISTED_ROOMS + 1];
    int count = 0;
    for (int i = 0; i < directory->count; i++) {
        const Room *room = directory_room(directory, i);
        if (!room_is_on_offer(room)) {
            continue;
        }
        int rank = join_rank(room);
        int place = count;
        for (; place > 0 && ranks[place - 1] < rank; place--) {
            best[place] = best[place - 1];
            ranks[place] = ranks[place - 1];
        }
        best[place] = room;
        ranks[place] = rank;
        count = int_min(count + 1, MAX_LISTED_ROOMS);
    }

    for (list->count = 0; list->count < count; list->count++) {
        list->rooms[list->count] = room_listing(best[list->count]);
    }
}

RoomOffer directory_offer(const Room *room)
{
    RoomListing listing = room_listing(room);
    RoomOffer offer = {
        .on_offer = room_is_on_offer(room),
        .rank = join_rank(room),
        .free_seats = room_free_seats(room),
        .seats = listing.seat_count,
        .players = listing.players,
        .spectators = listing.spectators,
        .playing = listing.playing,
    };
    snprintf(offer.code, sizeof offer.code, "%s", listing.code);
    snprintf(offer.name, sizeof offer.name, "%s", listing.name);
    snprintf(offer.game, sizeof offer.game, "%s", listing.game->name);
    snprintf(offer.level, sizeof offer.level, "%s", listing.level);
    return offer;
}

RoomOffer directory_offer_for(const Join *join)
{
    const RoomSettings *settings = &join->settings;
    int players = int_min(join->seats, settings->seat_count);
    RoomOffer offer = {
        .on_offer = settings->listed,
        .rank = rank_of(players < settings->seat_count, false, players),
        .free_seats = settings->seat_count - players,
        .seats = settings->seat_count,
        .players = players,
    };
    snprintf(offer.game, sizeof offer.game, "%s", settings->game->name);
    return offer;
}
