/* Which theme a round has, and that everything stands out on each. */
#include "arena_fixture.h"
#include "game/registry.h"
#include "game/tanks/tanks.h"
#include "game/tanks/weapons.h"
#include "match/snapshot.h"
#include "support/check.h"
#include "support/contrast.h"
#include "views/tanks/paints.h"
#include "views/tanks/weapon_looks.h"

static const float MAX_DECORATION_CONTRAST = 1.6f;

static float contrast_on(const ArenaTheme *theme, Color color)
{
    return fminf(contrast(color, theme->floor), contrast(color, theme->check));
}

static void assert_contrast(float ratio, const ArenaTheme *theme, const char *what, int number)
{
    if (ratio < SHAPE_CONTRAST) {
        fail_msg("%s %d has a contrast of %.2f in theme %d", what, number, (double)ratio,
                 (int)theme->kind);
    }
}

TEST(five_rounds_in_a_row_have_five_themes)
{
    Arena *arena = arena_create(2, "", NULL);
    unsigned first_themes = 0;
    for (int seed = 0; seed < 20; seed++) {
        unsigned themes = 0;
        arena->match.config.seed = (uint64_t)seed;
        for (int round = seed + 1; round <= seed + THEME_COUNT; round++) {
            match_begin_round(&arena->match, round);
            themes |= 1U << theme_of(&arena->match.world)->kind;
        }
        assert_int_equal(themes, (1U << THEME_COUNT) - 1);
        match_begin_round(&arena->match, 1);
        first_themes |= 1U << theme_of(&arena->match.world)->kind;
    }
    assert_int_equal(first_themes, (1U << THEME_COUNT) - 1);
    arena_destroy(arena);
}

TEST(a_mission_keeps_its_theme_whatever_the_seed_and_the_round)
{
    Arena *arena = arena_create(1, "preset=missions mission=8", NULL);
    const ArenaTheme *theme = theme_of(&arena->match.world);
    for (int round = 2; round < 5; round++) {
        arena->match.config.seed += 77;
        match_begin_round(&arena->match, round);
        assert_ptr_equal(theme_of(&arena->match.world), theme);
    }
    arena_destroy(arena);
}

TEST(a_map_that_names_a_theme_has_it_in_every_round)
{
    Arena *arena = arena_create(2, "",
                                "theme Paper\n+---+---+---+\n|           |\n+   +   +   +\n"
                                "|           |\n+---+---+---+\n");
    for (int scenery = 0; scenery < THEME_COUNT; scenery++) {
        arena->match.world.scenery = scenery;
        assert_int_equal(theme_of(&arena->match.world)->kind, THEME_PAPER);
    }
    arena_destroy(arena);
}

TEST(a_latecomer_and_a_prediction_have_the_theme_of_the_room)
{
    Arena *arena = arena_create(2, "", NULL);
    for (int round = 1; round <= 2; round++) {
        Buffer snapshot = {0};
        Match joined;
        Match shown = {.world = world_create(&TANKS_GAME)};
        match_begin_round(&arena->match, round);
        arena->match.standings.rounds = round - 1;
        match_save(&arena->match, &snapshot);
        Reader in = reader_over(snapshot.data, snapshot.size);
        assert_true(match_restore(&joined, &in, ALL_GAMES, &(Missing){0}));
        match_copy(&shown, &joined);

        assert_ptr_equal(theme_of(&shown.world), theme_of(&arena->match.world));
        match_destroy(&joined);
        match_destroy(&shown);
        buffer_free(&snapshot);
    }
    arena_destroy(arena);
}

TEST(walls_and_shells_stand_out_and_decoration_does_not)
{
    for (const ArenaTheme *theme = ARENA_THEMES; theme < ARENA_THEMES + THEME_COUNT; theme++) {
        const Color solids[] = {theme->wall, theme->breakable, theme->fence, theme->shell};
        for (int i = 0; i < COUNT_OF(solids); i++) {
            assert_contrast(contrast_on(theme, solids[i]), theme, "solid", i);
        }
        assert_true(contrast(theme->shell, theme->decoration) >= 2 * SHAPE_CONTRAST);
        assert_true(contrast(theme->decoration, theme->floor) <= MAX_DECORATION_CONTRAST);
        assert_true(contrast(theme->decoration, theme->check) <= MAX_DECORATION_CONTRAST);
    }
}

/* A body has a dark edge, and a line or a trail is a mark. */
static void check_hue(const ArenaTheme *theme, Color hue, const char *what, int number)
{
    float edged = fminf(contrast(COLOR_SHADOW, hue), contrast_on(theme, COLOR_SHADOW));
    assert_contrast(fmaxf(contrast_on(theme, hue), edged), theme, what, number);
    assert_contrast(contrast_on(theme, theme_mark(theme, hue)), theme, what, number);
}

TEST(every_seat_enemy_and_weapon_has_a_colour_that_stands_out)
{
    for (const ArenaTheme *theme = ARENA_THEMES; theme < ARENA_THEMES + THEME_COUNT; theme++) {
        for (int i = 0; i < SEAT_COLOR_COUNT; i++) {
            check_hue(theme, SEAT_COLORS[i], "seat", i);
        }
        for (int i = 0; i < ENEMY_KIND_COUNT; i++) {
            check_hue(theme, ENEMY_LOOKS[i].hue, "enemy", i);
        }
        for (int i = 0; i < WEAPON_COUNT; i++) {
            check_hue(theme, WEAPON_LOOKS[i].hue, "weapon", i);
        }
    }
}

static bool are_same(Vertex a, Vertex b)
{
    return a.position.x == b.position.x && a.position.y == b.position.y &&
           memcmp(&a.color, &b.color, sizeof(Color)) == 0;
}

/* The best contrast among the vertices that the picture has, and the one before did not. */
static float contrast_of_change(Arena *arena)
{
    Buffer earlier = arena->vertices;
    arena->vertices = (Buffer){0};
    arena_restart_view(arena);
    arena_draw(arena);
    const Vertex *before = (const Vertex *)(const void *)earlier.data;
    const Vertex *after = (const Vertex *)(const void *)arena->vertices.data;
    size_t before_end = earlier.size / sizeof(Vertex);
    size_t after_end = arena->vertices.size / sizeof(Vertex);

    size_t first = 0;
    while (first < before_end && first < after_end && are_same(before[first], after[first])) {
        first++;
    }
    while (before_end > first && after_end > first &&
           are_same(before[before_end - 1], after[after_end - 1])) {
        before_end--;
        after_end--;
    }
    float best = 1;
    for (size_t i = first; i < after_end; i++) {
        best = fmaxf(best, contrast_on(theme_of(&arena->match.world), after[i].color));
    }
    buffer_free(&earlier);
    return best;
}

static void check_shots_and_crates(Arena *arena, const ArenaTheme *theme)
{
    TanksState *state = arena->state;
    for (int i = 0; i < 2 * WEAPON_COUNT; i++) {
        WeaponKind weapon = (WeaponKind)(i / 2);
        if (weapon == WEAPON_SHIELD || (i % 2 && weapon != WEAPON_FRAG)) {
            continue;
        }
        arena_draw(arena);
        state->projectiles[state->projectile_count++] = (Projectile){
            {FIXED(90), FIXED(90)}, .id = 1, .weapon = (uint8_t)weapon, .fragment = i % 2};
        assert_contrast(contrast_of_change(arena), theme, "shot", i);
        state->projectile_count = 0;
        arena_restart_view(arena);
    }
    for (WeaponKind weapon = FIRST_CRATED_WEAPON; weapon < CRATED_WEAPONS_END; weapon++) {
        arena_draw(arena);
        state->crates[state->crate_count++] = (Crate){4, weapon};
        assert_contrast(contrast_of_change(arena), theme, "crate", (int)weapon);
        state->crate_count = 0;
    }
}

static void check_thoughts(Arena *arena, const ArenaTheme *theme)
{
    static Thoughts thoughts;
    arena->frame.thoughts = &thoughts;
    for (int kind = 0; kind < THOUGHT_KINDS; kind++) {
        thoughts.count = 0;
        arena_draw(arena);
        thoughts.items[thoughts.count++] =
            (Thought){.kind = (ThoughtKind)kind,
                      .count = 2,
                      .points = {{FIXED(20), FIXED(20)}, {FIXED(90), FIXED(40)}}};
        assert_contrast(contrast_of_change(arena), theme, "thought", kind);
    }
    arena->frame.thoughts = NULL;
}

static void check_sights(Arena *arena, const ArenaTheme *theme)
{
    static const WeaponKind CHARGED[] = {WEAPON_GATLING, WEAPON_DEATH_RAY};
    Tank *tank = &arena->state->tanks[0];
    for (int i = 0; i < COUNT_OF(CHARGED); i++) {
        tank_equip(tank, CHARGED[i]);
        arena_draw(arena);
        tank->busy_ticks = 10;
        assert_contrast(contrast_of_change(arena), theme, "sight", (int)CHARGED[i]);
    }
    tank_equip(tank, WEAPON_CANNON);
    arena_draw(arena);
    tank->shield_ticks = 3 * TICKS_PER_SECOND;
    assert_contrast(contrast_of_change(arena), theme, "sight", WEAPON_SHIELD);
    tank->shield_ticks = 0;
}

TEST(shots_mines_crates_sights_and_thoughts_are_drawn_to_stand_out)
{
    Arena *arena = arena_create(2, "width=4 height=3 loops=100", NULL);
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        arena->match.world.scenery = theme;
        check_shots_and_crates(arena, &ARENA_THEMES[theme]);
        check_thoughts(arena, &ARENA_THEMES[theme]);
        check_sights(arena, &ARENA_THEMES[theme]);
    }
    arena_destroy(arena);
}

TEST(each_theme_and_each_paint_gives_a_picture_of_its_own)
{
    Arena *arena = arena_create(2, "", NULL);
    Hash pictures[THEME_COUNT + PAINT_COUNT - 1];
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        arena->match.world.scenery = int_min(i, THEME_COUNT - 1);
        arena->frame.paints[1] = (uint8_t)int_max(i - THEME_COUNT + 1, 0);
        pictures[i] = arena_draw(arena);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(pictures[i], pictures[other]);
        }
    }
    arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_rounds_in_a_row_have_five_themes),
        cmocka_unit_test(a_mission_keeps_its_theme_whatever_the_seed_and_the_round),
        cmocka_unit_test(a_map_that_names_a_theme_has_it_in_every_round),
        cmocka_unit_test(a_latecomer_and_a_prediction_have_the_theme_of_the_room),
        cmocka_unit_test(walls_and_shells_stand_out_and_decoration_does_not),
        cmocka_unit_test(every_seat_enemy_and_weapon_has_a_colour_that_stands_out),
        cmocka_unit_test(shots_mines_crates_sights_and_thoughts_are_drawn_to_stand_out),
        cmocka_unit_test(each_theme_and_each_paint_gives_a_picture_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
