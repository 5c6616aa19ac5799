#include "support/check.h"
#include "support/pit.h"

#include <stdio.h>

/* Its head is at (10, 10), heading right. */
static void open_alone(Pit *pit, const char *settings)
{
    pit_open(pit, 1, settings);
    pit_lay(pit, 0, 8, 10, "RR");
}

TEST(snake_keeps_its_heading_at_exactly_the_speed_that_is_set)
{
    for (int speed = 1; speed <= 25; speed++) {
        char settings[32];
        snprintf(settings, sizeof settings, "speed=%d width=100", speed);
        Pit pit;
        open_alone(&pit, settings);
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
            pit_hold(&pit, 0);
        }
        assert_head_at(&pit, 0, 10 + 3 * speed, 10);
    }
}

TEST(press_on_the_tick_of_a_move_is_in_time)
{
    Pit pit;
    open_alone(&pit, "");
    for (int tick = 1; tick <= 10; tick++) {
        pit_hold(&pit, tick == 10 ? BUTTON_UP : 0);
    }
    assert_head_at(&pit, 0, 10, 9);
}

TEST(two_quick_presses_make_a_u_turn_over_two_moves)
{
    /* One after the other, overlapping, and on the very same tick. */
    static const Buttons WAYS[][2] = {{BUTTON_UP, BUTTON_LEFT},
                                      {BUTTON_UP, BUTTON_UP | BUTTON_LEFT},
                                      {0, BUTTON_UP | BUTTON_LEFT}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Pit pit;
        open_alone(&pit, "reverse=die");
        pit_hold(&pit, WAYS[i][0]);
        pit_hold(&pit, WAYS[i][1]);
        pit_move(&pit, "");
        assert_head_at(&pit, 0, 10, 9);
        pit_move(&pit, "");
        assert_head_at(&pit, 0, 9, 9);
        assert_false(pit.over);
    }
}

TEST(third_press_within_a_move_is_dropped)
{
    Pit pit;
    open_alone(&pit, "");
    pit_hold(&pit, BUTTON_UP);
    pit_hold(&pit, BUTTON_LEFT);
    pit_hold(&pit, BUTTON_UP);
    for (int move = 0; move < 3; move++) {
        pit_move(&pit, "");
    }
    assert_head_at(&pit, 0, 8, 9);
}

TEST(press_straight_ahead_takes_no_place_in_the_queue)
{
    Pit pit;
    open_alone(&pit, "");
    pit_hold(&pit, BUTTON_RIGHT);
    pit_move(&pit, "D");
    assert_head_at(&pit, 0, 10, 11);
}

TEST(held_key_is_one_press)
{
    Pit pit;
    open_alone(&pit, "");
    for (int tick = 0; tick < 40; tick++) {
        pit_hold(&pit, BUTTON_UP | (tick == 15 ? BUTTON_RIGHT : 0));
    }
    assert_head_at(&pit, 0, 13, 9);
}

TEST(press_straight_back_is_ignored)
{
    Pit pit;
    open_alone(&pit, "");
    pit_move(&pit, "L");
    assert_head_at(&pit, 0, 11, 10);
    assert_false(pit.over);
}

TEST(press_straight_back_is_fatal_when_the_rules_say_so)
{
    Pit pit;
    open_alone(&pit, "reverse=die");
    pit_move(&pit, "L");
    assert_int_equal(pit.state.snakes[0].fate, FATE_REVERSED);
    assert_int_equal(pit_outcome(&pit).seats[0].own_goals, 1);
}

TEST(reversing_is_fatal_even_before_there_is_a_trail)
{
    Pit pit;
    pit_open(&pit, 1, "trail=on reverse=die");
    pit_lay(&pit, 0, 10, 10, "");
    pit.state.snakes[0].heading = DIRECTION_RIGHT;
    pit_move(&pit, "L");
    assert_int_equal(pit.state.snakes[0].fate, FATE_REVERSED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snake_keeps_its_heading_at_exactly_the_speed_that_is_set),
        cmocka_unit_test(press_on_the_tick_of_a_move_is_in_time),
        cmocka_unit_test(two_quick_presses_make_a_u_turn_over_two_moves),
        cmocka_unit_test(third_press_within_a_move_is_dropped),
        cmocka_unit_test(press_straight_ahead_takes_no_place_in_the_queue),
        cmocka_unit_test(held_key_is_one_press),
        cmocka_unit_test(press_straight_back_is_ignored),
        cmocka_unit_test(press_straight_back_is_fatal_when_the_rules_say_so),
        cmocka_unit_test(reversing_is_fatal_even_before_there_is_a_trail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
