#include "views/tanks/editor/edge_art.h"

#include "media/shapes.h"
#include "views/tanks/wall_art.h"

enum {
    /* So that a frame stays cheap. */
    MOST_DETAILED_WALLS = 700,
    MOST_DETAILED_SPECIALS = 160,
    MOST_ROUND_POSTS = 300,
};

/* In pixels. */
static const float LEAST_DETAILED_CELL = 20;
static const float LEAST_PATTERNED_CELL = 9;

static const float PLAIN_WALL_WIDTH = 7.5f;
static const float POST_RADIUS = 1.7f;

static int edge_kind_at(const Design *design, const uint8_t *column, Vec site)
{
    Vec size = design->head.size;
    if (site.x == 0 || site.y == 0 || site.x == 2 * size.x || site.y == 2 * size.y) {
        return EDGE_WALL;
    }
    return column ? column[site.y] : EDGE_OPEN;
}

/* Returns how many edges there are. */
static int build_maze(const Design *design, Region cells, unsigned kinds, Maze *maze)
{
    Region sites = design_sites_of(design, cells);
    int count = 0;
    *maze = (Maze){design->head.size.x, design->head.size.y};
    for (int x = sites.min.x; x < sites.end.x; x++) {
        const uint8_t *column = design_column(design, x);
        int is_level = x % 2;
        for (int y = sites.min.y + !is_level; y < sites.end.y; y += 2) {
            if (kinds >> edge_kind_at(design, column, (Vec){x, y}) & 1) {
                maze->arms[y / 2][x / 2] |= is_level ? ARM_EAST : ARM_SOUTH;
                maze->arms[(y + 1) / 2][(x + 1) / 2] |= is_level ? ARM_WEST : ARM_NORTH;
                count++;
            }
        }
    }
    return count;
}

void edges_build_maze(const Design *design, Region cells, unsigned kinds, Maze *maze)
{
    build_maze(design, cells, kinds, maze);
}

/* A length that is a whole number of pixels, so that tiles with hard edges are all alike. */
static float whole_pixels(const Canvas *canvas, float length)
{
    float scale = canvas_scale(canvas);
    return fmaxf(roundf(length * scale), 1) / scale;
}

typedef struct PlainPen {
    Canvas *canvas;
    Color color;
    float width;
    int dashes;  /* to a cell; 0 for a solid line */
    float share; /* of the line that they cover */
} PlainPen;

static void draw_plain_run(void *context, WallRun run)
{
    const PlainPen *pen = context;
    Rect line = {(float)run.x1, (float)run.y1, (float)(run.x2 - run.x1), (float)(run.y2 - run.y1)};
    if (pen->dashes == 0) {
        canvas_tile(pen->canvas, rect_inset(line, -pen->width / 2, -pen->width / 2), pen->color);
        return;
    }

    int count = (run.x2 - run.x1 + run.y2 - run.y1) / CELL_SIZE * pen->dashes;
    float length = whole_pixels(pen->canvas, pen->share * CELL_SIZE / (float)pen->dashes);
    Point size = run.x2 > run.x1 ? (Point){length, pen->width} : (Point){pen->width, length};
    for (int dash = 0; dash < count; dash++) {
        float part = ((float)dash + 0.5f) / (float)count;
        Point centre = {line.x + part * line.width, line.y + part * line.height};
        canvas_tile(pen->canvas, rect_around(centre, size.x, size.y), pen->color);
    }
}

static void draw_plain_specials(Canvas *canvas, const ArenaTheme *theme, const Maze *maze,
                                EdgeKind kind)
{
    bool has_pattern = CELL_SIZE * canvas_scale(canvas) >= LEAST_PATTERNED_CELL;
    PlainPen pen = {canvas, theme->breakable, whole_pixels(canvas, 9), has_pattern ? 2 : 0, 0.8f};
    if (kind == EDGE_FENCE) {
        PlainPen wire = {canvas, color_mix(theme->floor, theme->fence, 0.6f),
                         whole_pixels(canvas, 1)};
        maze_each_run(maze, draw_plain_run, &wire);
        pen = (PlainPen){canvas, theme->fence, whole_pixels(canvas, 8), 2, 0.15f};
    }
    if (kind != EDGE_FENCE || has_pattern) {
        maze_each_run(maze, draw_plain_run, &pen);
    }
}

typedef struct SpecialPen {
    Canvas *canvas;
    const ArenaTheme *theme;
    EdgeKind kind;
} SpecialPen;

static void draw_special_run(void *context, WallRun run)
{
    const SpecialPen *pen = context;
    Transform outside = canvas_place(pen->canvas, (Point){(float)run.x1, (float)run.y1},
                                     run.x2 > run.x1 ? 0 : TAU / 4, 1);
    for (int left = run.x2 - run.x1 + run.y2 - run.y1; left > 0; left -= CELL_SIZE) {
        walls_draw_special(pen->canvas, pen->theme, pen->kind);
        canvas_place(pen->canvas, (Point){CELL_SIZE, 0}, 0, 1);
    }
    pen->canvas->transform = outside;
}

void edges_draw(Canvas *canvas, const ArenaTheme *theme, const Design *design, Region cells)
{
    bool is_large = CELL_SIZE * canvas_scale(canvas) >= LEAST_DETAILED_CELL;
    Maze maze;
    for (EdgeKind kind = EDGE_FENCE; kind > EDGE_WALL; kind--) {
        if (build_maze(design, cells, 1U << kind, &maze) <= MOST_DETAILED_SPECIALS && is_large) {
            maze_each_run(&maze, draw_special_run, &(SpecialPen){canvas, theme, kind});
        } else {
            draw_plain_specials(canvas, theme, &maze, kind);
        }
    }

    if (build_maze(design, cells, 1U << EDGE_WALL, &maze) <= MOST_DETAILED_WALLS && is_large) {
        walls_draw_solid(canvas, theme, &maze);
    } else {
        PlainPen pen = {canvas, theme->wall, whole_pixels(canvas, PLAIN_WALL_WIDTH)};
        maze_each_run(&maze, draw_plain_run, &pen);
    }
}

void edges_draw_posts(Canvas *canvas, const ArenaTheme *theme, const Design *design, Region cells)
{
    Region inner = {{1, 1}, design->head.size};
    Region posts = region_overlap(inner, (Region){cells.min, vec_add(cells.end, (Vec){1, 1})});
    bool is_round = region_size(posts).x * region_size(posts).y <= MOST_ROUND_POSTS;
    float side = whole_pixels(canvas, 2 * POST_RADIUS);
    float radius = fmaxf(POST_RADIUS, 1.2f / canvas_scale(canvas));
    Color color = color_mix(theme->floor, theme->fence, 0.6f);
    for (int x = posts.min.x; x < posts.end.x; x++) {
        for (int y = posts.min.y; y < posts.end.y; y++) {
            Point post = {(float)(x * CELL_SIZE), (float)(y * CELL_SIZE)};
            if (is_round) {
                draw_disc(canvas, post, radius, color);
            } else {
                canvas_tile(canvas, rect_around(post, side, side), color);
            }
        }
    }
}

void edge_draw_sample(Canvas *canvas, const ArenaTheme *theme, EdgeKind kind)
{
    const float pitch = 19;
    const Point end = {26, 0};
    if (kind != EDGE_BREAKABLE) {
        draw_line(canvas, point_scale(end, -1), end, kind == EDGE_WALL ? 8 : 2,
                  kind == EDGE_WALL ? theme->wall : theme->fence);
    }
    for (int part = -1; part <= 1; part++) {
        Point centre = {pitch * (float)part, 0};
        if (kind == EDGE_BREAKABLE) {
            draw_box(canvas, rect_around(centre, pitch - 2.5f, 12), 1, theme->breakable);
        } else if (kind == EDGE_FENCE) {
            draw_cross(canvas, centre, 7, 2.4f, theme->fence);
        }
    }
}
