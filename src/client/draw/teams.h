/* How teams are told apart: each has the colour of its first seat, that colour's name, and an
 * emblem of its own shape. `teams` is how many there are, or 0 if each plays against all. */
#pragma once

#include "client/draw/canvas.h"
#include "client/draw/theme.h"
#include "game/game.h"

/* That of its team, or without teams its own. */
static inline Color side_color(int seat, int teams)
{
    return SEAT_COLORS[team_of(seat, teams)];
}

/* As in "Blue team". */
const char *team_name(int team);

void draw_team_emblem(Canvas *canvas, Point centre, float radius, int team);

/* Names a seat's team, for other words to follow. Returns the width taken: 0 without teams. */
float draw_team_label(Canvas *canvas, Point anchor, int seat, int teams);

/* The colour of a panel that belongs to a seat. */
Color team_panel_color(int seat, int teams);
