/* The editor's kit for the platformer. A site is a Tile. docs/levels.md describes it. */
#pragma once

#include "design/kit.h"

extern const DesignKit PLATFORMER_KIT;
