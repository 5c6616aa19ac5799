/* Seeded crowds must behave exactly as they do when every pair is tried. */
#include "base/random.h"
#include "game/platformer/contacts.h"
#include "game/platformer/snapshot.h"
#include "game/platformer/terrain.h"
#include "support/check.h"
#include "support/crowded_level.h"
#include "support/platformer_fixture.h"

#include <stdio.h>
#include <stdlib.h>

static void plain_sort(PlatformerState *state)
{
    Entity *entities = state->entities;
    for (int i = 1; i < state->entity_count; i++) {
        for (int j = i; j > 0 && entities[j - 1].position.x > entities[j].position.x; j--) {
            Entity moved = entities[j];
            entities[j] = entities[j - 1];
            entities[j - 1] = moved;
        }
    }
}

static void plain_strike(const Tick *tick, Entity *striker, Entity *target)
{
    int points = entity_type(target)->shot_points;
    bool hits = (striker->kind == ENTITY_BULLET && points > 0) ||
                (striker->kind == ENTITY_ARROW && points > 0 && target->kind != ENTITY_ARROW);
    if (!hits || striker->gone || target->gone) {
        return;
    }

    striker->gone = true;
    target->gone = true;
    Event event = {PLATFORMER_SPENT, .detail = target->kind};
    if (striker->owner != NO_SEAT) {
        tick->state->heroes[striker->owner].score += points;
        tick->state->heroes[striker->owner].kills++;
        event = (Event){PLATFORMER_SHOT, striker->owner, points, target->kind};
    }
    tick_report(tick, event, entity_box(target));
}

static bool walks(const Entity *entity)
{
    return entity->kind == ENTITY_MUSH || entity->kind == ENTITY_SPIKY;
}

static void plain_contacts(const Tick *tick)
{
    plain_sort(tick->state);
    Entity *end = tick->state->entities + tick->state->entity_count;
    for (Entity *left = tick->state->entities; left < end; left++) {
        for (Entity *right = left + 1; right < end; right++) {
            if (!boxes_overlap(entity_box(left), entity_box(right))) {
                continue;
            }
            if (walks(left) && walks(right)) {
                left->velocity.x = -entity_type(left)->speed;
                right->velocity.x = entity_type(right)->speed;
            }
            plain_strike(tick, left, right);
            plain_strike(tick, right, left);
        }
    }
}

/* On the grain of the entities' boxes, or a unit off it, so that many only touch. */
static int random_length(Random *random, int range)
{
    enum {
        GRAIN = TILE / 20
    };
    int length = GRAIN * random_below(random, range / GRAIN + 1);
    return length + (random_below(random, 4) == 0 ? random_between(random, -1, 1) : 0);
}

static void scatter_entities(Random *random, PlatformerState *state, int count)
{
    static const EntityKind KINDS[] = {ENTITY_MUSH,   ENTITY_ARROW,   ENTITY_MUSH, ENTITY_MUSH,
                                       ENTITY_BULLET, ENTITY_TRIGGER, ENTITY_ORB,  ENTITY_SPIKY,
                                       ENTITY_FLYER,  ENTITY_PLATFORM};
    static const int RANGES[] = {0, TILE / 2, 2 * TILE, 5 * TILE, 12 * TILE, 240 * TILE};
    int width = RANGES[random_below(random, COUNT_OF(RANGES))];
    int height = RANGES[random_below(random, COUNT_OF(RANGES))];
    int kinds = random_between(random, 1, COUNT_OF(KINDS));

    state->entity_count = count;
    for (int i = 0; i < count; i++) {
        Entity *entity = &state->entities[i];
        *entity = (Entity){(uint8_t)KINDS[random_below(random, kinds)], NO_SEAT, .age = i};
        entity->position.x = random_length(random, width) - TILE;
        entity->position.y = random_length(random, height) - TILE;
        entity->gone = !walks(entity) && random_below(random, 8) == 0;
        if (entity->kind == ENTITY_BULLET) {
            entity->owner = (int8_t)random_between(random, NO_SEAT, 1);
        }
    }
}

TEST(entities_meet_as_if_every_pair_were_tried)
{
    PlatformerFixture fixture = platformer_fixture_open(FLAT, "player 1 1", 2);
    PlatformerState *plain = malloc(sizeof *plain);
    int strikes = 0;
    for (int trial = 0; trial < 3000; trial++) {
        Random random = random_stream((uint64_t)trial, 0);
        memset(fixture.state->heroes, 0, sizeof fixture.state->heroes);
        scatter_entities(&random, fixture.state,
                         trial % 500 == 0 ? MAX_LIVE_ENTITIES : random_below(&random, 80));
        *plain = *fixture.state;

        EventList events = {0};
        EventList plain_events = {0};
        contacts_resolve(&(Tick){fixture.stage, fixture.state, &events}, (int[MAX_HEROES]){0});
        plain_contacts(&(Tick){fixture.stage, plain, &plain_events});

        assert_int_equal(platformer_hash(fixture.stage, fixture.state),
                         platformer_hash(fixture.stage, plain));
        for (int i = 0; i < plain->entity_count; i++) {
            assert_int_equal(fixture.state->entities[i].gone, plain->entities[i].gone);
        }
        assert_int_equal(events.count, plain_events.count);
        for (int i = 0; i < events.count; i++) {
            assert_int_equal(events.items[i].kind, plain_events.items[i].kind);
            assert_int_equal(events.items[i].position.x, plain_events.items[i].position.x);
            assert_int_equal(events.items[i].position.y, plain_events.items[i].position.y);
        }
        strikes += events.count;
    }
    assert_in_range(strikes, 5000, 100000);
    free(plain);
    platformer_fixture_close(&fixture);
}

static Box column_box(const PlatformerStage *stage, int index)
{
    return box_at(ENTITY_TYPES[ENTITY_COLUMN].box, stage_placements(stage)[index].position);
}

static Box transposed(Box box)
{
    return (Box){{box.min.y, box.min.x}, {box.max.y, box.max.x}};
}

static int plain_sweep(const PlatformerStage *stage, Box box, int distance, bool upright)
{
    box = upright ? transposed(box) : box;
    for (int i = 0; i < stage->level.placement_count; i++) {
        Box solid = upright ? transposed(column_box(stage, i)) : column_box(stage, i);
        bool in_line = box.min.y < solid.max.y && solid.min.y < box.max.y;
        if (in_line && solid.min.x >= box.max.x) {
            distance = int_min(distance, solid.min.x - box.max.x);
        } else if (in_line && solid.max.x <= box.min.x) {
            distance = int_max(distance, solid.max.x - box.min.x);
        }
    }
    return distance;
}

static bool plain_overlaps(const PlatformerStage *stage, Box box)
{
    bool overlaps = false;
    for (int i = 0; i < stage->level.placement_count; i++) {
        overlaps |= boxes_overlap(box, column_box(stage, i));
    }
    return overlaps;
}

static PlatformerFixture scatter_columns(Random *random)
{
    char text[4096] = "player 1 1\n";
    int width = random_below(random, 6 * TILE);
    int height = random_below(random, 6 * TILE);
    for (int count = random_between(random, 1, 100); count > 0; count--) {
        double x = 10 + (double)random_length(random, width) / TILE;
        double y = 5 + (double)random_length(random, height) / TILE;
        snprintf(text + strlen(text), sizeof text - strlen(text), "column %.4f %.4f\n", x, y);
    }
    return platformer_fixture_open("./", text, 1);
}

TEST(columns_stop_a_box_as_if_each_were_tried)
{
    int stops = 0;
    for (int trial = 0; trial < 100; trial++) {
        Random random = random_stream((uint64_t)trial, 0);
        PlatformerFixture fixture = scatter_columns(&random);
        for (int move = 0; move < 200; move++) {
            Vec place = {8 * TILE, 3 * TILE};
            place.x += random_length(&random, 9 * TILE);
            place.y += random_length(&random, 9 * TILE);
            Box box = box_at(ENTITY_TYPES[random_below(&random, ENTITY_KINDS)].box, place);
            int distance = random_length(&random, 4 * TILE) - 2 * TILE;

            int moved = terrain_sweep_x((Terrain){fixture.stage}, box, distance);
            assert_int_equal(moved, plain_sweep(fixture.stage, box, distance, false));
            assert_int_equal(terrain_sweep_y((Terrain){fixture.stage}, box, distance),
                             plain_sweep(fixture.stage, box, distance, true));
            assert_int_equal(terrain_overlaps((Terrain){fixture.stage}, box),
                             plain_overlaps(fixture.stage, box));
            stops += moved != distance;
        }
        platformer_fixture_close(&fixture);
    }
    assert_in_range(stops, 1000, 19000);
}

/* Stored replays depend on these. */
TEST(crowds_keep_their_hashes)
{
    static const Hash HASHES[CROWD_SHAPES] = {
        0x6d634e9c196a4cec, 0x8ff4a77597d2f94b, 0x6d1fff5e17647950,
        0x85070831e046a854, 0x5440ad1de7c41fc6, 0xecc9f72f69ec8cc2,
        0xec8ceb88c037dece, 0xd004f7b7f76bba43, 0x63b455bf76a58eae,
    };
    for (CrowdShape shape = 0; shape < CROWD_SHAPES; shape++) {
        World world = crowded_level_start(shape, 250);
        while (world.tick < CROWDED_LEVEL_TICKS) {
            world_step(&world, (Buttons[MAX_SEATS]){0}, NULL);
        }
        assert_int_equal(world_hash(&world), HASHES[shape]);
        world_destroy(&world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entities_meet_as_if_every_pair_were_tried),
        cmocka_unit_test(columns_stop_a_box_as_if_each_were_tried),
        cmocka_unit_test(crowds_keep_their_hashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
