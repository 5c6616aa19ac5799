/* My levels: starting, keeping, copying and deleting, with any control and in several windows. */
#include "app/own_levels.h"
#include "game/platformer/platformer.h"
#include "game/platformer/state.h"
#include "game/tanks/tanks.h"
#include "support/check.h"
#include "support/edits.h"
#include "support/library_fixture.h"
#include "support/sample_levels.h"

#include <stdio.h>

static void start_map(AppFixture *app, const char *start)
{
    navigation_go_home(app->client);
    app_wait(app, 0);
    app_click(app, "My levels");
    app_click(app, "New level");
    app_choose(app, BY_MOUSE, start);
    assert_contains(app->title, "Editor");
}

static void edit(AppFixture *app, const char *title)
{
    app_open_level(app, title);
    app_click(app, "Edit");
}

APP_TEST(a_level_is_kept_from_its_first_stroke_and_a_crash_loses_none)
{
    start_map(app, "Blank");
    app_assert_stored_levels(app, "");

    for (int x = 1; x < 4; x++) {
        app_draw_wall(app, x, 2);
        AppFixture *after_crash = app_second_window(app);
        app_open_level(after_crash, "My level 1");
        assert_true(app_has_wall(after_crash, x, 2));
        assert_false(app_has_wall(after_crash, x + 1, 2));
        app_destroy(after_crash);
    }

    app_click(app, "Undo");
    app_rename_level(app, "Yard");
    app_relaunch(app);
    app_open_level(app, "Yard");
    assert_true(app_has_wall(app, 2, 2));
    assert_false(app_has_wall(app, 3, 2));
}

APP_TEST(a_slow_disk_holds_up_no_stroke_and_quitting_waits_for_it)
{
    app->levels.is_slow = true;
    start_map(app, "Blank");
    for (int x = 1; x < 5; x++) {
        app_draw_wall(app, x, 2);
    }
    assert_int_equal(app->levels.saves, 0);

    assert_true(client_may_quit(app->client));
    assert_int_equal(app->levels.saves, 2);
    app_relaunch(app);
    app_open_level(app, "My level 1");
    assert_true(app_has_wall(app, 4, 2));
}

APP_TEST(new_levels_get_names_of_their_own_and_the_latest_change_comes_first)
{
    static const char *const STARTS[] = {"Blank", "Blank", "Two yards", "Two yards"};
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        start_map(app, STARTS[i]);
        library_save(app->client->library);
    }
    app_assert_stored_levels(app, "Two yards 2;Two yards;My level 2;My level 1;");

    edit(app, "My level 1");
    app_draw_wall(app, 1, 2);
    app_assert_stored_levels(app, "My level 1;Two yards 2;Two yards;My level 2;");
}

APP_TEST(a_generated_maze_is_another_each_time)
{
    Buffer dumps[2];
    for (int i = 0; i < COUNT_OF(dumps); i++) {
        start_map(app, "Random maze");
        dumps[i] = design_dump(library_design(app->client->library));
        assert_true(library_lend(app->client->library).size > 0);
    }
    assert_true(dumps[0].size != dumps[1].size ||
                memcmp(dumps[0].data, dumps[1].data, dumps[0].size) != 0);
    buffer_free(&dumps[0]);
    buffer_free(&dumps[1]);
}

APP_TEST(every_built_in_level_is_offered_as_a_start)
{
    const Game *const games[] = {&TANKS_GAME, &PLATFORMER_GAME};
    app_click(app, "My levels");
    app_click(app, "New level");
    for (int i = 0; i < COUNT_OF(games); i++) {
        const DesignKit *kit = design_kit_of(games[i]);
        app_click(app, kit->title);
        app_wait(app, 0.4f);
        for (int number = 1; number <= kit->built_in_count; number++) {
            Buffer packed = {0};
            games[i]->levels->pack_built_in(number, &packed);
            Design design = kit->unpack(buffer_span(&packed));
            assert_non_null(items_find_label(&app->client->ui.items, design.head.title));
            design_free(&design);
            buffer_free(&packed);
        }
    }

    app_click(app, "First Steps");
    assert_int_equal(library_design(app->client->library)->head.size.x, 371);
}

static Hash picture_hash;

static void hash_mesh(void *self, Mesh mesh)
{
    (void)self;
    for (int i = 0; i < mesh.vertex_count; i++) {
        picture_hash = hash_add_bytes(picture_hash, &mesh.vertices[i].position, sizeof(Point));
    }
}

static Hash look_at_list(AppFixture *app)
{
    app_relaunch(app);
    app_click(app, "My levels");
    picture_hash = HASH_START;
    app_frame(app, 0);
    return picture_hash;
}

APP_TEST(a_cards_picture_follows_its_level)
{
    app->platform.renderer.draw_mesh = hash_mesh;
    start_map(app, "Blank");
    app_draw_wall(app, 1, 2);
    Hash before = look_at_list(app);
    assert_int_equal(look_at_list(app), before);

    edit(app, "My level 1");
    app_draw_wall(app, 3, 2);
    assert_int_not_equal(look_at_list(app), before);
}

APP_TEST(a_duplicate_has_its_own_name_and_its_own_changes)
{
    start_map(app, "Blank");
    app_draw_wall(app, 1, 2);
    app_rename_level(app, "Twenty-four letters long");
    app_open_level(app, "Twenty-four letters long");
    app_click(app, "Duplicate");
    app_assert_stored_levels(app, "Twenty-four letters lo 2;Twenty-four letters long;");

    edit(app, "Twenty-four letters lo 2");
    assert_true(app_has_wall(app, 1, 2));
    app_draw_wall(app, 3, 2);
    app_open_level(app, "Twenty-four letters long");
    assert_false(app_has_wall(app, 3, 2));
}

static void keep_three(AppFixture *app)
{
    app_keep_level(app, &TANKS_GAME, sample_map("title One\n"));
    app_keep_level(app, &TANKS_GAME, sample_map("title Two\n"));
    app_keep_level(app, &TANKS_GAME, sample_map("title Three\n"));
}

APP_TEST(deleted_levels_come_back_one_by_one_to_their_places)
{
    keep_three(app);
    app_open_level(app, "Two");
    Buffer dump = design_dump(library_design(app->client->library));
    app_click(app, "Delete");
    app_open_level(app, "One");
    app_click(app, "Delete");
    app_assert_stored_levels(app, "Three;");

    app_assert_shown(app, "Deleted “One”");
    app_click(app, "Undo");
    app_assert_shown(app, "Deleted “Two”");
    app_click(app, "Undo");
    assert_null(app_find(app, "Undo"));
    app_assert_stored_levels(app, "Three;Two;One;");

    app_relaunch(app);
    app_open_level(app, "Two");
    assert_design_is(library_design(app->client->library), &dump);
    buffer_free(&dump);
}

APP_TEST(full_storage_says_so_evicts_nothing_and_saves_once_there_is_room)
{
    keep_three(app);
    app->levels.is_full = true;
    start_map(app, "Blank");
    app_draw_wall(app, 1, 2);
    app_assert_notice(app, "“My level 1” is not saved");
    app_assert_notice(app, "the disk is full");
    app_wait(app, 6);
    app_assert_stored_levels(app, "Three;Two;One;");
    assert_true(client_level_status(app->client).has_unsaved);

    assert_false(client_may_quit(app->client));
    app_wait(app, 0.5f);
    app_click(app, "Stay");
    app_open_level(app, "One");
    app_click(app, "Back");
    app_assert_shown(app, "Not saved");

    app_click(app, "One");
    app->levels.is_full = false;
    app_click(app, "Delete");
    app_assert_notice(app, "“My level 1” is saved now");
    app_assert_stored_levels(app, "My level 1;Three;Two;");
}

APP_TEST(a_change_that_does_not_fit_leaves_the_stored_level_whole_and_is_tried_again)
{
    start_map(app, "Blank");
    app_draw_wall(app, 1, 2);
    app->levels.is_full = true;
    app_rename_level(app, "Later");
    app_assert_stored_levels(app, "My level 1;");

    Error report;
    assert_false(client_report_levels(app->client, &report));
    assert_contains(report.text, "\"Later\" could not be saved");
    app->levels.is_full = false;
    app_wait(app, 5.5f);
    app_assert_stored_levels(app, "Later;");
}

APP_TEST(two_windows_that_edit_one_level_keep_both_versions)
{
    start_map(app, "Blank");
    app_draw_wall(app, 1, 2);
    AppFixture *other = app_second_window(app);
    edit(other, "My level 1");

    app_draw_wall(app, 2, 2);
    app_draw_wall(other, 3, 2);
    app_assert_notice(other, "yours goes on as a copy");
    other->client->ui.notice.seconds_left = 0;
    app_draw_wall(app, 2, 3);
    app_draw_wall(other, 3, 3);
    app_destroy(other);

    app_relaunch(app);
    app_open_level(app, "My level 1");
    assert_true(app_has_wall(app, 2, 2) && app_has_wall(app, 2, 3) && !app_has_wall(app, 3, 2));
    app_open_level(app, "My level 2");
    assert_true(app_has_wall(app, 3, 2) && app_has_wall(app, 3, 3) && !app_has_wall(app, 2, 2));
    assert_int_equal(library_count(app->client->library), 2);
}

APP_TEST(a_level_that_another_window_has_changed_opens_as_it_now_is)
{
    start_map(app, "Blank");
    app_draw_wall(app, 1, 2);
    app_open_level(app, "My level 1");

    AppFixture *other = app_second_window(app);
    edit(other, "My level 1");
    app_draw_wall(other, 3, 2);
    app_destroy(other);

    edit(app, "My level 1");
    assert_true(app_has_wall(app, 3, 2));
    app_draw_wall(app, 2, 3);
    app_assert_stored_levels(app, "My level 1;");
}

APP_TEST(a_level_that_another_window_deletes_comes_back_with_the_next_stroke)
{
    start_map(app, "Blank");
    app_draw_wall(app, 1, 2);
    AppFixture *other = app_second_window(app);
    app_open_level(other, "My level 1");
    app_click(other, "Delete");
    app_draw_wall(app, 2, 2);
    app_assert_stored_levels(app, "My level 1;");

    app_click(other, "Undo");
    app_destroy(other);
    app_relaunch(app);
    app_open_level(app, "My level 1");
    assert_true(app_has_wall(app, 2, 2));
    app_open_level(app, "My level 2");
    assert_false(app_has_wall(app, 2, 2));
}

APP_TEST(a_damaged_level_is_listed_and_left_alone_until_it_is_deleted_for_good)
{
    memory_write(&app->levels, "levels/0/1", "damaged");
    app_keep_level(app, &TANKS_GAME, sample_map("title One\n"));
    app_click(app, "My levels");
    app_assert_shown(app, "Cannot be opened");
    app_click(app, "Untitled");
    app_wait(app, 0.5f);
    app_click(app, "Keep it");
    assert_string_equal(memory_text(&app->levels, "levels/0/1"), "damaged");

    app_click(app, "Untitled");
    app_wait(app, 0.5f);
    app_click(app, "Delete it for good");
    app_assert_stored_levels(app, "One;");
}

APP_TEST(a_long_list_has_pages_and_reads_only_what_it_shows)
{
    for (int number = 1; number <= 60; number++) {
        char line[32];
        snprintf(line, sizeof line, "title Map %d\n", number);
        app_keep_level(app, &TANKS_GAME, sample_map(line));
    }
    app_relaunch(app);
    app->levels.reads = 0;
    app_click(app, "My levels");
    app_wait(app, 0.2f);
    assert_int_equal(app->levels.reads, 24);

    for (int page = 1; page < 3; page++) {
        app_choose(app, BY_KEYS, "Next");
    }
    app_choose(app, BY_KEYS, "Map 1");
    assert_string_equal(app->title, "Map 1 - Bankshot");
}

static void finish_course(AppFixture *app)
{
    app_click(app, "Play");
    app_wait(app, 4);
    const World *world = &app_scene(app)->match->world;
    const PlatformerStage *stage = world->stage;
    PlatformerState *state = world->state;
    for (int y = 0; y < stage->level.height; y++) {
        if (stage_tile(stage, stage->level.width - 1, y) == TILE_EXIT) {
            state->heroes[0].position = (Vec){(stage->level.width - 1) * TILE, y * TILE};
        }
    }
    app_wait_for(app, "Results");
}

static bool shows_best_time(const AppFixture *app)
{
    for (int i = 0; i < app->text_count; i++) {
        if (strstr(app->texts[i].text, "Best time 0:0")) {
            return true;
        }
    }
    return false;
}

APP_TEST(a_best_time_outlasts_a_new_name_and_belongs_to_the_level_as_it_was_played)
{
    app_keep_level(app, &PLATFORMER_GAME, sample_course((CourseShape){"Run", 30, 10}));
    app_open_level(app, "Run");
    assert_false(shows_best_time(app));
    finish_course(app);

    app_relaunch(app);
    edit(app, "Run");
    app_rename_level(app, "Dash");
    app_click(app, "Back");
    assert_true(shows_best_time(app));
    app_click(app, "Back");
    assert_true(shows_best_time(app));

    edit(app, "Dash");
    Point sky = app_level_pixel(app, 6.5, 6.5);
    app_drag(app, POINTER_PRIMARY, sky, sky);
    app_click(app, "Back");
    assert_false(shows_best_time(app));

    app_click(app, "Edit");
    app_click(app, "Undo");
    app_click(app, "Back");
    assert_true(shows_best_time(app));
}

APP_TEST(a_map_is_played_against_a_bot_at_each_other_start)
{
    app_keep_level(app, &TANKS_GAME, sample_map("title Four\n"));
    app_open_level(app, "Four");
    app_assert_shown(app, "Against 3 bots");
    app_click(app, "Play");
    assert_int_equal(app_scene(app)->match->config.seat_count, 4);
    assert_int_equal(app_scene(app)->match->config.level.size,
                     library_open_level(app->client->library)->packed.size);
}

TEST(each_kind_of_control_starts_shares_copies_deletes_and_opens_a_level)
{
    static const char *const PATH[] = {
        "My levels",      "New level",   "Back",      "One",  "Share",     "Copy link",
        "Save as a file", "Back",        "Duplicate", "One",  "Delete",    "Undo",
        "Open a file",    "Saved files", "One.map",   "Back", "New level", "Platformer level",
        "Blank",
    };
    for (Chosen by = 0; by < CHOSEN_COUNT; by++) {
        AppFixture *own = app_create();
        app_plug(own, 0, by == BY_GAMEPAD);
        if (by == BY_TOUCH) {
            app_pick_up(own, (Point){320, 568});
        }
        app_keep_level(own, &TANKS_GAME, sample_map("title One\n"));
        for (int i = 0; i < COUNT_OF(PATH); i++) {
            app_choose(own, by, PATH[i]);
        }
        assert_contains(own->title, "Editor");
        assert_ptr_equal(library_design(own->client->library)->kit->game, &PLATFORMER_GAME);
        assert_contains(own->clipboard, "#level=");
        app_assert_stored_levels(own, "One 2;One;");
        app_destroy(own);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_kept_from_its_first_stroke_and_a_crash_loses_none),
        cmocka_unit_test(a_slow_disk_holds_up_no_stroke_and_quitting_waits_for_it),
        cmocka_unit_test(new_levels_get_names_of_their_own_and_the_latest_change_comes_first),
        cmocka_unit_test(a_generated_maze_is_another_each_time),
        cmocka_unit_test(every_built_in_level_is_offered_as_a_start),
        cmocka_unit_test(a_cards_picture_follows_its_level),
        cmocka_unit_test(a_duplicate_has_its_own_name_and_its_own_changes),
        cmocka_unit_test(deleted_levels_come_back_one_by_one_to_their_places),
        cmocka_unit_test(full_storage_says_so_evicts_nothing_and_saves_once_there_is_room),
        cmocka_unit_test(
            a_change_that_does_not_fit_leaves_the_stored_level_whole_and_is_tried_again),
        cmocka_unit_test(two_windows_that_edit_one_level_keep_both_versions),
        cmocka_unit_test(a_level_that_another_window_has_changed_opens_as_it_now_is),
        cmocka_unit_test(a_level_that_another_window_deletes_comes_back_with_the_next_stroke),
        cmocka_unit_test(a_damaged_level_is_listed_and_left_alone_until_it_is_deleted_for_good),
        cmocka_unit_test(a_long_list_has_pages_and_reads_only_what_it_shows),
        cmocka_unit_test(a_best_time_outlasts_a_new_name_and_belongs_to_the_level_as_it_was_played),
        cmocka_unit_test(a_map_is_played_against_a_bot_at_each_other_start),
        cmocka_unit_test(each_kind_of_control_starts_shares_copies_deletes_and_opens_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
