/* How snake looks and sounds. */
#pragma once

#include "client/views/view.h"

extern const View SNAKE_VIEW;
