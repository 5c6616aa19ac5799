/* Settings and kept replays, in the browser's storage for this site. */
#pragma once

#include "client/platform.h"

#define NO_STORAGE "the browser's storage for this site is full or blocked"

/* Fills in the functions that store things. */
void storage_provide(Platform *platform);
