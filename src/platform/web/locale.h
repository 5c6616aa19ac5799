/* A page's Locale: the browser's wishes, and catalogues that are fetched as they are needed. */
#pragma once

#include "app/locale.h"

Locale browser_locale(void);
