#include "game/platformer/placing.h"

/* Rounds down. */
static int64_t square_root(int64_t square)
{
    int64_t root = 0;
    for (int64_t bit = INT64_C(1) << 30; bit > 0; bit >>= 1) {
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    }
    return root;
}

static Vec with_length(Vec direction, int length)
{
    /* A short one would lose too much to the rounding of its root. */
    while (vec_dot(direction, direction) < (int64_t)TILE * TILE) {
        direction = vec_add(direction, direction);
    }
    int64_t norm = square_root(vec_dot(direction, direction));
    return (Vec){(int)((int64_t)direction.x * length / norm),
                 (int)((int64_t)direction.y * length / norm)};
}

EntityPlacement placement_aimed(EntityPlacement placement)
{
    const EntityType *type = &ENTITY_TYPES[placement.kind];
    placement.aim = type->aimed ? with_length(placement.aim, type->speed) : placement.aim;
    return placement;
}

int placement_x_within(EntityPlacement placement, int width)
{
    const EntityType *type = &ENTITY_TYPES[placement.kind];
    bool moves = placement.kind == ENTITY_PLAYER || type->motion != MOTION_NONE;
    return moves ? int_min(placement.position.x, width * TILE - type->box.max.x)
                 : placement.position.x;
}

static bool is_buried(const EntityPlacement *placement, const TileGrid *grid)
{
    Box box = box_at(ENTITY_TYPES[placement->kind].box, placement->position);
    for (int x = tile_of(box.min.x); x <= tile_of(box.max.x - 1) && x < grid->width; x++) {
        for (int y = tile_of(box.min.y); y <= tile_of(box.max.y - 1) && y < grid->height; y++) {
            if (tile_buries(grid->corner[x * grid->step.x + y * grid->step.y], placement->kind)) {
                return true;
            }
        }
    }
    return false;
}

int placement_lifted_y(EntityPlacement placement, TileGrid grid)
{
    while (is_buried(&placement, &grid)) {
        placement.position.y = (tile_of(placement.position.y) + 1) * TILE;
    }
    return placement.position.y;
}
