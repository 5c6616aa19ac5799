/* Seeded, so these give the same counts on every run. scripts/bench prints the full figures. */
#include "bot/tanks/bots.h"
#include "bot/tanks/neo/escape.h"
#include "bot/tanks/neo/shots.h"
#include "game/tanks/mines.h"
#include "support/check.h"
#include "support/dodge_trial.h"
#include "support/matches.h"
#include "support/tanks_fixture.h"

#include <stdlib.h>

static Sight sight_of(const TanksFixture *fixture, Random *random)
{
    return sight_from(&(Senses){&fixture->stage, &fixture->state, 0, random});
}

static Hazards *hazards_of(const Sight *sight)
{
    Hazards *hazards = calloc(1, sizeof *hazards);
    hazards_locate(hazards, sight);
    hazards_update(hazards, sight, sight->state->tanks[1].pose.position);
    return hazards;
}

/* Seat 0 stands at a cell's centre in a maze, with that many shells around it. */
static TanksFixture tanks_fixture_under_fire(uint64_t seed, int shells)
{
    TanksFixture fixture =
        tanks_fixture_start(2, seed % 2 ? "slide=off" : "shell_speed=2", seed, 0);
    Random random = random_stream(seed, 0);

    Vec centre = fixture.state.tanks[0].pose.position;
    for (int i = 0; i < shells; i++) {
        Vec out = vec_scale(angle_direction(random_below(&random, FULL_TURN)), FIXED(24));
        tanks_fixture_add_shell(&fixture, 1, vec_add(centre, out),
                                random_below(&random, FULL_TURN));
    }
    return fixture;
}

static int wins_of_neo(const char *bots, const char *settings, int rounds)
{
    return standings_between(&TANKS_GAME, bots, settings, TRIAL_SIZE(rounds), 7).wins[0];
}

TEST(track_is_where_the_shell_then_flies)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        TanksFixture fixture = tanks_fixture_under_fire(seed, 1);
        Sight sight = sight_of(&fixture, NULL);
        Projectile shell = fixture.state.projectiles[0];
        ShotTrack track;
        assert_true(track_trace(&track, &sight, shell, 0, EVERYWHERE));

        bool flying = true;
        for (int place = 0; place < track.length; place++) {
            assert_true(flying && vec_equal(track.at[place], shell.position));
            flying = projectile_fly(&shell, sight.maze, &fixture.stage.rules, NULL);
        }
        assert_true(track.length == TRACK_TICKS || !flying);
    }
}

TEST(escape_lives_in_play_exactly_when_the_search_says_so)
{
    int dodges = 0;
    int deaths = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        TanksFixture fixture = tanks_fixture_under_fire(seed, 3);
        Sight sight = sight_of(&fixture, NULL);
        Hazards *hazards = hazards_of(&sight);
        Escape escape = {&sight, hazards, 0, sight.self->pose, .steps = FULL_ESCAPE_STEPS};
        bool found = escape_find(&escape);
        dodges += found && escape.plan.count > 0;
        deaths += !found;

        for (int tick = 0; tick < HORIZON; tick++) {
            tanks_fixture_run(&fixture, commands_next(&escape.plan), 1);
        }
        assert_int_equal(tank_alive(&fixture.state.tanks[0]), found);
        free(hazards);
    }
    assert_true(dodges > 50 && deaths > 20);
}

TEST(shot_is_worth_more_the_fewer_escapes_it_leaves)
{
    int worths[3];
    for (int i = 0; i < COUNT_OF(worths); i++) {
        TanksFixture fixture = tanks_fixture_empty_maze(2, "");
        tanks_fixture_place(&fixture, 0, 150, 210, 0);
        tanks_fixture_place(&fixture, 1, 180 + 30 * i, 210, 90);
        Sight sight = sight_of(&fixture, NULL);
        Hazards *hazards = hazards_of(&sight);
        Opponent opponent;
        opponent_watch(&opponent, &sight, hazards, 1, fixture.state.tanks[1].pose);

        worths[i] = shot_worth(&opponent, &sight, sight.self->pose);
        assert_int_equal(shot_worth(&opponent, &sight, (Pose){sight.self->pose.position, 90}), 0);
        free(hazards);
    }
    assert_true(worths[0] >= SURE_WORTH && worths[1] < SURE_WORTH / 4 && worths[2] < worths[1]);
    assert_true(worths[2] > 0);
}

TEST(neo_banks_a_shot_round_a_wall)
{
    TanksFixture fixture = tanks_fixture_empty_maze(2, "width=3 height=3 shell_speed=4");
    maze_set_wall(&fixture.stage.maze, 4, SIDE_WEST, true);
    maze_set_wall(&fixture.stage.maze, 7, SIDE_WEST, true);
    tanks_fixture_place(&fixture, 0, 30, 75, 70);
    tanks_fixture_place(&fixture, 1, 90, 75, 90);
    tanks_fixture_run_bot(&fixture, &TANKS_NEO_BOT, 10);

    assert_true(fixture.state.launched > 0);
    assert_true(tanks_fixture_await(&fixture, TANKS_DESTROYED, 100).detail > 0);
    assert_int_equal(fixture.state.tanks[1].killer, 0);
}

TEST(neo_presses_the_same_whatever_it_cannot_see)
{
    TanksFixture plain = tanks_fixture_empty_maze(2, "preset=party");
    plain.state.crate_tick = 1000;
    tanks_fixture_place(&plain, 0, 330, 30, 180);
    TanksFixture secret = plain;
    secret.stage.seed++;
    secret.state.crate_tick++;
    Projectile *mine = tanks_fixture_add_shell(&secret, 1, vec_at(30, 270), 0);
    *mine = (Projectile){vec_at(290, 50),        .owner = 1,    .id = mine->id,
                         .weapon = WEAPON_MINES, .armed = true, .age = MINE_HIDDEN_TICKS};
    secret.state.tanks[1].ammo++;

    tanks_fixture_run_bot(&plain, &TANKS_NEO_BOT, 25);
    tanks_fixture_run_bot(&secret, &TANKS_NEO_BOT, 25);
    assert_false(vec_equal(plain.state.tanks[0].pose.position, vec_at(330, 30)));
    assert_memory_equal(&plain.state.tanks[0].pose, &secret.state.tanks[0].pose, sizeof(Pose));
}

TEST(neo_drives_round_a_mine_that_it_has_seen)
{
    TanksFixture fixture = tanks_fixture_empty_maze(2, "preset=party width=9 height=3");
    fixture.state.crate_tick = MAX_ROUND_TICKS;
    tanks_fixture_place(&fixture, 0, 30, 90, 0);
    tanks_fixture_place(&fixture, 1, 510, 90, 90);
    tanks_fixture_add_shell(&fixture, 1, vec_at(200, 90), 0)->weapon = WEAPON_MINES;
    tanks_fixture_run_bot(&fixture, &TANKS_NEO_BOT, 1500);

    assert_int_equal(fixture.state.tanks[1].killer, 0);
    assert_true(projectile_is_mine(&fixture.state.projectiles[0]) &&
                !fixture.state.projectiles[0].marked);
}

TEST(neo_reveals_the_danger_its_escape_and_its_shot)
{
    TanksFixture fixture = tanks_fixture_empty_maze(2, "");
    tanks_fixture_place(&fixture, 0, 150, 210, 0);
    tanks_fixture_place(&fixture, 1, 240, 210, 180);
    tanks_fixture_add_shell(&fixture, 1, vec_at(150, 270), 90);
    World world = {&TANKS_GAME, &fixture.stage, &fixture.state};
    Brain brain = brain_create(&TANKS_NEO_BOT);
    Thoughts *thoughts = calloc(1, sizeof *thoughts);
    brain_think(&brain, &world);
    brain_reveal(&brain, &world, thoughts);

    int counts[THOUGHT_KINDS] = {0};
    for (const Thought *thought = thoughts->items; thought < thoughts->items + thoughts->count;
         thought++) {
        counts[thought->kind]++;
        if (thought->kind == THOUGHT_DANGER) {
            assert_int_equal(thought->count, 2);
            assert_true(vec_equal(thought->points[0], vec_at(150, 269)));
        }
    }
    assert_int_equal(counts[THOUGHT_DANGER], 1);
    assert_int_equal(counts[THOUGHT_ESCAPE], 1);
    assert_int_equal(counts[THOUGHT_SHOT], 1);
    assert_int_equal(counts[THOUGHT_WAY_OUT] + counts[THOUGHT_WAY_BLOCKED], FAN_LANES);
    free(thoughts);
    brain_destroy(&brain);
}

TEST(neo_dodges_a_shell_from_60_units)
{
    assert_strength(dodge_trial_survivals((DodgeTrial){&TANKS_NEO_BOT, 60, 9}, TRIAL_SIZE(200)) >=
                    198);
}

TEST(neo_beats_smith_idle_and_the_sparring_bots)
{
    assert_strength(wins_of_neo("neo smith", "slide=on", 40) >= 38);
    assert_strength(wins_of_neo("neo smith", "slide=off", 40) >= 38);
    assert_strength(wins_of_neo("neo rusher", "slide=off", 20) >= 18);
    assert_strength(wins_of_neo("neo camper", "slide=on", 20) >= 18);
    assert_strength(wins_of_neo("neo runner", "loops=100 time_limit=60", 10) >= 9);
    assert_strength(wins_of_neo("neo idle", "slide=off shells=1 time_limit=60", 20) == 20);
}

TEST(neo_wins_in_a_crowd_at_a_party_and_in_a_team)
{
    assert_strength(wins_of_neo("neo smith smith smith", "", 20) >= 15);
    /* It takes all of these rounds to come by each weapon. */
    assert_true(standings_between(&TANKS_GAME, "neo smith", "preset=party", 20, 7).wins[0] >= 18);
    assert_strength(wins_of_neo("neo smith neo smith", "teams=2", 20) >= 18);
}

TEST(neo_wins_under_extreme_rules)
{
    static const char *const RULES[] = {
        "width=3 height=3 shells=10 bounces=30 shell_speed=4",
        "width=32 height=32 loops=100 bounces=0 time_limit=300",
        "width=32 height=3 slide=off shells=1 aftermath=10",
        "preset=party width=3 height=3 zone=1 aftermath=0",
    };
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        assert_strength(wins_of_neo("neo cadet smith", RULES[i], 6) >= 4);
    }
}

TEST(rusher_and_camper_beat_cadet_in_60_per_cent_of_rounds)
{
    assert_strength(
        standings_between(&TANKS_GAME, "rusher cadet", "time_limit=60", TRIAL_SIZE(300), 7)
            .wins[0] >= 180);
    assert_strength(
        standings_between(&TANKS_GAME, "camper cadet", "time_limit=60", TRIAL_SIZE(300), 7)
            .wins[0] >= 180);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(track_is_where_the_shell_then_flies),
        cmocka_unit_test(escape_lives_in_play_exactly_when_the_search_says_so),
        cmocka_unit_test(shot_is_worth_more_the_fewer_escapes_it_leaves),
        cmocka_unit_test(neo_banks_a_shot_round_a_wall),
        cmocka_unit_test(neo_presses_the_same_whatever_it_cannot_see),
        cmocka_unit_test(neo_drives_round_a_mine_that_it_has_seen),
        cmocka_unit_test(neo_reveals_the_danger_its_escape_and_its_shot),
        cmocka_unit_test(neo_dodges_a_shell_from_60_units),
        cmocka_unit_test(neo_beats_smith_idle_and_the_sparring_bots),
        cmocka_unit_test(neo_wins_in_a_crowd_at_a_party_and_in_a_team),
        cmocka_unit_test(neo_wins_under_extreme_rules),
        cmocka_unit_test(rusher_and_camper_beat_cadet_in_60_per_cent_of_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
