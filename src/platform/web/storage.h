/* Settings and kept replays, in the browser's storage for this site. */
#pragma once

#include "profile/storage.h"

Storage browser_storage(void);
