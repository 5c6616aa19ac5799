#include "views/platformer/render.h"

#include "game/platformer/blocks.h"
#include "game/platformer/hero.h"
#include "game/platformer/team.h"
#include "game/platformer/tracks.h"
#include "media/shapes.h"
#include "views/framing.h"
#include "views/platformer/sprites.h"
#include "views/platformer/visuals.h"

#include <stdlib.h>

static const float HERO_RADIUS = 20;
static const float SHAKE_DISTANCE = 6;
static const float CURTAIN_SECONDS = 0.35f;
static const float WARNING_RADIUS = 15;
static const float WARNING_INSET = 24;
static const float CLOSE_UP_ROWS = 11;
static const float NARROW_COLUMNS = 19;
/* The part of a close or narrow picture that lies behind those whom it follows. */
static const float SHARE_BEHIND = 0.35f;
/* A narrow picture widens rather than show less than this around a hero whom it follows. */
static const float HERO_MARGIN_COLUMNS = 2;

/* A cave's rock goes on above the picture, so that no ground is drawn along the top of it. */
static Tile tile_in_world(const void *context, int x, int y)
{
    const World *world = context;
    const LevelHeader *level = &((const PlatformerStage *)world->stage)->level;
    if (level->look == LOOK_CAVE && level->height * TILE >= SCREEN_HEIGHT) {
        y = int_min(y, level->height - 1);
    }
    return state_tile(world->stage, world->state, x, y);
}

/* They go behind the ground. */
static void draw_tracks(const World *world, Canvas *canvas, Rect window)
{
    const PlatformerState *state = world->state;
    for (int i = 0; i < state->entity_count; i++) {
        if (state->entities[i].kind != ENTITY_PLATFORM) {
            continue;
        }
        const EntityPlacement *placement =
            &stage_placements(world->stage)[state->entities[i].placement];
        Box bounds = track_bounds(placement);
        if (point_from_place(bounds.max).x > window.x &&
            point_from_place(bounds.min).x < rect_right(window)) {
            sprite_track(canvas, *placement);
        }
    }
}

static void draw_entity(const PlatformerVisuals *visuals, const World *world, const Entity *entity,
                        Canvas *canvas, const Vista *vista, float between)
{
    const PlatformerState *state = world->state;
    Motion motion = entity_type(entity)->motion;
    Point step = point_from_place(entity->velocity);
    step.x = motion == MOTION_PATROL && entity->velocity.y != 0 ? 0 : step.x;
    Point foot = point_under_box(entity_box(entity));
    if (visuals->clock.moving && motion != MOTION_SHOOT) {
        foot = point_subtract(foot, point_scale(step, 1 - between));
    }
    if (!rect_contains(rect_inset(vista->window, -2 * TILE_SIDE, -2 * TILE_SIDE), foot) ||
        entity_is_hidden(world->stage, state, entity)) {
        return;
    }

    float lag = motion == MOTION_NONE ? foot.x / 180 : 0;
    bool lit = state->saved && entity->position.x <= state->savepoint.x;
    float recoil = entity->kind == ENTITY_SPRING
                       ? platformer_effects_recoil(&visuals->effects, entity,
                                                   view_clock_seconds(visuals->clock, between))
                       : 0;
    Transform outside = canvas_place(canvas, foot, 0, 1);
    sprite_entity(canvas, (EntityLook){entity, vista->seconds - lag, lit, world->colors, recoil});
    canvas->transform = outside;
}

static void draw_hero(const PlatformerVisuals *visuals, const World *world, int seat,
                      Canvas *canvas, ViewFrame frame)
{
    const PlatformerState *state = world->state;
    const Hero *hero = &state->heroes[seat];
    const Figure *figure = &visuals->figures[seat];
    Point feet = figure_feet(figure, frame.between);
    HeroLook look = {seat,
                     hero->powers,
                     figure->facing,
                     figure->stride,
                     .blinking = (visuals->clock.ticks + 90 * seat) % 340 > 330,
                     .colors = world->colors};
    float spin = 0;

    if (hero->standing == HERO_DOWN) {
        float age = ((float)(DOWN_TICKS - hero->down_ticks) + frame.between) / DOWN_TICKS;
        feet.y += 620 * age * (age - 0.55f);
        spin = frame.reduced_motion ? 0 : -5 * age * figure->facing;
        look.airborne = look.dazed = true;
        canvas->opacity = clamp(4 * (1 - age), 0, 1);
    } else if (visuals->clock.moving) {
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

Point platformer_render_size(const World *world)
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

/* The least that shows a hero who is that far ahead of the point that the picture follows. */
static float width_to_show(float ahead)
{
    float share = ahead < 0 ? SHARE_BEHIND : 1 - SHARE_BEHIND;
    return (fabsf(ahead) + HERO_MARGIN_COLUMNS * TILE_SIDE) / share;
}

/* The slice of the window that holds the followed seats, or failing them the rest of the team. */
static Rect narrow_window(const PlatformerVisuals *visuals, const World *world, ViewFrame frame,
                          Rect window)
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

    float width = window.height * frame.area.width / frame.area.height;
    for (int seat = 0; seat < MAX_HEROES; seat++) {
        if (seats & seat_bit(seat)) {
            float x = tracked_point(&visuals->figures[seat].feet, frame.between).x;
            width = fmaxf(width, width_to_show(x - middle));
        }
    }
    width = clamp(width, platformer_render_size(world).x, window.width);
    float left = clamp(middle - SHARE_BEHIND * width, window.x, rect_right(window) - width);
    return (Rect){left, window.y, width, window.height};
}

/* The part of the level that is in the picture. It stops just past the right end, though the left
 * edge of the view goes on. */
static Rect find_window(const PlatformerVisuals *visuals, const PlatformerStage *stage,
                        ViewFrame frame)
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

/* A narrow picture leaves out arrows that are heard. Those that fly toward it show at its edge. */
static void draw_arrow_warnings(const PlatformerState *state, Canvas *canvas, Rect window)
{
    Box view = box_at((Box){{0, 0}, {SCREEN_WIDTH, SCREEN_HEIGHT}}, state->camera);
    for (const Entity *arrow = state->entities; arrow < state->entities + state->entity_count;
         arrow++) {
        if (arrow->kind != ENTITY_ARROW || !boxes_overlap(view, entity_box(arrow))) {
            continue;
        }
        Box box = entity_box(arrow);
        Point place = point_mix(point_from_place(box.min), point_from_place(box.max), 0.5f);
        bool from_left = place.x < window.x && arrow->velocity.x > 0;
        if (from_left || (place.x > rect_right(window) && arrow->velocity.x < 0)) {
            place.x = from_left ? window.x + WARNING_INSET : rect_right(window) - WARNING_INSET;
            draw_disc(canvas, place, WARNING_RADIUS + 3, COLOR_TEXT);
            draw_disc(canvas, place, WARNING_RADIUS, COLOR_DANGER);
            draw_polygon(canvas, place, 0.65f * WARNING_RADIUS, 3, from_left ? 0 : TAU / 2,
                         COLOR_TEXT);
        }
    }
}

static void draw_level(const PlatformerVisuals *visuals, const World *world, Canvas *canvas,
                       ViewFrame frame, Rect window)
{
    const PlatformerStage *stage = world->stage;
    const PlatformerState *state = world->state;
    double now = view_clock_seconds(visuals->clock, frame.between);
    Vista vista = {{tile_in_world, world},
                   palette_on(canvas, palette_of(&stage->level)),
                   window,
                   frame.reduced_motion ? 0 : (float)now};

    scenery_backdrop(canvas, &vista);
    draw_tracks(world, canvas, window);
    scenery_tiles(canvas, &vista);
    vista.seconds = (float)now;
    for (int i = 0; i < state->entity_count; i++) {
        draw_entity(visuals, world, &state->entities[i], canvas, &vista, frame.between);
    }
    for (int seat = stage->seat_count - 1; seat >= 0; seat--) {
        if (state->heroes[seat].standing != HERO_ABSENT) {
            draw_hero(visuals, world, seat, canvas, frame);
        }
    }
    platformer_effects_draw(&visuals->effects, canvas, now);

    float out_of_reach = tracked_point(&visuals->camera, frame.between).x - window.x;
    if (out_of_reach > 0) {
        Rect veil = rect_inset(window, -TILE_SIDE, -TILE_SIDE);
        canvas_tile(canvas, cut_left(&veil, out_of_reach + TILE_SIDE),
                    color_fade(COLOR_SHADOW, 0.55f));
    }
    if (frame.followed != 0) {
        draw_arrow_warnings(state, canvas, window);
    }
}

void platformer_render(const void *self, const World *world, Canvas *canvas, ViewFrame frame,
                       Spot spots[MAX_SEATS])
{
    const PlatformerVisuals *visuals = self;
    Rect window = find_window(visuals, world->stage, frame);
    window = frame.followed != 0 ? narrow_window(visuals, world, frame, window) : window;
    Framing framing = framing_fit(frame, (Point){window.width, window.height}, 0, INFINITY);
    Rect screen = {framing.corner.x, framing.corner.y, window.width * framing.scale,
                   window.height * framing.scale};
    framing.corner =
        point_subtract(framing.corner, point_scale((Point){window.x, window.y}, framing.scale));

    for (int seat = 0; seat < MAX_HEROES; seat++) {
        Point feet = figure_feet(&visuals->figures[seat], frame.between);
        spots[seat] = framing_spot(framing, (Point){feet.x, feet.y - 16}, HERO_RADIUS);
    }
    if (!frame.reduced_motion) {
        framing.corner = point_add(
            framing.corner,
            framing_shake(view_clock_since(visuals->clock, visuals->hurt_at, frame.between),
                          SHAKE_DISTANCE));
    }

    canvas_clip(canvas, &screen);
    Transform outside = framing_enter(canvas, framing);
    draw_level(visuals, world, canvas, frame, window);
    canvas->transform = outside;
    canvas_tile(canvas, screen,
                color_fade(COLOR_SHADOW,
                           1 - view_clock_since(visuals->clock, visuals->cut_at, frame.between) /
                                   CURTAIN_SECONDS));
    canvas_clip(canvas, NULL);
}
