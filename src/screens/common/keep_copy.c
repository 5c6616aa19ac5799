#include "screens/common/keep_copy.h"

#include "base/translation.h"
#include "game/level_facts.h"
#include "profile/library.h"
#include "ui/notice.h"

#include <string.h>

/* Its author has it as it was drawn, which need not be as it unpacks. */
static const KeptLevel *find_original(Library *library, const Game *game, Span packed)
{
    LevelFacts facts;
    game->levels->inspect(packed, &facts, &(Error){0});
    for (int i = 0; i < library_count(library); i++) {
        const KeptLevel *level = library_level(library, i);
        if (level->kit && level->kit->game == game && strcmp(level->title, facts.title) == 0 &&
            library_load(library, level) && level->packed.size == packed.size &&
            memcmp(level->packed.data, packed.data, packed.size) == 0) {
            return level;
        }
    }
    return NULL;
}

void keep_copy(const ScreenContext *context, const Game *game, Span packed)
{
    Library *library = context->library;
    library_refresh(library);
    int count = library_count(library);
    const KeptLevel *level = find_original(library, game, packed);
    level = level ? level : library_keep_packed(library, game, packed);

    const char *news = library_count(library) > count ? N_("“{title}” is now in My levels.")
                                                      : N_("“{title}” is already in My levels.");
    notice_tell(context->ui, F_(news, ARG("title", kept_level_title(level))));
}
