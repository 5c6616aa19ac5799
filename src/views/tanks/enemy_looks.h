/* How each kind of enemy looks: one row for each row of the game's table. A player's tank is a
 * bright box on dark tracks. An enemy is a dark shape of its own with a bright rim, and an eye. */
#pragma once

#include "game/tanks/enemy_kinds.h"
#include "media/sketch.h"
#include "views/common/deeds.h"

/* The sketches point along the x axis. INK_OWNER is the dark of the body. */
typedef struct EnemyLook {
    Color hue;
    Deed kill;   /* of a player, who is the seat in it */
    Sketch body; /* which gets the rim */
    Sketch trim;
} EnemyLook;

extern const EnemyLook ENEMY_LOOKS[ENEMY_KIND_COUNT];
