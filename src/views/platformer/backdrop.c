/* The sky, and what stands in the distance in each look, in layers that
 * slide past at their own pace. */
#include "media/shapes.h"
#include "views/platformer/scenery.h"

/* A row of things, far enough off to move at a part of the camera's pace. */
typedef struct Distance {
    float pace;
    float spacing;
    float drift; /* units a second */
    void (*draw)(Canvas *canvas, const Vista *vista, Point foot, int index);
} Distance;

static void draw_far_star(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    float twinkle = 0.6f + 0.3f * sinf(vista->seconds * 2 + (float)index * 2.1f);
    Point place = {foot.x, foot.y - 240 - 420 * scatter(index, 1)};
    if (vista->palette->starry) {
        draw_disc(canvas, place, 0.8f + scatter(index, 2), color_fade(COLOR_TEXT, twinkle));
    }
}

static void draw_cloud(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    const Palette *palette = vista->palette;
    Color color = color_mix(color_mix(palette->zenith, palette->horizon, 0.5f), COLOR_TEXT,
                            palette->starry ? 0.06f : 0.16f);
    Point centre = {foot.x, foot.y - 400 - 170 * scatter(index, 3)};
    float size = 20 + 14 * scatter(index, 4);
    draw_box(canvas, rect_around(centre, 5.4f * size, size), size, color);
    draw_disc(canvas, (Point){centre.x - size, centre.y - 0.35f * size}, 0.8f * size, color);
    draw_disc(canvas, (Point){centre.x + 0.4f * size, centre.y - 0.6f * size}, 1.05f * size, color);
}

static void draw_mountain(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    const Palette *palette = vista->palette;
    float height = 250 + 170 * scatter(index, 5);
    Point peak = {foot.x, foot.y - height};
    Color haze = color_mix(palette->far, palette->horizon, 0.4f);
    const Point slopes[] = {
        peak, {foot.x + 0.95f * height, foot.y}, {foot.x - 0.95f * height, foot.y}};
    canvas_shade(canvas, slopes, (Color[]){palette->far, haze, haze}, COUNT_OF(slopes));

    const Point shade[] = {peak, slopes[1], {foot.x + 0.25f * height, foot.y}};
    if (palette->look == LOOK_SNOW) {
        const Point cap[] = {peak,
                             {peak.x + 57, peak.y + 60},
                             {peak.x - 8, peak.y + 84},
                             {peak.x - 57, peak.y + 60}};
        canvas_fill(canvas, cap, COUNT_OF(cap), color_mix(palette->far, palette->turf, 0.22f));
    }
    canvas_fill(canvas, shade, COUNT_OF(shade), color_fade(palette->near, 0.22f));
}

static void draw_hill(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    float radius = 190 + 90 * scatter(index, 6);
    Point top = {foot.x, foot.y - 120 - 70 * scatter(index, 7)};
    Color color = vista->palette->near;
    draw_disc(canvas, (Point){top.x, top.y + radius}, radius, color);

    for (int tree = -1; tree <= 1; tree++) {
        float size = 16 + 14 * scatter(index, 8 + tree);
        Point root = {top.x + 44 * (float)tree, top.y + 7};
        for (int tier = 0; tier < 2 && size > 21; tier++) {
            draw_polygon(canvas, (Point){root.x, root.y - size * (0.4f + 0.6f * (float)tier)},
                         size * (0.8f - 0.2f * (float)tier), 3, -TAU / 4, color);
        }
    }
}

static void draw_snowflakes(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    Rect window = vista->window;
    for (int flake = 0; flake < 2; flake++) {
        float size = scatter(index, 12 + flake);
        float fallen =
            scatter(index, 14 + flake) * window.height + vista->seconds * (22 + 26 * size);
        Point place = {foot.x + 14 * sinf(vista->seconds + 9 * size),
                       window.y + fmodf(fallen, window.height)};
        draw_disc(canvas, place, 0.9f + 1.1f * size, color_fade(COLOR_TEXT, 0.4f));
    }
}

/* A negative height hangs down. */
static void draw_spire(Canvas *canvas, Point base, Point size, Color color)
{
    const Point points[] = {{base.x - size.x, base.y},
                            {base.x - 0.1f * size.x, base.y - size.y},
                            {base.x + 0.1f * size.x, base.y - size.y},
                            {base.x + size.x, base.y}};
    canvas_fill(canvas, points, COUNT_OF(points), color);
}

static void draw_far_rocks(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    Color color = vista->palette->far;
    draw_spire(canvas, foot, (Point){90, 190 + 200 * scatter(index, 5)}, color);
    draw_spire(canvas, (Point){foot.x + 20, vista->window.y - TILE_SIDE},
               (Point){85, -170 - 190 * scatter(index, 6)}, color);
}

static void draw_near_rocks(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    const Palette *palette = vista->palette;
    float height = 160 + 130 * scatter(index, 7);
    draw_spire(canvas, (Point){foot.x + 70, vista->window.y - TILE_SIDE},
               (Point){56, -120 - 130 * scatter(index, 8)}, palette->near);
    draw_spire(canvas, foot, (Point){78, height}, palette->near);
    if (scatter(index, 9) > 0.6f) {
        return;
    }

    Point root = {foot.x, foot.y - 0.66f * height};
    Color light = index % 2 == 0 ? palette->sun : palette->bloom;
    draw_glow(canvas, root, 90, color_fade(light, 0.14f + 0.03f * sinf(vista->seconds + height)));
    for (int crystal = -1; crystal <= 1; crystal++) {
        Transform outside = canvas_place(canvas, root, 0.6f * (float)crystal, crystal ? 0.7f : 1);
        const Point points[] = {{0, 4}, {-6, -20}, {0, -30}, {6, -20}};
        canvas_fill(canvas, points, COUNT_OF(points), color_mix(palette->near, light, 0.26f));
        canvas->transform = outside;
    }
}

static void draw_mesa(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    const Palette *palette = vista->palette;
    float half = 40 + 70 * scatter(index, 5);
    float top = foot.y - 220 - 130 * scatter(index, 6);
    Color haze = color_mix(palette->far, palette->horizon, 0.5f);
    const Point cliffs[] = {{foot.x - half, top},
                            {foot.x + half, top},
                            {foot.x + half + 70, foot.y},
                            {foot.x - half - 70, foot.y}};
    canvas_shade(canvas, cliffs, (Color[]){palette->far, palette->far, haze, haze},
                 COUNT_OF(cliffs));

    const Point shade[] = {
        {foot.x + 0.5f * half, top}, cliffs[1], cliffs[2], {foot.x + half, foot.y}};
    canvas_fill(canvas, shade, COUNT_OF(shade), color_fade(palette->near, 0.25f));
}

static void draw_dune(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    float radius = 330 + 80 * scatter(index, 6);
    Point top = {foot.x, foot.y - 120 - 60 * scatter(index, 7)};
    Color color = vista->palette->near;
    draw_disc(canvas, (Point){top.x, top.y + radius}, radius, color);

    float height = 30 + 30 * scatter(index, 8);
    draw_line(canvas, top, (Point){top.x, top.y - height}, 9, color);
    for (int side = -1; side <= 1; side += 2) {
        Point elbow = {top.x + 13 * (float)side, top.y - height * (0.45f + 0.1f * (float)side)};
        draw_line(canvas, (Point){top.x, elbow.y}, elbow, 6, color);
        draw_line(canvas, elbow, (Point){elbow.x, elbow.y - 13}, 6, color);
    }
}

static void draw_far_tower(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    float height = 230 + 200 * scatter(index, 5);
    Color color = vista->palette->far;
    canvas_tile(canvas, (Rect){foot.x - 42, foot.y - height, 84, height}, color);
    canvas_tile(canvas, (Rect){foot.x - 24, foot.y - height - 18, 48, 18}, color);
    canvas_tile(canvas, (Rect){foot.x - 1.5f, foot.y - height - 60 * scatter(index, 6), 3, 60},
                color);
}

static void draw_near_tower(Canvas *canvas, const Vista *vista, Point foot, int index)
{
    const Palette *palette = vista->palette;
    int floors = 5 + (int)(7 * scatter(index, 7));
    Rect wall = {foot.x - 56, foot.y - 28 * (float)floors, 112, 28 * (float)floors};
    canvas_tile(canvas, wall, palette->near);
    for (int pane = 0; pane < 4 * floors; pane++) {
        int storey = pane / 4;
        Rect glass = {wall.x + 14 + 25 * (float)(pane % 4), wall.y + 12 + 28 * (float)storey, 9,
                      12};
        if (scatter(index, 20 + pane) < 0.35f) {
            canvas_tile(canvas, glass, color_mix(palette->near, palette->bloom, 0.2f));
        }
    }
}

static const Distance STARS = {0.02f, 26, 0, draw_far_star};
static const Distance CLOUDS = {0.08f, 380, 5, draw_cloud};
static const Distance MOUNTAINS = {0.18f, 300, 0, draw_mountain};
static const Distance HILLS = {0.4f, 250, 0, draw_hill};
static const Distance SNOWFALL = {0.6f, 30, 14, draw_snowflakes};
static const Distance FAR_ROCKS = {0.18f, 130, 0, draw_far_rocks};
static const Distance NEAR_ROCKS = {0.4f, 170, 0, draw_near_rocks};
static const Distance MESAS = {0.18f, 330, 0, draw_mesa};
static const Distance DUNES = {0.4f, 300, 0, draw_dune};
static const Distance FAR_TOWERS = {0.18f, 95, 0, draw_far_tower};
static const Distance NEAR_TOWERS = {0.4f, 160, 0, draw_near_tower};

/* What lies in front of the sky, farthest first. */
static const Distance *const LANDSCAPES[LEVEL_LOOKS][3] = {
    [LOOK_CLASSIC] = {&MOUNTAINS, &HILLS},         [LOOK_CAVE] = {&FAR_ROCKS, &NEAR_ROCKS},
    [LOOK_SNOW] = {&MOUNTAINS, &HILLS, &SNOWFALL}, [LOOK_DESERT] = {&MESAS, &DUNES},
    [LOOK_NIGHT] = {&FAR_TOWERS, &NEAR_TOWERS},
};

static void draw_layer(Canvas *canvas, const Vista *vista, const Distance *layer)
{
    /* Nothing in a layer reaches farther than this from its foot. */
    static const float REACH = 420;
    Rect window = vista->window;
    float scroll = window.x * layer->pace + vista->seconds * layer->drift;
    float ground = rect_bottom(window) * (1 - layer->pace);

    int last = (int)((scroll + window.width + REACH) / layer->spacing);
    for (int i = (int)floorf((scroll - REACH) / layer->spacing); i <= last; i++) {
        float x = ((float)i + 0.5f * scatter(i, 0)) * layer->spacing - scroll;
        layer->draw(canvas, vista, (Point){window.x + x, ground}, i);
    }
}

static void draw_heavens(Canvas *canvas, const Vista *vista, Rect sky)
{
    const Palette *palette = vista->palette;
    draw_layer(canvas, vista, &STARS);
    draw_layer(canvas, vista, &CLOUDS);

    Point sun = {sky.x + 0.8f * sky.width, sky.y + 0.24f * sky.height};
    float radius = 0.06f * sky.height;
    draw_glow(canvas, sun, 3.4f * radius, color_fade(palette->sun, 0.3f));
    draw_disc(canvas, sun, radius, palette->sun);
    for (int crater = 0; crater < 3 && palette->look == LOOK_NIGHT; crater++) {
        draw_disc(canvas, point_toward(sun, 2.2f * (float)crater, 0.5f * radius),
                  radius * (0.24f - 0.05f * (float)crater), color_darken(palette->sun, 0.13f));
    }
}

static void draw_distances(Canvas *canvas, const Vista *vista)
{
    const Palette *palette = vista->palette;
    Rect sky = rect_inset(vista->window, -TILE_SIDE, -TILE_SIDE);
    const Point corners[] = {{sky.x, sky.y},
                             {rect_right(sky), sky.y},
                             {rect_right(sky), rect_bottom(sky)},
                             {sky.x, rect_bottom(sky)}};
    canvas_shade(canvas, corners,
                 (Color[]){palette->zenith, palette->zenith, palette->horizon, palette->horizon},
                 COUNT_OF(corners));
    if (palette->look != LOOK_CAVE) {
        draw_heavens(canvas, vista, sky);
    }

    const Distance *const *layers = LANDSCAPES[palette->look];
    for (int i = 0; i < COUNT_OF(LANDSCAPES[0]) && layers[i]; i++) {
        draw_layer(canvas, vista, layers[i]);
    }
}

/* A close-up gets the whole backdrop, made smaller. */
void scenery_backdrop(Canvas *canvas, const Vista *vista)
{
    Rect window = vista->window;
    if (canvas->high_contrast) {
        canvas_tile(canvas, window, (Color)RGB(0x000000));
        return;
    }
    float scale = window.height / point_from_place((Vec){0, -SCREEN_HEIGHT}).y;
    Vista whole = *vista;
    whole.window =
        (Rect){window.x / scale, window.y / scale, window.width / scale, window.height / scale};

    Transform outside = canvas_place(canvas, (Point){0, 0}, 0, scale);
    draw_distances(canvas, &whole);
    canvas->transform = outside;
}
