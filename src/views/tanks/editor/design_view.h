/* How a tank map looks in the editor, and in lists. */
#pragma once

#include "views/design_view.h"

extern const DesignView TANKS_DESIGN_VIEW;
