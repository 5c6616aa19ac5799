/* A tournament's standings on standard output, as a table or as JSON. */
#pragma once

#include "lab/tournament/plan.h"
#include "lab/tournament/scoreboard.h"

void tournament_report_print(const TournamentPlan *plan, const Scoreboard *board, bool json);
