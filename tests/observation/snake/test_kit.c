/* The numbers here are those of docs/observations.md. */
#include "game/snake/food.h"
#include "observation/observed.h"
#include "observation/raster.h"
#include "support/check.h"
#include "support/matches.h"
#include "support/snake_fixture.h"

#include <stdlib.h>

/* The board as the bot protocol describes it. */
typedef struct Board {
    int width;
    int height;
    int seats;
    bool trail;
    struct {
        bool alive;
        int heading;
        int length;
        Vec body[BOARD_MAX_AREA]; /* from the head */
    } snakes[MAX_SEATS];
    int food_count;
    Vec food[MAX_SEATS];

    bool in_food;
    bool has_x;
    int x;
} Board;

static void read_place(Board *board, int y)
{
    if (board->in_food) {
        board->food[board->food_count++] = (Vec){board->x, y};
    } else {
        int seat = board->seats - 1;
        board->snakes[seat].body[board->snakes[seat].length++] = (Vec){board->x, y};
    }
}

static void read_field(void *context, Field field)
{
    Board *board = context;
    const char *name = field.name ? field.name : "";
    if (strcmp(name, "width") == 0) {
        board->width = field.value;
    } else if (strcmp(name, "height") == 0) {
        board->height = field.value;
    } else if (strcmp(name, "alive") == 0) {
        board->snakes[board->seats].length = 0;
        board->snakes[board->seats++].alive = field.value;
    } else if (strcmp(name, "heading") == 0) {
        board->snakes[board->seats - 1].heading = button_find(field.text);
    } else if (strcmp(name, "food") == 0) {
        board->in_food = true;
    } else if (!field.name && field.kind == FIELD_INTEGER) {
        if (board->has_x) {
            read_place(board, field.value);
        }
        board->x = field.value;
        board->has_x = !board->has_x;
    }
}

static void read_board(const World *world, Board *board)
{
    board->seats = board->food_count = 0;
    board->in_food = board->has_x = false;
    board->trail = ((const SnakeStage *)world->stage)->rules.trail;
    world->game->describe_stage(world->stage, &(FieldVisitor){read_field, board});
    world->game->describe_state(world->stage, world->state, &(FieldVisitor){read_field, board});
}

typedef struct Expected {
    int code;
    int owner;
    int link;
} Expected;

static Expected expect_body(const Board *board, int own, int seat, int index)
{
    const Vec *body = board->snakes[seat].body;
    int heading = board->snakes[seat].heading;
    Expected cell = {seat == own ? 4 : 3, 1 + (seat - own + board->seats) % board->seats,
                     1 + heading};
    if (index > 0) {
        Vec way = {body[index - 1].x - body[index].x, body[index - 1].y - body[index].y};
        cell.link = way.y != 0 ? 1 + (way.y > 0) : 3 + (way.x > 0);
    }
    if (board->snakes[seat].alive && index == 0) {
        cell.code = (seat == own ? 8 : 12) + heading;
    } else if (!board->trail && index == board->snakes[seat].length - 1) {
        cell.code = 5;
    }
    return cell;
}

static Expected expect_at(const Board *board, int own, Vec place)
{
    if (place.x < 0 || place.y < 0 || place.x >= board->width || place.y >= board->height) {
        return (Expected){2};
    }
    for (int seat = 0; seat < board->seats; seat++) {
        for (int i = 0; i < board->snakes[seat].length; i++) {
            if (vec_equal(board->snakes[seat].body[i], place)) {
                return expect_body(board, own, seat, i);
            }
        }
    }
    for (int i = 0; i < board->food_count; i++) {
        if (vec_equal(board->food[i], place)) {
            return (Expected){1};
        }
    }
    return (Expected){0};
}

static void check_view(const World *world, const Board *board, int seat, int side)
{
    Grid grid = ((const SnakeStage *)world->stage)->grid;
    int cell = ((const SnakeState *)world->state)->snakes[seat].head;
    Vec head = board->snakes[seat].alive ? board->snakes[seat].body[0]
                                         : (Vec){grid_x(grid, cell), grid_y(grid, cell)};
    Observed view = observed_from(world, "view", side, seat);
    assert_int_equal(view.size, side * side);

    int ways[2] = {0};
    for (int i = 0; i < side * side; i++) {
        Vec place = {head.x + i % side - side / 2, head.y + i / side - side / 2};
        bool is_way = view.bytes[i] == 6 || view.bytes[i] == 7;
        assert_int_equal(is_way ? 0 : view.bytes[i], expect_at(board, seat, place).code);
        assert_true(!is_way || ++ways[view.bytes[i] - 6] == 1);
    }
    observed_free(&view);
}

static void check_state(const World *world, const Board *board, int seat)
{
    Observed state = observed_from(world, "state", 0, seat);
    assert_memory_equal(state.format.shape, ((int[]){4, board->height, board->width}),
                        sizeof state.format.shape);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            Expected cell = expect_at(board, seat, (Vec){x, y});
            assert_int_equal(observed_at(&state, 0, y, x), cell.code);
            assert_int_equal(observed_at(&state, 1, y, x), cell.owner);
            assert_int_equal(observed_at(&state, 2, y, x), cell.link);
        }
    }
    observed_free(&state);
}

static void check_round(const char *settings, int seats, int round, Board *board)
{
    static const int SIDES[] = {11, 3, 11, 15, 17, 11, 33, 5, 11, 99};
    World world = world_create(&SNAKE_GAME);
    world_start(&world, &(RoundSetup){rules_with(&SNAKE_GAME, settings), seats, (uint64_t)round});
    Random random = random_stream((uint64_t)round, 1);

    for (int move = 0; !world.over && move < 40; move++) {
        Buttons taps[MAX_SEATS] = {0};
        for (int seat = 0; seat < seats; seat++) {
            taps[seat] = (Buttons)(1U << random_below(&random, 8)) & SNAKE_GAME.buttons;
        }
        world_play_turn(&world, taps, world_next_decision(&world));

        int seat = random_below(&random, seats);
        read_board(&world, board);
        check_view(&world, board, seat, SIDES[random_below(&random, COUNT_OF(SIDES))]);
        if (move % 8 == 0 || world.over) {
            check_state(&world, board, seat);
        }
        SeatSet playing = observation_kit_of(&SNAKE_GAME)->playing(world.stage, world.state);
        assert_int_equal((playing >> seat) & 1, board->snakes[seat].alive);
    }
    Observed picture = observed_from(&world, "picture", 0, 0);
    observed_free(&picture);
    world_destroy(&world);
}

TEST(grids_agree_with_the_bot_protocol)
{
    static const char *const SETTINGS[] = {
        "preset=classic",     "preset=rush",        "preset=trail",
        "preset=duel",        "width=7 height=7",   "width=100 height=100",
        "width=7 height=100", "width=100 height=7", "width=16 height=9 trail=on",
    };
    static Board board;
    for (int round = 0; round < SAMPLE_SIZE(90); round++) {
        check_round(SETTINGS[round % COUNT_OF(SETTINGS)], 1 + round % MAX_SEATS, round, &board);
    }
}

static World world_of(SnakeFixture *fixture)
{
    return (World){&SNAKE_GAME, &fixture->stage, &fixture->state,
                   .stage_size = sizeof fixture->stage};
}

/* Seat 0 has its head at (20, 15), heading right, and seat 1 at (19, 27), heading left. */
static void open_far_apart(SnakeFixture *fixture)
{
    snake_fixture_open(fixture, 2, "");
    snake_fixture_add_snake(fixture, 0, 18, 15, "RR");
    snake_fixture_add_snake(fixture, 1, 21, 27, "LL");
}

/* Where a code is in seat 0's view, from the head; (0, 0) if nowhere. */
static void assert_shown_at(SnakeFixture *fixture, int code, int x, int y)
{
    World world = world_of(fixture);
    Observed view = observed_from(&world, "view", 0, 0);
    assert_int_equal(view.format.rank, 2);
    assert_int_equal(view.format.shape[0], 11);
    assert_int_equal(view.format.shape[1], 11);
    const uint8_t *found = memchr(view.bytes, code, view.size);
    int index = found ? (int)(found - view.bytes) : 60;
    assert_int_equal(index % 11 - 5, x);
    assert_int_equal(index / 11 - 5, y);
    observed_free(&view);
}

TEST(the_rim_points_to_the_nearest_food_and_rival)
{
    SnakeFixture fixture;
    open_far_apart(&fixture);
    assert_shown_at(&fixture, 6, 0, 0);
    assert_shown_at(&fixture, 7, -1, 5);

    snake_fixture_add_food(&fixture, 0, 0);
    assert_shown_at(&fixture, 6, -5, -5);
    snake_fixture_add_food(&fixture, 26, 13);
    assert_shown_at(&fixture, 6, 5, -2);
    snake_fixture_move(&fixture, "..");
    assert_shown_at(&fixture, 6, 0, 0);
    assert_shown_at(&fixture, 1, 5, -2);
}

TEST(a_pointer_steps_inward_from_a_cell_that_is_taken)
{
    SnakeFixture fixture;
    snake_fixture_open(&fixture, 2, "");
    snake_fixture_add_snake(&fixture, 0, 18, 15, "RR");
    snake_fixture_add_snake(&fixture, 1, 25, 14, "DD");
    snake_fixture_add_food(&fixture, 35, 15);
    assert_shown_at(&fixture, 6, 4, 0);
    assert_shown_at(&fixture, 7, 0, 0);
    assert_shown_at(&fixture, 13, 5, 1);
}

TEST(presses_and_the_food_to_come_do_not_show)
{
    SnakeFixture fixture;
    open_far_apart(&fixture);
    SnakeFixture changed = fixture;
    World world = world_of(&fixture);
    World other = world_of(&changed);

    snake_step(&fixture.stage, &fixture.state, (Buttons[]){0, 0}, NULL);
    snake_step(&changed.stage, &changed.state, (Buttons[]){0, BUTTON_UP | BUTTON_RIGHT}, NULL);
    changed.state.random = random_stream(77, 0);
    assert_int_equal(changed.state.snakes[1].queued, 2);
    assert_true(worlds_look_alike(&world, &other, 0));

    snake_fixture_move(&fixture, "..");
    snake_fixture_move(&changed, "..");
    assert_false(worlds_look_alike(&world, &other, 0));
}

TEST(the_state_shows_the_time_that_is_left)
{
    SnakeFixture fixture;
    open_far_apart(&fixture);
    World world = world_of(&fixture);
    fixture.state.tick = 96 * TICKS_PER_SECOND;
    Observed state = observed_from(&world, "state", 0, 0);
    assert_int_equal(observed_at(&state, 3, 29, 39), 255 / 5);
    observed_free(&state);
}

TEST(the_picture_has_the_players_colours)
{
    SnakeFixture fixture;
    open_far_apart(&fixture);
    snake_fixture_add_food(&fixture, 3, 4);
    World world = world_of(&fixture);
    Observed picture = observed_from(&world, "picture", 0, 0);

    assert_memory_equal(picture.format.shape, ((int[]){128, 168, 3}), sizeof picture.format.shape);
    assert_int_equal(observed_color(&picture, 20 * 4 + 2, 16 * 4 + 2), 0xff7a45);
    assert_int_equal(observed_color(&picture, 21 * 4 + 2, 28 * 4 + 2), 0x56b4e9);
    assert_int_equal(observed_color(&picture, 4 * 4 + 2, 5 * 4 + 2), RGB_DANGER);
    assert_int_equal(observed_color(&picture, 3, 3), RGB_WALL);
    assert_int_equal(observed_color(&picture, 4, 4), RGB_FLOOR);
    observed_free(&picture);
}

static Progress progress_of(const SnakeFixture *fixture, int seat)
{
    return observation_kit_of(&SNAKE_GAME)
        ->progress(&(Viewpoint){&fixture->stage, &fixture->state, seat});
}

TEST(progress_counts_the_way_to_a_meal_and_then_the_meal)
{
    SnakeFixture fixture;
    open_far_apart(&fixture);
    snake_fixture_add_food(&fixture, 22, 15);
    snake_fixture_add_food(&fixture, 0, 0);
    Progress start = progress_of(&fixture, 0);
    snake_fixture_move(&fixture, "..");
    Progress nearer = progress_of(&fixture, 0);
    snake_fixture_move(&fixture, "..");
    Progress fed = progress_of(&fixture, 0);

    assert_int_equal((int)(nearer.approach - start.approach), 1);
    assert_int_equal(nearer.goals, start.goals);
    assert_int_equal((int)nearer.score, 0);
    assert_int_equal((int)fed.score, 1);
    assert_int_not_equal(fed.goals, nearer.goals);
}

TEST(progress_counts_a_crash_for_both)
{
    SnakeFixture fixture;
    snake_fixture_open(&fixture, 2, "");
    snake_fixture_add_snake(&fixture, 0, 18, 15, "RR");
    snake_fixture_add_snake(&fixture, 1, 21, 13, "DDD");
    snake_fixture_move(&fixture, "..");
    assert_int_equal((int)progress_of(&fixture, 0).deaths, 1);
    assert_int_equal((int)progress_of(&fixture, 0).kills, 0);
    assert_int_equal((int)progress_of(&fixture, 1).kills, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_agree_with_the_bot_protocol),
        cmocka_unit_test(the_rim_points_to_the_nearest_food_and_rival),
        cmocka_unit_test(a_pointer_steps_inward_from_a_cell_that_is_taken),
        cmocka_unit_test(presses_and_the_food_to_come_do_not_show),
        cmocka_unit_test(the_state_shows_the_time_that_is_left),
        cmocka_unit_test(the_picture_has_the_players_colours),
        cmocka_unit_test(progress_counts_the_way_to_a_meal_and_then_the_meal),
        cmocka_unit_test(progress_counts_a_crash_for_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
