#include "design/platformer/packing.h"

#include "base/memory.h"
#include "base/text.h"
#include "design/platformer/dangers.h"
#include "design/platformer/pieces.h"
#include "game/platformer/entity_file.h"
#include "game/platformer/loader.h"
#include "game/platformer/placing.h"
#include "game/platformer/terrain.h"

#include <stdlib.h>

enum {
    /* How far to either side of a cell a safe start is looked for. */
    FARTHEST_START_TILES = SCREEN_WIDTH / TILE / 2,
    /* The room that a start leaves to anything that hurts, and to an exit. */
    DANGER_CLEARANCE = 3 * TILE / 2,
    EXIT_CLEARANCE = 6 * TILE,
    DIRECTION_SCALE = 1 << 16,
};

/* The caller frees it. */
static PlatformerStage *stage_of(Span packed)
{
    PlatformerStage *stage = memory_zeroed(level_measure(packed));
    level_unpack(packed, stage);
    return stage;
}

static bool leads_to(EntityPlacement placement, Vec direction)
{
    Vec velocity = placement.aim;
    placement.aim = direction;
    return vec_equal(placement_aimed(placement).aim, velocity);
}

/* A velocity is rounded toward zero, so it has its full speed somewhere on the diagonal from it to
 * the next one outward. */
static Vec direction_before_rounding(Vec velocity, int speed)
{
    int64_t length = (int64_t)speed * DIRECTION_SCALE;
    Vec direction = {velocity.x * DIRECTION_SCALE, velocity.y * DIRECTION_SCALE};
    for (int step = DIRECTION_SCALE / 2; step > 0; step /= 2) {
        Vec farther =
            vec_add(direction, (Vec){velocity.x < 0 ? -step : step, velocity.y < 0 ? -step : step});
        direction = vec_dot(farther, farther) <= length * length ? farther : direction;
    }
    return direction;
}

/* A DIR that the loader turns into the placement's velocity, or failing that, one that is near. */
static Vec direction_of(EntityPlacement placement)
{
    Vec velocity = placement.aim;
    Vec plain = {int_sign(velocity.x) * TILE, int_sign(velocity.y) * TILE};
    if (vec_equal(plain, (Vec){0, 0})) {
        return (Vec){-TILE, 0};
    }
    if (leads_to(placement, plain)) {
        return plain;
    }

    int speed = ENTITY_TYPES[placement.kind].speed;
    Vec direction = direction_before_rounding(velocity, speed);
    if (leads_to(placement, direction)) {
        return direction;
    }

    /* One that is a shade too fast comes only from a short DIR. */
    int scale = TILE / speed + 1;
    return (Vec){velocity.x * scale, velocity.y * scale};
}

/* One that lies just above the level goes back into the top row, which it was lifted out of. */
static void add_placement(const LevelHeader *level, EntityPlacement placement, Buffer *placements)
{
    placement.position.y -= placement.position.y == level->height * TILE ? TILE : 0;
    placement.aim = ENTITY_TYPES[placement.kind].aimed ? direction_of(placement) : placement.aim;
    buffer_append(placements, &placement, sizeof placement);
}

Design platformer_unpack(const DesignKit *kit, Span packed)
{
    PlatformerStage *stage = stage_of(packed);
    const LevelHeader *level = &stage->level;
    Design design = pieces_begin_design(kit, level);
    for (int x = 0; x < level->width; x++) {
        for (int y = 0; y < level->height; y++) {
            design_set_site(&design, (Vec){x, y}, (int)stage_tile(stage, x, y));
        }
    }

    Buffer placements = {0};
    add_placement(level, (EntityPlacement){ENTITY_PLAYER, level->start}, &placements);
    for (int i = 0; i < level->placement_count; i++) {
        add_placement(level, stage_placements(stage)[i], &placements);
    }
    pieces_add(&design, &placements);

    buffer_free(&placements);
    free(stage);
    return design;
}

static void draft_tiles(const Design *design, Draft *draft)
{
    Vec size = design->head.size;
    draft->tiles = memory_zeroed_array((size_t)size.x, (size_t)size.y);
    for (int x = 0; x < size.x; x++) {
        const uint8_t *column = design_column(design, x);
        for (int y = 0; column && y < size.y; y++) {
            draft->tiles[(size.y - 1 - y) * size.x + x] = column[y];
        }
    }
}

/* Returns how many starts there are. */
static int draft_entities(const Design *design, Draft *draft)
{
    int starts = 0;
    draft->entries = memory_zeroed_array((size_t)design->piece_count, sizeof(DraftEntity));
    for (int strip = 0; strip < design_strip_count(design); strip++) {
        PieceList pieces = strip_pieces(design_strip(design, strip));
        for (int i = 0; i < pieces.count; i++) {
            if (pieces.items[i].kind == ENTITY_PLAYER) {
                draft->header.start = pieces.items[i].at;
                starts++;
            } else {
                draft->entries[draft->header.placement_count++].placement =
                    piece_placement(pieces.items[i]);
            }
        }
    }
    return starts;
}

/* With NULL for `start`, the level starts as drawn. */
static bool pack(const Design *design, const Vec *start, Buffer *packed, Error *error)
{
    const DesignHead *head = &design->head;
    Draft draft = {&(LevelSource){0}, .header = {.width = head->size.x, .height = head->size.y}};
    draft.header.look = (LevelLook)head->fields[FIELD_LOOK];
    text_copy_line(draft.header.title, LEVEL_TITLE_SIZE, head->title, LEVEL_TITLE_CHARACTERS);
    entity_file_trim_title(&draft.header);

    int starts = draft_entities(design, &draft);
    if (starts == 1) {
        draft.header.start = start ? *start : draft.header.start;
        draft_tiles(design, &draft);
        level_finish(&draft, packed);
    }
    draft_free(&draft);
    return starts == 1 ||
           error_say(error, starts == 0 ? N_("The level needs a start. Paint one first.")
                                        : N_("The level has more than one start."));
}

bool platformer_pack(const Design *design, Buffer *packed, Error *error)
{
    return pack(design, NULL, packed, error);
}

static Box player_box(Vec position)
{
    return box_at(ENTITY_TYPES[ENTITY_PLAYER].box, position);
}

/* Out of columns too, which the loader leaves a player in. */
static Vec lift_player(const PlatformerStage *stage, Vec cell)
{
    while (cell.y < stage->level.height &&
           terrain_overlaps((Terrain){stage}, player_box(cell_corner(cell)))) {
        cell.y++;
    }
    return cell_corner(cell);
}

static Box widened(Box box, int margin)
{
    return (Box){{box.min.x - margin, box.min.y}, {box.max.x + margin, box.max.y}};
}

static bool is_safe(const PlatformerStage *stage, Vec start)
{
    Restart restart = dangers_try_restart(stage, start, &(int){0});
    Box path = {player_box(restart.landing).min, player_box(start).max};
    return restart.outcome == RESTART_STANDS &&
           !dangers_lie_within(stage, widened(path, DANGER_CLEARANCE)) &&
           !terrain_touches_tile(stage, widened(path, EXIT_CLEARANCE), TILE_EXIT);
}

/* It looks to the left first, so that what is at the cell lies ahead to be tried. */
static bool find_safe_start(const PlatformerStage *stage, Vec cell, Vec *start)
{
    for (int i = 0; i <= 2 * FARTHEST_START_TILES; i++) {
        int x = cell.x + (i <= FARTHEST_START_TILES ? -i : i - FARTHEST_START_TILES);
        if (x >= 0 && x < stage->level.width) {
            *start = lift_player(stage, (Vec){x, cell.y});
            if (is_safe(stage, *start)) {
                return true;
            }
        }
    }
    return false;
}

bool platformer_pack_from(const Design *design, Vec cell, Buffer *packed, Error *error)
{
    Buffer as_drawn = {0};
    if (!pack(design, NULL, &as_drawn, error)) {
        return false;
    }

    PlatformerStage *stage = stage_of(buffer_span(&as_drawn));
    Vec last = vec_subtract(design->head.size, (Vec){1, 1});
    Vec start;
    cell = vec_max(vec_min(cell, last), (Vec){0, 0});
    if (!find_safe_start(stage, cell, &start) &&
        !find_safe_start(stage, (Vec){cell.x, last.y}, &start)) {
        start = stage->level.start;
    }

    free(stage);
    buffer_free(&as_drawn);
    return pack(design, &start, packed, error);
}
