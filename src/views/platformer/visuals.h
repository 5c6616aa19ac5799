/* What the view of the platformer remembers from tick to tick. */
#pragma once

#include "views/clock.h"
#include "views/platformer/effects.h"
#include "views/platformer/guide.h"
#include "views/view.h"

/* Something that the picture follows. */
typedef struct Tracked {
    Point before;
    Point now;
    Point offset; /* from its true place, after a wrong guess about the network was put right */
} Tracked;

typedef struct Figure {
    Tracked feet;
    float facing;
    float stride;
    float squash;
    float aside; /* from the others in the same place, so that all can be seen */
} Figure;

/* Moments are in ticks of the view's clock. */
typedef struct PlatformerVisuals {
    ViewClock clock;
    int hurt_at;
    int cut_at;
    Tracked camera; /* its lower left corner */
    Tracked focus;  /* the middle of a close-up */
    Figure figures[MAX_HEROES];
    PlatformerEffects effects;
    PlatformerIntroductions introductions;
} PlatformerVisuals;

/* These two are parts of the View, and `self` is a PlatformerVisuals. */
void platformer_visuals_start(void *self, const World *world);
void platformer_visuals_observe(void *self, const World *world, const EventList *events,
                                Speaker *speaker);

Point tracked_point(const Tracked *tracked, float between);
Point figure_feet(const Figure *figure, float between);
