/* The folder in which a tournament saves each round as a replay. */
#pragma once

#include "lab/tournament/plan.h"
#include "referee/referee.h"

/* Makes the plan's folder, if it has one, and checks that it can be written. */
bool tournament_replays_prepare(const TournamentPlan *plan, Error *error);

/* Saves what the referee has recorded of that fixture, unless no tick was played. */
bool tournament_replays_save(const TournamentPlan *plan, const Fixture *fixture,
                             const Referee *referee, Error *error);
