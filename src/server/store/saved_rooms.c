#include "server/store/saved_rooms.h"

#include "base/memory.h"
#include "server/store/leases.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAVED_ROOM_MILLISECONDS = SAVED_ROOM_SECONDS * 1000,
    /* A node that has been cut off for less is still told whose logins have been replaced. */
    GONE_NODE_MILLISECONDS = 24 * 60 * 60 * 1000,
};

bool saved_room_exists(const Transaction *transaction, const StoredRoom *room)
{
    int64_t now = transaction->time.now;
    if (room->ownership == 0) {
        return false;
    }
    if (room->reserved) {
        return room->saved_at >= now - RESERVATION_MILLISECONDS &&
               leases_is_live(transaction, &room->owner);
    }
    return room->saved_at >= now - SAVED_ROOM_MILLISECONDS ||
           room->owner.seen_at >= now - SAVED_ROOM_MILLISECONDS ||
           !leases_is_gone(transaction, &room->owner);
}

static bool is_listed(const StoredRoom *room)
{
    return room->ownership != 0 && room->offer.on_offer && !room->reserved;
}

static bool are_listed_alike(const StoredRoom *first, const StoredRoom *second)
{
    if (!is_listed(first) || !is_listed(second)) {
        return is_listed(first) == is_listed(second);
    }
    const RoomOffer *a = &first->offer;
    const RoomOffer *b = &second->offer;
    return first->owner.id == second->owner.id && a->rank == b->rank &&
           a->free_seats == b->free_seats && strcmp(a->name, b->name) == 0 &&
           strcmp(a->game, b->game) == 0 && a->seats == b->seats && a->players == b->players &&
           a->spectators == b->spectators && a->playing == b->playing &&
           strcmp(a->level, b->level) == 0;
}

/* A node's own row is never too old for it, or a reservation would not outlast an outage. */
static bool is_continued_by(const Transaction *transaction, const StoredRoom *stored,
                            const RoomSave *save)
{
    return stored->ownership != 0 &&
           (stored->ownership == save->ownership || stored->ownership == save->replaces) &&
           (stored->owner.id == transaction->node->id || saved_room_exists(transaction, stored));
}

/* Leaves in `stored` what the row now has. */
static void save_room(const Transaction *transaction, RoomSave *save, StoredRoom *stored)
{
    assert(save->ownership > 0);
    Database *database = transaction->database;
    const char *code = save->offer.code;
    bool continues = is_continued_by(transaction, stored, save);
    save->lost = !continues && (save->replaces != 0 || saved_room_exists(transaction, stored));
    if (save->lost) {
        return;
    }

    if (stored->ownership != 0 && (save->closed || !continues)) {
        database_delete_room(database, code);
    }
    StoredRoom saved = {0};
    if (!save->closed) {
        saved = (StoredRoom){save->ownership, save->offer, .saved_at = transaction->time.now,
                             .owner.id = transaction->node->id};
        (continues ? database_write_room : database_add_room)(database, &saved,
                                                              buffer_span(&save->state));
        if (save->levels_changed) {
            database_set_room_levels(database, code, buffer_span(&save->levels));
        }
        if (save->accounts_changed) {
            database_set_places(database, code, (const int64_t *)save->accounts.data,
                                BUFFER_COUNT(&save->accounts, int64_t));
        }
    }

    if (!are_listed_alike(stored, &saved)) {
        database_note_offers_changed(database);
    }
    *stored = saved;
}

/* Saves of one room share the row that was read for the first of them. */
static int first_with_code(const RoomSave saves[], int index)
{
    int first = 0;
    while (strcmp(saves[first].offer.code, saves[index].offer.code) != 0) {
        first++;
    }
    return first;
}

void saved_rooms_save(const Transaction *transaction, RoomSave saves[], int count)
{
    if (count == 0) {
        return;
    }
    StoredRoom *stored = memory_zeroed_array((size_t)count, sizeof *stored);
    for (int i = 0; i < count; i++) {
        database_fetch_room(transaction->database, saves[i].offer.code, true, &stored[i]);
    }
    database_wait(transaction->database);

    for (int i = 0; i < count; i++) {
        save_room(transaction, &saves[i], &stored[first_with_code(saves, i)]);
    }
    free(stored);
}

void saved_rooms_sweep(const Transaction *transaction)
{
    Database *database = transaction->database;
    int64_t now = transaction->time.now;
    Buffer unseen = {0};
    database_delete_reservations(database, now - RESERVATION_MILLISECONDS);
    database_fetch_nodes(database, INT64_MIN, now - SAVED_ROOM_MILLISECONDS, &unseen);
    database_wait(database);

    const Node *nodes = (const Node *)unseen.data;
    for (int i = 0; i < BUFFER_COUNT(&unseen, Node); i++) {
        if (leases_is_live(transaction, &nodes[i])) {
            continue;
        }
        database_delete_rooms_of(database, nodes[i].id, now - SAVED_ROOM_MILLISECONDS);
        if (nodes[i].seen_at < now - GONE_NODE_MILLISECONDS) {
            database_delete_node(database, nodes[i].id);
        }
    }
    buffer_free(&unseen);
}
