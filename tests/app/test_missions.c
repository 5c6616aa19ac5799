/* Missions as a player meets them: their screen, their stars, and what those open. */
#include "bot/registry.h"
#include "game/tanks/built_in_maps.h"
#include "game/tanks/missions.h"
#include "game/tanks/tanks.h"
#include "screens/common/modes.h"
#include "screens/common/stars.h"
#include "support/pair_fixture.h"
#include "support/progress_fixture.h"

static Stars stars_of(const AppFixture *app)
{
    return stars_load(&app->client->profile, &TANKS_GAME);
}

static LevelBrief brief_of(int mission)
{
    return rule_menu_of(&TANKS_GAME)->describe_level(mission);
}

static void click_mission(AppFixture *app, int mission)
{
    LevelBrief brief = brief_of(mission);
    app_click(app, brief.title);
}

static int mission_in_play(const AppFixture *app)
{
    assert_contains(app->title, "Playing");
    return app_scene(app)->match->config.rules.values[TANKS_MISSION];
}

static void start_first_mission(AppFixture *app)
{
    app_play_mode(app, "Missions");
    click_mission(app, 1);
}

APP_TEST(clearing_a_mission_keeps_its_stars_at_once_and_leads_to_the_next)
{
    assert_null(app_find(app, "Mission 1"));
    start_first_mission(app);
    while (!app_scene(app)->match->world.over) {
        app_destroy_tanks(app, (SeatSet)~seat_bit(0));
    }
    assert_string_equal(app_stored(app, "tanks.best", "mission1_few_shots"), "1");

    app_clear_mission(app);
    app_assert_shown(app, "You have 3 of 72 stars");
    app_assert_shown(app, "New");
    app_tap(app, KEY_ENTER);
    assert_int_equal(mission_in_play(app), 2);

    app_relaunch(app);
    app_click(app, "Mission 2");
    assert_int_equal(mission_in_play(app), 2);
}

APP_TEST(a_failed_mission_gives_nothing_and_is_tried_again_in_one_press)
{
    start_first_mission(app);
    app_finish_by_destroying(app, seat_bit(0));
    assert_null(app_find(app, "Next mission"));
    assert_int_equal(app->value_count, 0);
    app_tap(app, KEY_ENTER);
    assert_int_equal(mission_in_play(app), 1);

    app_clear_mission(app);
    app_tap(app, KEY_LETTER('R'));
    assert_int_equal(mission_in_play(app), 1);
}

APP_TEST(a_failed_mission_says_what_destroyed_a_lone_player)
{
    start_first_mission(app);
    app_finish_by_destroying(app, seat_bit(0));
    app_tanks_state(app)->tanks[0].killer = 2; /* the seat of mark 3 */
    app_frame(app, 0.1f);
    app_assert_shown(app, "A turret got you");

    app_tanks_state(app)->tanks[0].killer = 0;
    app_frame(app, 0.1f);
    app_assert_shown(app, "You scored an own goal");
}

APP_TEST(stars_from_different_runs_and_windows_add_up_and_none_is_lost)
{
    start_first_mission(app);
    app_tanks_state(app)->mode.seats[0].shots = MAX_PAR + 1;
    app_clear_mission(app);
    assert_int_equal(stars_of(app).won[1], STAR_CLEARED | STAR_IN_TIME);

    app_click(app, "Retry");
    const TanksStage *stage = app_scene(app)->match->world.stage;
    app_tanks_state(app)->tick = mission_par_seconds(&stage->map) * TICKS_PER_SECOND;
    app_store(app, (StoredValue){"tanks.best", "mission5_cleared", "1"});
    app_clear_mission(app);
    app_assert_shown(app, "You have 4 of 72 stars");

    app_relaunch(app);
    assert_int_equal(stars_of(app).won[1], STAR_CLEARED | STAR_IN_TIME | STAR_FEW_SHOTS);
}

static void assert_gives_no_stars(AppFixture *app, const Lineup *lineup)
{
    client_play(app->client, lineup);
    app_wait(app, 0);
    app_clear_mission(app);
    assert_int_not_equal(app_scene(app)->match->latest.outcome.winners, 0);
    assert_int_equal(stars_of(app).total, 0);
    assert_int_equal(app->value_count, lineup->level.size > 0); /* its own best time */
}

APP_TEST(a_bot_changed_rules_or_a_map_of_ones_own_give_no_stars)
{
    const Lineup plain = stars_mission_lineup(&TANKS_GAME, 1, 1);
    Lineup lineup = plain;
    lineup_add_seat(&lineup, (Entrant){ENTRANT_BOT, .bot = &IDLE_BOT});
    assert_gives_no_stars(app, &lineup);
    lineup.seats[0] = lineup.seats[1];
    assert_gives_no_stars(app, &lineup);

    lineup = plain;
    lineup.rules.values[TANKS_SHELLS]++;
    assert_gives_no_stars(app, &lineup);

    TankMap map;
    Buffer packed = {0};
    built_in_mission(1, &map);
    map.par_shots = MAX_PAR;
    map_pack(&map, &packed);
    lineup = plain;
    lineup_set_level(&lineup, buffer_span(&packed));
    assert_gives_no_stars(app, &lineup);
    assert_null(app_find(app, "Next mission"));
    navigation_go_home(app->client);
    buffer_free(&packed);
}

TEST(one_star_for_each_mission_opens_the_first_two_thirds)
{
    Stars stars = {MISSION_COUNT};
    while (stars_next_mission(&stars) > stars.total) {
        stars.won[++stars.total] = STAR_CLEARED;
    }
    assert_in_range(stars.total, 2 * MISSION_COUNT / 3, MISSION_COUNT);
    assert_in_range(stars_needed(MISSION_COUNT), 0, 3 * (MISSION_COUNT - 1) / 2);
}

APP_TEST(a_locked_mission_says_how_many_stars_open_it)
{
    app_store_cleared_missions(app, 2);
    app_play_mode(app, "Missions");
    app_assert_shown(app, "2 of 72 stars");
    app_assert_shown(app, "Boss");
    LevelBrief next = brief_of(3);
    app_assert_shown(app, next.star_needs[1]);

    click_mission(app, 6);
    assert_contains(app->title, "Missions");
    assert_string_equal(app->client->ui.notice.text, "This opens at 5 stars, and you have 2.");
}

APP_TEST(two_play_a_mission_at_one_screen_by_gamepad_alone)
{
    static const PadButton TO_MISSIONS[] = {PAD_DOWN,  PAD_RIGHT, PAD_SOUTH, PAD_RIGHT,
                                            PAD_SOUTH, PAD_UP,    PAD_SOUTH, PAD_DOWN};
    app_plug(app, 0, true);
    for (int i = 0; i < COUNT_OF(TO_MISSIONS); i++) {
        app_tap_pad(app, 0, TO_MISSIONS[i]);
    }
    app_assert_shown(app, "Two players");
    for (int column = 0; column < 8; column++) {
        app_tap_pad(app, 0, PAD_LEFT);
    }
    app_tap_pad(app, 0, PAD_SOUTH);
    assert_int_equal(mission_in_play(app), 1);
    assert_int_equal(session_people(&app->client->match), seat_bit(0) | seat_bit(1));

    app_clear_mission(app);
    assert_int_equal(stars_of(app).total, 3);
    app_click(app, "Missions");
    app_assert_shown(app, "Two players");
}

static void touch(AppFixture *app, const char *label)
{
    app_flick(app, 0, app_place_of_item(app, label));
    app_wait(app, 0.1f);
}

APP_TEST(on_a_small_phone_the_next_mission_is_in_view_and_a_tap_selects_another)
{
    app_store_cleared_missions(app, 16);
    app_pick_up(app, (Point){320, 568});
    touch(app, "Modes");
    touch(app, "Missions");
    LevelBrief neighbour = brief_of(16);
    touch(app, neighbour.title);
    assert_contains(app->title, "Missions");
    app_assert_shown(app, neighbour.star_needs[2]);
    touch(app, "Play");
    assert_int_equal(mission_in_play(app), 16);
}

APP_TEST(stars_open_a_paint_which_only_the_people_here_wear)
{
    const MissionKit *kit = mission_kit_of(&TANKS_GAME);
    app_store_cleared_missions(app, kit->paint_stars[1]);
    app_play_mode(app, "Missions");
    app_click(app, "Paint");
    app_click(app, _(kit->paint_name(2)));
    assert_contains(app->client->ui.notice.text, "That paint opens at");
    app_tap(app, KEY_LEFT);
    app_tap(app, KEY_ENTER);
    assert_string_equal(app_stored(app, "general", "paint"), "1");

    app_relaunch(app);
    app_click(app, "Play");
    assert_int_equal(app_scene(app)->paints[0], 1);
    assert_int_equal(app_scene(app)->paints[1], 0);

    app_store(app, (StoredValue){"general", "paint", "2"});
    app_relaunch(app);
    app_click(app, "Play");
    assert_int_equal(app_scene(app)->paints[0], 0);
}

/* Ann presses the keys that a bot would, a tick at a time. */
static void play_to_the_results(Pair *pair)
{
    static const Key KEYS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SPACE};
    Brain brain = brain_create(roster_find(roster_of(&TANKS_GAME), "neo", &(Error){0}));
    brain_reset(&brain, 0, 1);
    Buttons held = 0;
    while (strstr(pair->ann->title, "Playing")) {
        const Match *match = app_scene(pair->ann)->match;
        Buttons buttons = match->phase == PHASE_PLAYING ? brain_think(&brain, &match->world) : 0;
        for (int bit = 0; bit < COUNT_OF(KEYS); bit++) {
            if ((buttons ^ held) >> bit & 1) {
                app_key(pair->ann, KEYS[bit], buttons >> bit & 1);
            }
        }
        held = buttons;
        network_advance(pair->network, 10);
        app_frame(pair->ann, 0.01f);
        app_frame(pair->bo, 0.01f);
    }
    brain_destroy(&brain);
    assert_int_not_equal(app_scene(pair->ann)->match->latest.outcome.winners, 0);
    pair_run_until(pair, pair->bo, "Results");
}

static void start_mission_in_room(Pair *pair)
{
    pair_click(pair, pair->ann, "Mode");
    pair_click(pair, pair->ann, "Missions");
    click_mission(pair->ann, 1);
    pair_run(pair, 0.5f);
    app_assert_shown(pair->bo, "Mission 1");
}

static void both_players_in_a_room_keep_their_stars_and_it_goes_on_to_the_next(void **state)
{
    Pair *pair = *state;
    pair_meet(pair, 5);
    start_mission_in_room(pair);
    pair_click(pair, pair->ann, "Start now");
    play_to_the_results(pair);
    assert_string_equal(app_stored(pair->ann, "tanks.best", "mission1_cleared"), "1");
    assert_string_equal(app_stored(pair->bo, "tanks.best", "mission1_cleared"), "1");
    app_assert_shown(pair->bo, "New");

    pair_run_until(pair, pair->bo, "Playing");
    assert_int_equal(mission_in_play(pair->bo), 2);
}

static void a_room_with_a_bot_gives_no_stars_and_nor_does_watching(void **state)
{
    Pair *pair = *state;
    pair_meet(pair, 5);
    start_mission_in_room(pair);
    pair_click(pair, pair->bo, "Watch");
    pair_click(pair, pair->ann, "Add a bot");
    app_assert_shown(pair->ann, "Bot, so no stars");
    pair_click(pair, pair->ann, "Start now");
    play_to_the_results(pair);
    assert_int_equal(stars_of(pair->ann).total, 0);
    assert_int_equal(stars_of(pair->bo).total, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clearing_a_mission_keeps_its_stars_at_once_and_leads_to_the_next),
        cmocka_unit_test(a_failed_mission_gives_nothing_and_is_tried_again_in_one_press),
        cmocka_unit_test(a_failed_mission_says_what_destroyed_a_lone_player),
        cmocka_unit_test(stars_from_different_runs_and_windows_add_up_and_none_is_lost),
        cmocka_unit_test(a_bot_changed_rules_or_a_map_of_ones_own_give_no_stars),
        cmocka_unit_test(one_star_for_each_mission_opens_the_first_two_thirds),
        cmocka_unit_test(a_locked_mission_says_how_many_stars_open_it),
        cmocka_unit_test(two_play_a_mission_at_one_screen_by_gamepad_alone),
        cmocka_unit_test(on_a_small_phone_the_next_mission_is_in_view_and_a_tap_selects_another),
        cmocka_unit_test(stars_open_a_paint_which_only_the_people_here_wear),
        PAIR_TEST(both_players_in_a_room_keep_their_stars_and_it_goes_on_to_the_next),
        PAIR_TEST(a_room_with_a_bot_gives_no_stars_and_nor_does_watching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
