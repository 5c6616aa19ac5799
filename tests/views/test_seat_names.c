/* Which names are translated, and which sentences a seat gets. */
#include "game/tanks/built_in_maps.h"
#include "game/tanks/tanks.h"
#include "referee/lineup.h"
#include "support/check.h"
#include "support/small_catalog.h"
#include "views/common/deeds.h"
#include "views/tanks/mode_words.h"

#include <stdio.h>

static const CatalogText TEXTS[] = {
    {"You", "Ty"},
    {"Player {number}", "Gracz {number}"},
    {"Guest {number}", "Gość {number}"},
    {"Smith", "Kowal"},
    {"Citadel", "Cytadela"},
    {"Settings", "Ustawienia"},
    {0},
};

static int use_language(void **state)
{
    static Translation translation;
    bool opened = translation_open(&translation, small_catalog(TEXTS));
    translation_use(&translation);
    *state = &translation;
    return opened ? 0 : -1;
}

static int free_language(void **state)
{
    translation_free(*state);
    return 0;
}

static MatchConfig config_with(const char *first, const char *second)
{
    MatchConfig config = config_standard(&TANKS_GAME);
    config_add_seat(&config, first);
    config_add_seat(&config, second);
    return config;
}

TEST(names_that_the_game_gave_are_translated_with_their_numbers)
{
    static const char *const NAMES[][2] = {
        {"You", "Ty"},          {"Player 2", "Gracz 2"},     {"Smith", "Kowal"},
        {"Smith 3", "Kowal 3"}, {"Guest 12 2", "Gość 12 2"}, {"Settings", "Settings"},
        {"Ann 2", "Ann 2"},     {"Player 2b", "Player 2b"},  {"Player ", "Player "},
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        MatchConfig config = config_with(NAMES[i][0], "Bo");
        assert_string_equal(SEAT_NAME(&config, 0), NAMES[i][1]);
    }
}

TEST(a_name_that_was_typed_here_is_kept_even_if_it_is_a_bots)
{
    Lineup lineup = lineup_standard(&TANKS_GAME, 2);
    Nicknames nicknames = {0};
    snprintf(nicknames.seats[lineup_name_index(&lineup, 0)], NAME_SIZE, "Smith");
    MatchConfig config = lineup_config(&lineup, &nicknames, 1);
    assert_string_equal(SEAT_NAME(&config, 0), "Smith");
    assert_string_equal(SEAT_NAME(&config, 1), "Gracz 2");
}

TEST(on_a_server_only_bots_and_guests_are_translated)
{
    MatchConfig config = config_with("You", "Player 2");
    config.named_by_server = true;
    assert_false(seat_is_you(&config, 0));
    assert_string_equal(SEAT_NAME(&config, 0), "You");
    assert_string_equal(SEAT_NAME(&config, 1), "Player 2");
    assert_string_equal(HOLDER_NAME(&config, 1, "Smith 2"), "Kowal 2");
    assert_string_equal(PERSON_NAME("Guest 12"), "Gość 12");
    assert_string_equal(PERSON_NAME("Smith"), "Smith");
}

TEST(you_has_a_sentence_for_each_part_in_a_deed)
{
    static const Deed MET = {"{name} met {other}", "You met {other}", "{name} met you"};
    MatchConfig config = config_with("You", "Smith");
    config_add_seat(&config, "{other}");
    char text[LABEL_SIZE];
    assert_string_equal(deed_say(text, &MET, &config, (Parties){0, 1}), "You met Kowal");
    assert_string_equal(deed_say(text, &MET, &config, (Parties){1, 0}), "Kowal met you");
    assert_string_equal(deed_say(text, &MET, &config, (Parties){2, 1}), "{other} met Kowal");
}

TEST(only_a_built_in_maps_title_is_translated)
{
    static TanksStage stage;
    for (int number = 1; strcmp(stage.map.title, "Citadel") != 0; number++) {
        built_in_map(number, &stage.map);
    }
    assert_string_equal(tanks_map_title(&stage), "Cytadela");

    stage.map.width--;
    assert_string_equal(tanks_map_title(&stage), "Citadel");
    snprintf(stage.map.title, sizeof stage.map.title, "Settings");
    assert_string_equal(tanks_map_title(&stage), "Settings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_that_the_game_gave_are_translated_with_their_numbers),
        cmocka_unit_test(a_name_that_was_typed_here_is_kept_even_if_it_is_a_bots),
        cmocka_unit_test(on_a_server_only_bots_and_guests_are_translated),
        cmocka_unit_test(you_has_a_sentence_for_each_part_in_a_deed),
        cmocka_unit_test(only_a_built_in_maps_title_is_translated),
    };
    return cmocka_run_group_tests(tests, use_language, free_language);
}
