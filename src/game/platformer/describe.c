#include "game/platformer/describe.h"

#include "game/platformer/blocks.h"

_Static_assert((int)TILE == (int)FIELD_DECIMAL_ONE, "lengths are written as they are");

/* The others are dots. Bots rely on "tiles" having only solid, exit and other. */
static const char TILES_LETTERS[TILE_KINDS] = {
    [TILE_SOLID] = '#', [TILE_EXIT] = 'E', [TILE_BLOCK] = '#'};
static const char TERRAIN_LETTERS[TILE_KINDS] = {
    [TILE_SOLID] = '#', [TILE_EXIT] = 'E', [TILE_LEDGE] = '=', [TILE_BLOCK] = 'B'};

static void describe_rows(const PlatformerStage *stage, const char *name,
                          const char letters[TILE_KINDS], const FieldVisitor *fields)
{
    fields_list(fields, name);
    for (int y = stage->level.height - 1; y >= 0; y--) {
        char row[LEVEL_MAX_WIDTH + 1];
        for (int x = 0; x < stage->level.width; x++) {
            Tile tile = stage_tile(stage, x, y);
            row[x] = (char)(letters[tile] ? letters[tile] : '.');
        }
        row[stage->level.width] = '\0';
        fields_text(fields, NULL, row);
    }
    fields_end(fields);
}

void platformer_describe_stage(const PlatformerStage *stage, const FieldVisitor *fields)
{
    fields_integer(fields, "width", stage->level.width);
    fields_integer(fields, "height", stage->level.height);
    describe_rows(stage, "tiles", TILES_LETTERS, fields);
    describe_rows(stage, "terrain", TERRAIN_LETTERS, fields);
}

static void describe_place(const FieldVisitor *fields, Vec position)
{
    fields_decimal(fields, "x", position.x);
    fields_decimal(fields, "y", position.y);
}

/* In tiles a second. */
static void describe_velocity(const FieldVisitor *fields, Vec velocity)
{
    fields_decimal(fields, "vx", velocity.x * TICKS_PER_SECOND);
    fields_decimal(fields, "vy", velocity.y * TICKS_PER_SECOND);
}

static void describe_hero(const Hero *hero, int seat, const FieldVisitor *fields)
{
    int shots = (hero->powers & POWER_SHOT ? 1 : 0) + (hero->powers & POWER_TWIN_SHOT ? 1 : 0);
    fields_object(fields, NULL);
    fields_integer(fields, "seat", seat);
    describe_place(fields, hero->position);
    fields_integer(fields, "lives", hero->lives);
    fields_integer(fields, "score", hero->score);
    fields_boolean(fields, "alive", hero_alive(hero));
    describe_velocity(fields, hero->velocity);
    fields_boolean(fields, "grounded", hero->grounded);
    fields_boolean(fields, "safe", hero->safe_ticks > 0);
    fields_integer(fields, "shots", shots);
    fields_boolean(fields, "high_jump", hero->powers & POWER_HIGH_JUMP);
    fields_end(fields);
}

static void describe_track(const EntityPlacement *placement, const FieldVisitor *fields)
{
    fields_list(fields, "track");
    fields_decimal(fields, NULL, placement->position.x);
    fields_decimal(fields, NULL, placement->position.y);
    fields_decimal(fields, NULL, placement->position.x + placement->aim.x);
    fields_decimal(fields, NULL, placement->position.y + placement->aim.y);
    fields_end(fields);
}

static void describe_broken(const PlatformerStage *stage, const PlatformerState *state,
                            const FieldVisitor *fields)
{
    int first = blocks_first_column(state->camera.x);
    fields_list(fields, "broken");
    for (int x = first; x < first + BROKEN_COLUMNS; x++) {
        for (int y = 0; y < state->broken_rows; y++) {
            if (stage_tile(stage, x, y) == TILE_BLOCK && block_is_broken(state, x, y)) {
                fields_list(fields, NULL);
                fields_integer(fields, NULL, x);
                fields_integer(fields, NULL, y);
                fields_end(fields);
            }
        }
    }
    fields_end(fields);
}

void platformer_describe_state(const PlatformerStage *stage, const PlatformerState *state,
                               const FieldVisitor *fields)
{
    fields_decimal(fields, "camera", state->camera.x);
    fields_list(fields, "players");
    for (int seat = 0; seat < stage->seat_count; seat++) {
        describe_hero(&state->heroes[seat], seat, fields);
    }
    fields_end(fields);

    fields_list(fields, "entities");
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        fields_object(fields, NULL);
        fields_text(fields, "type", entity_type(entity)->name);
        describe_place(fields, entity->position);
        if (entity_type(entity)->motion != MOTION_NONE) {
            describe_velocity(fields, entity->velocity);
        }
        if (entity_type(entity)->motion == MOTION_TRACK) {
            describe_track(&stage_placements(stage)[entity->placement], fields);
        }
        fields_end(fields);
    }
    fields_end(fields);

    if (stage->has_blocks) {
        describe_broken(stage, state, fields);
    }
}
