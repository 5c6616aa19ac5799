/* A round of the platformer as data, and what one tick passes around while it changes it. */
#pragma once

#include "game/events.h"
#include "game/platformer/level.h"

#include <string.h>

enum {
    MAX_LIVE_ENTITIES = 1024,
    /* How far apart live ones can be: a screen ahead of the leader, and a screen behind a player at
     * the left edge of the view. */
    LIVE_SPAN = 2 * SCREEN_WIDTH + LEADER_OFFSET,
    /* How many columns around the view remember their broken blocks. */
    BROKEN_COLUMNS = 128,
};

/* A bit for each of those columns, at its x modulo their number. */
typedef struct BrokenRow {
    uint8_t bits[BROKEN_COLUMNS / 8];
} BrokenRow;

typedef enum Standing {
    HERO_ABSENT,
    HERO_ALIVE,
    HERO_DOWN, /* it has lost a life, and may have none left */
    HERO_STANDINGS,
} Standing;

/* Its timers count down to 0. */
typedef struct Hero {
    Standing standing;
    Vec position;
    Vec velocity;
    Vec footing; /* the last place where it stood safely */
    int facing;  /* -1 for left, 1 for right */
    Buttons held;
    bool grounded;
    bool running; /* it speeds up and brakes at a runner's rate */
    bool jumping; /* rising from a jump, which letting go cuts short */
    bool cut;
    int ledge_ticks; /* in which a jump still works */
    int wish_ticks;  /* for which a press of jump is remembered */
    int safe_ticks;
    int down_ticks;
    int lost_ticks; /* counts up, while it is above or below the view */

    int powers;
    int lives;
    int deaths;
    int kills;
    int score;
} Hero;

typedef struct PlatformerState {
    int tick;
    bool won;
    Vec camera; /* the lower left corner of the view */
    bool saved;
    Vec savepoint; /* the level's start, until one is touched */
    Hero heroes[MAX_HEROES];

    int next_placement; /* the first that is not live yet, of those with no track */
    int next_track;     /* the same for those with one */
    int broken_rows;    /* how many of `broken` are in use; the rest hold anything */
    int entity_count;
    Entity entities[MAX_LIVE_ENTITIES]; /* from left to right, but for the newest */
    BrokenRow broken[LEVEL_MAX_HEIGHT]; /* by y; see blocks.h */
} PlatformerState;

/* The bytes in use, in two stretches: up to the last live entity, and the broken blocks. */
static inline size_t state_front_size(const PlatformerState *state)
{
    return offsetof(PlatformerState, entities) + (size_t)state->entity_count * sizeof(Entity);
}

static inline size_t state_broken_size(const PlatformerState *state)
{
    return (size_t)state->broken_rows * sizeof(BrokenRow);
}

/* One stretch from its start that covers both. */
static inline size_t state_used_size(const PlatformerState *state)
{
    return state->broken_rows > 0 ? offsetof(PlatformerState, broken) + state_broken_size(state)
                                  : state_front_size(state);
}

static inline void state_copy(PlatformerState *to, const PlatformerState *from)
{
    memcpy(to, from, state_front_size(from));
    memcpy(to->broken, from->broken, state_broken_size(from));
}

static inline bool hero_alive(const Hero *hero)
{
    return hero->standing == HERO_ALIVE;
}

static inline Box hero_box(const Hero *hero)
{
    return box_at(ENTITY_TYPES[ENTITY_PLAYER].box, hero->position);
}

/* An event's position is the middle of what it happened to, and its seat is 0 if it has none. */
typedef enum PlatformerEvent {
    PLATFORMER_JUMPED,
    PLATFORMER_LANDED, /* detail: its speed */
    PLATFORMER_BUMPED, /* its head */
    PLATFORMER_FIRED,
    PLATFORMER_COLLECTED, /* detail: the EntityKind; other: the points */
    PLATFORMER_STOMPED,   /* likewise */
    PLATFORMER_SHOT,      /* likewise */
    PLATFORMER_SAVED,
    PLATFORMER_HURT, /* detail: the EntityKind, or ENTITY_PLAYER for a fall */
    PLATFORMER_REAPPEARED,
    PLATFORMER_LOOSED, /* an arrow */
    PLATFORMER_SPENT,  /* detail: the EntityKind */
    PLATFORMER_FINISHED,
    PLATFORMER_SPRUNG, /* at the spring */
    PLATFORMER_BROKE,  /* a block */
    PLATFORMER_EVENT_KINDS,
} PlatformerEvent;

typedef struct Tick {
    const PlatformerStage *stage;
    PlatformerState *state;
    EventList *events;
    bool tentative; /* a prediction, in which nobody is hurt and no exit counts */
} Tick;

static inline void tick_report(const Tick *tick, Event event, Box box)
{
    event.position = (Vec){box.min.x + (box.max.x - box.min.x) / 2, (box.min.y + box.max.y) / 2};
    events_add(tick->events, event);
}

/* Returns false if there is no room for it. */
static inline bool tick_add_entity(const Tick *tick, Entity entity)
{
    if (tick->state->entity_count == MAX_LIVE_ENTITIES) {
        return false;
    }
    tick->state->entities[tick->state->entity_count++] = entity;
    return true;
}
