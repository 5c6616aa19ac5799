#include "design/painting.h"

void painting_set_site(Design *design, Vec site, int value)
{
    if (design_has_site(design, site)) {
        (design->kit->paint_site ? design->kit->paint_site : design_set_site)(design, site, value);
    }
}

bool painting_admits(const Design *design, Piece *piece, Error *refusal)
{
    if (design->piece_count >= design->kit->max_pieces) {
        return error_say(refusal, "The level has no room for more things. Erase some first.");
    }

    Error reason;
    reason.text[0] = '\0';
    bool admitted = design->kit->admit(design, piece, &reason);
    if (!admitted && reason.text[0] != '\0') {
        *refusal = reason;
    }
    return admitted;
}

static void paint_site(Design *design, Paint paint, Vec site)
{
    int value = paint.entry ? paint.entry->kind + paint.variant : 0;
    Vec last = vec_subtract(design_sites_of(design, design_cells(design)).end, (Vec){1, 1});
    painting_set_site(design, site, value);
    painting_set_site(design, mirror_place(paint.mirror, site, last), value);
}

void paint_edge(Design *design, Paint paint, Vec site)
{
    paint_site(design, paint, site);
}

static void place_piece(Design *design, Piece piece, Error *refusal)
{
    design->kit->make_room(design, piece);
    if (painting_admits(design, &piece, refusal)) {
        design_add_piece(design, piece);
    }
}

static void paint_piece(Design *design, Paint paint, Vec cell, Error *refusal)
{
    const DesignKit *kit = design->kit;
    Piece piece = kit->make_piece(design, paint.entry, paint.variant, cell);
    Piece twin = mirror_piece(paint.mirror, kit, piece, design->head.size);
    place_piece(design, piece, refusal);
    if (!vec_equal(piece_cell(twin), piece_cell(piece)) && kit->make_twin(&twin)) {
        place_piece(design, twin, refusal);
    }
}

typedef struct ErasedCell {
    const DesignKit *kit;
    Vec corner;
} ErasedCell;

/* A piece may stand between cells. It is in each that has a quarter of its width and height. */
static bool reaches_into(const Piece *piece, const void *context)
{
    const ErasedCell *cell = context;
    Vec size = kit_piece_size(cell->kit, *piece);
    Vec inner = {piece->at.x + size.x / 4, piece->at.y + size.y / 4};
    Vec offset = vec_subtract(inner, cell->corner);
    return offset.x <= DESIGN_UNIT && offset.x + size.x / 2 >= 0 && offset.y <= DESIGN_UNIT &&
           offset.y + size.y / 2 >= 0;
}

static void erase_pieces(Design *design, Vec cell)
{
    Region near = region_spanning(vec_subtract(cell, (Vec){1, 1}), cell);
    design_remove_pieces(design, near, reaches_into, &(ErasedCell){design->kit, cell_corner(cell)});
}

void paint_cell(Design *design, Paint paint, Vec cell, Error *refusal)
{
    if (!region_contains(design_cells(design), cell)) {
        return;
    }
    if (paint.entry && paint.entry->target != PAINTS_CELLS) {
        paint_piece(design, paint, cell, refusal);
        return;
    }

    if (!design->kit->has_edges) {
        paint_site(design, paint, cell);
    }
    if (!paint.entry) {
        Vec last = vec_subtract(design->head.size, (Vec){1, 1});
        erase_pieces(design, cell);
        erase_pieces(design, mirror_place(paint.mirror, cell, last));
    }
}
