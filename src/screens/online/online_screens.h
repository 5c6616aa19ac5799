/* The screens of online play, apart from the match itself. The app leads the player between them as
 * the server moves them, and all but the first need a connection. */
#pragma once

#include "screens/common/screen.h"

extern const Screen CONNECT_SCREEN;
extern const Screen LOBBY_SCREEN;
extern const Screen LEADERBOARD_SCREEN;
extern const Screen ACCOUNT_SCREEN; /* not for a guest */
extern const Screen ROOM_SCREEN;
extern const Screen PLAYLIST_SCREEN;
extern const Screen LEVEL_PICKER_SCREEN; /* for a host */
