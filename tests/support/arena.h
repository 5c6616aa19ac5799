/* A round of tanks that a test lays out by hand. */
#pragma once

#include "bot/bot.h"
#include "game/tanks/tanks.h"

typedef struct Arena {
    TanksStage stage;
    TanksState state;
    EventList events; /* of the latest tick */
    bool over;
} Arena;

/* Classic rules with some options changed, as in "slide=off shells=2". */
Rules tanks_rules(const char *settings);

/* A round as the game begins it. */
Arena arena_start(int seat_count, const char *settings, uint64_t seed, SeatSet absent);

/* A maze with only its border. The tanks wait along the bottom row, facing down. */
Arena arena_open(int seat_count, const char *settings);
/* The same for two, with seat 0 in that place. */
Arena arena_posed(const char *settings, double x, double y, Angle heading);

/* An open field of 32 by 32 cells, with weapons but without crates falling. Seat 0 holds the weapon
 * at (FIELD_X, FIELD_Y), the centre of a cell, and faces east. */
Arena arena_armed(int seat_count, WeaponKind weapon);
/* The same, after one tick of fire. */
Arena arena_fired(int seat_count, WeaponKind weapon);

enum {
    FIELD_X = 450,
    FIELD_Y = 930,
    /* The wall on the left of this column is half a cell ahead of seat 0. */
    NEXT_COLUMN = FIELD_X / CELL_SIZE + 1,
    A_WHILE = 20 * TICKS_PER_SECOND,
};

Vec vec_at(double x, double y);
void arena_place(Arena *arena, int seat, double x, double y, Angle heading);
/* Takes one of the owner's shells and puts it in the air. */
Projectile *arena_add_shell(Arena *arena, int owner, Vec position, Angle heading);
void arena_add_crate(Arena *arena, double x, double y, WeaponKind weapon);

/* Seat 0 holds the buttons; the others press nothing. */
void arena_run(Arena *arena, Buttons buttons, int ticks);
void arena_step(Arena *arena, const Buttons buttons[MAX_SEATS]);
/* The bot has seat 0, and the others stand still. */
void arena_let_play(Arena *arena, const Bot *bot, int ticks);
/* Presses nothing until the latest tick has such an event, which must come within that many. */
Event arena_await(Arena *arena, TanksEvent kind, int ticks);
/* Presses nothing until the round ends. */
Outcome arena_finish(Arena *arena);
/* Runs one tick, on which a shell of the killer destroys that tank. */
void arena_shoot_dead(Arena *arena, int seat, int killer);

/* A wall from the top border to the bottom one, on the left of that column of cells. */
void arena_divide(Arena *arena, int column);
int arena_count_events(const Arena *arena, TanksEvent kind);

static inline bool arena_alive(const Arena *arena, int seat)
{
    return tank_alive(&arena->state.tanks[seat]);
}

/* Seat 0 is where arena_armed put it. */
bool arena_unmoved(const Arena *arena);
