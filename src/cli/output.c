#include "cli/output.h"

#include <inttypes.h>
#include <stdio.h>

HashText output_hash(Hash hash)
{
    HashText hex;
    snprintf(hex.text, sizeof hex.text, "%016" PRIx64, hash);
    return hex;
}

void output_json(const json_t *value)
{
    json_dumpf(value, stdout, OUTPUT_JSON_STYLE);
    printf("\n");
}
