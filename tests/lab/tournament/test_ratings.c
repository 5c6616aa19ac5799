#include "base/random.h"
#include "lab/tournament/scoreboard.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

enum {
    TOURNAMENTS = 500
};

/* Simulated players, whose mean scores follow their true ratings exactly. */
typedef struct Scenario {
    const char *name;
    Schedule schedule;
    double gap;         /* in Elo, from each player to the next */
    double draws;       /* the share of even players' rounds that are drawn */
    double repeats;     /* how often a seed's second round goes as its first did */
    double seat_edge;   /* how much of the weaker player's chance goes with the first seat */
    long most_coverage; /* per cent: wide intervals are no good either */
} Scenario;

static double uniform(Random *random)
{
    return ((double)(random_next(random) >> 11) + 0.5) / 0x1p53;
}

static double true_rating(const Scenario *scenario, int player)
{
    return MEAN_RATING + scenario->gap * (player - (scenario->schedule.player_count - 1) / 2.0);
}

static SeatSet simulate_round(const Scenario *scenario, const Fixture *fixture, Random *random)
{
    double lead =
        true_rating(scenario, fixture->players[0]) - true_rating(scenario, fixture->players[1]);
    double score = 1 / (1 + pow(10, -lead / 400));
    score += scenario->seat_edge * fmin(score, 1 - score);
    double draw = 2 * scenario->draws * fmin(score, 1 - score);
    double luck = uniform(random);
    return luck < draw ? 0 : seat_bit(luck < score + draw / 2 ? 0 : 1);
}

/* Scores with Gumbel noise give Bradley-Terry odds. */
static int simulate_run(const Scenario *scenario, const Fixture *fixture, Random *random)
{
    double strength = true_rating(scenario, fixture->players[0]) * M_LN10 / 400;
    return (int)(10000 * (strength - log(-log(uniform(random)))));
}

static void simulate(const Scenario *scenario, Random *random, FixtureResult results[])
{
    for (int index = 0; index < schedule_length(&scenario->schedule); index++) {
        Fixture fixture = schedule_fixture(&scenario->schedule, index);
        results[index] = (FixtureResult){.is_played = true};
        if (scenario->schedule.is_solo) {
            results[index].score = simulate_run(scenario, &fixture, random);
        } else if (fixture.round % 2 == 0 && uniform(random) < scenario->repeats) {
            SeatSet first = results[index - 1].winners;
            results[index].winners = first ? first ^ 3 : 0;
        } else {
            results[index].winners = simulate_round(scenario, &fixture, random);
        }
    }
}

static double coverage(const Scenario *scenario)
{
    const Schedule *schedule = &scenario->schedule;
    FixtureResult *results = calloc((size_t)schedule_length(schedule), sizeof *results);
    Random random = random_stream(1, 0);
    int covered = 0;
    for (int i = 0; i < TOURNAMENTS; i++) {
        Scoreboard board;
        simulate(scenario, &random, results);
        scoreboard_fill(&board, schedule, results);
        for (int player = 0; player < schedule->player_count; player++) {
            Rating rating = board.players[player].rating;
            covered += fabs(rating.value - true_rating(scenario, player)) <= rating.error;
        }
    }
    free(results);
    return 100.0 * covered / (TOURNAMENTS * schedule->player_count);
}

TEST(error_bars_hold_the_true_rating_about_95_times_in_100)
{
    static const Scenario SCENARIOS[] = {
        {"two", {2, 100}, .gap = 100, .most_coverage = 98},
        {"five", {5, 100}, .gap = 100, .most_coverage = 97},
        {"an odd number of rounds", {4, 41}, .gap = 60, .most_coverage = 98},
        {"far apart", {4, 100}, .gap = 300, .most_coverage = 99},
        {"mostly draws", {3, 200}, .gap = 30, .draws = 0.7, .most_coverage = 98},
        {"a seed's rounds go alike", {3, 100}, .gap = 80, .repeats = 1, .most_coverage = 97},
        {"the seat decides", {3, 200}, .gap = 20, .seat_edge = 0.8, .most_coverage = 98},
        {"few rounds", {3, 10}, .gap = 100, .most_coverage = 100},
        {"few rounds that go alike", {3, 10}, .gap = 100, .repeats = 1, .most_coverage = 100},
        {"one seed", {6, 2}, .gap = 100, .repeats = 1, .most_coverage = 100},
        {"nearly a sweep", {2, 20}, .gap = 600, .most_coverage = 100},
        {"one-sided", {2, 100}, .gap = 550, .most_coverage = 100},
        {"solo runs", {6, 50, .is_solo = true}, .gap = 80, .most_coverage = 97},
        {"few solo runs", {8, 5, .is_solo = true}, .gap = 50, .most_coverage = 100},
    };
    for (const Scenario *scenario = SCENARIOS; scenario < SCENARIOS + COUNT_OF(SCENARIOS);
         scenario++) {
        double covered = coverage(scenario);
        print_message("%s: %.1f %%\n", scenario->name, covered);
        assert_in_range(lround(covered), 93, scenario->most_coverage);
    }
}

static Rating rate_first_of_two(int wins, int losses, int draws)
{
    Comparison comparisons[1000];
    int count = wins + losses + draws;
    for (int i = 0; i < count; i++) {
        double score = i < wins ? 1 : 0.5 * (i >= wins + losses);
        comparisons[i] = (Comparison){i, 0, 1, score};
    }
    Rating ratings[2];
    ratings_fit(comparisons, count, 2, ratings);
    assert_int_equal(lround(ratings[0].value + ratings[1].value), 2 * MEAN_RATING);
    return ratings[0];
}

/* Odds of 3 to 1 are 191 points, and the textbook error of that gap is 1.96 × 173.7 / √187.5. */
TEST(two_players_get_the_textbook_rating_and_error)
{
    Rating rating = rate_first_of_two(750, 250, 0);
    assert_int_equal(lround(2 * (rating.value - MEAN_RATING)), 191);
    assert_int_equal(lround(2 * rating.error), 25);
    assert_int_equal(lround(rate_first_of_two(500, 0, 500).value), lround(rating.value));
}

TEST(sweep_is_finite_and_no_surer_than_a_close_result)
{
    Rating sweep = rate_first_of_two(100, 0, 0);
    assert_int_equal(lround(2 * (sweep.value - MEAN_RATING)), lround(400 * log10(100.5 / 0.5)));
    assert_in_range(lround(sweep.error), lround(rate_first_of_two(60, 40, 0).error), 400);
}

TEST(nothing_but_draws_or_nothing_at_all_leaves_some_doubt)
{
    Rating drawn = rate_first_of_two(0, 0, 100);
    assert_int_equal(lround(drawn.value), MEAN_RATING);
    assert_in_range(lround(drawn.error), 3, 20);
    assert_in_range(lround(rate_first_of_two(0, 0, 0).error), 300, 400);
}

TEST(largest_field_in_a_strict_order_keeps_it)
{
    Schedule schedule = {MAX_TOURNAMENT_PLAYERS, 200};
    FixtureResult *results = calloc((size_t)schedule_length(&schedule), sizeof *results);
    for (int index = 0; index < schedule_length(&schedule); index++) {
        Fixture fixture = schedule_fixture(&schedule, index);
        results[index] = (FixtureResult){true, seat_bit(fixture.players[1] > fixture.players[0])};
    }
    Scoreboard board;
    scoreboard_fill(&board, &schedule, results);
    free(results);

    for (int place = 0; place < MAX_TOURNAMENT_PLAYERS; place++) {
        assert_int_equal(board.ranking[place], MAX_TOURNAMENT_PLAYERS - 1 - place);
        assert_in_range(lround(board.players[place].rating.error), 1, 10000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(error_bars_hold_the_true_rating_about_95_times_in_100),
        cmocka_unit_test(two_players_get_the_textbook_rating_and_error),
        cmocka_unit_test(sweep_is_finite_and_no_surer_than_a_close_result),
        cmocka_unit_test(nothing_but_draws_or_nothing_at_all_leaves_some_doubt),
        cmocka_unit_test(largest_field_in_a_strict_order_keeps_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
