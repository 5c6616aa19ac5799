/* A desktop's way to the player's own files. Its functions have no use for their `self`. */
#pragma once

#include "profile/file_access.h"

extern const FileAccess OWN_FILES;
