/* Finds which enemies, arrows and bullets overlap, without trying every pair: a crowd costs in
 * proportion to its size. It sweeps along x, and keeps what it has passed in rows by y. */
#pragma once

#include "game/platformer/state.h"

enum {
    NO_COLLIDER = -1
};

/* Any two of different classes destroy each other. The later class is the one that strikes. */
typedef enum ColliderClass {
    CLASS_ENEMY,
    CLASS_ARROW,
    CLASS_BULLET,
    COLLIDER_CLASSES,
} ColliderClass;

/* For a bullet, or whatever can be shot. */
static inline ColliderClass collider_class(const Entity *entity)
{
    if (entity->kind == ENTITY_BULLET) {
        return CLASS_BULLET;
    }
    return entity->kind == ENTITY_ARROW ? CLASS_ARROW : CLASS_ENEMY;
}

/* "Before" and "after" are in the order of the state's entities. */
typedef struct Collider {
    Entity *entity; /* in the state */
    Box box;
    bool walker_before; /* it patrols, and overlaps a walker that comes before it */
    bool walker_after;
    /* The collider of another class that it strikes or is struck by, or NO_COLLIDER. Each in turn
     * takes the first that overlaps it and is not taken yet. */
    int partner;
} Collider;

/* The entities must be sorted. Lists in that order at least all that overlap, and returns their
 * number. */
int broad_phase_run(PlatformerState *state, Collider colliders[MAX_LIVE_ENTITIES]);
