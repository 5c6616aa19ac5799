#include "game/platformer/campaign.h"

#include "game/platformer/loader.h"

#include <assert.h>

const char *const CAMPAIGN_TITLES[CAMPAIGN_LEVELS + 1] = {
    NULL,        "First Steps",  "Toadstool Hill", "The Gallery", "Treetops",  "Last Light",
    "Dry Gulch", "Crystal Mine", "Ski Lift",       "Rooftops",    "The Summit"};

/* Defines LEVEL_FILES: each level's .lvl and then its .ents. See cmake/Embed.cmake. */
#include "level_files.inc"

void campaign_pack(int number, Buffer *packed)
{
    const Span *files = &LEVEL_FILES[(size_t)(number - 1) * 2];
    LevelSource source = {CAMPAIGN_TITLES[number], .tiles = {"lvl", files[0]},
                          .entities = {"ents", files[1]}, .number = number};
    Error error;
    bool loaded = level_load(&source, packed, &error);
    assert(loaded);
    (void)loaded;
}
