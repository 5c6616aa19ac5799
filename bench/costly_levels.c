#include "costly_levels.h"

#include "base/memory.h"
#include "game/platformer/level.h"
#include "game/platformer/platformer.h"
#include "game/tanks/map_text.h"
#include "game/tanks/tanks.h"
#include "support/check.h"
#include "support/sample_levels.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 80,
    HEIGHT = 20,
    CROWD_X = 25 * TILE,
    FAST = 3 * TILE_A_SECOND,
    MAP_SIDE = 32,
    MAP_ENEMIES = 24,
};

/* Its members lie evenly from `y` at CROWD_X, over `spread`. */
typedef struct Group {
    EntityKind kind;
    int count;
    int y;
    Vec spread;
    Vec aim;
} Group;

static const struct {
    const char *name;
    Group groups[2];
} CROWDS[] = {
    {"mushes on 3,000 columns",
     {{ENTITY_MUSH, 1000, 5 * TILE / 2}, {ENTITY_COLUMN, 3000, TILE, {TILE / 2, TILE / 2}}}},
    {"mushes in 3,000 columns",
     {{ENTITY_MUSH, 1000, TILE}, {ENTITY_COLUMN, 3000, TILE, {TILE / 10, TILE / 10}}}},
    {"mushes on 30 columns",
     {{ENTITY_MUSH, 1000, 5 * TILE / 2}, {ENTITY_COLUMN, 30, TILE, {TILE / 2, TILE / 2}}}},
    {"20 mushes, 3,000 columns",
     {{ENTITY_MUSH, 20, TILE}, {ENTITY_COLUMN, 3000, TILE, {TILE / 10, TILE / 10}}}},
    {"4,000 mushes", {{ENTITY_MUSH, 4000, TILE, {TILE, 0}}}},
    {"300 mushes", {{ENTITY_MUSH, 300, TILE, {TILE, 0}}}},
    {"100 mushes", {{ENTITY_MUSH, 100, TILE, {10 * TILE, 0}}}},
    {"arrows just over mushes",
     {{ENTITY_MUSH, 500, TILE}, {ENTITY_ARROW, 500, 31 * TILE / 20, {TILE / 2, 500}, {-1, 0}}}},
    {"bullets and spikies",
     {{ENTITY_SPIKY, 500, TILE}, {ENTITY_BULLET, 500, 5 * TILE, {TILE, 0}, {-1, 0}}}},
    {"platforms and mushes",
     {{ENTITY_MUSH, 500, 3 * TILE},
      {ENTITY_PLATFORM, 500, 2 * TILE, {TILE, 0}, {-9 * TILE, TILE}}}},
    {"flyers and springs",
     {{ENTITY_FLYER, 500, 2 * TILE, {TILE, 0}, {-9 * TILE, 0}}, {ENTITY_SPRING, 500, TILE}}},
    {"80 triggers", {{ENTITY_TRIGGER, 80, 8 * TILE, {0, 8 * TILE}, {FAST, 0}}}},
    {"80 triggers, slow arrows", {{ENTITY_TRIGGER, 80, 8 * TILE, {0, 8 * TILE}, {1, 0}}}},
    {"nothing", {{ENTITY_ORB, 1, TILE}}},
};

static const struct {
    const char *name;
    const char *wall; /* between every two rows */
    const char *lines;
    int enemies;
} MAPS[] = {
    {"32 x 32, open", "   ", "set mode=deathmatch shells=10 bounces=30\n"},
    {"32 x 32, breakable", "###", "set mode=flag\n"},
    {"32 x 32, 24 enemies", "   ", "", MAP_ENEMIES},
};

static Buffer pack_crowd(const Group groups[2])
{
    int count = groups[0].count + groups[1].count;
    EntityPlacement *placements = memory_zeroed_array((size_t)count, sizeof *placements);
    EntityPlacement *next = placements;
    for (const Group *group = groups; group < groups + 2; group++) {
        for (int i = 0; i < group->count; i++) {
            Vec position = {CROWD_X + group->spread.x * i / group->count,
                            group->y + group->spread.y * i / group->count};
            *next++ = (EntityPlacement){group->kind, position, group->aim};
        }
    }
    qsort(placements, (size_t)count, sizeof *placements, placements_compare);

    uint8_t tiles[HEIGHT][WIDTH] = {0};
    memset(tiles[HEIGHT - 1], TILE_SOLID, WIDTH);
    tiles[HEIGHT - 2][WIDTH - 1] = TILE_EXIT;
    Buffer packed = {0};
    level_pack(&(LevelHeader){"Crowd", 0, WIDTH, HEIGHT, {TILE, TILE}, count}, tiles[0], placements,
               &packed);
    free(placements);
    return packed;
}

static void draw_line(Buffer *text, const char *wall)
{
    for (int x = 0; x < MAP_SIDE; x++) {
        buffer_append_text(text, "+");
        buffer_append_text(text, wall);
    }
    buffer_append_text(text, "+\n");
}

/* Every fourth row has a start, on alternate sides. */
static void draw_row(Buffer *text, int y)
{
    int start = y / 4;
    for (int x = 0; x < MAP_SIDE; x++) {
        bool has_start = y % 4 == 0 && x == (start % 2) * (MAP_SIDE - 1);
        char cell[] = {x == 0 ? '|' : ' ', ' ', (char)(has_start ? '1' + start : ' '), ' ', '\0'};
        buffer_append_text(text, cell);
    }
    buffer_append_text(text, "|\n");
}

static Buffer pack_map(int index)
{
    Buffer text = {0};
    buffer_append_text(&text, MAPS[index].lines);
    for (int i = 0; i < MAPS[index].enemies; i++) {
        char line[32];
        snprintf(line, sizeof line, "enemy %d hunter\n", 3 + i % 6);
        buffer_append_text(&text, line);
    }
    for (int y = 0; y < MAP_SIDE; y++) {
        draw_line(&text, y == 0 ? "---" : MAPS[index].wall);
        draw_row(&text, y);
    }
    draw_line(&text, "---");

    TankMap map;
    Error error;
    Buffer packed = {0};
    if (!map_parse("costly.map", buffer_span(&text), &map, &error)) {
        fail_msg("%s", error.text);
    }
    map_pack(&map, &packed);
    buffer_free(&text);
    return packed;
}

int costly_level_count(void)
{
    return COUNT_OF(CROWDS) + COUNT_OF(MAPS) + 1;
}

CostlyLevel costly_level(int index)
{
    int map = index - COUNT_OF(CROWDS);
    if (map < 0) {
        return (CostlyLevel){CROWDS[index].name, &PLATFORMER_GAME, pack_crowd(CROWDS[index].groups),
                             index == 0};
    }
    if (map < COUNT_OF(MAPS)) {
        return (CostlyLevel){MAPS[map].name, &TANKS_GAME, pack_map(map), MAPS[map].enemies > 0};
    }
    return (CostlyLevel){"the largest level", &PLATFORMER_GAME, sample_largest_course("Largest")};
}
