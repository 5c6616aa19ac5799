/* Settings and kept replays, in the browser's storage for this site. */
#pragma once

#include "profile/storage.h"

/* Returns false. */
bool error_no_storage(Error *error);

Storage browser_storage(void);
