/* Lives, savepoints, exits, and playing together. */
#include "support/check.h"
#include "support/yard.h"

static void run_until_down(Yard *yard, Buttons buttons)
{
    for (int tick = 0; tick < 3000 && hero_alive(yard->hero); tick++) {
        yard_run(yard, buttons, 1);
    }
    assert_int_equal(yard->hero->standing, HERO_DOWN);
}

TEST(touching_an_exit_wins_for_the_whole_team)
{
    Yard yard = yard_open("........E./#/", "player 5 1", 3);
    yard_run(&yard, BUTTON_RIGHT, 100);
    assert_int_equal(world_outcome(&yard.world).winners, 7);
    yard_close(&yard);
}

TEST(three_lives_with_three_seconds_of_safety_after_each)
{
    Yard yard = yard_open(FLAT, "player 5 1\nthorns 5 1", 1);
    assert_int_equal(yard.hero->lives, 2);
    while (!hero_alive(yard.hero)) {
        yard_run(&yard, 0, 1);
    }
    yard_run(&yard, 0, 299);
    assert_int_equal(yard.hero->lives, 2);
    yard_run(&yard, 0, 1);
    assert_int_equal(yard.hero->lives, 1);

    yard_run(&yard, 0, 1000);
    Outcome outcome = world_outcome(&yard.world);
    assert_int_equal(outcome.winners, 0);
    assert_int_equal(outcome.seats[0].deaths, 3);
    assert_false(outcome.timed_out);
    yard_close(&yard);
}

TEST(round_runs_out_of_time_after_300_seconds)
{
    Yard yard = yard_open(FLAT, "player 5 1", 1);
    yard_run(&yard, 0, 40000);
    assert_int_equal(yard.world.tick, 30000);
    assert_true(world_outcome(&yard.world).timed_out);
    yard_close(&yard);
}

TEST(lost_life_goes_back_to_the_savepoint_and_brings_back_what_is_ahead_of_it)
{
    Yard yard = yard_open(
        FLAT, "player 1 1\nfloret 28 1\nthorns 27 5\nsavepoint 30 1\norb 35 1\nthorns 80 1", 1);
    run_until_down(&yard, BUTTON_RIGHT | BUTTON_RUN);
    yard_run(&yard, 0, 100);

    assert_true(hero_alive(yard.hero));
    assert_int_equal(yard.hero->position.x, TILES(30));
    assert_int_equal(yard.state->camera.x, TILES(16));
    assert_int_equal(yard_count(&yard, ENTITY_ORB), 1);
    assert_int_equal(yard_count(&yard, ENTITY_FLORET), 0);
    assert_int_equal(yard_find(&yard, ENTITY_THORNS)->position.x, TILES(27));
    assert_int_equal(yard.hero->score, 170);
    assert_int_equal(yard.hero->powers, POWER_SHOT);
    yard_close(&yard);
}

TEST(player_who_is_left_behind_reappears_by_the_leader_and_loses_no_life)
{
    Yard yard = yard_open(FLAT, "player 1 1", 2);
    const Hero *idler = &yard.state->heroes[1];
    while (idler->position.x == TILES(1)) {
        assert_true(hero_box(idler).max.x > yard.state->camera.x);
        yard_run(&yard, BUTTON_RIGHT, 1);
    }
    assert_int_equal(idler->position.x, yard.hero->position.x);
    assert_int_equal(idler->lives, 3);
    yard_close(&yard);
}

TEST(fallen_player_reappears_at_the_leaders_last_safe_footing_and_nothing_goes_back)
{
    Yard yard = yard_open("##########./", "player 5 1\norb 7 1", 2);
    Hero *leader = &yard.state->heroes[1];
    run_until_down(&yard, BUTTON_RIGHT);
    leader->position.x = TILES(8);
    yard_run(&yard, 0, 90);
    for (int tick = 0; tick < 20 && !hero_alive(yard.hero); tick++) {
        world_step(&yard.world, (Buttons[MAX_SEATS]){0, BUTTON_UP | BUTTON_RIGHT}, NULL);
    }

    assert_false(leader->grounded);
    assert_true(hero_alive(yard.hero));
    assert_in_range(yard.hero->position.x, TILES(8), TILES(8.1));
    assert_int_equal(yard.hero->position.y, TILES(1));
    assert_int_equal(yard.hero->lives, 2);
    assert_int_equal(yard_count(&yard, ENTITY_ORB), 0);
    yard_close(&yard);
}

TEST(nobody_is_brought_back_into_thin_air)
{
    Yard yard = yard_open("###..........................#/", "player 1 1", 2);
    const Hero *idler = &yard.state->heroes[1];
    yard.hero->position = (Vec){TILES(29), TILES(12)};
    while (!yard.hero->grounded || yard.hero->position.y > TILE) {
        assert_int_equal(idler->position.x, TILES(1));
        yard_run(&yard, 0, 1);
    }
    assert_int_equal(idler->position.x, TILES(29));
    assert_int_equal(idler->position.y, TILES(1));
    yard_close(&yard);
}

TEST(when_all_are_down_those_with_a_life_go_back_together)
{
    Yard yard = yard_open(FLAT, "player 1 1\norb 5 1\nthorns 20 1", 3);
    yard.state->heroes[2].lives = 1;
    while (hero_alive(yard.hero)) {
        world_step(&yard.world, (Buttons[MAX_SEATS]){BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT},
                   NULL);
    }
    yard_run(&yard, 0, 100);

    assert_int_equal(yard.state->camera.x, 0);
    assert_int_equal(yard_count(&yard, ENTITY_ORB), 1);
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(hero_alive(&yard.state->heroes[seat]), seat < 2);
        /* They touched it on the same tick. */
        assert_int_equal(yard.state->heroes[seat].score, 130);
    }
    yard_close(&yard);
}

TEST(prediction_neither_hurts_nor_wins)
{
    Yard yard = yard_open("........E./##########./", "player 5 1\nthorns 6 1", 1);
    for (int tick = 0; tick < 400; tick++) {
        world_predict(&yard.world, (Buttons[MAX_SEATS]){BUTTON_RIGHT}, 1, NULL);
    }
    assert_true(yard.hero->position.y < 0);
    assert_int_equal(yard.hero->lives, 3);
    assert_false(yard.state->won);
    yard_close(&yard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_an_exit_wins_for_the_whole_team),
        cmocka_unit_test(three_lives_with_three_seconds_of_safety_after_each),
        cmocka_unit_test(round_runs_out_of_time_after_300_seconds),
        cmocka_unit_test(lost_life_goes_back_to_the_savepoint_and_brings_back_what_is_ahead_of_it),
        cmocka_unit_test(player_who_is_left_behind_reappears_by_the_leader_and_loses_no_life),
        cmocka_unit_test(
            fallen_player_reappears_at_the_leaders_last_safe_footing_and_nothing_goes_back),
        cmocka_unit_test(nobody_is_brought_back_into_thin_air),
        cmocka_unit_test(when_all_are_down_those_with_a_life_go_back_together),
        cmocka_unit_test(prediction_neither_hurts_nor_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
