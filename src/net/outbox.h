/* A client's own button changes, kept until the server has acknowledged them, and when to send.
 * Times are in milliseconds. Zeroed, it is at the start of an epoch. */
#pragma once

#include "net/messages.h"

/* Every slot changing on every tick until prediction stops still fits. */
enum {
    OUTBOX_SIZE = 1024
};

typedef struct Outbox {
    bool primed; /* the server has been told what is held at the start of the epoch */
    Buttons held[MAX_SEATS];
    int added;
    int sent;
    int acknowledged;
    int64_t sent_at;
    Change changes[OUTBOX_SIZE];
} Outbox;

/* What each slot holds on a tick. */
void outbox_add(Outbox *outbox, int tick, const Buttons slots[MAX_SEATS]);
void outbox_acknowledge(Outbox *outbox, int received);

bool outbox_is_due(const Outbox *outbox, int64_t now, Lane lane);
/* Fills in the input's changes. */
void outbox_take(Outbox *outbox, int64_t now, Input *input);
