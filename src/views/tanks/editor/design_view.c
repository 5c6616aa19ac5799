#include "views/tanks/editor/design_view.h"

#include "design/tanks/kit.h"
#include "game/tanks/spawn.h"
#include "media/shapes.h"
#include "views/tanks/editor/edge_art.h"
#include "views/tanks/editor/piece_art.h"
#include "views/tanks/floor_art.h"

enum {
    MOST_SHOWN_IN_A_QUEUE = 4
};

/* The least side of a cell, in units of the screen, at which each of these is drawn. */
static const float LEAST_CELL_FOR_ART = 18;
static const float LEAST_CELL_FOR_POSTS = 12;
static const float LEAST_CELL_FOR_BADGES = 22;
static const float LEAST_CELL_FOR_QUEUES = 64;

/* Pieces are larger than life, to be told apart at a glance. */
static const float PIECE_SCALE = 1.2f;
static const float SMALL_CELL = 32;
static const float SMALL_CELL_GAIN = 1.25f;
static const float SHARED_PIECE_SHIFT = 15;
static const Point BADGE_SHIFT = {-17, -20};
static const float QUEUE_SCALE = 0.36f;
static const float QUEUE_PITCH = 13;
static const float QUEUE_DROP = 22;

/* Where a piece is drawn, in the units of the rules. */
typedef struct PiecePlace {
    Point centre;
    float scale;
} PiecePlace;

typedef struct MapPicture {
    Canvas *canvas;
    const ArenaTheme *theme;
    DesignFrame frame;
    PieceList pieces;
    Maze barriers; /* which turn the tanks */
} MapPicture;

static const ArenaTheme *theme_of_design(const Design *design)
{
    return theme_of_map(design->head.fields[FIELD_THEME], THEME_SLATE);
}

/* A hill lies under the rest, and a queue is shown by its first enemy. */
static bool stands_in_cell(PieceList pieces, int index)
{
    return pieces.items[index].kind != PIECE_HILL && queue_leader(pieces, index) == index;
}

/* Those that share a cell stand around its centre. */
static PiecePlace place_piece(PieceList pieces, int index)
{
    Vec cell = piece_cell(pieces.items[index]);
    Point centre = {((float)cell.x + 0.5f) * CELL_SIZE, ((float)cell.y + 0.5f) * CELL_SIZE};
    int before = 0;
    int count = 0;
    for (int i = 0; i < pieces.count; i++) {
        bool shares =
            vec_equal(pieces.items[i].at, pieces.items[index].at) && stands_in_cell(pieces, i);
        before += shares && i < index;
        count += shares;
    }
    if (pieces.items[index].kind == PIECE_HILL || count == 1) {
        return (PiecePlace){centre, pieces.items[index].kind == PIECE_HILL ? 1 : PIECE_SCALE};
    }
    float radians = TAU * (0.625f + (float)before / (float)count);
    return (PiecePlace){point_toward(centre, radians, SHARED_PIECE_SHIFT),
                        count == 2 ? 0.8f : 0.62f};
}

static void draw_queue(const MapPicture *picture, int leader, int length)
{
    int shown = int_min(length - 1, MOST_SHOWN_IN_A_QUEUE);
    for (int i = leader + 1, drawn = 0; drawn < shown; i++) {
        if (pieces_share_queue(picture->pieces.items[leader], picture->pieces.items[i])) {
            Point at = {QUEUE_PITCH * ((float)drawn++ - (float)(shown - 1) / 2), QUEUE_DROP};
            Transform outside = canvas_place(picture->canvas, point_scale(at, 1 / PIECE_SCALE), 0,
                                             QUEUE_SCALE / PIECE_SCALE);
            piece_draw(picture->canvas, picture->theme, picture->pieces.items[i], -TAU / 4);
            picture->canvas->transform = outside;
        }
    }
}

static int queue_length(PieceList pieces, int leader)
{
    int length = 0;
    for (int i = leader; i < pieces.count; i++) {
        length += pieces_share_queue(pieces.items[leader], pieces.items[i]);
    }
    return length;
}

static void draw_piece(const MapPicture *picture, int index)
{
    Canvas *canvas = picture->canvas;
    Piece piece = picture->pieces.items[index];
    PiecePlace place = place_piece(picture->pieces, index);
    if (picture->frame.cell < LEAST_CELL_FOR_ART) {
        Transform outside = canvas_place(canvas, place.centre, 0, fminf(place.scale, 1));
        piece_draw_dot(canvas, picture->theme, piece);
        canvas->transform = outside;
        return;
    }

    Vec cell = piece_cell(piece);
    Pose pose = spawn_pose_at(&picture->barriers, cell.y * picture->barriers.width + cell.x);
    bool grows = picture->frame.cell < SMALL_CELL && piece.kind != PIECE_HILL;
    Transform outside =
        canvas_place(canvas, place.centre, 0, place.scale * (grows ? SMALL_CELL_GAIN : 1));
    piece_draw(canvas, picture->theme, piece, radians_from_degrees((float)pose.heading));
    if (picture->frame.cell >= LEAST_CELL_FOR_QUEUES) {
        draw_queue(picture, index, queue_length(picture->pieces, index));
    }
    canvas->transform = outside;
}

/* The hill visits its places in reading order. Returns 0 if it has only one. */
static int hill_number(PieceList pieces, int index)
{
    Vec at = pieces.items[index].at;
    int number = 1;
    int count = 0;
    for (int i = 0; i < pieces.count; i++) {
        Piece other = pieces.items[i];
        bool is_earlier = other.at.y < at.y || (other.at.y == at.y && i < index);
        count += other.kind == PIECE_HILL;
        number += other.kind == PIECE_HILL && is_earlier;
    }
    return count > 1 ? number : 0;
}

/* Text is set anew for each size, so a badge has only a few. */
static float badge_scale(float cell)
{
    return clamp(floorf(cell / 14 + 4) / 8, 0.625f, 1.5f);
}

/* A start's number, a hill's turn, or the length of a queue. It is drawn in units of the screen. */
static void draw_badge(const MapPicture *picture, int index)
{
    Piece piece = picture->pieces.items[index];
    int number =
        piece.kind == PIECE_START ? piece.variant + 1 : queue_length(picture->pieces, index);
    number = piece.kind == PIECE_HILL ? hill_number(picture->pieces, index) : number;
    if (number < (piece.kind == PIECE_ENEMY ? 2 : 1)) {
        return;
    }

    Canvas *canvas = picture->canvas;
    PiecePlace place = place_piece(picture->pieces, index);
    float shift = piece.kind == PIECE_HILL ? -1 : place.scale / PIECE_SCALE;
    Point corner = point_add(place.centre, point_scale(BADGE_SHIFT, shift));
    Point at =
        point_add(picture->frame.origin, point_scale(corner, picture->frame.cell / CELL_SIZE));
    Transform outside = canvas_place(canvas, at, 0, badge_scale(picture->frame.cell));

    bool is_start = piece.kind == PIECE_START;
    Rect plate = rect_around((Point){0, 0},
                             piece.kind == PIECE_ENEMY ? 26 + 8 * (float)(number > 9) : 17, 17);
    draw_box(canvas, rect_inset(plate, -1.2f, -1.2f), plate.height, COLOR_SHADOW);
    draw_box(canvas, plate, plate.height, is_start ? piece_color(piece) : COLOR_PANEL);
    draw_labelf(canvas, (Point){0, 0},
                (LabelStyle){TYPE_KEY, is_start ? COLOR_SHADOW : piece_color(piece), ALIGN_CENTRE},
                piece.kind == PIECE_ENEMY ? "×%d" : "%d", number);
    canvas->transform = outside;
}

/* Goes through the hills, or through the rest, as far as they can be seen. */
static void each_piece(const MapPicture *picture, bool hills,
                       void (*draw_one)(const MapPicture *, int index))
{
    Region near = {vec_subtract(picture->frame.visible.min, (Vec){1, 1}),
                   vec_add(picture->frame.visible.end, (Vec){1, 1})};
    for (int i = 0; i < picture->pieces.count; i++) {
        Piece piece = picture->pieces.items[i];
        bool is_wanted = hills ? piece.kind == PIECE_HILL : stands_in_cell(picture->pieces, i);
        if (is_wanted && region_contains(near, piece_cell(piece))) {
            draw_one(picture, i);
        }
    }
}

static void draw(Canvas *canvas, const Design *design, DesignFrame frame)
{
    MapPicture picture = {canvas, theme_of_design(design), frame, map_pieces(design)};
    /* The ends of walls that are cut off are out of sight. */
    Region cells =
        region_overlap(design_cells(design), (Region){vec_subtract(frame.visible.min, (Vec){1, 1}),
                                                      vec_add(frame.visible.end, (Vec){1, 1})});
    if (region_is_empty(cells)) {
        return;
    }
    edges_build_maze(design, cells, STOPS_TANKS, &picture.barriers);

    Transform outside = canvas_place(canvas, frame.origin, 0, frame.cell / CELL_SIZE);
    if (frame.cell >= LEAST_CELL_FOR_POSTS) {
        floor_draw(canvas, (ArenaFloor){picture.theme, &picture.barriers});
    } else {
        canvas_tile(canvas, maze_rect(&picture.barriers), picture.theme->floor);
    }
    each_piece(&picture, true, draw_piece);
    if (frame.editing && frame.cell >= LEAST_CELL_FOR_POSTS) {
        edges_draw_posts(canvas, picture.theme, design, cells);
    }
    edges_draw(canvas, picture.theme, design, cells);
    each_piece(&picture, false, draw_piece);
    canvas->transform = outside;

    if (frame.editing && frame.cell >= LEAST_CELL_FOR_BADGES) {
        each_piece(&picture, true, draw_badge);
        each_piece(&picture, false, draw_badge);
    }
}

/* A menu's panel is dark, so the walls of a light theme get a strip of their floor. */
static void draw_edge_entry(Canvas *canvas, Rect square, const ArenaTheme *theme, EdgeKind kind)
{
    if (theme_is_light(theme)) {
        draw_box(canvas, rect_inset(square, -0.06f * square.width, 0.22f * square.height),
                 square.height / 8, theme->floor);
    }
    Transform outside = canvas_place(canvas, rect_centre(square), 0, square.width / CELL_SIZE);
    edge_draw_sample(canvas, theme, kind);
    canvas->transform = outside;
}

static void draw_entry(Canvas *canvas, Rect square, const Design *design, const PaletteEntry *entry,
                       int variant)
{
    if (entry->target == PAINTS_EDGES) {
        draw_edge_entry(canvas, square, theme_of_design(design), (EdgeKind)entry->kind);
    } else {
        piece_draw_sample(canvas, square,
                          TANKS_KIT.make_piece(design, entry, variant, (Vec){-1, -1}));
    }
}

const DesignView TANKS_DESIGN_VIEW = {
    .kit = &TANKS_KIT,
    .usual_cell = 64,
    .least_cell = 4,
    .draw = draw,
    .draw_entry = draw_entry,
};
