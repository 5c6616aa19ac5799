/* What the system says went wrong, as an error that can be translated. */
#pragma once

#include "base/error.h"

/* `number` is an errno. Returns false. */
bool error_set_system(Error *error, int number);
