/* A round of tanks from one seat's point of view. It borrows from the Senses it is made of. */
#pragma once

#include "bot/bot.h"
#include "game/tanks/round.h"

typedef struct Sight {
    const TanksStage *stage;
    const TanksState *state;
    const Maze *maze;
    const Tank *self;
    int seat;
    Random *random;
} Sight;

Sight sight_from(const Senses *senses);

/* The living enemy nearest in a straight line, or NULL. */
const Tank *sight_nearest_enemy(const Sight *sight);

/* Tries one tick of movement under the round's rules. Returns false if a wall got in the way. */
static inline bool sight_try_move(const Sight *sight, Pose *pose, Buttons buttons)
{
    return hull_step(sight->maze, pose, buttons, sight->stage->rules.slide);
}
