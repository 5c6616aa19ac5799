#include "game/platformer/loader.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/platformer/entity_file.h"
#include "game/platformer/placing.h"
#include "game/platformer/restarts.h"
#include "game/platformer/state.h"
#include "game/platformer/tile_file.h"

#include <stdlib.h>

/* Names the first place only, since a crowd goes on for many entities. */
static void look_for_crowd(const Draft *draft)
{
    for (int last = MAX_LIVE_ENTITIES; last < draft->header.placement_count; last++) {
        int left = draft->entries[last - MAX_LIVE_ENTITIES].placement.position.x;
        int right = draft->entries[last].placement.position.x;
        if (right - left <= LIVE_SPAN) {
            level_source_warn(
                draft->source, draft->source->entities, draft->entries[last].line,
                "too crowded from X = %d to %d: more than the limit of %d entities would be "
                "live at once, so some will be missing until there is room",
                tile_of(left), tile_of(right), MAX_LIVE_ENTITIES);
            return;
        }
    }
}

/* Buckets the entities by column first, so that the time grows only as the level's length. */
static void sort_entries(Draft *draft)
{
    int count = draft->header.placement_count;
    int width = draft->header.width;
    int *starts = memory_zeroed(((size_t)width + 1) * sizeof(int));
    for (int i = 0; i < count; i++) {
        starts[tile_of(draft->entries[i].placement.position.x)]++;
    }
    for (int x = 1; x <= width; x++) {
        starts[x] += starts[x - 1];
    }

    DraftEntity *sorted = memory_zeroed((size_t)count * sizeof(DraftEntity));
    for (int i = 0; i < count; i++) {
        sorted[--starts[tile_of(draft->entries[i].placement.position.x)]] = draft->entries[i];
    }
    for (int x = 0; x < width; x++) {
        qsort(sorted + starts[x], (size_t)(starts[x + 1] - starts[x]), sizeof(DraftEntity),
              placements_compare);
    }

    free(starts);
    free(draft->entries);
    draft->entries = sorted;
}

static void pack(Draft *draft, Buffer *packed)
{
    size_t count = (size_t)draft->header.placement_count;
    sort_entries(draft);

    EntityPlacement *placements = memory_zeroed(count * sizeof(EntityPlacement));
    for (size_t i = 0; i < count; i++) {
        placements[i] = draft->entries[i].placement;
    }
    level_pack(&draft->header, draft->tiles, placements, packed);
    free(placements);
}

static void place(const Draft *draft, DraftEntity *entry)
{
    const LevelHeader *level = &draft->header;
    TileGrid grid = {&draft->tiles[(size_t)(level->height - 1) * (size_t)level->width],
                     level->width, level->height, .step = {1, -level->width}};
    EntityPlacement *placement = &entry->placement;
    const char *name = ENTITY_TYPES[placement->kind].name;
    Vec written = placement->position;
    *placement = placement_aimed(*placement);

    placement->position.x = placement_x_within(*placement, level->width);
    if (placement->position.x != written.x) {
        level_source_warn(draft->source, draft->source->entities, entry->line,
                          "%s reaches past the right end of the level, and is moved back", name);
    }
    placement->position.y = placement_lifted_y(*placement, grid);
    if (placement->position.y != written.y) {
        level_source_warn(draft->source, draft->source->entities, entry->line,
                          "%s is inside a solid tile, and is lifted to Y = %d", name,
                          tile_of(placement->position.y));
    }
}

static void place_all(Draft *draft)
{
    DraftEntity player = {{ENTITY_PLAYER, draft->header.start}, draft->player_line};
    place(draft, &player);
    draft->header.start = player.placement.position;
    for (int i = 0; i < draft->header.placement_count; i++) {
        place(draft, &draft->entries[i]);
    }
}

/* Restarts are tried on a real stage, so that the loader and the rules agree on what is solid. */
void level_finish(Draft *draft, Buffer *packed)
{
    size_t start = packed->size;
    place_all(draft);
    pack(draft, packed);

    Span level = {packed->data + start, packed->size - start};
    PlatformerStage *stage = memory_zeroed(level_measure(level));
    level_unpack(level, stage);
    if (restarts_check(draft, stage)) {
        packed->size = start;
        pack(draft, packed);
    }
    free(stage);
    look_for_crowd(draft);
}

/* In UTF-16 every word would be unknown, and that error would not say why. Without a byte-order
 * mark, half of its first character is zero. */
static bool check_encoding(SourceFile file, Error *error)
{
    const uint8_t *bytes = file.text.data;
    bool wide = file.text.size >= 2 &&
                ((bytes[0] >= 0xfe && bytes[1] >= 0xfe) || (bytes[0] == 0) != (bytes[1] == 0));
    Scanner start = {file, .line = 1};
    return !wide || scanner_fail(&start, error, "the file is UTF-16; save it as UTF-8");
}

bool level_read(Draft *draft, Error *error)
{
    const LevelSource *source = draft->source;
    draft->header.number = source->number;
    text_copy_line(draft->header.title, LEVEL_TITLE_SIZE, source->title, LEVEL_TITLE_CHARACTERS);
    return check_encoding(source->tiles, error) && check_encoding(source->entities, error) &&
           tile_file_read(draft, error) && entity_file_read(draft, error);
}

bool level_load(const LevelSource *source, Buffer *packed, Error *error)
{
    Draft draft = {source};
    bool valid = level_read(&draft, error);
    if (valid) {
        level_finish(&draft, packed);
    }
    draft_free(&draft);
    return valid;
}
