/* The level editor as a player meets it, by each kind of control. */
#include "design/commits.h"
#include "game/platformer/platformer.h"
#include "game/platformer/state.h"
#include "game/tanks/tanks.h"
#include "screens/editor/board.h"
#include "support/check.h"
#include "support/editor_fixture.h"
#include "support/edits.h"
#include "ui/notice.h"

static int site(const Editor *editor, int x, int y)
{
    return design_site(editor->design, (Vec){x, y});
}

static void drag(AppFixture *app, double x, double y, double to_x, double to_y)
{
    app_drag(app, POINTER_PRIMARY, app_level_pixel(app, x, y), app_level_pixel(app, to_x, to_y));
}

static void press_letter(AppFixture *app, char letter)
{
    app_tap(app, (Key)KEY_LETTER(letter));
}

static void click_spinner(AppFixture *app, const char *label, int direction)
{
    const Item *item = items_find_label(&app->client->ui.items, label);
    assert_non_null(item);
    Rect rect = rect_inset(canvas_rect_to_pixels(&app->client->canvas, item->rect), 4, 0);
    app_click_at(app, direction < 0 ? rect_west(rect) : rect_east(rect));
}

APP_TEST(a_mouse_draws_a_wall_as_one_step_and_its_right_button_erases)
{
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    assert_int_equal(library_saving(editor->library), LEVEL_UNTOUCHED);
    drag(app, 2, 2, 5, 2);
    assert_int_equal(site(editor, 5, 4) + site(editor, 7, 4) + site(editor, 9, 4), 3);
    assert_int_equal(editor->history.done, 1);
    assert_int_equal(library_saving(editor->library), LEVEL_SAVED);

    Point middle = app_level_pixel(app, 3.5, 2);
    app_drag(app, POINTER_SECONDARY, middle, middle);
    assert_int_equal(site(editor, 7, 4), 0);

    app_click(app, "Undo");
    assert_int_equal(site(editor, 7, 4), 1);
    press_letter(app, 'Z');
    assert_int_equal(site(editor, 5, 4), 0);
    app_click(app, "Undo");
    app_assert_shown(app, "There is nothing to undo");
    app_click(app, "Redo");
    assert_int_equal(site(editor, 5, 4), 1);
}

APP_TEST(shortcuts_go_by_the_letter_on_the_key)
{
    app->azerty = true;
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    drag(app, 2, 2, 5, 2);
    press_letter(app, 'W');
    assert_int_equal(editor->history.done, 0);
}

APP_TEST(typing_a_name_runs_no_shortcut_and_the_click_that_ends_it_draws_nothing)
{
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    drag(app, 2, 2, 5, 2);
    app_click(app, "Name");
    app_send(app, (InputEvent){INPUT_EDITED, .text = "<b>%s</b> & $(x)"});
    press_letter(app, 'Z');
    press_letter(app, 'T');
    drag(app, 2, 3, 5, 3);

    assert_string_equal(editor->design->head.title, "<b>%s</b> & $(x)");
    app_assert_shown(app, "<b>%s</b> & $(x)");
    assert_int_equal(site(editor, 5, 4), 1);
    assert_int_equal(site(editor, 5, 6), 0);
}

APP_TEST(a_click_that_closes_a_notice_draws_nothing)
{
    Editor *editor = app_edit_blank(app, &PLATFORMER_GAME);
    client_notify(app->client, "Something has happened");
    app_wait(app, 0.1f);
    Point point = app_place_of(app, "Something has happened");
    assert_true(
        rect_contains(canvas_rect_to_pixels(&app->client->canvas, editor->camera.area), point));
    app_click_at(app, point);
    assert_int_equal(editor->history.done, 0);
}

APP_TEST(a_finger_draws_and_two_fingers_zoom_and_move_without_drawing)
{
    app_pick_up(app, UPRIGHT);
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    app_drag_finger(app, app_level_pixel(app, 2, 1), app_level_pixel(app, 2, 4));
    assert_int_equal(site(editor, 4, 3) + site(editor, 4, 5) + site(editor, 4, 7), 3);

    Buffer drawn = design_dump(editor->design);
    float cell = editor->camera.cell;
    Point left = app_level_pixel(app, 3, 2.5);
    Point right = app_level_pixel(app, 5, 2.5);
    Point wide = {2 * right.x - left.x, right.y};
    app_touch(app, 0, left, true);
    app_wait(app, 0);
    app_touch(app, 1, right, true);
    app_touch(app, 1, wide, true);
    app_wait(app, 0);
    assert_float_equal(editor->camera.cell, 2 * cell, 0.01);
    assert_float_equal(app_level_pixel(app, 3, 2.5).x, left.x, 1);

    app_touch(app, 1, wide, false);
    app_touch(app, 0, (Point){left.x - 30, left.y}, false);
    app_wait(app, 0);
    assert_float_equal(app_level_pixel(app, 3, 2.5).x, left.x - 30, 1);
    assert_design_is(editor->design, &drawn);
    buffer_free(&drawn);
}

APP_TEST(a_wall_that_starts_and_ends_across_other_lines_has_no_stubs)
{
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    drag(app, 2, 2, 5, 2);
    Buffer straight = design_dump(editor->design);
    press_letter(app, 'Z');
    drag(app, 2.1, 2.35, 4.9, 1.7);
    assert_design_is(editor->design, &straight);
    buffer_free(&straight);
}

APP_TEST(turning_the_phone_ends_a_stroke_where_it_was)
{
    app_pick_up(app, UPRIGHT);
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    app_touch(app, 0, app_level_pixel(app, 2, 1), true);
    app_touch(app, 0, app_level_pixel(app, 2, 3), true);
    app_wait(app, 0);
    app_resize(app, (Point){UPRIGHT.y, UPRIGHT.x});
    app_wait(app, 0);
    app_touch(app, 0, app_level_pixel(app, 6, 3), true);
    app_touch(app, 0, app_level_pixel(app, 6, 3), false);
    app_wait(app, 0);
    assert_int_equal(site(editor, 4, 3) + site(editor, 4, 5), 2);
    assert_int_equal(site(editor, 9, 6), 0);
    assert_int_equal(editor->history.done, 1);
}

APP_TEST(the_keys_alone_draw_a_box_choose_from_the_palette_and_erase)
{
    Editor *editor = app_edit_blank(app, &PLATFORMER_GAME);
    press_letter(app, 'B');
    app_tap(app, KEY_UP);
    Vec cell = point_cell(editor->cursor);
    app_key(app, KEY_SPACE, true);
    app_tap(app, KEY_RIGHT);
    app_tap(app, KEY_RIGHT);
    app_tap(app, KEY_UP);
    app_key(app, KEY_SPACE, false);
    app_tap(app, KEY_UP);
    assert_int_equal(editor->history.done, 1);
    assert_int_equal(site(editor, cell.x, cell.y + 1) + site(editor, cell.x + 2, cell.y), 2);
    assert_int_equal(site(editor, cell.x + 2, cell.y + 2), 0);

    app_tap(app, KEY_DOWN);
    app_tap(app, KEY_DELETE);
    assert_int_equal(site(editor, cell.x + 2, cell.y + 1), 0);

    press_letter(app, 'Q');
    assert_int_equal(editor->tool, TOOL_ERASE);
    app_tap(app, KEY_1 + 2);
    assert_int_equal(editor->entry, 2);
    app_tap(app, KEY_END);
    assert_int_equal(camera_frame(&editor->camera, editor->design).visible.end.x,
                     editor->design->head.size.x);
    app_tap(app, KEY_TAB);
    assert_false(board_has_focus(&app->client->ui));
}

APP_TEST(a_gamepad_alone_draws_undoes_tries_and_reaches_every_button)
{
    app_plug(app, 0, true);
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    app_tap_pad(app, 0, PAD_LEFT);
    app_send(app, (InputEvent){INPUT_PAD_BUTTON, PAD_SOUTH, .down = true});
    for (int i = 0; i < 4; i++) {
        app_tap_pad(app, 0, PAD_RIGHT);
    }
    app_send(app, (InputEvent){INPUT_PAD_BUTTON, PAD_SOUTH});
    app_wait(app, 0);
    assert_int_equal(site(editor, 9, 6) + site(editor, 11, 6), 2);

    /* A trigger is reported again at each step of its travel. */
    app_tap_pad(app, 0, PAD_RIGHT_SHOULDER);
    app_tap_pad(app, 0, PAD_LEFT);
    app_tap_pad(app, 0, PAD_SOUTH);
    assert_int_equal(editor->history.done, 2);
    app_send(app, (InputEvent){INPUT_PAD_BUTTON, PAD_LEFT_TRIGGER, .down = true});
    app_tap_pad(app, 0, PAD_LEFT_TRIGGER);
    assert_int_equal(editor->history.done, 1);

    app_tap_pad(app, 0, PAD_START);
    assert_contains(app->title, "Playing");
    app_tap_pad(app, 0, PAD_START);
    assert_contains(app->title, "Editor");

    app_tap_pad(app, 0, PAD_EAST);
    const Ui *ui = &app->client->ui;
    ItemId reached[MAX_ITEMS] = {ui->focus};
    int count = 1;
    for (int i = 0; i < count; i++) {
        ItemRole role = items_find(&ui->items, reached[i])->role;
        Action last = role == ROLE_SPINNER || role == ROLE_SWITCH ? ACTION_DOWN : ACTION_RIGHT;
        for (Action way = ACTION_UP; way <= last && role != ROLE_DRAWING; way++) {
            reached[count] = items_neighbour(&ui->items, reached[i], way, false);
            int first = 0;
            while (reached[first] != reached[count]) {
                first++;
            }
            count += first == count;
        }
    }
    int focusable = 0;
    for (int i = 0; i < ui->items.count; i++) {
        focusable += ui->items.items[i].focusable;
    }
    assert_int_equal(count, focusable);
}

APP_TEST(a_selection_moves_over_the_level_without_harming_it_and_is_one_step)
{
    Editor *editor = app_edit_blank(app, &PLATFORMER_GAME);
    drag(app, 5.5, 8.5, 6.5, 8.5);
    app_click(app, "Exit");
    drag(app, 10.5, 8.5, 10.5, 8.5);
    int exit = site(editor, 10, 8);
    Buffer before = design_dump(editor->design);

    app_click(app, "Select");
    drag(app, 5.5, 8.5, 7.5, 9.5);
    drag(app, 5.5, 8.5, 10.5, 8.5);
    assert_int_equal(site(editor, 5, 8), 0);
    assert_int_equal(site(editor, 10, 8), 1);
    drag(app, 10.5, 8.5, 14.5, 10.5);
    assert_int_equal(site(editor, 10, 8), exit);
    app_click(app, "Flip left and right");
    assert_int_equal(site(editor, 14, 10), 0);
    assert_int_equal(site(editor, 15, 10) + site(editor, 16, 10), 2);

    app_click(app, "Undo");
    assert_design_is(editor->design, &before);
    buffer_free(&before);
}

APP_TEST(a_copy_is_pasted_beside_its_original_and_goes_into_another_level)
{
    Editor *editor = app_edit_blank(app, &PLATFORMER_GAME);
    drag(app, 5.5, 8.5, 6.5, 8.5);
    press_letter(app, 'S');
    drag(app, 5.5, 8.5, 7.5, 8.5);
    app_click(app, "Copy");
    app_click(app, "Paste");
    assert_int_equal(site(editor, 5, 8) + site(editor, 8, 8) + site(editor, 9, 8), 3);
    app_click(app, "Delete");
    assert_int_equal(site(editor, 5, 8), 1);
    assert_int_equal(site(editor, 8, 8), 0);

    app_edit_blank(app, &PLATFORMER_GAME);
    assert_false(history_can_undo(&editor->history));
    app_send(app, (InputEvent){INPUT_POINTER_MOVE, .point = app_level_pixel(app, 12.5, 6.5)});
    app_wait(app, 0);
    press_letter(app, 'V');
    assert_int_equal(site(editor, 11, 6) + site(editor, 12, 6), 2);

    app_edit_blank(app, &TANKS_GAME);
    press_letter(app, 'V');
    assert_false(history_can_undo(&editor->history));
}

APP_TEST(escape_drops_a_stroke_then_a_selection_and_then_leaves)
{
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    app_send(app, (InputEvent){INPUT_POINTER_BUTTON, .down = true,
                               .point = app_level_pixel(app, 2.5, 2)});
    app_wait(app, 0);
    assert_int_equal(site(editor, 5, 4), 1);
    app_tap(app, KEY_ESCAPE);
    assert_int_equal(site(editor, 5, 4), 0);
    app_send(app, (InputEvent){INPUT_POINTER_BUTTON, .point = app_level_pixel(app, 4, 2)});

    press_letter(app, 'A');
    app_tap(app, KEY_ESCAPE);
    assert_contains(app->title, "Editor");
    assert_int_equal(editor->history.done, 0);
    app_tap(app, KEY_ESCAPE);
    assert_string_equal(app->title, "Bankshot");
}

APP_TEST(what_a_smaller_size_cuts_off_comes_back_with_the_size)
{
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    drag(app, 0, 2, 9, 2);
    Buffer before = design_dump(editor->design);
    int width = editor->design->head.size.x;

    app_click(app, "More");
    app_click(app, "Width changes at");
    for (int i = 0; i < 3; i++) {
        click_spinner(app, "Width", -1);
    }
    assert_int_equal(editor->design->head.size.x, width - 3);
    assert_int_equal(editor->history.done, 2);
    for (int i = 0; i < 3; i++) {
        click_spinner(app, "Width", 1);
    }
    assert_design_is(editor->design, &before);
    buffer_free(&before);
}

APP_TEST(a_mission_offers_no_rival_to_try_it_against)
{
    app_edit_blank(app, &TANKS_GAME);
    assert_non_null(app_find(app, "Try it against"));
    app_click(app, "Enemy");
    drag(app, 4.5, 2.5, 4.5, 2.5);
    assert_null(app_find(app, "Try it against"));
}

APP_TEST(one_press_tries_a_map_against_a_rival_and_one_returns_leaving_no_replay)
{
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    drag(app, 2, 2, 5, 2);
    app_click(app, "Try it against");
    app_click(app, "Try it");
    app_wait(app, 6);
    const Lineup *lineup = &app->client->match.lineup;
    assert_int_equal(lineup->seat_count, 2);
    assert_string_equal(lineup->seats[1].bot->name, "rival2");
    assert_false(client_status(app->client).playing);

    app_tap(app, KEY_ESCAPE);
    assert_contains(app->title, "Editor");
    assert_int_equal(editor->history.done, 1);
    assert_int_equal(app->replay_count, 0);

    int depth = client_status(app->client).depth;
    press_letter(app, 'T');
    assert_int_equal(client_status(app->client).depth, depth + 1);
    app_send(app, (InputEvent){INPUT_BACK});
    app_wait(app, 0);
    assert_contains(app->title, "Editor");
}

static int hero_column(const AppFixture *app)
{
    const PlatformerState *state = app_scene(app)->match->world.state;
    return tile_of(state->heroes[0].position.x);
}

APP_TEST(a_platformer_level_is_tried_from_the_cursor_or_from_its_start)
{
    app_edit_blank(app, &PLATFORMER_GAME);
    app_click(app, "Try it");
    int start = hero_column(app);
    app_click(app, "Edit");

    drag(app, 20.5, 8.5, 20.5, 8.5);
    app_click(app, "Try it");
    assert_int_equal(hero_column(app), 20);
    app_click(app, "Edit");

    app_click(app, "Try it from");
    app_click(app, "Try it");
    assert_int_equal(hero_column(app), start);
}

APP_TEST(finishing_a_trial_returns_to_the_editor_and_sets_no_record)
{
    app_edit_blank(app, &PLATFORMER_GAME);
    app_click(app, "Try it");
    int stored = app->value_count;
    app_key(app, KEY_RIGHT, true);
    app_wait_for(app, "Editor");
    assert_int_equal(app->value_count, stored);
    assert_int_equal(app->client->profile.records.count, 0);
}

APP_TEST(a_problem_is_listed_as_it_is_drawn_and_keeps_the_map_from_being_tried)
{
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    Vec cell = piece_cell(strip_pieces(design_strip(editor->design, 0)).items[0]);
    app_click(app, "Draw boxes");
    drag(app, cell.x, cell.y, cell.x + 1, cell.y + 1);
    app_wait(app, 0.5f);
    app_assert_shown(app, "Tank 1 is walled in");

    app_click(app, "Try it");
    assert_contains(app->title, "Editor");
    assert_memory_equal(&editor->spotlight, &cell, sizeof cell);
    app_click(app, "Undo");
    app_wait(app, 0.5f);
    assert_null(app_find(app, "Tank 1 is walled in"));
}

APP_TEST(a_long_level_scrolls_under_a_drag_and_undo_goes_back_to_the_place)
{
    Design design = design_kit_of(&PLATFORMER_GAME)->start_blank();
    design_crop(&design, (Region){.end = {2000, 20}});
    Editor *editor = app_edit(app, design);
    int seen = camera_frame(&editor->camera, editor->design).visible.end.x;
    Point from = app_level_pixel(app, seen - 5.5, 8.5);
    Point side = {(float)app->width, from.y};
    app_send(app, (InputEvent){INPUT_POINTER_BUTTON, .down = true, .point = from});
    app_send(app, (InputEvent){INPUT_POINTER_MOVE, .point = side});
    app_wait(app, 1);
    app_send(app, (InputEvent){INPUT_POINTER_BUTTON, .point = side});
    app_wait(app, 0);
    assert_int_equal(site(editor, seen + 10, 8), 1);

    Rect lane = camera_scroll_bar(&editor->camera, editor->design).lane;
    app_click_at(app, canvas_to_pixels(&app->client->canvas, rect_centre(lane)));
    assert_true(
        region_contains(camera_frame(&editor->camera, editor->design).visible, (Vec){1000, 8}));
    assert_int_equal(editor->history.done, 1);
    press_letter(app, 'Z');
    assert_true(
        region_contains(camera_frame(&editor->camera, editor->design).visible, (Vec){seen, 8}));
}

static void assert_texts_whole(const AppFixture *app)
{
    app_assert_texts_on_screen(app);
    for (int i = 0; i < app->text_count; i++) {
        if (app->texts[i].cut) {
            fail_msg("\"%s\" is cut at %d by %d", app->texts[i].text, app->width, app->height);
        }
    }
}

APP_TEST(the_editor_fits_on_every_size_with_no_text_cut)
{
    const Point sizes[] = {{1280, 720}, {1000, 720}, UPRIGHT, SIDEWAYS, {320, 568}};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        (i / 2 < 2 ? app_resize : app_pick_up)(app, sizes[i / 2]);
        Editor *editor = app_edit_blank(app, i % 2 == 0 ? &TANKS_GAME : &PLATFORMER_GAME);
        assert_texts_whole(app);
        assert_true(editor->camera.area.height > 0.4f * app->client->ui.screen.height);
        app_click(app, "Select");
        assert_texts_whole(app);
        app_click(app, "More");
        assert_contains(app->title, "Level settings");
        app_click(app, "Back");
        app_click(app, "Back");
    }
}

static InputEvent random_event(const AppFixture *app, Random *random)
{
    static const char LETTERS[] = "ZYCXVASEHQWKDLBMF";
    static const Key KEYS[] = {KEY_SPACE, KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_DELETE};
    Rect area = canvas_rect_to_pixels(&app->client->canvas, app->client->editor->camera.area);
    InputEvent event = {.down = random_chance(random, 60)};
    event.point.x = area.x + (float)random_below(random, (int)area.width);
    event.point.y = area.y + (float)random_below(random, (int)area.height);

    int kind = random_below(random, 12);
    if (kind < 2) {
        event.code = KEY_LETTER(LETTERS[random_below(random, COUNT_OF(LETTERS) - 1)]);
    } else if (kind < 4) {
        event.code = KEYS[random_below(random, COUNT_OF(KEYS))];
    } else if (kind < 7) {
        event.kind = INPUT_POINTER_BUTTON;
        event.code = random_chance(random, 80) ? 0 : random_below(random, POINTER_BUTTON_COUNT);
    } else if (kind < 9) {
        event.kind = INPUT_TOUCH;
        event.code = random_below(random, 3);
    } else {
        event.kind = kind == 11 ? INPUT_WHEEL : INPUT_POINTER_MOVE;
        event.code = kind == 11 ? 2 * random_below(random, 2) - 1 : 0;
    }
    return event;
}

static void press_at_random(AppFixture *app, Random *random)
{
    InputEvent event = random_event(app, random);
    app_send(app, event);
    if (event.kind == INPUT_KEY && event.code != KEY_SPACE) {
        app_key(app, (Key)event.code, false);
    }
    if (random_chance(random, 50)) {
        app_frame(app, 0.02f);
    }
}

APP_TEST(whatever_is_pressed_the_level_is_saved_as_shown_and_undo_leads_back_to_the_start)
{
    int steps = 0;
    for (int seed = 0; seed < SAMPLE_SIZE(10); seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        Editor *editor = app_edit_blank(app, seed % 2 == 0 ? &TANKS_GAME : &PLATFORMER_GAME);
        Buffer start = design_dump(editor->design);
        for (int i = 0; i < 600; i++) {
            press_at_random(app, &random);
        }
        app_send(app, (InputEvent){INPUT_FOCUS_LOST});
        app_wait(app, 0.3f);
        assert_contains(app->title, "Editor");
        steps += editor->history.done;
        assert_false(design_commit(editor->design, NULL));

        while (history_can_undo(&editor->history)) {
            editor_undo(editor);
        }
        assert_design_is(editor->design, &start);
        buffer_free(&start);
    }
    assert_in_range(steps, SAMPLE_SIZE(100), SAMPLE_SIZE(6000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mouse_draws_a_wall_as_one_step_and_its_right_button_erases),
        cmocka_unit_test(shortcuts_go_by_the_letter_on_the_key),
        cmocka_unit_test(typing_a_name_runs_no_shortcut_and_the_click_that_ends_it_draws_nothing),
        cmocka_unit_test(a_click_that_closes_a_notice_draws_nothing),
        cmocka_unit_test(a_finger_draws_and_two_fingers_zoom_and_move_without_drawing),
        cmocka_unit_test(a_wall_that_starts_and_ends_across_other_lines_has_no_stubs),
        cmocka_unit_test(turning_the_phone_ends_a_stroke_where_it_was),
        cmocka_unit_test(the_keys_alone_draw_a_box_choose_from_the_palette_and_erase),
        cmocka_unit_test(a_gamepad_alone_draws_undoes_tries_and_reaches_every_button),
        cmocka_unit_test(a_selection_moves_over_the_level_without_harming_it_and_is_one_step),
        cmocka_unit_test(a_copy_is_pasted_beside_its_original_and_goes_into_another_level),
        cmocka_unit_test(escape_drops_a_stroke_then_a_selection_and_then_leaves),
        cmocka_unit_test(what_a_smaller_size_cuts_off_comes_back_with_the_size),
        cmocka_unit_test(a_mission_offers_no_rival_to_try_it_against),
        cmocka_unit_test(one_press_tries_a_map_against_a_rival_and_one_returns_leaving_no_replay),
        cmocka_unit_test(a_platformer_level_is_tried_from_the_cursor_or_from_its_start),
        cmocka_unit_test(finishing_a_trial_returns_to_the_editor_and_sets_no_record),
        cmocka_unit_test(a_problem_is_listed_as_it_is_drawn_and_keeps_the_map_from_being_tried),
        cmocka_unit_test(a_long_level_scrolls_under_a_drag_and_undo_goes_back_to_the_place),
        cmocka_unit_test(the_editor_fits_on_every_size_with_no_text_cut),
        cmocka_unit_test(
            whatever_is_pressed_the_level_is_saved_as_shown_and_undo_leads_back_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
