#include "views/tanks/editor/piece_art.h"

#include "game/tanks/hill.h"
#include "media/shapes.h"
#include "views/tanks/art.h"
#include "views/tanks/enemy_art.h"
#include "views/tanks/mode_art.h"

static const float HOME_RADIUS = 21;
static const float FLAG_RADIUS = 14;
static const float CRATE_HALF_SIDE = 11.5f;
static const float CRATE_EDGE = 1.3f;
static const float DOT_RADIUS = 22;
static const Point CENTRE = {0, 0};

static const Sketch QUESTION_MARK = {{
    {PART_ARC, INK_DARK, {0, -3.4f, 3.6f, 2.5f, 0.52f, 0.64f}},
    {PART_LINE, INK_DARK, {1.9f, -0.4f, 0, 1.2f, 2.5f}},
    {PART_LINE, INK_DARK, {0, 1.2f, 0, 2.2f, 2.5f}},
    {PART_DISC, INK_DARK, {0, 6.4f, 1.6f}},
}};

Color piece_color(Piece piece)
{
    switch (piece.kind) {
    case PIECE_START:
    case PIECE_FLAG:
        return SEAT_COLORS[piece.variant];
    case PIECE_ENEMY:
        return ENEMY_LOOKS[piece_enemy_kind(piece)].hue;
    default:
        return piece.variant == WEAPON_CANNON ? COLOR_ACCENT : WEAPON_LOOKS[piece.variant].hue;
    }
}

static void draw_flag(Canvas *canvas, const ArenaTheme *theme, Piece piece)
{
    Color color = piece_color(piece);
    draw_disc(canvas, CENTRE, HOME_RADIUS, color_fade(color, 0.22f));
    draw_dashed_ring(canvas, CENTRE, HOME_RADIUS, 12, 2.4f, theme_mark(theme, color));
    flag_draw(canvas, CENTRE, FLAG_RADIUS, piece.variant, color);
}

static void draw_hill(Canvas *canvas, const ArenaTheme *theme, float radius)
{
    draw_disc(canvas, CENTRE, radius,
              color_fade(COLOR_ACCENT, theme_is_light(theme) ? 0.25f : 0.12f));
    draw_dashed_ring(canvas, CENTRE, radius, (int)(radius / 2), 2.2f,
                     theme_mark(theme, COLOR_ACCENT));
    crown_draw(canvas, CENTRE, 13, COLOR_ACCENT);
}

static void draw_crate(Canvas *canvas, WeaponKind weapon)
{
    Rect plate = rect_around(CENTRE, 2 * CRATE_HALF_SIDE, 2 * CRATE_HALF_SIDE);
    draw_box(canvas, rect_inset(plate, -CRATE_EDGE, -CRATE_EDGE), 5, COLOR_SHADOW);
    if (weapon != WEAPON_CANNON) {
        art_icon(canvas, CENTRE, CRATE_HALF_SIDE, weapon);
        return;
    }
    Inks inks = art_inks(weapon, COLOR_TEXT);
    draw_box(canvas, plate, CRATE_HALF_SIDE / 3, COLOR_ACCENT);
    sketch_draw(canvas, &QUESTION_MARK, &inks);
}

void piece_draw(Canvas *canvas, const ArenaTheme *theme, Piece piece, float radians)
{
    TankLook look = {.radians = radians};
    switch (piece.kind) {
    case PIECE_START:
        art_tank(canvas, look, piece.variant, 0, (SeatColors){0});
        break;
    case PIECE_FLAG:
        draw_flag(canvas, theme, piece);
        break;
    case PIECE_HILL:
        draw_hill(canvas, theme, length_from_fixed(HILL_RADIUS));
        break;
    case PIECE_CRATE:
        draw_crate(canvas, (WeaponKind)piece.variant);
        break;
    default:
        look.weapon = ENEMY_TYPES[piece_enemy_kind(piece)].weapons[0];
        enemy_draw_tank(canvas, look, piece_enemy_kind(piece));
        break;
    }
}

void piece_draw_sample(Canvas *canvas, Rect square, Piece piece)
{
    /* How many of the rules' units fill the square. */
    static const float SIDES[MAP_PIECE_KINDS] = {34, 46, 50, 32, 35};
    const ArenaTheme *theme = &ARENA_THEMES[THEME_SLATE];
    Transform outside =
        canvas_place(canvas, rect_centre(square), 0, square.width / SIDES[piece.kind]);
    if (piece.kind == PIECE_HILL) {
        draw_hill(canvas, theme, SIDES[PIECE_HILL] / 2 - 1);
    } else {
        piece_draw(canvas, theme, piece, 0);
    }
    canvas->transform = outside;
}

void piece_draw_dot(Canvas *canvas, const ArenaTheme *theme, Piece piece)
{
    Color color = theme_mark(theme, piece.kind == PIECE_ENEMY ? COLOR_DANGER : piece_color(piece));
    switch (piece.kind) {
    case PIECE_START:
        draw_disc(canvas, CENTRE, DOT_RADIUS, color);
        break;
    case PIECE_FLAG:
        draw_polygon(canvas, (Point){-4, 0}, 1.25f * DOT_RADIUS, 3, 0, color);
        break;
    case PIECE_HILL:
        draw_disc(canvas, CENTRE, length_from_fixed(HILL_RADIUS), color_fade(color, 0.25f));
        break;
    case PIECE_CRATE:
        draw_box(canvas, rect_around(CENTRE, DOT_RADIUS, DOT_RADIUS), 0, color);
        break;
    default:
        draw_polygon(canvas, CENTRE, 1.2f * DOT_RADIUS, 4, 0, color);
        break;
    }
}
