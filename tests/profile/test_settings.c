#include "input/keys.h"
#include "profile/settings.h"
#include "support/check.h"

TEST(every_key_has_a_name_that_reads_back)
{
    for (int key = KEY_A; key < KEY_COUNT; key++) {
        char name[KEY_LABEL_SIZE];
        key_name((Key)key, name);
        assert_int_equal(key_from_name(name), key);
    }
    assert_int_equal(key_from_name("f11"), KEY_F11);
    assert_int_equal(key_from_name("RightShift"), KEY_RIGHT_SHIFT);
}

TEST(bad_value_names_its_cause_and_changes_nothing)
{
    static const struct {
        StoredValue value;
        const char *cause;
    } CASES[] = {
        {{"general", "volume", "101"}, "from 0 to 100"},
        {{"general", "colour", "1"}, "reduced_motion, volume, full_screen"},
        {{"general", "full_screen", "maybe"}, "on or off"},
        {{"keys1", "fire", "Escape"}, "not a key that can be bound"},
        {{"keys1", "jump", "Space"}, "up, down, left"},
        {{"keys4", "fire", "Space"}, "not in a known section"},
        {{"", "volume", "5"}, "not in a known section"},
        {{"names", "seat9", "x"}, "seat1 to seat8"},
        {{"names", "seat1", "0123456789012345678901234"}, "at most 24"},
        {{"tanks", "seats", ""}, "1 to 8 seats"},
        {{"tanks", "seats", "idle idle idle idle idle idle idle idle idle"}, "1 to 8 seats"},
        {{"tanks", "seats", "mouse, mouse"}, "two seats"},
        {{"tanks", "seats", "keys1, exec:rm"}, "unknown bot"},
        {{"tanks", "width", "2"}, "from 3 to 32"},
        {{"tanks", "first_to", "0"}, "from 1 to 99"},
    };
    const Settings standard = settings_standard();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Settings settings = standard;
        StoredValue changes[MAX_STORED_VALUES];
        Error error;
        assert_false(settings_accept(&settings, &CASES[i].value, &error));
        assert_contains(error.text, CASES[i].cause);
        assert_int_equal(settings_changes(&standard, &settings, changes), 0);
    }
}

TEST(hash_comment_and_no_break_space_are_no_part_of_a_number)
{
    static const char *const TEXTS[] = {"35  # checked", "\u00a035", "35\u00a0# checked"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Settings settings = settings_standard();
        StoredValue value = {"general", "volume"};
        Error error;
        memcpy(value.text, TEXTS[i], strlen(TEXTS[i]));
        assert_true(settings_accept(&settings, &value, &error));
        assert_int_equal(settings.preferences.values[PREFERENCE_VOLUME], 35);
    }
}

TEST(hash_in_a_name_is_kept)
{
    Settings settings = settings_standard();
    Error error;
    assert_true(settings_accept(&settings, &(StoredValue){"online", "nickname", "Ann #1"}, &error));
    assert_string_equal(settings.nickname, "Ann #1");
}

TEST(any_rebinding_reads_back_from_its_changes)
{
    const Settings standard = settings_standard();
    Random random = random_stream(1, 0);
    Settings changed = standard;

    for (int i = 0; i < 200; i++) {
        Key key = (Key)random_between(&random, KEY_A, KEY_LETTER('Z'));
        int set = random_below(&random, KEY_SET_COUNT);
        bindings_change(&changed.bindings, set, random_below(&random, BUTTON_COUNT), key);

        StoredValue changes[MAX_STORED_VALUES];
        Settings loaded = standard;
        Error error;
        for (int left = settings_changes(&standard, &changed, changes); left > 0; left--) {
            assert_true(settings_accept(&loaded, &changes[left - 1], &error));
        }
        assert_memory_equal(&loaded.bindings, &changed.bindings, sizeof(Bindings));
    }
}

static void accept_all(Settings *settings, const StoredValue values[], int count)
{
    for (int i = 0; i < count; i++) {
        assert_true(settings_accept(settings, &values[i], &(Error){0}));
    }
}

TEST(rules_that_the_release_stored_keep_their_meaning)
{
    static const StoredValue RELEASED[] = {{"tanks", "crates", "on"}, {"snake", "speed", "12"}};
    Settings settings = settings_standard();
    accept_all(&settings, RELEASED, COUNT_OF(RELEASED));

    for (int i = 0; i < COUNT_OF(RELEASED); i++) {
        const Rulebook *book = &GAMES[i]->rulebook;
        Rules expected = rules_original(book, book->version);
        rules_adjust_for_local_play(book, &expected);
        assert_true(rules_set(book, &expected, RELEASED[i].key, RELEASED[i].text, &(Error){0}));
        assert_memory_equal(&settings.lineups[i].rules, &expected, sizeof expected);
    }
}

TEST(any_run_of_changes_to_the_rules_reads_back)
{
    Random random = random_stream(1, 0);
    for (int run = 0; run < 60; run++) {
        Settings stored = settings_standard();
        Settings loaded = stored;
        int index = run % GAME_COUNT;
        const Rulebook *book = &GAMES[index]->rulebook;

        for (int step = 0; step < 4; step++) {
            Settings changed = stored;
            Rules *rules = &changed.lineups[index].rules;
            int option = random_below(&random, book->option_count);
            rules->values[option] = option_step(&book->options[option], rules->values[option], 1);
            if (random_chance(&random, 30)) {
                *rules = rules_of_preset(book,
                                         &book->presets[random_below(&random, book->preset_count)]);
            }

            StoredValue changes[MAX_STORED_VALUES];
            accept_all(&loaded, changes, settings_changes(&stored, &changed, changes));
            assert_memory_equal(&loaded.lineups[index].rules, rules, sizeof *rules);
            settings_note_stored(&stored, &changed);
            stored = changed;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_has_a_name_that_reads_back),
        cmocka_unit_test(bad_value_names_its_cause_and_changes_nothing),
        cmocka_unit_test(hash_comment_and_no_break_space_are_no_part_of_a_number),
        cmocka_unit_test(hash_in_a_name_is_kept),
        cmocka_unit_test(any_rebinding_reads_back_from_its_changes),
        cmocka_unit_test(rules_that_the_release_stored_keep_their_meaning),
        cmocka_unit_test(any_run_of_changes_to_the_rules_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
