/* The platformer's `picture`: the screen, with a white eye on the player's own hero. */
#pragma once

#include "observation/kit.h"

ObservationFormat platformer_picture_format(const RoundSetup *setup, const void *stage, int view);
void platformer_observe_picture(const Viewpoint *viewpoint, void *out);
