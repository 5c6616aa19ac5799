#include "client/views/tanks/view.h"

#include "client/draw/shapes.h"
#include "client/views/camera.h"
#include "client/views/tanks/art.h"
#include "client/views/tanks/crate_art.h"
#include "client/views/tanks/effects.h"
#include "client/views/tanks/sights.h"
#include "client/views/tanks/status.h"
#include "client/views/tanks/thought_art.h"
#include "client/views/tanks/trails.h"
#include "client/views/tanks/words.h"
#include "client/views/tanks/zone_art.h"
#include "game/tanks/missiles.h"
#include "game/tanks/tanks.h"

#include <stdio.h>
#include <stdlib.h>

static const double RECOIL_SECONDS = 0.2;
static const double TIP_SECONDS = 2.5;
static const double TIP_FADE_SECONDS = 0.3;
static const float TRACK_MARK_SPACING = 5;
/* The part of a correction that is still to be made after each tick. */
static const float CORRECTION_KEPT = 0.86f;
static const float TANK_RADIUS = 20;
static const float TEAM_GLOW_RADIUS = 34;
static const float TEAM_GLOW_OPACITY = 0.7f;
/* A track runs this far when the tank turns one degree on the spot. */
static const float TREAD_PER_DEGREE = 0.13f;
/* Room for the outer half of the border, and its shadow. */
static const float ARENA_MARGIN = 4;
/* A small maze in a large window would be absurd beyond this. */
static const float MAX_SCALE = 2.2f;
/* A badge has less room around it than a tank in the maze. */
static const Point BADGE_EMBLEM_SHIFT = {4, 5};

enum {
    CARD_ROWS = 5,
    STEERING_DRIVE_ERROR = 50
};

typedef struct TankMotion {
    Pose before;
    Pose now;
    float tread_travel[2];
    float unmarked; /* travel since the last track mark */
    double recoils_until;
    /* How far from its true pose it is drawn, after a wrong guess about the network was put right.
     */
    Point offset;
    float offset_degrees;
} TankMotion;

/* What a seat has lately picked up. */
typedef struct Find {
    WeaponKind weapon;
    double told_until;
} Find;

typedef struct Visuals {
    int ticks; /* observed: the view's own clock, which runs on when the world stands still */
    int world_tick;
    TankMotion tanks[MAX_SEATS];
    Find finds[MAX_SEATS];
    Drops drops;
    Trails trails;
    Effects effects;
    Spot spots[MAX_SEATS];
} Visuals;

static double seconds_at(const Visuals *visuals, float between)
{
    return (visuals->ticks + (double)between) / TICKS_PER_SECOND;
}

static void start(void *self, const World *world)
{
    Visuals *visuals = self;
    const TanksState *state = world->state;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        visuals->tanks[seat].before = state->tanks[seat].pose;
        visuals->tanks[seat].now = state->tanks[seat].pose;
    }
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

static void follow_tank(TankMotion *motion, Pose pose, Effects *effects, Venue venue)
{
    absorb_correction(motion, pose);
    motion->before = motion->now;
    motion->now = pose;

    Vec moved = vec_subtract(pose.position, motion->before.position);
    float driven = (float)vec_along(moved, angle_direction(pose.heading)) / FIXED_ONE;
    float turned = TREAD_PER_DEGREE * (float)angle_turn(motion->before.heading, pose.heading);
    /* Slower than life: at true speed the links would seem to stand still or run backward. */
    motion->tread_travel[0] += (driven - turned) / 2;
    motion->tread_travel[1] += (driven + turned) / 2;

    motion->unmarked += fmaxf(fabsf(driven), fabsf(turned));
    if (motion->unmarked >= TRACK_MARK_SPACING) {
        motion->unmarked -= TRACK_MARK_SPACING;
        effects_lay_track(effects, pose, venue);
    }
}

static void react(Visuals *visuals, const Event *event, Venue venue)
{
    effects_react(&visuals->effects, event, venue);
    if (event->kind == TANKS_FIRED && !ARSENAL[event->item].grounded) {
        visuals->tanks[event->seat].recoils_until = venue.now + RECOIL_SECONDS;
    }

    /* A tip goes as soon as the tank's weapon is put to use, to leave a clear view. */
    if (event->kind == TANKS_CRATE_TAKEN) {
        visuals->finds[event->seat] = (Find){(WeaponKind)event->item, venue.now + TIP_SECONDS};
    } else if (event->kind == TANKS_FIRED || event->kind == TANKS_CHARGING) {
        visuals->finds[event->seat].told_until = 0;
    }
}

static void observe(void *self, const World *world, const EventList *events, Speaker *speaker)
{
    Visuals *visuals = self;
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    visuals->ticks++;
    Venue venue = {stage, speaker, seconds_at(visuals, 0)};

    for (int seat = 0; seat < stage->seat_count; seat++) {
        follow_tank(&visuals->tanks[seat], state->tanks[seat].pose, &visuals->effects, venue);
    }
    trails_follow(&visuals->trails, stage, state, venue.now);
    drops_follow(&visuals->drops, state, venue.now);
    if (state->tick != visuals->world_tick) {
        visuals->world_tick = state->tick;
        effects_follow(&visuals->effects, state, venue);
    }

    for (int i = 0; i < events->count; i++) {
        react(visuals, &events->items[i], venue);
    }
}

static TankLook look_of(const TankMotion *motion, float between, double now)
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
    };
}

static Picture take_picture(const Visuals *visuals, const World *world, Canvas *canvas,
                            ViewFrame frame)
{
    Picture picture = {canvas,
                       world->stage,
                       world->state,
                       seconds_at(visuals, frame.between),
                       frame.between,
                       frame.reduced_motion,
                       frame.turned ? TAU / 4 : 0};
    for (int seat = 0; seat < picture.stage->seat_count; seat++) {
        picture.tanks[seat] = look_of(&visuals->tanks[seat], frame.between, picture.now);
        picture.tanks[seat].weapon = picture.state->tanks[seat].weapon;
    }
    return picture;
}

static void draw_sight(const Picture *picture, int seat)
{
    const WeaponLook *weapon = &ARSENAL[picture->tanks[seat].weapon];
    if (weapon->draw_sight) {
        weapon->draw_sight(picture, seat);
    }
}

static void draw_tank(const Picture *picture, int seat)
{
    if (picture->stage->teams > 0) {
        draw_glow(picture->canvas, picture->tanks[seat].position, TEAM_GLOW_RADIUS,
                  color_fade(picture_color(picture, seat), TEAM_GLOW_OPACITY));
    }
    art_tank(picture->canvas, picture->tanks[seat], seat, picture->stage->teams);
}

static void draw_signs(const Picture *picture, int seat)
{
    sight_draw_shield(picture, seat);
    zone_draw_sign(picture, seat);
    art_emblem(picture->canvas, picture->tanks[seat].position, picture->upright, seat,
               picture->stage->teams);
}

static void draw_living(const Picture *picture, void (*draw_one)(const Picture *, int seat))
{
    for (int seat = 0; seat < picture->stage->seat_count; seat++) {
        if (tank_alive(&picture->state->tanks[seat])) {
            draw_one(picture, seat);
        }
    }
}

static void draw_ground(const Visuals *visuals, const Picture *picture)
{
    art_floor(picture->canvas, &picture->stage->maze);
    effects_draw_tracks(&visuals->effects, picture->canvas, picture->now);
    for (int seat = 0; seat < picture->stage->seat_count; seat++) {
        if (tank_wrecked(&picture->state->tanks[seat])) {
            art_scorch(picture->canvas, picture->tanks[seat].position,
                       picture->tanks[seat].radians);
        }
    }
    zone_draw(picture);
}

static void draw_arena(const Visuals *visuals, const Picture *picture, ViewFrame frame)
{
    draw_ground(visuals, picture);
    art_walls(picture->canvas, &picture->stage->maze);
    drops_draw(&visuals->drops, picture);
    trails_draw_grounded(&visuals->trails, picture);
    if (frame.thoughts) {
        thoughts_draw(picture, frame.thoughts, frame.thinker);
    }

    draw_living(picture, draw_sight);
    draw_living(picture, draw_tank);
    draw_living(picture, draw_signs);
    particles_draw(&visuals->effects.particles, picture->canvas, picture->now);
    /* Nothing may hide a shell. */
    trails_draw_flying(&visuals->trails, picture);
}

static Point measure(const World *world)
{
    Rect whole = maze_rect(&((const TanksStage *)world->stage)->maze);
    return (Point){whole.width, whole.height};
}

static void draw(void *self, const World *world, Canvas *canvas, ViewFrame frame)
{
    Visuals *visuals = self;
    Picture picture = take_picture(visuals, world, canvas, frame);
    Framing place = view_place(frame, measure(world), ARENA_MARGIN, MAX_SCALE);

    /* While a missile is being steered, that is the piece which the pointer leads. */
    for (int seat = 0; seat < picture.stage->seat_count; seat++) {
        const Projectile *missile = steered_missile(picture.state, seat);
        Point position = missile ? point_from_vec(missile->position) : picture.tanks[seat].position;
        visuals->spots[seat] = view_spot(place, position, TANK_RADIUS);
    }
    if (!frame.reduced_motion) {
        place.corner = point_add(place.corner, effects_shake(&visuals->effects, picture.now));
    }

    Transform outside = view_enter(canvas, place);
    draw_arena(visuals, &picture, frame);
    canvas->transform = outside;
}

static Spot locate(const void *self, int seat)
{
    const Visuals *visuals = self;
    return visuals->spots[seat];
}

/* It makes way for the sign of the zone. */
static float advise(const void *self, const World *world, int seat, char text[LABEL_SIZE])
{
    const Visuals *visuals = self;
    const Tank *tank = &((const TanksState *)world->state)->tanks[seat];
    Find find = visuals->finds[seat];
    float left = (float)((find.told_until - seconds_at(visuals, 0)) / TIP_FADE_SECONDS);
    if (!tank_alive(tank) || tank->zone_ticks > 0 || left <= 0) {
        return 0;
    }

    snprintf(text, LABEL_SIZE, "%s: %s", weapon_words(find.weapon)->label,
             ARSENAL[find.weapon].tip);
    return fminf(left, 1);
}

static void draw_badge(Canvas *canvas, Spot spot, int seat, int teams)
{
    Transform outside = canvas_place(canvas, spot.centre, 0, spot.radius / (HULL_HALF_LENGTH + 2));
    art_tank(canvas, (TankLook){.radians = radians_from_degrees(25)}, seat, teams);
    art_emblem(canvas, BADGE_EMBLEM_SHIFT, 0, seat, teams);
    canvas->transform = outside;
}

static bool is_out(const World *world, int seat)
{
    const TanksState *state = world->state;
    return !tank_alive(&state->tanks[seat]);
}

static int ticks_left(const World *world)
{
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    return state->decided_tick > 0 ? 0 : int_max(stage->rules.limit_ticks - state->tick, 0);
}

static Buttons turn_toward(int error, int turn_rate)
{
    Buttons turn = error > 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    return 2 * abs(error) > turn_rate ? turn : 0;
}

static Buttons steer(const World *world, int seat, Point push)
{
    const TanksState *state = world->state;
    Angle wanted = angle_of((Vec){(Fixed)(push.x * FIXED_ONE), (Fixed)(push.y * FIXED_ONE)});
    const Projectile *missile = steered_missile(state, seat);
    if (missile) {
        return turn_toward(angle_turn(missile->heading, wanted), REMOTE_TURN_RATE);
    }

    int error = angle_turn(state->tanks[seat].pose.heading, wanted);
    bool drive = point_length(push) >= 1 && abs(error) <= STEERING_DRIVE_ERROR;
    return turn_toward(error, HULL_TURN_RATE) | (drive ? BUTTON_UP : 0);
}

static void fit_rules(Rules *rules, float aspect)
{
    rules->values[TANKS_WIDTH] = int_clamp((int)(aspect * CARD_ROWS), MAZE_MIN_SIDE, MAZE_MAX_SIDE);
    rules->values[TANKS_HEIGHT] = CARD_ROWS;
    rules->values[TANKS_LOOPS] = 30;
    rules->values[TANKS_TIME_LIMIT] = 30;
}

const View TANKS_VIEW = {
    .game = &TANKS_GAME,
    .move_verb = "Drive",
    .fire_verb = "Fire",
    .deadline = "A draw",
    .primary = BUTTON_FIRE,
    .secondary = BUTTON_DOWN,
    .touch =
        {
            .steering = STEERING_STICK,
            .buttons = {{"Fire", BUTTON_FIRE}, {"Reverse", BUTTON_DOWN}},
            .prompt = "Drag to drive",
            .help = "Drag on the left: a little to aim, farther to drive. Tap anywhere on the "
                    "right to fire, or hold Reverse to back away.",
        },
    .can_turn = true,
    .demo_seats = 4,
    .guide = &TANKS_GUIDE,
    .feature = {"Party", "With weapons", "party", 4},
    .visuals_size = sizeof(Visuals),
    .start = start,
    .observe = observe,
    .draw = draw,
    .measure = measure,
    .locate = locate,
    .draw_badge = draw_badge,
    .draw_status = tanks_draw_status,
    .is_out = is_out,
    .ticks_left = ticks_left,
    .aim = tanks_aim,
    .narrate = tanks_narrate,
    .warn = tanks_warn,
    .advise = advise,
    .draw_thought_sample = thought_draw_sample,
    .steer = steer,
    .fit_rules = fit_rules,
};
