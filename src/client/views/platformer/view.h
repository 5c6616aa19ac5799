/* How the platformer looks and sounds. */
#pragma once

#include "client/views/view.h"

extern const View PLATFORMER_VIEW;
