/* The look and sound of tanks. */
#pragma once

#include "client/views/view.h"

extern const View TANKS_VIEW;
