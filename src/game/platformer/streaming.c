#include "game/platformer/streaming.h"

#include "game/platformer/tracks.h"

static Entity bring_to_life(const Tick *tick, int index)
{
    const EntityPlacement *placement = &stage_placements(tick->stage)[index];
    Entity entity = entity_create(*placement);
    if (entity_type(&entity)->motion == MOTION_TRACK) {
        entity.placement = index;
        track_place(&entity, placement, tick->state->tick);
    }
    return entity;
}

/* Either those on tracks, or the others. While there is no room, the rest wait. */
static inline void activate(const Tick *tick, bool tracks, int until, bool fixtures_only)
{
    int *next = tracks ? &tick->state->next_track : &tick->state->next_placement;
    for (; *next < tick->stage->level.placement_count; ++*next) {
        const EntityPlacement *placement = &stage_placements(tick->stage)[*next];
        if (placement->position.x >= until) {
            return;
        }
        const EntityType *type = &ENTITY_TYPES[placement->kind];
        bool wanted = (type->motion == MOTION_TRACK) == tracks && (!fixtures_only || type->fixture);
        if (wanted && !tick_add_entity(tick, bring_to_life(tick, *next))) {
            return;
        }
    }
}

/* A track may lead back into the view, so those on one come to life sooner. */
static void activate_ahead(const Tick *tick, int leader)
{
    if (tick->stage->has_tracks) {
        activate(tick, true, leader + SCREEN_WIDTH + MAX_TRAVEL, false);
    }
    activate(tick, false, leader + SCREEN_WIDTH, false);
}

/* An arrow that flies off ahead would otherwise stay for as long as the level is open. */
static bool has_left(const PlatformerStage *stage, const Entity *entity, int last, int leader)
{
    Vec position = entity->position;
    return entity->gone || position.x < last - SCREEN_WIDTH ||
           (position.y < -TILE && entity_type(entity)->motion != MOTION_TRACK) ||
           position.y > (stage->level.height + 1) * TILE + SCREEN_HEIGHT ||
           (entity->kind == ENTITY_ARROW && position.x > leader + 2 * SCREEN_WIDTH);
}

void streaming_follow(const Tick *tick, int last, int leader)
{
    PlatformerState *state = tick->state;
    int kept = 0;
    for (int i = 0; i < state->entity_count; i++) {
        if (!has_left(tick->stage, &state->entities[i], last, leader)) {
            state->entities[kept++] = state->entities[i];
        }
    }
    state->entity_count = kept;
    activate_ahead(tick, leader);
}

void streaming_restart(const Tick *tick)
{
    PlatformerState *state = tick->state;
    int x = state->savepoint.x;
    state->entity_count = 0;
    state->next_placement = stage_first_placement_from(tick->stage, x - SCREEN_WIDTH);
    if (tick->stage->has_tracks) {
        state->next_track = state->next_placement;
        activate(tick, true, x, state->saved);
    }
    activate(tick, false, x, state->saved);
    activate_ahead(tick, x);
}
