#include "support/pit.h"

#include "game/snake/food.h"
#include "support/check.h"
#include "support/matches.h"

static Direction direction_of(char letter)
{
    static const char LETTERS[] = "UDLR";
    return (Direction)(strchr(LETTERS, letter) - LETTERS);
}

void board_clear(Grid grid, SnakeState *state)
{
    memset(state->cells, 0, sizeof state->cells);
    state->food_count = 0;
    state_build_walls(grid, state);
}

void board_lay(Grid grid, SnakeState *state, int seat, int x, int y, const char *steps)
{
    body_begin(state, seat, grid_cell(grid, x, y));
    for (; *steps != '\0'; steps++) {
        state->snakes[seat].heading = direction_of(*steps);
        body_extend(grid, state, seat, direction_of(*steps));
    }
}

void pit_open(Pit *pit, int seat_count, const char *settings)
{
    memset(pit, 0, sizeof *pit);
    snake_start(&pit->stage, &pit->state,
                &(RoundSetup){rules_with(&SNAKE_GAME, settings), seat_count});
    board_clear(pit->stage.grid, &pit->state);
}

void pit_lay(Pit *pit, int seat, int x, int y, const char *steps)
{
    board_lay(pit->stage.grid, &pit->state, seat, x, y, steps);
}

void pit_feed(Pit *pit, int x, int y)
{
    food_put(&pit->state, grid_cell(pit->stage.grid, x, y));
}

static void run_tick(Pit *pit, const Buttons buttons[])
{
    assert_false(pit->over);
    pit->events.count = 0;
    pit->over = !snake_step(&pit->stage, &pit->state, buttons, &pit->events);
}

void pit_hold(Pit *pit, Buttons buttons)
{
    run_tick(pit, (Buttons[MAX_SEATS]){buttons});
}

void pit_move(Pit *pit, const char *taps)
{
    Buttons buttons[MAX_SEATS] = {0};
    for (int seat = 0; taps[seat] != '\0'; seat++) {
        buttons[seat] = taps[seat] == '.' ? 0 : direction_button(direction_of(taps[seat]));
    }
    for (int last = snake_next_move_tick(&pit->stage, &pit->state); pit->state.tick < last;) {
        run_tick(pit, buttons);
        memset(buttons, 0, sizeof buttons);
    }
}

Outcome pit_outcome(const Pit *pit)
{
    assert_true(pit->over);
    return snake_outcome(&pit->stage, &pit->state);
}
