/* Every type of entity, as a row of one table. The loader and the game both go through it. */
#pragma once

#include "game/platformer/measures.h"

/* Packed levels hold these numbers, so new ones go at the end. */
typedef enum EntityKind {
    ENTITY_PLAYER,
    ENTITY_MUSH,
    ENTITY_BULLET,
    ENTITY_FLORET,
    ENTITY_SINGLESHOT,
    ENTITY_TWINSHOT,
    ENTITY_HIGHER_JUMP,
    ENTITY_ORB,
    ENTITY_SAVEPOINT,
    ENTITY_THORNS,
    ENTITY_COLUMN,
    ENTITY_TRIGGER,
    ENTITY_ARROW,
    ENTITY_SPRING,
    ENTITY_PLATFORM,
    ENTITY_FLYER,
    ENTITY_SPIKY,
    ENTITY_KINDS,
} EntityKind;

/* What it does by itself on every tick. */
typedef enum Motion {
    MOTION_NONE,
    MOTION_PATROL,
    MOTION_BOUNCE,
    MOTION_FLY,
    MOTION_SHOOT,
    MOTION_TRACK, /* to the far end of its travel and back; see tracks.h */
    MOTION_KINDS,
} Motion;

/* What it does to a player who touches it. */
typedef enum Touch {
    TOUCH_NOTHING,
    TOUCH_GIFT,
    TOUCH_SAVE,
    TOUCH_HURT,
    TOUCH_HURT_UNLESS_STOMPED,
    TOUCH_LAUNCH,
} Touch;

enum {
    POWER_SHOT = 1 << 0,
    POWER_TWIN_SHOT = 1 << 1,
    POWER_HIGH_JUMP = 1 << 2,
    ALL_POWERS = (1 << 3) - 1,
};

enum {
    /* Along each axis. It is less than LEADER_OFFSET, so that the view's left edge never pushes
     * the leader off a platform that is on its way back. */
    MAX_TRAVEL = 12 * TILE,
    USUAL_TRAVEL = 4 * TILE, /* to the right */
};

typedef struct EntityType {
    const char *name;
    Box box; /* within a tile */
    Motion motion;
    Touch touch;
    int speed;
    int points;      /* for collecting or stomping it */
    int shot_points; /* 0 if it cannot be shot */
    int powers;      /* that it gives */
    bool aimed;      /* it goes, or shoots, along its DIR */
    bool solid;
    bool fixture; /* nothing ever removes it from the level */
} EntityType;

extern const EntityType ENTITY_TYPES[ENTITY_KINDS];

/* An entity as its level has it. */
typedef struct EntityPlacement {
    EntityKind kind;
    Vec position; /* of the lower left corner of its tile */
    /* If it is aimed, its velocity, or that of its arrows. On a track, its travel. Otherwise zero.
     */
    Vec aim;
} EntityPlacement;

typedef struct Entity {
    uint8_t kind;
    int8_t owner; /* the seat that fired it, or NO_SEAT */
    bool gone;    /* only within a tick */
    union {
        int age;       /* in ticks, for those that need it */
        int placement; /* of one on a track: its index in the stage */
    };
    Vec position;
    Vec velocity; /* of a trigger: that of its arrows */
} Entity;

static inline const EntityType *entity_type(const Entity *entity)
{
    return &ENTITY_TYPES[entity->kind];
}

static inline Box entity_box(const Entity *entity)
{
    return box_at(entity_type(entity)->box, entity->position);
}

Entity entity_create(EntityPlacement placement);
