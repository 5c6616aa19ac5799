/* Which shot decides a round of tanks, its caption and its path. */
#include "game/tanks/shields.h"
#include "game/tanks/tanks.h"
#include "game/tanks/weapons.h"
#include "support/check.h"
#include "support/noted_round.h"
#include "views/tanks/deciding_shot.h"

static const MatchConfig CONFIG = {&TANKS_GAME, .names = {"Ann", "Bo", "Cy", "Di"}};

/* Seat 0 fires at the start. Seat 1 drives from a tick on, unless that is 0. */
typedef struct Script {
    int fire_ticks;
    int drive_from;
} Script;

static const Script ONE_SHOT = {1};

typedef struct Ending {
    bool has_shot;
    DecidingShot shot;
    ShotSummary summary;
} Ending;

static void run_tick(NotedRound *round, Script script)
{
    int tick = round->fixture.state.tick;
    assert_true(tick < 3 * A_WHILE);
    noted_round_run(round, tick < script.fire_ticks ? BUTTON_FIRE : 0,
                    script.drive_from > 0 && tick >= script.drive_from ? BUTTON_UP : 0, 1);
}

static Ending play_out(const TanksFixture *start, Script script)
{
    NotedRound round = {*start};
    while (!round.fixture.over) {
        run_tick(&round, script);
    }
    Ending ending = {0};
    World world = noted_round_world(&round);
    ending.has_shot =
        deciding_shot_find(&ending.shot, &round.notes, &world, &CONFIG, &ending.summary);

    round = (NotedRound){*start};
    while (round.fixture.state.tick < ending.summary.hit_tick) {
        run_tick(&round, script);
        deciding_shot_trace(&ending.shot, &world, &round.fixture.events);
    }
    return ending;
}

/* The marks along the path: a bounce, a shield or a burst. */
static void assert_marks(const Ending *ending, const char *expected)
{
    char marks[MAX_PATH_POINTS + 1] = "";
    for (int i = 0, count = 0; i < ending->shot.point_count; i++) {
        PathMark mark = ending->shot.points[i].mark;
        if (mark != MARK_NONE) {
            marks[count++] = " bs*"[mark];
        }
    }
    assert_true(ending->has_shot);
    assert_string_equal(marks, expected);
}

static void assert_at(const PathPoint *point, double x, double y)
{
    assert_float_equal(fixed_to_double(point->position.x), x, 0.5);
    assert_float_equal(fixed_to_double(point->position.y), y, 0.5);
}

TEST(a_bank_shot_goes_from_the_tank_by_its_walls_to_the_target)
{
    TanksFixture start = tanks_fixture_posed("", 104.5, 54.5, 135);
    tanks_fixture_place(&start, 1, 104.5, 154.5, 315);
    tanks_fixture_add_shell(&start, 0, vec_at(300, 100), 90);
    Ending ending = play_out(&start, ONE_SHOT);

    assert_marks(&ending, "bb");
    assert_at(&ending.shot.points[0], 104.5, 54.5);
    assert_at(&ending.shot.points[1], 54.5, 4.5);
    assert_at(&ending.shot.points[2], 4.5, 54.5);
    assert_at(&ending.shot.points[ending.shot.point_count - 1], 104.5, 154.5);
    assert_string_equal(ending.summary.title, "Two-wall bank shot");
    assert_string_equal(ending.summary.detail, "Ann got Bo with a shot of 67 m");
}

TEST(a_shell_that_hits_as_it_leaves_the_barrel_has_a_path_too)
{
    TanksFixture start = tanks_fixture_posed("", 100, 100, 0);
    tanks_fixture_place(&start, 1, 128, 100, 0);
    Ending ending = play_out(&start, ONE_SHOT);
    assert_marks(&ending, "");
    assert_string_equal(ending.summary.title, "Point-blank shot");
    assert_at(&ending.shot.points[0], 100, 100);
    assert_at(&ending.shot.points[ending.shot.point_count - 1], 128, 100);
}

TEST(an_own_goal_decides_a_duel)
{
    TanksFixture start = tanks_fixture_posed("", 100, 100, 90);
    Ending ending = play_out(&start, ONE_SHOT);
    assert_marks(&ending, "b");
    assert_string_equal(ending.summary.title, "Own goal");
    assert_int_equal(ending.summary.award, NO_AWARD);
}

TEST(a_shot_that_a_shield_turns_is_the_bearers)
{
    TanksFixture start = tanks_fixture_armed(2, WEAPON_CANNON);
    tanks_fixture_place(&start, 1, FIELD_X + 100, FIELD_Y, 0);
    shield_raise(&start.state.tanks[1]);
    Ending ending = play_out(&start, ONE_SHOT);
    assert_marks(&ending, "s");
    assert_string_equal(ending.summary.title, "Turned by a shield");
    assert_contains(ending.summary.detail, "Bo got Ann");
}

TEST(each_weapon_that_is_fired_ahead_is_named_and_traced)
{
    for (WeaponKind weapon = WEAPON_LASER; weapon < WEAPON_COUNT; weapon++) {
        if (weapon == WEAPON_MINES || weapon == WEAPON_SHIELD) {
            continue;
        }
        TanksFixture start = tanks_fixture_armed(2, WEAPON_CANNON);
        tank_equip(&start.state.tanks[0], weapon);
        tanks_fixture_place(&start, 1, FIELD_X + 110, FIELD_Y, 90);
        Ending ending = play_out(&start, (Script){weapon == WEAPON_GATLING ? 80 : 1});

        assert_marks(&ending, "");
        assert_string_equal(ending.summary.title, weapon_words(weapon)->label);
        assert_true(ending.summary.fired_tick < ending.summary.hit_tick ||
                    weapon == WEAPON_DEATH_RAY);
        assert_at(&ending.shot.points[0], FIELD_X, FIELD_Y);
        assert_true(vec_within(ending.shot.points[ending.shot.point_count - 1].position,
                               vec_at(FIELD_X + 110, FIELD_Y), HIT_REACH));
    }
}

TEST(a_mine_goes_back_to_when_it_was_laid)
{
    TanksFixture start = tanks_fixture_armed(2, WEAPON_MINES);
    tanks_fixture_place(&start, 1, FIELD_X - 21, FIELD_Y + 100, 90);
    NotedRound round = {start};
    Ending ending = {0};

    /* The layer is put out of harm's way in both runs. */
    for (int run = 0; run < 2; run++) {
        round = (NotedRound){start};
        World world = noted_round_world(&round);
        while (!round.fixture.over) {
            run_tick(&round, (Script){1, A_WHILE});
            if (run == 1) {
                deciding_shot_trace(&ending.shot, &world, &round.fixture.events);
            }
            tanks_fixture_place(&round.fixture, 0, 90, 90, 0);
        }
        ending.has_shot |= run == 0 && deciding_shot_find(&ending.shot, &round.notes, &world,
                                                          &CONFIG, &ending.summary);
    }
    assert_marks(&ending, "*");
    assert_at(&ending.shot.points[1], FIELD_X - 21, FIELD_Y);
    assert_string_equal(ending.summary.detail, "Ann got Bo with a mine laid 22 seconds before");
}

TEST(a_homing_missile_has_its_whole_curve)
{
    TanksFixture start = tanks_fixture_armed(2, WEAPON_HOMING);
    tanks_fixture_place(&start, 1, FIELD_X + 420, FIELD_Y - 120, 0);
    Ending ending = play_out(&start, ONE_SHOT);
    assert_string_equal(ending.summary.title, "Homing missile");
    assert_in_range(ending.shot.point_count, 8, MAX_PATH_POINTS - 1);
    assert_at(&ending.shot.points[0], FIELD_X, FIELD_Y);
}

TEST(the_last_of_a_team_decides_and_not_a_winner_who_falls_afterward)
{
    TanksFixture start = tanks_fixture_empty_maze(4, "teams=2 bounces=0");
    Pose poses[] = {{vec_at(100, 100)}, {vec_at(100, 200)}, {vec_at(100, 300)}, {vec_at(300, 100)}};
    for (int seat = 0; seat < 4; seat++) {
        start.state.tanks[seat].pose = poses[seat];
    }
    tanks_fixture_add_shell(&start, 2, vec_at(150, 200), HALF_TURN);
    tanks_fixture_add_shell(&start, 1, vec_at(330, 300), HALF_TURN);
    Ending ending = play_out(&start, ONE_SHOT);
    assert_contains(ending.summary.detail, "Ann got Di");
}

static Ending duel_on(const char *settings, const char *map)
{
    TanksFixture start = tanks_fixture_on_map(2, settings, map);
    tanks_fixture_place(&start, 0, 30, 30, 0);
    tanks_fixture_place(&start, 1, 130, 30, 0);
    return play_out(&start, ONE_SHOT);
}

TEST(the_kill_that_reaches_the_goal_decides_but_not_the_clock_the_hill_or_the_zone)
{
    static const char MAP[] = "+---+---+---+---+\n"
                              "| 1           2 |\n"
                              "+   +   +   +   +\n"
                              "| A       H   B |\n"
                              "+---+---+---+---+\n";
    assert_true(duel_on("mode=deathmatch points=1", MAP).has_shot);
    assert_false(duel_on("mode=deathmatch time_limit=15", MAP).has_shot);

    TanksFixture start = tanks_fixture_on_map(2, "mode=hill points=1", MAP);
    tanks_fixture_place(&start, 0, 150, 90, HALF_TURN);
    tanks_fixture_place(&start, 1, 20, 90, 0);
    assert_false(play_out(&start, ONE_SHOT).has_shot);

    start = tanks_fixture_posed("zone=5 aftermath=0", 330, 210, 0);
    assert_false(play_out(&start, (Script){0}).has_shot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bank_shot_goes_from_the_tank_by_its_walls_to_the_target),
        cmocka_unit_test(a_shell_that_hits_as_it_leaves_the_barrel_has_a_path_too),
        cmocka_unit_test(an_own_goal_decides_a_duel),
        cmocka_unit_test(a_shot_that_a_shield_turns_is_the_bearers),
        cmocka_unit_test(each_weapon_that_is_fired_ahead_is_named_and_traced),
        cmocka_unit_test(a_mine_goes_back_to_when_it_was_laid),
        cmocka_unit_test(a_homing_missile_has_its_whole_curve),
        cmocka_unit_test(the_last_of_a_team_decides_and_not_a_winner_who_falls_afterward),
        cmocka_unit_test(
            the_kill_that_reaches_the_goal_decides_but_not_the_clock_the_hill_or_the_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
