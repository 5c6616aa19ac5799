/* Adds observations to the lines of the bot protocol, made as libbankshot makes them. A zeroed
 * Observer adds nothing. It owns its memory until observer_free. */
#pragma once

#include "match/match.h"
#include "observation/sensor.h"

typedef struct ObservationRequest {
    char kind[41]; /* as sensor_choose takes it, and long enough to quote a wrong one */
    int view;      /* 0 for the usual one */
} ObservationRequest;

typedef struct Observer {
    ObservationRequest request;
    const Game *game; /* in which that was made; NULL if none has been */
    Sensor sensor;
    Buffer cache;
    Buffer values;
    bool owes_format; /* no line has had it since the request, or since the round began */
} Observer;

void observer_free(Observer *observer);

/* Takes effect at once, even in the middle of a round. A refused request changes nothing. */
bool observer_request(Observer *observer, ObservationRequest request, const Match *match,
                      Error *error);

/* The round may be of another game, level or size than the last. */
void observer_begin_round(Observer *observer, const Match *match);

/* Appends fields to an object that is still open: any "format" that is owed, and that seat's
 * "observation". With NO_SEAT it is "observations", a list of each player's. */
void observer_write(Observer *observer, const Match *match, int seat, Buffer *out);
