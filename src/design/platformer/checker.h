/* The checks of a level that is being edited. What is missing is known at once, the loader's
 * warnings when the stage has been built, and then the solver looks for a route. Each part of the
 * findings stays until a newer one replaces it, so that nothing flickers. The functions are those
 * of a DesignKit. */
#pragma once

#include "design/platformer/route_search.h"
#include "design/platformer/stage_builder.h"

typedef enum CheckPhase {
    CHECK_CHANGED,
    CHECK_BUILDING,
    CHECK_BUILT,
    CHECK_SEARCHING,
    CHECK_DONE,
} CheckPhase;

typedef struct PlatformerChecker {
    CheckPhase phase;
    int quiet_calls; /* since the last change */
    bool surveyed;   /* at least once */
    Survey survey;
    StageBuilder builder;
    Findings warnings; /* of the last stage that was finished */
    RouteSearch search;
    int route_revision; /* of the one that the findings have */
} PlatformerChecker;

void platformer_check(void *self, const Design *design, Findings *findings);
void platformer_free_checker(void *self);
