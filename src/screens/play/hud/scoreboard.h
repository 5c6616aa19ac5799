/* The row of cards that goes with a game: each seat's name, status and score. */
#pragma once

#include "screens/play/hud/hud.h"

enum {
    SCOREBOARD_HEIGHT = 70,
    SCORE_CHIP_HEIGHT = 42
};

/* The most that the small cards of a row of SCORE_CHIP_HEIGHT can use. */
float scoreboard_chips_width(const Scene *scene);

void scoreboard_draw(const Hud *hud, Rect row);

/* Has a screen reader say the score of each side. */
void scoreboard_announce(const Hud *hud);
