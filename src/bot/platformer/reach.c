/* The level is flooded from the start, lowest tile first. The flood rises no higher than a jump
 * from the highest floor that it has found, or than the highest bounce that the level offers. */
#include "bot/platformer/reach.h"

#include "base/memory.h"
#include "bot/platformer/cell_map.h"
#include "game/platformer/hero.h"
#include "game/platformer/tracks.h"

#include <stdlib.h>
#include <string.h>

typedef enum FloodTile {
    SPOT_DRY,
    SPOT_WET,
    SPOT_WALL,
    SPOT_RESTART, /* dry, and never a wall */
} FloodTile;

enum {
    UNITS_PER_STEP = 4
};

static void free_waiting(Reach *reach)
{
    for (int y = 0; y < reach->rows; y++) {
        buffer_free(&reach->waiting[y]);
    }
}

void reach_begin(Reach *reach, const PlatformerStage *stage)
{
    free_waiting(reach);
    *reach = (Reach){
        .stage = stage,
        .rows = stage->level.height + 1,
        .spots = reach->spots,
        .spot_capacity = reach->spot_capacity,
        .highest_floor = stage->level.start.y,
    };

    size_t spot_count = (size_t)stage->level.width * (size_t)reach->rows;
    if (spot_count > reach->spot_capacity) {
        free(reach->spots);
        reach->spots = memory_uninitialized(spot_count);
        reach->spot_capacity = spot_count;
    }
}

void reach_free(Reach *reach)
{
    free_waiting(reach);
    free(reach->spots);
}

static uint8_t *spot_at(const Reach *reach, int x, int y)
{
    int index = x * reach->rows + y;
    return &reach->spots[index];
}

static void clear_column(Reach *reach, int x)
{
    size_t height = (size_t)reach->stage->level.height;
    memset(spot_at(reach, x, 0), SPOT_DRY, (size_t)reach->rows);
    reach->exit_exists |=
        memchr(stage_tiles(reach->stage) + (size_t)x * height, TILE_EXIT, height) != NULL;
}

static int head_height_after(int take_off_speed)
{
    return take_off_speed * take_off_speed / (2 * GRAVITY) + ENTITY_TYPES[ENTITY_PLAYER].box.max.y;
}

static int ceiling_of(const Reach *reach)
{
    int jump = head_height_after(reach->powers & POWER_HIGH_JUMP ? HIGH_JUMP_SPEED : JUMP_SPEED);
    return int_max(reach->highest_floor + jump, reach->highest_bounce);
}

static Box start_box(const PlatformerStage *stage)
{
    return box_at(ENTITY_TYPES[ENTITY_PLAYER].box, stage->level.start);
}

static void allow_for_restart(Reach *reach, Vec savepoint)
{
    Box box = box_at(ENTITY_TYPES[ENTITY_PLAYER].box, savepoint);
    int right = int_min(tile_of(box.max.x - 1), reach->stage->level.width - 1);
    int top = int_min(tile_of(box.max.y - 1), reach->rows - 1);
    for (int x = tile_of(box.min.x); x <= right; x++) {
        for (int y = tile_of(box.min.y); y <= top; y++) {
            if (*spot_at(reach, x, y) == SPOT_WALL) {
                reach->highest_floor = int_max(reach->highest_floor, (y + 1) * TILE);
            }
            *spot_at(reach, x, y) = SPOT_RESTART;
        }
    }
}

/* A column does not hold a hero who starts or restarts in it. */
static bool walls_its_tile(const Reach *reach, const EntityPlacement *placement)
{
    Vec position = placement->position;
    Box box = box_at(ENTITY_TYPES[placement->kind].box, position);
    return placement_fills_tile(placement) && tile_of(position.y) < reach->rows - 1 &&
           !boxes_overlap(box, start_box(reach->stage)) &&
           *spot_at(reach, tile_of(position.x), tile_of(position.y)) != SPOT_RESTART;
}

/* A mush never gets higher than it starts. A bullet that the level places breaks blocks as a hero's
 * does. */
static void allow_for(Reach *reach, const EntityPlacement *placement)
{
    const EntityType *type = &ENTITY_TYPES[placement->kind];
    Vec position = placement->position;
    Box box = type->motion == MOTION_TRACK ? track_bounds(placement) : box_at(type->box, position);
    reach->powers |= placement->kind == ENTITY_BULLET ? POWER_SHOT : type->powers;

    if (placement->kind == ENTITY_SAVEPOINT) {
        allow_for_restart(reach, position);
    } else if (walls_its_tile(reach, placement)) {
        *spot_at(reach, tile_of(position.x), tile_of(position.y)) = SPOT_WALL;
    } else if (type->solid || placement->kind == ENTITY_PLATFORM) {
        reach->highest_floor = int_max(reach->highest_floor, box.max.y);
    } else if (type->touch == TOUCH_HURT_UNLESS_STOMPED || type->touch == TOUCH_LAUNCH) {
        int speed = type->touch == TOUCH_LAUNCH ? SPRING_SPEED : STOMP_BOUNCE_SPEED;
        reach->highest_bounce =
            int_max(reach->highest_bounce, box.max.y + head_height_after(speed));
    }
}

static bool is_wall(const Reach *reach, int x, int y)
{
    return stage_tile(reach->stage, x, y) == TILE_SOLID ||
           (y >= 0 && *spot_at(reach, x, y) == SPOT_WALL);
}

/* An exit can be touched even with a column in it. With no shot, a block opens only from below. */
static bool lets_in(const Reach *reach, int x, int y, bool from_below)
{
    Tile tile = stage_tile(reach->stage, x, y);
    if (tile == TILE_BLOCK) {
        return from_below || (reach->powers & POWER_SHOT);
    }
    return tile == TILE_EXIT || !is_wall(reach, x, y);
}

static void flood_tile(Reach *reach, int x, int y, bool from_below)
{
    if (y >= 0 && y < reach->rows && lets_in(reach, x, y, from_below) &&
        *spot_at(reach, x, y) != SPOT_WET) {
        *spot_at(reach, x, y) = SPOT_WET;
        buffer_append(&reach->waiting[y], &x, sizeof x);
        reach->lowest_waiting = int_min(reach->lowest_waiting, y);
    }
}

/* A column is narrower than its tile, so a head that is beside it reaches a block on its top. */
static void flood_beside(Reach *reach, int x, int y)
{
    flood_tile(reach, x, y, false);
    if (stage_tile(reach->stage, x, y + 1) == TILE_BLOCK && *spot_at(reach, x, y) == SPOT_WALL) {
        flood_tile(reach, x, y + 1, true);
    }
}

static void flood_start(Reach *reach)
{
    Box start = start_box(reach->stage);
    flood_tile(reach, tile_of((start.min.x + start.max.x) / 2),
               int_min(tile_of(start.min.y), reach->rows - 1), true);
}

/* Returns false once there is nothing more to find out. */
static bool spread(Reach *reach)
{
    int y = reach->lowest_waiting;
    if (y == reach->rows || y * TILE > ceiling_of(reach)) {
        return false;
    }
    Buffer *row = &reach->waiting[y];
    if (row->size == 0) {
        reach->lowest_waiting++;
        return true;
    }

    int x;
    row->size -= sizeof x;
    memcpy(&x, row->data + row->size, sizeof x);
    reach->reaches_exit = stage_tile(reach->stage, x, y) == TILE_EXIT;
    reach->farthest_x = int_max(reach->farthest_x, x);

    Tile below = stage_tile(reach->stage, x, y - 1);
    if (below == TILE_LEDGE || below == TILE_BLOCK || is_wall(reach, x, y - 1)) {
        reach->highest_floor = int_max(reach->highest_floor, y * TILE);
    }
    flood_beside(reach, x - 1, y);
    flood_beside(reach, x + 1, y);
    flood_tile(reach, x, y - 1, false);
    flood_tile(reach, x, y + 1, true);
    return !reach->reaches_exit;
}

static void work(Reach *reach)
{
    const LevelHeader *level = &reach->stage->level;
    if (reach->phase == REACH_CLEARING) {
        clear_column(reach, reach->next++);
        if (reach->next == level->width) {
            reach->phase = REACH_READING_ENTITIES;
            reach->next = 0;
        }
    } else if (reach->phase == REACH_FLOODING) {
        reach->phase = spread(reach) ? REACH_FLOODING : REACH_DONE;
    } else if (reach->next < level->placement_count) {
        allow_for(reach, &stage_placements(reach->stage)[reach->next++]);
    } else {
        flood_start(reach);
        reach->phase = REACH_FLOODING;
    }
}

int reach_resume(Reach *reach, int budget)
{
    int steps = 0;
    for (; reach->phase != REACH_DONE && steps < budget; steps++) {
        for (int unit = 0; unit < UNITS_PER_STEP && reach->phase != REACH_DONE; unit++) {
            work(reach);
        }
    }
    return steps;
}
