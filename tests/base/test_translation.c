#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "support/small_catalog.h"

#define STARS NP_("{count} star for {name}", "{count} stars for {name}")

static const CatalogText TEXTS[] = {
    {"Back", "Wstecz"},
    {NC_("verb", "Play"), "Graj"},
    {"Round {round} of {rounds}", "{rounds}局中的第{round}局"},
    {STARS, "{name}: jedna"},
    {STARS, "{name}: wiele ({count})", 1},
    {NC_("decimal number", "{whole}.{fraction}"), "{whole},{fraction}"},
    {"{game} is full", "Brak miejsc: {game}."},
    {"Tanks", "Czołgi"},
    {"cannot join: {cause}", "Nie można dołączyć. {cause}"},
    {"{place}: {cause}", "{place}：{cause}"},
    {0},
};

static int use_catalog(void **state)
{
    static Translation translation;
    assert_true(translation_open(&translation, small_catalog(TEXTS)));
    translation_use(&translation);
    *state = &translation;
    return 0;
}

static int free_catalog(void **state)
{
    translation_free(*state);
    return 0;
}

#define TRANSLATED(name) cmocka_unit_test_setup_teardown(name, use_catalog, free_catalog)

static Error full_room(void)
{
    Error error;
    error_say(&error, "{game} is full", ARG_MESSAGE("game", "Tanks"));
    error_say(&error, "cannot join: {cause}", ARG_CAUSE(&error));
    return error;
}

TEST(english_needs_no_catalog)
{
    assert_string_equal(C_("verb", "Play"), "Play");
    assert_string_equal(F_(STARS, ARG("count", 1), ARG("name", "Bo")), "1 star for Bo");
    assert_string_equal(P_("{count} star", "{count} stars", 0), "0 stars");
    assert_string_equal(DECIMAL(305, 2), "3.05");
    Error error = full_room();
    assert_string_equal(ERROR_TEXT(&error), "cannot join: Tanks is full");
    assert_string_equal(ERROR_SENTENCE(&error), "Cannot join: Tanks is full.");
}

TEST(translation_orders_its_arguments_and_chooses_its_plural)
{
    assert_string_equal(_("Back"), "Wstecz");
    assert_string_equal(C_("verb", "Play"), "Graj");
    assert_string_equal(F_("Round {round} of {rounds}", ARG("round", 2), ARG("rounds", 5)),
                        "5局中的第2局");
    assert_string_equal(F_(STARS, ARG("count", 1), ARG("name", "Bo")), "Bo: jedna");
    assert_string_equal(F_(STARS, ARG("count", 1001), ARG("name", "Bo")), "Bo: wiele (1001)");
    assert_string_equal(DECIMAL(15, 1), "1,5");
}

TEST(message_that_the_catalog_lacks_is_in_english)
{
    assert_string_equal(C_("noun", "Play"), "Play");
    assert_string_equal(P_("{count} life", "{count} lives", 3), "3 lives");
}

TEST(argument_stays_text_whatever_it_holds)
{
    assert_string_equal(F_(STARS, ARG("count", 2), ARG("name", "{count} %s Back")),
                        "{count} %s Back: wiele (2)");
    assert_string_equal(F_("{unknown} {} { {a}}", ARG("a", 1)), "{unknown} {} { 1}");
}

TEST(text_is_cut_between_characters_and_nothing_follows_the_cut)
{
    char text[8];
    assert_string_equal(text_say(text, sizeof text, "{name}!", ARG("name", "小明明")), "小明");
    assert_string_equal(F_("{name}!", ARG_CUT("name", "小明", 5)), "小!");
    assert_string_equal(F_("{name}!", ARG_CUT("name", ((char[]){'a', 'b'}), 2)), "ab!");
    text_copy(text, 4, "żółć");
    assert_string_equal(text, "ż");
}

TEST(chinese_keeps_a_space_only_beside_an_argument_in_another_script)
{
    assert_string_equal(F_("输给 {name} 了", ARG("name", "尼欧")), "输给尼欧了");
    assert_string_equal(F_("输给 {name} 了", ARG("name", "Bo")), "输给 Bo 了");
    assert_string_equal(F_("输给 {name} 了", ARG("name", "小 明 2")), "输给小 明 2 了");
    assert_string_equal(F_("{name} joined", ARG("name", "小明")), "小明 joined");
}

TEST(error_is_english_for_the_log_and_translated_for_the_player)
{
    Error error = full_room();
    error_wrap(&error, "%s:%d", "a.map", 3);
    assert_string_equal(error.text, "a.map:3: cannot join: Tanks is full");
    assert_string_equal(ERROR_TEXT(&error), "a.map:3：Nie można dołączyć. Brak miejsc: Czołgi.");
    assert_string_equal(F_("cannot join: {cause}", ARG_CAUSE(&(Error){"timed out"})),
                        "Nie można dołączyć. Timed out.");
}

TEST(error_with_an_untranslated_part_is_all_english)
{
    Error error;
    error_say(&error, "{game} is full", ARG_MESSAGE("game", "Chess"));
    assert_string_equal(ERROR_SENTENCE(&error), "Chess is full.");

    error = full_room();
    error_append(&error, " today");
    assert_string_equal(ERROR_TEXT(&error), "cannot join: Tanks is full today");

    char name[PHRASE_SIZE] = {0};
    memset(name, 'x', sizeof name - 1);
    error_say(&error, "{game} is full", ARG("game", name));
    assert_string_equal(ERROR_TEXT(&error), error.text);
}

TEST(damaged_phrase_gives_one_line_of_text)
{
    Random random = random_stream(1, 0);
    for (int trial = 0; trial < SAMPLE_SIZE(20000); trial++) {
        Error error = full_room();
        Phrase *phrase = &error.phrase;
        phrase->bytes[random_below(&random, phrase->size)] = (uint8_t)random_below(&random, 256);
        phrase->size = (uint16_t)(phrase->size + random_below(&random, 3) - 1);
        const char *text = ERROR_TEXT(&error);
        assert_true(text[0] != '\0');
        assert_null(strpbrk(text, "\n\033"));
    }
}

TEST(catalog_of_any_other_length_is_refused)
{
    Buffer whole = small_catalog(TEXTS);
    buffer_put_u8(&whole, 0);
    for (size_t size = 0; size <= whole.size; size++) {
        Buffer part = {0};
        buffer_append(&part, whole.data, size);
        Translation translation;
        assert_int_equal(translation_open(&translation, part), size == whole.size - 1);
        translation_free(&translation);
    }
    buffer_free(&whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TRANSLATED(translation_orders_its_arguments_and_chooses_its_plural),
        TRANSLATED(message_that_the_catalog_lacks_is_in_english),
        TRANSLATED(argument_stays_text_whatever_it_holds),
        TRANSLATED(error_is_english_for_the_log_and_translated_for_the_player),
        TRANSLATED(error_with_an_untranslated_part_is_all_english),
        TRANSLATED(damaged_phrase_gives_one_line_of_text),
        cmocka_unit_test(english_needs_no_catalog),
        cmocka_unit_test(chinese_keeps_a_space_only_beside_an_argument_in_another_script),
        cmocka_unit_test(text_is_cut_between_characters_and_nothing_follows_the_cut),
        cmocka_unit_test(catalog_of_any_other_length_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
