#include "views/tanks/visuals.h"

#include "views/tanks/weapon_looks.h"

#include <stdlib.h>

static const double RECOIL_SECONDS = 0.2;
static const double DRY_SECONDS = 0.7;
static const double TIP_SECONDS = 2.5;
static const double FRESH_SECONDS = 1.6;
static const double INTRODUCTION_SECONDS = 4;
static const float TRACK_MARK_SPACING = 5;
/* A track runs this far when the tank turns one degree on the spot. */
static const float TREAD_PER_DEGREE = 0.13f;

enum {
    /* A mission's hint is read first. */
    FIRST_INTRODUCTION_TICK = 2 * TICKS_PER_SECOND
};

void tanks_visuals_start(void *self, const World *world)
{
    TanksVisuals *visuals = self;
    const TanksState *state = world->state;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        visuals->tanks[seat].before = state->tanks[seat].pose;
        visuals->tanks[seat].now = state->tanks[seat].pose;
        visuals->tanks[seat].lives = state->mode.seats[seat].lives;
    }
    ground_follow_wrecks(&visuals->ground, world->stage, state, 0);
    trails_follow(&visuals->trails, world->stage, state, 0);
    drops_follow(&visuals->drops, state, 0);
}

/* No tank can jump, so a jump is a correction. The picture stays where it was, and closes in. */
static void absorb_correction(TankMotion *motion, Pose pose)
{
    int turn = angle_turn(pose.heading, motion->now.heading);
    if (!vec_within(pose.position, motion->now.position, HULL_MAX_STEP) ||
        abs(turn) > HULL_TURN_RATE) {
        motion->offset = point_add(
            motion->offset, point_from_vec(vec_subtract(motion->now.position, pose.position)));
        motion->offset_degrees += (float)turn;
        motion->now = pose;
    }
    motion->offset = point_scale(motion->offset, CORRECTION_KEPT);
    motion->offset_degrees *= CORRECTION_KEPT;
}

static void follow_tank(TanksVisuals *visuals, int seat, EffectContext context)
{
    TankMotion *motion = &visuals->tanks[seat];
    Pose pose = context.state->tanks[seat].pose;
    int lives = context.state->mode.seats[seat].lives;
    if (lives != motion->lives) {
        *motion =
            (TankMotion){pose, pose, .lives = lives, .fresh_until = context.now + FRESH_SECONDS};
        visuals->finds[seat].told_until = 0;
    }

    absorb_correction(motion, pose);
    motion->before = motion->now;
    motion->now = pose;

    Vec moved = vec_subtract(pose.position, motion->before.position);
    float driven = length_from_fixed(vec_along(moved, angle_direction(pose.heading)));
    float turned = TREAD_PER_DEGREE * (float)angle_turn(motion->before.heading, pose.heading);
    /* Slower than life: at true speed the links would seem to stand still or run backward. */
    motion->tread_travel[0] += (driven - turned) / 2;
    motion->tread_travel[1] += (driven + turned) / 2;

    motion->unmarked += fmaxf(fabsf(driven), fabsf(turned));
    if (motion->unmarked >= TRACK_MARK_SPACING) {
        motion->unmarked -= TRACK_MARK_SPACING;
        ground_lay_track(&visuals->ground, pose, enemy_type_of(context.state, seat)->is_unseen,
                         context.now);
        effects_play_at(context, &SOUND_TREAD, point_from_vec(pose.position));
    }
}

/* Later kinds go first, as a player is less likely to know them. */
static void introduce_enemies(Introductions *introductions, EffectContext context)
{
    if (context.now < introductions->told_until || context.state->tick < FIRST_INTRODUCTION_TICK) {
        return;
    }

    int next = ENEMY_NONE;
    for (int seat = context.stage->player_count; seat < context.stage->seat_count; seat++) {
        int kind = context.state->mode.seats[seat].kind;
        if (tank_alive(&context.state->tanks[seat]) && !(introductions->met >> kind & 1)) {
            next = int_max(next, kind);
        }
    }
    if (next != ENEMY_NONE) {
        *introductions = (Introductions){introductions->met | 1U << next, (EnemyKind)next,
                                         context.now + INTRODUCTION_SECONDS};
    }
}

static void react(TanksVisuals *visuals, const Event *event, EffectContext context)
{
    effects_react(&visuals->effects, event, context);
    if (event->kind == TANKS_FIRED && !WEAPON_LOOKS[event->item].grounded) {
        visuals->tanks[event->seat].recoils_until = context.now + RECOIL_SECONDS;
    }

    if (event->kind == TANKS_DRY_FIRED && !seat_is_enemy(context.stage, event->seat)) {
        visuals->tanks[event->seat].dry_until = context.now + DRY_SECONDS;
    }

    /* A tip goes as soon as the tank's weapon is put to use, to leave a clear view. */
    if (event->kind == TANKS_CRATE_TAKEN) {
        visuals->finds[event->seat] = (Find){(WeaponKind)event->item, context.now + TIP_SECONDS};
    } else if (event->kind == TANKS_FIRED || event->kind == TANKS_CHARGING) {
        visuals->finds[event->seat].told_until = 0;
    }
}

void tanks_visuals_observe(void *self, const World *world, const EventList *events,
                           Speaker *speaker)
{
    TanksVisuals *visuals = self;
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    view_clock_advance(&visuals->clock, world);
    EffectContext context = {
        stage,        state, theme_of(world), speaker, view_clock_seconds(visuals->clock, 0),
        world->colors};

    for (int seat = 0; seat < stage->seat_count; seat++) {
        follow_tank(visuals, seat, context);
    }
    ground_follow_wrecks(&visuals->ground, stage, state, context.now);
    introduce_enemies(&visuals->introductions, context);
    trails_follow(&visuals->trails, stage, state, context.now);
    drops_follow(&visuals->drops, state, context.now);
    if (visuals->clock.moving) {
        effects_follow(&visuals->effects, context);
    }

    for (int i = 0; i < events->count; i++) {
        react(visuals, &events->items[i], context);
    }
}

TankLook tank_motion_look(const TankMotion *motion, float between, double now)
{
    float turn = (float)angle_turn(motion->before.heading, motion->now.heading);
    float recoil = clamp((float)((motion->recoils_until - now) / RECOIL_SECONDS), 0, 1);
    Point position = point_mix(point_from_vec(motion->before.position),
                               point_from_vec(motion->now.position), between);
    return (TankLook){
        .position = point_add(position, motion->offset),
        .radians = radians_from_degrees((float)motion->before.heading + turn * between +
                                        motion->offset_degrees),
        .tread_travel = {motion->tread_travel[0], motion->tread_travel[1]},
        .recoil = recoil * recoil,
        .fresh = clamp((float)((motion->fresh_until - now) / FRESH_SECONDS), 0, 1),
        .dry = clamp((float)((motion->dry_until - now) / DRY_SECONDS), 0, 1),
    };
}
