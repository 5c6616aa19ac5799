/* Many real clients of one server on loopback, run from one thread. They play at random in rooms of
 * four. A Throng owns them from throng_create to throng_destroy. */
#pragma once

#include "base/error.h"

typedef struct Makeup {
    int players;
    int spectators; /* all of the first room */
    int drifters;   /* come as guests, look at the lobby or open a room, and go, again and again */
    bool mixed;     /* the rooms play the games in turn, and are listed; otherwise all play tanks */
    bool websocket; /* nobody uses UDP */
} Makeup;

typedef struct Throng Throng;

/* Since it was created. */
typedef struct ThrongFigures {
    double frames; /* of each client */
    int streaming; /* now */
    int on_udp;    /* now */
    int snapshots;
    int desyncs;
    int visits; /* of drifters */
    int refusals;
    Error refusal; /* the latest */
} ThrongFigures;

Throng *throng_create(Makeup makeup, int port);
void throng_destroy(Throng *throng);

/* Returns once every player and spectator has been sent a match. Only then do drifters come. */
bool throng_arrive(Throng *throng, Error *error);

/* Until that time in milliseconds. */
void throng_run_until(Throng *throng, int64_t end);

ThrongFigures throng_figures(const Throng *throng);
