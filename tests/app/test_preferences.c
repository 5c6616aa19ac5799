/* The language, the size of text and the other preferences that may follow the system. */
#include "support/app_fixture.h"
#include "support/check.h"
#include "support/small_catalog.h"

typedef struct System {
    SystemWishes wishes;
    CatalogState catalogs;
    int fetches;
    const char *language; /* that it has been told of */
    const char *lacking;
} System;

static SystemWishes system_wishes(void *self)
{
    return ((System *)self)->wishes;
}

/* Each language calls the settings by its own code. */
static CatalogState fetch_catalog(void *self, const char *code, Buffer *catalog)
{
    System *system = self;
    if (system->lacking && strcmp(code, system->lacking) == 0) {
        return CATALOG_MISSING;
    }
    if (system->catalogs == CATALOG_HERE) {
        *catalog = small_catalog((CatalogText[]){{"Settings", code}, {0}});
        system->fetches++;
    }
    return system->catalogs;
}

static void set_language(void *self, const char *code)
{
    ((System *)self)->language = code;
}

static void launch_on(AppFixture *app, System *system)
{
    app->platform.locale = (Locale){system, system_wishes, fetch_catalog, set_language};
    app_relaunch(app);
}

/* On the settings screen, whose first row is the language's. */
static void turn(AppFixture *app, Preference preference, Key key, int times)
{
    for (int row = 0; row < (int)preference; row++) {
        app_tap(app, KEY_DOWN);
    }
    for (int i = 0; i < times; i++) {
        app_tap(app, key);
    }
}

APP_TEST(system_chooses_the_language_until_the_player_does)
{
    System system = {{"de,pl-PL,en"}, CATALOG_HERE};
    launch_on(app, &system);
    app_click(app, "pl");
    assert_int_equal(system.fetches, 1);

    turn(app, PREFERENCE_LANGUAGE, KEY_LEFT, 1);
    app_assert_shown(app, "繁體中文");
    app_assert_shown(app, "zh_TW");
    assert_string_equal(system.language, "zh_TW");

    app_relaunch(app);
    assert_string_equal(app_stored(app, "general", "language"), "zh_TW");
    app_assert_shown(app, "zh_TW");
}

APP_TEST(flag_beats_the_stored_language_and_is_not_stored)
{
    System system = {{"en"}, CATALOG_HERE};
    app_store(app, (StoredValue){"general", "language", "pl"});
    app->hooks.language = LANGUAGE_TRADITIONAL_CHINESE;
    launch_on(app, &system);
    app_relaunch(app);
    assert_string_equal(app_stored(app, "general", "language"), "pl");

    app_click(app, "zh_TW");
    turn(app, PREFERENCE_LANGUAGE, KEY_RIGHT, 1);
    app_assert_shown(app, "zh_CN");
}

APP_TEST(language_stays_until_the_next_has_come_and_one_that_fails_is_reported)
{
    System system = {{"pl"}, CATALOG_HERE};
    launch_on(app, &system);
    app_click(app, "pl");
    system.catalogs = CATALOG_COMING;
    turn(app, PREFERENCE_LANGUAGE, KEY_LEFT, 1);
    app_assert_shown(app, "pl");

    system.catalogs = CATALOG_MISSING;
    app_wait(app, 0);
    app_assert_shown(app, "pl");
    assert_contains(app->client->ui.notice.text, "繁體中文 could not be loaded");

    system.catalogs = CATALOG_HERE;
    app_tap(app, KEY_RIGHT);
    app_tap(app, KEY_LEFT);
    app_assert_shown(app, "zh_TW");
}

APP_TEST(stored_language_that_cannot_be_had_gives_way_to_the_systems)
{
    System system = {{"zh-CN"}, CATALOG_HERE, .lacking = "pl"};
    app_store(app, (StoredValue){"general", "language", "pl"});
    launch_on(app, &system);
    app_assert_shown(app, "zh_CN");
    assert_string_equal(app_stored(app, "general", "language"), "pl");
}

APP_TEST(motion_and_contrast_follow_the_system_unless_they_are_set)
{
    System system = {0};
    launch_on(app, &system);
    assert_false(profile_prefers(&app->client->profile, PREFERENCE_REDUCED_MOTION));
    system.wishes = (SystemWishes){.reduced_motion = true, .high_contrast = true};
    app_wait(app, 0);
    assert_true(profile_prefers(&app->client->profile, PREFERENCE_REDUCED_MOTION));
    assert_true(app->client->canvas.high_contrast);

    app_store(app, (StoredValue){"general", "reduced_motion", "off"});
    app_store(app, (StoredValue){"general", "high_contrast", "0"});
    app_relaunch(app);
    assert_false(profile_prefers(&app->client->profile, PREFERENCE_REDUCED_MOTION));
    assert_false(app->client->canvas.high_contrast);

    app_click(app, "Settings");
    turn(app, PREFERENCE_REDUCED_MOTION, KEY_LEFT, 1);
    app_relaunch(app);
    assert_string_equal(app_stored(app, "general", "reduced_motion"), "system");
    assert_true(profile_prefers(&app->client->profile, PREFERENCE_REDUCED_MOTION));
}

APP_TEST(largest_text_is_two_fifths_larger)
{
    app_click(app, "Settings");
    float usual = app_find(app, "Volume")->box.height;
    turn(app, PREFERENCE_TEXT_SIZE, KEY_RIGHT, 2);
    assert_in_range((int)(100 * app_find(app, "Volume")->box.height / usual), 138, 142);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(system_chooses_the_language_until_the_player_does),
        cmocka_unit_test(flag_beats_the_stored_language_and_is_not_stored),
        cmocka_unit_test(language_stays_until_the_next_has_come_and_one_that_fails_is_reported),
        cmocka_unit_test(stored_language_that_cannot_be_had_gives_way_to_the_systems),
        cmocka_unit_test(motion_and_contrast_follow_the_system_unless_they_are_set),
        cmocka_unit_test(largest_text_is_two_fifths_larger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
