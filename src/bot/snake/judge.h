/* What a position is worth to the searching snake. */
#pragma once

#include "bot/snake/chambers.h"
#include "bot/snake/territory.h"

enum {
    SCORE_WIN = 1 << 28 /* less the moves that it takes */
};

/* It must be zeroed before its first use. */
typedef struct Judge {
    Territory territory;
    Chambers chambers;
    bool roughly; /* leaves out the chambers in a contest of trails */
    int steps;    /* taken so far; its owner may reset them */
} Judge;

/* Whether a search has to stop here. */
bool judge_is_final(const Position *position, const Scene *scene);

int judge_position(Judge *judge, const Position *position, const Scene *scene);
