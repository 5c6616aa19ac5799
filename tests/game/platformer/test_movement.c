/* The numbers here are those of docs/platformer.md, not the game's own constants. */
#include "support/check.h"
#include "support/yard.h"

/* Holds jump for that many ticks, and returns how high the feet get. */
static int jump_height(Yard *yard, Buttons also, int held_ticks)
{
    int ground = yard->hero->position.y;
    int top = ground;
    for (int tick = 0; tick < 100; tick++) {
        yard_run(yard, also | (tick < held_ticks ? BUTTON_UP : 0), 1);
        top = int_max(top, yard->hero->position.y);
    }
    return top - ground;
}

TEST(walking_and_running_reach_their_speeds_and_stop_in_eight_ticks)
{
    for (int tiles = 4; tiles <= 8; tiles += 4) {
        Yard yard = yard_open(FLAT, "player 5 1", 1);
        Buttons buttons = BUTTON_RIGHT | (tiles == 8 ? BUTTON_RUN : 0);
        yard_run(&yard, buttons, 7);
        assert_true(yard.hero->velocity.x < TILES(tiles) / 100);
        yard_run(&yard, buttons, 1);
        int start = yard.hero->position.x;
        yard_run(&yard, buttons, 100);
        assert_int_equal(yard.hero->position.x - start, TILES(tiles));

        yard_run(&yard, 0, 7);
        assert_true(yard.hero->velocity.x > 0);
        yard_run(&yard, 0, 1);
        assert_int_equal(yard.hero->velocity.x, 0);
        yard_close(&yard);
    }
}

TEST(full_jump_rises_three_and_a_third_tiles_standing_or_running)
{
    Yard yard = yard_open(FLAT, "player 5 1", 1);
    assert_int_equal(jump_height(&yard, 0, 99), TILES(3.333));
    assert_int_equal(jump_height(&yard, BUTTON_RIGHT | BUTTON_RUN, 34), TILES(3.333));
    yard_close(&yard);
}

TEST(higher_jump_starts_three_tiles_a_second_faster)
{
    Yard yard = yard_open(FLAT, "player 5 1\nhigherjump_upgrade 5 1", 1);
    assert_in_range(jump_height(&yard, 0, 99), TILES(4.40), TILES(23.0 * 23 / 120));
    yard_close(&yard);
}

TEST(letting_go_triples_gravity_for_the_rest_of_the_rise)
{
    Yard yard = yard_open(FLAT, "player 5 1", 1);
    /* 1.7 tiles in 0.1 s, and then 14 tiles a second against 180. */
    assert_in_range(jump_height(&yard, 0, 10), TILES(2.24), TILES(1.7 + 14.0 * 14 / 360));

    yard_run(&yard, BUTTON_UP, 10);
    yard_run(&yard, 0, 1);
    int speed = yard.hero->velocity.y;
    yard_run(&yard, BUTTON_UP, 1);
    assert_int_equal(speed - yard.hero->velocity.y, TILES(1.8) / 100);
    yard_close(&yard);
}

TEST(holding_jump_jumps_once)
{
    Yard yard = yard_open(FLAT, "player 5 1", 1);
    yard_run(&yard, BUTTON_UP, 70);
    assert_int_equal(jump_height(&yard, 0, 99), 0);
    yard_close(&yard);
}

TEST(falling_is_capped_at_22_tiles_a_second)
{
    Yard yard = yard_open(FLAT, "player 5 19", 1);
    yard_run(&yard, 0, 50);
    int before = yard.hero->position.y;
    yard_run(&yard, 0, 10);
    assert_int_equal(before - yard.hero->position.y, TILES(2.2));
    yard_close(&yard);
}

TEST(jump_works_for_a_tenth_of_a_second_after_a_ledge_and_is_a_full_one)
{
    for (int late = 1; late <= 12; late++) {
        Yard yard = yard_open("######./././././././", "player 5 7", 1);
        while (yard.hero->grounded) {
            yard_run(&yard, BUTTON_RIGHT, 1);
        }
        yard_run(&yard, BUTTON_RIGHT, late - 1);
        assert_int_equal(jump_height(&yard, BUTTON_RIGHT, 99), late <= 10 ? TILES(3.333) : 0);
        yard_close(&yard);
    }
}

TEST(there_is_no_second_jump_in_the_air)
{
    Yard yard = yard_open(FLAT, "player 5 1", 1);
    yard_run(&yard, BUTTON_UP, 2);
    yard_run(&yard, 0, 1);
    int speed = yard.hero->velocity.y;
    yard_run(&yard, BUTTON_UP, 1);
    assert_true(yard.hero->velocity.y < speed);
    yard_close(&yard);
}

TEST(press_is_remembered_for_fifteen_ticks_before_landing_and_gives_a_full_jump)
{
    Yard probe = yard_open(FLAT, "player 5 10", 1);
    int ticks = 0;
    for (; !probe.hero->grounded; ticks++) {
        yard_run(&probe, 0, 1);
    }
    yard_close(&probe);

    for (int early = 0; early <= 17; early++) {
        Yard yard = yard_open(FLAT, "player 5 10", 1);
        yard_run(&yard, 0, ticks - early - 1);
        yard_run(&yard, BUTTON_UP, early + 1);
        assert_true(yard.hero->grounded);
        assert_int_equal(jump_height(&yard, 0, 99), early <= 15 ? TILES(3.333) : 0);
        yard_close(&yard);
    }
}

/* Jumps from `start` under a block that is from 10 to 12. */
static void assert_jump_under_block(int start, int height, int end)
{
    Yard yard = yard_open("..........##././././#/", "player 5 1", 1);
    yard.hero->position.x = start;
    assert_int_equal(jump_height(&yard, 0, 99), height);
    assert_int_equal(yard.hero->position.x, end);
    yard_close(&yard);
}

TEST(head_that_clips_a_corner_by_a_quarter_tile_slips_past_on_either_side)
{
    /* The hero's box is from 0.2 to 0.75. */
    const int clear_left = TILES(9.25);
    const int clear_right = TILES(11.8);
    for (int clip = 1; clip <= TILE / 4; clip += 49) {
        assert_jump_under_block(clear_left + clip, TILES(3.333), clear_left);
        assert_jump_under_block(clear_right - clip, TILES(3.333), clear_right);
    }

    int too_far = TILE / 4 + 1;
    assert_jump_under_block(clear_left + too_far, TILES(3 - 0.9), clear_left + too_far);
    assert_jump_under_block(clear_right - too_far, TILES(3 - 0.9), clear_right - too_far);
}

TEST(left_edge_of_the_view_is_a_wall_that_never_goes_back)
{
    Yard yard = yard_open(FLAT, "player 5 1", 1);
    yard_run(&yard, BUTTON_RIGHT | BUTTON_RUN, 400);
    yard_run(&yard, 0, 10);
    int camera = yard.state->camera.x;
    assert_int_equal(yard.hero->position.x - camera, TILES(14));

    yard_run(&yard, BUTTON_LEFT | BUTTON_RUN, 400);
    assert_int_equal(yard.state->camera.x, camera);
    assert_int_equal(hero_box(yard.hero).min.x, camera);
    yard_close(&yard);
}

TEST(tall_level_scrolls_up_and_down_with_the_leader)
{
    Buffer tiles = {0};
    yard_write_tiles(FLAT, 40, 100, &tiles);
    Yard yard = yard_from_text(buffer_span(&tiles), "player 5 90", 1);
    for (int tick = 0; tick < 500; tick++) {
        assert_in_range(yard.hero->position.y - yard.state->camera.y, TILES(1), TILES(13));
        yard_run(&yard, 0, 1);
    }
    assert_int_equal(yard.state->camera.y, 0);
    buffer_free(&tiles);
    yard_close(&yard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_and_running_reach_their_speeds_and_stop_in_eight_ticks),
        cmocka_unit_test(full_jump_rises_three_and_a_third_tiles_standing_or_running),
        cmocka_unit_test(higher_jump_starts_three_tiles_a_second_faster),
        cmocka_unit_test(letting_go_triples_gravity_for_the_rest_of_the_rise),
        cmocka_unit_test(holding_jump_jumps_once),
        cmocka_unit_test(falling_is_capped_at_22_tiles_a_second),
        cmocka_unit_test(jump_works_for_a_tenth_of_a_second_after_a_ledge_and_is_a_full_one),
        cmocka_unit_test(there_is_no_second_jump_in_the_air),
        cmocka_unit_test(
            press_is_remembered_for_fifteen_ticks_before_landing_and_gives_a_full_jump),
        cmocka_unit_test(head_that_clips_a_corner_by_a_quarter_tile_slips_past_on_either_side),
        cmocka_unit_test(left_edge_of_the_view_is_a_wall_that_never_goes_back),
        cmocka_unit_test(tall_level_scrolls_up_and_down_with_the_leader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
