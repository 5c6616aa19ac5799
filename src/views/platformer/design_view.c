/* The game's own art is used where the cells are large enough and there is not too much in view.
 * Otherwise the tiles, or the pieces, or both are sketched. */
#include "views/platformer/design_view.h"

#include "design/platformer/kit.h"
#include "design/platformer/pieces.h"
#include "game/platformer/placing.h"
#include "media/shapes.h"
#include "views/platformer/sketch.h"
#include "views/platformer/sprites.h"

static const float LEAST_ART_CELL = 9;
/* A backdrop has more in it the wider it is, so a wider one than this is cut from a taller one. */
static const float WIDEST_BACKDROP = 5;
static const float GRID_OPACITY = 0.07f;
static const float AIM_LENGTH = 1.6f;

/* The most that each way of drawing takes on, to keep a frame quick. */
enum {
    MOST_ART_CELLS = 4000,
    MOST_TILE_TRIANGLES = 11000,
    MOST_ART_TRIANGLES = 23000, /* with the sprites */
    MOST_SKETCHED_EDGES = 4000,
    MOST_SKETCHED_PIECES = 400,
    MOST_GUIDES = 48,
};

/* Roughly what the art takes. */
enum {
    TRIANGLES_AN_EDGE = 40,
    TRIANGLES_A_STRETCH = 130,
    TRIANGLES_A_SPRITE = 170,
};

/* How much there is to draw. */
typedef struct ViewLoad {
    int edges;     /* cells that are not just more of the ground, or the air, below them */
    int stretches; /* edges that do not go on from the left */
    int pieces;
} ViewLoad;

/* A piece may reach into view from the cells around it. */
static Region cells_around(Region cells, int margin)
{
    Vec reach = {margin, margin};
    return (Region){vec_subtract(cells.min, reach), vec_add(cells.end, reach)};
}

static bool is_within_rows(const Piece *piece, Region cells)
{
    return piece->at.y >= cells.min.y * DESIGN_UNIT && piece->at.y < cells.end.y * DESIGN_UNIT;
}

static ViewLoad measure_load(const Design *design, Region cells)
{
    ViewLoad load = {0};
    for (int x = cells.min.x; x < cells.end.x; x++) {
        const uint8_t *column = design_column(design, x);
        const uint8_t *left = design_column(design, int_max(x - 1, 0));
        for (int y = cells.min.y, below = TILE_SOLID; column && y < cells.end.y; y++) {
            if (column[y] > TILE_SOLID || (column[y] == TILE_SOLID) != (below == TILE_SOLID)) {
                load.edges++;
                load.stretches += !left || left[y] != column[y] || left[int_max(y - 1, 0)] != below;
            }
            below = column[y];
        }
    }

    Region near = cells_around(cells, 1);
    for (int x = near.min.x; x < near.end.x && load.pieces <= MOST_SKETCHED_PIECES; x++) {
        PieceList pieces = design_pieces_in_column(design, x);
        for (int i = 0; i < pieces.count && load.pieces <= MOST_SKETCHED_PIECES; i++) {
            load.pieces += is_within_rows(&pieces.items[i], near);
        }
    }
    return load;
}

static Tile tile_at(const void *context, int x, int y)
{
    const Design *design = context;
    return (Tile)design_site(design, (Vec){int_min(x, design->head.size.x - 1), y});
}

static void draw_sprite(Canvas *canvas, Piece piece)
{
    sprite_placement(canvas, placement_aimed(piece_placement(piece)), 0);
}

static void draw_pieces(const Sketch *sketch, void (*draw)(Canvas *canvas, Piece piece))
{
    Region near = cells_around(sketch->cells, 1);
    for (int x = near.min.x; x < near.end.x; x++) {
        PieceList pieces = design_pieces_in_column(sketch->design, x);
        for (int i = 0; i < pieces.count; i++) {
            if (is_within_rows(&pieces.items[i], near)) {
                draw(sketch->canvas, pieces.items[i]);
            }
        }
    }
}

/* A dashed arrow, `length` long. */
static void draw_aim(Canvas *canvas, Point from, Vec aim, float length, Color color)
{
    float radians = atan2f((float)-aim.y, (float)aim.x);
    Point tip = point_toward(from, radians, length);
    draw_dashes(canvas, (StreakEnd){from, 2.5f, color}, (StreakEnd){tip, 2.5f, color}, 5);
    draw_polygon(canvas, tip, 6, 3, radians, color);
}

static void draw_guide(Canvas *canvas, Piece piece)
{
    Rect rect = sketch_rect_of(piece);
    if (ENTITY_TYPES[piece.kind].motion == MOTION_TRACK) {
        Point travel = point_from_place(piece.aim);
        Rect far_end = {rect.x + travel.x, rect.y + travel.y, rect.width, rect.height};
        sprite_track(canvas, piece_placement(piece));
        draw_border(canvas, far_end, 5, 1.5f, color_fade(COLOR_TEXT, 0.4f));
    } else {
        draw_aim(canvas, rect_centre(rect), piece.aim, AIM_LENGTH * TILE_SIDE,
                 color_fade(COLOR_DANGER, 0.8f));
    }
}

static bool guide_meets(const Piece *piece, Region cells)
{
    const EntityType *type = &ENTITY_TYPES[piece->kind];
    Vec cell = piece_cell(*piece);
    Vec end = vec_add(piece->at, type->motion == MOTION_TRACK ? piece->aim : (Vec){0, 0});
    Region way = region_spanning(cell, (Vec){tile_of(end.x), tile_of(end.y)});
    return !region_is_empty(region_overlap(way, cells_around(cells, 2)));
}

/* Where things go, and which way they shoot. */
static void draw_guides(const Sketch *sketch)
{
    Region near = cells_around(sketch->cells, MAX_TRAVEL / TILE + 1);
    int drawn = 0;
    for (int x = near.min.x; x < near.end.x; x++) {
        PieceList pieces = design_pieces_in_column(sketch->design, x);
        for (int i = 0; i < pieces.count && drawn < MOST_GUIDES; i++) {
            const Piece *piece = &pieces.items[i];
            if (!vec_equal(piece->aim, (Vec){0, 0}) && guide_meets(piece, sketch->cells)) {
                draw_guide(sketch->canvas, *piece);
                drawn++;
            }
        }
    }
}

static void draw_grid(Canvas *canvas, Region cells, Rect window)
{
    float width = 1 / canvas_scale(canvas);
    Color color = color_fade(COLOR_TEXT, GRID_OPACITY);
    for (int x = cells.min.x + 1; x < cells.end.x; x++) {
        canvas_tile(canvas, (Rect){(float)x * TILE_SIDE, window.y, width, window.height}, color);
    }
    for (int y = cells.min.y + 1; y < cells.end.y; y++) {
        canvas_tile(canvas, (Rect){window.x, (float)-y * TILE_SIDE, window.width, width}, color);
    }
}

/* The part of the level that the clip shows. It moves smoothly, which the visible cells do not. */
static Rect clipped_window(const Canvas *canvas)
{
    Rect clip = canvas->clips[canvas->clip_count - 1];
    Point origin = canvas->transform.origin;
    float scale = canvas_scale(canvas);
    return (Rect){(clip.x - origin.x) / scale, (clip.y - origin.y) / scale, clip.width / scale,
                  clip.height / scale};
}

static void draw_backdrop(Canvas *canvas, Vista vista)
{
    float more = fmaxf(vista.window.width / WIDEST_BACKDROP - vista.window.height, 0);
    vista.window.y -= more;
    vista.window.height += more;
    scenery_backdrop(canvas, &vista);
}

static const Palette *palette_of_design(const Design *design)
{
    return palette_of_look((LevelLook)design->head.fields[FIELD_LOOK]);
}

static void draw_level(Canvas *canvas, const Design *design, DesignFrame frame)
{
    Vista vista = {{tile_at, design}, palette_of_design(design), clipped_window(canvas)};
    Sketch sketch = {canvas, design, vista.palette, frame.visible, 1 / canvas_scale(canvas)};
    ViewLoad load = measure_load(design, frame.visible);
    Vec size = region_size(frame.visible);
    bool is_close = frame.cell >= LEAST_ART_CELL;
    bool is_packed = load.pieces > MOST_SKETCHED_PIECES;
    int for_tiles = load.edges * TRIANGLES_AN_EDGE + load.stretches * TRIANGLES_A_STRETCH;
    int for_sprites = load.pieces * TRIANGLES_A_SPRITE;
    int spare = MOST_ART_TRIANGLES;

    draw_backdrop(canvas, vista);
    if (is_packed || load.edges > MOST_SKETCHED_EDGES) {
        sketch_mosaic(&sketch, is_packed);
    } else if (is_close && size.x * size.y <= MOST_ART_CELLS && for_tiles <= MOST_TILE_TRIANGLES) {
        spare -= for_tiles;
        scenery_tiles(canvas, &vista);
    } else {
        sketch_tiles(&sketch);
    }

    if (frame.editing && is_close) {
        draw_grid(canvas, frame.visible, vista.window);
    }
    if (frame.editing && !is_packed) {
        draw_guides(&sketch);
    }
    if (!is_packed) {
        draw_pieces(&sketch, is_close && for_sprites <= spare ? draw_sprite : sketch_piece);
    }
}

static void draw(Canvas *canvas, const Design *design, DesignFrame frame)
{
    Rect level = design_frame_rect(frame, design, frame.visible);
    if (region_is_empty(frame.visible)) {
        return;
    }

    canvas_clip(canvas, &level);
    Transform outside = canvas_place(canvas, design_frame_point(frame, design, (Vec){0, 0}), 0,
                                     frame.cell / TILE_SIDE);
    if (canvas_shows(canvas, canvas->clips[canvas->clip_count - 1])) {
        draw_level(canvas, design, frame);
    }
    canvas->transform = outside;
    canvas_clip(canvas, NULL);
}

/* One that goes somewhere has an arrow beside it. */
static void draw_piece_entry(Canvas *canvas, Piece piece)
{
    Point shift =
        point_subtract((Point){TILE_SIDE / 2, -TILE_SIDE / 2}, rect_centre(sketch_rect_of(piece)));
    Point way = {(float)int_sign(piece.aim.x), (float)-int_sign(piece.aim.y)};
    bool has_way = piece.kind != ENTITY_ARROW && (way.x != 0 || way.y != 0);
    if (has_way) {
        canvas_place(canvas, point_add((Point){4, -4}, point_scale(way, -7)), 0, 0.75f);
        draw_aim(canvas, (Point){TILE_SIDE / 2, -TILE_SIDE / 2}, piece.aim, 0.85f * TILE_SIDE,
                 COLOR_TEXT);
    } else if (piece.kind == ENTITY_SAVEPOINT) {
        canvas_place(canvas, (Point){5, 2}, 0, 0.7f);
    }
    canvas_place(canvas, shift, 0, 1);
    draw_sprite(canvas, piece);
}

/* An exit's own art glows far outside its tile, and a plant's is too small to see. */
static void draw_tile_entry(Canvas *canvas, const Palette *palette, Tile tile)
{
    if (tile == TILE_EXIT) {
        Rect door = {6, -TILE_SIDE, TILE_SIDE - 12, TILE_SIDE};
        draw_box(canvas, rect_inset(door, -2.5f, -2.5f), 12, COLOR_WALL);
        draw_box(canvas, door, 10, COLOR_ACCENT);
        draw_box(canvas, rect_inset(door, 4, 4), 6, color_mix(COLOR_ACCENT, COLOR_TEXT, 0.7f));
        return;
    }
    if (tile_is_scenery(tile)) {
        float zoom = tile == TILE_FIRST_SCENERY ? 1.1f : 1.8f;
        canvas_place(canvas, (Point){(1 - zoom) * TILE_SIDE / 2, -0.3f * TILE_SIDE}, 0, zoom);
    } else if (tile == TILE_LEDGE) {
        canvas_place(canvas, (Point){0, TILE_SIDE / 4}, 0, 1);
    }
    scenery_tile_alone(canvas, palette, tile);
}

static void draw_entry(Canvas *canvas, Rect square, const Design *design, const PaletteEntry *entry,
                       int variant)
{
    static const float FILL = 0.85f;
    Rect tile = rect_around(rect_centre(square), FILL * square.width, FILL * square.width);
    Transform outside =
        canvas_place(canvas, (Point){tile.x, rect_bottom(tile)}, 0, tile.width / TILE_SIDE);
    if (entry->target == PAINTS_CELLS) {
        draw_tile_entry(canvas, palette_of_design(design), (Tile)(entry->kind + variant));
    } else {
        draw_piece_entry(canvas, design->kit->make_piece(design, entry, variant, (Vec){0, 0}));
    }
    canvas->transform = outside;
}

const DesignView PLATFORMER_DESIGN_VIEW = {
    &PLATFORMER_KIT, .usual_cell = 26, .least_cell = 6, .draw = draw, .draw_entry = draw_entry,
};
