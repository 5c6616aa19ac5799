/* The levels of a room's playlist as designs, for their pictures and titles. Zeroed, it has none.
 * It owns them until previews_free. */
#pragma once

#include "design/kit.h"
#include "net/connection.h"

typedef struct LevelPreview {
    Hash hash;
    Design design; /* zeroed until the level has come */
} LevelPreview;

typedef struct LevelPreviews {
    LevelPreview levels[MAX_PLAYLIST_LEVELS]; /* by their place in the playlist */
} LevelPreviews;

/* Call it on each frame, before the layout. It unpacks at most one level. */
void previews_update(LevelPreviews *previews, const ServerConnection *server);
void previews_free(LevelPreviews *previews);
