/* The workload for counting the instructions in a tick of tanks: classic rules, two tanks that
 * drive and turn at random, and ten shells in flight. Run it under callgrind, collecting inside
 * tanks_step alone. It prints how many ticks it ran.
 *
 *     bench_tick WIDTH HEIGHT
 */
#include "game/tanks/tanks.h"

#include <stdio.h>

enum {
    MAZES = 100,
    TICKS_PER_MAZE = 1000,
    HOLD_TICKS = 25,
    SEATS = 2
};

/* Undoes the deaths and replaces the shells that are gone, so that every tick has the full load. */
static void restock(const TanksStage *stage, TanksState *state, Random *random)
{
    state->decided_tick = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        Tank *tank = &state->tanks[seat];
        tank->killer = NO_SEAT;
        for (; tank->ammo > 0; tank->ammo--) {
            Projectile *shell = &state->projectiles[state->projectile_count++];
            *shell = (Projectile){.owner = seat, .id = ++state->launched};
            shell->position =
                maze_cell_centre(&stage->maze, random_below(random, maze_cell_count(&stage->maze)));
            shell->heading = random_below(random, FULL_TURN);
        }
    }
}

static Buttons drive_at_random(Random *random)
{
    static const Buttons TURNS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    Buttons gear = random_chance(random, 50) ? BUTTON_UP : BUTTON_DOWN;
    return gear | TURNS[random_below(random, COUNT_OF(TURNS))];
}

static void play_maze(const RoundSetup *setup)
{
    TanksStage stage = {0};
    TanksState state = {0};
    Buttons buttons[SEATS] = {0};
    Random random = random_stream(setup->seed, SEATS);
    tanks_start(&stage, &state, setup);

    for (int tick = 0; tick < TICKS_PER_MAZE; tick++) {
        for (int seat = 0; seat < SEATS && tick % HOLD_TICKS == 0; seat++) {
            buttons[seat] = drive_at_random(&random);
        }
        EventList events = {0};
        restock(&stage, &state, &random);
        tanks_step(&stage, &state, buttons, &events);
    }
}

int main(int argc, char *argv[])
{
    const Rulebook *book = &TANKS_GAME.rulebook;
    RoundSetup setup = {rules_standard(book), .seat_count = SEATS};
    Error error = {"usage: bench_tick WIDTH HEIGHT"};
    if (argc != 3 || !rules_set(book, &setup.rules, "width", argv[1], &error) ||
        !rules_set(book, &setup.rules, "height", argv[2], &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 2;
    }

    for (setup.seed = 0; setup.seed < MAZES; setup.seed++) {
        play_maze(&setup);
    }
    printf("%d\n", MAZES * TICKS_PER_MAZE);
    return 0;
}
