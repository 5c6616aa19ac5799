/* A level of My levels as it is stored: a head that is enough to list it, and then its design.
 * docs/my-levels.md has the format. */
#pragma once

#include "design/kit.h"

typedef struct RecordHead {
    uint64_t stamp;
    int order; /* higher for a later change; no clock is trusted */
    bool has_origin;
    Hash origin_hash; /* while the design is just as those files are; otherwise 0 */
    const DesignKit *kit;
    char title[4 * DESIGN_TITLE_CHARACTERS + 1];
} RecordHead;

void record_write_head(RecordHead head, Buffer *out);
/* Leaves the reader at the design. On failure the head has no kit, and the error is a sentence for
 * the player. */
bool record_read_head(Reader *in, RecordHead *head, Error *error);
