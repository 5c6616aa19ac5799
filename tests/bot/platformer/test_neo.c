/* Neo alone, in a team, and in a world that does not go as it planned. */
#include "bot/platformer/bots.h"
#include "courses.h"
#include "game/platformer/campaign.h"
#include "game/platformer/team.h"
#include "support/check.h"
#include "support/matches.h"

#include <stdio.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND
};

static const Course PITS = {
    "                                                                      E /"
    "############    ########    ########    ########    ########    #/",
    "player 2 1\nmush 22 1\nmush 46 1\n",
};

static Brain neo_in_seat(int seat, uint64_t seed)
{
    Brain brain = brain_create(&PLATFORMER_NEO_BOT);
    brain_reset(&brain, seat, seed);
    return brain;
}

/* It plays for that long, or until the round ends. */
static void play(PlatformerFixture *fixture, Brain *brain, int ticks)
{
    for (; ticks > 0 && !fixture->world.over; ticks--) {
        Buttons buttons[MAX_SEATS] = {0};
        buttons[brain->seat] = brain_think(brain, &fixture->world);
        world_step(&fixture->world, buttons, NULL);
    }
}

/* It also closes the fixture, and destroys the brain. */
static void assert_finishes(PlatformerFixture *fixture, Brain *brain, int deaths)
{
    play(fixture, brain, MINUTE);
    assert_true(fixture->state->won);
    assert_int_equal(fixture->state->heroes[brain->seat].deaths, deaths);
    brain_destroy(brain);
    platformer_fixture_close(fixture);
}

static void assert_team_wins(const char *bots, int level)
{
    char settings[32];
    snprintf(settings, sizeof settings, "level=%d time_limit=120", level);
    Standings standings = standings_between(&PLATFORMER_GAME, bots, settings, 1, 1);
    assert_int_equal(standings.wins[0], 1);
}

TEST(neo_finishes_every_built_in_level_within_two_minutes)
{
    for (int level = 1; level <= CAMPAIGN_LEVELS; level++) {
        assert_team_wins("neo", level);
    }
}

TEST(neo_finishes_in_a_team)
{
    assert_team_wins("neo neo neo neo", 1);
    assert_team_wins("idle random neo", 2);
    /* The sanitizers have seen each level played alone. */
    for (int level = BANKSHOT_SANITIZED ? CAMPAIGN_LEVELS : 6; level <= CAMPAIGN_LEVELS; level++) {
        assert_team_wins("neo neo", level);
    }
}

TEST(neo_has_every_skill_that_the_courses_need)
{
    const Course courses[] = {HIGH_JUMP_COURSE, BOUNCE_COURSE,  DEAD_END_COURSE, ARROW_COURSE,
                              LEDGE_COURSE,     SPRING_COURSE,  LIFT_COURSE,     FLYER_COURSE,
                              FERRY_COURSE,     CEILING_COURSE, SHOT_COURSE,     SPIKY_COURSE};
    for (int i = 0; i < COUNT_OF(courses); i++) {
        PlatformerFixture fixture = course_open(courses[i], 1);
        Brain brain = neo_in_seat(0, 1);
        assert_finishes(&fixture, &brain, 0);
    }
}

TEST(neo_is_under_way_within_a_second)
{
    PlatformerFixture fixture = course_open(PITS, 1);
    Brain brain = neo_in_seat(0, 1);
    play(&fixture, &brain, TICKS_PER_SECOND);
    assert_true(fixture.hero->position.x > TILES(5));
    assert_finishes(&fixture, &brain, 0);
}

TEST(neo_goes_on_after_losing_a_life)
{
    PlatformerFixture fixture = course_open(PITS, 1);
    Brain brain = neo_in_seat(0, 1);
    play(&fixture, &brain, 5 * TICKS_PER_SECOND);
    team_lose_life(&(Tick){fixture.stage, fixture.state}, 0, ENTITY_THORNS);
    assert_finishes(&fixture, &brain, 1);
}

TEST(neo_plans_again_when_a_correction_moves_it)
{
    PlatformerFixture fixture = course_open(PITS, 1);
    Brain brain = neo_in_seat(0, 1);
    play(&fixture, &brain, TICKS_PER_SECOND / 2);
    fixture.hero->position = (Vec){TILES(8), TILES(1)};
    assert_finishes(&fixture, &brain, 0);
}

TEST(neo_plans_again_when_a_danger_turns_up_in_its_way)
{
    PlatformerFixture fixture =
        course_open((Course){"                              E /#/", "player 2 1\n"}, 1);
    Brain brain = neo_in_seat(0, 1);
    play(&fixture, &brain, TICKS_PER_SECOND);
    for (int x = 15; x < 27; x += 3) {
        Entity thorns = entity_create((EntityPlacement){ENTITY_THORNS, {x * TILE, TILE}});
        tick_add_entity(&(Tick){fixture.stage, fixture.state}, thorns);
    }
    assert_finishes(&fixture, &brain, 0);
}

TEST(neo_takes_over_in_the_middle_of_a_round)
{
    PlatformerFixture fixture = course_open(PITS, 1);
    Brain first = neo_in_seat(0, 1);
    play(&fixture, &first, TICKS_PER_SECOND);
    platformer_fixture_run(&fixture, 0, TICKS_PER_SECOND);
    brain_destroy(&first);

    Brain second = neo_in_seat(0, 2);
    assert_finishes(&fixture, &second, 0);
}

TEST(neo_goes_on_after_being_carried_along)
{
    PlatformerFixture fixture = course_open(PITS, 2);
    Brain brain = neo_in_seat(1, 1);
    play(&fixture, &brain, TICKS_PER_SECOND / 2);
    fixture.hero->position = (Vec){TILES(58), TILES(1)};
    play(&fixture, &brain, 2);
    assert_true(fixture.state->heroes[1].position.x > TILES(50));
    assert_finishes(&fixture, &brain, 0);
}

TEST(neo_does_not_look_at_what_others_hold)
{
    PlatformerFixture fixture = course_open(PITS, 2);
    Brain brain = neo_in_seat(1, 1);
    Brain twin = neo_in_seat(1, 1);
    while (!fixture.world.over) {
        Buttons buttons[MAX_SEATS] = {0, brain_think(&brain, &fixture.world)};
        fixture.hero->held = BUTTONS_ALL;
        assert_int_equal(brain_think(&twin, &fixture.world), buttons[1]);
        world_step(&fixture.world, buttons, NULL);
    }
    brain_destroy(&twin);
    assert_finishes(&fixture, &brain, 0);
}

TEST(twins_do_not_move_as_one)
{
    PlatformerFixture fixture = course_open(PITS, 2);
    Brain twins[] = {neo_in_seat(0, 1), neo_in_seat(1, 1)};
    int ticks_apart = 0;
    while (!fixture.world.over) {
        Buttons buttons[MAX_SEATS] = {brain_think(&twins[0], &fixture.world),
                                      brain_think(&twins[1], &fixture.world)};
        world_step(&fixture.world, buttons, NULL);
        ticks_apart += !vec_equal(fixture.hero->position, fixture.state->heroes[1].position);
    }
    assert_true(ticks_apart > TICKS_PER_SECOND);
    brain_destroy(&twins[0]);
    brain_destroy(&twins[1]);
    platformer_fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neo_finishes_every_built_in_level_within_two_minutes),
        cmocka_unit_test(neo_finishes_in_a_team),
        cmocka_unit_test(neo_has_every_skill_that_the_courses_need),
        cmocka_unit_test(neo_is_under_way_within_a_second),
        cmocka_unit_test(neo_goes_on_after_losing_a_life),
        cmocka_unit_test(neo_plans_again_when_a_correction_moves_it),
        cmocka_unit_test(neo_plans_again_when_a_danger_turns_up_in_its_way),
        cmocka_unit_test(neo_takes_over_in_the_middle_of_a_round),
        cmocka_unit_test(neo_goes_on_after_being_carried_along),
        cmocka_unit_test(neo_does_not_look_at_what_others_hold),
        cmocka_unit_test(twins_do_not_move_as_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
