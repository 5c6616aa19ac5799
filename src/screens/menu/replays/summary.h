/* A replay in a line: who played what, and how it went, in the player's language. */
#pragma once

#include "match/replay.h"
#include "media/label.h"

typedef struct ReplaySummary {
    const Game *game;
    int seat;  /* whose piece stands for it */
    int teams; /* how many played, or 0 */
    char text[LABEL_SIZE];
    /* The parts of a duel's text; otherwise empty. */
    char sides[2][NAME_SIZE];
    char score[NAME_SIZE];
    char detail[LABEL_SIZE]; /* may be empty */
    SeatColors colors;
} ReplaySummary;

ReplaySummary replay_summarize(const Replay *replay);
