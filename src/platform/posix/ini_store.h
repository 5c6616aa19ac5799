/* Stored values in an INI file that people may also edit by hand. */
#pragma once

#include "client/platform.h"

enum {
    INI_MAX_SIZE = 1024 * 1024
};

/* Offers each value in the file; a missing file has none. Every bad line is reported on the
 * console and skipped, and `error` describes the first. */
bool ini_store_load(const char *path, AcceptValue *accept, void *context, Error *error);

/* Rewrites the lines of these values, or adds them. Every other line stays as it is, comments
 * and mistakes included. */
bool ini_store_save(const char *path, const StoredValue values[], int count, Error *error);
