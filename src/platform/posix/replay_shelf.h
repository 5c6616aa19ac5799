/* The latest matches, as files in a folder. They are named by the time they were played, and no
 * file with another kind of name is ever listed or removed. */
#pragma once

#include "client/platform.h"

/* Adds a replay, and removes all but the latest KEPT_REPLAYS. */
bool shelf_keep(const char *folder, const Buffer *file, Error *error);

/* Newest first. */
int shelf_list(const char *folder, KeptReplay replays[KEPT_REPLAYS]);

bool shelf_read(const char *folder, const char *name, Buffer *file, Error *error);
