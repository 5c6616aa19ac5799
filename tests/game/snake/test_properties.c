/* What must hold in any round, over seeded random play. */
#include "game/snake/round.h"
#include "game/snake/snake.h"
#include "game/world.h"
#include "support/check.h"
#include "support/matches.h"

static RoundSetup random_setup(Random *random)
{
    RoundSetup setup = {rules_with(&SNAKE_GAME, "speed=25 time_limit=20"),
                        random_between(random, 1, MAX_SEATS), random_next(random)};
    int most = random_chance(random, 90) ? 14 : BOARD_MAX_SIDE;
    setup.rules.values[SNAKE_WIDTH] = random_between(random, BOARD_MIN_SIDE, most);
    setup.rules.values[SNAKE_HEIGHT] = random_between(random, BOARD_MIN_SIDE, most);
    setup.rules.values[SNAKE_TRAIL] = random_chance(random, 25);
    setup.rules.values[SNAKE_REVERSE] = random_chance(random, 25);
    return setup;
}

/* Wanders, and seldom into anything, so that the snakes grow and get in each other's way. */
static Buttons wander(const World *world, int seat, Random *random)
{
    const SnakeStage *stage = world->stage;
    const SnakeState *state = world->state;
    if (world_next_decision(world) != world->tick + 1) {
        return 0;
    }
    for (int tries = 0; tries < 12; tries++) {
        Direction direction = (Direction)random_below(random, DIRECTION_COUNT);
        if (cell_is_open(
                state->cells[grid_step(stage->grid, state->snakes[seat].head, direction)])) {
            return direction_button(direction);
        }
    }
    return 0;
}

/* Returns the number of cells that it has. */
static int assert_body_is_whole(const SnakeStage *stage, const SnakeState *state, int seat,
                                bool taken[])
{
    const Snake *snake = &state->snakes[seat];
    int length = snake_on_board(stage, snake) ? snake->length : 0;
    for (int i = 0, cell = snake->head; i < length; i++) {
        assert_in_range(grid_x(stage->grid, cell), 0, stage->grid.width - 1);
        assert_in_range(grid_y(stage->grid, cell), 0, stage->grid.height - 1);
        assert_false(taken[cell]);
        assert_int_equal(cell_owner(state->cells[cell]), seat);
        assert_int_equal(cell == snake->tail, i == length - 1);
        taken[cell] = true;
        cell = body_toward_tail(stage->grid, state, cell);
    }
    return length;
}

static void assert_no_cell_is_shared(const SnakeStage *stage, const SnakeState *state)
{
    bool taken[GRID_MAX_CELLS] = {0};
    int free_cells = grid_area(stage->grid);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        free_cells -= assert_body_is_whole(stage, state, seat, taken);
    }
    for (int i = 0; i < state->food_count; i++) {
        assert_false(taken[state->food[i]]);
        taken[state->food[i]] = true;
    }

    int open = 0;
    for (int cell = 0; cell < grid_cell_count(stage->grid); cell++) {
        open += cell_is_open(state->cells[cell]);
    }
    assert_int_equal(open, free_cells);
    assert_int_equal(state->food_count,
                     stage->rules.trail ? 0 : int_min(stage->seat_count, free_cells));
}

/* Returns the number of meals. */
static int play_and_check(World *world, Random *random)
{
    const SnakeStage *stage = world->stage;
    const SnakeState *state = world->state;
    int meals[MAX_SEATS] = {0};
    int total = 0;

    while (!world->over) {
        Buttons buttons[MAX_SEATS] = {0};
        int food[MAX_SEATS];
        int food_count = state->food_count;
        bool moving = world_next_decision(world) == world->tick + 1;
        memcpy(food, state->food, sizeof food);
        for (int seat = 0; seat < stage->seat_count; seat++) {
            buttons[seat] = snake_alive(&state->snakes[seat]) ? wander(world, seat, random) : 0;
        }
        world_step(world, buttons, NULL);

        for (int seat = 0; moving && seat < stage->seat_count; seat++) {
            const Snake *snake = &state->snakes[seat];
            for (int i = 0; i < food_count; i++) {
                meals[seat] += snake_alive(snake) && snake->head == food[i];
                total += snake_alive(snake) && snake->head == food[i];
            }
            assert_int_equal(snake->length,
                             stage->rules.trail ? 1 + snake->moves : START_LENGTH + meals[seat]);
        }
        if (moving) {
            assert_no_cell_is_shared(stage, state);
        }
    }
    return total;
}

TEST(no_two_snakes_share_a_cell_and_length_follows_food)
{
    Random random = random_stream(1, 0);
    World world = world_create(&SNAKE_GAME);
    int meals = 0;
    for (int round = 0; round < SAMPLE_SIZE(1000); round++) {
        RoundSetup setup = random_setup(&random);
        world_start(&world, &setup);
        assert_no_cell_is_shared(world.stage, world.state);
        meals += play_and_check(&world, &random);
    }
    assert_true(meals > SAMPLE_SIZE(2000));
    world_destroy(&world);
}

/* Gives every snake the next seat's number. */
static void rotate_seats(const SnakeStage *stage, SnakeState *state)
{
    Snake snakes[MAX_SEATS];
    memcpy(snakes, state->snakes, sizeof snakes);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        Snake *snake = &state->snakes[(seat + 1) % stage->seat_count];
        *snake = snakes[seat];
        snake->culprit = (snake->culprit + 1) % stage->seat_count;
    }
    for (int i = 0; i < grid_cell_count(stage->grid); i++) {
        int owner = cell_owner(state->cells[i]);
        if (owner != NO_SEAT) {
            state->cells[i].content =
                cell_of_body((owner + 1) % stage->seat_count, DIRECTION_UP).content;
        }
    }
}

TEST(renumbering_the_seats_changes_nothing_but_their_numbers)
{
    Random random = random_stream(2, 0);
    World world = world_create(&SNAKE_GAME);
    World rotated = world_create(&SNAKE_GAME);
    for (int round = 0; round < SAMPLE_SIZE(1000); round++) {
        RoundSetup setup = random_setup(&random);
        world_start(&world, &setup);
        world_copy(&rotated, &world);
        rotate_seats(rotated.stage, rotated.state);

        while (!world.over) {
            Buttons buttons[MAX_SEATS] = {0};
            Buttons moved[MAX_SEATS] = {0};
            for (int seat = 0; seat < setup.seat_count; seat++) {
                buttons[seat] = wander(&world, seat, &random);
                moved[(seat + 1) % setup.seat_count] = buttons[seat];
            }
            world_step(&world, buttons, NULL);
            world_step(&rotated, moved, NULL);
        }
        rotate_seats(world.stage, world.state);
        assert_true(rotated.over);
        assert_int_equal(world_hash(&rotated), world_hash(&world));
    }
    world_destroy(&world);
    world_destroy(&rotated);
}

TEST(every_seat_wins_its_share_among_equals)
{
    static const char *const TABLES[] = {"cadet cadet", "cadet cadet cadet",
                                         "random random random random random random random random"};
    static const int SEATS[] = {2, 3, 8};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        Standings standings = standings_between(&SNAKE_GAME, TABLES[i],
                                                "width=12 height=9 speed=25", SAMPLE_SIZE(2400), 3);
        int share = (standings.rounds - standings.draws) / SEATS[i];
        assert_true(share > SAMPLE_SIZE(150));
        for (int seat = 0; seat < SEATS[i]; seat++) {
            /* Within three standard deviations. */
            int excess = standings.wins[seat] - share;
            assert_true(excess * excess < 9 * share);
        }
    }
}

static bool has_head_at(const World *world, int x, int y)
{
    const SnakeStage *stage = world->stage;
    const SnakeState *state = world->state;
    int cell = grid_cell(stage->grid, x, y);
    int owner = cell_owner(state->cells[cell]);
    return owner != NO_SEAT && state->snakes[owner].head == cell;
}

TEST(snakes_start_facing_inward_and_even_numbers_of_them_symmetrically)
{
    Random random = random_stream(4, 0);
    World world = world_create(&SNAKE_GAME);
    for (int round = 0; round < SAMPLE_SIZE(2000); round++) {
        RoundSetup setup = random_setup(&random);
        world_start(&world, &setup);
        Grid grid = ((const SnakeStage *)world.stage)->grid;

        for (int seat = 0; seat < setup.seat_count; seat++) {
            const Snake *snake = &((const SnakeState *)world.state)->snakes[seat];
            int x = grid_x(grid, snake->head);
            int y = grid_y(grid, snake->head);
            assert_true(direction_x(snake->heading) * (grid.width - 1 - 2 * x) +
                            direction_y(snake->heading) * (grid.height - 1 - 2 * y) >
                        0);
            assert_true(setup.seat_count % 2 == 1 ||
                        has_head_at(&world, grid.width - 1 - x, grid.height - 1 - y));
            assert_true(setup.seat_count % 4 != 0 || has_head_at(&world, grid.width - 1 - x, y));
        }
    }
    world_destroy(&world);
}

TEST(empty_seat_has_no_snake_and_no_food)
{
    World world = world_create(&SNAKE_GAME);
    world_start(&world, &(RoundSetup){rules_with(&SNAKE_GAME, ""), 3, .absent = seat_bit(1)});
    assert_int_equal(((const SnakeState *)world.state)->food_count, 2);
    while (!world.over) {
        world_step(&world, (Buttons[MAX_SEATS]){0}, NULL);
    }
    assert_int_equal(world_outcome(&world).seats[1].deaths, 0);
    assert_int_equal(world_outcome(&world).seats[1].score, 0);
    world_destroy(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_snakes_share_a_cell_and_length_follows_food),
        cmocka_unit_test(renumbering_the_seats_changes_nothing_but_their_numbers),
        cmocka_unit_test(every_seat_wins_its_share_among_equals),
        cmocka_unit_test(snakes_start_facing_inward_and_even_numbers_of_them_symmetrically),
        cmocka_unit_test(empty_seat_has_no_snake_and_no_food),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
