/* A level of the platformer as the editor and the lists show it. */
#pragma once

#include "views/design_view.h"

extern const DesignView PLATFORMER_DESIGN_VIEW;
