#include "game/platformer/motions.h"

#include "game/platformer/blocks.h"
#include "game/platformer/terrain.h"
#include "game/platformer/tracks.h"

void entity_spend(const Tick *tick, Entity *entity)
{
    entity->gone = true;
    tick_report(tick, (Event){PLATFORMER_SPENT, .detail = entity->kind}, entity_box(entity));
}

/* Both return whether it went the whole way. */
static bool advance_x(const Tick *tick, Entity *entity, int distance)
{
    int moved = terrain_sweep_x(tick_terrain(tick), entity_box(entity), distance);
    entity->position.x += moved;
    return moved == distance;
}

static bool advance_y(const Tick *tick, Entity *entity, int distance)
{
    int moved = terrain_sweep_y(tick_terrain(tick), entity_box(entity), distance);
    entity->position.y += moved;
    return moved == distance;
}

static bool has_ground_ahead(const Tick *tick, const Entity *entity, int step)
{
    return terrain_supports_end(tick_terrain(tick), box_at(entity_box(entity), (Vec){step, 0}),
                                int_sign(step));
}

/* It walks only on the ground, and on a perch too narrow for it, it stands still. */
static void patrol(const Tick *tick, Entity *entity)
{
    int before = entity->velocity.y;
    entity->velocity.y = int_max(before - GRAVITY, -MAX_FALL_SPEED);
    if (advance_y(tick, entity, (before + entity->velocity.y) / 2)) {
        return;
    }
    entity->velocity.y = 0;

    int step = entity->velocity.x;
    bool walked = has_ground_ahead(tick, entity, step) && advance_x(tick, entity, step);
    if (!walked && has_ground_ahead(tick, entity, -step)) {
        entity->velocity.x = -step;
    }
}

/* The blocks that it has come up against in that direction use it up. */
static bool breaks_through(const Tick *tick, Entity *bullet, Vec direction)
{
    bullet->gone =
        tick->stage->has_blocks && blocks_break(tick, box_at(entity_box(bullet), direction));
    return bullet->gone;
}

/* It bounces on the top of a block, or else every shot would hole the floor ahead of its player. */
static void bounce(const Tick *tick, Entity *entity)
{
    if (!advance_x(tick, entity, entity->velocity.x)) {
        if (breaks_through(tick, entity, (Vec){int_sign(entity->velocity.x), 0})) {
            return;
        }
        entity->velocity.x = -entity->velocity.x;
    }
    if (!advance_y(tick, entity, entity->velocity.y)) {
        if (entity->velocity.y > 0 && breaks_through(tick, entity, (Vec){0, 1})) {
            return;
        }
        entity->velocity.y = -entity->velocity.y;
    }
    if (++entity->age >= BULLET_TICKS) {
        entity_spend(tick, entity);
    }
}

static void fly(const Tick *tick, Entity *entity)
{
    if (!advance_x(tick, entity, entity->velocity.x) ||
        !advance_y(tick, entity, entity->velocity.y)) {
        entity_spend(tick, entity);
    }
}

/* An arrow is wider than its trigger. With a wall at its right, it lines up with that side. */
static void shoot(const Tick *tick, Entity *trigger)
{
    if (++trigger->age < TRIGGER_TICKS) {
        return;
    }
    trigger->age = 0;

    Entity arrow =
        entity_create((EntityPlacement){ENTITY_ARROW, trigger->position, trigger->velocity});
    if (terrain_overlaps(tick_terrain(tick), entity_box(&arrow))) {
        arrow.position.x -= entity_box(&arrow).max.x - entity_box(trigger).max.x;
    }
    if (!terrain_overlaps(tick_terrain(tick), entity_box(&arrow)) && tick_add_entity(tick, arrow)) {
        tick_report(tick, (Event){.kind = PLATFORMER_LOOSED}, entity_box(trigger));
    }
}

static void follow_track(const Tick *tick, Entity *entity)
{
    track_place(entity, &stage_placements(tick->stage)[entity->placement], tick->state->tick);
}

static void (*const MOTIONS[MOTION_KINDS])(const Tick *tick, Entity *entity) = {
    [MOTION_PATROL] = patrol, [MOTION_BOUNCE] = bounce,      [MOTION_FLY] = fly,
    [MOTION_SHOOT] = shoot,   [MOTION_TRACK] = follow_track,
};

void entities_move(const Tick *tick)
{
    for (int i = 0, count = tick->state->entity_count; i < count; i++) {
        Entity *entity = &tick->state->entities[i];
        if (entity_type(entity)->motion != MOTION_NONE) {
            MOTIONS[entity_type(entity)->motion](tick, entity);
        }
    }
}
