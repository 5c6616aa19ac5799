/* Writes a match down in the lines of the bot protocol, with the keys that were held. The lines
 * depend only on the ticks that were played, so a match and its replay give the same bytes. */
#pragma once

#include "lab/observer.h"
#include "match/replay.h"

#include <stdio.h>

/* Zeroed, it is ready for a `file`, and for any request to its observer. It owns its memory until
 * tracer_free. */
typedef struct Tracer {
    FILE *file; /* borrowed; it may change between rounds */
    Observer observer;
    Buffer lines; /* not yet written, up to the open line of the decision under way */
    int latest;   /* that decision */
    Buttons held[MAX_SEATS];
} Tracer;

void tracer_free(Tracer *tracer);

/* Call these around each tick of play. The first may come alone if the tick then fails. */
void tracer_before_tick(Tracer *tracer, const Match *match);
bool tracer_after_tick(Tracer *tracer, const Match *match, const Buttons buttons[], Error *error);

/* Ends a round that stops before it is over. */
bool tracer_abandon_round(Tracer *tracer, const Match *match, Error *error);

/* Traces a whole replay, with observations unless the request has no kind. */
bool tracer_play_replay(Tracer *tracer, const Replay *replay, ObservationRequest request,
                        Error *error);
