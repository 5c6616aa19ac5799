/* A browser has no external bots, so its download leaves out the functions that only they need. */
#pragma once

#include <stddef.h>

#ifdef __wasm__
#define FOR_EXTERNAL_BOTS(function) (0 ? (function) : NULL)
#else
#define FOR_EXTERNAL_BOTS(function) (function)
#endif
