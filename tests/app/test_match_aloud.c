/* What a screen reader is told during a match. */
#include "bot/registry.h"
#include "game/tanks/tanks.h"
#include "support/app_fixture.h"
#include "support/check.h"
#include "support/tanks_fixture.h"
#include "ui/outline.h"

/* Joins the lines with bars, and empties them as the platform does. */
static const char *take_lines(Buffer *lines)
{
    static char text[1024];
    assert_in_range(lines->size, 1, sizeof text - 1);
    for (size_t i = 0; i < lines->size; i++) {
        text[i] = (char)(lines->data[i] != '\0' ? lines->data[i] : '|');
    }
    text[lines->size] = '\0';
    lines->size = 0;
    return text;
}

static void start(AppFixture *app, int seats, const char *rules)
{
    Lineup lineup = lineup_standard(&TANKS_GAME, 1);
    lineup.seat_count = 1;
    while (lineup.seat_count < seats) {
        lineup_add_seat(&lineup, (Entrant){ENTRANT_BOT, .bot = &IDLE_BOT});
    }
    lineup.rules = tanks_rules(rules);
    lineup.goal.count = 2;
    client_play(app->client, &lineup);
    app_wait(app, 3.5f);
}

static void win_round(AppFixture *app, SeatSet losers)
{
    const Match *match = app_scene(app)->match;
    while (match->phase != PHASE_PLAYING) {
        app_wait(app, 0.1f);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (losers & seat_bit(seat)) {
            ((TanksState *)match->world.state)->tanks[seat].killer = TANK_CAUGHT;
        }
    }
    while (match->phase == PHASE_PLAYING) {
        app_wait(app, 0.1f);
    }
    app_wait(app, 0.5f);
}

APP_TEST(the_countdown_each_outcome_and_the_results_are_spoken_once)
{
    Outline outline = {0};
    app->platform.window.outline = &outline;
    start(app, 2, "");
    assert_string_equal(take_lines(&outline.interruptions), "3|2|1|Go|");
    outline.announcements.size = 0;

    win_round(app, seat_bit(1));
    assert_string_equal(take_lines(&outline.announcements), "You won the round|You: 1 · Idle: 0|");

    win_round(app, seat_bit(1));
    app_wait_for(app, "Results");
    app_wait(app, 2);
    const char *spoken = take_lines(&outline.announcements);
    assert_contains(spoken, "You won the round|You: 2 · Idle: 0|You won the match|");
    app->platform.window.outline = NULL;
    outline_free(&outline);
}

APP_TEST(teams_are_given_one_score_each)
{
    Outline outline = {0};
    app->platform.window.outline = &outline;
    start(app, 4, "teams=2");
    outline.announcements.size = 0;

    win_round(app, seat_bit(0) | seat_bit(2));
    assert_string_equal(take_lines(&outline.announcements),
                        "Your team lost the round to Blue team|Orange team: 0 · Blue team: 1|");
    app->platform.window.outline = NULL;
    outline_free(&outline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_countdown_each_outcome_and_the_results_are_spoken_once),
        cmocka_unit_test(teams_are_given_one_score_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
