/* The matches that seeds are made from: every game, and each set of rules that stores more. */
#pragma once

#include "referee/referee.h"

typedef struct Sample {
    const char *game;
    const char *bots;
    const char *settings; /* as for rules_with */
} Sample;

enum {
    SAMPLE_COUNT = 13
};

extern const Sample SAMPLES[SAMPLE_COUNT];

/* Two levels of a game that has them, as a host might bring. A platformer level takes two pieces.
 * The caller frees them. */
enum {
    SAMPLE_PLAYLIST_LEVELS = 2
};

void sample_playlist(const Game *game, Buffer levels[SAMPLE_PLAYLIST_LEVELS]);

const Game *sample_game(const Sample *sample);

/* A match of two rounds, at the end of its first countdown. */
Referee sample_start(const Sample *sample);
void sample_play(Referee *referee, int ticks);
