/* Playing a level of My levels. Each level must be loaded, and have no error. */
#pragma once

#include "profile/library.h"
#include "screens/common/screen.h"

/* One person's best on the level as it now is. */
Best level_best(const Profile *profile, const KeptLevel *level);
/* Such as "Best time 0:41.20". Returns `text`, or NULL if there is no best. */
const char *level_describe_best(Best best, char text[LABEL_SIZE]);
/* How many go_play_level would seat. */
int level_count_bots(const KeptLevel *level);

/* These two are of the open level. */
Transition go_play_level(const ScreenContext *context);
Transition go_play_level_with_friends(const ScreenContext *context);
