#include "design/cutout.h"

#include "design/painting.h"

#include <assert.h>
#include <string.h>

void cutout_free(Cutout *cutout)
{
    buffer_free(&cutout->sites);
    buffer_free(&cutout->pieces);
    *cutout = (Cutout){0};
}

static uint8_t *site_at(const Cutout *cutout, Vec site)
{
    return cutout->sites.data + (size_t)site.x * (size_t)cutout->site_size.y + (size_t)site.y;
}

static void copy_sites(Cutout *cutout, const Design *design, Region sites)
{
    size_t height = (size_t)cutout->site_size.y;
    size_t stored =
        (size_t)(int_min(sites.end.y, design->head.size.y * kit_pitch(design->kit)) - sites.min.y);
    for (int x = sites.min.x; x < sites.end.x; x++) {
        const uint8_t *column = design_column(design, x);
        uint8_t *copy = memset(buffer_extend(&cutout->sites, height), 0, height);
        if (column) {
            memcpy(copy, column + sites.min.y, stored);
        }
    }
}

void cutout_copy(Cutout *cutout, const Design *design, Region cells)
{
    assert(!region_is_empty(cells));
    Region sites = design_sites_of(design, cells);
    cutout_free(cutout);
    *cutout = (Cutout){design->kit, region_size(cells), region_size(sites)};
    copy_sites(cutout, design, sites);

    for (int x = cells.min.x; x < cells.end.x; x++) {
        PieceList pieces = design_pieces_in_column(design, x);
        for (int i = 0; i < pieces.count; i++) {
            Piece piece = pieces.items[i];
            if (region_contains(cells, piece_cell(piece))) {
                piece.at = vec_subtract(piece.at, cell_corner(cells.min));
                buffer_append(&cutout->pieces, &piece, sizeof piece);
            }
        }
    }
}

void cutout_assign(Cutout *cutout, const Cutout *other)
{
    cutout_free(cutout);
    *cutout = (Cutout){other->kit, other->size, other->site_size};
    buffer_append(&cutout->sites, other->sites.data, other->sites.size);
    buffer_append(&cutout->pieces, other->pieces.data, other->pieces.size);
}

void cutout_mirror(Cutout *cutout, Mirror mirror)
{
    Vec last = vec_subtract(cutout->site_size, (Vec){1, 1});
    for (Vec site = {0, 0}; site.x <= last.x; site.x++) {
        for (site.y = 0; site.y <= last.y; site.y++) {
            uint8_t *here = site_at(cutout, site);
            uint8_t *there = site_at(cutout, mirror_place(mirror, site, last));
            if (here < there) {
                uint8_t value = *here;
                *here = *there;
                *there = value;
            }
        }
    }

    Piece *pieces = (Piece *)cutout->pieces.data;
    for (int i = 0; i < BUFFER_COUNT(&cutout->pieces, Piece); i++) {
        pieces[i] = mirror_piece(mirror, cutout->kit, pieces[i], cutout->size);
    }
}

static void lay_sites(const Cutout *cutout, Design *design, Vec cell,
                      void (*set)(Design *design, Vec site, int value))
{
    int pitch = kit_pitch(design->kit);
    for (Vec site = {0, 0}; site.x < cutout->site_size.x; site.x++) {
        const uint8_t *column = site_at(cutout, (Vec){site.x, 0});
        for (site.y = 0; site.y < cutout->site_size.y; site.y++) {
            if (column[site.y] != 0) {
                set(design, vec_add(site, (Vec){cell.x * pitch, cell.y * pitch}), column[site.y]);
            }
        }
    }
}

/* With no `refusal`, the kit is not asked. */
static void lay_pieces(const Cutout *cutout, Design *design, Vec cell, Error *refusal)
{
    Region level = {.end = cell_corner(design->head.size)};
    for (int i = 0; i < BUFFER_COUNT(&cutout->pieces, Piece); i++) {
        Piece piece = ((const Piece *)cutout->pieces.data)[i];
        piece.at = vec_add(piece.at, cell_corner(cell));
        if (region_contains(level, piece.at) &&
            (!refusal || painting_admits(design, &piece, refusal))) {
            design_add_piece(design, piece);
        }
    }
}

void cutout_paste(const Cutout *cutout, Design *design, Vec cell, Error *refusal)
{
    assert(cutout->kit == design->kit && refusal);
    lay_sites(cutout, design, cell, painting_set_site);
    lay_pieces(cutout, design, cell, refusal);
}

void design_crop(Design *design, Region cells)
{
    Vec old = design->head.size;
    if (vec_equal(cells.min, (Vec){0, 0})) {
        design_clear(design, (Region){{cells.end.x, 0}, old});
        design_clear(design, (Region){{0, cells.end.y}, old});
        design_set_size(design, cells.end);
        return;
    }

    Cutout whole = {0};
    Vec shift = vec_subtract((Vec){0, 0}, cells.min);
    cutout_copy(&whole, design, design_cells(design));
    for (int i = 0; i < design_strip_count(design); i++) {
        design_clear_strip(design, i);
    }
    design_set_size(design, region_size(cells));
    lay_sites(&whole, design, shift, design_set_site);
    lay_pieces(&whole, design, shift, NULL);
    cutout_free(&whole);
}
