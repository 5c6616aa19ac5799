/* A round of tanks that a test lays out by hand. */
#pragma once

#include "game/tanks/tanks.h"

typedef struct Arena {
    TanksStage stage;
    TanksState state;
    EventList events; /* of the latest tick */
    bool over;
} Arena;

/* Classic rules with some options changed, as in "slide=off shells=2". */
Rules tanks_rules(const char *settings);

/* A maze with only its border. The tanks wait along the bottom row, facing down. */
Arena arena_open(int seat_count, const char *settings);

Vec vec_at(double x, double y);
void arena_place(Arena *arena, int seat, double x, double y, Angle heading);
/* Takes one of the owner's shells and puts it in the air. */
Projectile *arena_add_shell(Arena *arena, int owner, Vec position, Angle heading);

/* Seat 0 holds the buttons; the others press nothing. */
void arena_run(Arena *arena, Buttons buttons, int ticks);
