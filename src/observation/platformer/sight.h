/* What the players of the platformer can see: the screen that they share, and no more. Entities are
 * live well beyond it. */
#pragma once

#include "game/platformer/blocks.h"
#include "game/platformer/motions.h"

static inline Box sight_screen(const PlatformerState *state)
{
    return box_at((Box){{0, 0}, {SCREEN_WIDTH, SCREEN_HEIGHT}}, state->camera);
}

/* The tiles that a box overlaps: from `min` up to, but without, `max`. */
static inline Box tiles_under(Box box)
{
    return (Box){{tile_of(box.min.x), tile_of(box.min.y)},
                 {tile_of(box.max.x - 1) + 1, tile_of(box.max.y - 1) + 1}};
}

static inline bool sight_shows_entity(const PlatformerStage *stage, const PlatformerState *state,
                                      const Entity *entity)
{
    return boxes_overlap(entity_box(entity), sight_screen(state)) &&
           !entity_is_hidden(stage, state, entity);
}

static inline bool sight_shows_hero(const PlatformerState *state, const Hero *hero)
{
    return hero_alive(hero) && boxes_overlap(hero_box(hero), sight_screen(state));
}

/* A trigger glows just before it shoots, and a savepoint once the team has passed one as far on. */
static inline bool entity_is_lit(const PlatformerState *state, const Entity *entity)
{
    if (entity->kind == ENTITY_TRIGGER) {
        return entity->age > TRIGGER_TICKS - TRIGGER_GLOW_TICKS;
    }
    return entity->kind == ENTITY_SAVEPOINT && state->saved &&
           entity->position.x <= state->savepoint.x;
}
