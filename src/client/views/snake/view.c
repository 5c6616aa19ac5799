#include "client/views/snake/view.h"

#include "client/draw/particles.h"
#include "client/views/camera.h"
#include "client/views/snake/art.h"
#include "client/views/snake/words.h"
#include "game/snake/round.h"
#include "game/snake/snake.h"
#include "game/snake/steering.h"

#include <string.h>

static const float MAX_SCALE = 3;
/* The part of a turn that a head, or its eyes, make in a tick. */
static const float HEAD_AGILITY = 0.3f;
static const float EYE_AGILITY = 0.6f;
static const float LUNGE_DISTANCE = 5;
static const float LUNGE_SECONDS = 0.06f;
static const float WRECK_SECONDS = 1.2f;
static const float FLASH_SECONDS = 0.5f;
static const float RIPENING_SECONDS = 0.25f;
static const float SHAKE_DISTANCE = 4;

enum {
    CARD_ROWS = 13,
    ROOMY_STATUS_WIDTH = 80
};

/* A burst is: shape, count, spread, reach, seconds, first size, last size. */
static const Burst CRUMBS = {PARTICLE_DISC, 8, TAU, 22, 0.45f, 2.6f, 0.8f};
static const Burst RIPPLE = {PARTICLE_RING, 1, 0, 0, 0.35f, 6, 20};
static const Burst SHOCK = {PARTICLE_RING, 1, 0, 0, 0.5f, 10, 56};
static const Burst SCALES = {PARTICLE_SHARD, 14, TAU, 48, 1.1f, 4, 2};

/* Times are in ticks of the view's own clock, which runs on when the world stands still. */
typedef struct Creature {
    Track track;
    float radians;
    float gaze;
    int died_at;   /* 0 if it was not seen to */
    int struck_at; /* when another last ran into it */
    int gone_at;   /* when its wreck began to fade */
} Creature;

typedef struct Apple {
    int cell;
    int born_at;
} Apple;

typedef struct Visuals {
    int ticks;
    int crashed_at;
    Creature creatures[MAX_SEATS];
    Apple apples[MAX_SEATS];
    Particles particles;
    Spot spots[MAX_SEATS];
} Visuals;

/* One picture in the making. */
typedef struct Picture {
    const Visuals *visuals;
    const SnakeStage *stage;
    const SnakeState *state;
    Canvas *canvas;
    ViewFrame frame;
} Picture;

static float radians_of(Direction direction)
{
    return atan2f((float)direction_y(direction), (float)direction_x(direction));
}

static Point centre_of(Grid grid, int cell)
{
    return cell_centre(grid_x(grid, cell), grid_y(grid, cell));
}

static void start(void *self, const World *world)
{
    Visuals *visuals = self;
    const SnakeStage *stage = world->stage;
    const SnakeState *state = world->state;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        Creature *creature = &visuals->creatures[seat];
        track_start(&creature->track, stage, state, seat);
        creature->radians = radians_of(state->snakes[seat].heading);
        creature->gaze = creature->radians;
    }
    for (int i = 0; i < state->food_count; i++) {
        visuals->apples[i].cell = state->food[i];
    }
}

static void turn_toward(float *radians, Direction direction, float agility)
{
    *radians += agility * remainderf(radians_of(direction) - *radians, TAU);
}

static void follow_apples(Visuals *visuals, const SnakeState *state)
{
    Apple apples[MAX_SEATS] = {0};
    for (int i = 0; i < state->food_count; i++) {
        apples[i] = (Apple){state->food[i], visuals->ticks};
        for (int old = 0; old < MAX_SEATS; old++) {
            apples[i] =
                visuals->apples[old].cell == apples[i].cell ? visuals->apples[old] : apples[i];
        }
    }
    memcpy(visuals->apples, apples, sizeof apples);
}

static void react(Visuals *visuals, Grid grid, const Event *event, Speaker *speaker)
{
    Point place = cell_centre(event->position.x / FIXED_ONE, event->position.y / FIXED_ONE);
    float pan = speaker_pan(place.x / ((float)grid.width * CELL_SIDE));
    Emitter own = {place, 0, SEAT_COLORS[event->seat], (double)visuals->ticks / TICKS_PER_SECOND};

    if (event->kind == SNAKE_TURNED) {
        speaker_play(speaker, SOUND_SWERVE, pan);
    } else if (event->kind == SNAKE_ATE) {
        particles_emit(&visuals->particles, &RIPPLE, own);
        particles_emit(&visuals->particles, &CRUMBS, (Emitter){place, 0, COLOR_DANGER, own.now});
        speaker_play(speaker, SOUND_GULP, pan);
    } else if (event->kind == SNAKE_CRASHED) {
        particles_emit(&visuals->particles, &SCALES, own);
        particles_emit(&visuals->particles, &SHOCK, (Emitter){place, 0, COLOR_TEXT, own.now});
        speaker_play(speaker, SOUND_CRASH, pan);
        visuals->crashed_at = visuals->ticks;
        visuals->creatures[event->seat].died_at = visuals->ticks;
        visuals->creatures[event->other].struck_at = visuals->ticks;
    }
}

static void observe(void *self, const World *world, const EventList *events, Speaker *speaker)
{
    Visuals *visuals = self;
    const SnakeStage *stage = world->stage;
    const SnakeState *state = world->state;
    visuals->ticks++;

    for (int i = 0; i < events->count; i++) {
        react(visuals, stage->grid, &events->items[i], speaker);
    }
    for (int seat = 0; seat < stage->seat_count; seat++) {
        Creature *creature = &visuals->creatures[seat];
        const Snake *snake = &state->snakes[seat];
        track_follow(&creature->track, stage, state, seat);
        turn_toward(&creature->gaze, steering_next(snake), EYE_AGILITY);
        if (snake->fate != FATE_REVERSED) {
            turn_toward(&creature->radians, snake->heading, HEAD_AGILITY);
        }
        /* The crash that ends a round stays to be looked at. */
        if (creature->died_at == visuals->ticks && !world->over) {
            creature->gone_at = visuals->ticks;
        }
    }
    follow_apples(visuals, state);
}

/* Seconds since a moment of the view's clock; a long time if the moment is 0. */
static float since(const Picture *picture, int moment)
{
    float ticks = (float)(picture->visuals->ticks - moment) + picture->frame.between;
    return moment > 0 ? ticks / TICKS_PER_SECOND : 1000;
}

static HeadLook head_look(const Picture *picture, int seat)
{
    const Creature *creature = &picture->visuals->creatures[seat];
    const Snake *snake = &picture->state->snakes[seat];
    const Track *track = &creature->track;
    HeadLook look = {track_point(track, glide_at(track->shown_head, picture->frame.between)),
                     creature->radians, creature->gaze, .dead = !snake_alive(snake)};

    /* Each keeps its own time, so that they do not blink in chorus. */
    int beat = (picture->visuals->ticks + 70 + 83 * seat) % 330;
    if (look.dead) {
        float lunge = LUNGE_DISTANCE * ease_out(since(picture, creature->died_at) / LUNGE_SECONDS);
        look.position = point_toward(look.position, look.radians, lunge);
    } else {
        look.blinking = beat < 10;
        look.tongue = beat % 165 >= 140 ? sinf((float)(beat % 165 - 140) / 25 * TAU / 2) : 0;
    }
    return look;
}

/* How much of a dead snake is still to be seen, 0 to 1. */
static float wreck_presence(const Picture *picture, int seat)
{
    const Creature *creature = &picture->visuals->creatures[seat];
    if (creature->gone_at > 0) {
        return 1 - ease_out(since(picture, creature->gone_at) / WRECK_SECONDS - 0.3f);
    }
    return creature->died_at > 0 ? 1 : 0;
}

static void draw_snake(const Picture *picture, int seat)
{
    const Creature *creature = &picture->visuals->creatures[seat];
    const Snake *snake = &picture->state->snakes[seat];
    bool solid = snake_on_board(picture->stage, snake);
    float presence = solid ? 1 : wreck_presence(picture, seat);
    if (presence == 0) {
        return;
    }

    /* A wreck that is no obstacle must not look like one. */
    float strength = snake_alive(snake) ? 1 : solid ? 0.6f : 0.4f * presence;
    float flash = 1 - ease_out(since(picture, creature->struck_at) / FLASH_SECONDS);
    Color paint = color_mix(color_mix(COLOR_FLOOR, SEAT_COLORS[seat], strength), COLOR_TEXT,
                            picture->frame.reduced_motion ? 0 : 0.7f * flash);

    const Track *track = &creature->track;
    art_body(picture->canvas,
             (BodyLook){track, glide_at(track->shown_head, picture->frame.between),
                        glide_at(track->shown_tail, picture->frame.between), paint, seat, !solid});
    picture->canvas->opacity = presence;
    art_head(picture->canvas, head_look(picture, seat), paint);
    picture->canvas->opacity = 1;
}

static void draw_impact(const Picture *picture, int seat)
{
    const Snake *snake = &picture->state->snakes[seat];
    float age = since(picture, picture->visuals->creatures[seat].died_at);
    Point contact = point_toward(centre_of(picture->stage->grid, snake->head),
                                 radians_of(snake->heading), 0.7f * CELL_SIDE);

    picture->canvas->opacity = wreck_presence(picture, seat);
    art_impact(picture->canvas, contact, radians_of(snake->heading),
               0.4f + 0.6f * ease_out(age / 0.2f),
               snake->fate == FATE_WALL ? COLOR_WALL : SEAT_COLORS[snake->culprit]);
    picture->canvas->opacity = 1;
}

/* An apple that has been eaten is still shown while the head glides up to it. */
static void draw_apples(const Picture *picture)
{
    for (int i = 0; i < picture->state->food_count; i++) {
        const Apple *apple = &picture->visuals->apples[i];
        float age = since(picture, apple->born_at);
        float throb = sinf((float)(picture->visuals->ticks % 120) * TAU / 120);
        float size = ease_out(age / RIPENING_SECONDS) * (1 + 0.06f * throb);
        art_apple(picture->canvas, centre_of(picture->stage->grid, picture->state->food[i]),
                  picture->frame.reduced_motion ? 1 : size);
    }
    for (int seat = 0; seat < picture->stage->seat_count; seat++) {
        const Track *track = &picture->visuals->creatures[seat].track;
        float gap = (float)track->head - glide_at(track->shown_head, picture->frame.between);
        if (track_waypoint(track, track->head)->meal) {
            art_apple(picture->canvas, track_point(track, (float)track->head), fminf(2 * gap, 1));
        }
    }
}

static void draw_board(const Picture *picture)
{
    const Snake *snakes = picture->state->snakes;
    int seat_count = picture->stage->seat_count;
    art_board(picture->canvas, picture->stage->grid);

    for (int seat = 0; seat < seat_count; seat++) {
        if (!snake_alive(&snakes[seat])) {
            draw_snake(picture, seat);
        }
    }
    draw_apples(picture);
    for (int seat = 0; seat < seat_count; seat++) {
        if (snake_alive(&snakes[seat])) {
            draw_snake(picture, seat);
        }
    }
    for (int seat = 0; seat < seat_count; seat++) {
        if (picture->visuals->creatures[seat].died_at > 0) {
            draw_impact(picture, seat);
        }
    }
    double now = (picture->visuals->ticks + (double)picture->frame.between) / TICKS_PER_SECOND;
    particles_draw(&picture->visuals->particles, picture->canvas, now);
}

static Point measure(const World *world)
{
    Grid grid = ((const SnakeStage *)world->stage)->grid;
    return (Point){(float)grid.width * CELL_SIDE, (float)grid.height * CELL_SIDE};
}

static void draw(void *self, const World *world, Canvas *canvas, ViewFrame frame)
{
    Visuals *visuals = self;
    Picture picture = {visuals, world->stage, world->state, canvas, frame};
    Framing place = view_place(frame, measure(world), WALL_THICKNESS, MAX_SCALE);

    for (int seat = 0; seat < picture.stage->seat_count; seat++) {
        HeadLook head = head_look(&picture, seat);
        visuals->spots[seat] = view_spot(place, head.position, 1.6f * HEAD_RADIUS);
        visuals->spots[seat].tail =
            view_direction(place, point_toward((Point){0, 0}, head.radians, -1));
    }
    if (!frame.reduced_motion) {
        place.corner = point_add(place.corner,
                                 view_shake(since(&picture, visuals->crashed_at), SHAKE_DISTANCE));
    }

    Transform outside = view_enter(canvas, place);
    draw_board(&picture);
    canvas->transform = outside;
}

static Spot locate(const void *self, int seat)
{
    return ((const Visuals *)self)->spots[seat];
}

static void draw_badge(Canvas *canvas, Spot spot, int seat, int teams)
{
    (void)teams;
    Transform outside = canvas_place(canvas, spot.centre, 0, spot.radius / BADGE_RADIUS);
    art_badge(canvas, seat);
    canvas->transform = outside;
}

static int score(const World *world, int seat)
{
    return ((const SnakeState *)world->state)->snakes[seat].length;
}

static void draw_status(Canvas *canvas, Rect area, const World *world, int seat)
{
    LabelStyle style = {TYPE_KEY, SEAT_COLORS[seat], .max_width = area.width};
    /* Alone, the length is the card's big number. */
    if (((const SnakeStage *)world->stage)->snake_count == 1) {
        draw_label(canvas, rect_west(area), style, "Length");
        return;
    }
    draw_labelf(canvas, rect_west(area), style,
                area.width >= ROOMY_STATUS_WIDTH ? "Length %d" : "%d", score(world, seat));
}

static bool is_out(const World *world, int seat)
{
    return !snake_alive(&((const SnakeState *)world->state)->snakes[seat]);
}

static int ticks_left(const World *world)
{
    return world->over ? 0 : snake_ticks_left(world->stage, world->state);
}

/* A push backward turns to whichever side it leans, so that a stick never reverses. */
static Buttons steer(const World *world, int seat, Point push)
{
    const Snake *snake = &((const SnakeState *)world->state)->snakes[seat];
    Direction across = push.x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    Direction along = push.y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
    bool wide = fabsf(push.x) > fabsf(push.y);
    if ((wide ? across : along) != direction_reverse(steering_last(snake))) {
        return direction_button(wide ? across : along);
    }
    float lean = fabsf(wide ? push.y : push.x) / point_length(push);
    return lean > 0.25f ? direction_button(wide ? along : across) : 0;
}

static void fit_rules(Rules *rules, float aspect)
{
    rules->values[SNAKE_WIDTH] =
        int_clamp((int)(aspect * CARD_ROWS), BOARD_MIN_SIDE, BOARD_MAX_SIDE);
    rules->values[SNAKE_HEIGHT] = CARD_ROWS;
    rules->values[SNAKE_SPEED] = 6;
    rules->values[SNAKE_TIME_LIMIT] = 45;
}

const View SNAKE_VIEW = {
    .game = &SNAKE_GAME,
    .move_verb = "Steer",
    .deadline = "The longest wins",
    .touch =
        {
            .steering = STEERING_SWIPES,
            .prompt = "Swipe to steer",
            .help = "Swipe anywhere to turn. You need not lift your finger between turns.",
        },
    .can_turn = true,
    .demo_seats = 2,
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
    .aim = snake_aim,
    .narrate = snake_narrate,
    .score = score,
    .sum_up = snake_sum_up,
    .name_record = snake_name_record,
    .steer = steer,
    .fit_rules = fit_rules,
};
