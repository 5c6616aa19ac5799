/* The drawings of projectiles. */
#pragma once

#include "client/views/tanks/picture.h"

/* Draws any projectile as its weapon's row says. */
void shot_draw(const Picture *picture, ShotLook shot);

/* These are for the rows. */
void shot_draw_shell(const Picture *picture, ShotLook shot);
void shot_draw_bomb(const Picture *picture, ShotLook shot);
void shot_draw_missile(const Picture *picture, ShotLook shot);
void shot_draw_ray(const Picture *picture, ShotLook shot);
void shot_draw_mine(const Picture *picture, ShotLook shot);
