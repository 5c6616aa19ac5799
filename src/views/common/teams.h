/* The colours of seats, and how teams are told apart: each has the colour of its first seat, that
 * colour's name, and an emblem of its own shape. `teams` is how many there are, or 0 if each plays
 * against all. */
#pragma once

#include "game/game.h"
#include "game/seat_colors.h"
#include "media/canvas.h"
#include "media/theme.h"

static const Color SEAT_COLORS[SEAT_COLOR_COUNT] = {EACH_SEAT_COLOR(RGB)};

static inline Color seat_color(SeatColors colors, int seat)
{
    return SEAT_COLORS[color_of(colors, seat)];
}

/* That of its team, or without teams its own. */
static inline Color side_color(SeatColors colors, int seat, int teams)
{
    return teams > 0 ? SEAT_COLORS[team_of(seat, teams)] : seat_color(colors, seat);
}

/* As in "Blue", in the player's language. */
const char *color_name(int color);

/* As in "Blue team", likewise. */
const char *team_name(int team);

void draw_team_emblem(Canvas *canvas, Point centre, float radius, int team);

/* The colour of a panel that belongs to a seat. */
Color team_panel_color(int seat, int teams);
