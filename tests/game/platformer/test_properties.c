/* What must hold on any level, over seeded random play. The geometry here shares no code with the
 * game's. */
#include "base/random.h"
#include "game/platformer/terrain.h"
#include "support/check.h"
#include "support/platformer_fixture.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 60,
    HEIGHT = 24
};

static bool intersects(Box a, Box b)
{
    return int_max(a.min.x, b.min.x) < int_min(a.max.x, b.max.x) &&
           int_max(a.min.y, b.min.y) < int_min(a.max.y, b.max.y);
}

static bool hits_tile(const PlatformerStage *stage, Box box)
{
    for (int x = box.min.x / TILE - 1; x <= box.max.x / TILE; x++) {
        for (int y = box.min.y / TILE - 1; y <= box.max.y / TILE; y++) {
            if (stage_tile(stage, x, y) == TILE_SOLID &&
                intersects(box, (Box){{x * TILE, y * TILE}, {(x + 1) * TILE, (y + 1) * TILE}})) {
                return true;
            }
        }
    }
    return false;
}

static bool hits_anything(const PlatformerStage *stage, Box box)
{
    for (int i = 0; i < stage->level.placement_count; i++) {
        EntityPlacement placement = stage_placements(stage)[i];
        Vec at = placement.position;
        if (placement.kind == ENTITY_COLUMN &&
            intersects(box, (Box){{at.x + TILES(0.1), at.y}, {at.x + TILES(0.9), at.y + TILE}})) {
            return true;
        }
    }
    return hits_tile(stage, box);
}

static PlatformerFixture random_yard(Random *random, int seat_count)
{
    char map[(WIDTH + 1) * HEIGHT + 1] = "";
    int density = random_between(random, 5, 30);
    for (int i = 0; i < (WIDTH + 1) * HEIGHT; i++) {
        bool floor = i / (WIDTH + 1) == HEIGHT - 1;
        map[i] = random_chance(random, floor ? 95 : density) ? '#' : '.';
    }
    for (int row = 1; row <= HEIGHT; row++) {
        map[row * (WIDTH + 1) - 1] = '/';
    }

    char entities[8192] = "player 3 3\ntwinshot_upgrade 3 3\n";
    for (int i = 0; i < 90; i++) {
        size_t used = strlen(entities);
        snprintf(entities + used, sizeof entities - used, "%s %d.%02d %d.%02d DIR %d %d.5\n",
                 ENTITY_TYPES[random_between(random, 1, ENTITY_KINDS - 1)].name,
                 random_below(random, WIDTH - 1), random_below(random, 100),
                 random_below(random, HEIGHT), random_below(random, 100),
                 random_between(random, -3, 3), random_between(random, -1, 1));
    }

    Buffer tiles = {0};
    platformer_fixture_write_tiles(map, WIDTH, HEIGHT, &tiles);
    PlatformerFixture fixture =
        platformer_fixture_from_text(buffer_span(&tiles), entities, seat_count);
    buffer_free(&tiles);
    return fixture;
}

/* All that a box covers on its way. */
static Box swept(Box box, Vec move)
{
    return (Box){{box.min.x + int_min(move.x, 0), box.min.y + int_min(move.y, 0)},
                 {box.max.x + int_max(move.x, 0), box.max.y + int_max(move.y, 0)}};
}

static Vec along_axis(bool upright, int distance)
{
    return upright ? (Vec){0, distance} : (Vec){distance, 0};
}

TEST(sweep_at_any_speed_passes_through_nothing_and_stops_only_on_contact)
{
    Random random = random_stream(1, 0);
    int stops = 0;
    for (int level = 0; level < SAMPLE_SIZE(40); level++) {
        PlatformerFixture fixture = random_yard(&random, 1);
        for (int trial = 0; trial < 3000; trial++) {
            /* On a coarse grid, so that edges often touch exactly. */
            Vec place = {random_below(&random, WIDTH * 20) * TILE / 20,
                         random_between(&random, -40, HEIGHT * 20) * TILE / 20};
            Box box = box_at(ENTITY_TYPES[random_below(&random, ENTITY_KINDS)].box, place);
            int reach = random_chance(&random, 50) ? TILE / 2 : 70 * TILE;
            int distance = random_between(&random, -reach, reach);
            bool upright = random_chance(&random, 50);
            if (hits_anything(fixture.stage, box)) {
                continue;
            }

            int moved = (upright ? terrain_sweep_y : terrain_sweep_x)((Terrain){fixture.stage}, box,
                                                                      distance);
            assert_true(abs(moved) <= abs(distance) && int_sign(moved) * int_sign(distance) >= 0);
            assert_false(hits_anything(fixture.stage, swept(box, along_axis(upright, moved))));
            if (moved != distance) {
                assert_true(hits_anything(
                    fixture.stage, box_at(box, along_axis(upright, moved + int_sign(distance)))));
                stops++;
            }
        }
        platformer_fixture_close(&fixture);
    }
    assert_true(stops > SAMPLE_SIZE(10000));
}

static void mash(Random *random, Buttons buttons[MAX_SEATS])
{
    if (random_chance(random, 30)) {
        Buttons pressed = (Buttons)random_next(random) & BUTTONS_ALL;
        buttons[random_below(random, MAX_HEROES)] =
            random_chance(random, 50) ? pressed & (Buttons)~BUTTON_LEFT : pressed;
    }
}

/* A track may go through a wall. */
static void assert_nothing_is_buried(const PlatformerFixture *fixture)
{
    for (int seat = 0; seat < fixture->stage->seat_count; seat++) {
        assert_false(hits_tile(fixture->stage, hero_box(&fixture->state->heroes[seat])));
    }
    for (int i = 0; i < fixture->state->entity_count; i++) {
        Motion motion = entity_type(&fixture->state->entities[i])->motion;
        if (motion != MOTION_NONE && motion != MOTION_TRACK) {
            assert_false(hits_tile(fixture->stage, entity_box(&fixture->state->entities[i])));
        }
    }
}

/* A step of under half a tile that ends in the open cannot have crossed a tile. */
static void assert_no_leap(const Hero *before, const Hero *after)
{
    bool reappeared = after->safe_ticks > before->safe_ticks;
    assert_true(reappeared || (abs(after->position.x - before->position.x) < TILE / 2 &&
                               abs(after->position.y - before->position.y) < TILE / 2));
}

TEST(nothing_ends_a_tick_inside_a_solid_tile)
{
    Random random = random_stream(2, 0);
    int ticks = 0;
    while (ticks < SAMPLE_SIZE(300000)) {
        PlatformerFixture fixture = random_yard(&random, random_between(&random, 1, MAX_HEROES));
        Buttons buttons[MAX_SEATS] = {0};
        for (; !fixture.world.over && fixture.world.tick < 2500; ticks++) {
            Hero before = *fixture.hero;
            mash(&random, buttons);
            world_step(&fixture.world, buttons, NULL);
            assert_nothing_is_buried(&fixture);
            assert_no_leap(&before, fixture.hero);
        }
        platformer_fixture_close(&fixture);
    }
}

TEST(flat_ground_never_snags_on_a_joint)
{
    Random random = random_stream(3, 0);
    for (int trial = 0; trial < 100; trial++) {
        /* Half of the time under a ceiling just one tile up. */
        PlatformerFixture fixture =
            platformer_fixture_open(trial % 2 ? "#/./#/" : "#/", "player 3 1", 1);
        fixture.hero->position.x += random_below(&random, TILE);
        bool runs = random_chance(&random, 50);
        Buttons buttons = BUTTON_RIGHT | (runs ? BUTTON_RUN : 0);
        platformer_fixture_run(&fixture, buttons, 8);

        for (int tick = 0; tick < 1200; tick++) {
            int x = fixture.hero->position.x;
            platformer_fixture_run(&fixture, buttons, 1);
            assert_int_equal(fixture.hero->position.x - x, runs ? TILES(0.08) : TILES(0.04));
            assert_int_equal(fixture.hero->position.y, TILE);
            assert_true(fixture.hero->grounded);
        }
        platformer_fixture_close(&fixture);
    }
}

TEST(crowded_state_fits_a_snapshot_of_32_kib)
{
    PlatformerFixture fixture = platformer_fixture_open("#/", "player 3 1", MAX_HEROES);
    fixture.state->entity_count = MAX_LIVE_ENTITIES;
    for (int i = 0; i < MAX_LIVE_ENTITIES; i++) {
        fixture.state->entities[i] =
            (Entity){ENTITY_BULLET, 3, .age = 199,
                     .position = {LEVEL_MAX_WIDTH * TILE, LEVEL_MAX_HEIGHT * TILE},
                     .velocity = {MAX_SPEED, MAX_SPEED}};
    }
    Buffer snapshot = {0};
    world_save(&fixture.world, &snapshot);
    assert_in_range(snapshot.size, MAX_LIVE_ENTITIES, 32 * 1024);
    buffer_free(&snapshot);
    platformer_fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sweep_at_any_speed_passes_through_nothing_and_stops_only_on_contact),
        cmocka_unit_test(nothing_ends_a_tick_inside_a_solid_tile),
        cmocka_unit_test(flat_ground_never_snags_on_a_joint),
        cmocka_unit_test(crowded_state_fits_a_snapshot_of_32_kib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
