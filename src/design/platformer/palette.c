#include "design/platformer/palette.h"

#include "design/platformer/pieces.h"
#include "game/platformer/word.h"

#define CHOICE(title, list)                                                                  \
    {                                                                                        \
        .label = (title), .kind = OPTION_CHOICE, .max = COUNT_OF(list) - 1, .titles = (list) \
    }

enum {
    /* The shortest track, of which the others are multiples. */
    TRACK_STEP = MAX_TRAVEL / 3
};

static const EntityKind ENEMY_KINDS[] = {ENTITY_MUSH, ENTITY_SPIKY, ENTITY_ARROW};
static const char *const ENEMY_TITLES[] = {
    /* TRANSLATORS: A walking mushroom. A spiky is one with spines. */
    NC_("enemy", "Mush"), NC_("enemy", "Spiky"), NC_("enemy", "Loose arrow")};
static const Option ENEMIES = CHOICE(N_("Kind"), ENEMY_TITLES);

static const EntityKind UPGRADE_KINDS[] = {ENTITY_HIGHER_JUMP, ENTITY_SINGLESHOT, ENTITY_TWINSHOT,
                                           ENTITY_FLORET};
static const char *const UPGRADE_TITLES[] = {
    NC_("upgrade", "Higher jump"), NC_("upgrade", "Shot"), NC_("upgrade", "Twin shot"),
    /* TRANSLATORS: A small flower that a player picks up. */
    NC_("upgrade", "Floret")};
static const Option UPGRADES = CHOICE(N_("Kind"), UPGRADE_TITLES);

static const Vec SHOT_WAYS[] = {{-TILE, 0}, {TILE, 0}, {0, TILE}, {0, -TILE}};
static const char *const SHOT_TITLES[] = {
    NC_("way that arrows fly", "Left"), NC_("way that arrows fly", "Right"),
    NC_("way that arrows fly", "Up"), NC_("way that arrows fly", "Down")};
static const Option SHOTS = CHOICE(N_("Direction"), SHOT_TITLES);

static const Vec TRACK_WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const char *const TRACK_TITLES[] = {
    NC_("way and cells to go", "Right 4"),  NC_("way and cells to go", "Up 4"),
    NC_("way and cells to go", "Left 4"),   NC_("way and cells to go", "Down 4"),
    NC_("way and cells to go", "Right 8"),  NC_("way and cells to go", "Up 8"),
    NC_("way and cells to go", "Left 8"),   NC_("way and cells to go", "Down 8"),
    NC_("way and cells to go", "Right 12"), NC_("way and cells to go", "Up 12"),
    NC_("way and cells to go", "Left 12"),  NC_("way and cells to go", "Down 12"),
    NC_("way and cells to go", "Still")};
static const Option TRACKS = CHOICE(N_("Movement"), TRACK_TITLES);

/* The other kinds of scenery look like these. */
static const char *const PLANT_TITLES[] = {NC_("plant", "Bush"), NC_("plant", "Flower"),
                                           NC_("plant", "Grass")};
static const Option PLANTS = CHOICE(N_("Kind"), PLANT_TITLES);

const PaletteEntry PLATFORMER_PALETTE[PLATFORMER_PALETTE_SIZE] = {
    /* TRANSLATORS: Each "palette" text is a noun under a small picture in the editor. Keep it to
       about ten letters, or four Chinese characters. */
    {NC_("palette", "Ground"), N_("Solid on every side"), PAINTS_CELLS, TILE_SOLID},
    {NC_("palette", "Ledge"), N_("Jump up through it, and stand on it"), PAINTS_CELLS, TILE_LEDGE},
    /* TRANSLATORS: A glowing ball that gives points. */
    {NC_("palette", "Orb"), N_("Points to collect; one can hide in a block"), PAINTS_PIECES,
     ENTITY_ORB},
    {NC_("palette", "Enemy"), N_("A mush can be stomped, and a spiky cannot"), PAINTS_PIECES,
     ENTITY_MUSH, &ENEMIES},
    {NC_("palette", "Start"), N_("Where the players begin"), PAINTS_ONE_PIECE, ENTITY_PLAYER},
    {NC_("palette", "Exit"), N_("Touch it to finish"), PAINTS_CELLS, TILE_EXIT},
    {NC_("palette", "Thorns"), N_("A touch costs a life"), PAINTS_PIECES, ENTITY_THORNS},
    /* TRANSLATORS: A coiled spring to bounce on. */
    {NC_("palette", "Spring"), N_("Throws a player high"), PAINTS_PIECES, ENTITY_SPRING},
    {NC_("palette", "Block"), N_("Solid until it is broken"), PAINTS_CELLS, TILE_BLOCK},
    {NC_("palette", "Platform"), N_("Goes to and fro; drag for a wider one"), PAINTS_PIECES,
     ENTITY_PLATFORM, &TRACKS},
    /* TRANSLATORS: A flying enemy. */
    {NC_("palette", "Flyer"), N_("An enemy that flies to and fro"), PAINTS_PIECES, ENTITY_FLYER,
     &TRACKS},
    {NC_("palette", "Savepoint"), N_("A lost life starts again here"), PAINTS_ONE_PIECE,
     ENTITY_SAVEPOINT},
    {NC_("palette", "Upgrade"), N_("Lets a player jump higher, or shoot"), PAINTS_ONE_PIECE,
     ENTITY_HIGHER_JUMP, &UPGRADES},
    /* TRANSLATORS: A pillar. */
    {NC_("palette", "Column"), N_("Solid, and narrower than ground"), PAINTS_PIECES, ENTITY_COLUMN},
    /* TRANSLATORS: A trap that shoots arrows. */
    {NC_("palette", "Arrows"), N_("Shoots every three seconds; put it by a wall"), PAINTS_PIECES,
     ENTITY_TRIGGER, &SHOTS},
    {NC_("palette", "Plant"), N_("Only for show"), PAINTS_CELLS, TILE_FIRST_SCENERY, &PLANTS},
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
            return error_say(refusal, "A level has only one start, so it stays where it is.");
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

const char *platformer_piece_name(Piece piece)
{
    for (int i = 0; i < COUNT_OF(ENEMY_KINDS); i++) {
        if ((int)ENEMY_KINDS[i] == piece.kind) {
            return ENEMY_TITLES[i];
        }
    }
    for (int i = 0; i < COUNT_OF(UPGRADE_KINDS); i++) {
        if ((int)UPGRADE_KINDS[i] == piece.kind) {
            return UPGRADE_TITLES[i];
        }
    }
    for (int i = 0; i < PLATFORMER_PALETTE_SIZE; i++) {
        const PaletteEntry *entry = &PLATFORMER_PALETTE[i];
        if (entry->target != PAINTS_CELLS && entry->kind == piece.kind) {
            return entry->name;
        }
    }
    return N_("Bullet"); /* which only a file can place */
}
