/* Bradley-Terry ratings on the Elo scale, with their errors. docs/tournaments.md has the method. */
#pragma once

#include "lab/tournament/schedule.h"

enum {
    MEAN_RATING = 1500
};

typedef struct Comparison {
    int seed_number; /* those on one seed may depend on each other in any way */
    int first;
    int second;
    double score; /* the first player's: 1, 0.5 or 0 */
} Comparison;

typedef struct Rating {
    double value;
    double error; /* half of a 95 % interval for its distance from the mean */
} Rating;

/* Comparisons on one seed must stand together. Every result is finite, even with none. */
void ratings_fit(const Comparison comparisons[], int count, int player_count, Rating ratings[]);
