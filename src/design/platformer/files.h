/* Between a design and its .lvl and .ents files. The functions are those of a DesignKit. */
#pragma once

#include "design/kit.h"

bool platformer_read_files(const DesignKit *kit, const LevelFile files[], const char *title,
                           Design *design, Error *error);
void platformer_write_files(const Design *design, const Span originals[], Buffer files[]);
