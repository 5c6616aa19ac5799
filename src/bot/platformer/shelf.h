/* Keeps the latest states that were put on it; the oldest drop off. It borrows its storage. */
#pragma once

#include "game/platformer/state.h"

typedef struct Shelf {
    uint8_t *bytes;
    int capacity;   /* of at least one whole state */
    int64_t filled; /* all the bytes that it ever took */
} Shelf;

/* Where a state was put. */
typedef int64_t Ticket;

enum {
    NO_TICKET = -1
};

Ticket shelf_put(Shelf *shelf, const PlatformerState *state);

static inline bool shelf_holds(const Shelf *shelf, Ticket ticket)
{
    return ticket != NO_TICKET && shelf->filled - ticket <= shelf->capacity;
}

void shelf_fetch(const Shelf *shelf, Ticket ticket, PlatformerState *state);
