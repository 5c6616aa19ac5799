#include "views/tanks/enemy_art.h"

#include "media/shapes.h"
#include "views/tanks/art.h"

enum {
    /* An unseen one fades over the last of the time for which it shows. */
    FADE_TICKS = TICKS_PER_SECOND / 3
};

static const float RIM = 1.7f;
static const float EDGE = 0.9f;
static const float EYE_RADIUS = 3.8f;
static const float RECOIL_DISTANCE = 4;
static const float ICON_RADIUS = 19;
static const Point ARMOR_PLATE = {8, 4.5f};
static const float ARMOR_GAP = 1.5f;
static const float ARMOR_HEIGHT = 26;

void enemy_draw_tank(Canvas *canvas, TankLook look, EnemyKind kind)
{
    const EnemyLook *enemy = &ENEMY_LOOKS[kind];
    const Point centre = {0, 0};
    Inks inks = {{[INK_DARK] = COLOR_SHADOW,
                  [INK_LIGHT] = COLOR_TEXT,
                  [INK_HUE] = enemy->hue,
                  [INK_OWNER] = color_darken(enemy->hue, 0.8f)}};

    Transform outside = canvas_place(canvas, look.position, look.radians, 1);
    sketch_draw_shape(canvas, &enemy->body, COLOR_SHADOW, RIM + EDGE);
    sketch_draw_shape(canvas, &enemy->body, enemy->hue, RIM);
    sketch_draw(canvas, &enemy->body, &inks);
    sketch_draw(canvas, &enemy->trim, &inks);

    Inks gun_inks = art_inks(look.weapon, enemy->hue);
    Transform hull = canvas_place(canvas, (Point){-RECOIL_DISTANCE * look.recoil, 0}, 0, 1);
    sketch_draw_edged(canvas, &WEAPON_LOOKS[look.weapon].gun, &gun_inks, EDGE);
    canvas->transform = hull;

    draw_disc(canvas, centre, EYE_RADIUS + EDGE, COLOR_SHADOW);
    draw_disc(canvas, centre, EYE_RADIUS, COLOR_DANGER);
    draw_disc(canvas, (Point){EYE_RADIUS / 3, 0}, EYE_RADIUS / 2.5f, COLOR_TEXT);
    canvas->transform = outside;
}

void enemy_draw(const Picture *picture, int seat)
{
    const TankStatus *status = &picture->state->mode.seats[seat];
    float opacity = picture->canvas->opacity;
    if (ENEMY_TYPES[status->kind].is_unseen) {
        picture->canvas->opacity *= fminf((float)status->seen_ticks / FADE_TICKS, 1);
    }
    enemy_draw_tank(picture->canvas, picture->tanks[seat], (EnemyKind)status->kind);
    picture->canvas->opacity = opacity;
}

void enemy_draw_armor(const Picture *picture, int seat)
{
    Canvas *canvas = picture->canvas;
    int plates = enemy_type_of(picture->state, seat)->armor + 1;
    if (plates == 1) {
        return;
    }

    Point position = picture->tanks[seat].position;
    Transform outside = canvas_place(canvas, position, picture->upright, 1);
    Rect row = rect_around((Point){0, -ARMOR_HEIGHT},
                           (float)plates * (ARMOR_PLATE.x + ARMOR_GAP) - ARMOR_GAP, ARMOR_PLATE.y);
    draw_box(canvas, rect_inset(row, -ARMOR_GAP, -ARMOR_GAP), 2, COLOR_SHADOW);
    for (int plate = 0; plate < plates; plate++) {
        bool is_left = plate <= picture->state->mode.seats[seat].armor;
        draw_box(canvas, rect_column(row, plate, plates, ARMOR_GAP), 0,
                 is_left ? picture_color(picture, seat) : COLOR_OUTLINE);
    }
    canvas->transform = outside;
}

void enemy_draw_icon(Canvas *canvas, Spot spot, EnemyKind kind)
{
    Transform outside = canvas_place(canvas, spot.centre, 0, spot.radius / ICON_RADIUS);
    TankLook look = {.radians = radians_from_degrees(25), .weapon = ENEMY_TYPES[kind].weapons[0]};
    enemy_draw_tank(canvas, look, kind);
    canvas->transform = outside;
}
