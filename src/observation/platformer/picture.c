#include "observation/platformer/picture.h"

#include "observation/platformer/sight.h"
#include "observation/raster.h"

enum {
    TILE_PIXELS = 5,

    RGB_SKY = 0x1f3560,
    RGB_EARTH = 0x6b4a35,
    RGB_GRASS = 0x3ea06b,
    RGB_WOOD = 0xd9a566,
    RGB_BRICK = 0xb5673a,
    RGB_EXIT = 0xffe7ae,
};

static const float LEDGE_DEPTH = 0.4f;
static const float GRASS_DEPTH = 0.2f;
static const float EYE_RADIUS = 0.2f;

typedef enum Shape {
    SHAPE_BOX,
    SHAPE_DISC,
    SHAPE_SPIKE,
} Shape;

static const struct {
    Shape shape;
    Rgb color;
} ENTITY_LOOKS[ENTITY_KINDS] = {
    [ENTITY_MUSH] = {SHAPE_DISC, RGB_DANGER},      [ENTITY_FLYER] = {SHAPE_DISC, 0xc95dff},
    [ENTITY_SPIKY] = {SHAPE_SPIKE, 0xff2020},      [ENTITY_THORNS] = {SHAPE_SPIKE, 0xff9aa4},
    [ENTITY_ARROW] = {SHAPE_BOX, RGB_DANGER},      [ENTITY_TRIGGER] = {SHAPE_BOX, RGB_QUIET},
    [ENTITY_ORB] = {SHAPE_DISC, RGB_ACCENT},       [ENTITY_FLORET] = {SHAPE_DISC, 0x56e9d8},
    [ENTITY_SINGLESHOT] = {SHAPE_DISC, 0x56e9d8},  [ENTITY_TWINSHOT] = {SHAPE_DISC, 0xb0fff6},
    [ENTITY_HIGHER_JUMP] = {SHAPE_DISC, 0x9be564}, [ENTITY_SAVEPOINT] = {SHAPE_SPIKE, 0x2f9d7b},
    [ENTITY_BULLET] = {SHAPE_DISC, RGB_WHITE},     [ENTITY_COLUMN] = {SHAPE_BOX, RGB_QUIET},
    [ENTITY_SPRING] = {SHAPE_BOX, 0x9be564},       [ENTITY_PLATFORM] = {SHAPE_BOX, RGB_WALL},
};

ObservationFormat platformer_picture_format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)stage, (void)view;
    return raster_format(SCREEN_WIDTH / TILE * TILE_PIXELS, SCREEN_HEIGHT / TILE * TILE_PIXELS);
}

/* In tiles from the screen's lower left corner, so that floats are as exact in a long level. */
static Rect rect_on_screen(const PlatformerState *state, Box box)
{
    return (Rect){(float)(box.min.x - state->camera.x) / TILE,
                  (float)(box.min.y - state->camera.y) / TILE,
                  (float)(box.max.x - box.min.x) / TILE, (float)(box.max.y - box.min.y) / TILE};
}

static Rect top_of(Rect rect, float depth)
{
    return (Rect){rect.x, rect.y + rect.height - depth, rect.width, depth};
}

/* The screen's corner is rounded to a pixel for tiles, which would otherwise show their seams. */
static void draw_tile(const Raster *raster, const Viewpoint *viewpoint, int x, int y, int end_y)
{
    const PlatformerState *state = viewpoint->state;
    Rect rect =
        rect_on_screen(state, (Box){{x * TILE, y * TILE}, {(x + 1) * TILE, (y + 1) * TILE}});
    rect.x = floorf(rect.x * TILE_PIXELS + 0.5001f) / TILE_PIXELS;
    rect.y = floorf(rect.y * TILE_PIXELS + 0.5001f) / TILE_PIXELS;

    Tile tile = state_tile(viewpoint->stage, state, x, y);
    if (tile == TILE_SOLID) {
        bool is_top = y + 1 < end_y && stage_tile(viewpoint->stage, x, y + 1) != TILE_SOLID;
        raster_box(raster, rect, RGB_EARTH);
        raster_box(raster, top_of(rect, is_top ? GRASS_DEPTH : 0), RGB_GRASS);
    } else if (tile == TILE_LEDGE) {
        raster_box(raster, top_of(rect, LEDGE_DEPTH), RGB_WOOD);
    } else if (tile == TILE_BLOCK) {
        raster_box(raster, rect_inset(rect, 0.05f, 0.05f), RGB_BRICK);
    } else if (tile == TILE_EXIT) {
        raster_box(raster, rect, RGB_EXIT);
    }
}

static void draw_entity(const Raster *raster, const PlatformerState *state, const Entity *entity)
{
    Rect rect = rect_on_screen(state, entity_box(entity));
    Shape shape = ENTITY_LOOKS[entity->kind].shape;
    Rgb color = rgb_mix(ENTITY_LOOKS[entity->kind].color, RGB_WHITE,
                        entity_is_lit(state, entity) ? 0.7f : 0);
    if (shape == SHAPE_DISC) {
        raster_disc(raster, rect_centre(rect), fminf(rect.width, rect.height) / 2, color);
    } else if (shape == SHAPE_SPIKE) {
        Point corners[] = {{rect.x, rect.y},
                           {rect_right(rect), rect.y},
                           {rect_centre(rect).x, rect.y + rect.height}};
        raster_polygon(raster, corners, COUNT_OF(corners), color);
    } else {
        raster_box(raster, rect, color);
    }
}

static void draw_hero(const Raster *raster, const PlatformerState *state, int seat, Rgb eye)
{
    const Hero *hero = &state->heroes[seat];
    if (sight_shows_hero(state, hero)) {
        Rect rect = rect_on_screen(state, hero_box(hero));
        Point look = {(float)hero->facing * EYE_RADIUS, EYE_RADIUS};
        raster_box(raster, rect_inset(rect, -0.1f, 0), rgb_of_seat(seat, 0));
        raster_disc(raster, point_add(rect_centre(rect), look), EYE_RADIUS, eye);
    }
}

void platformer_observe_picture(const Viewpoint *viewpoint, void *out)
{
    const PlatformerStage *stage = viewpoint->stage;
    const PlatformerState *state = viewpoint->state;
    Raster raster =
        raster_begin(out, viewpoint->format, rect_on_screen(state, sight_screen(state)), RGB_SKY);
    raster_flip(&raster);

    Box tiles = tiles_under(sight_screen(state));
    for (int x = tiles.min.x; x < tiles.max.x; x++) {
        for (int y = tiles.min.y; y < tiles.max.y; y++) {
            draw_tile(&raster, viewpoint, x, y, tiles.max.y);
        }
    }
    for (int i = 0; i < state->entity_count; i++) {
        if (sight_shows_entity(stage, state, &state->entities[i])) {
            draw_entity(&raster, state, &state->entities[i]);
        }
    }
    for (int seat = 0; seat < stage->seat_count; seat++) {
        if (seat != viewpoint->seat) {
            draw_hero(&raster, state, seat, RGB_SHADOW);
        }
    }
    draw_hero(&raster, state, viewpoint->seat, RGB_WHITE);
}
