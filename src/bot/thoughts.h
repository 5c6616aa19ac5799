/* What a bot has in mind, as lines in its game's own coordinates. Zeroed, there are none. */
#pragma once

#include "base/geometry.h"

typedef enum ThoughtKind {
    THOUGHT_DANGER,      /* the path that it expects of something deadly */
    THOUGHT_ESCAPE,      /* the way by which it means to get clear */
    THOUGHT_SHOT,        /* the shot that it is lining up */
    THOUGHT_WAY_OUT,     /* a way in which its target could still dodge that shot */
    THOUGHT_WAY_BLOCKED, /* and one in which it could not */
    THOUGHT_KINDS,
} ThoughtKind;

enum {
    MAX_THOUGHTS = 128,
    MAX_THOUGHT_POINTS = 24
};

typedef struct Thought {
    ThoughtKind kind;
    int count;
    Vec points[MAX_THOUGHT_POINTS];
} Thought;

typedef struct Thoughts {
    int count;
    bool full; /* the latest one had no room */
    Thought items[MAX_THOUGHTS];
} Thoughts;

/* What does not fit is left out. */
void thoughts_begin(Thoughts *thoughts, ThoughtKind kind, Vec from);

/* Goes on with the latest one. Points in line with the last two take no room. */
void thoughts_extend(Thoughts *thoughts, Vec to);
