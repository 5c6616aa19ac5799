#include "support/arena.h"

#include "support/matches.h"

Rules tanks_rules(const char *settings)
{
    return rules_with(&TANKS_GAME, settings);
}

Vec vec_at(double x, double y)
{
    return (Vec){(Fixed)(x * FIXED_ONE), (Fixed)(y * FIXED_ONE)};
}

void arena_place(Arena *arena, int seat, double x, double y, Angle heading)
{
    arena->state.tanks[seat].pose = (Pose){vec_at(x, y), heading};
}

Arena arena_open(int seat_count, const char *settings)
{
    Arena arena = {0};
    Maze *maze = &arena.stage.maze;
    tanks_start(&arena.stage, &arena.state, &(RoundSetup){tanks_rules(settings), seat_count});
    maze_clear(maze, maze->width, maze->height);

    for (int seat = 0; seat < seat_count; seat++) {
        arena.state.tanks[seat].pose =
            (Pose){maze_cell_centre(maze, maze_cell_count(maze) - 1 - seat), 270};
    }
    return arena;
}

Projectile *arena_add_shell(Arena *arena, int owner, Vec position, Angle heading)
{
    TanksState *state = &arena->state;
    Projectile *shell = &state->projectiles[state->projectile_count++];
    *shell = (Projectile){position, heading, .owner = owner, .id = ++state->launched};
    state->tanks[owner].ammo--;
    return shell;
}

void arena_run(Arena *arena, Buttons buttons, int ticks)
{
    const Buttons all[MAX_SEATS] = {buttons};
    for (int tick = 0; tick < ticks; tick++) {
        arena->events.count = 0;
        arena->over = !tanks_step(&arena->stage, &arena->state, all, &arena->events);
    }
}
