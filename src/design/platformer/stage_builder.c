#include "design/platformer/stage_builder.h"

#include "base/memory.h"
#include "design/platformer/dangers.h"
#include "game/platformer/placing.h"

#include <stdlib.h>
#include <string.h>

/* A step is about as long as one of the solver's. */
enum {
    TILES_PER_STEP = 128,
    LIFTS_PER_STEP = 8,
    FALLS_PER_STEP = 8,
    LOOKS_PER_STEP = 32,
    STEPS_PER_SOLID = 4,
};

enum {
    /* So that one kind does not fill the list. */
    MAX_LIKE_WARNINGS = 4
};

static const char *const START_TROUBLES[RESTART_OUTCOMES] = {
    [RESTART_PIT] = N_("The start is over a pit"),
    [RESTART_THORNS] = N_("The start is over thorns"),
};

static const char *const SAVEPOINT_TROUBLES[RESTART_OUTCOMES] = {
    [RESTART_PIT] = N_("A savepoint is over a pit, so it is moved or left out"),
    [RESTART_THORNS] = N_("A savepoint is over thorns, so it is moved or left out"),
    [RESTART_SPRING] = N_("A savepoint is over a spring, so it is moved or left out"),
};

void stage_builder_free(StageBuilder *builder)
{
    free(builder->stage);
    builder->stage = NULL;
    builder->capacity = 0;
}

void stage_builder_begin(StageBuilder *builder, const Design *design, const SurveyCounts *counts)
{
    PlatformerStage stage = {.level = {.width = design->head.size.x,
                                       .height = design->head.size.y,
                                       .start = counts->start,
                                       .placement_count = counts->placements},
                             .solid_count = counts->solids};
    size_t size = stage_size(&stage.level, stage.solid_count);
    if (size > builder->capacity) {
        /* It has room to grow, since most edits add something. */
        free(builder->stage);
        builder->capacity = size + size / 4;
        builder->stage = memory_uninitialized(builder->capacity);
    }

    *builder = (StageBuilder){builder->stage, builder->capacity, .has_start = counts->starts == 1};
    *builder->stage = stage;
}

static void warn(StageBuilder *builder, Piece piece, const char *message)
{
    int alike = 0;
    for (int i = 0; i < builder->warnings.count; i++) {
        alike += strcmp(builder->warnings.items[i].words.text, message) == 0;
    }
    if (alike < MAX_LIKE_WARNINGS) {
        const LevelHeader *level = &builder->stage->level;
        Vec cell = vec_min(piece_middle_cell(piece), (Vec){level->width - 1, level->height - 1});
        findings_say(&builder->warnings, SEVERITY_WARNING, cell, message);
    }
}

static int copy_tiles(StageBuilder *builder, const Design *design, int x)
{
    size_t height = (size_t)design->head.size.y;
    uint8_t *tiles = (uint8_t *)stage_tiles(builder->stage) + (size_t)x * height;
    const uint8_t *column = design_column(design, x);
    if (column) {
        memcpy(tiles, column, height);
    } else {
        memset(tiles, TILE_EMPTY, height);
    }
    return 1 + (int)height / TILES_PER_STEP;
}

/* Names the first place only, since a crowd goes on for many entities. */
static void look_for_crowd(StageBuilder *builder, Piece piece)
{
    int *earlier = &builder->latest_x[builder->seen % MAX_LIVE_ENTITIES];
    if (!builder->crowded && builder->seen >= MAX_LIVE_ENTITIES &&
        piece.at.x - *earlier <= LIVE_SPAN) {
        warn(builder, piece, N_("It is too crowded here, so some things will be missing"));
        builder->crowded = true;
    }
    *earlier = piece.at.x;
    builder->seen++;
}

/* Adds the tiles that it rose by to `lifts`. */
static EntityPlacement place(StageBuilder *builder, Piece piece, int *lifts)
{
    const PlatformerStage *stage = builder->stage;
    TileGrid grid = {stage_tiles(stage), stage->level.width, stage->level.height,
                     .step = {stage->level.height, 1}};
    EntityPlacement placement = placement_aimed(piece_placement(piece));
    placement.position.x = placement_x_within(placement, grid.width);
    placement.position.y = placement_lifted_y(placement, grid);

    if (placement.position.x != piece.at.x) {
        warn(builder, piece, N_("Something reaches past the right end, so it is moved back"));
    }
    if (placement.position.y != piece.at.y) {
        warn(builder, piece,
             piece.kind == ENTITY_PLAYER ? N_("The start is buried, so it is lifted out")
                                         : N_("Something is buried, so it is lifted out"));
    }
    *lifts += tile_of(placement.position.y - piece.at.y);
    return placement;
}

/* No correction moves an entity out of its column. */
static int place_column(StageBuilder *builder, const Design *design, int x)
{
    PlatformerStage *stage = builder->stage;
    EntityPlacement *placements = (EntityPlacement *)stage_placements(stage) + builder->placed;
    PieceList pieces = design_pieces_in_column(design, x);
    int count = 0;
    int lifts = 0;
    for (int i = 0; i < pieces.count && (count < MAX_PILE || !builder->crowded); i++) {
        Piece piece = pieces.items[i];
        if (piece.kind != ENTITY_PLAYER) {
            look_for_crowd(builder, piece);
            if (count < MAX_PILE) {
                placements[count++] = place(builder, piece, &lifts);
            }
        }
    }

    qsort(placements, (size_t)count, sizeof *placements, placements_compare);
    stage_index_column(stage, x, placements, count);
    builder->placed += count;
    return 1 + count + lifts / LIFTS_PER_STEP + STEPS_PER_SOLID * stage_solids_at(stage, x).count;
}

static int check_restart(StageBuilder *builder, EntityPlacement placement,
                         const char *const troubles[])
{
    int looks = 0;
    Restart restart = dangers_try_restart(builder->stage, placement.position, &looks);
    if (troubles[restart.outcome]) {
        warn(builder, piece_of_placement(placement), troubles[restart.outcome]);
    }
    return 4 + looks / LOOKS_PER_STEP +
           tile_of(placement.position.y - restart.landing.y) / FALLS_PER_STEP;
}

/* Goes as far as the next savepoint. */
static int check_next_savepoint(StageBuilder *builder)
{
    const PlatformerStage *stage = builder->stage;
    for (int looks = 0; looks < LOOKS_PER_STEP && builder->next < builder->placed; looks++) {
        EntityPlacement placement = stage_placements(stage)[builder->next++];
        if (placement.kind == ENTITY_SAVEPOINT) {
            return check_restart(builder, placement, SAVEPOINT_TROUBLES);
        }
    }
    return 1;
}

static int end_pass(StageBuilder *builder)
{
    builder->pass++;
    builder->next = 0;
    if (builder->pass == BUILD_RESTARTS && builder->has_start) {
        Vec *position = &builder->stage->level.start;
        EntityPlacement start = place(builder, (Piece){ENTITY_PLAYER, .at = *position}, &(int){0});
        *position = start.position;
        return check_restart(builder, start, START_TROUBLES);
    }
    return 0;
}

static int work(StageBuilder *builder, const Design *design)
{
    if (builder->next ==
        (builder->pass == BUILD_RESTARTS ? builder->placed : design->head.size.x)) {
        return end_pass(builder);
    }
    if (builder->pass == BUILD_RESTARTS) {
        return check_next_savepoint(builder);
    }
    return (builder->pass == BUILD_TILES ? copy_tiles : place_column)(builder, design,
                                                                      builder->next++);
}

int stage_builder_resume(StageBuilder *builder, const Design *design, int budget)
{
    int steps = 0;
    while (builder->pass != BUILD_DONE && steps < budget) {
        steps += work(builder, design);
    }
    return steps;
}
