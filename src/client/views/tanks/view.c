#include "client/views/tanks/view.h"

#include "client/draw/shapes.h"
#include "client/views/camera.h"
#include "client/views/tanks/art.h"
#include "client/views/tanks/effects.h"
#include "client/views/tanks/trails.h"
#include "game/tanks/tanks.h"

#include <stdio.h>
#include <stdlib.h>

static const double RECOIL_SECONDS = 0.2;
static const float TRACK_MARK_SPACING = 5;
/* The part of a correction that is still to be made after each tick. */
static const float CORRECTION_KEPT = 0.86f;
static const float TANK_RADIUS = 20;
/* A track runs this far when the tank turns one degree on the spot. */
static const float TREAD_PER_DEGREE = 0.13f;
/* Room for the outer half of the border, and its shadow. */
static const float ARENA_MARGIN = 4;
/* A small maze in a large window would be absurd beyond this. */
static const float MAX_SCALE = 2.2f;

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

typedef struct Visuals {
    int ticks; /* observed: the view's own clock, which runs on when the world stands still */
    TankMotion tanks[MAX_SEATS];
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
    trails_follow(&visuals->trails, state);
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

static void observe(void *self, const World *world, const EventList *events, Speaker *speaker)
{
    Visuals *visuals = self;
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    visuals->ticks++;
    Venue venue = {&stage->maze, speaker, seconds_at(visuals, 0)};

    for (int seat = 0; seat < stage->seat_count; seat++) {
        follow_tank(&visuals->tanks[seat], state->tanks[seat].pose, &visuals->effects, venue);
    }
    trails_follow(&visuals->trails, state);

    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        effects_react(&visuals->effects, event, venue);
        if (event->kind == TANKS_FIRED) {
            visuals->tanks[event->seat].recoils_until = venue.now + RECOIL_SECONDS;
        }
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

static void draw_arena(const Visuals *visuals, const World *world, Canvas *canvas, float between)
{
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    double now = seconds_at(visuals, between);

    art_floor(canvas, &stage->maze);
    effects_draw_tracks(&visuals->effects, canvas, now);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        TankLook look = look_of(&visuals->tanks[seat], between, now);
        if (tank_wrecked(&state->tanks[seat])) {
            art_scorch(canvas, look.position, look.radians);
        }
    }
    art_walls(canvas, &stage->maze);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        if (tank_alive(&state->tanks[seat])) {
            art_tank(canvas, look_of(&visuals->tanks[seat], between, now), seat);
        }
    }
    particles_draw(&visuals->effects.particles, canvas, now);
    /* Nothing may hide a shell. */
    trails_draw(&visuals->trails, canvas, &stage->rules, between);
}

static Point measure(const World *world)
{
    const Maze *maze = &((const TanksStage *)world->stage)->maze;
    return (Point){(float)(maze->width * CELL_SIZE), (float)(maze->height * CELL_SIZE)};
}

static void draw(void *self, const World *world, Canvas *canvas, ViewFrame frame)
{
    Visuals *visuals = self;
    const TanksStage *stage = world->stage;
    Framing place = view_place(frame, measure(world), ARENA_MARGIN, MAX_SCALE);

    for (int seat = 0; seat < stage->seat_count; seat++) {
        Point position = look_of(&visuals->tanks[seat], frame.between, 0).position;
        visuals->spots[seat] = view_spot(place, position, TANK_RADIUS);
    }
    if (!frame.reduced_motion) {
        place.corner = point_add(
            place.corner, effects_shake(&visuals->effects, seconds_at(visuals, frame.between)));
    }

    Transform outside = view_enter(canvas, place);
    draw_arena(visuals, world, canvas, frame.between);
    canvas->transform = outside;
}

static Spot locate(const void *self, int seat)
{
    const Visuals *visuals = self;
    return visuals->spots[seat];
}

static void draw_badge(Canvas *canvas, Spot spot, int seat)
{
    Transform outside = canvas_place(canvas, spot.centre, 0, spot.radius / (HULL_HALF_LENGTH + 2));
    art_tank(canvas, (TankLook){.radians = radians_from_degrees(25)}, seat);
    canvas->transform = outside;
}

/* One dot for each shell, lit while it is in the tank. */
static void draw_status(Canvas *canvas, Rect area, const World *world, int seat)
{
    const TanksStage *stage = world->stage;
    const Tank *tank = &((const TanksState *)world->state)->tanks[seat];
    float pitch = fminf(14, area.width / (float)stage->rules.shells);

    for (int i = 0; i < stage->rules.shells; i++) {
        Point centre = {area.x + pitch * ((float)i + 0.3f), rect_centre(area).y};
        bool loaded = tank_alive(tank) && i < tank->ammo;
        draw_disc(canvas, centre, pitch * 0.32f, loaded ? SEAT_COLORS[seat] : COLOR_OUTLINE);
    }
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

static const char *aim(const World *world)
{
    (void)world;
    return "Be the last tank left. Shells bounce, and any shell kills any tank, your own too.";
}

static bool narrate(const Event *event, const MatchConfig *config, char text[LABEL_SIZE])
{
    if (event->kind != TANKS_DESTROYED) {
        return false;
    }

    const char *victim = config->names[event->seat];
    if (event->other == NO_SEAT) {
        snprintf(text, LABEL_SIZE, "The zone caught %s", victim);
    } else if (event->other == event->seat) {
        snprintf(text, LABEL_SIZE, "%s scored an own goal", victim);
    } else {
        const char *deed = event->detail > 0 ? "banked one into" : "hit";
        snprintf(text, LABEL_SIZE, "%s %s %s", config->names[event->other], deed, victim);
    }
    return true;
}

static Buttons steer(const World *world, int seat, Point push)
{
    const TanksState *state = world->state;
    Angle wanted = angle_of((Vec){(Fixed)(push.x * FIXED_ONE), (Fixed)(push.y * FIXED_ONE)});
    int error = angle_turn(state->tanks[seat].pose.heading, wanted);

    Buttons turn = error > 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    bool drive = point_length(push) >= 1 && abs(error) <= STEERING_DRIVE_ERROR;
    return (2 * abs(error) > HULL_TURN_RATE ? turn : 0) | (drive ? BUTTON_UP : 0);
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
    .visuals_size = sizeof(Visuals),
    .start = start,
    .observe = observe,
    .draw = draw,
    .measure = measure,
    .locate = locate,
    .draw_badge = draw_badge,
    .draw_status = draw_status,
    .is_out = is_out,
    .ticks_left = ticks_left,
    .aim = aim,
    .narrate = narrate,
    .steer = steer,
    .fit_rules = fit_rules,
};
