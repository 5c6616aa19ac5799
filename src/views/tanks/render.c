#include "views/tanks/render.h"

#include "media/shapes.h"
#include "views/framing.h"
#include "views/tanks/art.h"
#include "views/tanks/enemy_art.h"
#include "views/tanks/floor_art.h"
#include "views/tanks/mode_art.h"
#include "views/tanks/sights.h"
#include "views/tanks/thought_art.h"
#include "views/tanks/visuals.h"
#include "views/tanks/wall_art.h"
#include "views/tanks/zone_art.h"

static const float TANK_RADIUS = 20;
static const float TEAM_GLOW_RADIUS = 34;
static const float TEAM_GLOW_OPACITY = 0.7f;
/* Room for the outer half of the border, and its shadow. */
static const float ARENA_MARGIN = 4;
/* A small maze in a large window would be absurd beyond this. */
static const float MAX_SCALE = 2.2f;

static Picture take_picture(const TanksVisuals *visuals, const World *world, Canvas *canvas,
                            ViewFrame frame)
{
    Picture picture = {canvas,
                       world->stage,
                       world->state,
                       view_clock_seconds(visuals->clock, frame.between),
                       frame.between,
                       frame.reduced_motion,
                       frame.turned ? TAU / 4 : 0};
    for (int seat = 0; seat < picture.stage->seat_count; seat++) {
        picture.tanks[seat] = tank_motion_look(&visuals->tanks[seat], frame.between, picture.now);
        picture.tanks[seat].weapon = picture.state->tanks[seat].weapon;
        picture.tanks[seat].paint = frame.paints[seat];
    }
    picture.colors = world->colors;
    picture.theme = theme_on(canvas, theme_of(world));
    return picture;
}

static void draw_tank(const Picture *picture, int seat)
{
    if (seat_is_enemy(picture->stage, seat)) {
        enemy_draw(picture, seat);
        return;
    }
    if (picture->stage->teams > 0) {
        draw_glow(picture->canvas, picture->tanks[seat].position, TEAM_GLOW_RADIUS,
                  color_fade(picture_color(picture, seat), TEAM_GLOW_OPACITY));
    }
    art_tank(picture->canvas, picture->tanks[seat], seat, picture->stage->teams, picture->colors);
}

static void draw_signs(const Picture *picture, int seat)
{
    sight_draw_aiming(picture, seat);
    sight_draw_shield(picture, seat);
    sight_draw_empty(picture, seat);
    enemy_draw_armor(picture, seat);
    zone_draw_sign(picture, seat);
    art_emblem(picture->canvas, picture->tanks[seat].position, picture->upright, seat,
               picture->stage->teams);
}

static void draw_shown(const Picture *picture, void (*draw_one)(const Picture *, int seat))
{
    for (int seat = 0; seat < picture->stage->seat_count; seat++) {
        if (picture_shows(picture, seat)) {
            draw_one(picture, seat);
        }
    }
}

static void draw_ground(const TanksVisuals *visuals, const Picture *picture)
{
    const TanksStage *stage = picture->stage;
    floor_draw(picture->canvas,
               (ArenaFloor){picture->theme, &stage->maze, stage->seed, picture->upright});
    walls_draw_rubble(picture);
    mode_draw_ground(picture);
    ground_draw(&visuals->ground, picture);
    zone_draw(picture);
}

static void draw_arena(const TanksVisuals *visuals, const Picture *picture, ViewFrame frame)
{
    draw_ground(visuals, picture);
    walls_draw(picture);
    drops_draw(&visuals->drops, picture);
    trails_draw_grounded(&visuals->trails, picture);
    if (frame.thoughts) {
        thoughts_draw(picture, frame.thoughts, frame.thinker);
    }

    draw_shown(picture, sight_draw);
    draw_shown(picture, draw_tank);
    draw_shown(picture, draw_signs);
    mode_draw_signs(picture);
    particles_draw(&visuals->effects.particles, picture->canvas, picture->now);
    /* Nothing may hide a shell. */
    trails_draw_flying(&visuals->trails, picture);
}

Point tanks_render_size(const World *world)
{
    Rect whole = maze_rect(&((const TanksStage *)world->stage)->maze);
    return (Point){whole.width, whole.height};
}

static Spot find_spot(const Picture *picture, Framing framing, int seat)
{
    bool is_enemy = seat_is_enemy(picture->stage, seat);
    if (is_enemy && !picture_shows(picture, seat)) {
        return (Spot){0};
    }

    /* While a missile is being steered, that is the piece which the pointer leads. */
    const TankLook *tank = &picture->tanks[seat];
    const Projectile *missile = steered_missile(picture->state, seat);
    Spot spot = framing_spot(framing, missile ? point_from_vec(missile->position) : tank->position,
                             TANK_RADIUS);
    spot.aim = framing_direction(framing, point_toward((Point){0, 0}, tank->radians, 1));
    spot.fresh = tank_alive(&picture->state->tanks[seat]) ? tank->fresh : 0;
    if (is_enemy) {
        spot.title = enemy_type_of(picture->state, seat)->title;
        spot.color = picture_color(picture, seat);
    }
    return spot;
}

Framing tanks_render_framing(const World *world, ViewFrame frame)
{
    return framing_fit(frame, tanks_render_size(world), ARENA_MARGIN, MAX_SCALE);
}

void tanks_render(const void *self, const World *world, Canvas *canvas, ViewFrame frame,
                  Spot spots[MAX_SEATS])
{
    const TanksVisuals *visuals = self;
    Picture picture = take_picture(visuals, world, canvas, frame);
    Framing framing = tanks_render_framing(world, frame);

    for (int seat = 0; seat < picture.stage->seat_count; seat++) {
        spots[seat] = find_spot(&picture, framing, seat);
    }
    if (!frame.reduced_motion) {
        framing.corner = point_add(framing.corner, effects_shake(&visuals->effects, picture.now));
    }

    Transform outside = framing_enter(canvas, framing);
    draw_arena(visuals, &picture, frame);
    canvas->transform = outside;
}
