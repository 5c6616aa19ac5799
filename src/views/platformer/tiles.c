/* The tiles. A solid one takes its edges from its neighbours: the ground is painted in coats, each
 * over the stretches of a row that meet its test. */
#include "media/shapes.h"
#include "views/platformer/scenery.h"

static const float CORNER_RADIUS = 7;
static const float TURF_DEPTH = 9;

/* The ground goes on below the level and to the left of it. */
static Tile tile_at(const Vista *vista, int x, int y)
{
    return vista->tiles.at(vista->tiles.context, int_max(x, 0), int_max(y, 0));
}

static bool is_solid(const Vista *vista, int x, int y)
{
    return tile_at(vista, x, y) == TILE_SOLID;
}

static bool joins_below(const Vista *vista, int x, int y)
{
    return is_solid(vista, x, y) && is_solid(vista, x, y - 1);
}

static bool is_surface(const Vista *vista, int x, int y)
{
    return is_solid(vista, x, y) && !is_solid(vista, x, y + 1);
}

static bool is_ceiling(const Vista *vista, int x, int y)
{
    return is_solid(vista, x, y) && !is_solid(vista, x, y - 1);
}

static bool is_deep(const Vista *vista, int x, int y)
{
    bool deep = true;
    for (int i = 0; i < 9 && deep; i++) {
        deep = is_solid(vista, x - 1 + i % 3, y - 1 + i / 3);
    }
    return deep;
}

static Rect tile_rect(int x, int y)
{
    return (Rect){(float)x * TILE_SIDE, (float)-(y + 1) * TILE_SIDE, TILE_SIDE, TILE_SIDE};
}

static void paint_earth(Canvas *canvas, const Vista *vista, Rect run)
{
    draw_box(canvas, run, CORNER_RADIUS, vista->palette->earth);
}

/* Fills in the rounded corners between two rows. */
static void paint_joint(Canvas *canvas, const Vista *vista, Rect run)
{
    run.y += TILE_SIDE - CORNER_RADIUS - 1;
    run.height = 2 * CORNER_RADIUS + 2;
    draw_box(canvas, run, 0, vista->palette->earth);
}

static void paint_depth(Canvas *canvas, const Vista *vista, Rect run)
{
    draw_box(canvas, rect_inset(run, -10, -10), 10, color_darken(vista->palette->earth, 0.16f));
}

static void paint_ceiling(Canvas *canvas, const Vista *vista, Rect run)
{
    draw_box(canvas, rect_inset(cut_bottom(&run, 5), 2, 0), CORNER_RADIUS,
             color_darken(vista->palette->earth, 0.25f));
}

/* The part of a disc that shows below the turf. A whole one has three times the triangles. */
static void draw_tuft(Canvas *canvas, Point root, Color color)
{
    static const Point RIM[] = {{7, -1.5f},    {6, 1.6f},  {3.5f, 4.1f}, {0, 5},
                                {-3.5f, 4.1f}, {-6, 1.6f}, {-7, -1.5f}};
    Point points[COUNT_OF(RIM)];
    for (int i = 0; i < COUNT_OF(RIM); i++) {
        points[i] = point_add(root, RIM[i]);
    }
    canvas_fill(canvas, points, COUNT_OF(points), color);
}

static void paint_turf(Canvas *canvas, const Vista *vista, Rect run)
{
    Color turf = vista->palette->turf;
    Rect top = rect_inset(cut_top(&run, TURF_DEPTH), -1, 0);
    if (vista->palette->look == LOOK_NIGHT) {
        draw_box(canvas, rect_inset(cut_top(&run, 3), 1, 0), 0, color_darken(turf, 0.65f));
        draw_box(canvas, rect_inset(top, -1, 0), 2, turf);
        return;
    }
    for (int i = 0; i < (int)(2 * run.width / TILE_SIDE); i++) {
        draw_tuft(canvas, (Point){run.x + TILE_SIDE * (0.25f + 0.5f * (float)i), rect_bottom(top)},
                  color_darken(turf, 0.3f));
    }
    draw_box(canvas, top, TURF_DEPTH / 2, turf);
}

static bool is_ledge(const Vista *vista, int x, int y)
{
    return y >= 0 && tile_at(vista, x, y) == TILE_LEDGE;
}

/* A thin plank on open brackets, so that it looks like something to jump through. */
static void paint_ledge(Canvas *canvas, const Vista *vista, Rect run)
{
    Color wood = vista->palette->ledge;
    Rect plank = cut_top(&run, 8);
    for (int i = 0; i < (int)(run.width / TILE_SIDE); i++) {
        Point joint = {run.x + TILE_SIDE * (0.5f + (float)i), run.y + 7};
        for (int side = -1; side <= 1; side += 2) {
            draw_line(canvas, joint, (Point){joint.x + 10 * (float)side, run.y - 2}, 2.2f,
                      color_darken(wood, 0.38f));
        }
    }
    draw_box(canvas, plank, 3, color_darken(wood, 0.28f));
    draw_box(canvas, cut_top(&plank, 5), 2.5f, wood);
}

typedef struct Coat {
    bool (*covers)(const Vista *vista, int x, int y);
    void (*paint)(Canvas *canvas, const Vista *vista, Rect run);
} Coat;

static const Coat COATS[] = {
    {is_solid, paint_earth},     {joins_below, paint_joint}, {is_deep, paint_depth},
    {is_ceiling, paint_ceiling}, {is_surface, paint_turf},   {is_ledge, paint_ledge},
};

/* The tiles in the window, and a few around it, so that no stretch is seen to end at its edge. */
typedef struct Patch {
    int left;
    int right;
    int bottom;
    int top;
} Patch;

static void apply_coat(Canvas *canvas, const Vista *vista, Patch patch, const Coat *coat)
{
    for (int y = patch.bottom; y <= patch.top; y++) {
        for (int x = patch.left; x <= patch.right; x++) {
            Rect run = tile_rect(x, y);
            for (run.width = 0; x <= patch.right && coat->covers(vista, x, y); x++) {
                run.width += TILE_SIDE;
            }
            if (run.width > 0) {
                coat->paint(canvas, vista, run);
            }
        }
    }
}

static void draw_greenery(Canvas *canvas, const Vista *vista, Point root, int kind)
{
    const Palette *palette = vista->palette;
    Color green = color_mix(palette->turf, palette->near, 0.4f);
    float sway = 1.5f * sinf(vista->seconds * 1.8f + root.x);
    if (kind % 3 == 0) {
        draw_disc(canvas, (Point){root.x - 8, root.y - 2}, 8,
                  color_mix(green, palette->near, 0.4f));
        draw_disc(canvas, (Point){root.x + 3, root.y - 3}, 11,
                  color_mix(green, palette->near, 0.4f));
    } else if (kind % 3 == 1) {
        draw_line(canvas, root, (Point){root.x + sway, root.y - 9}, 1.5f, green);
        draw_disc(canvas, (Point){root.x + sway, root.y - 10}, 2.4f, palette->bloom);
    } else {
        for (int blade = -1; blade <= 1; blade++) {
            Point tip = {root.x + 4 * (float)blade + sway, root.y - (blade == 0 ? 9.0f : 6.0f)};
            draw_line(canvas, (Point){root.x + 1.5f * (float)blade, root.y}, tip, 1.8f, green);
        }
    }
}

static void draw_stones(Canvas *canvas, const Vista *vista, Point root, int kind)
{
    const Palette *palette = vista->palette;
    Color color =
        color_mix(palette->look == LOOK_SNOW ? palette->turf : palette->earth, palette->near, 0.3f);
    float side = kind % 2 == 0 ? 1 : -1;
    draw_disc(canvas, (Point){root.x + 6 * side, root.y}, 5, color_darken(color, 0.15f));
    draw_disc(canvas, (Point){root.x - 2 * side, root.y}, 8, color);
}

static void draw_glowworm(Canvas *canvas, const Vista *vista, Point root, int kind)
{
    Color light = kind % 2 == 0 ? vista->palette->bloom : vista->palette->sun;
    Point tip = {root.x + 3 + sinf(vista->seconds * 1.8f + root.x), root.y - 10};
    draw_glow(canvas, tip, 12, color_fade(light, 0.3f));
    draw_line(canvas, root, tip, 1.5f, color_darken(vista->palette->turf, 0.4f));
    draw_disc(canvas, tip, 2, light);
}

static void draw_fir(Canvas *canvas, const Vista *vista, Point root, int kind)
{
    Color color = color_mix(vista->palette->near, vista->palette->turf, 0.35f);
    float size = 7 + (float)(kind % 4);
    draw_line(canvas, root, (Point){root.x, root.y - size}, 2.5f, color_darken(color, 0.4f));
    draw_polygon(canvas, (Point){root.x, root.y - size}, size, 3, -TAU / 4, color);
    draw_polygon(canvas, (Point){root.x, root.y - 1.8f * size}, 0.7f * size, 3, -TAU / 4, color);
}

static void draw_dry_grass(Canvas *canvas, const Vista *vista, Point root, int kind)
{
    (void)kind;
    draw_greenery(canvas, vista, root, 2);
}

/* A chimney or an aerial. */
static void draw_roof_fitting(Canvas *canvas, const Vista *vista, Point root, int kind)
{
    Color color = color_mix(vista->palette->earth, vista->palette->near, 0.2f);
    if (kind % 2 == 0) {
        draw_box(canvas, (Rect){root.x - 4, root.y - 12, 8, 12}, 1, color);
        draw_box(canvas, (Rect){root.x - 6, root.y - 14, 12, 3}, 1, color);
        return;
    }
    draw_line(canvas, root, (Point){root.x, root.y - 22}, 1.5f, color);
    draw_line(canvas, (Point){root.x - 6, root.y - 15}, (Point){root.x + 6, root.y - 15}, 1.5f,
              color);
    draw_line(canvas, (Point){root.x - 4, root.y - 20}, (Point){root.x + 4, root.y - 20}, 1.5f,
              color);
}

/* Muted and small, so that none is taken for something to collect. */
static void draw_plant(Canvas *canvas, const Vista *vista, Point root, int kind)
{
    static void (*const PLANTS[LEVEL_LOOKS][2])(Canvas *, const Vista *, Point, int) = {
        [LOOK_CLASSIC] = {draw_greenery, draw_greenery},
        [LOOK_CAVE] = {draw_stones, draw_glowworm},
        [LOOK_SNOW] = {draw_stones, draw_fir},
        [LOOK_DESERT] = {draw_stones, draw_dry_grass},
        [LOOK_NIGHT] = {draw_roof_fitting, draw_roof_fitting},
    };
    PLANTS[vista->palette->look][kind % 3 != 0](canvas, vista, root, kind);
}

/* Exit tiles on top of each other make one doorway. */
static void draw_exit(Canvas *canvas, const Vista *vista, int x, int y)
{
    Rect door = tile_rect(x, y);
    if (y > 0 && tile_at(vista, x, y - 1) == TILE_EXIT &&
        door.y < rect_bottom(vista->window) + TILE_SIDE) {
        return;
    }
    for (int above = y + 1; tile_at(vista, x, above) == TILE_EXIT; above++) {
        door.y -= TILE_SIDE;
        door.height += TILE_SIDE;
    }

    float pulse = 0.5f + 0.12f * sinf(vista->seconds * 3);
    draw_glow(canvas, rect_centre(door), 2.4f * TILE_SIDE, color_fade(COLOR_ACCENT, pulse));
    draw_box(canvas, rect_inset(door, -4, -4), 18, COLOR_WALL);
    draw_box(canvas, door, 15, COLOR_ACCENT);
    draw_box(canvas, rect_inset(door, 6, 6), 10, color_mix(COLOR_ACCENT, COLOR_TEXT, pulse + 0.2f));
}

/* What stands behind the ground's edge. */
static void draw_standing(Canvas *canvas, const Vista *vista, int x, int y)
{
    Tile tile = tile_at(vista, x, y);
    Point root = {((float)x + 0.25f + 0.5f * scatter(x, y)) * TILE_SIDE, (float)-y * TILE_SIDE + 1};
    if (tile == TILE_EXIT && y >= 0) {
        draw_exit(canvas, vista, x, y);
    } else if (tile_is_scenery(tile)) {
        draw_plant(canvas, vista, root, (int)tile);
    } else if (tile == TILE_EMPTY && is_solid(vista, x, y - 1) && scatter(y, x) < 0.36f) {
        draw_plant(canvas, vista, root, (int)(scatter(y, x) * 1000));
    }
}

/* Each is outlined and cracked, so that it is not taken for the ground in any look. */
static void draw_block(Canvas *canvas, Rect tile, Color color)
{
    static const Point CRACK[] = {{19, 2}, {13, 11}, {19, 17}, {12, 29}};
    Color dark = color_darken(color, 0.55f);
    draw_box(canvas, tile, 4, dark);
    draw_box(canvas, rect_inset(tile, 1.5f, 1.5f), 3, color_darken(color, 0.18f));
    draw_box(canvas, (Rect){tile.x + 1.5f, tile.y + 1.5f, 27, 25}, 3, color);

    Transform outside = canvas_place(canvas, (Point){tile.x, tile.y}, 0, 1);
    for (int i = 1; i < COUNT_OF(CRACK); i++) {
        draw_line(canvas, CRACK[i - 1], CRACK[i], 1.8f, dark);
    }
    draw_line(canvas, CRACK[2], (Point){26, 19}, 1.4f, dark);
    canvas->transform = outside;
}

/* What lies on top of the coats. */
static void draw_detail(Canvas *canvas, const Vista *vista, int x, int y)
{
    Tile kind = tile_at(vista, x, y);
    if (kind == TILE_BLOCK && y >= 0) {
        draw_block(canvas, tile_rect(x, y), vista->palette->block);
    } else if (kind == TILE_SOLID && scatter(x, y) < 0.3f) {
        Rect tile = tile_rect(x, y);
        Point centre = {tile.x + 8 + 16 * scatter(y, x), tile.y + 19 + 5 * scatter(x, -y)};
        draw_box(canvas, rect_around(centre, 5 + 16 * scatter(x, y), 4), 2,
                 color_fade(COLOR_TEXT, 0.08f));
    }
}

static void draw_each(Canvas *canvas, const Vista *vista, Patch patch,
                      void (*draw)(Canvas *canvas, const Vista *vista, int x, int y))
{
    for (int y = patch.bottom; y <= patch.top; y++) {
        for (int x = patch.left; x <= patch.right; x++) {
            draw(canvas, vista, x, y);
        }
    }
}

static void draw_patch(Canvas *canvas, const Vista *vista, Patch patch)
{
    draw_each(canvas, vista, patch, draw_standing);
    for (int i = 0; i < COUNT_OF(COATS); i++) {
        apply_coat(canvas, vista, patch, &COATS[i]);
    }
    draw_each(canvas, vista, patch, draw_detail);
}

void scenery_tiles(Canvas *canvas, const Vista *vista)
{
    Rect window = vista->window;
    Patch patch = {(int)(window.x / TILE_SIDE) - 2, (int)(rect_right(window) / TILE_SIDE) + 2,
                   (int)(-rect_bottom(window) / TILE_SIDE) - 2, (int)(-window.y / TILE_SIDE) + 2};
    draw_patch(canvas, vista, patch);
}

/* The tile is at (1, 1), since the ground goes on past the level's edges. */
static Tile tile_of_island(const void *context, int x, int y)
{
    return x == 1 && y == 1 ? *(const Tile *)context : TILE_EMPTY;
}

void scenery_tile_alone(Canvas *canvas, const Palette *palette, Tile tile)
{
    Vista vista = {{tile_of_island, &tile}, palette, tile_rect(1, 1)};
    Transform outside = canvas_place(canvas, (Point){-TILE_SIDE, TILE_SIDE}, 0, 1);
    draw_patch(canvas, &vista, (Patch){1, 1, 1, 1});
    canvas->transform = outside;
}
