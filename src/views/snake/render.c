#include "views/snake/render.h"

#include "views/common/teams.h"
#include "views/framing.h"
#include "views/snake/art.h"
#include "views/snake/terrain.h"
#include "views/snake/visuals.h"

static const float MAX_SCALE = 3;
static const float LUNGE_DISTANCE = 5;
static const float LUNGE_SECONDS = 0.06f;
static const float WRECK_SECONDS = 1.2f;
static const float FLASH_SECONDS = 0.5f;
static const float DROP_SECONDS = 0.55f;
static const float DROP_HEIGHT = 22;
static const float GULP_SECONDS = 0.45f;
static const float PACE_FLASH_SECONDS = 0.7f;
static const float SHAKE_DISTANCE = 4;

/* One picture in the making. */
typedef struct BoardPicture {
    const SnakeVisuals *visuals;
    const SnakeStage *stage;
    const SnakeState *state;
    Canvas *canvas;
    ViewFrame frame;
    SeatColors colors;
    const Terrain *terrain;
    SeatSet winners;
} BoardPicture;

static float since(const BoardPicture *picture, int moment)
{
    return view_clock_since(picture->visuals->clock, moment, picture->frame.between);
}

/* Seconds for things that sway or spin. With reduced motion they stand still. */
static float idle_seconds(const BoardPicture *picture)
{
    double seconds = view_clock_seconds(picture->visuals->clock, picture->frame.between);
    return picture->frame.reduced_motion ? 0 : (float)seconds;
}

/* Each keeps its own time, so that they do not blink in chorus. */
static void add_fidgets(const BoardPicture *picture, int seat, HeadLook *look)
{
    int beat = (picture->visuals->clock.ticks + 70 + 83 * seat) % 330;
    float gulp = since(picture, picture->visuals->creatures[seat].ate_at) / GULP_SECONDS;
    look->expression =
        beat < 10 && look->expression == EXPRESSION_CALM ? EXPRESSION_BLINKING : look->expression;
    look->tongue = beat % 165 >= 140 ? sinf((float)(beat % 165 - 140) / 25 * TAU / 2) : 0;
    look->swell = gulp < 1 ? 0.2f * sinf(gulp * TAU / 2) : 0;
}

static HeadLook head_look(const BoardPicture *picture, int seat)
{
    const Creature *creature = &picture->visuals->creatures[seat];
    const SnakePath *path = &creature->path;
    HeadLook look = {snake_path_point(path, glide_at(path->shown_head, picture->frame.between)),
                     creature->radians, creature->gaze, .gape = creature->gape,
                     .expression = creature->expression};

    if (!snake_alive(&picture->state->snakes[seat])) {
        float lunge = LUNGE_DISTANCE * ease_out(since(picture, creature->died_at) / LUNGE_SECONDS);
        look.position = point_toward(look.position, look.radians, lunge);
        look.expression = EXPRESSION_DEAD;
        return look;
    }
    bool fed =
        since(picture, creature->ate_at) < GULP_SECONDS && look.expression != EXPRESSION_ALARMED;
    look.expression =
        fed || (picture->winners & seat_bit(seat)) ? EXPRESSION_PLEASED : look.expression;
    if (!picture->frame.reduced_motion) {
        add_fidgets(picture, seat, &look);
    }
    return look;
}

/* How much of a dead snake is still to be seen, 0 to 1. */
static float wreck_presence(const BoardPicture *picture, int seat)
{
    const Creature *creature = &picture->visuals->creatures[seat];
    if (creature->gone_at > 0) {
        return 1 - ease_out(since(picture, creature->gone_at) / WRECK_SECONDS - 0.3f);
    }
    return creature->died_at > 0 ? 1 : 0;
}

static void draw_snake(const BoardPicture *picture, int seat)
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
    Color floor = picture->terrain->floor;
    Color paint = color_mix(color_mix(floor, seat_color(picture->colors, seat), strength),
                            COLOR_TEXT, picture->frame.reduced_motion ? 0 : 0.7f * flash);

    const SnakePath *path = &creature->path;
    art_body(picture->canvas, (BodyLook){path, glide_at(path->shown_head, picture->frame.between),
                                         glide_at(path->shown_tail, picture->frame.between), paint,
                                         color_darken(floor, 0.5f), seat, .flat = !solid,
                                         .tapered = !picture->stage->rules.trail});
    picture->canvas->opacity = presence;
    art_head(picture->canvas, head_look(picture, seat), paint);
    picture->canvas->opacity = 1;
}

/* Where a dead snake hit something. */
static Point contact_of(const BoardPicture *picture, int seat)
{
    const Snake *snake = &picture->state->snakes[seat];
    return point_toward(grid_centre(picture->stage->grid, snake->head),
                        direction_radians(snake->heading), 0.6f * CELL_SIDE);
}

static void draw_scar(const BoardPicture *picture, int seat)
{
    terrain_draw_scar(picture->canvas, contact_of(picture, seat),
                      direction_radians(picture->state->snakes[seat].heading),
                      seat_color(picture->colors, seat));
}

static void draw_impact(const BoardPicture *picture, int seat)
{
    const Snake *snake = &picture->state->snakes[seat];
    float age = since(picture, picture->visuals->creatures[seat].died_at);
    float size = picture->frame.reduced_motion ? 1 : 0.4f + 0.6f * ease_out(age / 0.2f);

    picture->canvas->opacity = wreck_presence(picture, seat);
    if (picture->canvas->opacity > 0) {
        art_impact(picture->canvas, contact_of(picture, seat), direction_radians(snake->heading),
                   size,
                   snake->fate == FATE_WALL ? picture->terrain->wall
                                            : seat_color(picture->colors, snake->culprit));
        art_daze(picture->canvas, head_look(picture, seat).position, idle_seconds(picture));
    }
    picture->canvas->opacity = 1;
}

/* A new one drops on to its cell and bounces, and then rocks. */
static AppleLook apple_look(const BoardPicture *picture, int piece)
{
    int cell = picture->state->food[piece];
    AppleLook look = {grid_centre(picture->stage->grid, cell), .size = 1};
    if (!picture->frame.reduced_motion) {
        float drop =
            fminf(since(picture, picture->visuals->apples[piece].born_at) / DROP_SECONDS, 1);
        look.size = ease_out(4 * drop);
        look.height = DROP_HEIGHT * (1 - drop) * (1 - drop) * fabsf(cosf(1.25f * TAU * drop));
        look.tilt = 0.14f * sinf(3.5f * idle_seconds(picture) + (float)cell);
    }
    return look;
}

/* An apple that has been eaten is still shown while the head glides up to it. */
static void draw_apples(const BoardPicture *picture)
{
    for (int piece = 0; piece < picture->state->food_count; piece++) {
        art_apple(picture->canvas, apple_look(picture, piece));
    }
    for (int seat = 0; seat < picture->stage->seat_count; seat++) {
        const SnakePath *path = &picture->visuals->creatures[seat].path;
        float gap = (float)path->head - glide_at(path->shown_head, picture->frame.between);
        if (snake_path_waypoint(path, path->head)->meal) {
            art_apple(picture->canvas,
                      (AppleLook){snake_path_point(path, (float)path->head), fminf(2 * gap, 1)});
        }
    }
}

static PaceLook pace_look(const BoardPicture *picture)
{
    const SnakeRules *rules = &picture->stage->rules;
    float flash = 1 - since(picture, picture->visuals->sped_up_at) / PACE_FLASH_SECONDS;
    return (PaceLook){rules->top_speed - rules->speed, picture->visuals->speed - rules->speed,
                      picture->frame.reduced_motion ? 0 : fmaxf(flash, 0)};
}

static void draw_each(const BoardPicture *picture, SeatSet seats,
                      void (*draw)(const BoardPicture *picture, int seat))
{
    for (int seat = 0; seat < picture->stage->seat_count; seat++) {
        if (seats & seat_bit(seat)) {
            draw(picture, seat);
        }
    }
}

static void draw_board(const BoardPicture *picture)
{
    const SnakeStage *stage = picture->stage;
    SeatSet living = living_snakes(stage, picture->state);
    SeatSet dead = 0;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        dead |= picture->state->snakes[seat].fate != FATE_ABSENT ? seat_bit(seat) : 0;
    }
    dead &= (SeatSet)~living;

    terrain_draw(picture->canvas, picture->terrain, stage->grid, picture->state->random.key);
    terrain_draw_wall(picture->canvas, picture->terrain, stage->grid, pace_look(picture));
    draw_each(picture, dead, draw_scar);
    draw_each(picture, dead, draw_snake);
    draw_apples(picture);
    draw_each(picture, living, draw_snake);
    draw_each(picture, dead, draw_impact);
    if (!picture->frame.reduced_motion) {
        double now = view_clock_seconds(picture->visuals->clock, picture->frame.between);
        particles_draw(&picture->visuals->particles, picture->canvas, now);
    }
}

Point snake_render_size(const World *world)
{
    Grid grid = ((const SnakeStage *)world->stage)->grid;
    return (Point){(float)grid.width * CELL_SIDE, (float)grid.height * CELL_SIDE};
}

void snake_render(const void *self, const World *world, Canvas *canvas, ViewFrame frame,
                  Spot spots[MAX_SEATS])
{
    const SnakeVisuals *visuals = self;
    BoardPicture picture = {visuals, world->stage, world->state, canvas, frame, world->colors};
    picture.terrain = terrain_on(canvas, terrain_choose(picture.stage, picture.state->random.key));
    picture.winners = world->over ? world_outcome(world).winners : 0;
    Framing framing = framing_fit(frame, snake_render_size(world), WALL_THICKNESS, MAX_SCALE);

    for (int seat = 0; seat < picture.stage->seat_count; seat++) {
        HeadLook head = head_look(&picture, seat);
        spots[seat] = framing_spot(framing, head.position, 1.6f * HEAD_RADIUS);
        spots[seat].tail =
            framing_direction(framing, point_toward((Point){0, 0}, head.radians, -1));
    }
    if (!frame.reduced_motion) {
        framing.corner = point_add(
            framing.corner, framing_shake(since(&picture, visuals->crashed_at), SHAKE_DISTANCE));
    }

    Transform outside = framing_enter(canvas, framing);
    draw_board(&picture);
    canvas->transform = outside;
}
