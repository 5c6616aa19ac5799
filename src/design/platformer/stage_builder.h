/* Builds a design's stage a little at a time, and notes on the way what the loader would warn of.
 * Unlike the loader, it leaves an unsafe savepoint where it is, since a run that loses no life does
 * not use one. Zeroed, a StageBuilder has no stage. It owns its memory until stage_builder_free. */
#pragma once

#include "design/platformer/survey.h"
#include "game/platformer/state.h"

typedef enum BuildPass {
    BUILD_TILES,
    BUILD_PLACEMENTS,
    BUILD_RESTARTS,
    BUILD_DONE,
} BuildPass;

typedef struct StageBuilder {
    PlatformerStage *stage;
    size_t capacity;
    Findings warnings; /* with no route */

    BuildPass pass;
    int next;       /* a column, or in the last pass a placement */
    int placed;     /* how many the stage has so far */
    bool has_start; /* exactly one */
    int seen;       /* entities, those past MAX_PILE included */
    int latest_x[MAX_LIVE_ENTITIES];
    bool crowded;
} StageBuilder;

void stage_builder_free(StageBuilder *builder);

/* The design must stay as it was counted until the last pass is done. */
void stage_builder_begin(StageBuilder *builder, const Design *design, const SurveyCounts *counts);
/* Returns the steps that it took. */
int stage_builder_resume(StageBuilder *builder, const Design *design, int budget);
