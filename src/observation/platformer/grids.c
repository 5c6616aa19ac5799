#include "observation/platformer/grids.h"

#include "game/platformer/rules.h"
#include "observation/platformer/sight.h"

#include <stdlib.h>

enum {
    FULL = UINT8_MAX,
    HALF = 128,

    REGION_TRACK = 64,
    REGION_UNSEEN = HALF,
    REGION_EXIT = FULL,
    LIT = 30, /* is added to a mark's value */

    /* The screen can cut a tile at each edge, and a thing that shows can be centred one farther. */
    STATE_COLUMNS = SCREEN_WIDTH / TILE + 3,
    STATE_ROWS = SCREEN_HEIGHT / TILE + 3,
};

/* Within a plane, the highest value in a tile is the one that shows. */
typedef struct Mark {
    PlatformerPlane plane;
    uint8_t value;
} Mark;

static const Mark TILE_MARKS[TILE_KINDS] = {
    [TILE_SOLID] = {PLANE_GROUND, FULL},
    [TILE_BLOCK] = {PLANE_GROUND, 200},
    [TILE_LEDGE] = {PLANE_GROUND, 100},
    [TILE_EXIT] = {PLANE_REGION, REGION_EXIT},
};

static const Mark ENTITY_MARKS[ENTITY_KINDS] = {
    [ENTITY_COLUMN] = {PLANE_GROUND, 230},    [ENTITY_PLATFORM] = {PLANE_GROUND, 130},
    [ENTITY_SPRING] = {PLANE_GROUND, 50},

    [ENTITY_TWINSHOT] = {PLANE_GIFTS, FULL},  [ENTITY_HIGHER_JUMP] = {PLANE_GIFTS, 220},
    [ENTITY_SINGLESHOT] = {PLANE_GIFTS, 190}, [ENTITY_FLORET] = {PLANE_GIFTS, 160},
    [ENTITY_ORB] = {PLANE_GIFTS, 130},        [ENTITY_SAVEPOINT] = {PLANE_GIFTS, 40},

    [ENTITY_PLAYER] = {PLANE_TEAM, HALF},     [ENTITY_BULLET] = {PLANE_TEAM, 64},

    [ENTITY_ARROW] = {PLANE_DANGERS, FULL},   [ENTITY_SPIKY] = {PLANE_DANGERS, 220},
    [ENTITY_THORNS] = {PLANE_DANGERS, 190},   [ENTITY_FLYER] = {PLANE_DANGERS, 160},
    [ENTITY_MUSH] = {PLANE_DANGERS, 130},     [ENTITY_TRIGGER] = {PLANE_DANGERS, 40},
};

static const Mark OWN_MARK = {PLANE_TEAM, FULL};

typedef struct Planes {
    uint8_t *values;
    Box tiles; /* as tiles_under gives them */
    int width;
    int area;
} Planes;

static Vec middle_of(Box box)
{
    return (Vec){box.min.x + (box.max.x - box.min.x) / 2, box.min.y + (box.max.y - box.min.y) / 2};
}

static bool holds_tile(Box tiles, int x, int y)
{
    return x >= tiles.min.x && x < tiles.max.x && y >= tiles.min.y && y < tiles.max.y;
}

static uint8_t *value_at(const Planes *planes, PlatformerPlane plane, int x, int y)
{
    return &planes->values[(int)plane * planes->area +
                           (planes->tiles.max.y - 1 - y) * planes->width + x - planes->tiles.min.x];
}

static void put_column(const Planes *planes, const PlatformerStage *stage,
                       const PlatformerState *state, int x, Box seen)
{
    if (x >= stage->level.width) {
        for (int y = seen.min.y; y < seen.max.y; y++) {
            *value_at(planes, PLANE_GROUND, x, y) = TILE_MARKS[TILE_SOLID].value;
        }
        return;
    }

    /* A copy, since the compiler must assume that writing a byte can change anything else. */
    const Planes local = *planes;
    const uint8_t *column = stage_tiles(stage) + (size_t)x * (size_t)stage->level.height;
    for (int y = seen.min.y, end = int_min(seen.max.y, stage->level.height); y < end; y++) {
        Tile tile = (Tile)column[y];
        if (tile != TILE_EMPTY && (tile != TILE_BLOCK || !block_is_broken(state, x, y))) {
            *value_at(&local, TILE_MARKS[tile].plane, x, y) = TILE_MARKS[tile].value;
        }
    }
}

static void put_tiles(const Planes *planes, const PlatformerStage *stage,
                      const PlatformerState *state, Box seen)
{
    for (int y = seen.min.y; seen.min.x < seen.max.x && y < seen.max.y; y++) {
        memset(value_at(planes, PLANE_REGION, seen.min.x, y), 0, (size_t)(seen.max.x - seen.min.x));
    }
    for (int x = seen.min.x; x < seen.max.x; x++) {
        put_column(planes, stage, state, x, seen);
    }
}

/* The dots that the screen shows along a platform's way. */
static void put_track(const Planes *planes, const EntityPlacement *placement, Box seen)
{
    Vec travel = placement->aim;
    Vec from = middle_of(box_at(ENTITY_TYPES[placement->kind].box, placement->position));
    int gaps = int_max(abs(travel.x), abs(travel.y)) / (TILE / 2);
    for (int dot = 0; gaps > 0 && dot <= gaps; dot++) {
        int x = tile_of(from.x + travel.x * dot / gaps);
        int y = tile_of(from.y + travel.y * dot / gaps);
        if (holds_tile(seen, x, y) && *value_at(planes, PLANE_REGION, x, y) == 0) {
            *value_at(planes, PLANE_REGION, x, y) = REGION_TRACK;
        }
    }
}

/* From 1 to 255, since 0 stands for nothing. */
static uint8_t encode_offset(int length)
{
    return (uint8_t)(1 + (length - tile_of(length) * TILE) * FULL / TILE);
}

static uint8_t encode_speed(int speed)
{
    return (uint8_t)(HALF + int_clamp(speed, -MAX_SPEED, MAX_SPEED) * (HALF - 1) / MAX_SPEED);
}

static bool is_outranked(const Planes *planes, PlatformerPlane plane, int x, int y)
{
    while (++plane <= PLANE_DANGERS) {
        if (*value_at(planes, plane, x, y) != 0) {
            return true;
        }
    }
    return false;
}

/* It goes in the tile that its middle is in. */
static void put_thing(const Planes *planes, Mark mark, Box box, Vec velocity, bool is_own)
{
    Vec middle = middle_of(box);
    int x = tile_of(middle.x);
    int y = tile_of(middle.y);
    if (!holds_tile(planes->tiles, x, y) || *value_at(planes, mark.plane, x, y) > mark.value) {
        return;
    }

    *value_at(planes, mark.plane, x, y) = mark.value;
    if (is_own || !is_outranked(planes, mark.plane, x, y)) {
        *value_at(planes, PLANE_X, x, y) = encode_offset(middle.x);
        *value_at(planes, PLANE_Y, x, y) = encode_offset(middle.y);
        *value_at(planes, PLANE_SPEED_X, x, y) = encode_speed(velocity.x);
        *value_at(planes, PLANE_SPEED_Y, x, y) = encode_speed(velocity.y);
    }
}

static void put_entities(const Planes *planes, const PlatformerStage *stage,
                         const PlatformerState *state, Box seen)
{
    int left = (planes->tiles.min.x - 1) * TILE;
    int right = planes->tiles.max.x * TILE;
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        if (entity->kind == ENTITY_PLATFORM) {
            put_track(planes, &stage_placements(stage)[entity->placement], seen);
        }
        if (entity->position.x >= left && entity->position.x < right &&
            sight_shows_entity(stage, state, entity)) {
            Mark mark = ENTITY_MARKS[entity->kind];
            mark.value = (uint8_t)(mark.value + (entity_is_lit(state, entity) ? LIT : 0));
            put_thing(planes, mark, entity_box(entity), entity->velocity, false);
        }
    }
}

static void put_heroes(const Planes *planes, const PlatformerStage *stage,
                       const PlatformerState *state, const Hero *own)
{
    for (const Hero *hero = state->heroes; hero < state->heroes + stage->seat_count; hero++) {
        if (hero != own && sight_shows_hero(state, hero)) {
            put_thing(planes, ENTITY_MARKS[ENTITY_PLAYER], hero_box(hero), hero->velocity, false);
        }
    }
    if (hero_alive(own)) {
        put_thing(planes, OWN_MARK, hero_box(own), own->velocity, true);
    }
}

static uint8_t encode_flag(bool flag)
{
    return flag ? FULL : 0;
}

/* Of the seat that many after the player's. */
static uint8_t encode_lives(const Viewpoint *viewpoint, int after)
{
    int seats = ((const PlatformerStage *)viewpoint->stage)->seat_count;
    const PlatformerState *state = viewpoint->state;
    int lives = after < seats ? state->heroes[(viewpoint->seat + after) % seats].lives : 0;
    return (uint8_t)(lives * (FULL / MAX_LIVES));
}

static void put_status(const Planes *planes, const Viewpoint *viewpoint)
{
    const PlatformerState *state = viewpoint->state;
    const Hero *hero = &state->heroes[viewpoint->seat];
    int limit = ((const PlatformerStage *)viewpoint->stage)->limit_ticks;
    const uint8_t status[] = {
        encode_flag(hero_alive(hero) && hero->grounded),
        encode_flag(hero->facing > 0),
        encode_flag(hero->held & BUTTON_UP),
        encode_flag(hero->held & BUTTON_FIRE),
        encode_flag(hero->safe_ticks > 0),
        (uint8_t)(hero->powers & POWER_TWIN_SHOT ? FULL : (hero->powers & POWER_SHOT ? HALF : 0)),
        encode_flag(hero->powers & POWER_HIGH_JUMP),
        (uint8_t)(limit > 0 ? int_max(limit - state->tick, 0) * FULL / limit : FULL),
        encode_lives(viewpoint, 0),
        encode_lives(viewpoint, 1),
        encode_lives(viewpoint, 2),
        encode_lives(viewpoint, 3),
    };
    memcpy(&planes->values[(size_t)PLANE_STATUS * (size_t)planes->area], status,
           (size_t)int_min(COUNT_OF(status), planes->area));
}

/* `corner` is the lowest tile on the left. */
static void observe_from(const Viewpoint *viewpoint, Vec corner, void *out)
{
    const PlatformerStage *stage = viewpoint->stage;
    const PlatformerState *state = viewpoint->state;
    Vec size = {viewpoint->format->shape[2], viewpoint->format->shape[1]};
    Planes planes = {out, {corner, vec_add(corner, size)}, size.x, size.x * size.y};
    Box screen = tiles_under(sight_screen(state));
    Box seen = {vec_max(screen.min, planes.tiles.min), vec_min(screen.max, planes.tiles.max)};

    memset(planes.values, REGION_UNSEEN, (size_t)planes.area);
    memset(planes.values + planes.area, 0, (size_t)planes.area * (PLATFORMER_PLANES - 1));
    put_tiles(&planes, stage, state, seen);
    put_entities(&planes, stage, state, seen);
    put_heroes(&planes, stage, state, &state->heroes[viewpoint->seat]);
    put_status(&planes, viewpoint);
}

ObservationFormat platformer_view_format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)stage;
    return (ObservationFormat){false, 3, {PLATFORMER_PLANES, view, view}, 0, FULL};
}

void platformer_observe_view(const Viewpoint *viewpoint, void *out)
{
    const PlatformerState *state = viewpoint->state;
    Vec middle = middle_of(hero_box(&state->heroes[viewpoint->seat]));
    int radius = viewpoint->format->shape[1] / 2;
    observe_from(viewpoint, (Vec){tile_of(middle.x) - radius, tile_of(middle.y) - radius}, out);
}

ObservationFormat platformer_state_format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)stage, (void)view;
    return (ObservationFormat){false, 3, {PLATFORMER_PLANES, STATE_ROWS, STATE_COLUMNS}, 0, FULL};
}

void platformer_observe_state(const Viewpoint *viewpoint, void *out)
{
    Vec camera = ((const PlatformerState *)viewpoint->state)->camera;
    observe_from(viewpoint, (Vec){tile_of(camera.x) - 1, tile_of(camera.y) - 1}, out);
}
