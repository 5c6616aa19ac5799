#include "design/platformer/palette.h"

#include "design/platformer/pieces.h"
#include "game/platformer/word.h"

#define CHOICE(title, list)                                                                 \
    {                                                                                       \
        .label = (title), .kind = OPTION_CHOICE, .max = COUNT_OF(list) - 1, .words = (list) \
    }

enum {
    /* The shortest track, of which the others are multiples. */
    TRACK_STEP = MAX_TRAVEL / 3
};

static const EntityKind ENEMY_KINDS[] = {ENTITY_MUSH, ENTITY_SPIKY, ENTITY_ARROW};
static const char *const ENEMY_WORDS[] = {"Mush", "Spiky", "Loose arrow"};
static const Option ENEMIES = CHOICE("Kind", ENEMY_WORDS);

static const EntityKind UPGRADE_KINDS[] = {ENTITY_HIGHER_JUMP, ENTITY_SINGLESHOT, ENTITY_TWINSHOT,
                                           ENTITY_FLORET};
static const char *const UPGRADE_WORDS[] = {"Higher jump", "Shot", "Twin shot", "Floret"};
static const Option UPGRADES = CHOICE("Kind", UPGRADE_WORDS);

static const Vec SHOT_WAYS[] = {{-TILE, 0}, {TILE, 0}, {0, TILE}, {0, -TILE}};
static const char *const SHOT_WORDS[] = {"Left", "Right", "Up", "Down"};
static const Option SHOTS = CHOICE("Shoots", SHOT_WORDS);

static const Vec TRACK_WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const char *const TRACK_WORDS[] = {"Right 4", "Up 4",    "Left 4", "Down 4",   "Right 8",
                                          "Up 8",    "Left 8",  "Down 8", "Right 12", "Up 12",
                                          "Left 12", "Down 12", "Still"};
static const Option TRACKS = CHOICE("Goes", TRACK_WORDS);

/* The other kinds of scenery look like these. */
static const char *const PLANT_WORDS[] = {"Bush", "Flower", "Grass"};
static const Option PLANTS = CHOICE("Kind", PLANT_WORDS);

const PaletteEntry PLATFORMER_PALETTE[PLATFORMER_PALETTE_SIZE] = {
    {"Ground", "Solid on every side", PAINTS_CELLS, TILE_SOLID},
    {"Ledge", "Jump up through it, and stand on it", PAINTS_CELLS, TILE_LEDGE},
    {"Orb", "Points to collect; one can hide in a block", PAINTS_PIECES, ENTITY_ORB},
    {"Enemy", "A mush can be stomped, and a spiky cannot", PAINTS_PIECES, ENTITY_MUSH, &ENEMIES},
    {"Start", "Where the players begin", PAINTS_ONE_PIECE, ENTITY_PLAYER},
    {"Exit", "Touch it to finish", PAINTS_CELLS, TILE_EXIT},
    {"Thorns", "A touch costs a life", PAINTS_PIECES, ENTITY_THORNS},
    {"Spring", "Throws a player high", PAINTS_PIECES, ENTITY_SPRING},
    {"Block", "Solid until it is broken", PAINTS_CELLS, TILE_BLOCK},
    {"Platform", "Goes to and fro; drag for a wider one", PAINTS_PIECES, ENTITY_PLATFORM, &TRACKS},
    {"Flyer", "An enemy that flies to and fro", PAINTS_PIECES, ENTITY_FLYER, &TRACKS},
    {"Savepoint", "A lost life starts again here", PAINTS_ONE_PIECE, ENTITY_SAVEPOINT},
    {"Upgrade", "Lets a player jump higher, or shoot", PAINTS_ONE_PIECE, ENTITY_HIGHER_JUMP,
     &UPGRADES},
    {"Column", "Solid, and narrower than ground", PAINTS_PIECES, ENTITY_COLUMN},
    {"Arrows", "Shoots every three seconds; put it by a wall", PAINTS_PIECES, ENTITY_TRIGGER,
     &SHOTS},
    {"Plant", "Only for show", PAINTS_CELLS, TILE_FIRST_SCENERY, &PLANTS},
};

typedef struct PaintedTile {
    Tile tile;
    Box box;
} PaintedTile;

static bool is_buried_by(const Piece *piece, const void *context)
{
    const PaintedTile *painted = context;
    return boxes_overlap(piece_box(*piece), painted->box) &&
           tile_buries(painted->tile, (EntityKind)piece->kind);
}

/* A piece may reach into a cell from those to its left and below it. */
static Region cells_that_reach(Vec cell)
{
    return region_spanning(vec_subtract(cell, (Vec){1, 1}), cell);
}

void platformer_paint_site(Design *design, Vec site, int value)
{
    design_set_site(design, site, value);
    if (tile_buries((Tile)value, ENTITY_PLAYER)) {
        PaintedTile painted = {(Tile)value, box_at((Box){.max = {TILE, TILE}}, cell_corner(site))};
        design_remove_pieces(design, cells_that_reach(site), is_buried_by, &painted);
    }
}

static Vec travel_of(int variant)
{
    Vec way = TRACK_WAYS[variant % COUNT_OF(TRACK_WAYS)];
    int length = variant == TRACKS.max ? 0 : (1 + variant / COUNT_OF(TRACK_WAYS)) * TRACK_STEP;
    return (Vec){way.x * length, way.y * length};
}

/* It has its back to the side of its cell. One that shoots up or down takes whichever has a wall.
 */
static Piece make_trigger(const Design *design, Vec way, Vec cell)
{
    Piece piece = {ENTITY_TRIGGER, .at = cell_corner(cell), .aim = way};
    Tile right = (Tile)design_site(design, (Vec){cell.x + 1, cell.y});
    if (way.x < 0 || (way.x == 0 && tile_buries(right, ENTITY_TRIGGER))) {
        piece.at.x += TILE - platformer_piece_size(piece).x;
    }
    return piece;
}

Piece platformer_make_piece(const Design *design, const PaletteEntry *entry, int variant, Vec cell)
{
    if (entry->variants == &SHOTS) {
        return make_trigger(design, SHOT_WAYS[variant], cell);
    }

    Piece piece = {entry->kind, .at = cell_corner(cell)};
    if (entry->variants == &TRACKS) {
        piece.aim = travel_of(variant);
    } else if (entry->variants) {
        piece.kind = (int)(entry->variants == &ENEMIES ? ENEMY_KINDS : UPGRADE_KINDS)[variant];
        piece.aim = ENTITY_TYPES[piece.kind].aimed ? SHOT_WAYS[0] : piece.aim;
    }
    return piece;
}

bool platformer_make_twin(Piece *piece)
{
    return piece->kind != ENTITY_PLAYER;
}

static bool is_start(const Piece *piece, const void *context)
{
    (void)context;
    return piece->kind == ENTITY_PLAYER;
}

/* A row of orbs that is drawn across the start leaves it there. */
static bool is_replaced_by(const Piece *piece, const void *context)
{
    const Piece *painted = context;
    bool spared = piece->kind == ENTITY_PLAYER && ENTITY_TYPES[painted->kind].touch == TOUCH_GIFT;
    return !spared && vec_equal(piece_middle_cell(*piece), piece_cell(*painted));
}

void platformer_make_room(Design *design, Piece piece)
{
    Vec cell = piece_cell(piece);
    if (tile_buries((Tile)design_site(design, cell), (EntityKind)piece.kind)) {
        design_set_site(design, cell, TILE_EMPTY);
    }
    design_remove_pieces(design, cells_that_reach(cell), is_replaced_by, &piece);
    if (piece.kind == ENTITY_PLAYER) {
        design_remove_pieces(design, design_cells(design), is_start, NULL);
    }
}

static bool any_piece(PieceList pieces, PieceTest *test, const void *context)
{
    for (int i = 0; i < pieces.count; i++) {
        if (test(&pieces.items[i], context)) {
            return true;
        }
    }
    return false;
}

static bool is_same_as(const Piece *piece, const void *context)
{
    const Piece *other = context;
    return piece->kind == other->kind && vec_equal(piece->at, other->at) &&
           vec_equal(piece->aim, other->aim);
}

bool platformer_admit(const Design *design, Piece *piece, Error *refusal)
{
    for (int i = 0; piece->kind == ENTITY_PLAYER && i < design_strip_count(design); i++) {
        if (any_piece(strip_pieces(design_strip(design, i)), is_start, NULL)) {
            return error_set(refusal, "A level has only one start, so it stays where it is.");
        }
    }

    /* Pasting twice in one place would hide each thing behind its double. A column with more pieces
     * than cells is piled up on purpose, and would be slow to search. */
    PieceList column = design_pieces_in_column(design, piece_cell(*piece).x);
    return column.count > LEVEL_MAX_HEIGHT || !any_piece(column, is_same_as, piece);
}

static bool is_within(Vec aim, int limit)
{
    return aim.x >= -limit && aim.x <= limit && aim.y >= -limit && aim.y <= limit;
}

bool platformer_piece_is_valid(Piece piece)
{
    if (piece.kind >= ENTITY_KINDS || piece.variant != 0) {
        return false;
    }
    const EntityType *type = &ENTITY_TYPES[piece.kind];
    if (type->aimed) {
        return is_within(piece.aim, WORD_HUGE) && !is_within(piece.aim, 0);
    }
    return is_within(piece.aim, type->motion == MOTION_TRACK ? MAX_TRAVEL : 0);
}

Vec platformer_piece_size(Piece piece)
{
    return piece.kind == ENTITY_TRIGGER ? ENTITY_TYPES[ENTITY_TRIGGER].box.max : (Vec){TILE, TILE};
}
