#include "game/platformer/restarts.h"

#include "base/memory.h"
#include "game/platformer/team.h"
#include "game/platformer/terrain.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FARTHEST_MOVE_TILES = 8,
    HEIGHT_TEXT_SIZE = 24,
    /* How far a player falls from rest while it is still safe. */
    SAFE_FALL = SAFE_TICKS * MAX_FALL_SPEED - MAX_FALL_SPEED * MAX_FALL_SPEED / (2 * GRAVITY),
};

typedef struct FixtureTrees {
    BoxTree hazards;
    BoxTree springs;
} FixtureTrees;

static bool trees_meet(const void *context, Touch touch, Box box)
{
    const FixtureTrees *trees = context;
    return box_tree_overlaps(touch == TOUCH_HURT ? trees->hazards : trees->springs, box);
}

static Box player_box(Vec position)
{
    return box_at(ENTITY_TYPES[ENTITY_PLAYER].box, position);
}

Restart restart_try(const RestartTerrain *terrain, Vec position)
{
    Box start = player_box(position);
    int fall = -terrain_sweep_y((Terrain){terrain->stage}, start, -start.max.y);
    Vec landing = {position.x, position.y - fall};

    Box path = {player_box(landing).min, start.max};
    Box unsafe_path = {path.min, {start.max.x, start.max.y - int_min(fall, SAFE_FALL)}};
    if (terrain->meets(terrain->context, TOUCH_LAUNCH, path)) {
        return (Restart){RESTART_SPRING, landing};
    }
    if (terrain_touches_tile(terrain->stage, path, TILE_EXIT)) {
        return (Restart){RESTART_EXITS, landing};
    }
    if (landing.y < 0) {
        return (Restart){RESTART_PIT, landing};
    }
    bool hurt = terrain->meets(terrain->context, TOUCH_HURT, unsafe_path);
    return (Restart){hurt ? RESTART_THORNS : RESTART_STANDS, landing};
}

/* NULL if all is well. */
static const char *describe_trouble(RestartOutcome outcome)
{
    if (outcome == RESTART_PIT) {
        return VERBATIM("falls into a pit");
    }
    if (outcome == RESTART_SPRING) {
        return VERBATIM("is thrown by a spring");
    }
    return outcome == RESTART_THORNS ? VERBATIM("lands on thorns") : NULL;
}

/* The nearest whole column wins, and then the left. It never goes through a wall. */
static bool find_safe_ground(const RestartTerrain *terrain, Vec from, Vec *ground)
{
    Terrain whole = {terrain->stage};
    int reach = FARTHEST_MOVE_TILES * TILE;
    int leftmost = from.x + terrain_sweep_x(whole, player_box(from), -reach);
    int rightmost = from.x + terrain_sweep_x(whole, player_box(from), reach);

    int left = tile_of(from.x) * TILE;
    int right = left + TILE;
    while (left >= leftmost || right <= rightmost) {
        bool go_left = left >= leftmost && (right > rightmost || from.x - left <= right - from.x);
        Restart restart = restart_try(terrain, (Vec){go_left ? left : right, from.y});
        if (restart.outcome == RESTART_STANDS &&
            !terrain_overlaps(whole, player_box(restart.landing))) {
            *ground = restart.landing;
            return true;
        }
        left -= go_left ? TILE : 0;
        right += go_left ? 0 : TILE;
    }
    return false;
}

/* In tiles, as a level's file has it. The browser client's printf has no floating point. */
static void write_height(int y, char text[HEIGHT_TEXT_SIZE])
{
    int length = snprintf(text, HEIGHT_TEXT_SIZE, "%s%d.%04d", y < 0 ? "-" : "", abs(y / TILE),
                          abs(y % TILE));
    while (text[length - 1] == '0') {
        length--;
    }
    text[text[length - 1] == '.' ? length - 1 : length] = '\0';
}

/* Returns false if it is to be left out. */
static bool make_safe(const Draft *draft, const RestartTerrain *terrain, DraftEntity *savepoint)
{
    Vec *position = &savepoint->placement.position;
    const char *trouble = describe_trouble(restart_try(terrain, *position).outcome);
    if (!trouble) {
        return true;
    }

    if (!find_safe_ground(terrain, *position, position)) {
        level_source_warn(
            draft->source, draft->source->entities, savepoint->line,
            "a player who restarts at this savepoint %s; with no safe ground near, it is "
            "left out",
            trouble);
        return false;
    }
    char height[HEIGHT_TEXT_SIZE];
    write_height(position->y, height);
    level_source_warn(
        draft->source, draft->source->entities, savepoint->line,
        "a player who restarts at this savepoint %s, so it is moved to X = %d, Y = %s", trouble,
        tile_of(position->x), height);
    return true;
}

/* `nodes` has room for all that there are. */
static BoxTree index_fixtures(const PlatformerStage *stage, Touch touch, BoxNode nodes[])
{
    int count = 0;
    for (int i = 0; i < stage->level.placement_count; i++) {
        const EntityPlacement *placement = &stage_placements(stage)[i];
        const EntityType *type = &ENTITY_TYPES[placement->kind];
        if (type->fixture && type->touch == touch) {
            nodes[count++].box = box_at(type->box, placement->position);
        }
    }
    box_tree_build(nodes, count);
    return (BoxTree){nodes, count};
}

bool restarts_check(Draft *draft, const PlatformerStage *stage)
{
    int count = draft->header.placement_count;
    BoxNode *nodes = memory_zeroed((size_t)count * sizeof(BoxNode));
    FixtureTrees trees = {index_fixtures(stage, TOUCH_HURT, nodes)};
    trees.springs = index_fixtures(stage, TOUCH_LAUNCH, nodes + trees.hazards.count);
    RestartTerrain terrain = {stage, trees_meet, &trees};

    /* The start stays, since a level may well open with a fall that has to be steered. */
    RestartOutcome start = restart_try(&terrain, draft->header.start).outcome;
    if (start == RESTART_PIT || start == RESTART_THORNS) {
        level_source_warn(draft->source, draft->source->entities, draft->player_line,
                          "a player who starts here and does not move %s", describe_trouble(start));
    }

    bool moved = false;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        DraftEntity entry = draft->entries[i];
        if (entry.placement.kind != ENTITY_SAVEPOINT || make_safe(draft, &terrain, &entry)) {
            moved |= !vec_equal(entry.placement.position, draft->entries[i].placement.position);
            draft->entries[kept++] = entry;
        }
    }
    draft->header.placement_count = kept;

    free(nodes);
    return moved || kept < count;
}
