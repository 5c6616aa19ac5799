/* Plays and loads generated levels with ten entities to a column. scripts/bench counts the
 * instructions.
 *
 *     bench_level COLUMNS
 *
 * It loads the level once. Then it runs the same ticks whatever the level's length: a hero, placed
 * 64 columns from the right end, runs to and fro while mushes patrol above it. It prints the
 * number of ticks, and of the entities that are live at the end.
 */
#include "game/platformer/loader.h"
#include "game/platformer/platformer.h"
#include "game/platformer/state.h"
#include "game/world.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    HEIGHT = 20,
    SHELF = 4,
    PER_COLUMN = 10,
    TICKS = 2000
};

static void append(Buffer *text, const char *format, int a, int b)
{
    char line[64];
    buffer_append(text, line, (size_t)snprintf(line, sizeof line, format, a, b));
}

/* The hero has the ground to itself, under a shelf. */
static void write_level(int columns, Buffer *tiles, Buffer *entities)
{
    append(tiles, "%d %d\n", columns, HEIGHT);
    for (int y = HEIGHT - 1; y >= 0; y--) {
        for (int x = 0; x < columns; x++) {
            append(tiles, "%d%c", y == 0 || y == SHELF ? 2 : 0, x + 1 < columns ? ' ' : '\n');
        }
    }

    append(entities, "player %d %d\n", columns - 64, 1);
    for (int i = 0; i < columns * PER_COLUMN; i++) {
        int x = (int)((int64_t)i * 7919 % columns);
        int slot = i / columns;
        const char *mover = x % 4 == 0 ? "column %d %d\n" : "mush %d %d\n";
        append(entities, slot == 0 && x % 2 == 0 ? mover : "orb %d %d\n", x, SHELF + 1 + slot);
    }
}

int main(int argc, char *argv[])
{
    Buffer tiles = {0};
    Buffer entities = {0};
    Buffer packed = {0};
    Error error;
    write_level(argc == 2 ? (int)strtol(argv[1], NULL, 10) : 100, &tiles, &entities);
    LevelSource source = {"Bench", {"lvl", buffer_span(&tiles)}, {"ents", buffer_span(&entities)}};
    if (!level_load(&source, &packed, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }

    World world = world_create(&PLATFORMER_GAME);
    world_start(&world, &(RoundSetup){rules_standard(&PLATFORMER_GAME.rulebook), 1,
                                      .level = buffer_span(&packed)});
    while (world.tick < TICKS && !world.over) {
        Buttons way = world.tick / 250 % 2 == 0 ? BUTTON_RIGHT : BUTTON_LEFT;
        world_step(&world,
                   (Buttons[MAX_SEATS]){way | BUTTON_RUN | (world.tick % 90 < 30 ? BUTTON_UP : 0)},
                   NULL);
    }
    printf("%d %d\n", world.tick, ((const PlatformerState *)world.state)->entity_count);

    world_destroy(&world);
    buffer_free(&tiles);
    buffer_free(&entities);
    buffer_free(&packed);
    return 0;
}
