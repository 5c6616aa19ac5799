/* What a game's checks say of a design. Zeroed, there are none. Findings own their route until
 * findings_free. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"

enum {
    MAX_FINDINGS = 32,
    FINDING_TEXT_SIZE = 160
};

/* The worst comes first. */
typedef enum Severity {
    SEVERITY_ERROR,   /* the level cannot be played */
    SEVERITY_WARNING, /* it can, but perhaps not as its author means */
    SEVERITY_OPEN,    /* a check is under way, or has given up with no verdict */
    SEVERITY_PASSED,
    SEVERITY_COUNT,
} Severity;

#define NO_PLACE ((Vec){-1, -1})

typedef struct Finding {
    Severity severity;
    Vec cell;                     /* or NO_PLACE */
    char text[FINDING_TEXT_SIZE]; /* a short sentence without a full stop */
} Finding;

typedef struct Findings {
    int count;
    Finding items[MAX_FINDINGS]; /* the worst first, and otherwise as they came */
    bool busy;                   /* more calls will bring more */
    /* Vecs in DESIGN_UNITs: the middle of a player, every few ticks along a way through the level
     * or as far as one has been found. */
    Buffer route;
    bool route_finishes;
} Findings;

void findings_free(Findings *findings);

/* When they are full, the mildest is left out. */
void findings_add(Findings *findings, Severity severity, Vec cell, const char *format, ...)
    PRINTF_LIKE(4);

static inline bool finding_has_place(const Finding *finding)
{
    return finding->cell.x >= 0;
}
