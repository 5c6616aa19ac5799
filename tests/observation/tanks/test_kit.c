/* The full state and the picture of tanks, who is playing, and what counts as progress. */
#include "observation/raster.h"
#include "observation/tanks/state_layout.h"
#include "support/check.h"
#include "watcher.h"

static const char YARD[] = "+---+---+---+\n"
                           "| 1 :   # 2 |\n"
                           "+   +---+   +\n"
                           "|           |\n"
                           "+---+---+---+\n";

TEST(state_has_the_observer_first_and_then_every_edge_and_shot)
{
    TanksFixture fixture = tanks_fixture_on_map(2, "", YARD);
    tanks_fixture_place(&fixture, 1, 150, 30, 90);
    tanks_fixture_add_shell(&fixture, 0, vec_at(45, 90), 180)->bounces = 4;
    fixture.state.special.hits[2] = 1;
    Observed observed = watcher_observe(&fixture, 1, OBSERVATION_STATE, NULL, 0);
    assert_int_equal(observed.format.shape[0], 31 + 2 * 16 + 2 * 6 + 10 * 12);

    const StateTank *tanks = (const StateTank *)((const StateHead *)observed.bytes + 1);
    assert_near(tanks[0].side, 1, 0);
    assert_near(tanks[0].position.x, 150.0 / 180, 0.001);
    assert_near(tanks[0].position.y, 0.25, 0.001);
    assert_near(tanks[0].heading.y, -1, 0);
    assert_near(tanks[1].side, -1, 0);
    assert_near(tanks[1].ammo, 0.8, 0.001);

    const float expected[] = {-1, 0, 0.5f, 1, 1, 0, 0, 1, 0, 1, 1, 1};
    const float *edges = (const float *)(tanks + 2);
    for (int edge = 0; edge < COUNT_OF(expected); edge++) {
        assert_near(edges[edge], expected[edge], 0);
    }

    const StateShot *shots = (const StateShot *)(edges + COUNT_OF(expected));
    assert_near(shots[0].side, -1, 0);
    assert_near(shots[0].position.y, 0.75, 0.001);
    assert_near(shots[0].heading.x, -1, 0);
    assert_near(shots[0].bounces_left, 6.0 / 30, 0.001);
    assert_near(shots[1].side, 0, 0);
    observed_free(&observed);
}

static Rgb pixel_at(const Observed *picture, int x, int y)
{
    const uint8_t *pixel = picture->bytes;
    pixel += (ptrdiff_t)3 * ((y + 2) / 4 * picture->format.shape[1] + (x + 2) / 4);
    return (Rgb)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

TEST(picture_has_sharp_walls_and_marks_the_observers_tank)
{
    TanksFixture fixture = tanks_fixture_on_map(2, "", YARD);
    tanks_fixture_place(&fixture, 0, 32, 32, 0);
    tanks_fixture_place(&fixture, 1, 152, 32, 0);
    Observed picture = watcher_observe(&fixture, 0, OBSERVATION_PICTURE, NULL, 0);
    assert_int_equal(picture.format.shape[0], 31);
    assert_int_equal(picture.format.shape[1], 46);

    assert_int_equal(pixel_at(&picture, 90, 60), RGB_WALL);
    assert_int_equal(pixel_at(&picture, 90, 64), RGB_FLOOR);
    assert_int_equal(pixel_at(&picture, 32, 32), RGB_WHITE);
    assert_int_not_equal(pixel_at(&picture, 152, 32), RGB_WHITE);
    assert_int_equal(pixel_at(&picture, 140, 32), rgb_of_seat(1, 0));
    observed_free(&picture);
}

TEST(picture_tints_the_floor_that_the_zone_covers)
{
    TanksFixture fixture = tanks_fixture_posed("zone=1", 300, 210, 0);
    fixture.state.tick = 10 * TICKS_PER_SECOND;
    Observed picture = watcher_observe(&fixture, 0, OBSERVATION_PICTURE, NULL, 0);
    assert_int_not_equal(pixel_at(&picture, 90, 210), RGB_FLOOR);
    assert_int_equal(pixel_at(&picture, 110, 210), RGB_FLOOR);
    observed_free(&picture);
}

TEST(fallen_player_is_playing_only_if_it_will_come_back)
{
    static const struct {
        const char *settings;
        int after_one;
        int after_both;
    } CASES[] = {{"", 2, 0},          {"mode=deathmatch", 3, 3}, {"mode=flag", 3, 3},
                 {"mode=hill", 3, 3}, {"mode=waves", 3, 0},      {"mission=1", 2, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TanksFixture fixture = tanks_fixture_start(2, CASES[i].settings, 1, 0);
        assert_int_equal(watcher_playing(&fixture) & 3, 3);
        tanks_fixture_shoot_dead(&fixture, 0, 1);
        assert_int_equal(watcher_playing(&fixture) & 3, CASES[i].after_one);
        tanks_fixture_shoot_dead(&fixture, 1, 0);
        assert_int_equal(watcher_playing(&fixture) & 3, CASES[i].after_both);
    }
}

TEST(only_an_enemy_counts_as_a_kill)
{
    static const char *const SETTINGS[] = {"teams=2", "teams=2 mode=deathmatch"};
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        TanksFixture fixture = tanks_fixture_empty_maze(4, SETTINGS[i]);
        tanks_fixture_shoot_dead(&fixture, 2, 0);
        assert_near(watcher_progress(&fixture, 0).kills, 0, 0);
        assert_near(watcher_progress(&fixture, 0).score, -i, 0);
        tanks_fixture_shoot_dead(&fixture, 1, 0);
        assert_near(watcher_progress(&fixture, 0).kills, 1, 0);
        assert_near(watcher_progress(&fixture, 0).deaths, 0, 0);
        assert_near(watcher_progress(&fixture, 1).deaths, 1, 0);
    }
}

TEST(approach_rises_by_one_for_a_cell_and_does_not_jump_at_a_death)
{
    TanksFixture fixture = tanks_fixture_posed("aftermath=5", 90, 210, 0);
    tanks_fixture_place(&fixture, 1, 390, 210, 0);
    assert_near(watcher_progress(&fixture, 0).approach, -5, 0.001);
    tanks_fixture_run(&fixture, BUTTON_UP, 60);
    assert_near(watcher_progress(&fixture, 0).approach, -4, 0.001);

    tanks_fixture_shoot_dead(&fixture, 1, 0);
    assert_near(watcher_progress(&fixture, 0).approach, -4, 0.001);
    assert_near(watcher_progress(&fixture, 1).approach, -4, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(state_has_the_observer_first_and_then_every_edge_and_shot),
        cmocka_unit_test(picture_has_sharp_walls_and_marks_the_observers_tank),
        cmocka_unit_test(picture_tints_the_floor_that_the_zone_covers),
        cmocka_unit_test(fallen_player_is_playing_only_if_it_will_come_back),
        cmocka_unit_test(only_an_enemy_counts_as_a_kill),
        cmocka_unit_test(approach_rises_by_one_for_a_cell_and_does_not_jump_at_a_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
