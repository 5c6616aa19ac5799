/* The open rooms, and the ways to find one: by its code, by quick match, or in the public list. */
#pragma once

#include "server/lobby/address_usage.h"
#include "server/rooms/room.h"
#include "server/store/store.h"

/* How a room stands in the store, or will once the batch under way has been saved. */
typedef struct SaveRecord {
    int64_t ownership; /* these two are as in a RoomSave */
    int64_t replaces;
    bool is_due;  /* whatever the rest says */
    bool is_sent; /* the store may have a row for it */
    int64_t revision;
    int rounds;
    Hash contents;
    Hash accounts;
    Hash levels;         /* their key, or 0 if it is not known what the store has */
    int64_t rests_until; /* before this, only the end of a round saves it again */
} SaveRecord;

typedef struct DirectoryEntry {
    Room *room;
    AddressUsage *creator; /* the room counts against this address's limit */
    SaveRecord save;
} DirectoryEntry;

/* It owns its rooms. Zeroed, it is empty. */
typedef struct RoomDirectory {
    int count;
    int capacity;
    DirectoryEntry *entries; /* oldest first */
} RoomDirectory;

/* Counting from the newest, which is 0. NULL past the oldest. */
static inline Room *directory_room(const RoomDirectory *directory, int index)
{
    return index < directory->count ? directory->entries[directory->count - 1 - index].room : NULL;
}

/* `stored_ownership` is that of the store's row for its code, or 0 if there is none. */
void directory_add(RoomDirectory *directory, Room *room, AddressUsage *creator,
                   int64_t stored_ownership);
/* Destroys the room, which must have closed. */
void directory_remove(RoomDirectory *directory, Room *room);
/* The directory must be empty. */
void directory_free(RoomDirectory *directory);

/* Both return NULL if no room has that code. An entry moves when a room is added or removed. */
DirectoryEntry *directory_find_entry(const RoomDirectory *directory, const char *code);
Room *directory_find(const RoomDirectory *directory, const char *code);
/* A random code that no room has. */
void directory_new_code(const RoomDirectory *directory, char code[CODE_SIZE]);

/* The best room on offer that can seat the member as asked, other than `current` and the one whose
 * code the request names. May be NULL. */
Room *directory_quick_match(const RoomDirectory *directory, const Join *join, const Member *member,
                            const Room *current);
/* The public rooms that are best to join, best first. */
void directory_list(const RoomDirectory *directory, RoomList *list);

/* The room as the fleet's lobby lists it. */
RoomOffer directory_offer(const Room *room);
/* The same for one that a join is about to make. */
RoomOffer directory_offer_for(const Join *join);
