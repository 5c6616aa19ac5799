#include "bot/platformer/shelf.h"

#include <string.h>

Ticket shelf_put(Shelf *shelf, const PlatformerState *state)
{
    int64_t size = (int64_t)state_used_size(state);
    int64_t room = shelf->capacity - shelf->filled % shelf->capacity;
    Ticket ticket = shelf->filled + (size > room ? room : 0);

    memcpy(&shelf->bytes[ticket % shelf->capacity], state, (size_t)size);
    shelf->filled = ticket + size;
    return ticket;
}

/* The fixed part says how long the rest is. */
void shelf_fetch(const Shelf *shelf, Ticket ticket, PlatformerState *state)
{
    const uint8_t *bytes = &shelf->bytes[ticket % shelf->capacity];
    memcpy(state, bytes, offsetof(PlatformerState, entities));
    memcpy(state, bytes, state_used_size(state));
}
