/* Sets a saved room going. All its members have dropped at that moment, and any match is paused. */
#pragma once

#include "server/rooms/save.h"

/* `members` are the caller's own, one for each of the saved room's, with only their ids and address
 * loads set. A match is charged to `payer`. The saved room is used up. */
Room *room_resume(SavedRoom *saved, RoomContext *context, Member *const members[], MatchLoad *payer,
                  LevelUsage *level_payer);
