/* The mines that a bot has seen and still has in mind. This is all that it may know of hidden ones.
 * Zeroed, there are none. */
#pragma once

#include "bot/tanks/sight.h"

enum {
    MAX_KNOWN_MINES = 16
};

typedef struct KnownMine {
    int id;
    Vec position;
} KnownMine;

typedef struct Minefield {
    int count;
    KnownMine mines[MAX_KNOWN_MINES];
    bool underfoot; /* it stands on one that has armed */
} Minefield;

/* Notes its own mines, and others that show within that range. Forgets those that have burst. */
void minefield_look(Minefield *field, const Sight *sight, Fixed range);

bool minefield_touches(const Minefield *field, Pose pose);

static inline bool minefield_is_entered(const Minefield *field, Pose before, Pose after)
{
    return minefield_touches(field, after) && !minefield_touches(field, before);
}

/* The nearest within a range, or NULL. */
const KnownMine *minefield_nearest(const Minefield *field, Vec point, Fixed range);

/* In place of a point beyond a mine, one beside the mine. */
Vec minefield_swerve(const Minefield *field, Vec position, Vec point);
