#include "screens/online/levels/previews.h"

#include "net/connection_levels.h"

static void forget(LevelPreview *preview)
{
    design_free(&preview->design);
    *preview = (LevelPreview){0};
}

void previews_update(LevelPreviews *previews, const ServerConnection *server)
{
    const PlaylistView *playlist = &server->room.playlist;
    const DesignKit *kit = design_kit_of(server->room.settings.game);
    bool has_unpacked = false;
    for (int i = 0; i < MAX_PLAYLIST_LEVELS; i++) {
        int position = (playlist->position + i) % MAX_PLAYLIST_LEVELS;
        LevelPreview *preview = &previews->levels[position];
        Span packed = connection_level_at(server, position);
        Hash hash = packed.size > 0 && kit ? playlist->levels[position].hash : NO_LEVEL;
        if (preview->hash != hash) {
            forget(preview);
        }
        if (kit && preview->hash != hash && !has_unpacked) {
            *preview = (LevelPreview){hash, kit->unpack(packed)};
            has_unpacked = true;
        }
    }
}

void previews_free(LevelPreviews *previews)
{
    for (int i = 0; i < MAX_PLAYLIST_LEVELS; i++) {
        forget(&previews->levels[i]);
    }
}
