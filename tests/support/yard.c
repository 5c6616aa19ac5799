#include "support/yard.h"

#include "game/platformer/loader.h"
#include "support/check.h"
#include "support/matches.h"

#include <stdio.h>

static void write_row(const char *row, int length, int width, Buffer *text)
{
    for (int x = 0; x < width; x++) {
        int tile = length > 0 ? row[int_min(x, length - 1)] : '.';
        buffer_put_u8(text, (uint8_t)('0' + 2 * (tile == '#') + 4 * (tile == 'E')));
        buffer_put_u8(text, x + 1 < width ? ' ' : '\n');
    }
}

void yard_write_tiles(const char *map, int width, int height, Buffer *text)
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

Yard yard_from_text(Span tiles, const char *entities, int seat_count)
{
    Buffer packed = {0};
    Error error;
    if (!level_load(&(LevelSource){"Yard", {"lvl", tiles}, {"ents", span_of_text(entities)}},
                    &packed, &error)) {
        fail_msg("%s", error.text);
    }

    World world = world_create(&PLATFORMER_GAME);
    world_start(&world, &(RoundSetup){rules_with(&PLATFORMER_GAME, ""), seat_count,
                                      .level = buffer_span(&packed)});
    buffer_free(&packed);
    Yard yard = {world, world.stage, world.state, ((PlatformerState *)world.state)->heroes};
    yard_run(&yard, 0, 1);
    return yard;
}

Yard yard_open(const char *map, const char *entities, int seat_count)
{
    Buffer tiles = {0};
    yard_write_tiles(map, 120, 20, &tiles);
    Yard yard = yard_from_text(buffer_span(&tiles), entities, seat_count);
    buffer_free(&tiles);
    return yard;
}

void yard_close(Yard *yard)
{
    world_destroy(&yard->world);
}

void yard_run(Yard *yard, Buttons buttons, int ticks)
{
    for (; ticks > 0 && !yard->world.over; ticks--) {
        world_step(&yard->world, (Buttons[MAX_SEATS]){buttons}, NULL);
    }
}

int yard_count(const Yard *yard, EntityKind kind)
{
    int count = 0;
    for (int i = 0; i < yard->state->entity_count; i++) {
        count += yard->state->entities[i].kind == kind;
    }
    return count;
}

Entity *yard_find(const Yard *yard, EntityKind kind)
{
    int i = 0;
    while (i < yard->state->entity_count && yard->state->entities[i].kind != kind) {
        i++;
    }
    assert_true(i < yard->state->entity_count);
    return &yard->state->entities[i];
}
