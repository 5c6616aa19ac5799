#include "server/io/site.h"

#include <string.h>

#include "site_files.inc"

const SiteFile *site_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(SITE_FILES); i++) {
        if (strcmp(SITE_FILES[i].name, name) == 0) {
            return &SITE_FILES[i];
        }
    }
    return NULL;
}
