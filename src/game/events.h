/* What happened in a tick, for sound and particles. The rules never read an event back. */
#pragma once

#include "base/angle.h"

typedef struct Event {
    int kind;   /* from the game's own list */
    int seat;   /* whom it happened to */
    int other;  /* who caused it, where the kind says so */
    int detail; /* a number that the kind explains */
    Vec position;
    Angle heading;
    int item; /* what it was done with, in a game that has several such things */
} Event;

enum {
    MAX_EVENTS = 64,
    MAX_EVENT_KINDS = 32
};

typedef struct EventList {
    int count;
    Event items[MAX_EVENTS];
} EventList;

/* A caller who wants no events passes NULL. Those past the limit are dropped. */
static inline void events_add(EventList *events, Event event)
{
    if (events && events->count < MAX_EVENTS) {
        events->items[events->count++] = event;
    }
}
