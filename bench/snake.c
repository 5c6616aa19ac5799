/* How often neo fills a board by itself, and in how many moves. */
#include "game/snake/snake.h"
#include "game/snake/rules.h"
#include "support/matches.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_GAMES = 400
};

typedef struct Trial {
    int width;
    int height;
    int games;
} Trial;

static const Trial TRIALS[] = {{10, 10, MAX_GAMES}, {9, 9, 100}, {11, 11, 100}, {20, 20, 5}};

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void run(Trial trial)
{
    char settings[64];
    snprintf(settings, sizeof settings, "width=%d height=%d", trial.width, trial.height);

    int moves[MAX_GAMES];
    int filled = 0;
    for (int game = 0; game < trial.games; game++) {
        Standings standings =
            standings_between(&SNAKE_GAME, "neo", settings, 1, (uint64_t)game + 1);
        moves[game] = (int)standings.ticks * SNAKE_OPTIONS[SNAKE_SPEED].standard / TICKS_PER_SECOND;
        filled += standings.wins[0];
    }

    qsort(moves, (size_t)trial.games, sizeof moves[0], compare_ints);
    printf("  %d x %d: full in %d of %d games; moves: median %d, most %d\n", trial.width,
           trial.height, filled, trial.games, moves[trial.games / 2], moves[trial.games - 1]);
}

int main(void)
{
    for (int i = 0; i < COUNT_OF(TRIALS); i++) {
        run(TRIALS[i]);
    }
    return 0;
}
