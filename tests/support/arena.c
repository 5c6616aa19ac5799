#include "support/arena.h"

#include "game/tanks/weapons.h"
#include "support/check.h"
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

Arena arena_start(int seat_count, const char *settings, uint64_t seed, SeatSet absent)
{
    Arena arena = {0};
    tanks_start(&arena.stage, &arena.state,
                &(RoundSetup){tanks_rules(settings), seat_count, seed, absent});
    return arena;
}

Arena arena_open(int seat_count, const char *settings)
{
    Arena arena = arena_start(seat_count, settings, 0, 0);
    Maze *maze = &arena.stage.maze;
    maze_clear(maze, maze->width, maze->height);

    for (int seat = 0; seat < seat_count; seat++) {
        arena.state.tanks[seat].pose =
            (Pose){maze_cell_centre(maze, maze_cell_count(maze) - 1 - seat), 270};
    }
    return arena;
}

Arena arena_posed(const char *settings, double x, double y, Angle heading)
{
    Arena arena = arena_open(2, settings);
    arena_place(&arena, 0, x, y, heading);
    return arena;
}

Arena arena_armed(int seat_count, WeaponKind weapon)
{
    Arena arena = arena_open(seat_count, "crates=on width=32 height=32");
    arena.state.crate_tick = MAX_ROUND_TICKS;
    arena_place(&arena, 0, FIELD_X, FIELD_Y, 0);
    tank_equip(&arena.state.tanks[0], weapon);
    return arena;
}

Arena arena_fired(int seat_count, WeaponKind weapon)
{
    Arena arena = arena_armed(seat_count, weapon);
    arena_run(&arena, BUTTON_FIRE, 1);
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

void arena_add_crate(Arena *arena, double x, double y, WeaponKind weapon)
{
    int cell = maze_cell_at(&arena->stage.maze, vec_at(x, y));
    arena->state.crates[arena->state.crate_count++] = (Crate){cell, weapon};
}

void arena_run(Arena *arena, Buttons buttons, int ticks)
{
    const Buttons all[MAX_SEATS] = {buttons};
    for (int tick = 0; tick < ticks; tick++) {
        arena_step(arena, all);
    }
}

void arena_step(Arena *arena, const Buttons buttons[MAX_SEATS])
{
    arena->events.count = 0;
    arena->over = !tanks_step(&arena->stage, &arena->state, buttons, &arena->events);
}

Event arena_await(Arena *arena, TanksEvent kind, int ticks)
{
    for (; arena_count_events(arena, kind) == 0; ticks--) {
        assert_true(ticks > 0);
        arena_run(arena, 0, 1);
    }

    const Event *event = arena->events.items;
    while (event->kind != (int)kind) {
        event++;
    }
    return *event;
}

Outcome arena_finish(Arena *arena)
{
    while (!arena->over) {
        arena_run(arena, 0, 1);
    }
    return tanks_outcome(&arena->stage, &arena->state);
}

void arena_shoot_dead(Arena *arena, int seat, int killer)
{
    arena_add_shell(arena, killer, arena->state.tanks[seat].pose.position, 0)->bounces = 1;
    arena_run(arena, 0, 1);
    assert_false(arena_alive(arena, seat));
}

void arena_divide(Arena *arena, int column)
{
    Maze *maze = &arena->stage.maze;
    for (int row = 0; row < maze->height; row++) {
        maze_set_wall(maze, row * maze->width + column, SIDE_WEST, true);
    }
}

int arena_count_events(const Arena *arena, TanksEvent kind)
{
    int count = 0;
    for (int i = 0; i < arena->events.count; i++) {
        count += arena->events.items[i].kind == (int)kind;
    }
    return count;
}

void arena_let_play(Arena *arena, const Bot *bot, int ticks)
{
    World world = {&TANKS_GAME, &arena->stage, &arena->state};
    Brain brain = brain_create(bot);
    brain_reset(&brain, 0, 1);
    for (; ticks > 0 && !arena->over; ticks--) {
        arena_run(arena, brain_think(&brain, &world), 1);
    }
    brain_destroy(&brain);
}

bool arena_unmoved(const Arena *arena)
{
    Pose pose = arena->state.tanks[0].pose;
    return vec_equal(pose.position, vec_at(FIELD_X, FIELD_Y)) && pose.heading == 0;
}
