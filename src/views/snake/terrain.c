#include "views/snake/terrain.h"

#include "media/shapes.h"

enum {
    CELLS_PER_DECORATION = 7,
    MAX_DECORATIONS = 90,
};

static const float SHADE_DEPTH = 26;
static const float GAUGE_PITCH = 9;

/* A stroke that thins to a point. It is one quadrilateral, so many are cheap. */
static void draw_blade(Canvas *canvas, Point root, Point tip, float width, Color color)
{
    draw_streak(canvas, (StreakEnd){root, width, color}, (StreakEnd){tip, 0.3f, color});
}

static void draw_tuft(Canvas *canvas, Color color, float variation)
{
    for (int blade = -1; blade <= 1; blade++) {
        float side = (float)blade;
        Point tip = {4.5f * side + 3 * variation - 1.5f, blade == 0 ? -7.5f : -5};
        draw_blade(canvas, (Point){1.5f * side, 0}, tip, 1.7f, color);
    }
}

static void draw_ripples(Canvas *canvas, Color color, float variation)
{
    for (int ripple = 0; ripple < 2; ripple++) {
        Point crest = {5 * (float)ripple, 4.5f * (float)ripple};
        float reach = 7 + 6 * variation;
        draw_blade(canvas, crest, point_add(crest, (Point){-reach, 2.2f}), 1.4f, color);
        draw_blade(canvas, crest, point_add(crest, (Point){reach, 1.4f}), 1.4f, color);
    }
}

static void draw_frost(Canvas *canvas, Color color, float variation)
{
    for (int arm = 0; arm < 6; arm++) {
        Point tip =
            point_toward((Point){0, 0}, TAU * ((float)arm / 6 + variation), 3 + 3 * variation);
        draw_blade(canvas, (Point){0, 0}, tip, 1.3f, color);
    }
}

static void draw_circuit(Canvas *canvas, Color color, float variation)
{
    Point bend = {variation < 0.5f ? -9 : 9, 0};
    Point end = {bend.x * 1.6f, 5.4f};
    draw_streak(canvas, (StreakEnd){{0, 0}, 1, color}, (StreakEnd){bend, 1, color});
    draw_streak(canvas, (StreakEnd){bend, 1, color}, (StreakEnd){end, 1, color});
    draw_polygon(canvas, (Point){0, 0}, 1.8f, 4, TAU / 8, color);
}

/* All are dark, since every seat's colour is light. */
static const Terrain FEEDING_TERRAINS[] = {
    {RGB(0x1f4630), RGB(0x234d35), RGB(0x35704a), RGB(0xb98b57), draw_tuft},
    {RGB(0x4a372c), RGB(0x503c30), RGB(0x6e5540), RGB(0xdcc39a), draw_ripples},
    {RGB(0x1f3854), RGB(0x233e5c), RGB(0x3b5f86), RGB(0xc4dcf0), draw_frost},
};
static const Terrain TRAIL_TERRAIN = {RGB(0x14192b), RGB(0x181e33), RGB(0x29345a), RGB(0x9fb4ff),
                                      draw_circuit};

const Terrain *terrain_choose(const SnakeStage *stage, uint64_t seed)
{
    return stage->rules.trail ? &TRAIL_TERRAIN
                              : &FEEDING_TERRAINS[seed % COUNT_OF(FEEDING_TERRAINS)];
}

const Terrain *terrain_on(const Canvas *canvas, const Terrain *terrain)
{
    static const Terrain HIGH_CONTRAST = {
        RGB(0x000000), RGB(0x0a0c10), {0}, RGB(0xffffff), draw_circuit};
    return canvas->high_contrast ? &HIGH_CONTRAST : terrain;
}

static Rect board_rect(Grid grid)
{
    return (Rect){0, 0, (float)grid.width * CELL_SIDE, (float)grid.height * CELL_SIDE};
}

static float random_share(Random *random)
{
    return (float)random_below(random, 1000) / 1000;
}

static void draw_decorations(Canvas *canvas, const Terrain *terrain, Grid grid, uint64_t seed)
{
    Random random = random_stream(seed, 0);
    Rect inside = rect_inset(board_rect(grid), CELL_SIDE, 0.6f * CELL_SIDE);
    float upright = upright_radians(canvas);
    for (int left = int_min(grid_area(grid) / CELLS_PER_DECORATION, MAX_DECORATIONS); left > 0;
         left--) {
        Point place = {inside.x + inside.width * random_share(&random), inside.y};
        place.y += inside.height * random_share(&random);
        Transform outside = canvas_place(canvas, place, upright, 1);
        terrain->decorate(canvas, terrain->detail, random_share(&random));
        canvas->transform = outside;
    }
}

/* A colour that fades inward from each side. */
static void draw_shade(Canvas *canvas, Rect board, Color color, float depth)
{
    Color clear = color_fade(color, 0);
    Point centre = rect_centre(board);
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        Point out = {(float)direction_x(side), (float)direction_y(side)};
        Point edge = {centre.x + out.x * board.width / 2, centre.y + out.y * board.height / 2};
        float length = out.x != 0 ? board.height : board.width;
        draw_streak(canvas, (StreakEnd){edge, length, color},
                    (StreakEnd){point_add(edge, point_scale(out, -depth)), length, clear});
    }
}

void terrain_draw(Canvas *canvas, const Terrain *terrain, Grid grid, uint64_t seed)
{
    canvas_tile(canvas, board_rect(grid), terrain->floor);
    for (int y = 0; y < grid.height; y++) {
        for (int x = y % 2; x < grid.width; x += 2) {
            canvas_tile(canvas, rect_around(cell_centre(x, y), CELL_SIDE, CELL_SIDE),
                        terrain->check);
        }
    }
    draw_decorations(canvas, terrain, grid, seed);
    draw_shade(canvas, board_rect(grid), color_fade(COLOR_SHADOW, 0.34f), SHADE_DEPTH);
}

/* The joints between the wall's blocks, two cells apart. */
static void draw_joints(Canvas *canvas, Rect board, Color color)
{
    for (int joint = 1; (float)(2 * joint) * CELL_SIDE < fmaxf(board.width, board.height);
         joint++) {
        float along = (float)(2 * joint) * CELL_SIDE;
        for (int far = 0; far < 2; far++) {
            if (along < board.width) {
                float y = far ? board.height : -WALL_THICKNESS;
                canvas_tile(canvas, (Rect){along, y, 1, WALL_THICKNESS}, color);
            }
            if (along < board.height) {
                float x = far ? board.width : -WALL_THICKNESS;
                canvas_tile(canvas, (Rect){x, along, WALL_THICKNESS, 1}, color);
            }
        }
    }
}

/* An arrowhead for each rise of the pace, lit once it has come. */
static void draw_gauge(Canvas *canvas, Point centre, float room, PaceLook look, Color wall)
{
    float pitch = fminf(GAUGE_PITCH, room / (float)(look.rises + 1));
    for (int rise = 0; rise < look.rises; rise++) {
        Point place = {centre.x + pitch * ((float)rise - (float)(look.rises - 1) / 2), centre.y};
        draw_polygon(canvas, place, 0.5f * pitch, 3, 0, color_darken(wall, 0.5f));
        if (rise < look.risen) {
            draw_polygon(canvas, place, 0.36f * pitch, 3, 0, COLOR_TEXT);
        }
    }
}

/* It warms in colour as the pace rises. */
void terrain_draw_wall(Canvas *canvas, const Terrain *terrain, Grid grid, PaceLook look)
{
    Rect board = board_rect(grid);
    Rect outer = rect_inset(board, -WALL_THICKNESS, -WALL_THICKNESS);
    float heat = look.rises > 0 ? (float)look.risen / (float)look.rises : 0;
    Color color = color_mix(color_mix(terrain->wall, COLOR_DANGER, 0.6f * heat * heat),
                            COLOR_ACCENT, look.flash);

    draw_border(canvas, outer, WALL_THICKNESS, WALL_THICKNESS, color_darken(color, 0.3f));
    draw_border(canvas, outer, WALL_THICKNESS, WALL_THICKNESS - 2, color);
    draw_joints(canvas, board, color_darken(color, 0.3f));
    if (look.flash > 0) {
        draw_shade(canvas, board, color_fade(COLOR_ACCENT, 0.4f * look.flash), 2 * SHADE_DEPTH);
    }
    for (int far = 0; far < 2 && look.rises > 0; far++) {
        float y = far ? board.height + WALL_THICKNESS / 2 : -WALL_THICKNESS / 2;
        draw_gauge(canvas, (Point){board.width / 2, y}, board.width, look, color);
    }
}

void terrain_draw_scar(Canvas *canvas, Point contact, float heading, Color paint)
{
    static const Point CRACKS[] = {{-13, -12}, {-4, -17}, {5, -9}, {6, 8}, {-6, 16}, {-16, 9}};
    Color dark = color_fade(COLOR_SHADOW, 0.33f);
    Transform outside = canvas_place(canvas, contact, heading, 1);
    draw_glow(canvas, (Point){-6, 0}, 17, dark);
    for (int side = -1; side <= 1; side += 2) {
        draw_streak(canvas, (StreakEnd){{-4, 3.5f * (float)side}, 3, dark},
                    (StreakEnd){{-42, 3.5f * (float)side}, 2, color_fade(dark, 0)});
    }
    for (int i = 0; i < COUNT_OF(CRACKS); i++) {
        draw_blade(canvas, (Point){-2, 0}, CRACKS[i], 2.2f, dark);
        Point scale = {-8 - fabsf(CRACKS[i].y) * 0.9f + CRACKS[i].x, 0.7f * CRACKS[i].y};
        draw_polygon(canvas, scale, 1.9f, 3, (float)i, color_fade(paint, 0.4f));
    }
    canvas->transform = outside;
}
