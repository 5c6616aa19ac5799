/* Runs a match where it is decided: gathers the buttons, steps the rules, records the stream.
 * A Referee owns its match, its recording and every Player put into it, until referee_destroy. */
#pragma once

#include "match/stream.h"
#include "referee/player.h"

typedef struct Referee {
    Match match;
    Player players[MAX_SEATS]; /* the caller fills in those of the players */
    StreamWriter recording;
    Buttons buttons[MAX_SEATS]; /* on the latest tick */
} Referee;

Referee referee_create(const MatchConfig *config);
void referee_destroy(Referee *referee);

/* Lets one tick pass. `people` holds the buttons of the seats that have no Player; it and `events`
 * may be NULL. After a failure the match cannot go on, but its recording is whole. */
bool referee_tick(Referee *referee, const Buttons people[], EventList *events, Error *error);

/* Appends a replay of the match so far to `file`. */
void referee_write_replay(const Referee *referee, Buffer *file);
