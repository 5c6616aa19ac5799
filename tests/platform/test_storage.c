#include "client/settings.h"
#include "platform/posix/files.h"
#include "platform/posix/ini_store.h"
#include "platform/posix/replay_shelf.h"
#include "support/arena.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* Notes every value, and refuses those that say "bad". */
static bool note(void *seen, const StoredValue *value, Error *error)
{
    if (strcmp(value->text, "bad") == 0) {
        return error_set(error, "refused");
    }
    error_append(seen, "%s.%s=%s|", value->section, value->key, value->text);
    return true;
}

TEST(ini_reads_the_same_however_it_was_saved)
{
    static const char *const FILES[] = {
        "[a]\rx = \"1\"\ry = \"two words\"\r",
        "[a]\nx = 1\ny = two words\n",
        "\xef\xbb\xbf[a]\r\nx=1\r\n\r\ny=two words",
        "# caf\xe9\n\n  [a] ; note\n\tx\t=\t1  \n    y: two words ; note\n",
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Error seen = {""};
        Error error;
        write_text("a.ini", FILES[i]);
        assert_true(ini_store_load("a.ini", note, &seen, &error));
        assert_string_equal(seen.text, "a.x=1|a.y=two words|");
    }
}

TEST(bad_lines_are_skipped_and_the_first_is_named)
{
    char text[1024];
    snprintf(text, sizeof text,
             "[a]\nx = 1\nnonsense\ny = bad\nlong = %0300d\n#%0300d\n[b]\nz = 3\n", 0, 0);
    write_text("a.ini", text);

    Error seen = {""};
    Error error;
    assert_false(ini_store_load("a.ini", note, &seen, &error));
    assert_string_equal(seen.text, "a.x=1|b.z=3|");
    assert_string_equal(error.text, "a.ini:3: expected [section] or key = value");
}

TEST(saving_changes_its_own_lines_and_keeps_all_others)
{
    const StoredValue values[] = {
        {"a", "x", "2"}, {"a", "new", "3"}, {"b", "last", "4"}, {"c", "k", "5"}};
    Error error;
    write_text("a.ini", "# mine\n[A]\nX = 1  ; why\nnonsense\nfuture = 9\n\n[b]\nz = 3");
    assert_true(ini_store_save("a.ini", values, COUNT_OF(values), &error));
    assert_file_is(
        "a.ini",
        "# mine\n[A]\nx = 2  ; why\nnonsense\nfuture = 9\nnew = 3\n\n[b]\nz = 3\nlast = 4\n\n[c]\nk = 5\n");
}

TEST(value_with_ini_punctuation_stays_text)
{
    Error seen = {""};
    Error error;
    assert_true(ini_store_save("new/folder/a.ini", &(StoredValue){"a", "x", "; [b] = c ;d \\; #"},
                               1, &error));
    assert_true(ini_store_load("new/folder/a.ini", note, &seen, &error));
    assert_string_equal(seen.text, "a.x=; [b] = c ;d \\; #|");
}

static bool take_setting(void *settings, const StoredValue *value, Error *error)
{
    return settings_accept(settings, value, error);
}

TEST(party_rules_and_teams_come_back_from_the_settings_file)
{
    Settings loaded = settings_standard();
    Settings chosen = loaded;
    int tanks = game_index(&TANKS_GAME);
    chosen.lineups[tanks].rules = tanks_rules("preset=party teams=2 death_ray=off");

    StoredValue changes[MAX_STORED_VALUES];
    Error error;
    int count = settings_changes(&loaded, &chosen, changes);
    assert_true(ini_store_save("party.ini", changes, count, &error));
    assert_true(ini_store_load("party.ini", take_setting, &loaded, &error));
    assert_memory_equal(&loaded.lineups[tanks].rules, &chosen.lineups[tanks].rules, sizeof(Rules));
}

TEST(ini_past_its_limit_is_neither_read_nor_overwritten)
{
    Error error;
    struct stat status;
    write_text("big.ini", "[a]\n");
    assert_int_equal(truncate("big.ini", INI_MAX_SIZE + 1), 0);

    assert_false(ini_store_load("big.ini", note, NULL, &error));
    assert_contains(error.text, "limit of 1 MiB");
    assert_false(ini_store_save("big.ini", &(StoredValue){"a", "x", "1"}, 1, &error));
    assert_int_equal(stat("big.ini", &status), 0);
    assert_int_equal(status.st_size, INI_MAX_SIZE + 1);
}

TEST(replacing_a_link_changes_the_file_behind_it)
{
    write_text("real", "old");
    assert_int_equal(symlink("real", "link"), 0);
    write_text("link", "new");
    assert_file_is("real", "new");
}

TEST(shelf_keeps_the_latest_twenty_and_touches_nothing_else)
{
    Error error;
    assert_int_equal(mkdir("shelf", S_IRWXU), 0);
    write_text("shelf/00-favourite.replay", "mine");
    for (uint8_t i = 1; i <= 25; i++) {
        assert_true(shelf_keep("shelf", &(Buffer){&i, 1}, &error));
    }

    KeptReplay kept[KEPT_REPLAYS];
    assert_int_equal(shelf_list("shelf", kept), KEPT_REPLAYS);
    for (int i = 0; i < KEPT_REPLAYS; i++) {
        Buffer file = {0};
        assert_true(shelf_read("shelf", kept[i].name, &file, &error));
        assert_int_equal(file.data[0], 25 - i);
        buffer_free(&file);
    }

    struct stat status;
    assert_file_is("shelf/00-favourite.replay", "mine");
    assert_true(shelf_keep("shelf", &(Buffer){(uint8_t *)"x", 1}, &error));
    char oldest[PATH_SIZE];
    snprintf(oldest, sizeof oldest, "shelf/%s", kept[KEPT_REPLAYS - 1].name);
    assert_int_not_equal(stat(oldest, &status), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ini_reads_the_same_however_it_was_saved),
        cmocka_unit_test(bad_lines_are_skipped_and_the_first_is_named),
        cmocka_unit_test(saving_changes_its_own_lines_and_keeps_all_others),
        cmocka_unit_test(value_with_ini_punctuation_stays_text),
        cmocka_unit_test(party_rules_and_teams_come_back_from_the_settings_file),
        cmocka_unit_test(ini_past_its_limit_is_neither_read_nor_overwritten),
        cmocka_unit_test(replacing_a_link_changes_the_file_behind_it),
        cmocka_unit_test(shelf_keeps_the_latest_twenty_and_touches_nothing_else),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
