/* Playing a level of My levels. Each level must be loaded, and have no error. */
#pragma once

#include "profile/library.h"
#include "screens/common/screen.h"

/* One person's best on the level as it now is, such as "Best time 0:41.20"; or else empty. */
void level_describe_best(const Profile *profile, const KeptLevel *level, char text[LABEL_SIZE]);
/* Whom go_play_level would seat, such as "Against 3 bots". */
void level_describe_company(const KeptLevel *level, char text[LABEL_SIZE]);

/* These two are of the open level. */
Transition go_play_level(const ScreenContext *context);
Transition go_play_level_with_friends(const ScreenContext *context);
