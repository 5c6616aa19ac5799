#include "views/platformer/visuals.h"

#include "game/platformer/hero.h"
#include "views/platformer/scenery.h"

#include <stdlib.h>

/* A step that is longer than the first is a correction, and fades. One past the second is a cut. */
static const float LONGEST_STEP = 12;
static const float LONGEST_CORRECTION = 130;

static const float STRIDE_PER_UNIT = 0.11f;
static const float ELBOW_ROOM = 6.5f;

static Tracked tracked_at(Point place)
{
    return (Tracked){place, place};
}

/* Returns whether it was a cut. */
static bool tracked_move(Tracked *tracked, Point place)
{
    Point jump = point_subtract(tracked->now, place);
    if (point_length(jump) > LONGEST_CORRECTION) {
        *tracked = tracked_at(place);
        return true;
    }
    if (point_length(jump) > LONGEST_STEP) {
        *tracked = (Tracked){.now = place, .offset = point_add(tracked->offset, jump)};
    }
    *tracked = (Tracked){tracked->now, place, point_scale(tracked->offset, CORRECTION_KEPT)};
    return false;
}

Point tracked_point(const Tracked *tracked, float between)
{
    return point_add(point_mix(tracked->before, tracked->now, between), tracked->offset);
}

void platformer_visuals_start(void *self, const World *world)
{
    PlatformerVisuals *visuals = self;
    const PlatformerState *state = world->state;
    visuals->clock.world_tick = world->tick;
    visuals->camera = tracked_at(point_from_place(state->camera));
    for (int seat = 0; seat < MAX_HEROES; seat++) {
        const Hero *hero = &state->heroes[seat];
        visuals->figures[seat] =
            (Figure){tracked_at(point_under_box(hero_box(hero))), (float)hero->facing};
    }
    visuals->focus = visuals->figures[0].feet;
}

static void follow_hero(PlatformerVisuals *visuals, Figure *figure, const Hero *hero)
{
    tracked_move(&figure->feet, point_under_box(hero_box(hero)));
    figure->facing = mix(figure->facing, (float)hero->facing, 0.3f);
    figure->squash *= 0.88f;

    float before = figure->stride;
    figure->stride =
        fmodf(before + STRIDE_PER_UNIT * fabsf(figure->feet.now.x - figure->feet.before.x), TAU);
    bool stepped = (int)(before / (TAU / 2)) != (int)(figure->stride / (TAU / 2));
    bool skidding = hero->velocity.x * hero->facing < -WALK_SPEED / 2 && visuals->clock.moving;
    if (hero_alive(hero) && hero->grounded &&
        ((stepped && abs(hero->velocity.x) > WALK_SPEED) || skidding)) {
        platformer_effects_kick_dust(&visuals->effects, figure->feet.now, figure->facing,
                                     view_clock_seconds(visuals->clock, 0));
    }
}

static void step_aside(PlatformerVisuals *visuals, const PlatformerStage *stage,
                       const PlatformerState *state)
{
    for (int seat = 0; seat < stage->seat_count; seat++) {
        Figure *figure = &visuals->figures[seat];
        float wanted = 0;
        for (int other = 0; other < stage->seat_count; other++) {
            if (hero_alive(&state->heroes[other]) &&
                vec_within(state->heroes[seat].position, state->heroes[other].position, TILE / 4)) {
                wanted += ELBOW_ROOM * (float)int_sign(other - seat);
            }
        }
        figure->aside = mix(figure->aside, wanted, 0.15f);
    }
}

Point figure_feet(const Figure *figure, float between)
{
    return point_add(tracked_point(&figure->feet, between), (Point){figure->aside, 0});
}

static void react(PlatformerVisuals *visuals, const World *world, const Event *event,
                  Speaker *speaker)
{
    const PlatformerState *state = world->state;
    platformer_effects_react(&visuals->effects, event, world, speaker,
                             view_clock_seconds(visuals->clock, 0));
    if (event->kind == PLATFORMER_LANDED) {
        visuals->figures[event->seat].squash = 0.34f * (float)event->detail / MAX_FALL_SPEED;
    } else if (event->kind == PLATFORMER_HURT) {
        visuals->hurt_at = visuals->clock.ticks;
    } else if (event->kind == PLATFORMER_REAPPEARED) {
        visuals->figures[event->seat].feet =
            tracked_at(point_under_box(hero_box(&state->heroes[event->seat])));
    }
}

void platformer_visuals_observe(void *self, const World *world, const EventList *events,
                                Speaker *speaker)
{
    PlatformerVisuals *visuals = self;
    const PlatformerStage *stage = world->stage;
    const PlatformerState *state = world->state;
    view_clock_advance(&visuals->clock, world);

    for (int i = 0; i < events->count; i++) {
        react(visuals, world, &events->items[i], speaker);
    }
    for (int seat = 0; seat < stage->seat_count; seat++) {
        follow_hero(visuals, &visuals->figures[seat], &state->heroes[seat]);
    }
    step_aside(visuals, stage, state);
    platformer_introduce(&visuals->introductions, world, visuals->clock.ticks);
    if (tracked_move(&visuals->camera, point_from_place(state->camera))) {
        visuals->cut_at = visuals->clock.ticks;
    }

    Point feet = visuals->figures[0].feet.now;
    tracked_move(&visuals->focus, (Point){feet.x, mix(visuals->focus.now.y, feet.y, 0.03f)});
}
