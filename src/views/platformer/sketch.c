#include "views/platformer/sketch.h"

#include "design/platformer/pieces.h"
#include "media/shapes.h"

typedef struct StandIn {
    Color color;
    int sides; /* of a polygon that points up, or 0 to fill its box */
} StandIn;

static const StandIn STAND_INS[ENTITY_KINDS] = {
    [ENTITY_PLAYER] = {RGB(0xff7a45)},         [ENTITY_MUSH] = {RGB(0xff5d6c), 5},
    [ENTITY_BULLET] = {RGB(0xf2f5fa)},         [ENTITY_FLORET] = {RGB(0xe08ac4), 4},
    [ENTITY_SINGLESHOT] = {RGB(0x56b4e9), 4},  [ENTITY_TWINSHOT] = {RGB(0x56b4e9), 4},
    [ENTITY_HIGHER_JUMP] = {RGB(0x2fd19b), 4}, [ENTITY_ORB] = {RGB(0xffc247), 8},
    [ENTITY_SAVEPOINT] = {RGB(0xf2f5fa), 4},   [ENTITY_THORNS] = {RGB(0xf6e7cf), 3},
    [ENTITY_COLUMN] = {RGB(0xaab4c8)},         [ENTITY_TRIGGER] = {RGB(0xb5454f)},
    [ENTITY_ARROW] = {RGB(0xff5d6c)},          [ENTITY_SPRING] = {RGB(0x2fd19b)},
    [ENTITY_PLATFORM] = {RGB(0x56b4e9)},       [ENTITY_FLYER] = {RGB(0xffa3ac), 4},
    [ENTITY_SPIKY] = {RGB(0xff5d6c), 3},
};

/* It reaches under the next column, since a software renderer would leave a seam between them. */
static Rect run_rect(const Sketch *sketch, int x, int first, int end)
{
    return (Rect){(float)x * TILE_SIDE, (float)-end * TILE_SIDE, TILE_SIDE + sketch->pixel,
                  (float)(end - first) * TILE_SIDE};
}

/* Of equal values, from `first` on. */
static int end_of_run(const uint8_t column[], int first, int limit)
{
    int end = first + 1;
    while (end < limit && column[end] == column[first]) {
        end++;
    }
    return end;
}

static void sketch_run(const Sketch *sketch, const uint8_t column[], Vec cell, int end)
{
    Canvas *canvas = sketch->canvas;
    const Palette *palette = sketch->palette;
    Tile tile = (Tile)column[cell.y];
    Rect run = run_rect(sketch, cell.x, cell.y, end);
    if (tile == TILE_SOLID) {
        canvas_tile(canvas, run, palette->earth);
        if (end == sketch->design->head.size.y || column[end] != TILE_SOLID) {
            canvas_tile(canvas, cut_top(&run, TILE_SIDE / 3), palette->turf);
        }
    } else if (tile == TILE_EXIT) {
        canvas_tile(canvas, run, COLOR_ACCENT);
    } else if (tile == TILE_BLOCK) {
        canvas_tile(canvas, rect_inset(run, 2, 2), palette->block);
    } else if (tile == TILE_LEDGE) {
        canvas_tile(canvas, cut_top(&run, TILE_SIDE / 3), palette->ledge);
    } else if (tile != TILE_EMPTY) {
        canvas_tile(canvas, rect_inset(cut_bottom(&run, TILE_SIDE / 4), TILE_SIDE / 4, 0),
                    palette->turf);
    }
}

void sketch_tiles(const Sketch *sketch)
{
    for (int x = sketch->cells.min.x; x < sketch->cells.end.x; x++) {
        const uint8_t *column = design_column(sketch->design, x);
        for (int y = sketch->cells.min.y, end = 0; column && y < sketch->cells.end.y; y = end) {
            end = column[y] > TILE_EXIT ? y + 1 : end_of_run(column, y, sketch->cells.end.y);
            sketch_run(sketch, column, (Vec){x, y}, end);
        }
    }
}

Rect sketch_rect_of(Piece piece)
{
    Box box = piece_box(piece);
    Point corner = point_from_place((Vec){box.min.x, box.max.y});
    Point size = point_from_place((Vec){box.max.x - box.min.x, box.min.y - box.max.y});
    return (Rect){corner.x, corner.y, size.x, size.y};
}

void sketch_piece(Canvas *canvas, Piece piece)
{
    const StandIn *stand_in = &STAND_INS[piece.kind];
    Rect rect = sketch_rect_of(piece);
    if (stand_in->sides == 0) {
        canvas_tile(canvas, rect, stand_in->color);
    } else {
        float radius = (piece.kind == ENTITY_ORB ? 0.33f : 0.55f) * TILE_SIDE;
        draw_polygon(canvas, rect_centre(rect), radius, stand_in->sides, -TAU / 4, stand_in->color);
    }
}

/* A value is a tile, or TILE_KINDS and an entity's kind. Plants are left out. */
static void read_column(const Sketch *sketch, int x, bool with_pieces, uint8_t values[])
{
    const uint8_t *column = design_column(sketch->design, x);
    for (int y = sketch->cells.min.y; y < sketch->cells.end.y; y++) {
        values[y] = !column || tile_is_scenery((Tile)column[y]) ? TILE_EMPTY : column[y];
    }

    PieceList pieces = with_pieces ? design_pieces_in_column(sketch->design, x) : (PieceList){0};
    for (int i = 0; i < pieces.count; i++) {
        values[piece_cell(pieces.items[i]).y] = (uint8_t)(TILE_KINDS + pieces.items[i].kind);
    }
}

void sketch_mosaic(const Sketch *sketch, bool with_pieces)
{
    Color colors[TILE_KINDS + ENTITY_KINDS] = {
        [TILE_SOLID] = sketch->palette->earth,
        [TILE_EXIT] = COLOR_ACCENT,
        [TILE_LEDGE] = sketch->palette->ledge,
        [TILE_BLOCK] = sketch->palette->block,
    };
    for (int kind = 0; kind < ENTITY_KINDS; kind++) {
        colors[TILE_KINDS + kind] = STAND_INS[kind].color;
    }

    uint8_t values[LEVEL_MAX_HEIGHT] = {0};
    for (int x = sketch->cells.min.x; x < sketch->cells.end.x; x++) {
        read_column(sketch, x, with_pieces, values);
        for (int y = sketch->cells.min.y, end = 0; y < sketch->cells.end.y; y = end) {
            end = end_of_run(values, y, sketch->cells.end.y);
            if (values[y] != TILE_EMPTY) {
                float inset = values[y] >= TILE_KINDS ? TILE_SIDE / 6 : 0;
                canvas_tile(sketch->canvas, rect_inset(run_rect(sketch, x, y, end), inset, inset),
                            colors[values[y]]);
            }
        }
    }
}
