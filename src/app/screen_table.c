#include "app/screen_table.h"

#include "screens/editor/editor_screens.h"
#include "screens/menu/menu_screens.h"
#include "screens/online/online_screens.h"
#include "screens/play/play_screens.h"

#include <assert.h>

static const Screen *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_HOME] = &HOME_SCREEN,
    [SCREEN_SETUP] = &SETUP_SCREEN,
    [SCREEN_MODES] = &MODES_SCREEN,
    [SCREEN_MAPS] = &MAPS_SCREEN,
    [SCREEN_MISSIONS] = &MISSIONS_SCREEN,
    [SCREEN_PAINTS] = &PAINTS_SCREEN,
    [SCREEN_LADDER] = &LADDER_SCREEN,
    [SCREEN_LEVELS] = &LEVELS_SCREEN,
    [SCREEN_LEVEL_ERROR] = &LEVEL_ERROR_SCREEN,
    [SCREEN_EDITOR] = &EDITOR_SCREEN,
    [SCREEN_LEVEL_SETTINGS] = &LEVEL_SETTINGS_SCREEN,
    [SCREEN_REPLAYS] = &REPLAYS_SCREEN,
    [SCREEN_SETTINGS] = &SETTINGS_SCREEN,
    [SCREEN_GUIDE] = &GUIDE_SCREEN,
    [SCREEN_MATCH] = &MATCH_SCREEN,
    [SCREEN_RESULTS] = &RESULTS_SCREEN,
    [SCREEN_REPLAY] = &REPLAY_SCREEN,
    [SCREEN_CONNECT] = &CONNECT_SCREEN,
    [SCREEN_LOBBY] = &LOBBY_SCREEN,
    [SCREEN_LEADERBOARD] = &LEADERBOARD_SCREEN,
    [SCREEN_ACCOUNT] = &ACCOUNT_SCREEN,
    [SCREEN_ROOM] = &ROOM_SCREEN,
    [SCREEN_ROOM_OVER_MATCH] = &ROOM_SCREEN,
};

const Screen *screen_of(ScreenId id)
{
    assert(id < SCREEN_COUNT && SCREENS[id]);
    return SCREENS[id];
}
