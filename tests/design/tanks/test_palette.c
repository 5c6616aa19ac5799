/* Painting the pieces of a tank map, and choosing its settings. */
#include "design/commits.h"
#include "design/cutout.h"
#include "design/tanks/settings.h"
#include "game/tanks/map.h"
#include "game/tanks/modes.h"
#include "map_fixture.h"
#include "support/check.h"

#define PLAIN_CRATE 0
#define ENEMY_VARIANT(kind) ((kind)-ENEMY_TURRET)

enum {
    WIDTH = 9 /* of a blank map, whose starts are at (1, 1) and (7, 4) */
};

static Design blank(void)
{
    Design design = TANKS_KIT.start_blank();
    design_commit(&design, NULL);
    return design;
}

static TankMap packed_map(const Design *design)
{
    Buffer packed = {0};
    Error error;
    TankMap map;
    if (!TANKS_KIT.pack(design, &packed, &error)) {
        fail_msg("%s", error.text);
    }
    assert_true(map_unpack(buffer_span(&packed), &map));
    buffer_free(&packed);
    return map;
}

static void paint(Design *design, MapEntry entry, int variant, Vec cell)
{
    Error refusal = map_tap(design, entry, variant, cell);
    assert_string_equal(refusal.text, "");
}

static void assert_refused(Design *design, MapEntry entry, int variant, Vec cell, const char *why)
{
    int pieces = design->piece_count;
    Error refusal = map_tap(design, entry, variant, cell);
    assert_contains(refusal.text, why);
    assert_int_equal(design->piece_count, pieces);
}

TEST(starts_number_themselves_and_their_twins)
{
    Design design = blank();
    map_tap_mirrored(&design, ENTRY_START, 0, (Vec){0, 0}, MIRROR_X);
    map_erase(&design, (Vec){1, 1});
    paint(&design, ENTRY_START, 0, (Vec){4, 0});
    paint(&design, ENTRY_START, 0, (Vec){4, 0});
    TankMap map = packed_map(&design);
    assert_memory_equal(map.starts, ((int[]){4, 4 * WIDTH + 7, 0, 8, NO_CELL}), 5 * sizeof(int));
    assert_int_equal(TANKS_KIT.count_players(&design), 4);
    design_free(&design);
}

TEST(a_flag_is_that_of_the_nearest_team_and_a_third_moves_one)
{
    Design design = blank();
    map_tap_mirrored(&design, ENTRY_FLAG, 0, (Vec){8, 5}, MIRROR_TURN);
    TankMap map = packed_map(&design);
    assert_memory_equal(map.flags, ((int[]){0, 5 * WIDTH + 8}), sizeof map.flags);

    paint(&design, ENTRY_FLAG, 0, (Vec){2, 0});
    map = packed_map(&design);
    assert_memory_equal(map.flags, ((int[]){2, 5 * WIDTH + 8}), sizeof map.flags);
    design_free(&design);
}

TEST(enemies_get_a_mark_and_those_of_one_cell_share_it)
{
    Design design = blank();
    paint(&design, ENTRY_ENEMY, ENEMY_VARIANT(ENEMY_GHOST), (Vec){3, 0});
    paint(&design, ENTRY_ENEMY, ENEMY_VARIANT(ENEMY_OVERLORD), (Vec){5, 0});
    paint(&design, ENTRY_ENEMY, ENEMY_VARIANT(ENEMY_TURRET), (Vec){3, 0});
    TankMap map = packed_map(&design);
    const MapEnemy expected[] = {{2, ENEMY_GHOST}, {2, ENEMY_TURRET}, {3, ENEMY_OVERLORD}};
    assert_int_equal(map.enemy_count, COUNT_OF(expected));
    assert_memory_equal(map.enemies, expected, sizeof expected);
    assert_memory_equal(&map.starts[2], ((int[]){3, 5}), 2 * sizeof(int));
    design_free(&design);
}

TEST(a_copied_enemy_gets_a_mark_of_its_own)
{
    Design design = map_open("enemy 5 rover\n" BORDER "| 5       1 |\n" POSTS CELLS BORDER);
    Cutout cutout = {0};
    cutout_copy(&cutout, &design, (Region){.end = {1, 1}});
    cutout_paste(&cutout, &design, (Vec){1, 0}, &(Error){0});
    TankMap map = packed_map(&design);
    assert_memory_equal(map.starts, ((int[]){2, NO_CELL, 1, NO_CELL, 0}), 5 * sizeof(int));
    assert_int_equal(map.enemy_count, 2);
    cutout_free(&cutout);
    design_free(&design);
}

TEST(starts_and_enemies_share_eight_marks)
{
    Design design = blank();
    for (int x = 0; x < MAX_SEATS - 2; x++) {
        paint(&design, x % 2 ? ENTRY_START : ENTRY_ENEMY, 0, (Vec){x, 0});
    }
    assert_refused(&design, ENTRY_START, 0, (Vec){8, 0}, "8 places");
    assert_refused(&design, ENTRY_ENEMY, 0, (Vec){8, 0}, "8 places");
    /* No enemy can have the first mark, so that start stays. */
    assert_refused(&design, ENTRY_ENEMY, 0, (Vec){1, 1}, "8 places");
    paint(&design, ENTRY_ENEMY, 0, (Vec){1, 0});

    for (int count = 4; count < MAX_MAP_ENEMIES; count++) {
        paint(&design, ENTRY_ENEMY, 0, (Vec){0, 0});
    }
    assert_refused(&design, ENTRY_ENEMY, 0, (Vec){3, 0}, "24 enemies");
    assert_int_equal(packed_map(&design).enemy_count, MAX_MAP_ENEMIES);
    design_free(&design);
}

TEST(a_piece_past_a_limit_is_refused_and_replaces_nothing)
{
    Design design = blank();
    for (int x = 0; x < MAX_MAP_PLACES; x++) {
        paint(&design, ENTRY_HILL, 0, (Vec){x, 1});
        paint(&design, ENTRY_CRATE, x >= 5 ? WEAPON_FRAG : PLAIN_CRATE, (Vec){x, 1});
    }
    assert_refused(&design, ENTRY_HILL, 0, (Vec){8, 0}, "8 hills");
    assert_refused(&design, ENTRY_CRATE, PLAIN_CRATE, (Vec){8, 0}, "8 crates");
    assert_refused(&design, ENTRY_CRATE, WEAPON_LASER, (Vec){0, 1}, "3 weapons");
    assert_refused(&design, ENTRY_FLAG, 0, (Vec){1, 1}, "3 things");

    paint(&design, ENTRY_CRATE, WEAPON_LASER, (Vec){6, 1});
    const WeaponKind supplies[MAX_MAP_PLACES] = {[5] = WEAPON_FRAG, WEAPON_LASER, WEAPON_FRAG};
    TankMap map = packed_map(&design);
    assert_memory_equal(map.supplies, supplies, sizeof supplies);
    design_free(&design);
}

static Rules played_rules(const Design *design)
{
    Buffer packed = {0};
    Rules rules = rules_offered(&TANKS_KIT.game->rulebook);
    assert_true(TANKS_KIT.pack(design, &packed, &(Error){0}));
    TANKS_KIT.game->levels->set_defaults(buffer_span(&packed), &rules, 0);
    buffer_free(&packed);
    return rules;
}

TEST(a_place_for_crates_makes_them_fall)
{
    Design design = blank();
    paint(&design, ENTRY_CRATE, WEAPON_FRAG, (Vec){0, 0});
    assert_false(played_rules(&design).values[TANKS_CRATES]);
    paint(&design, ENTRY_CRATE, PLAIN_CRATE, (Vec){1, 0});
    assert_true(played_rules(&design).values[TANKS_CRATES]);
    design_free(&design);
}

TEST(each_mode_is_played_by_the_rules_that_its_settings_show)
{
    Design design = blank();
    assert_int_equal(TANKS_KIT.setting(&design, SETTING_MODE).value, 0);
    paint(&design, ENTRY_ENEMY, 0, (Vec){0, 0});
    DesignSetting chosen = TANKS_KIT.setting(&design, SETTING_MODE);
    assert_string_equal(message_english(chosen.option.titles[chosen.value]), "Mission");
    assert_int_equal(chosen.option.min, 1);

    for (int mode = 0; mode < MODE_COUNT; mode++) {
        TANKS_KIT.change_setting(&design, SETTING_MODE, 1 + mode);
        Rules rules = played_rules(&design);
        assert_int_equal(tank_rules_mode(&rules), mode);
        assert_string_equal(chosen.option.titles[1 + mode], MODES[mode].title);
        assert_int_equal(TANKS_KIT.setting(&design, SETTING_PAR_SHOTS).in_use,
                         mode == MODE_MISSION);
        for (int index = SETTING_POINTS; index < SETTING_PAR_SECONDS; index++) {
            DesignSetting setting = TANKS_KIT.setting(&design, index);
            int option = rulebook_find(&TANKS_KIT.game->rulebook, setting.option.name);
            assert_int_equal(setting.value, rules.values[option]);
        }
    }
    design_free(&design);
}

TEST(the_words_of_the_choices_are_those_of_the_game)
{
    Design design = blank();
    for (EnemyKind kind = ENEMY_TURRET; kind < ENEMY_KIND_COUNT; kind++) {
        assert_string_equal(MAP_PALETTE[ENTRY_ENEMY].variants->titles[ENEMY_VARIANT(kind)],
                            ENEMY_TYPES[kind].title);
    }
    for (WeaponKind kind = FIRST_CRATED_WEAPON; kind < CRATED_WEAPONS_END; kind++) {
        assert_string_equal(MAP_PALETTE[ENTRY_CRATE].variants->titles[kind],
                            weapon_words(kind)->label);
    }
    for (int theme = 0; theme <= MAP_THEME_COUNT; theme++) {
        int value = -1;
        const char *word = TANKS_KIT.setting(&design, SETTING_THEME).option.titles[theme];
        assert_true(option_parse(&MAP_THEME, message_english(word), &value, &(Error){0}));
        assert_int_equal(value, theme);
    }
    design_free(&design);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_number_themselves_and_their_twins),
        cmocka_unit_test(a_flag_is_that_of_the_nearest_team_and_a_third_moves_one),
        cmocka_unit_test(enemies_get_a_mark_and_those_of_one_cell_share_it),
        cmocka_unit_test(a_copied_enemy_gets_a_mark_of_its_own),
        cmocka_unit_test(starts_and_enemies_share_eight_marks),
        cmocka_unit_test(a_piece_past_a_limit_is_refused_and_replaces_nothing),
        cmocka_unit_test(a_place_for_crates_makes_them_fall),
        cmocka_unit_test(each_mode_is_played_by_the_rules_that_its_settings_show),
        cmocka_unit_test(the_words_of_the_choices_are_those_of_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
