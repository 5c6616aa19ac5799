#include "game/platformer/campaign.h"

#include "game/platformer/loader.h"

#include <assert.h>

const char *const CAMPAIGN_TITLES[CAMPAIGN_LEVELS + 1] = {
    /* TRANSLATORS: The titles of the platformer's levels. */
    NULL,           N_("First Steps"), N_("Toadstool Hill"), N_("The Gallery"),
    N_("Treetops"), N_("Last Light"),  N_("Dry Gulch"),      N_("Crystal Mine"),
    N_("Ski Lift"), N_("Rooftops"),    N_("The Summit")};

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
