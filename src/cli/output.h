/* How every command spells its results. */
#pragma once

#include "base/hash.h"

#include <jansson.h>

/* Real numbers get enough digits to tell apart any two positions. */
#define OUTPUT_JSON_STYLE (JSON_COMPACT | JSON_REAL_PRECISION(10))

typedef struct HashText {
    char text[2 * sizeof(Hash) + 1];
} HashText;

HashText output_hash(Hash hash);

/* One line on standard output. The value is borrowed. */
void output_json(const json_t *value);
