/* Playing by touch, and the play screen on phones and tablets. */
#include "bot/registry.h"
#include "game/platformer/hero.h"
#include "game/platformer/platformer.h"
#include "game/snake/round.h"
#include "game/snake/snake.h"
#include "game/snake/steering.h"
#include "game/tanks/tanks.h"
#include "support/app_fixture.h"
#include "support/check.h"
#include "support/matches.h"

#include <stdio.h>

enum {
    THUMB,
    OTHER_THUMB
};

static const Point SIZES[] = {{390, 844}, {360, 640}, {390, 660},  {844, 390},
                              {667, 375}, {844, 330}, {1180, 820}, {820, 1180}};
/* On a phone that lies sideways, and on none of the drawn controls. */
static const Point LEFT_SIDE = {250, 200};
static const Point RIGHT_SIDE = {520, 120};

/* Within one frame, in steps of a few pixels. The finger stays down. Returns where. */
static Point drag(AppFixture *app, int finger, Point from, Point shift)
{
    int steps = (int)(point_length(shift) / 4);
    for (int step = 0; step <= steps; step++) {
        app_touch(app, finger, point_add(from, point_scale(shift, (float)step / (float)steps)),
                  true);
    }
    return point_add(from, shift);
}

static void tap(AppFixture *app, int finger, Point pixel)
{
    app_flick(app, finger, pixel);
    app_wait(app, 0);
}

static Point pixel_of(const AppFixture *app, Point units)
{
    return canvas_to_pixels(&app->client->canvas, units);
}

static void tap_menu_button(AppFixture *app, int finger)
{
    tap(app, finger, pixel_of(app, rect_centre(app_areas(app).menu_button)));
}

static void start_tanks(AppFixture *app, Point size, int people)
{
    app_pick_up(app, size);
    app_start_practice(app, people);
}

static void start_alone(AppFixture *app, Point size, const Game *game)
{
    Lineup lineup = lineup_alone(game);
    app_pick_up(app, size);
    client_play(app->client, &lineup);
    app_wait(app, 0);
    while (scene_beat(app_scene(app)) > 0) {
        app_frame(app, 0.01f);
    }
}

static const void *state_of(const AppFixture *app)
{
    return app_scene(app)->match->world.state;
}

static Pose pose_of(const AppFixture *app, int seat)
{
    return app_tanks(app)->tanks[seat].pose;
}

APP_TEST(stick_drives_while_another_finger_fires)
{
    start_tanks(app, SIDEWAYS, 1);
    Pose before = pose_of(app, 0);
    drag(app, THUMB, LEFT_SIDE, (Point){0, -60});
    app_wait(app, 0.3f);
    tap(app, OTHER_THUMB, RIGHT_SIDE);
    app_wait(app, 0.3f);

    assert_int_equal(app_tanks(app)->launched, 1);
    assert_int_equal(pose_of(app, 0).position.x, before.position.x);
    assert_true(pose_of(app, 0).position.y < before.position.y - FIXED(55));
}

APP_TEST(stick_that_leans_a_little_only_aims)
{
    start_tanks(app, SIDEWAYS, 1);
    Pose before = pose_of(app, 0);
    drag(app, THUMB, LEFT_SIDE, (Point){24, 0});
    app_wait(app, 0.5f);
    assert_int_equal(pose_of(app, 0).heading, 0);
    assert_true(vec_within(pose_of(app, 0).position, before.position, FIXED(1)));
}

APP_TEST(reverse_backs_away_and_fires_nothing)
{
    start_tanks(app, SIDEWAYS, 1);
    Pose before = pose_of(app, 0);
    app_touch(app, THUMB, app_place_of(app, "Reverse"), true);
    app_wait(app, 0.3f);
    assert_true(pose_of(app, 0).position.y > before.position.y + FIXED(25));
    assert_int_equal(app_tanks(app)->launched, 0);
}

APP_TEST(two_taps_within_a_frame_fire_two_shells)
{
    start_tanks(app, SIDEWAYS, 1);
    app_flick(app, THUMB, RIGHT_SIDE);
    tap(app, THUMB, app_place_of(app, "Fire"));
    assert_int_equal(app_tanks(app)->launched, 2);
}

APP_TEST(upright_phone_turns_the_maze_and_the_stick_follows_the_picture)
{
    start_tanks(app, UPRIGHT, 1);
    assert_true(app_scene(app)->turned);
    Point before = app_scene(app)->spots[0].centre;
    drag(app, THUMB, (Point){90, 760}, (Point){-60, 0});
    app_wait(app, 0.6f);
    assert_true(app_scene(app)->spots[0].centre.x < before.x - 40);
    assert_true(fabsf(app_scene(app)->spots[0].centre.y - before.y) < 1);
}

APP_TEST(controls_follow_a_rotation_in_mid_round)
{
    start_tanks(app, UPRIGHT, 1);
    app_resize(app, SIDEWAYS);
    app_wait(app, 0);
    Point before = app_scene(app)->spots[0].centre;
    drag(app, THUMB, LEFT_SIDE, (Point){0, -60});
    tap(app, OTHER_THUMB, app_place_of(app, "Fire"));
    app_wait(app, 0.4f);

    assert_false(app_scene(app)->turned);
    assert_true(app_scene(app)->spots[0].centre.y < before.y - 20);
    assert_int_equal(app_tanks(app)->launched, 1);
}

static void assert_controls_clear_of_game(const AppFixture *app, int seat)
{
    const TouchPad *pad = &app->client->match.inputs[seat].touch;
    Rect game = app_areas(app).game;
    for (int button = 0; button < TOUCH_BUTTON_COUNT; button++) {
        Disc disc = touch_button_disc(pad, button);
        assert_false(rect_contains(rect_inset(game, -disc.radius, -disc.radius), disc.centre));
    }

    Point half = pad->scheme->steering == STEERING_STICK
                     ? (Point){STICK_RADIUS, STICK_RADIUS}
                     : (Point){ROCKER_KEYS * ROCKER_KEY_WIDTH / 2.0f, ROCKER_KEY_WIDTH};
    assert_false(rect_contains(rect_inset(game, -half.x, -half.y), touch_steering_centre(pad)));
}

static void check_controls_at_every_size(AppFixture *app, int people)
{
    const Game *const games[] = {&TANKS_GAME, &PLATFORMER_GAME};
    app_pick_up(app, UPRIGHT);
    for (int game = 0; game < COUNT_OF(games); game++) {
        Lineup lineup = lineup_standard(games[game], people);
        client_play(app->client, &lineup);
        for (int size = 0; size < COUNT_OF(SIZES); size++) {
            app_resize(app, SIZES[size]);
            app_wait(app, 0);
            for (int seat = 0; seat < people; seat++) {
                assert_controls_clear_of_game(app, seat);
            }
        }
    }
}

APP_TEST(controls_of_one_person_or_two_never_cover_the_game)
{
    check_controls_at_every_size(app, 1);
    check_controls_at_every_size(app, 2);
}

APP_TEST(key_puts_the_touch_controls_away_and_the_maze_back)
{
    start_tanks(app, UPRIGHT, 1);
    app_tap(app, KEY_SPACE);
    app_wait(app, 0.3f);
    assert_null(app_find(app, "Reverse"));
    assert_false(app_scene(app)->turned);
    assert_int_equal(pose_of(app, 0).heading, 90);
}

APP_TEST(newcomer_is_shown_how_to_steer_and_no_keys)
{
    start_tanks(app, (Point){1180, 820}, 1);
    app_assert_shown(app, "Drag to drive");
    assert_null(app_find(app, "W A S D"));
    assert_null(app_find(app, "Esc"));

    drag(app, THUMB, LEFT_SIDE, (Point){0, -60});
    app_wait(app, 0);
    assert_null(app_find(app, "Drag to drive"));
}

APP_TEST(pausing_and_resuming_by_touch_fires_no_shell)
{
    start_tanks(app, SIDEWAYS, 1);
    tap_menu_button(app, THUMB);
    assert_string_equal(app->title, "Paused - Bankshot");
    app_assert_shown(app, app_scene(app)->view->touch.help);

    tap(app, THUMB, RIGHT_SIDE);
    tap(app, THUMB, app_place_of(app, "Resume"));
    app_wait(app, 0.2f);
    assert_string_equal(app->title, "Playing - Bankshot");
    assert_int_equal(app_tanks(app)->launched, 0);
}

APP_TEST(thumb_that_lifts_after_a_pause_chooses_nothing_in_the_menu)
{
    start_tanks(app, UPRIGHT, 1);
    tap_menu_button(app, THUMB);
    Point leave = app_place_of(app, "Leave the match");
    tap(app, THUMB, app_place_of(app, "Resume"));

    app_touch(app, THUMB, leave, true);
    tap_menu_button(app, OTHER_THUMB);
    app_touch(app, THUMB, leave, false);
    app_wait(app, 0.1f);
    assert_string_equal(app->title, "Paused - Bankshot");
}

APP_TEST(losing_focus_lets_go_of_the_stick)
{
    start_tanks(app, SIDEWAYS, 1);
    drag(app, THUMB, LEFT_SIDE, (Point){0, -60});
    app_send(app, (InputEvent){.kind = INPUT_FOCUS_LOST});
    assert_null(touch_steering_grip(&app->client->match.inputs[0].touch));

    Pose before = pose_of(app, 0);
    app_wait(app, 0);
    tap(app, OTHER_THUMB, app_place_of(app, "Resume"));
    app_wait(app, 0.3f);
    assert_int_equal(pose_of(app, 0).position.y, before.position.y);
}

APP_TEST(two_people_share_a_tablet_and_a_finger_stays_with_its_seat)
{
    start_tanks(app, (Point){1180, 820}, 2);
    drag(app, THUMB, (Point){620, 600}, (Point){-400, 0});
    tap(app, OTHER_THUMB, (Point){500, 600});
    app_wait(app, 0.4f);

    assert_int_equal(pose_of(app, 0).heading, 90);
    assert_int_equal(pose_of(app, 1).heading, 180);
    assert_int_equal(app_tanks(app)->launched, 1);
    assert_int_equal(app_tanks(app)->projectiles[0].owner, 0);
}

APP_TEST(two_people_face_each_other_across_an_upright_screen)
{
    start_tanks(app, UPRIGHT, 2);
    tap(app, THUMB, (Point){60, 160});
    assert_int_equal(app_tanks(app)->launched, 1);
    assert_int_equal(app_tanks(app)->projectiles[0].owner, 1);
}

APP_TEST(keys_of_a_third_person_leave_the_touch_controls_in_place)
{
    start_tanks(app, (Point){1180, 820}, 3);
    app_tap(app, KEY_LEFT);
    tap(app, THUMB, app_place_of(app, "Fire"));
    assert_int_equal(pose_of(app, 2).heading, 93);
    assert_int_equal(app_tanks(app)->launched, 1);
}

APP_TEST(swipe_turns_the_snake_before_the_finger_lifts)
{
    start_alone(app, SIDEWAYS, &SNAKE_GAME);
    const Snake *snake = ((const SnakeState *)state_of(app))->snakes;
    drag(app, THUMB, RIGHT_SIDE, (Point){24, 5});
    app_wait(app, 0.15f);
    assert_int_equal(snake->heading, DIRECTION_RIGHT);
}

APP_TEST(two_turns_of_one_stroke_within_a_frame_are_both_kept_in_order)
{
    start_alone(app, SIDEWAYS, &SNAKE_GAME);
    const Snake *snake = ((const SnakeState *)state_of(app))->snakes;
    assert_int_equal(snake->heading, DIRECTION_UP);
    Point corner = drag(app, THUMB, LEFT_SIDE, (Point){-70, 0});
    app_touch(app, THUMB, drag(app, THUMB, corner, (Point){0, 30}), false);
    app_frame(app, 0.03f);

    assert_int_equal(snake->queued, 2);
    assert_int_equal(steering_next(snake), DIRECTION_LEFT);
    assert_int_equal(steering_last(snake), DIRECTION_DOWN);
}

APP_TEST(stroke_that_curves_a_little_is_one_swipe)
{
    start_alone(app, SIDEWAYS, &SNAKE_GAME);
    const Snake *snake = ((const SnakeState *)state_of(app))->snakes;
    drag(app, THUMB, drag(app, THUMB, LEFT_SIDE, (Point){40, 0}), (Point){45, 50});
    app_wait(app, 0.3f);
    assert_int_equal(steering_last(snake), DIRECTION_RIGHT);
}

APP_TEST(swipe_follows_the_picture_of_a_turned_board)
{
    start_alone(app, UPRIGHT, &SNAKE_GAME);
    assert_true(app_scene(app)->turned);
    Point before = app_scene(app)->spots[0].centre;
    drag(app, THUMB, (Point){200, 700}, (Point){0, 30});
    app_wait(app, 0.6f);
    assert_true(app_scene(app)->spots[0].centre.y > before.y + 40);
}

APP_TEST(pad_walks_and_jumps_at_once_and_a_sliding_thumb_runs_or_turns)
{
    start_alone(app, SIDEWAYS, &PLATFORMER_GAME);
    const Hero *hero = ((const PlatformerState *)state_of(app))->heroes;
    Point middle = pixel_of(app, touch_steering_centre(&app->client->match.inputs[0].touch));
    Point thumb = drag(app, THUMB, point_add(middle, (Point){15, 0}), (Point){10, 0});
    app_wait(app, 0.3f);
    app_touch(app, OTHER_THUMB, app_place_of(app, "Jump"), true);
    app_wait(app, 0.1f);
    assert_int_equal(hero->velocity.x, WALK_SPEED);
    assert_true(hero->velocity.y > 0);

    thumb = drag(app, THUMB, thumb, (Point){50, 0});
    app_wait(app, 0.3f);
    assert_int_equal(hero->velocity.x, RUN_SPEED);
    drag(app, THUMB, thumb, (Point){-100, 0});
    app_wait(app, 0.5f);
    assert_int_equal(hero->velocity.x, -WALK_SPEED);
}

APP_TEST(thumb_that_rolls_onto_shoot_keeps_jump_held)
{
    start_alone(app, UPRIGHT, &PLATFORMER_GAME);
    Point jump = app_place_of(app, "Jump");
    drag(app, THUMB, jump, point_subtract(app_place_of(app, "Shoot"), jump));
    app_wait(app, 0.1f);
    assert_int_equal(((const PlatformerState *)state_of(app))->heroes[0].held,
                     BUTTON_UP | BUTTON_FIRE);
}

APP_TEST(finger_scrubs_a_replay_and_a_tap_leaves_it)
{
    Referee referee = referee_between(&TANKS_GAME, "smith smith", "", (Goal){GOAL_ROUNDS, 2}, 5);
    referee_play_out(&referee);
    app_pick_up(app, UPRIGHT);
    app_watch(app, &referee);
    assert_null(app_find(app, "Fire"));

    Rect transport = app_areas(app).replay_controls;
    Point start = pixel_of(app, rect_west(cut_top(&transport, transport.height / 2)));
    start.x = UPRIGHT.x / 4;
    Point end = drag(app, THUMB, start, (Point){UPRIGHT.x / 4, -30});
    app_wait(app, 0.5f);
    Timeline timeline = scene_timeline(app_scene(app));
    assert_in_range(100 * timeline.position / timeline.length, 49, 50);

    app_touch(app, THUMB, end, false);
    app_wait(app, 0.5f);
    assert_true(scene_timeline(app_scene(app)).position > timeline.position);
    tap_menu_button(app, THUMB);
    assert_contains(app->title, "Replays");
}

/* The first seconds of a match, and then its menu. */
static void check_a_round(AppFixture *app, const Game *game, int seats)
{
    Lineup lineup = lineup_standard(game, 1);
    while (lineup.seat_count < seats) {
        lineup_add_usual_bot(&lineup);
    }
    client_play(app->client, &lineup);
    for (int frame = 0; frame < 30; frame++) {
        app_frame(app, 0.25f);
        app_assert_texts_on_screen(app);
    }
    tap_menu_button(app, THUMB);
    app_assert_shown(app, "How to play");
    app_assert_texts_on_screen(app);
}

APP_TEST(texts_stay_on_every_size_of_screen)
{
    snprintf(app->client->profile.settings.nicknames.seats[0], NAME_SIZE,
             "Wilhelmina Wolfeschlegel");
    app_pick_up(app, UPRIGHT);
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        for (int game = 0; game < GAME_COUNT; game++) {
            app_resize(app, SIZES[size]);
            check_a_round(app, GAMES[game], size % 2 == 0 ? GAMES[game]->contest.max_seats : 2);
            session_close(&app->client->match);
        }
    }
}

APP_TEST(two_people_on_a_sideways_phone_each_steer_below_and_fire_above)
{
    start_tanks(app, SIDEWAYS, 2);
    drag(app, THUMB, (Point){780, 320}, (Point){-60, 0});
    tap(app, OTHER_THUMB, app_place_of(app, "Fire"));
    app_wait(app, 0.4f);

    assert_int_equal(pose_of(app, 0).heading, 90);
    assert_int_equal(pose_of(app, 1).heading, 180);
    assert_int_equal(app_tanks(app)->launched, 1);
    assert_int_equal(app_tanks(app)->projectiles[0].owner, 0);
}

APP_TEST(narrow_picture_widens_to_hold_two_heroes_who_part)
{
    Lineup lineup = lineup_standard(&PLATFORMER_GAME, 2);
    app_pick_up(app, SIDEWAYS);
    client_play(app->client, &lineup);
    PlatformerState *state = app_scene(app)->match->world.state;
    state->heroes[1].position.x += 25 * TILE;
    app_wait(app, 0.5f);

    Rect game = app_areas(app).game;
    assert_true(rect_contains(game, app_scene(app)->spots[0].centre));
    assert_true(rect_contains(game, app_scene(app)->spots[1].centre));
}

APP_TEST(prompt_for_the_person_opposite_is_clear_of_their_stick)
{
    start_tanks(app, UPRIGHT, 2);
    drag(app, THUMB, (Point){90, 760}, (Point){0, -20});
    app_wait(app, 0);
    Point stick = touch_steering_centre(&app->client->match.inputs[1].touch);
    float rim = pixel_of(app, point_add(stick, (Point){0, STICK_RADIUS})).y;
    assert_true(app_place_of(app, "Drag to drive").y > rim);
}

APP_TEST(names_that_begin_alike_are_shortened_in_the_middle)
{
    Lineup lineup = lineup_standard(&TANKS_GAME, 2);
    while (lineup.seat_count < 6) {
        lineup_add_usual_bot(&lineup);
    }
    app->client->profile.settings.nicknames = (Nicknames){{"Żółtodziób Ćma", "Żółtodziób Ąka"}};
    app_pick_up(app, (Point){667, 375});
    client_play(app->client, &lineup);
    app_wait(app, 0);

    static const char *const ENDINGS[] = {"…Ć", "…Ą", "Smith 2", "Smith 3", "Smith 4"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        int shown = 0;
        for (int text = 0; text < app->text_count; text++) {
            const ShownText *card = &app->texts[text];
            bool in_bar = card->box.y < pixel_of(app, rect_centre(app_areas(app).scores)).y;
            shown += in_bar && strstr(card->text, ENDINGS[i]);
        }
        assert_int_equal(shown, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stick_drives_while_another_finger_fires),
        cmocka_unit_test(stick_that_leans_a_little_only_aims),
        cmocka_unit_test(reverse_backs_away_and_fires_nothing),
        cmocka_unit_test(two_taps_within_a_frame_fire_two_shells),
        cmocka_unit_test(upright_phone_turns_the_maze_and_the_stick_follows_the_picture),
        cmocka_unit_test(controls_follow_a_rotation_in_mid_round),
        cmocka_unit_test(controls_of_one_person_or_two_never_cover_the_game),
        cmocka_unit_test(key_puts_the_touch_controls_away_and_the_maze_back),
        cmocka_unit_test(newcomer_is_shown_how_to_steer_and_no_keys),
        cmocka_unit_test(pausing_and_resuming_by_touch_fires_no_shell),
        cmocka_unit_test(thumb_that_lifts_after_a_pause_chooses_nothing_in_the_menu),
        cmocka_unit_test(losing_focus_lets_go_of_the_stick),
        cmocka_unit_test(two_people_share_a_tablet_and_a_finger_stays_with_its_seat),
        cmocka_unit_test(two_people_face_each_other_across_an_upright_screen),
        cmocka_unit_test(keys_of_a_third_person_leave_the_touch_controls_in_place),
        cmocka_unit_test(swipe_turns_the_snake_before_the_finger_lifts),
        cmocka_unit_test(two_turns_of_one_stroke_within_a_frame_are_both_kept_in_order),
        cmocka_unit_test(stroke_that_curves_a_little_is_one_swipe),
        cmocka_unit_test(swipe_follows_the_picture_of_a_turned_board),
        cmocka_unit_test(pad_walks_and_jumps_at_once_and_a_sliding_thumb_runs_or_turns),
        cmocka_unit_test(thumb_that_rolls_onto_shoot_keeps_jump_held),
        cmocka_unit_test(finger_scrubs_a_replay_and_a_tap_leaves_it),
        cmocka_unit_test(texts_stay_on_every_size_of_screen),
        cmocka_unit_test(two_people_on_a_sideways_phone_each_steer_below_and_fire_above),
        cmocka_unit_test(narrow_picture_widens_to_hold_two_heroes_who_part),
        cmocka_unit_test(prompt_for_the_person_opposite_is_clear_of_their_stick),
        cmocka_unit_test(names_that_begin_alike_are_shortened_in_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
