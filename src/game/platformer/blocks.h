/* Breakable blocks. Only the columns around the view remember which are broken, so the state is no
 * larger in a longer level. The view never goes back, so nobody sees one mend. */
#pragma once

#include "game/platformer/state.h"

/* For a tile that the stage has a block in. */
bool block_is_broken(const PlatformerState *state, int x, int y);

/* Breaks those that a box overlaps. Returns whether there were any. */
bool blocks_break(const Tick *tick, Box box);

/* Call when the view has moved on from that x. */
void blocks_follow_view(PlatformerState *state, int from);

static inline void blocks_restore(PlatformerState *state)
{
    state->broken_rows = 0;
}

/* The first of the BROKEN_COLUMNS, for a view with its left edge at that x. It may be negative. */
int blocks_first_column(int view);

/* A tile as it is now. */
static inline Tile state_tile(const PlatformerStage *stage, const PlatformerState *state, int x,
                              int y)
{
    Tile tile = stage_tile(stage, x, y);
    return tile == TILE_BLOCK && block_is_broken(state, x, y) ? TILE_EMPTY : tile;
}

/* A gift in a block shows only once that is broken. */
static inline bool entity_is_hidden(const PlatformerStage *stage, const PlatformerState *state,
                                    const Entity *entity)
{
    Vec middle = vec_add(entity->position, (Vec){TILE / 2, TILE / 2});
    return entity_type(entity)->touch == TOUCH_GIFT &&
           state_tile(stage, state, tile_of(middle.x), tile_of(middle.y)) == TILE_BLOCK;
}
