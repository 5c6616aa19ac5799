/* A round of the platformer: one attempt at a level, by one player or a team. */
#pragma once

#include "game/game.h"
#include "game/platformer/state.h"

/* The setup's level must not be empty, and the stage must be of the size that it measures. */
void platformer_start(PlatformerStage *stage, PlatformerState *state, const RoundSetup *setup);
/* The same for a stage that has its level already. */
void platformer_start_on_stage(PlatformerStage *stage, PlatformerState *state,
                               const RoundSetup *setup);
bool platformer_step(const PlatformerStage *stage, PlatformerState *state, const Buttons buttons[],
                     EventList *events);
void platformer_predict(const PlatformerStage *stage, PlatformerState *state,
                        const Buttons buttons[], EventList *events);
Outcome platformer_outcome(const PlatformerStage *stage, const PlatformerState *state);
