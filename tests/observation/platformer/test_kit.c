/* The numbers here are those of docs/observations.md. */
#include "game/platformer/campaign.h"
#include "game/platformer/motions.h"
#include "observation/observed.h"
#include "observation/raster.h"
#include "support/check.h"
#include "support/matches.h"
#include "support/platformer_fixture.h"

#include <stdio.h>

enum {
    REGION,
    GROUND,
    GIFTS,
    TEAM,
    DANGERS,
    X,
    Y,
    SPEED_X,
    SPEED_Y,
    STATUS
};

/* In the usual view, by tiles right of the hero and above it. */
static int near_hero(const PlatformerFixture *fixture, int plane, int right, int up)
{
    Observed view = observed_from(&fixture->world, "view", 0, 0);
    int value = observed_at(&view, plane, 7 - up, 7 + right);
    observed_free(&view);
    return value;
}

static int status(const PlatformerFixture *fixture, int index)
{
    return near_hero(fixture, STATUS, index - 7, 7);
}

TEST(every_kind_of_entity_has_its_own_value)
{
    static const struct {
        const char *name;
        int plane;
        int value;
    } KINDS[ENTITY_KINDS - 1] = {
        {"column", GROUND, 230},
        {"platform", GROUND, 130},
        {"spring", GROUND, 50},
        {"twinshot_upgrade", GIFTS, 255},
        {"higherjump_upgrade", GIFTS, 220},
        {"singleshot_upgrade", GIFTS, 190},
        {"floret", GIFTS, 160},
        {"orb", GIFTS, 130},
        {"savepoint", GIFTS, 40},
        {"player_bullet", TEAM, 64},
        {"arrow", DANGERS, 255},
        {"spiky", DANGERS, 220},
        {"thorns", DANGERS, 190},
        {"flyer", DANGERS, 160},
        {"mush", DANGERS, 130},
        {"arrow_trigger", DANGERS, 40},
    };
    PlatformerFixture bare = platformer_fixture_open(FLAT, "player 8 1\n", 1);
    Observed empty = observed_from(&bare.world, "picture", 0, 0);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        char entities[64];
        assert_non_null(KINDS[i].name);
        snprintf(entities, sizeof entities, "player 8 1\n%s 11 3\n", KINDS[i].name);
        PlatformerFixture fixture = platformer_fixture_open(FLAT, entities, 1);
        Observed picture = observed_from(&fixture.world, "picture", 0, 0);

        assert_int_equal(near_hero(&fixture, KINDS[i].plane, 3, 2), KINDS[i].value);
        assert_memory_not_equal(picture.bytes, empty.bytes, empty.size);
        observed_free(&picture);
        platformer_fixture_close(&fixture);
    }
    observed_free(&empty);
    platformer_fixture_close(&bare);
}

TEST(the_middle_tile_has_the_place_and_the_speed_of_the_hero)
{
    PlatformerFixture fixture = platformer_fixture_open(FLAT, "player 8 1\n", 2);
    assert_int_equal(near_hero(&fixture, TEAM, 0, 0), 255);
    assert_int_equal(near_hero(&fixture, X, 0, 0), 1 + (int)(0.475 * 255));
    assert_int_equal(near_hero(&fixture, Y, 0, 0), 1 + (int)(0.45 * 255));
    assert_int_equal(near_hero(&fixture, SPEED_X, 0, 0), 128);
    assert_int_equal(near_hero(&fixture, GROUND, 0, -1), 255);
    assert_int_equal(near_hero(&fixture, REGION, 0, -2), 128);
    assert_int_equal(status(&fixture, 0), 255);

    platformer_fixture_run(&fixture, BUTTON_LEFT, 50);
    assert_int_equal(near_hero(&fixture, SPEED_X, 0, 0), 128 - 4 * 127 / 30);
    assert_int_equal(near_hero(&fixture, TEAM, 2, 0), 128);
    platformer_fixture_run(&fixture, BUTTON_UP, 1);
    assert_in_range(near_hero(&fixture, SPEED_Y, 0, 0), 128 + 19 * 127 / 30, 128 + 20 * 127 / 30);

    fixture.hero->powers = POWER_SHOT | POWER_HIGH_JUMP;
    fixture.hero->lives = 2;
    const int expected[] = {0, 0, 255, 0, 0, 128, 255, 254, 56, 84, 0, 0};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(status(&fixture, i), expected[i]);
    }
    platformer_fixture_close(&fixture);
}

TEST(a_platform_shows_its_track_and_a_flyer_does_not)
{
    PlatformerFixture fixture =
        platformer_fixture_open(FLAT, "player 8 1\nplatform 9 3\nflyer 9 5\n", 1);
    assert_int_equal(near_hero(&fixture, REGION, 5, 2), 64);
    assert_int_equal(near_hero(&fixture, REGION, 6, 2), 0);
    assert_int_equal(near_hero(&fixture, REGION, 5, 4), 0);
    platformer_fixture_close(&fixture);
}

static bool look_alike(const char *map, const char *entities, const char *other_map,
                       const char *other_entities)
{
    PlatformerFixture first = platformer_fixture_open(map, entities, 1);
    PlatformerFixture second = platformer_fixture_open(other_map, other_entities, 1);
    bool alike = worlds_look_alike(&first.world, &second.world, 0);
    platformer_fixture_close(&first);
    platformer_fixture_close(&second);
    return alike;
}

#define PLAYER "player 12 1\n"
#define SCREENFUL "...................................."

TEST(nothing_shows_beyond_the_screen)
{
    assert_true(look_alike(FLAT, PLAYER, FLAT, PLAYER "orb 36 1\nmush 37 1\ncolumn 36 4\n"));
    assert_false(look_alike(FLAT, PLAYER, FLAT, PLAYER "orb 35.5 1\n"));
    assert_true(look_alike(FLAT, PLAYER, SCREENFUL "#E=B./#/", PLAYER));
    assert_false(look_alike(FLAT, PLAYER, "...................................#./#/", PLAYER));
}

TEST(nothing_shows_behind_or_above_the_screen)
{
    PlatformerFixture worlds[2];
    for (int i = 0; i < 2; i++) {
        Buffer tiles = {0};
        platformer_fixture_write_tiles(i == 0 ? FLAT : "#####./#/", 120, 40, &tiles);
        worlds[i] = platformer_fixture_from_text(
            buffer_span(&tiles), i == 0 ? "player 20 1\n" : "player 20 1\norb 5 4\norb 20 20\n", 2);
        worlds[i].state->heroes[1].position = (Vec){TILES(20 + i), TILES(25)};
        buffer_free(&tiles);
    }
    assert_int_equal(platformer_fixture_count(&worlds[1], ENTITY_ORB), 2);
    assert_true(worlds_look_alike(&worlds[0].world, &worlds[1].world, 0));
    platformer_fixture_close(&worlds[0]);
    platformer_fixture_close(&worlds[1]);
}

TEST(a_gift_in_a_block_shows_once_that_is_broken)
{
    static const char MAP[] = "............B./././#/";
    assert_true(look_alike(MAP, PLAYER, MAP, PLAYER "orb 12 3\n"));

    PlatformerFixture fixture = platformer_fixture_open(MAP, PLAYER "orb 12 3\n", 1);
    assert_int_equal(near_hero(&fixture, GROUND, 0, 2), 200);
    platformer_fixture_run(&fixture, BUTTON_UP, 60);
    assert_int_equal(near_hero(&fixture, GROUND, 0, 2), 0);
    assert_int_equal(near_hero(&fixture, GIFTS, 0, 2), 130);
    platformer_fixture_close(&fixture);
}

TEST(a_triggers_timer_and_a_teammates_keys_do_not_show)
{
    PlatformerFixture fixture = platformer_fixture_open(FLAT, PLAYER "arrow_trigger 15 4\n", 2);
    World before = world_create(&PLATFORMER_GAME);
    world_copy(&before, &fixture.world);
    fixture.state->heroes[1].held = BUTTON_UP | BUTTON_FIRE;
    fixture.state->heroes[1].wish_ticks = 5;
    platformer_fixture_find(&fixture, ENTITY_TRIGGER)->age = TRIGGER_TICKS - TRIGGER_GLOW_TICKS;
    assert_true(worlds_look_alike(&before, &fixture.world, 0));

    platformer_fixture_run(&fixture, 0, 1);
    assert_int_equal(near_hero(&fixture, DANGERS, 3, 3), 70);
    world_destroy(&before);
    platformer_fixture_close(&fixture);
}

/* The bot protocol's rows of terrain and its broken blocks. */
typedef struct Terrain {
    const char *list;
    int height;
    int rows;
    char letters[64][512]; /* from the bottom */
    int broken_x;
} Terrain;

static void read_terrain(void *context, Field field)
{
    Terrain *terrain = context;
    if (field.name) {
        terrain->list = field.name;
        terrain->height = strcmp(field.name, "height") == 0 ? field.value : terrain->height;
    } else if (field.kind == FIELD_TEXT && strcmp(terrain->list, "terrain") == 0) {
        snprintf(terrain->letters[terrain->height - ++terrain->rows], sizeof terrain->letters[0],
                 "%s", field.text);
    } else if (field.kind == FIELD_INTEGER && strcmp(terrain->list, "broken") == 0) {
        if (terrain->broken_x > 0) {
            terrain->letters[field.value][terrain->broken_x - 1] = '.';
        }
        terrain->broken_x = terrain->broken_x > 0 ? 0 : field.value + 1;
    }
}

static void check_tile(const Observed *state, int row, int column, char letter)
{
    int ground = observed_at(state, GROUND, row, column);
    int wanted = letter == '#' || letter == 0 ? 255 : (letter == 'B' ? 200 : 0);
    wanted = letter == '=' ? 100 : wanted;
    bool is_entity = ground > wanted && observed_at(state, X, row, column) > 0;
    assert_int_equal(is_entity ? wanted : ground, wanted);
    assert_int_equal(observed_at(state, REGION, row, column) == 255, letter == 'E');
}

static void check_terrain(const World *world, const Observed *state)
{
    static Terrain terrain;
    terrain = (Terrain){0};
    world->game->describe_stage(world->stage, &(FieldVisitor){read_terrain, &terrain});
    world->game->describe_state(world->stage, world->state,
                                &(FieldVisitor){read_terrain, &terrain});

    Vec camera = ((const PlatformerState *)world->state)->camera;
    for (int row = 0; row < 23; row++) {
        for (int column = 0; column < 39; column++) {
            int x = camera.x / TILE - 1 + column;
            int y = camera.y / TILE + 21 - row;
            bool is_seen = column > 0 && row < 22 && x * TILE < camera.x + 36 * TILE &&
                           y * TILE < camera.y + 20 * TILE;
            assert_int_equal(observed_at(state, REGION, row, column) != 128, is_seen);
            check_tile(state, row, column, (char)(is_seen ? terrain.letters[y][x] : '.'));
        }
    }
}

/* Where the two overlap, a view is a part of the state. */
static void check_view(const World *world, const Observed *state, int seat, int side)
{
    const PlatformerState *round = world->state;
    Vec middle = vec_add(round->heroes[seat].position, (Vec){TILES(0.475), TILES(0.45)});
    int left = tile_of(middle.x) - side / 2 - (round->camera.x / TILE - 1);
    int top = round->camera.y / TILE + 21 - (tile_of(middle.y) + side / 2);
    Observed view = observed_from(world, "view", side, seat);

    for (int plane = 0; plane < STATUS; plane++) {
        for (int y = int_max(-top, 0); y < int_min(side, 23 - top); y++) {
            for (int x = int_max(-left, 0); x < int_min(side, 39 - left); x++) {
                assert_int_equal(observed_at(&view, plane, y, x),
                                 observed_at(state, plane, top + y, left + x));
            }
        }
    }
    observed_free(&view);
}

/* Two heroes are carried through the level, and jump and shoot as they go. */
static void check_level(int level)
{
    static const int SIDES[] = {15, 3, 73};
    char settings[32];
    snprintf(settings, sizeof settings, "level=%d lives=9", level);
    World world = world_create(&PLATFORMER_GAME);
    world_start(&world, &(RoundSetup){rules_with(&PLATFORMER_GAME, settings), 2});
    const LevelHeader *header = &((const PlatformerStage *)world.stage)->level;
    PlatformerState *round = world.state;
    Random random = random_stream((uint64_t)level, 0);

    for (int x = 10; x < header->width && !world.over; x += BANKSHOT_SANITIZED ? 45 : 9) {
        Vec place = {x * TILE + random_below(&random, TILE / 2),
                     random_below(&random, header->height * TILE)};
        for (int seat = 0; seat < 2; seat++) {
            round->heroes[seat] = (Hero){
                HERO_ALIVE, place, .footing = place, .facing = 1, .powers = POWER_SHOT, .lives = 9};
        }
        for (int tick = 0; tick < 20 && !world.over; tick++) {
            world_step(&world, (Buttons[MAX_SEATS]){BUTTON_FIRE, BUTTON_UP | BUTTON_LEFT}, NULL);
        }

        Observed state = observed_from(&world, "state", 0, x % 2);
        check_terrain(&world, &state);
        check_view(&world, &state, x % 2, SIDES[random_below(&random, COUNT_OF(SIDES))]);
        observed_free(&state);
    }
    world_destroy(&world);
}

TEST(grids_agree_with_the_bot_protocol_in_every_level)
{
    for (int level = 1; level <= CAMPAIGN_LEVELS; level++) {
        check_level(level);
    }
}

TEST(the_picture_is_upright_and_has_the_players_colour)
{
    PlatformerFixture fixture = platformer_fixture_open(FLAT, "player 8 1\norb 2 18\n", 1);
    Observed picture = observed_from(&fixture.world, "picture", 0, 0);
    assert_memory_equal(picture.format.shape, ((int[]){100, 180, 3}), sizeof picture.format.shape);
    assert_int_equal(observed_color(&picture, 8 * 5 + 2, 94), 0xff7a45);
    assert_int_equal(observed_color(&picture, 2 * 5 + 2, 7), RGB_ACCENT);
    observed_free(&picture);
    platformer_fixture_close(&fixture);
}

TEST(progress_counts_tiles_orbs_and_lives_until_none_is_left)
{
    const ObservationKit *kit = observation_kit_of(&PLATFORMER_GAME);
    PlatformerFixture fixture =
        platformer_fixture_open(FLAT, "player 8 1\norb 10 1\nthorns 16 1\n", 1);
    Viewpoint viewpoint = {fixture.stage, fixture.state, 0};
    Progress start = kit->progress(&viewpoint);
    platformer_fixture_run(&fixture, BUTTON_RIGHT, 100);
    assert_float_equal(kit->progress(&viewpoint).approach - start.approach, 4, 0.2f);
    assert_float_equal(kit->progress(&viewpoint).score, 1, 0.001f);

    platformer_fixture_run(&fixture, BUTTON_RIGHT, 100);
    assert_int_equal(fixture.hero->standing, HERO_DOWN);
    assert_int_equal(kit->playing(fixture.stage, fixture.state), 1);
    fixture.hero->lives = 0;
    assert_int_equal((int)kit->progress(&viewpoint).deaths, 1);
    assert_int_equal(kit->playing(fixture.stage, fixture.state), 0);
    platformer_fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_entity_has_its_own_value),
        cmocka_unit_test(the_middle_tile_has_the_place_and_the_speed_of_the_hero),
        cmocka_unit_test(a_platform_shows_its_track_and_a_flyer_does_not),
        cmocka_unit_test(nothing_shows_beyond_the_screen),
        cmocka_unit_test(nothing_shows_behind_or_above_the_screen),
        cmocka_unit_test(a_gift_in_a_block_shows_once_that_is_broken),
        cmocka_unit_test(a_triggers_timer_and_a_teammates_keys_do_not_show),
        cmocka_unit_test(grids_agree_with_the_bot_protocol_in_every_level),
        cmocka_unit_test(the_picture_is_upright_and_has_the_players_colour),
        cmocka_unit_test(progress_counts_tiles_orbs_and_lives_until_none_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
