/* The drawings of enemies. */
#pragma once

#include "views/tanks/picture.h"
#include "views/view.h"

void enemy_draw_tank(Canvas *canvas, TankLook look, EnemyKind kind);
void enemy_draw(const Picture *picture, int seat);
/* The hits that a boss has left, above it. Draws nothing for any other tank. */
void enemy_draw_armor(const Picture *picture, int seat);

/* One on its own, for lists. */
void enemy_draw_icon(Canvas *canvas, Spot spot, EnemyKind kind);
