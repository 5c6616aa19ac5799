#include "views/platformer/sprites.h"

#include "game/platformer/motions.h"
#include "media/shapes.h"
#include "views/common/marks.h"
#include "views/common/teams.h"

#include <stdlib.h>

static const Color CREAM = RGB(0xf6e7cf);
static const Color STONE = RGB(0xaab4c8);
static const Color SPRING = RGB(0x2fd19b);
static const Color SKY = RGB(0x56b4e9);
static const Color PETAL = RGB(0xe08ac4);
static const Color PLUM = RGB(0x3b2a52);

static void draw_leg(Canvas *canvas, const HeroLook *look, float side, Color color)
{
    float phase = look->stride + (side > 0 ? TAU / 2 : 0);
    float reach = fminf(2.5f * look->pace, 1);
    Point hip = {4 * side, -9};
    Point foot = {hip.x + 7 * reach * sinf(phase) * look->facing,
                  -2.2f - 4 * reach * fmaxf(cosf(phase), 0)};
    if (look->airborne) {
        foot = (Point){hip.x + 4 * side, side * look->facing > 0 ? -6.0f : -2.0f};
    }

    draw_line(canvas, hip, foot, 4.4f, color);
    draw_line(canvas, foot, (Point){foot.x + 2 * look->facing, foot.y}, 4.6f,
              look->powers & POWER_HIGH_JUMP ? SPRING : color);
}

static void draw_eye(Canvas *canvas, const HeroLook *look, Point centre)
{
    draw_box(canvas, rect_around(centre, 12, look->blinking ? 2.0f : 8.5f), 4.25f,
             look->blinking ? COLOR_SHADOW : COLOR_TEXT);
    if (look->dazed) {
        draw_cross(canvas, centre, 3, 1.5f, COLOR_SHADOW);
    } else if (!look->blinking) {
        draw_disc(canvas, (Point){centre.x + 2.4f * look->facing, centre.y}, 2.7f, COLOR_SHADOW);
    }
}

void sprite_hero(Canvas *canvas, HeroLook look)
{
    Color paint = seat_color(look.colors, look.seat);
    float bob = look.airborne ? 0 : 1.4f * look.pace * fabsf(cosf(look.stride));
    Point size = {20 * (1 - look.stretch), 24 * (1 + look.stretch)};
    draw_leg(canvas, &look, -1, color_darken(paint, 0.28f));
    draw_leg(canvas, &look, 1, color_darken(paint, 0.12f));

    Transform upright =
        canvas_place(canvas, (Point){0, -6 - bob}, 0.14f * look.pace * look.facing, 1);
    Rect body = {-size.x / 2, -size.y, size.x, size.y};
    int buds = (look.powers & POWER_SHOT ? 1 : 0) + (look.powers & POWER_TWIN_SHOT ? 1 : 0);
    for (int bud = 0; bud < buds; bud++) {
        Point tip = {7 * ((float)bud - (float)(buds - 1) / 2) - 4 * look.pace * look.facing,
                     body.y - 6};
        draw_line(canvas, (Point){0, body.y + 2}, tip, 1.5f, color_darken(paint, 0.28f));
        draw_disc(canvas, tip, 2.6f, COLOR_ACCENT);
    }
    draw_box(canvas, rect_inset(body, -1.2f, -1.2f), 9, color_darken(paint, 0.6f));
    draw_box(canvas, body, 8, paint);
    draw_eye(canvas, &look, (Point){3.2f * look.facing, body.y + 8.5f});

    canvas_place(canvas, (Point){look.facing, -5.5f}, 0, 0.9f);
    draw_seat_mark(canvas, look.seat, color_darken(paint, 0.4f));
    canvas->transform = upright;
}

static void draw_dome(Canvas *canvas, Point base, Point size, Color color)
{
    enum {
        POINTS = 15
    };
    Point points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float radians = TAU / 2 * (float)i / (POINTS - 1);
        points[i] = (Point){base.x + size.x * cosf(radians), base.y - size.y * sinf(radians)};
    }
    canvas_fill(canvas, points, POINTS, color);
}

static void draw_mush(Canvas *canvas, EntityLook look)
{
    float way = (float)int_sign(look.entity->velocity.x);
    float step = sinf(look.seconds * 11);
    for (int side = -1; side <= 1; side += 2) {
        Point foot = {(float)side * (4.5f + 1.5f * step * (float)side),
                      -2.2f - fmaxf(2 * step * (float)side, 0)};
        draw_box(canvas, rect_around(foot, 8, 4.5f), 2.2f, color_darken(CREAM, 0.45f));
    }

    canvas_place(canvas, (Point){0, -3}, 0.06f * step, 1);
    draw_box(canvas, (Rect){-8.5f, -14, 17, 14}, 5, CREAM);
    for (int side = -1; side <= 1; side += 2) {
        Point eye = {2.2f * way + 3.4f * (float)side, -6.5f};
        draw_disc(canvas, eye, 1.7f, COLOR_SHADOW);
        draw_line(canvas, (Point){eye.x - 1.8f * (float)side, -8.4f},
                  (Point){eye.x + 2 * (float)side, -10.2f}, 1.3f, COLOR_SHADOW);
    }
    draw_dome(canvas, (Point){0, -13}, (Point){15, 13.5f}, COLOR_DANGER);
    draw_line(canvas, (Point){-13.6f, -13}, (Point){13.6f, -13}, 3,
              color_darken(COLOR_DANGER, 0.2f));
    draw_disc(canvas, (Point){-5.5f, -20}, 2.9f, COLOR_TEXT);
    draw_disc(canvas, (Point){5.5f, -18.5f}, 2.1f, COLOR_TEXT);
}

static void draw_bullet(Canvas *canvas, EntityLook look)
{
    Point centre = {0, -6.4f};
    Color color =
        look.entity->owner == NO_SEAT ? COLOR_ACCENT : seat_color(look.colors, look.entity->owner);
    Point tail = {(float)-look.entity->velocity.x / 50,
                  centre.y + (float)look.entity->velocity.y / 50};
    draw_streak(canvas, (StreakEnd){centre, 8, color}, (StreakEnd){tail, 2, color_fade(color, 0)});
    draw_glow(canvas, centre, 14, color);
    draw_disc(canvas, centre, 4.2f, COLOR_TEXT);
}

static void draw_floret(Canvas *canvas, EntityLook look)
{
    Point heart = {2 * sinf(look.seconds * 3), -20};
    draw_glow(canvas, heart, 26, color_fade(PETAL, 0.45f));
    draw_line(canvas, (Point){0, -1}, heart, 2.6f, SPRING);
    draw_line(canvas, (Point){0, -3}, (Point){7, -8}, 4, SPRING);
    for (int petal = 0; petal < 6; petal++) {
        draw_disc(canvas, point_toward(heart, look.seconds + TAU * (float)petal / 6, 7), 4.4f,
                  PETAL);
    }
    draw_disc(canvas, heart, 4.8f, COLOR_ACCENT);
}

void sprite_power(Canvas *canvas, Point centre, float size, int powers)
{
    Color color = powers & POWER_HIGH_JUMP ? SPRING : SKY;
    Transform outside = canvas_place(canvas, centre, 0, size / 24);
    draw_box(canvas, rect_around((Point){0, 0}, 24, 24), 7, color);
    draw_box(canvas, rect_around((Point){0, 0}, 20, 20), 5, color_darken(color, 0.6f));

    for (int row = -1; row <= 1; row += 2) {
        float y = 3.6f * (float)row;
        if (powers & POWER_HIGH_JUMP) {
            draw_line(canvas, (Point){-5, y + 2.4f}, (Point){0, y - 2.4f}, 2.4f, COLOR_TEXT);
            draw_line(canvas, (Point){5, y + 2.4f}, (Point){0, y - 2.4f}, 2.4f, COLOR_TEXT);
        } else if ((powers & POWER_TWIN_SHOT) || row > 0) {
            y = powers & POWER_TWIN_SHOT ? y : 0;
            draw_line(canvas, (Point){-6, y}, (Point){2, y}, 1.8f, color);
            draw_disc(canvas, (Point){3, y}, 3, COLOR_TEXT);
        }
    }
    canvas->transform = outside;
}

static void draw_upgrade(Canvas *canvas, EntityLook look)
{
    Point centre = {0, -17 + 2 * sinf(look.seconds * 3)};
    draw_glow(canvas, centre, 30, color_fade(COLOR_TEXT, 0.35f));
    sprite_power(canvas, centre, 26, entity_type(look.entity)->powers);
}

static void draw_orb(Canvas *canvas, EntityLook look)
{
    Point centre = {0, -16 + 1.8f * sinf(look.seconds * 3.5f)};
    draw_glow(canvas, centre, 18, color_fade(COLOR_ACCENT, 0.4f));
    draw_disc(canvas, centre, 8, color_darken(COLOR_ACCENT, 0.18f));
    draw_disc(canvas, (Point){-0.6f, centre.y - 0.8f}, 6.8f, COLOR_ACCENT);
    draw_disc(canvas, (Point){-2.4f, centre.y - 2.6f}, 2.4f,
              color_mix(COLOR_ACCENT, COLOR_TEXT, 0.75f));
}

static void draw_savepoint(Canvas *canvas, EntityLook look)
{
    float top = look.lit ? -46.0f : -26.0f;
    const Point flag[] = {{-5, top},
                          {look.lit ? 19.0f : 12.0f, top + 8 + 2 * sinf(look.seconds * 5)},
                          {-5, top + 16}};
    if (look.lit) {
        draw_glow(canvas, (Point){2, top + 8}, 34, color_fade(SPRING, 0.4f));
    }
    canvas_fill(canvas, flag, COUNT_OF(flag), look.lit ? SPRING : COLOR_QUIET);
    draw_line(canvas, (Point){-6, -2}, (Point){-6, -48}, 3, COLOR_WALL);
    draw_disc(canvas, (Point){-6, -49}, 3.4f, COLOR_ACCENT);
    draw_box(canvas, (Rect){-13, -5, 14, 5}, 2, STONE);
}

static void draw_thorns(Canvas *canvas, EntityLook look)
{
    (void)look;
    for (int spike = -1; spike <= 1; spike++) {
        float x = TILE_SIDE / 3 * (float)spike;
        const Point points[] = {{x, -21}, {x + TILE_SIDE / 6, 0}, {x - TILE_SIDE / 6, 0}};
        canvas_shade(canvas, points, (Color[]){COLOR_DANGER, STONE, COLOR_TEXT}, COUNT_OF(points));
    }
    draw_box(canvas, (Rect){-16, -3, 32, 3}, 1, color_darken(STONE, 0.5f));
}

static void draw_column(Canvas *canvas, EntityLook look)
{
    (void)look;
    draw_box(canvas, (Rect){-11.5f, -32, 23, 32}, 0, STONE);
    for (int flute = -1; flute <= 1; flute++) {
        draw_line(canvas, (Point){6.5f * (float)flute, -24}, (Point){6.5f * (float)flute, -6}, 2.2f,
                  color_darken(STONE, 0.22f));
    }
    draw_box(canvas, (Rect){-12.8f, -32, 25.6f, 4.5f}, 1.5f, COLOR_WALL);
    draw_box(canvas, (Rect){-12.8f, -2.5f, 25.6f, 2.5f}, 1, color_darken(STONE, 0.3f));
}

static float heading_of(const Entity *entity)
{
    return atan2f((float)-entity->velocity.y, (float)entity->velocity.x);
}

/* It glows before it shoots. */
static void draw_trigger(Canvas *canvas, EntityLook look)
{
    float charge = clamp(
        (float)(look.entity->age - TRIGGER_TICKS + TRIGGER_GLOW_TICKS) / TRIGGER_GLOW_TICKS, 0, 1);
    Point centre = {0, -15.2f};
    Point mouth = point_toward(centre, heading_of(look.entity), 7);
    draw_line(canvas, centre, mouth, 11, color_darken(STONE, 0.55f));
    draw_box(canvas, (Rect){-4.8f, -32, 9.6f, 32}, 3, color_darken(STONE, 0.25f));
    draw_glow(canvas, mouth, 20, color_fade(COLOR_DANGER, charge));
    draw_disc(canvas, mouth, 3, color_mix(color_darken(COLOR_DANGER, 0.35f), COLOR_TEXT, charge));
}

static void draw_shaft(Canvas *canvas, Point centre, float radians, float scale)
{
    Transform outside = canvas_place(canvas, centre, radians, scale);
    draw_glow(canvas, (Point){9, 0}, 13, color_fade(COLOR_DANGER, 0.5f));
    draw_line(canvas, (Point){-12, 0}, (Point){9, 0}, 2.4f, CREAM);
    for (int side = -1; side <= 1; side += 2) {
        draw_line(canvas, (Point){-9, 0}, (Point){-13.5f, 3 * (float)side}, 2.4f, COLOR_DANGER);
    }
    draw_polygon(canvas, (Point){9, 0}, 5.6f, 3, 0, COLOR_TEXT);
    canvas->transform = outside;
}

/* Its box lies flat whichever way it flies, so a steep one is drawn as three darts abreast. */
static void draw_arrow(Canvas *canvas, EntityLook look)
{
    Vec velocity = look.entity->velocity;
    int flank = 2 * abs(velocity.y) > abs(velocity.x) ? 1 : 0;
    for (int dart = -flank; dart <= flank; dart++) {
        draw_shaft(canvas, (Point){11 * (float)dart, -4}, heading_of(look.entity),
                   flank ? 0.55f : 1);
    }
}

static void draw_spring(Canvas *canvas, EntityLook look)
{
    enum {
        TURNS = 4
    };
    float top = -13 - 14 * look.recoil * cosf(14 * (1 - look.recoil));
    top = fminf(top, -7);
    for (int turn = 0; turn < TURNS; turn++) {
        float side = turn % 2 == 0 ? 7 : -7;
        draw_line(canvas, (Point){side, mix(-3, top, (float)turn / TURNS)},
                  (Point){-side, mix(-3, top, (float)(turn + 1) / TURNS)}, 2.2f, COLOR_WALL);
    }
    draw_box(canvas, (Rect){-11, -3.5f, 22, 3.5f}, 1.5f, color_darken(STONE, 0.5f));
    draw_box(canvas, (Rect){-14, top - 5, 28, 8}, 4, color_darken(SPRING, 0.6f));
    draw_box(canvas, (Rect){-13, top - 4, 26, 6}, 3, SPRING);

    float lift = fmodf(look.seconds + 100, 1);
    Point tip = {0, top - 13 - 7 * lift};
    Color hint = color_fade(SPRING, 0.9f * (1 - lift));
    draw_line(canvas, (Point){-5, tip.y + 4}, tip, 2.2f, hint);
    draw_line(canvas, (Point){5, tip.y + 4}, tip, 2.2f, hint);
}

/* Its ends are square, so that those side by side make one deck. */
static void draw_platform(Canvas *canvas, EntityLook look)
{
    float flame = 7 + 1.5f * sinf(look.seconds * 17);
    const Point jet[] = {{-4, -1}, {4, -1}, {0, flame}};
    draw_glow(canvas, (Point){0, 1}, 13, color_fade(SKY, 0.5f));
    canvas_fill(canvas, jet, COUNT_OF(jet), color_mix(SKY, COLOR_TEXT, 0.5f));
    draw_box(canvas, (Rect){-7, -6, 14, 6}, 2, color_darken(STONE, 0.5f));
    draw_box(canvas, (Rect){-16.4f, -12.8f, 32.8f, 9.5f}, 1, color_darken(SKY, 0.8f));
    draw_box(canvas, (Rect){-16.4f, -12.8f, 32.8f, 4}, 1, color_mix(SKY, COLOR_TEXT, 0.35f));
    for (int side = -1; side <= 1; side += 2) {
        draw_box(canvas, rect_around((Point){8 * (float)side, -6}, 8, 2.4f), 1, COLOR_ACCENT);
    }
}

/* It has a mush's soft red top, since it can be stomped too. */
static void draw_flyer(Canvas *canvas, EntityLook look)
{
    float flap = sinf(look.seconds * 16);
    float way = (float)int_sign(look.entity->velocity.x);
    for (int i = -1; i <= 1; i += 2) {
        float side = (float)i;
        const Point wing[] = {{7 * side, -14},
                              {15 * side, -18 - 6 * flap},
                              {23 * side, -12 - 9 * flap},
                              {9 * side, -6}};
        canvas_fill(canvas, wing, COUNT_OF(wing), COLOR_TEXT);
        draw_line(canvas, wing[0], wing[1], 2, color_darken(CREAM, 0.3f));
    }

    canvas_place(canvas, (Point){0, flap}, 0, 1);
    draw_disc(canvas, (Point){0, -9}, 9, CREAM);
    draw_dome(canvas, (Point){0, -11}, (Point){11.5f, 10.5f}, COLOR_DANGER);
    draw_disc(canvas, (Point){-3.5f, -16.5f}, 2.2f, COLOR_TEXT);
    draw_disc(canvas, (Point){4.5f, -15}, 1.6f, COLOR_TEXT);
    for (int side = -1; side <= 1; side += 2) {
        draw_disc(canvas, (Point){1.6f * way + 3.2f * (float)side, -6.8f}, 1.6f, COLOR_SHADOW);
    }
}

/* Its spikes are those of the thorns. */
static void draw_spiky(Canvas *canvas, EntityLook look)
{
    float way = (float)int_sign(look.entity->velocity.x);
    float step = sinf(look.seconds * 11);
    for (int side = -1; side <= 1; side += 2) {
        Point foot = {6 * (float)side + 1.5f * step, -2.2f - fmaxf(2 * step * (float)side, 0)};
        draw_box(canvas, rect_around(foot, 8, 4.5f), 2.2f, color_darken(CREAM, 0.3f));
    }

    canvas_place(canvas, (Point){0, -11}, 0.05f * step, 1);
    for (int spike = -2; spike <= 2; spike++) {
        float radians = -TAU / 4 + 0.56f * (float)spike;
        const Point points[] = {
            point_toward((Point){0, 0}, radians, spike % 2 == 0 ? 19.0f : 21.0f),
            point_toward((Point){0, 0}, radians + 0.5f, 8),
            point_toward((Point){0, 0}, radians - 0.5f, 8)};
        canvas_shade(canvas, points, (Color[]){COLOR_DANGER, STONE, COLOR_TEXT}, COUNT_OF(points));
    }
    draw_box(canvas, (Rect){-12.5f, -9.5f, 25, 18}, 9, COLOR_WALL);
    draw_box(canvas, (Rect){-11, -8, 22, 15}, 7.5f, PLUM);
    for (int side = -1; side <= 1; side += 2) {
        Point eye = {2.6f * way + 4 * (float)side, 0.5f};
        draw_disc(canvas, eye, 2.2f, COLOR_ACCENT);
        draw_line(canvas, (Point){eye.x - 2.4f * (float)side, -1.4f},
                  (Point){eye.x + 2.4f * (float)side, -3.4f}, 2, PLUM);
    }
}

static void (*const SPRITES[ENTITY_KINDS])(Canvas *canvas, EntityLook look) = {
    [ENTITY_MUSH] = draw_mush,        [ENTITY_BULLET] = draw_bullet,
    [ENTITY_FLORET] = draw_floret,    [ENTITY_SINGLESHOT] = draw_upgrade,
    [ENTITY_TWINSHOT] = draw_upgrade, [ENTITY_HIGHER_JUMP] = draw_upgrade,
    [ENTITY_ORB] = draw_orb,          [ENTITY_SAVEPOINT] = draw_savepoint,
    [ENTITY_THORNS] = draw_thorns,    [ENTITY_COLUMN] = draw_column,
    [ENTITY_TRIGGER] = draw_trigger,  [ENTITY_ARROW] = draw_arrow,
    [ENTITY_SPRING] = draw_spring,    [ENTITY_PLATFORM] = draw_platform,
    [ENTITY_FLYER] = draw_flyer,      [ENTITY_SPIKY] = draw_spiky,
};

void sprite_entity(Canvas *canvas, EntityLook look)
{
    Transform outside = canvas->transform;
    if (SPRITES[look.entity->kind]) {
        SPRITES[look.entity->kind](canvas, look);
    }
    canvas->transform = outside;
}

void sprite_placement(Canvas *canvas, EntityPlacement placement, float seconds)
{
    Entity entity = entity_create(placement);
    Transform outside = canvas_place(canvas, point_under_box(entity_box(&entity)), 0, 1);
    if (placement.kind == ENTITY_PLAYER) {
        sprite_hero(canvas, (HeroLook){.facing = 1});
    } else {
        sprite_entity(canvas, (EntityLook){&entity, seconds});
    }
    canvas->transform = outside;
}

void sprite_track(Canvas *canvas, EntityPlacement placement)
{
    const EntityType *type = &ENTITY_TYPES[placement.kind];
    int gaps = int_max(abs(placement.aim.x), abs(placement.aim.y)) / (TILE / 2);
    if (type->motion != MOTION_TRACK || gaps == 0) {
        return;
    }

    Box box = box_at(type->box, placement.position);
    Point from = point_from_place(
        (Vec){box.min.x + (box.max.x - box.min.x) / 2, (box.min.y + box.max.y) / 2});
    Point to = point_add(from, point_from_place(placement.aim));
    Color color = color_darken(placement.kind == ENTITY_PLATFORM ? SKY : COLOR_DANGER, 0.15f);
    for (int dot = 0; dot <= gaps; dot++) {
        draw_disc(canvas, point_mix(from, to, (float)dot / (float)gaps), 1.5f, color);
    }
}

void sprite_heart(Canvas *canvas, Point centre, float size, Color color)
{
    float lobe = 0.27f * size;
    Point tip = {centre.x, centre.y + 0.45f * size};
    const Point lower[] = {{centre.x - 1.7f * lobe, centre.y},
                           {centre.x, centre.y - 0.6f * lobe},
                           {centre.x + 1.7f * lobe, centre.y},
                           tip};
    draw_disc(canvas, (Point){centre.x - 0.9f * lobe, centre.y - 0.6f * lobe}, lobe, color);
    draw_disc(canvas, (Point){centre.x + 0.9f * lobe, centre.y - 0.6f * lobe}, lobe, color);
    canvas_fill(canvas, lower, COUNT_OF(lower), color);
}
