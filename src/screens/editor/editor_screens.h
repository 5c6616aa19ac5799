/* The screens of the level editor. Both work on the library's open level. */
#pragma once

#include "screens/common/screen.h"

extern const Screen EDITOR_SCREEN;
extern const Screen LEVEL_SETTINGS_SCREEN;
