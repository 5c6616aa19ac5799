#include "design/design.h"

#include "base/memory.h"
#include "design/kit.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int strip_columns(const Design *design)
{
    return STRIP_CELLS * kit_pitch(design->kit);
}

/* A strip has room for the tallest level, so a change of height moves nothing. */
static size_t column_size(const Design *design)
{
    return (size_t)design->kit->max_size.y * (size_t)kit_pitch(design->kit);
}

static Strip *strip_at(Design *design, int index)
{
    assert(index >= 0 && index < design_strip_count(design));
    return (Strip *)design->strips.data + index;
}

static void note_change(Design *design, Strip *strip)
{
    strip->changed = true;
    strip->revision = ++design->revision;
}

static void touch(Design *design, Vec cell)
{
    Region *touched = &design->touched;
    if (region_is_empty(*touched)) {
        *touched = region_spanning(cell, cell);
    }
    touched->min = (Vec){int_min(touched->min.x, cell.x), int_min(touched->min.y, cell.y)};
    touched->end = (Vec){int_max(touched->end.x, cell.x + 1), int_max(touched->end.y, cell.y + 1)};
}

Design design_create(const DesignKit *kit, Vec size)
{
    Design design = {kit};
    design_set_size(&design, size);
    return design;
}

void design_free(Design *design)
{
    for (int i = 0; i < design_strip_count(design); i++) {
        Strip *strip = strip_at(design, i);
        free(strip->sites);
        buffer_free(&strip->pieces);
        buffer_free(&strip->committed);
    }
    buffer_free(&design->strips);
    buffer_free(&design->committed_head);
    *design = (Design){0};
}

DesignHead *design_edit_head(Design *design)
{
    design->revision++;
    return &design->head;
}

void design_set_size(Design *design, Vec size)
{
    assert(size.x >= design->kit->min_size.x && size.x <= design->kit->max_size.x);
    assert(size.y >= design->kit->min_size.y && size.y <= design->kit->max_size.y);
    design_edit_head(design)->size = size;
    while (design_strip_count(design) * STRIP_CELLS < size.x) {
        buffer_append(&design->strips, &(Strip){.revision = design->revision}, sizeof(Strip));
    }
}

Region design_sites_of(const Design *design, Region cells)
{
    if (!design->kit->has_edges || region_is_empty(cells)) {
        return cells;
    }
    return (Region){{2 * cells.min.x, 2 * cells.min.y}, {2 * cells.end.x + 1, 2 * cells.end.y + 1}};
}

bool design_has_site(const Design *design, Vec site)
{
    Vec size = design->head.size;
    if (!design->kit->has_edges) {
        return region_contains(design_cells(design), site);
    }
    return region_contains((Region){{1, 1}, vec_add(size, size)}, site) &&
           (site.x + site.y) % 2 == 1;
}

const uint8_t *design_column(const Design *design, int x)
{
    if (x < 0 || x >= design->head.size.x * kit_pitch(design->kit)) {
        return NULL;
    }
    const uint8_t *sites = design_strip(design, x / strip_columns(design))->sites;
    return sites ? sites + (size_t)(x % strip_columns(design)) * column_size(design) : NULL;
}

int design_site(const Design *design, Vec site)
{
    const uint8_t *column = design_column(design, site.x);
    return column && design_has_site(design, site) ? column[site.y] : 0;
}

void design_set_site(Design *design, Vec site, int value)
{
    assert(value >= 0 && value < design->kit->site_values);
    if (!design_has_site(design, site) || design_site(design, site) == value) {
        return;
    }

    int columns = strip_columns(design);
    Strip *strip = strip_at(design, site.x / columns);
    if (!strip->sites) {
        strip->sites = memory_zeroed_array((size_t)columns, column_size(design));
    }
    strip->sites[(size_t)(site.x % columns) * column_size(design) + (size_t)site.y] =
        (uint8_t)value;

    int pitch = kit_pitch(design->kit);
    note_change(design, strip);
    touch(design, (Vec){site.x / pitch, site.y / pitch});
}

/* How many of the pieces come before that place or are at it. */
static int count_up_to(PieceList pieces, Vec place)
{
    int low = 0;
    for (int high = pieces.count; low < high;) {
        int middle = (low + high) / 2;
        Vec at = pieces.items[middle].at;
        if (at.x < place.x || (at.x == place.x && at.y <= place.y)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static int count_left_of(PieceList pieces, int x)
{
    return count_up_to(pieces, (Vec){x * DESIGN_UNIT, -1});
}

PieceList design_pieces_in_column(const Design *design, int x)
{
    if (x < 0 || x >= design->head.size.x) {
        return (PieceList){0};
    }
    PieceList pieces = strip_pieces(design_strip(design, x / STRIP_CELLS));
    int first = count_left_of(pieces, x);
    int count = count_left_of(pieces, x + 1) - first;
    return count > 0 ? (PieceList){pieces.items + first, count} : (PieceList){0};
}

void design_add_piece(Design *design, Piece piece)
{
    assert(region_contains((Region){.end = cell_corner(design->head.size)}, piece.at));
    Strip *strip = strip_at(design, piece_cell(piece).x / STRIP_CELLS);
    int count = strip_pieces(strip).count;
    int place = count_up_to(strip_pieces(strip), piece.at);

    buffer_extend(&strip->pieces, sizeof piece);
    Piece *pieces = (Piece *)strip->pieces.data;
    memmove(pieces + place + 1, pieces + place, (size_t)(count - place) * sizeof piece);
    pieces[place] = piece;

    design->piece_count++;
    note_change(design, strip);
    touch(design, piece_cell(piece));
}

static void remove_from_strip(Design *design, Strip *strip, Region cells, PieceTest *test,
                              const void *context)
{
    Piece *pieces = (Piece *)strip->pieces.data;
    int count = strip_pieces(strip).count;
    int end = count_left_of(strip_pieces(strip), cells.end.x);
    int kept = count_left_of(strip_pieces(strip), cells.min.x);
    for (int i = kept; i < end; i++) {
        Vec cell = piece_cell(pieces[i]);
        if (region_contains(cells, cell) && (!test || test(&pieces[i], context))) {
            touch(design, cell);
        } else {
            pieces[kept++] = pieces[i];
        }
    }

    if (kept < end) {
        memmove(pieces + kept, pieces + end, (size_t)(count - end) * sizeof(Piece));
        strip->pieces.size -= (size_t)(end - kept) * sizeof(Piece);
        design->piece_count -= end - kept;
        note_change(design, strip);
    }
}

void design_remove_pieces(Design *design, Region cells, PieceTest *test, const void *context)
{
    cells = region_overlap(cells, design_cells(design));
    if (region_is_empty(cells)) {
        return;
    }
    for (int i = cells.min.x / STRIP_CELLS; i * STRIP_CELLS < cells.end.x; i++) {
        remove_from_strip(design, strip_at(design, i), cells, test, context);
    }
}

void design_clear(Design *design, Region cells)
{
    Region sites = design_sites_of(design, region_overlap(cells, design_cells(design)));
    int height = design->head.size.y * kit_pitch(design->kit);
    for (int x = sites.min.x; x < sites.end.x; x++) {
        const uint8_t *column = design_column(design, x);
        for (int y = sites.min.y; column && y < int_min(sites.end.y, height); y++) {
            if (column[y] != 0) {
                design_set_site(design, (Vec){x, y}, 0);
            }
        }
    }
    design_remove_pieces(design, cells, NULL, NULL);
}

void design_clear_strip(Design *design, int index)
{
    Strip *strip = strip_at(design, index);
    free(strip->sites);
    strip->sites = NULL;
    design->piece_count -= strip_pieces(strip).count;
    strip->pieces.size = 0;
    note_change(design, strip);
}
