/* The home screen's buttons: the ways to start the chosen game. */
#pragma once

#include "screens/common/screen.h"

/* The first button's title, as a message, and the key of its item. */
#define PLAY_BUTTON N_("Play")

/* They take the same room for every game, so that the cards keep their size as one is chosen. */
Transition start_buttons(const ScreenContext *context);

/* What the first of them does. */
Transition start_usual_match(const ScreenContext *context);
