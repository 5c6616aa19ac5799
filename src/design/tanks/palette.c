#include "design/tanks/palette.h"

#include "design/tanks/pieces.h"
#include "design/tanks/settings.h"

enum {
    THINGS_IN_A_CELL = 3
};

static const char *const CRATE_TITLES[CRATED_WEAPONS_END] = {
    /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): a context is joined to its text. */
    NC_("what a crate holds", "Surprise"),
    N_("Laser"),
    N_("Frag"),
    N_("Gatling"),
    N_("Shotgun"),
    N_("Homing missile"),
    N_("Remote missile"),
    N_("Death ray"),
    N_("Mines"),
    N_("Shield"),
};

static const Option CRATE_VARIANTS = {
    .label = NC_("palette", "Crate"),
    .help = N_("A place where crates fall, or a weapon that a mission starts with"),
    .kind = OPTION_CHOICE,
    .max = CRATED_WEAPONS_END - 1,
    .titles = CRATE_TITLES,
};

static const Option ENEMY_VARIANTS = {
    .label = NC_("palette", "Enemy"),
    .help = N_("Several in one cell come in one after another"),
    .kind = OPTION_CHOICE,
    .max = ENEMY_KIND_COUNT - ENEMY_TURRET - 1,
    .titles =
        (const char *const[ENEMY_KIND_COUNT - ENEMY_TURRET]){
            N_("Turret"), N_("Rover"), N_("Banker"), N_("Sapper"), N_("Rocketeer"), N_("Charger"),
            N_("Guard"), N_("Sniper"), N_("Ghost"), N_("Hunter"), N_("The Warden"),
            N_("The Bombard"), N_("The Overlord")},
};

const PaletteEntry MAP_PALETTE[MAP_ENTRY_COUNT] = {
    {NC_("palette", "Wall"), N_("Stops tanks, and shells bounce off it"), PAINTS_EDGES, EDGE_WALL},
    {NC_("palette", "Brick"), N_("Bounces two shells; the third breaks it"), PAINTS_EDGES,
     EDGE_BREAKABLE},
    {NC_("palette", "Fence"), N_("Stops tanks, but shells fly over it"), PAINTS_EDGES, EDGE_FENCE},
    /* TRANSLATORS: The place where a tank or a player starts. */
    {NC_("palette", "Start"), N_("Where a tank starts; odd and even numbers are the two teams"),
     PAINTS_ONE_PIECE, PIECE_START},
    {NC_("palette", "Flag"), N_("One for each team, to capture"), PAINTS_ONE_PIECE, PIECE_FLAG},
    {NC_("palette", "Hill"), N_("A place to hold; the hill moves from one to the next"),
     PAINTS_ONE_PIECE, PIECE_HILL},
    {NC_("palette", "Crate"), N_("Where weapons turn up"), PAINTS_ONE_PIECE, PIECE_CRATE,
     &CRATE_VARIANTS},
    {NC_("palette", "Enemy"), N_("For a mission; several in one cell come in one after another"),
     PAINTS_ONE_PIECE, PIECE_ENEMY, &ENEMY_VARIANTS},
};

/* What a design has, as far as that limits one more piece. */
typedef struct Census {
    int counts[MAP_PIECE_KINDS];
    SeatSet seats;  /* of the starts */
    unsigned sides; /* of the flags */
    int supplies;
    int upper_marks; /* the starts after the first, and the queues: they share the marks 2 to 8 */
    int in_cell;     /* marks in the piece's cell */
    SeatSet queues_here; /* the seats of the queues in that cell, */
    int last_queue;      /* that of its latest enemy, or 0, */
    SeatSet queues_elsewhere;
} Census;

/* A tank replaces a tank, but an enemy joins a queue. A flag is moved from wherever it was. */
static bool is_replaced(const Piece *old, const void *context)
{
    const Piece *piece = context;
    bool is_here = vec_equal(old->at, piece->at);
    switch (piece->kind) {
    case PIECE_START:
        return is_here && (old->kind == PIECE_START || old->kind == PIECE_ENEMY);
    case PIECE_ENEMY:
        return is_here && old->kind == PIECE_START;
    case PIECE_FLAG:
        return old->kind == PIECE_FLAG && (is_here || old->variant == piece->variant);
    default:
        return is_here && old->kind == piece->kind;
    }
}

static void count_piece(Census *census, Piece old, bool is_here, bool has_mark)
{
    census->counts[old.kind]++;
    census->in_cell += is_here && has_mark;
    if (old.kind == PIECE_START) {
        census->seats |= seat_bit(old.variant);
        census->upper_marks += old.variant > 0;
    } else if (old.kind == PIECE_FLAG) {
        census->sides |= 1U << old.variant;
    } else if (old.kind == PIECE_CRATE) {
        census->supplies += old.variant != WEAPON_CANNON;
    } else if (old.kind == PIECE_ENEMY) {
        *(is_here ? &census->queues_here : &census->queues_elsewhere) |=
            seat_bit(piece_enemy_seat(old));
        census->last_queue = is_here ? piece_enemy_seat(old) : census->last_queue;
        census->upper_marks += has_mark;
    }
}

/* With `replacing`, it leaves out what the piece would replace. */
static Census take_census(const Design *design, Piece piece, bool replacing)
{
    Census census = {0};
    PieceList pieces = map_pieces(design);
    for (int i = 0; i < pieces.count; i++) {
        Piece old = pieces.items[i];
        if (!replacing || !is_replaced(&old, &piece)) {
            count_piece(&census, old, vec_equal(old.at, piece.at), queue_leader(pieces, i) == i);
        }
    }
    return census;
}

static int lowest_free_seat(SeatSet seats)
{
    int seat = 0;
    while (seat < MAX_SEATS - 1 && (seats & seat_bit(seat))) {
        seat++;
    }
    return seat;
}

static bool has_upper_mark(const Census *census)
{
    return census->upper_marks < MAX_SEATS - 1;
}

static bool fit_start(const Census *census, Piece *piece, Error *refusal)
{
    if ((census->seats & seat_bit(piece->variant)) || !has_upper_mark(census)) {
        piece->variant = lowest_free_seat(census->seats);
    }
    return (!(census->seats & seat_bit(piece->variant)) &&
            (piece->variant == 0 || has_upper_mark(census))) ||
           error_say(refusal,
                     NP_("Tanks can start in {count} place at most. Erase one first.",
                         "Tanks can start in {count} places at most. Erase one first."),
                     ARG("count", MAX_SEATS));
}

static bool fit_flag(const Census *census, Piece *piece, Error *refusal)
{
    piece->variant ^= (int)(census->sides >> piece->variant & 1);
    return !(census->sides >> piece->variant & 1) ||
           error_say(refusal, "Each team has its flag already.");
}

static bool fit_crate(const Census *census, const Piece *piece, Error *refusal)
{
    if (piece->variant != WEAPON_CANNON && census->supplies >= MAX_CRATES) {
        return error_say(refusal,
                         NP_("A mission starts with {count} weapon at most. Erase one first.",
                             "A mission starts with {count} weapons at most. Erase one first."),
                         ARG("count", MAX_CRATES));
    }
    return census->counts[PIECE_CRATE] < MAX_MAP_PLACES ||
           error_say(refusal,
                     NP_("A map has {count} crate at most. Erase one first.",
                         "A map has {count} crates at most. Erase one first."),
                     ARG("count", MAX_MAP_PLACES));
}

/* One that is moved keeps its seat. A new one, or a copy, joins the queue that is there. */
static bool fit_enemy(const Census *census, Piece *piece, Error *refusal)
{
    int seat = piece_enemy_seat(*piece);
    if (seat == 0 || (census->queues_elsewhere & seat_bit(seat))) {
        seat = census->last_queue;
        piece->variant = enemy_variant(piece_enemy_kind(*piece), seat);
    }
    if (census->counts[PIECE_ENEMY] >= MAX_MAP_ENEMIES) {
        return error_say(refusal,
                         NP_("A map has {count} enemy at most. Erase some first.",
                             "A map has {count} enemies at most. Erase some first."),
                         ARG("count", MAX_MAP_ENEMIES));
    }
    return (census->queues_here & seat_bit(seat)) || has_upper_mark(census) ||
           error_say(
               refusal,
               NP_("Tanks can start in {count} place at most. Put this enemy on another one, or on a start.",
                   "Tanks can start in {count} places at most. Put this enemy on another one, or on a start."),
               ARG("count", MAX_SEATS));
}

static bool fit_kind(const Census *census, Piece *piece, Error *refusal)
{
    switch (piece->kind) {
    case PIECE_START:
        return fit_start(census, piece, refusal);
    case PIECE_FLAG:
        return fit_flag(census, piece, refusal);
    case PIECE_CRATE:
        return fit_crate(census, piece, refusal);
    case PIECE_ENEMY:
        return fit_enemy(census, piece, refusal);
    default:
        return census->counts[PIECE_HILL] < MAX_MAP_PLACES ||
               error_say(refusal,
                         NP_("A map has {count} hill at most. Erase one first.",
                             "A map has {count} hills at most. Erase one first."),
                         ARG("count", MAX_MAP_PLACES));
    }
}

static bool fit(Census census, Piece *piece, Error *refusal)
{
    if (!fit_kind(&census, piece, refusal)) {
        return false;
    }
    bool joins_queue =
        piece->kind == PIECE_ENEMY && (census.queues_here & seat_bit(piece_enemy_seat(*piece)));
    return joins_queue || census.in_cell < THINGS_IN_A_CELL ||
           error_say(
               refusal,
               NP_("A cell holds {count} thing at most.", "A cell holds {count} things at most."),
               ARG("count", THINGS_IN_A_CELL));
}

bool map_admit(const Design *design, Piece *piece, Error *refusal)
{
    return fit(take_census(design, *piece, false), piece, refusal);
}

/* Nothing gives way to a piece that would be refused all the same. */
void map_make_room(Design *design, Piece piece)
{
    Piece fitted = piece;
    if (!fit(take_census(design, piece, true), &fitted, &(Error){0})) {
        return;
    }
    design_remove_pieces(design, design_cells(design), is_replaced, &piece);
    if (piece.kind == PIECE_CRATE && piece.variant == WEAPON_CANNON) {
        map_turn_on_crates(design);
    }
}

/* Once there are two, painting moves the nearer one. */
static int choose_side(const Design *design, Vec at)
{
    int64_t distances[FLAG_SIDES] = {-1, -1};
    PieceList pieces = map_pieces(design);
    for (int i = 0; i < pieces.count; i++) {
        if (pieces.items[i].kind == PIECE_FLAG) {
            distances[pieces.items[i].variant] = vec_distance_squared(pieces.items[i].at, at);
        }
    }
    if (distances[0] == 0 || distances[1] == 0) {
        return distances[1] == 0;
    }
    if (distances[0] >= 0 || distances[1] >= 0) {
        return distances[1] < distances[0];
    }

    /* The first belongs to the team of the nearest start. */
    int side = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < pieces.count; i++) {
        int64_t distance = vec_distance_squared(pieces.items[i].at, at);
        if (pieces.items[i].kind == PIECE_START && distance < least) {
            least = distance;
            side = pieces.items[i].variant % FLAG_SIDES;
        }
    }
    return side;
}

Piece map_make_piece(const Design *design, const PaletteEntry *entry, int variant, Vec cell)
{
    Piece piece = {entry->kind, entry->variants ? variant : 0, cell_corner(cell)};
    if (piece.kind == PIECE_START) {
        piece.variant = lowest_free_seat(take_census(design, piece, true).seats);
    } else if (piece.kind == PIECE_FLAG) {
        piece.variant = choose_side(design, piece.at);
    } else if (piece.kind == PIECE_ENEMY) {
        piece.variant = enemy_variant((EnemyKind)(ENEMY_TURRET + variant), 0);
    }
    return piece;
}

bool map_make_twin(Piece *piece)
{
    piece->variant ^= piece->kind == PIECE_START || piece->kind == PIECE_FLAG;
    return true;
}

bool map_piece_is_valid(Piece piece)
{
    static const int VARIANTS[MAP_PIECE_KINDS] = {MAX_SEATS, FLAG_SIDES, 1, CRATED_WEAPONS_END,
                                                  MAX_SEATS * ENEMY_SEAT_STEP};
    EnemyKind enemy = piece_enemy_kind(piece);
    return piece.kind < MAP_PIECE_KINDS && piece.variant < VARIANTS[piece.kind] &&
           (piece.kind != PIECE_ENEMY || (enemy != ENEMY_NONE && enemy < ENEMY_KIND_COUNT)) &&
           vec_equal(piece.at, cell_corner(piece_cell(piece))) && vec_equal(piece.aim, (Vec){0, 0});
}

const char *map_piece_name(Piece piece)
{
    switch (piece.kind) {
    case PIECE_START:
        return N_("Start of tank {number}");
    case PIECE_FLAG:
        return N_("Flag of team {number}");
    case PIECE_CRATE:
        return piece.variant == WEAPON_CANNON ? CRATE_VARIANTS.label
                                              : CRATE_VARIANTS.titles[piece.variant];
    case PIECE_ENEMY:
        return ENEMY_VARIANTS.titles[piece_enemy_kind(piece) - ENEMY_TURRET];
    default:
        return NC_("palette", "Hill");
    }
}
