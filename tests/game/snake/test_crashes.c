#include "support/check.h"
#include "support/pit.h"

static void assert_fate(const Pit *pit, int seat, Fate fate, int culprit)
{
    assert_int_equal(pit->state.snakes[seat].fate, fate);
    assert_int_equal(pit->state.snakes[seat].culprit, culprit);
}

static int owner_at(const Pit *pit, int x, int y)
{
    return cell_owner(pit->state.cells[grid_cell(pit->stage.grid, x, y)]);
}

TEST(entering_a_wall_is_an_own_goal_and_the_last_one_alive_scores)
{
    Pit pit;
    pit_open(&pit, 2, "");
    pit_lay(&pit, 0, 2, 5, "LL");
    pit_lay(&pit, 1, 9, 9, "RR");
    pit_move(&pit, "");

    assert_fate(&pit, 0, FATE_WALL, 0);
    assert_int_equal(pit_outcome(&pit).winners, seat_bit(1));
    assert_int_equal(pit_outcome(&pit).seats[0].own_goals, 1);
    assert_int_equal(pit_outcome(&pit).seats[1].kills, 0);
}

TEST(entering_a_body_counts_as_a_kill_for_its_owner)
{
    Pit pit;
    pit_open(&pit, 2, "");
    pit_lay(&pit, 0, 5, 2, "DD");
    pit_lay(&pit, 1, 3, 5, "RRRR");
    pit_move(&pit, "");

    assert_fate(&pit, 0, FATE_BODY, 1);
    assert_int_equal(pit_outcome(&pit).seats[1].kills, 1);
}

TEST(two_heads_entering_one_cell_both_die_whatever_their_lengths)
{
    Pit pit;
    pit_open(&pit, 2, "");
    pit_lay(&pit, 0, 0, 5, "RRRRRR");
    pit_lay(&pit, 1, 7, 2, "DD");
    pit_move(&pit, "");

    assert_fate(&pit, 0, FATE_HEAD_ON, 1);
    assert_fate(&pit, 1, FATE_HEAD_ON, 0);
    assert_int_equal(pit_outcome(&pit).winners, 0);
    assert_false(pit_outcome(&pit).timed_out);
}

TEST(two_heads_swapping_cells_both_die)
{
    for (int trail = 0; trail < 2; trail++) {
        Pit pit;
        pit_open(&pit, 2, trail ? "trail=on" : "");
        pit_lay(&pit, 0, 2, 5, "RR");
        pit_lay(&pit, 1, 7, 5, "LL");
        pit_move(&pit, "");

        assert_fate(&pit, 0, FATE_HEAD_ON, 1);
        assert_fate(&pit, 1, FATE_HEAD_ON, 0);
    }
}

TEST(last_two_dying_apart_on_one_move_is_a_draw)
{
    Pit pit;
    pit_open(&pit, 2, "");
    pit_lay(&pit, 0, 2, 5, "LL");
    pit_lay(&pit, 1, 9, 2, "UU");
    pit_move(&pit, "");

    assert_int_equal(pit_outcome(&pit).winners, 0);
    assert_int_equal(pit_outcome(&pit).seats[0].deaths + pit_outcome(&pit).seats[1].deaths, 2);
}

TEST(snake_may_follow_its_own_tail)
{
    Pit pit;
    pit_open(&pit, 1, "");
    pit_lay(&pit, 0, 5, 5, "RDL");
    pit_move(&pit, "U");

    assert_false(pit.over);
    assert_head_at(&pit, 0, 5, 5);
}

TEST(snake_may_follow_anothers_tail_from_either_seat)
{
    for (int follower = 0; follower < 2; follower++) {
        Pit pit;
        pit_open(&pit, 2, "");
        pit_lay(&pit, follower, 2, 5, "RR");
        pit_lay(&pit, 1 - follower, 5, 5, "RR");
        pit_move(&pit, "");

        assert_false(pit.over);
        assert_head_at(&pit, follower, 5, 5);
    }
}

TEST(tail_of_a_snake_that_eats_stays_in_the_way)
{
    Pit pit;
    pit_open(&pit, 2, "");
    pit_lay(&pit, 0, 2, 5, "RR");
    pit_lay(&pit, 1, 5, 5, "RR");
    pit_feed(&pit, 8, 5);
    pit_move(&pit, "");

    assert_fate(&pit, 0, FATE_BODY, 1);
}

TEST(body_of_a_snake_that_dies_on_the_same_move_still_kills)
{
    Pit pit;
    pit_open(&pit, 3, "");
    pit_lay(&pit, 0, 3, 5, "LLL");
    pit_lay(&pit, 1, 1, 2, "DD");
    pit_lay(&pit, 2, 9, 9, "RR");
    pit_move(&pit, "");

    assert_fate(&pit, 1, FATE_BODY, 0);
    assert_int_equal(pit_outcome(&pit).winners, seat_bit(2));
}

TEST(dead_snake_leaves_the_board_but_its_trail_stays)
{
    for (int trail = 0; trail < 2; trail++) {
        Pit pit;
        pit_open(&pit, 3, trail ? "trail=on" : "");
        pit_lay(&pit, 0, 2, 5, "LL");
        pit_lay(&pit, 1, 9, 7, "RR");
        pit_lay(&pit, 2, 9, 9, "RR");
        pit_move(&pit, "");

        assert_false(pit.over);
        assert_int_equal(owner_at(&pit, 1, 5), trail ? 0 : NO_SEAT);
        assert_int_equal(owner_at(&pit, 9, 9), trail ? 2 : NO_SEAT);
        assert_int_equal(pit.state.food_count, trail ? 0 : 3);
    }
}

TEST(prediction_moves_only_known_seats_and_stalls_instead_of_killing)
{
    Pit pit;
    pit_open(&pit, 2, "");
    pit_lay(&pit, 0, 3, 5, "LL");
    pit_lay(&pit, 1, 9, 9, "RR");
    pit_feed(&pit, 0, 5);
    for (int tick = 0; tick < 50; tick++) {
        snake_predict(&pit.stage, &pit.state, (Buttons[MAX_SEATS]){0}, seat_bit(0), &pit.events);
    }

    assert_head_at(&pit, 0, 0, 5);
    assert_head_at(&pit, 1, 11, 9);
    assert_true(snake_alive(&pit.state.snakes[0]));
    assert_int_equal(pit.state.food_count, 0);
    assert_int_equal(pit.events.count, 1);
    assert_int_equal(pit.events.items[0].kind, SNAKE_ATE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entering_a_wall_is_an_own_goal_and_the_last_one_alive_scores),
        cmocka_unit_test(entering_a_body_counts_as_a_kill_for_its_owner),
        cmocka_unit_test(two_heads_entering_one_cell_both_die_whatever_their_lengths),
        cmocka_unit_test(two_heads_swapping_cells_both_die),
        cmocka_unit_test(last_two_dying_apart_on_one_move_is_a_draw),
        cmocka_unit_test(snake_may_follow_its_own_tail),
        cmocka_unit_test(snake_may_follow_anothers_tail_from_either_seat),
        cmocka_unit_test(tail_of_a_snake_that_eats_stays_in_the_way),
        cmocka_unit_test(body_of_a_snake_that_dies_on_the_same_move_still_kills),
        cmocka_unit_test(dead_snake_leaves_the_board_but_its_trail_stays),
        cmocka_unit_test(prediction_moves_only_known_seats_and_stalls_instead_of_killing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
