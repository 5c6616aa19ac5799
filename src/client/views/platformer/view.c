#include "client/views/platformer/view.h"

#include "client/draw/shapes.h"
#include "client/views/camera.h"
#include "client/views/platformer/flourishes.h"
#include "client/views/platformer/sprites.h"
#include "client/views/platformer/words.h"
#include "game/platformer/hero.h"
#include "game/platformer/platformer.h"
#include "game/platformer/team.h"

#include <stdlib.h>

/* A step that is longer than the first is a correction, and fades. One past the second is a cut. */
static const float LONGEST_STEP = 12;
static const float LONGEST_CORRECTION = 130;
static const float CORRECTION_KEPT = 0.86f;

static const float STRIDE_PER_UNIT = 0.11f;
static const float HERO_RADIUS = 20;
static const float ELBOW_ROOM = 6.5f;
static const float SHAKE_DISTANCE = 6;
static const float CURTAIN_SECONDS = 0.35f;
static const float CLOSE_UP_ROWS = 11;
static const float NARROW_COLUMNS = 19;
/* The part of a close or narrow picture that lies behind those whom it follows. */
static const float SHARE_BEHIND = 0.35f;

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

/* Moments are in ticks of the view's own clock, which runs on when the world stands still. */
typedef struct Visuals {
    int ticks;
    int world_tick;
    bool moving; /* the world did, on the latest tick */
    int hurt_at;
    int cut_at;
    Tracked camera; /* its lower left corner */
    Tracked focus;  /* the middle of a close-up */
    Figure figures[MAX_HEROES];
    Flourishes flourishes;
    Spot spots[MAX_HEROES];
} Visuals;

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

static Point tracked_point(const Tracked *tracked, float between)
{
    return point_add(point_mix(tracked->before, tracked->now, between), tracked->offset);
}

static Point foot_of(Box box)
{
    return point_from_place((Vec){box.min.x + (box.max.x - box.min.x) / 2, box.min.y});
}

static double seconds_at(const Visuals *visuals, float between)
{
    return (visuals->ticks + (double)between) / TICKS_PER_SECOND;
}

/* A long time if the moment is 0. */
static float since(const Visuals *visuals, int moment, float between)
{
    return moment > 0 ? ((float)(visuals->ticks - moment) + between) / TICKS_PER_SECOND : 1000;
}

static void start(void *self, const World *world)
{
    Visuals *visuals = self;
    const PlatformerState *state = world->state;
    visuals->world_tick = world->tick;
    visuals->camera = tracked_at(point_from_place(state->camera));
    for (int seat = 0; seat < MAX_HEROES; seat++) {
        const Hero *hero = &state->heroes[seat];
        visuals->figures[seat] = (Figure){tracked_at(foot_of(hero_box(hero))), (float)hero->facing};
    }
    visuals->focus = visuals->figures[0].feet;
}

static void follow_hero(Visuals *visuals, Figure *figure, const Hero *hero)
{
    tracked_move(&figure->feet, foot_of(hero_box(hero)));
    figure->facing = mix(figure->facing, (float)hero->facing, 0.3f);
    figure->squash *= 0.88f;

    float before = figure->stride;
    figure->stride =
        fmodf(before + STRIDE_PER_UNIT * fabsf(figure->feet.now.x - figure->feet.before.x), TAU);
    bool stepped = (int)(before / (TAU / 2)) != (int)(figure->stride / (TAU / 2));
    bool skidding = hero->velocity.x * hero->facing < -WALK_SPEED / 2 && visuals->moving;
    if (hero_alive(hero) && hero->grounded &&
        ((stepped && abs(hero->velocity.x) > WALK_SPEED) || skidding)) {
        flourishes_kick_dust(&visuals->flourishes, figure->feet.now, figure->facing,
                             seconds_at(visuals, 0));
    }
}

static void step_aside(Visuals *visuals, const PlatformerStage *stage, const PlatformerState *state)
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

static Point feet_of(const Figure *figure, float between)
{
    return point_add(tracked_point(&figure->feet, between), (Point){figure->aside, 0});
}

static void react(Visuals *visuals, const PlatformerState *state, const Event *event,
                  Speaker *speaker)
{
    float across = (float)(event->position.x - state->camera.x) / SCREEN_WIDTH;
    flourishes_react(&visuals->flourishes, event, speaker, across, seconds_at(visuals, 0));
    if (event->kind == PLATFORMER_LANDED) {
        visuals->figures[event->seat].squash = 0.34f * (float)event->detail / MAX_FALL_SPEED;
    } else if (event->kind == PLATFORMER_HURT) {
        visuals->hurt_at = visuals->ticks;
    } else if (event->kind == PLATFORMER_REAPPEARED) {
        visuals->figures[event->seat].feet =
            tracked_at(foot_of(hero_box(&state->heroes[event->seat])));
    }
}

static void observe(void *self, const World *world, const EventList *events, Speaker *speaker)
{
    Visuals *visuals = self;
    const PlatformerStage *stage = world->stage;
    const PlatformerState *state = world->state;
    visuals->ticks++;
    visuals->moving = world->tick != visuals->world_tick;
    visuals->world_tick = world->tick;

    for (int i = 0; i < events->count; i++) {
        react(visuals, state, &events->items[i], speaker);
    }
    for (int seat = 0; seat < stage->seat_count; seat++) {
        follow_hero(visuals, &visuals->figures[seat], &state->heroes[seat]);
    }
    step_aside(visuals, stage, state);
    if (tracked_move(&visuals->camera, point_from_place(state->camera))) {
        visuals->cut_at = visuals->ticks;
    }

    Point feet = visuals->figures[0].feet.now;
    tracked_move(&visuals->focus, (Point){feet.x, mix(visuals->focus.now.y, feet.y, 0.03f)});
}

static void draw_entity(const Visuals *visuals, const PlatformerState *state, const Entity *entity,
                        Canvas *canvas, const Vista *vista, float between)
{
    Motion motion = entity_type(entity)->motion;
    Point step = point_from_place(entity->velocity);
    step.x = motion == MOTION_PATROL && entity->velocity.y != 0 ? 0 : step.x;
    Point foot = foot_of(entity_box(entity));
    if (visuals->moving && motion != MOTION_SHOOT) {
        foot = point_subtract(foot, point_scale(step, 1 - between));
    }
    if (!rect_contains(rect_inset(vista->window, -2 * TILE_SIDE, -2 * TILE_SIDE), foot)) {
        return;
    }

    float lag = motion == MOTION_NONE ? foot.x / 180 : 0;
    bool lit = state->saved && entity->position.x <= state->savepoint.x;
    Transform outside = canvas_place(canvas, foot, 0, 1);
    sprite_entity(canvas, (EntityLook){entity, vista->seconds - lag, lit});
    canvas->transform = outside;
}

static void draw_hero(const Visuals *visuals, const World *world, int seat, Canvas *canvas,
                      ViewFrame frame)
{
    const PlatformerState *state = world->state;
    const Hero *hero = &state->heroes[seat];
    const Figure *figure = &visuals->figures[seat];
    Point feet = feet_of(figure, frame.between);
    HeroLook look = {seat, hero->powers, figure->facing, figure->stride,
                     .blinking = (visuals->ticks + 90 * seat) % 340 > 330};
    float spin = 0;

    if (hero->standing == HERO_DOWN) {
        float age = ((float)(DOWN_TICKS - hero->down_ticks) + frame.between) / DOWN_TICKS;
        feet.y += 620 * age * (age - 0.55f);
        spin = frame.reduced_motion ? 0 : -5 * age * figure->facing;
        look.airborne = look.dazed = true;
        canvas->opacity = clamp(4 * (1 - age), 0, 1);
    } else if (visuals->moving) {
        look.pace = (float)abs(hero->velocity.x) / RUN_SPEED;
        look.airborne = !hero->grounded;
        look.stretch = 0.16f * (float)abs(hero->velocity.y) / STOMP_BOUNCE_SPEED - figure->squash;
        bool dim = frame.reduced_motion || hero->safe_ticks / 12 % 2 == 1;
        canvas->opacity = hero->safe_ticks > 0 && dim ? 0.55f : 1;
    }

    Transform outside = canvas_place(canvas, feet, spin, 1);
    sprite_hero(canvas, look);
    canvas->transform = outside;
    canvas->opacity = 1;
}

static Point measure(const World *world)
{
    (void)world;
    return (Point){NARROW_COLUMNS * TILE_SIDE, TILE_SIDE * SCREEN_HEIGHT / TILE};
}

/* Those of the seats who are still in the game. */
static SeatSet still_playing(const PlatformerState *state, SeatSet seats)
{
    SeatSet playing = 0;
    for (int seat = 0; seat < MAX_HEROES; seat++) {
        const Hero *hero = &state->heroes[seat];
        playing |= hero->standing != HERO_ABSENT && hero->lives > 0 ? seat_bit(seat) : 0;
    }
    return playing & seats;
}

/* The slice of the window that holds the followed seats, or failing them the rest of the team. */
static Rect narrow_window(const Visuals *visuals, const World *world, ViewFrame frame, Rect window)
{
    SeatSet seats = still_playing(world->state, frame.followed);
    seats = seats != 0 ? seats : still_playing(world->state, ALL_SEATS);
    seats = seats != 0 ? seats : seat_bit(seats_first(frame.followed));

    float middle = 0;
    for (int seat = 0; seat < MAX_HEROES; seat++) {
        if (seats & seat_bit(seat)) {
            middle += tracked_point(&visuals->figures[seat].feet, frame.between).x /
                      (float)seats_count(seats);
        }
    }
    float width =
        clamp(window.height * frame.area.width / frame.area.height, measure(world).x, window.width);
    float left = clamp(middle - SHARE_BEHIND * width, window.x, rect_right(window) - width);
    return (Rect){left, window.y, width, window.height};
}

/* The part of the level that is in the picture. It stops just past the right end, though the left
 * edge of the view goes on. */
static Rect find_window(const Visuals *visuals, const PlatformerStage *stage, ViewFrame frame)
{
    Point corner = tracked_point(&visuals->camera, frame.between);
    Point size = point_from_place((Vec){SCREEN_WIDTH, -SCREEN_HEIGHT});
    if (!frame.close_up) {
        float last = fmaxf((float)(stage->level.width + 1) * TILE_SIDE - size.x, 0);
        return (Rect){fminf(corner.x, last), corner.y - size.y, size.x, size.y};
    }

    Point focus = tracked_point(&visuals->focus, frame.between);
    size.y = CLOSE_UP_ROWS * TILE_SIDE;
    size.x = size.y * frame.area.width / frame.area.height;
    return (Rect){fmaxf(focus.x - SHARE_BEHIND * size.x, 0),
                  fminf(focus.y + 0.33f * size.y, 0) - size.y, size.x, size.y};
}

static void draw_level(const Visuals *visuals, const World *world, Canvas *canvas, ViewFrame frame,
                       Rect window)
{
    const PlatformerStage *stage = world->stage;
    const PlatformerState *state = world->state;
    double now = seconds_at(visuals, frame.between);
    Vista vista = {stage, palette_of(&stage->level), window, frame.reduced_motion ? 0 : (float)now};

    scenery_backdrop(canvas, &vista);
    scenery_tiles(canvas, &vista);
    vista.seconds = (float)now;
    for (int i = 0; i < state->entity_count; i++) {
        draw_entity(visuals, state, &state->entities[i], canvas, &vista, frame.between);
    }
    for (int seat = stage->seat_count - 1; seat >= 0; seat--) {
        if (state->heroes[seat].standing != HERO_ABSENT) {
            draw_hero(visuals, world, seat, canvas, frame);
        }
    }
    flourishes_draw(&visuals->flourishes, canvas, now);

    float out_of_reach = tracked_point(&visuals->camera, frame.between).x - window.x;
    if (out_of_reach > 0) {
        Rect veil = rect_inset(window, -TILE_SIDE, -TILE_SIDE);
        canvas_tile(canvas, cut_left(&veil, out_of_reach + TILE_SIDE),
                    color_fade(COLOR_SHADOW, 0.55f));
    }
}

static void draw(void *self, const World *world, Canvas *canvas, ViewFrame frame)
{
    Visuals *visuals = self;
    Rect window = find_window(visuals, world->stage, frame);
    window = frame.followed != 0 ? narrow_window(visuals, world, frame, window) : window;
    Framing place = view_place(frame, (Point){window.width, window.height}, 0, INFINITY);
    Rect screen = {place.corner.x, place.corner.y, window.width * place.scale,
                   window.height * place.scale};
    place.corner =
        point_subtract(place.corner, point_scale((Point){window.x, window.y}, place.scale));

    for (int seat = 0; seat < MAX_HEROES; seat++) {
        Point feet = feet_of(&visuals->figures[seat], frame.between);
        visuals->spots[seat] = view_spot(place, (Point){feet.x, feet.y - 16}, HERO_RADIUS);
    }
    if (!frame.reduced_motion) {
        place.corner =
            point_add(place.corner,
                      view_shake(since(visuals, visuals->hurt_at, frame.between), SHAKE_DISTANCE));
    }

    canvas_clip(canvas, &screen);
    Transform outside = view_enter(canvas, place);
    draw_level(visuals, world, canvas, frame, window);
    canvas->transform = outside;
    canvas_tile(canvas, screen,
                color_fade(COLOR_SHADOW,
                           1 - since(visuals, visuals->cut_at, frame.between) / CURTAIN_SECONDS));
    canvas_clip(canvas, NULL);
}

static Spot locate(const void *self, int seat)
{
    return ((const Visuals *)self)->spots[seat];
}

static void draw_badge(Canvas *canvas, Spot spot, int seat, int teams)
{
    (void)teams;
    float scale = spot.radius / 18;
    Transform outside =
        canvas_place(canvas, (Point){spot.centre.x, spot.centre.y + 15.5f * scale}, 0, scale);
    sprite_hero(canvas, (HeroLook){seat, .facing = 1});
    canvas->transform = outside;
}

static const Hero *hero_in(const World *world, int seat)
{
    return &((const PlatformerState *)world->state)->heroes[seat];
}

/* A heart for each life, and then the upgrades. */
static void draw_status(Canvas *canvas, Rect area, const World *world, int seat)
{
    static const int KINDS_OF_POWER[] = {POWER_SHOT | POWER_TWIN_SHOT, POWER_HIGH_JUMP};
    const Hero *hero = hero_in(world, seat);
    int hearts = hero->lives + hero->deaths;
    float pitch = fminf(18, area.width / (float)(hearts + COUNT_OF(KINDS_OF_POWER)));

    for (int i = 0; i < hearts; i++) {
        sprite_heart(canvas, rect_centre(cut_left(&area, pitch)), 0.8f * pitch,
                     i < hero->lives ? COLOR_DANGER : COLOR_OUTLINE);
    }
    for (int i = 0; i < COUNT_OF(KINDS_OF_POWER); i++) {
        if (hero->powers & KINDS_OF_POWER[i]) {
            sprite_power(canvas, rect_centre(cut_left(&area, pitch + 2)), pitch,
                         hero->powers & KINDS_OF_POWER[i]);
        }
    }
}

static bool is_out(const World *world, int seat)
{
    return hero_in(world, seat)->lives == 0;
}

static int ticks_left(const World *world)
{
    const PlatformerStage *stage = world->stage;
    return world->over ? 0 : int_max(stage->limit_ticks - world->tick, 0);
}

static int score(const World *world, int seat)
{
    return hero_in(world, seat)->score;
}

/* Only a pointer that is far off pushes hard enough to run. A gamepad has a button for it. */
static Buttons steer(const World *world, int seat, Point push)
{
    (void)world;
    (void)seat;
    if (fabsf(push.x) < 0.35f) {
        return 0;
    }
    return (push.x > 0 ? BUTTON_RIGHT : BUTTON_LEFT) | (fabsf(push.x) > 1.5f ? BUTTON_RUN : 0);
}

const View PLATFORMER_VIEW = {
    .game = &PLATFORMER_GAME,
    .move_verb = "Move",
    .jump_verb = "Jump",
    .fire_verb = "Shoot",
    .deadline = "Time runs out",
    .primary = BUTTON_UP,
    .secondary = BUTTON_FIRE,
    .touch =
        {
            .steering = STEERING_ROCKER,
            .buttons = {{"Jump", BUTTON_UP}, {"Shoot", BUTTON_FIRE}},
            .prompt = "Slide outward to run",
            .help = "Hold an arrow to walk, and slide out to the double arrow to run. Anywhere on "
                    "the right jumps; roll your thumb onto Shoot to do both.",
        },
    .demo_seats = 1,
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
    .aim = platformer_aim,
    .narrate = platformer_narrate,
    .caption = platformer_caption,
    .score = score,
    .sum_up = platformer_sum_up,
    .name_record = platformer_name_record,
    .steer = steer,
};
