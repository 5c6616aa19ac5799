/* Snake's `picture`: the whole board, with a white dot on the player's own head. */
#pragma once

#include "observation/kit.h"

ObservationFormat snake_picture_format(const RoundSetup *setup, const void *stage, int view);
void snake_observe_picture(const Viewpoint *viewpoint, void *out);
