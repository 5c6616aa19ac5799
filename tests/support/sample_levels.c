#include "support/sample_levels.h"

#include "base/memory.h"
#include "game/platformer/level.h"
#include "game/tanks/map_text.h"
#include "net/levels.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

Buffer sample_map(const char *lines)
{
    Buffer text = {0};
    buffer_append_text(&text, lines);
    buffer_append_text(&text, "\n"
                              "+---+---+---+---+\n"
                              "| 1   A   3   2 |\n"
                              "+   +---+   +   +\n"
                              "| 4       B     |\n"
                              "+---+---+---+---+\n");
    TankMap map;
    Error error;
    if (!map_parse("sample.map", buffer_span(&text), &map, &error)) {
        fail_msg("%s", error.text);
    }

    Buffer packed = {0};
    map_pack(&map, &packed);
    buffer_free(&text);
    return packed;
}

Buffer sample_course(CourseShape shape)
{
    LevelHeader header = {.number = shape.number,
                          .width = shape.width,
                          .height = shape.height,
                          .start = {TILE, TILE},
                          .placement_count = shape.orbs};
    snprintf(header.title, sizeof header.title, "%s", shape.title);

    int floor = shape.width * (shape.height - 1);
    uint8_t *tiles = memory_zeroed_array((size_t)shape.width, (size_t)shape.height);
    assert_in_range(shape.noise, 0, floor - 1);
    for (int i = 0; i < shape.noise; i++) {
        tiles[i] = (uint8_t)(i % 2 == 0 ? TILE_FIRST_SCENERY : TILE_EMPTY);
    }
    memset(tiles + floor, TILE_SOLID, (size_t)shape.width);
    tiles[floor - 1] = TILE_EXIT;

    EntityPlacement *orbs = memory_zeroed_array((size_t)shape.orbs + 1, sizeof *orbs);
    for (int i = 0; i < shape.orbs; i++) {
        orbs[i].kind = ENTITY_ORB;
        orbs[i].position = (Vec){(shape.width - 1) * TILE / shape.orbs * i, 3 * TILE};
    }

    Buffer packed = {0};
    level_pack(&header, tiles, orbs, &packed);
    free(tiles);
    free(orbs);
    return packed;
}

Buffer sample_largest_course(const char *title)
{
    enum {
        HEIGHT = 20,
        SLACK = 8
    };
    CourseShape shape = {title, MAX_ONLINE_TILES / HEIGHT, HEIGHT, MAX_ONLINE_ENTITIES};
    Buffer plain = sample_course(shape);
    shape.noise = MAX_ONLINE_LEVEL_SIZE - (int)plain.size - SLACK;
    buffer_free(&plain);

    Buffer packed = sample_course(shape);
    assert_in_range(packed.size, MAX_ONLINE_LEVEL_SIZE - 2 * SLACK, MAX_ONLINE_LEVEL_SIZE);
    return packed;
}
