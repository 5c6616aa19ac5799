/* Tank maps in the editor. pieces.h says what the numbers in their designs mean. */
#pragma once

#include "design/kit.h"

extern const DesignKit TANKS_KIT;
