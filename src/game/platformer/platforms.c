#include "game/platformer/platforms.h"

static bool overlap_across(Box a, Box b)
{
    return a.min.x < b.max.x && b.min.x < a.max.x;
}

/* `other` may be NULL. Of two that are level, the one that is going more to the right wins. */
static const Entity *higher_of(const Entity *platform, const Entity *other)
{
    if (!other || platform->position.y > other->position.y) {
        return platform;
    }
    bool level = platform->position.y == other->position.y;
    return level && platform->velocity.x > other->velocity.x ? platform : other;
}

const Entity *platform_under(const PlatformerState *state, Box box, int grace)
{
    const Entity *found = NULL;
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        if (entity->kind != ENTITY_PLATFORM) {
            continue;
        }
        Box before = box_at(entity_box(entity), (Vec){-entity->velocity.x, -entity->velocity.y});
        int depth = before.max.y - box.min.y;
        if (depth >= 0 && depth <= grace && overlap_across(box, before)) {
            found = higher_of(entity, found);
        }
    }
    return found;
}

const Entity *platform_crossed(const PlatformerState *state, Box box, int feet, int grace)
{
    const Entity *found = NULL;
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        if (entity->kind != ENTITY_PLATFORM) {
            continue;
        }
        Box now = entity_box(entity);
        if (feet + grace >= now.max.y - entity->velocity.y && box.min.y < now.max.y &&
            overlap_across(box, now)) {
            found = higher_of(entity, found);
        }
    }
    return found;
}
