#include "game/snake/food.h"
#include "support/check.h"
#include "support/pit.h"

/* Back and forth from the top left of a 7 x 7 board, leaving its last cell. */
#define ALL_BUT_ONE_CELL "RRRRRRDLLLLLLDRRRRRRDLLLLLLDRRRRRRDLLLLLLDRRRRR"

/* Keeps a snake that was laid as "RDL" going round its square. */
static const char *circling(int move)
{
    static const char *const TAPS[] = {"UU", "RR", "DD", "LL"};
    return TAPS[move % COUNT_OF(TAPS)];
}

TEST(two_snakes_eat_at_once_and_both_pieces_are_replaced)
{
    Pit pit;
    pit_open(&pit, 2, "");
    pit_lay(&pit, 0, 2, 5, "RR");
    pit_lay(&pit, 1, 2, 8, "RR");
    pit_feed(&pit, 5, 5);
    pit_feed(&pit, 5, 8);
    pit_move(&pit, "");

    assert_int_equal(pit.state.snakes[0].length, 4);
    assert_int_equal(pit.state.snakes[1].length, 4);
    assert_int_equal(pit.state.snakes[0].tail, grid_cell(pit.stage.grid, 2, 5));
    assert_int_equal(pit.state.food_count, 2);
}

TEST(two_snakes_that_go_for_one_piece_die_and_leave_it)
{
    Pit pit;
    pit_open(&pit, 2, "");
    pit_lay(&pit, 0, 2, 5, "RR");
    pit_lay(&pit, 1, 8, 5, "LL");
    pit_feed(&pit, 5, 5);
    pit_move(&pit, "");

    assert_int_equal(pit_outcome(&pit).winners, 0);
    assert_int_equal(pit_outcome(&pit).seats[0].score, 3);
    assert_int_equal(pit.state.food[0], grid_cell(pit.stage.grid, 5, 5));
}

TEST(full_board_is_a_win)
{
    for (int trail = 0; trail < 2; trail++) {
        Pit pit;
        pit_open(&pit, 1, trail ? "width=7 height=7 trail=on" : "width=7 height=7");
        pit_lay(&pit, 0, 0, 0, ALL_BUT_ONE_CELL);
        food_replenish(&pit.stage, &pit.state);
        pit_move(&pit, "");

        assert_int_equal(pit_outcome(&pit).winners, seat_bit(0));
        assert_int_equal(pit_outcome(&pit).seats[0].score, 49);
        assert_int_equal(pit.state.food_count, 0);
    }
}

TEST(alone_there_is_no_time_limit_but_twice_the_area_without_food_ends_it)
{
    Pit pit;
    pit_open(&pit, 1, "width=7 height=7 time_limit=1");
    pit_lay(&pit, 0, 0, 0, "RDL");
    pit_feed(&pit, 6, 6);
    int moves = 0;
    while (!pit.over && moves < 1000) {
        pit_move(&pit, circling(moves++));
    }

    assert_int_equal(moves, 2 * 49);
    assert_int_equal(pit_outcome(&pit).winners, 0);
    assert_int_equal(pit_outcome(&pit).seats[0].deaths, 0);
    assert_true(pit_outcome(&pit).timed_out);
}

static Outcome circle_until_time_runs_out(const char *second_body)
{
    Pit pit;
    pit_open(&pit, 2, "time_limit=3");
    pit_lay(&pit, 0, 0, 0, "RDL");
    pit_lay(&pit, 1, 10, 10, second_body);
    pit_feed(&pit, 20, 20);
    pit_feed(&pit, 21, 20);
    for (int move = 0; move < 30; move++) {
        pit_move(&pit, circling(move));
    }
    return pit_outcome(&pit);
}

TEST(longest_wins_when_time_runs_out)
{
    Outcome outcome = circle_until_time_runs_out("DL");
    assert_int_equal(outcome.winners, seat_bit(0));
    assert_false(outcome.timed_out);
}

TEST(equal_lengths_draw_when_time_runs_out)
{
    Outcome outcome = circle_until_time_runs_out("RDL");
    assert_int_equal(outcome.winners, 0);
    assert_true(outcome.timed_out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_snakes_eat_at_once_and_both_pieces_are_replaced),
        cmocka_unit_test(two_snakes_that_go_for_one_piece_die_and_leave_it),
        cmocka_unit_test(full_board_is_a_win),
        cmocka_unit_test(alone_there_is_no_time_limit_but_twice_the_area_without_food_ends_it),
        cmocka_unit_test(longest_wins_when_time_runs_out),
        cmocka_unit_test(equal_lengths_draw_when_time_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
