/* How a round or a match went, in words. The only person at this machine is told whether they won,
 * lost or drew; anyone else is told who won. */
#pragma once

#include "client/play/session.h"

typedef struct Verdict {
    int winner; /* NO_SEAT unless there is exactly one */
    char text[LABEL_SIZE];
    char detail[LABEL_SIZE]; /* may be empty */
} Verdict;

Verdict verdict_on_round(const Session *session);
Verdict verdict_on_match(const Session *session);
