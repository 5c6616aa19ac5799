/* Plays a tournament with no window, on one thread per job. All of these calls must come from one
 * thread. */
#pragma once

#include "lab/tournament/plan.h"
#include "lab/tournament/scoreboard.h"

typedef struct Tournament Tournament;

/* Blocks the interrupts. The plan is borrowed until tournament_destroy. */
Tournament *tournament_start(const TournamentPlan *plan);

/* Returns true if play goes on after that long, which must be less than a second, and false as soon
 * as the tournament is over, has failed or is interrupted. */
bool tournament_wait(Tournament *tournament, int milliseconds);

/* How many of the schedule's fixtures have been played. */
int tournament_progress(Tournament *tournament);

/* Takes the oldest message about a bot that has failed, if there is one. */
bool tournament_next_notice(Tournament *tournament, Error *notice);

/* Fills the board in any case. Returns false if the tournament has failed or was interrupted. */
bool tournament_standings(Tournament *tournament, Scoreboard *board, Error *error);

/* Call once tournament_wait has returned false. It waits for the external bots to exit. */
void tournament_destroy(Tournament *tournament);
