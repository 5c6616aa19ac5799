/* My levels in the browser's storage for this site, and the player's files by way of the browser.
 */
#pragma once

#include "profile/file_access.h"
#include "profile/level_storage.h"

extern const LevelStorage BROWSER_LEVELS;
extern const FileAccess BROWSER_FILES;
