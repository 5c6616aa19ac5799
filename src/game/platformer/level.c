#include "game/platformer/level.h"

#include "base/codec.h"
#include "base/text.h"
#include "game/platformer/campaign.h"

#include <string.h>

/* A packed level has one of two layouts. The first is kept for every level that it can hold, so
 * that released replays keep their bytes. */
typedef enum Layout {
    LAYOUT_FIRST,
    LAYOUT_EXTENDED,
} Layout;

enum {
    /* Stands where the first layout has the level's number. */
    EXTENDED_MARK = -1
};

/* A run of tiles is this factor times its length less one, plus its tile. */
static const int RUN_FACTORS[] = {[LAYOUT_FIRST] = TILE_LEDGE, [LAYOUT_EXTENDED] = 32};

const char *const LOOK_NAMES[LEVEL_LOOKS] = {"classic", "cave", "snow", "desert", "night"};

int placements_compare(const void *a, const void *b)
{
    const EntityPlacement *first = a;
    const EntityPlacement *second = b;
    const int differences[] = {
        first->position.x - second->position.x, first->position.y - second->position.y,
        (int)first->kind - (int)second->kind,   first->aim.x - second->aim.x,
        first->aim.y - second->aim.y,
    };
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i];
        }
    }
    return 0;
}

/* One that was lifted out of the top row lies just above the level. */
static void code_height(Codec codec, const LevelHeader *header, int *y)
{
    codec_int(codec, y, 0, header->height * TILE);
}

static void code_header(Codec codec, LevelHeader *header, Layout *layout)
{
    int number = *layout == LAYOUT_EXTENDED ? EXTENDED_MARK : header->number;
    codec_string(codec, header->title, LEVEL_TITLE_SIZE);
    codec_int(codec, &number, EXTENDED_MARK, CAMPAIGN_LEVELS);
    if (number == EXTENDED_MARK) {
        *layout = LAYOUT_EXTENDED;
        header->look = (LevelLook)codec_choice(codec, (int)header->look, LEVEL_LOOKS);
        codec_int(codec, &header->number, 0, CAMPAIGN_LEVELS);
    } else {
        header->number = number;
    }

    codec_int(codec, &header->width, 1, LEVEL_MAX_WIDTH);
    codec_int(codec, &header->height, 1, LEVEL_MAX_HEIGHT);
    codec_int(codec, &header->start.x, 0, header->width * TILE - 1);
    code_height(codec, header, &header->start.y);
    codec_int(codec, &header->placement_count, 0, LEVEL_MAX_ENTITIES);
}

/* `left` is the x of the placement before. */
static void code_placement(Codec codec, const LevelHeader *header, int left,
                           EntityPlacement *placement)
{
    int gap = placement->position.x - left;
    placement->kind = (EntityKind)codec_choice(codec, (int)placement->kind, ENTITY_KINDS);
    codec_require(codec, placement->kind != ENTITY_PLAYER);
    codec_int(codec, &gap, 0, header->width * TILE - 1 - left);
    placement->position.x = left + gap;
    code_height(codec, header, &placement->position.y);

    const EntityType *type = &ENTITY_TYPES[placement->kind];
    if (type->aimed || type->motion == MOTION_TRACK) {
        int limit = type->aimed ? type->speed : MAX_TRAVEL;
        codec_int(codec, &placement->aim.x, -limit, limit);
        codec_int(codec, &placement->aim.y, -limit, limit);
    }
}

static Layout choose_layout(const LevelHeader *header, const uint8_t tiles[])
{
    size_t area = (size_t)header->width * (size_t)header->height;
    bool extended = header->look != LOOK_CLASSIC;
    for (int tile = RUN_FACTORS[LAYOUT_FIRST]; tile < TILE_KINDS && !extended; tile++) {
        extended = memchr(tiles, tile, area) != NULL;
    }
    return extended ? LAYOUT_EXTENDED : LAYOUT_FIRST;
}

void level_pack(const LevelHeader *header, const uint8_t tiles[],
                const EntityPlacement placements[], Buffer *packed)
{
    Codec codec = {.out = packed};
    LevelHeader copy = *header;
    Layout layout = choose_layout(header, tiles);
    code_header(codec, &copy, &layout);
    for (int i = 0; i < header->placement_count; i++) {
        EntityPlacement placement = placements[i];
        code_placement(codec, header, i > 0 ? placements[i - 1].position.x : 0, &placement);
    }

    int area = header->width * header->height;
    for (int first = 0, last = 0; first < area; first = ++last) {
        while (last + 1 < area && tiles[last + 1] == tiles[first]) {
            last++;
        }
        buffer_put_int(packed, (last - first) * RUN_FACTORS[layout] + tiles[first]);
    }
}

static LevelHeader read_header(Reader *in, Layout *layout)
{
    LevelHeader header = {0};
    *layout = LAYOUT_FIRST;
    code_header((Codec){.in = in}, &header, layout);

    char title[LEVEL_TITLE_SIZE];
    memcpy(title, header.title, sizeof title);
    text_copy_line(header.title, sizeof header.title, title, LEVEL_TITLE_CHARACTERS);
    return header;
}

LevelHeader level_header(Span packed)
{
    Reader in = reader_over(packed.data, packed.size);
    Layout layout;
    return read_header(&in, &layout);
}

/* Returns how many are solid. With NULL for `placements`, it only checks them. */
static int read_placements(Reader *in, const LevelHeader *header, EntityPlacement placements[])
{
    int solid_count = 0;
    for (int i = 0, left = 0; i < header->placement_count && !in->failed; i++) {
        EntityPlacement placement = {0};
        code_placement((Codec){.in = in}, header, left, &placement);
        left = placement.position.x;
        solid_count += ENTITY_TYPES[placement.kind].solid;
        if (placements) {
            placements[i] = placement;
        }
    }
    return solid_count;
}

void level_read_placements(Span packed, EntityPlacement placements[])
{
    Reader in = reader_over(packed.data, packed.size);
    Layout layout;
    LevelHeader header = read_header(&in, &layout);
    read_placements(&in, &header, placements);
}

/* With NULL for `tiles`, it only checks them. */
static void read_tiles(Reader *in, const LevelHeader *header, Layout layout, uint8_t tiles[])
{
    int area = header->width * header->height;
    int factor = RUN_FACTORS[layout];
    for (int next = 0; next < area && !in->failed;) {
        int run = reader_int(in, 0, (area - next) * factor - 1);
        int end = next + run / factor + 1;
        int tile = run % factor;
        codec_require((Codec){.in = in}, tile < TILE_KINDS);
        for (int i = next; tiles && tile != TILE_EMPTY && i < end; i++) {
            int y = header->height - 1 - i / header->width;
            tiles[i % header->width * header->height + y] = (uint8_t)tile;
        }
        next = end;
    }
}

size_t stage_size(const LevelHeader *header, int solid_count)
{
    size_t width = (size_t)header->width;
    return sizeof(PlatformerStage) + (size_t)header->placement_count * sizeof(EntityPlacement) +
           (size_t)solid_count * sizeof(BoxNode) + (width + 1) * sizeof(int) +
           width * (size_t)header->height;
}

size_t level_measure(Span packed)
{
    Reader in = reader_over(packed.data, packed.size);
    Layout layout;
    LevelHeader header = read_header(&in, &layout);
    int solid_count = read_placements(&in, &header, NULL);
    read_tiles(&in, &header, layout, NULL);
    if (in.failed || reader_remaining(&in) > 0) {
        return 0;
    }

    return stage_size(&header, solid_count);
}

void stage_index_column(PlatformerStage *stage, int x, const EntityPlacement placements[],
                        int count)
{
    int *before = (int *)stage_solids_before(stage);
    before[0] = 0;
    BoxNode *solids = (BoxNode *)stage_solids(stage) + before[x];
    int solid_count = 0;
    for (int i = 0; i < count; i++) {
        const EntityType *type = &ENTITY_TYPES[placements[i].kind];
        stage->has_tracks |= type->motion == MOTION_TRACK;
        if (type->solid) {
            solids[solid_count++].box = box_at(type->box, placements[i].position);
        }
    }
    box_tree_build(solids, solid_count);
    before[x + 1] = before[x] + solid_count;

    size_t height = (size_t)stage->level.height;
    stage->has_blocks |=
        memchr(stage_tiles(stage) + (size_t)x * height, TILE_BLOCK, height) != NULL;
}

static void index_columns(PlatformerStage *stage)
{
    const EntityPlacement *placements = stage_placements(stage);
    for (int x = 0, first = 0, end = 0; x < stage->level.width; x++, first = end) {
        while (end < stage->level.placement_count && placements[end].position.x < (x + 1) * TILE) {
            end++;
        }
        stage_index_column(stage, x, placements + first, end - first);
    }
}

static Hash hash_vec(Hash hash, Vec vec)
{
    return hash_add_int(hash_add_int(hash, vec.x), vec.y);
}

static Hash hash_level(const PlatformerStage *stage)
{
    const LevelHeader *header = &stage->level;
    Hash hash = hash_vec(hash_vec(HASH_START, (Vec){header->width, header->height}), header->start);
    for (int i = 0; i < header->placement_count; i++) {
        const EntityPlacement *placement = &stage_placements(stage)[i];
        hash = hash_add_int(hash, (int)placement->kind);
        hash = hash_vec(hash_vec(hash, placement->position), placement->aim);
    }
    for (int i = 0; i < header->width * header->height; i++) {
        uint8_t tile = stage_tiles(stage)[i];
        if (tile != TILE_EMPTY && !tile_is_scenery(tile)) {
            hash = hash_vec(hash, (Vec){i, tile});
        }
    }
    return hash;
}

void level_unpack(Span packed, PlatformerStage *stage)
{
    Reader in = reader_over(packed.data, packed.size);
    Layout layout;
    stage->level = read_header(&in, &layout);
    stage->solid_count =
        read_placements(&in, &stage->level, (EntityPlacement *)stage_placements(stage));
    read_tiles(&in, &stage->level, layout, (uint8_t *)stage_tiles(stage));
    index_columns(stage);
    stage->hash = hash_level(stage);
}

int stage_first_placement_from(const PlatformerStage *stage, int x)
{
    int low = 0;
    for (int high = stage->level.placement_count; low < high;) {
        int middle = (low + high) / 2;
        if (stage_placements(stage)[middle].position.x >= x) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
