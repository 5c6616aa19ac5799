/* Between a design and a packed level, through the loader's own corrections. The functions are
 * those of a DesignKit. */
#pragma once

#include "design/kit.h"

Design platformer_unpack(const DesignKit *kit, Span packed);
bool platformer_pack(const Design *design, Buffer *packed, Error *error);
bool platformer_pack_from(const Design *design, Vec cell, Buffer *packed, Error *error);
