/* One round of any game: its stage and state, with the game that gives them meaning.
 * A World owns both blocks from world_create to world_destroy. */
#pragma once

#include "game/game.h"

typedef struct World {
    const Game *game;
    void *stage;
    void *state;
    int tick; /* steps taken */
    bool over;
    size_t stage_size;
    SeatColors colors; /* these two are for its view */
    int scenery;       /* chooses among its looks; from 0 up */
} World;

World world_create(const Game *game);
void world_destroy(World *world);

/* The stage may move. */
void world_start(World *world, const RoundSetup *setup);
/* The same, and often quicker, in a world whose last setup differed only in its seed. */
void world_restart(World *world, const RoundSetup *setup);
/* `events` may be NULL. The round must not be over. */
void world_step(World *world, const Buttons buttons[], EventList *events);

void world_predict(World *world, const Buttons buttons[], SeatSet known, EventList *events);
/* The step that a player has to decide on next. The first is 1. */
int world_next_decision(const World *world);
/* In a game of turns: all the steps up to that one, `end`, with buttons on the first alone. */
void world_play_turn(World *world, const Buttons taps[], int end);

/* How many bytes at the start of the state a copy of it needs. */
size_t world_used_size(const World *world);
/* Both must be of the same game. */
void world_copy(World *world, const World *original);

Outcome world_outcome(const World *world);
Hash world_hash(const World *world);

/* A snapshot holds no stage: it restores into a world started from the same setup.
 * A bad one is refused and changes nothing. */
void world_save(const World *world, Buffer *out);
bool world_restore(World *world, Reader *in);
