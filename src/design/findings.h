/* What a game's checks say of a design. Zeroed, there are none. Findings own their route until
 * findings_free. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/translation.h"

enum {
    MAX_FINDINGS = 32,
    MAX_FINDING_LIST = 6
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
    Vec cell;    /* or NO_PLACE */
    Error words; /* a short sentence without a full stop */
    /* Messages, for the words' {list}. The first NULL ends them. */
    const char *list[MAX_FINDING_LIST];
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
void findings_add(Findings *findings, const Finding *finding);
/* The same for a marked message and its ARGs. */
#define findings_say(findings, severity, cell, ...) \
    findings_add_message(findings, severity, cell, MESSAGE_AND_ARGUMENTS(__VA_ARGS__))
void findings_add_message(Findings *findings, Severity severity, Vec cell, const char *message,
                          const Argument arguments[]);

/* In the player's language, until the end of the block. */
#define FINDING_TEXT(finding) finding_describe((char[TRANSLATION_SIZE]){0}, finding)
const char *finding_describe(char text[TRANSLATION_SIZE], const Finding *finding);

static inline bool finding_has_place(const Finding *finding)
{
    return finding->cell.x >= 0;
}
