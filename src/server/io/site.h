/* The files of the browser client, which are built into the program. */
#pragma once

#include "base/buffer.h"

/* A file in one encoding. */
typedef struct EncodedFile {
    Span bytes;
    const char *tag; /* a strong ETag, with its quotes */
} EncodedFile;

typedef struct SiteFile {
    const char *name;
    const char *type;
    EncodedFile plain;
    EncodedFile gzipped;
    EncodedFile brotli;
} SiteFile;

/* NULL if there is none of that name. */
const SiteFile *site_find(const char *name);
