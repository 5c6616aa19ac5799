/* Sentences about what a seat has done. "You" cannot stand in for a name in most languages, so each
 * deed has a message for every part that it can take. */
#pragma once

#include "views/common/seat_names.h"

/* The messages may have the arguments {name}, {other} and {count}. */
typedef struct Deed {
    const char *named;
    const char *by_you;
    const char *to_you; /* NULL if there is no other seat in it */
} Deed;

typedef struct Parties {
    int seat;
    int other;
    int count;
} Parties;

/* Returns `text`. */
const char *deed_say(char text[LABEL_SIZE], const Deed *deed, const MatchConfig *config,
                     Parties parties);
