/* My levels and the player's own files, on a desktop and in a browser. */
#include "app/own_levels.h"
#include "game/tanks/tanks.h"
#include "support/check.h"
#include "support/library_fixture.h"
#include "support/sample_levels.h"

#include <stdio.h>
#include <stdlib.h>

static const char MAP[] = "\xef\xbb\xbf# Drawn on a train\r\ntitle  Yard\r\n"
                          "+---+---+---+\r\n| 1       2 |\r\n+   +   +   +\r\n|           |\r\n"
                          "+---+---+---+\r\n# The end";
static const char TILES[] = "# Hills\n8 4\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 4\n"
                            "0 0 0 0 0 2 0 4\n2  2 2 2 0 2 2 2\n";
static const char ENTITIES[] = "# Start low\nplayer 1 1\n\norb 3.50 2 # hard to reach\n";

static void choose_file(AppFixture *app, const char *name)
{
    app_click(app, "My levels");
    app_click(app, "Open a file");
    app_click(app, name);
}

static void upload(AppFixture *app, const char *name, const char *text)
{
    client_open_file(app->client, name, (Span){(const uint8_t *)text, strlen(text)});
    app_wait(app, 0);
}

static void share_as(AppFixture *app, const char *title, const char *button)
{
    app_open_level(app, title);
    app_click(app, "Share");
    app_click(app, button);
}

static void assert_file(const AppFixture *app, const char *path, const char *text)
{
    assert_string_equal(memory_text(&app->levels, path), text);
}

APP_TEST(files_that_were_only_opened_are_saved_byte_for_byte_even_after_a_restart)
{
    memory_write(&app->levels, "/home/yard.map", MAP);
    memory_write(&app->levels, "/home/hills.lvl", TILES);
    memory_write(&app->levels, "/home/hills.ents", ENTITIES);
    choose_file(app, "yard.map");
    app_relaunch(app);
    choose_file(app, "hills.lvl");
    app_relaunch(app);

    share_as(app, "Yard", "Save in yard.map");
    app_assert_notice(app, "Saved as /home/yard.map");
    share_as(app, "hills", "Save in hills.lvl");
    assert_file(app, "/home/yard.map", MAP);
    assert_file(app, "/home/hills.lvl", TILES);
    assert_file(app, "/home/hills.ents", ENTITIES);
    assert_int_equal(memory_count(&app->levels, "/"), 3);

    app_relaunch(app);
    choose_file(app, "yard.map");
    assert_int_equal(library_count(app->client->library), 2);
}

APP_TEST(uploaded_files_are_downloaded_byte_for_byte_even_after_a_reload)
{
    app_use_browser_files(app);
    app_click(app, "My levels");
    app_click(app, "Open a file");
    assert_int_equal(app->levels.times_asked, 1);
    upload(app, "yard.map", MAP);
    assert_string_equal(app->title, "Yard - Bankshot");
    upload(app, "hills.ents", ENTITIES);
    app_assert_notice(app, "Open hills.lvl too");
    upload(app, "hills.lvl", TILES);

    app_relaunch(app);
    share_as(app, "Yard", "Save as a file");
    share_as(app, "hills", "Save as a file");
    assert_file(app, "/downloads/yard.map", MAP);
    assert_file(app, "/downloads/hills.lvl", TILES);
    assert_file(app, "/downloads/hills.ents", ENTITIES);
}

static void edit_yard(AppFixture *app)
{
    memory_write(&app->levels, "/home/yard.map", MAP);
    choose_file(app, "yard.map");
    app_click(app, "Edit");
    app_draw_wall(app, 1, 1);
}

static void assert_is_edited_yard(const AppFixture *app, const char *path)
{
    const char *text = memory_text(&app->levels, path);
    assert_contains(text, "# Drawn on a train\r\n");
    assert_contains(text, "+   +---+   +\r\n");
    assert_contains(text, "# The end");
}

APP_TEST(a_file_changes_only_when_the_player_asks_and_keeps_its_comments)
{
    edit_yard(app);
    app_relaunch(app);
    assert_file(app, "/home/yard.map", MAP);

    app_open_level(app, "Yard");
    app_click(app, "Save the changes in yard.map");
    assert_is_edited_yard(app, "/home/yard.map");
    assert_null(app_find(app, "Save the changes in yard.map"));
    assert_true(client_may_quit(app->client));
}

/* As `bankshot edit` does. */
static void start_editing(AppFixture *app, const char *path)
{
    Design design;
    Error error;
    app_relaunch(app);
    LevelOrigin *origin = origin_open(&app->platform.storage, path, true, &design, &error);
    assert_non_null(origin);
    client_edit(app->client, design, origin);
    app_wait(app, 0.5f);
}

APP_TEST(a_crash_between_two_saves_never_leaves_a_level_without_its_comments)
{
    memory_write(&app->levels, "/home/yard.map", MAP);
    for (int saves = 0; saves <= LEVEL_PART_COUNT; saves++) {
        start_editing(app, "yard.map");
        app->levels.fatal_save = app->levels.saves + saves + 1;
        app_draw_wall(app, 1, 1);
        app_relaunch(app);
        app->levels.fatal_save = 0;
        app_assert_stored_levels(app, saves < LEVEL_PART_COUNT ? "" : "Yard;");
    }
    app_open_level(app, "Yard");
    app_click(app, "Save the changes in yard.map");
    assert_is_edited_yard(app, "/home/yard.map");
}

APP_TEST(room_for_only_one_part_of_a_level_goes_to_its_record)
{
    memory_write(&app->levels, "/home/yard.map", MAP);
    start_editing(app, "yard.map");
    app->levels.refused_parts = 1 << LEVEL_RECORD;
    app_draw_wall(app, 1, 1);
    assert_int_equal(memory_count(&app->levels, "levels/"), 0);

    app->levels.refused_parts = 0;
    app_wait(app, 6);
    assert_int_equal(memory_count(&app->levels, "levels/"), 2);

    start_editing(app, "other.map");
    app->levels.refused_parts = 1 << LEVEL_ORIGIN;
    app_draw_wall(app, 1, 1);
    app_assert_stored_levels(app, "other;Yard;");
    assert_int_equal(library_saving(app->client->library), LEVEL_UNSAVED);
}

APP_TEST(editing_a_file_again_brings_back_the_changes_that_it_lacks)
{
    static const char *const PATHS[] = {"/home/yard.map", "/home/empty.map", "/home/new.map"};
    memory_write(&app->levels, PATHS[0], MAP);
    memory_write(&app->levels, PATHS[1], "");
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        start_editing(app, PATHS[i]);
        app_draw_wall(app, 1, 1);
        start_editing(app, PATHS[i]);
        assert_true(app_has_wall(app, 1, 1));
        app_assert_notice(app, "Your changes from last time are back");
        app_key(app, KEY_LEFT_CTRL, true);
        app_tap(app, KEY_LETTER('S'));
        assert_contains(memory_text(&app->levels, PATHS[i]), "+   +---+   +");
    }
    app_assert_stored_levels(app, "new;empty;Yard;");

    app_draw_wall(app, 2, 1);
    memory_write(&app->levels, PATHS[2], MAP);
    start_editing(app, PATHS[2]);
    assert_false(app_has_wall(app, 2, 1));
}

APP_TEST(quitting_offers_to_save_the_file_and_stays_if_that_fails)
{
    edit_yard(app);
    app->levels.is_full = true;
    assert_false(client_may_quit(app->client));
    app_wait(app, 0.5f);
    app_click(app, "Save and quit");
    assert_true(app->running);
    app_assert_notice(app, "the disk is full");

    app->levels.is_full = false;
    assert_false(client_may_quit(app->client));
    app_wait(app, 0.5f);
    app_click(app, "Save and quit");
    assert_false(app->running);
    assert_is_edited_yard(app, "/home/yard.map");
}

APP_TEST(a_file_that_someone_else_has_changed_is_left_alone)
{
    edit_yard(app);
    memory_write(&app->levels, "/home/yard.map", "theirs");
    share_as(app, "Yard", "Save in yard.map");
    app_assert_notice(app, "changed by someone else");
    assert_file(app, "/home/yard.map", "theirs");
    assert_is_edited_yard(app, "/home/yard-2.map");
}

APP_TEST(a_duplicate_keeps_the_comments_and_has_a_file_of_its_own)
{
    edit_yard(app);
    app_open_level(app, "Yard");
    app_click(app, "Duplicate");
    app_relaunch(app);
    share_as(app, "Yard 2", "Save as a file");
    assert_is_edited_yard(app, "/exported/Yard-2.map");
    assert_file(app, "/home/yard.map", MAP);
}

APP_TEST(an_export_never_replaces_another_levels_file)
{
    memory_write(&app->levels, "/exported/One.map", "older");
    app_keep_level(app, &TANKS_GAME, sample_map("title One\n"));
    share_as(app, "One", "Save as a file");
    assert_file(app, "/exported/One.map", "older");
    assert_contains(memory_text(&app->levels, "/exported/One-2.map"), "title One\n");
}

APP_TEST(a_file_that_cannot_be_opened_says_why_and_adds_nothing)
{
    memory_write(&app->levels, "/home/lone.lvl", TILES);
    choose_file(app, "lone.lvl");
    app_assert_notice(app, "lone.ents");

    app_use_browser_files(app);
    upload(app, "bad.map", "title Bad\nwhat is this\n");
    app_assert_notice(app, "bad.map:2");
    upload(app, "notes.txt", "");
    app_assert_notice(app, "end in .map, .lvl, .ents");
    assert_false(client_admits_file(app->client, "huge.map", 3e9));
    app_wait(app, 0);
    app_assert_notice(app, "larger than the limit of 1 MiB");
    app_assert_stored_levels(app, "");
}

APP_TEST(a_file_that_is_dropped_on_a_match_is_kept_and_the_match_goes_on)
{
    app_start_practice(app, 1);
    upload(app, "yard.map", MAP);
    app_assert_notice(app, "“Yard” is now in My levels");
    assert_int_equal(stack_top(&app->client->stack), SCREEN_MATCH);
    app_assert_stored_levels(app, "Yard;");
}

static void store_hex(AppFixture *app, const char *path, const char *hex)
{
    memory_write(&app->levels, path, "");
    for (; *hex != '\0'; hex += 2) {
        long byte = strtol((char[]){hex[0], hex[1], '\0'}, NULL, 16);
        buffer_put_u8(memory_file(&app->levels, path), (uint8_t)byte);
    }
}

/* People have levels stored like these, so never write them again. */
APP_TEST(levels_stored_in_format_1_open_with_their_comments)
{
    store_hex(app, "levels/0/1",
              "8bd0d17045033c2d42534c56020202cd1ff4b37db9513d0a74616e6b730859617264020a74616e6b732e"
              "0859617264000604020c7368656c6c730232080000000082010c00000000000000a09c010892080000a0"
              "9c01000400000000a09c0106000000a09c01000002000000a09c01020000000000020002020004000203"
              "000600020300");
    store_hex(app, "levels/1/1",
              "0204162f686f6d652f612e6d6170e60123204d696e650a7469746c6520596172640a736574207368656c"
              "6c733d320a656e656d7920332067686f73740a2b2d2d2d2b2d2d2d2b2d2d2d2b0a7c2031202320482020"
              "2032207c0a2b2020202b2e2e2e2b2020202b0a7c203320202043203a2041207c0a2b2d2d2d2b2d2d2d2b"
              "2d2d2d2b0a0000");
    store_hex(app, "levels/0/3",
              "8bd0d17045033c2d42534c560202028246021e105d21bf14706c6174666f726d657202610214706c6174"
              "666f726d6572160261000c060008020000004e04a09c01a09c0100000000b0ea01c0b8020e0000000201"
              "00020100020100000201000201040200");

    share_as(app, "Yard", "Save in a.map");
    assert_file(app, "/home/a.map",
                "# Mine\ntitle Yard\nset shells=2\nenemy 3 ghost\n+---+---+---+\n"
                "| 1 # H   2 |\n+   +...+   +\n| 3   C : A |\n+---+---+---+\n");
    app_click(app, "Back");
    app_click(app, "Duplicate");
    share_as(app, "Yard 2", "Save as a file");
    assert_contains(memory_text(&app->levels, "/exported/Yard-2.map"),
                    "| 1 # H   2 |\n+   +...+   +\n| 3   C : A |\n");

    /* This one's origin is lost, so all that it has comes from its record. */
    share_as(app, "a", "Save as a file");
    assert_file(app, "/exported/a.lvl", "6 3\n0 0 0 0 0 4\n0 0 0 0 0 4\n1 1 1 0 1 1\n");
    assert_contains(memory_text(&app->levels, "/exported/a.ents"), "look cave\n");
    assert_contains(memory_text(&app->levels, "/exported/a.ents"), "orb 2.5 2\n");
}

APP_TEST(a_title_full_of_markup_is_shown_as_it_is_and_makes_a_plain_file_name)
{
    static const struct {
        const char *title;
        const char *file;
    } CASES[] = {
        {"<b>%s%n</b> &amp; $(x)", "b-s-n-b-amp-x.map"},
        {"../../.profile", "profile.map"},
        {"--help; `a` \"b\" \\c", "help-a-b-c.map"},
        {"x\xe2\x80\xae"
         "exe.\xe2\x80\xac",
         "x-exe.map"},
        {"迷宫 Żółw", "迷宫-Żółw.map"},
        {"*?", "level.map"},
    };
    for (int in_browser = 0; in_browser < 2; in_browser++) {
        if (in_browser) {
            app_use_browser_files(app);
        }
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            char text[LABEL_SIZE];
            app_edit_blank(app, &TANKS_GAME);
            app_rename_level(app, CASES[i].title);
            app_open_level(app, CASES[i].title);
            app_assert_shown(app, CASES[i].title);
            snprintf(text, sizeof text, "%s - Bankshot", CASES[i].title);
            assert_string_equal(app->title, text);

            app_click(app, "Share");
            app_click(app, "Save as a file");
            snprintf(text, sizeof text, "/%s/%s", in_browser ? "downloads" : "exported",
                     CASES[i].file);
            assert_contains(memory_text(&app->levels, text), CASES[i].title);

            app_open_level(app, CASES[i].title);
            app_click(app, "Delete");
            snprintf(text, sizeof text, "Deleted “%s”", CASES[i].title);
            app_assert_shown(app, text);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_that_were_only_opened_are_saved_byte_for_byte_even_after_a_restart),
        cmocka_unit_test(uploaded_files_are_downloaded_byte_for_byte_even_after_a_reload),
        cmocka_unit_test(a_file_changes_only_when_the_player_asks_and_keeps_its_comments),
        cmocka_unit_test(a_crash_between_two_saves_never_leaves_a_level_without_its_comments),
        cmocka_unit_test(room_for_only_one_part_of_a_level_goes_to_its_record),
        cmocka_unit_test(editing_a_file_again_brings_back_the_changes_that_it_lacks),
        cmocka_unit_test(quitting_offers_to_save_the_file_and_stays_if_that_fails),
        cmocka_unit_test(a_file_that_someone_else_has_changed_is_left_alone),
        cmocka_unit_test(a_duplicate_keeps_the_comments_and_has_a_file_of_its_own),
        cmocka_unit_test(an_export_never_replaces_another_levels_file),
        cmocka_unit_test(a_file_that_cannot_be_opened_says_why_and_adds_nothing),
        cmocka_unit_test(a_file_that_is_dropped_on_a_match_is_kept_and_the_match_goes_on),
        cmocka_unit_test(levels_stored_in_format_1_open_with_their_comments),
        cmocka_unit_test(a_title_full_of_markup_is_shown_as_it_is_and_makes_a_plain_file_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
