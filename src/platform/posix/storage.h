/* Where a desktop keeps things: settings in the XDG config folder, replays in the data folder. */
#pragma once

#include "client/platform.h"

/* Fills in a platform's functions for stored values and replays. They do not use its `self`. */
void storage_provide(Platform *platform);
