#include "support/platformer_fixture.h"

#include "game/platformer/loader.h"
#include "support/check.h"
#include "support/matches.h"

#include <stdio.h>

static void write_row(const char *row, int length, int width, Buffer *text)
{
    for (int x = 0; x < width; x++) {
        int tile = length > 0 ? row[int_min(x, length - 1)] : '.';
        buffer_put_u8(text, (uint8_t)('0' + 2 * (tile == '#') + 4 * (tile == 'E') +
                                      5 * (tile == '=') + 6 * (tile == 'B')));
        buffer_put_u8(text, x + 1 < width ? ' ' : '\n');
    }
}

void platformer_fixture_write_tiles(const char *map, int width, int height, Buffer *text)
{
    char size[32];
    buffer_append(text, size, (size_t)snprintf(size, sizeof size, "%d %d\n", width, height));
    for (const char *at = map; *at != '\0'; at++) {
        height -= *at == '/';
    }
    for (; height > 0; height--) {
        write_row("", 0, width, text);
    }
    for (; *map != '\0'; map = strchr(map, '/') + 1) {
        write_row(map, (int)strcspn(map, "/"), width, text);
    }
}

PlatformerFixture platformer_fixture_from_text(Span tiles, const char *entities, int seat_count)
{
    Buffer packed = {0};
    Error error;
    if (!level_load(&(LevelSource){"Fixture", {"lvl", tiles}, {"ents", span_of_text(entities)}},
                    &packed, &error)) {
        fail_msg("%s", error.text);
    }

    World world = world_create(&PLATFORMER_GAME);
    world_start(&world, &(RoundSetup){rules_with(&PLATFORMER_GAME, ""), seat_count,
                                      .level = buffer_span(&packed)});
    buffer_free(&packed);
    PlatformerFixture fixture = {world, world.stage, world.state,
                                 ((PlatformerState *)world.state)->heroes};
    platformer_fixture_run(&fixture, 0, 1);
    return fixture;
}

PlatformerFixture platformer_fixture_open(const char *map, const char *entities, int seat_count)
{
    Buffer tiles = {0};
    platformer_fixture_write_tiles(map, 120, 20, &tiles);
    PlatformerFixture fixture =
        platformer_fixture_from_text(buffer_span(&tiles), entities, seat_count);
    buffer_free(&tiles);
    return fixture;
}

void platformer_fixture_close(PlatformerFixture *fixture)
{
    world_destroy(&fixture->world);
}

void platformer_fixture_run(PlatformerFixture *fixture, Buttons buttons, int ticks)
{
    for (; ticks > 0 && !fixture->world.over; ticks--) {
        world_step(&fixture->world, (Buttons[MAX_SEATS]){buttons}, NULL);
    }
}

int platformer_fixture_count(const PlatformerFixture *fixture, EntityKind kind)
{
    int count = 0;
    for (int i = 0; i < fixture->state->entity_count; i++) {
        count += fixture->state->entities[i].kind == kind;
    }
    return count;
}

Entity *platformer_fixture_find(const PlatformerFixture *fixture, EntityKind kind)
{
    int i = 0;
    while (i < fixture->state->entity_count && fixture->state->entities[i].kind != kind) {
        i++;
    }
    assert_true(i < fixture->state->entity_count);
    return &fixture->state->entities[i];
}
