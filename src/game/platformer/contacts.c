#include "game/platformer/contacts.h"

#include "game/game.h"
#include "game/platformer/broad_phase.h"
#include "game/platformer/entity_sort.h"
#include "game/platformer/hero.h"
#include "game/platformer/motions.h"
#include "game/platformer/team.h"
#include "game/platformer/terrain.h"

/* Feet that were this far below an enemy's top still stomp it. */
enum {
    STOMP_GRACE = 35 * TILE / 100
};

static void reward(const Tick *tick, Event event, const Entity *entity)
{
    Hero *hero = &tick->state->heroes[event.seat];
    hero->score = int_min(hero->score + event.other, MAX_SCORE / MAX_HEROES);
    hero->kills = int_min(hero->kills + (event.kind != PLATFORMER_COLLECTED), MAX_TALLY);
    event.detail = entity->kind;
    tick_report(tick, event, entity_box(entity));
}

/* A bullet strikes an arrow or an enemy, and an arrow strikes an enemy. */
static void strike(const Tick *tick, Entity *first, Entity *second)
{
    bool first_strikes = collider_class(first) > collider_class(second);
    Entity *striker = first_strikes ? first : second;
    Entity *target = first_strikes ? second : first;

    striker->gone = true;
    if (striker->owner == NO_SEAT) {
        entity_spend(tick, target);
    } else {
        target->gone = true;
        reward(tick, (Event){PLATFORMER_SHOT, striker->owner, entity_type(target)->shot_points},
               target);
    }
}

/* Walkers that overlap walk apart, and one with others on both sides goes left. */
static void collide_entities(const Tick *tick)
{
    Collider colliders[MAX_LIVE_ENTITIES];
    int count = broad_phase_run(tick->state, colliders);
    for (int i = 0; i < count; i++) {
        const Collider *collider = &colliders[i];
        Entity *entity = collider->entity;
        if (collider->walker_before || collider->walker_after) {
            entity->velocity.x = (collider->walker_after ? -1 : 1) * entity_type(entity)->speed;
        }
        if (collider->partner > i) {
            strike(tick, entity, colliders[collider->partner].entity);
        }
    }
}

/* The first entity that is right of x. */
static int first_past(const PlatformerState *state, int x)
{
    int low = 0;
    for (int high = state->entity_count; low < high;) {
        int middle = (low + high) / 2;
        if (state->entities[middle].position.x > x) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/* One hero's contacts of a tick, gathered before any of them takes effect on it. */
typedef struct HeroContacts {
    int seat;
    int feet;
    int bounce; /* the speed that it is thrown up at, or 0 */
    int threat; /* an EntityKind, or ENTITY_KINDS for none */
} HeroContacts;

static void save(const Tick *tick, int seat, const Entity *savepoint)
{
    PlatformerState *state = tick->state;
    if (!state->saved || savepoint->position.x > state->savepoint.x) {
        state->saved = true;
        state->savepoint = savepoint->position;
        tick_report(tick, (Event){PLATFORMER_SAVED, seat}, entity_box(savepoint));
    }
}

/* A flyer that rises into a hero's feet is stomped too. */
static bool comes_from_above(const Hero *hero, int feet, const Entity *enemy)
{
    int rise = entity_type(enemy)->motion == MOTION_TRACK ? int_max(enemy->velocity.y, 0) : 0;
    return hero->position.y < feet + rise && feet >= entity_box(enemy).max.y - STOMP_GRACE;
}

/* One that is on its way up goes through. */
static void launch(const Tick *tick, HeroContacts *contacts, const Entity *spring)
{
    if (tick->state->heroes[contacts->seat].velocity.y <= 0 && contacts->bounce < SPRING_SPEED) {
        contacts->bounce = SPRING_SPEED;
        tick_report(tick, (Event){PLATFORMER_SPRUNG, contacts->seat}, entity_box(spring));
    }
}

/* Returns whether the touch uses the entity up. */
static bool touch(const Tick *tick, HeroContacts *contacts, const Entity *entity)
{
    Hero *hero = &tick->state->heroes[contacts->seat];
    const EntityType *type = entity_type(entity);

    if (type->touch == TOUCH_GIFT) {
        hero->powers |= type->powers;
        reward(tick, (Event){PLATFORMER_COLLECTED, contacts->seat, type->points}, entity);
        return true;
    }
    if (type->touch == TOUCH_HURT_UNLESS_STOMPED &&
        comes_from_above(hero, contacts->feet, entity)) {
        contacts->bounce = int_max(contacts->bounce, STOMP_BOUNCE_SPEED);
        reward(tick, (Event){PLATFORMER_STOMPED, contacts->seat, type->points}, entity);
        return true;
    }

    if (type->touch == TOUCH_SAVE) {
        save(tick, contacts->seat, entity);
    } else if (type->touch == TOUCH_LAUNCH) {
        launch(tick, contacts, entity);
    } else if (type->touch != TOUCH_NOTHING) {
        contacts->threat = entity->kind;
        return type->motion == MOTION_FLY && hero->safe_ticks == 0;
    }
    return false;
}

static void conclude(const Tick *tick, const HeroContacts *contacts)
{
    Hero *hero = &tick->state->heroes[contacts->seat];
    Box box = hero_box(hero);
    if (contacts->bounce > 0) {
        hero_bounce(hero, contacts->bounce);
    }

    if (!tick->tentative && terrain_touches_tile(tick->stage, box, TILE_EXIT)) {
        tick->state->won = true;
        tick_report(tick, (Event){PLATFORMER_FINISHED, contacts->seat}, box);
    } else if (box.max.y <= 0) {
        team_lose_life(tick, contacts->seat, ENTITY_PLAYER);
    } else if (contacts->threat != ENTITY_KINDS) {
        if (hero->safe_ticks == 0) {
            team_lose_life(tick, contacts->seat, (EntityKind)contacts->threat);
        }
    } else if (hero->grounded && terrain_supports_end(tick_terrain(tick), box, -1) &&
               terrain_supports_end(tick_terrain(tick), box, 1)) {
        hero->footing = hero->position;
    }
}

/* What one hero uses up is marked in `taken`, and is still there for the others on this tick. */
static void touch_neighbours(const Tick *tick, HeroContacts contacts, int taken[], int *taken_count)
{
    const PlatformerState *state = tick->state;
    Box box = hero_box(&state->heroes[contacts.seat]);
    for (int i = first_past(state, box.min.x - TILE);
         i < state->entity_count && state->entities[i].position.x < box.max.x; i++) {
        const Entity *entity = &state->entities[i];
        if (!entity->gone && boxes_overlap(box, entity_box(entity)) &&
            touch(tick, &contacts, entity)) {
            taken[(*taken_count)++] = i;
        }
    }
    conclude(tick, &contacts);
}

void contacts_resolve(const Tick *tick, const int feet[MAX_HEROES])
{
    PlatformerState *state = tick->state;
    entities_sort(state);
    collide_entities(tick);

    int taken[MAX_HEROES * MAX_LIVE_ENTITIES];
    int taken_count = 0;
    for (int seat = 0; seat < tick->stage->seat_count; seat++) {
        if (hero_alive(&state->heroes[seat])) {
            touch_neighbours(tick, (HeroContacts){seat, feet[seat], .threat = ENTITY_KINDS}, taken,
                             &taken_count);
        }
    }
    for (int i = 0; i < taken_count; i++) {
        state->entities[taken[i]].gone = true;
    }
}
