/* Sharing a level, and opening its link. */
#include "app/own_levels.h"
#include "design/link.h"
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "support/library_fixture.h"
#include "support/pair_fixture.h"
#include "support/sample_levels.h"

#include <stdio.h>

static void copy_link_of_yard(AppFixture *app)
{
    app_keep_level(app, &TANKS_GAME, sample_map("title Yard\nhint Mind the gap\n"));
    app_open_level(app, "Yard");
    app_click(app, "Share");
    app_click(app, "Copy link");
    app_assert_shown(app, "Copied");
}

/* Fills the clipboard as if a friend had sent it. */
static void receive_link(AppFixture *app)
{
    AppFixture *friend = app_create();
    copy_link_of_yard(friend);
    memcpy(app->clipboard, friend->clipboard, CLIPBOARD_SIZE);
    app_destroy(friend);
}

static void paste(AppFixture *app)
{
    navigation_go_home(app->client);
    app_wait(app, 0);
    app_click(app, "My levels");
    app_click(app, "Paste a link");
}

static void reload(AppFixture *app)
{
    Buffer bookmark = {0};
    client_write_bookmark(app->client, &bookmark);
    app_relaunch(app);
    assert_true(client_follow_bookmark(app->client, buffer_span(&bookmark)));
    app_wait(app, 0);
    buffer_free(&bookmark);
}

APP_TEST(a_link_names_the_page_or_else_the_latest_server_or_else_this_machine)
{
    copy_link_of_yard(app);
    assert_contains(app->clipboard, "http://localhost:7777/#level=1");
    settings_remember_server(&app->client->profile.settings, "https://example.org");
    copy_link_of_yard(app);
    assert_contains(app->clipboard, "https://example.org/#level=1");
    app_use_browser_files(app);
    copy_link_of_yard(app);
    assert_contains(app->clipboard, "https://example.test/arcade/#level=1");
}

APP_TEST(a_link_is_played_without_being_kept_and_is_kept_only_once)
{
    receive_link(app);
    paste(app);
    app_assert_shown(app, "Mind the gap");
    app_click(app, "Play");
    assert_contains(app->title, "Playing");
    app_assert_stored_levels(app, "");

    paste(app);
    app_choose(app, BY_KEYS, "Keep a copy");
    assert_string_equal(items_find(&app->client->ui.items, app->client->ui.focus)->label, "Share");
    paste(app);
    assert_null(app_find(app, "Keep a copy"));
    app_assert_stored_levels(app, "Yard;");
}

APP_TEST(a_link_never_replaces_a_level_of_the_same_name)
{
    app_keep_level(app, &TANKS_GAME, sample_map("title Yard\n"));
    receive_link(app);
    paste(app);
    app_click(app, "Keep a copy");
    app_assert_stored_levels(app, "Yard;Yard;");
}

APP_TEST(a_copy_that_does_not_fit_is_not_called_kept)
{
    receive_link(app);
    paste(app);
    app->levels.is_full = true;
    app_click(app, "Keep a copy");
    app_assert_notice(app, "“Yard” is not saved");
}

APP_TEST(a_reload_returns_to_a_linked_level_in_the_editor_before_and_after_its_first_change)
{
    receive_link(app);
    client_open_link(app->client, app->clipboard);
    app_wait(app, 0);
    assert_true(client_level_status(app->client).shows_link);
    app_click(app, "Edit");
    assert_false(client_level_status(app->client).shows_link);

    reload(app);
    assert_contains(app->title, "Editor");
    app_assert_stored_levels(app, "");
    app_rename_level(app, "Mine");
    reload(app);
    app_assert_shown(app, "Mine");
    app_assert_stored_levels(app, "Mine;");
}

APP_TEST(a_link_that_cannot_be_opened_says_why)
{
    receive_link(app);
    app->clipboard[strlen(app->clipboard) - 1] = '\0';
    paste(app);
    app_assert_shown(app, "The link is cut short; ask for it again, or for the level as a file.");
    app_wait(app, 0.5f);
    app_click(app, "Close");
    assert_contains(app->title, "My levels");

    snprintf(app->clipboard, CLIPBOARD_SIZE, "#level=2C00HV000000");
    paste(app);
    app_assert_shown(app, "The link needs a newer release of Bankshot.");

    snprintf(app->clipboard, CLIPBOARD_SIZE, "a shopping list");
    paste(app);
    app_assert_notice(app, "Copy a level's link first");
}

APP_TEST(a_level_too_large_for_a_link_is_offered_as_a_file)
{
    CourseShape shape = {"Vast", 10000, 100, .noise = 300000};
    app_keep_level(app, &PLATFORMER_GAME, sample_course(shape));
    app_open_level(app, "Vast");
    app_click(app, "Share");
    app_assert_shown(app, "This level is too large for a link. Send it as a file.");
    assert_null(app_find(app, "Copy link"));
    app_click(app, "Save as a file");
    assert_contains(memory_text(&app->levels, "/exported/Vast.lvl"), "10000 100\n");
    assert_contains(memory_text(&app->levels, "/exported/Vast.ents"), "player ");
}

APP_TEST(a_level_with_an_error_is_kept_and_can_be_shared_only_as_a_file)
{
    Design design = design_kit_of(&PLATFORMER_GAME)->start_blank();
    design_remove_pieces(&design, design_cells(&design), NULL, NULL);
    app_edit(app, design);
    app_rename_level(app, "Draft");
    app_open_level(app, "Draft");
    assert_null(app_find(app, "Play"));
    app_click(app, "Share");
    assert_null(app_find(app, "Copy link"));
    app_click(app, "Save as a file");
    assert_non_null(memory_file(&app->levels, "/exported/Draft.lvl"));
}

/* Bo starts offline, on a screen that has the button. */
static void assert_friends_play_it(Pair *pair)
{
    Span shown = library_lend(pair->bo->client->library);
    pair_click(pair, pair->bo, "Play with friends");
    pair_log_in(pair, pair->bo, "Bo", "example.test");
    pair_run_until(pair, pair->bo, "Room");
    pair_click(pair, pair->bo, "Copy link");
    app_relaunch(pair->ann);
    app_click(pair->ann, "Play online");
    pair_type_into(pair, pair->ann, "Server", pair->bo->clipboard);
    pair_run_until(pair, pair->ann, "Room");
    pair_click(pair, pair->bo, "Start now");
    pair_run_until(pair, pair->ann, "Playing");

    Span played = app_scene(pair->ann)->match->config.level;
    assert_int_equal(played.size, shown.size);
    assert_memory_equal(played.data, shown.data, shown.size);
}

static void friends_play_a_level_from_its_link(void **state)
{
    Pair *pair = *state;
    receive_link(pair->bo);
    paste(pair->bo);
    assert_friends_play_it(pair);
}

static void friends_play_a_level_from_the_editor(void **state)
{
    Pair *pair = *state;
    navigation_go_home(pair->bo->client);
    app_edit_blank(pair->bo, &PLATFORMER_GAME);
    app_click(pair->bo, "Share");
    assert_friends_play_it(pair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_names_the_page_or_else_the_latest_server_or_else_this_machine),
        cmocka_unit_test(a_link_is_played_without_being_kept_and_is_kept_only_once),
        cmocka_unit_test(a_link_never_replaces_a_level_of_the_same_name),
        cmocka_unit_test(a_copy_that_does_not_fit_is_not_called_kept),
        cmocka_unit_test(
            a_reload_returns_to_a_linked_level_in_the_editor_before_and_after_its_first_change),
        cmocka_unit_test(a_link_that_cannot_be_opened_says_why),
        cmocka_unit_test(a_level_too_large_for_a_link_is_offered_as_a_file),
        cmocka_unit_test(a_level_with_an_error_is_kept_and_can_be_shared_only_as_a_file),
        PAIR_TEST(friends_play_a_level_from_its_link),
        PAIR_TEST(friends_play_a_level_from_the_editor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
