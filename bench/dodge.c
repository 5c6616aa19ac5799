/* How often each bot of tanks survives one shell aimed at its centre. See dodge_trial.h. */
#include "bot/tanks/bots.h"
#include "support/dodge_trial.h"

#include <stdio.h>

enum {
    TRIES = 1000
};

static const int DISTANCES[] = {30, 45, 60, 100};

static void print_table(const char *title, int max_head_start)
{
    printf("%-28s", title);
    for (int i = 0; i < COUNT_OF(DISTANCES); i++) {
        printf(" %7d", DISTANCES[i]);
    }
    printf("\n");

    for (int bot = 0; bot < TANKS_ROSTER.count; bot++) {
        printf("  %-26s", TANKS_ROSTER.bots[bot]->name);
        for (int i = 0; i < COUNT_OF(DISTANCES); i++) {
            DodgeTrial trial = {TANKS_ROSTER.bots[bot], DISTANCES[i], max_head_start};
            printf(" %5.1f %%", 100.0 * dodge_trial_survivals(trial, TRIES) / TRIES);
        }
        printf("\n");
    }
}

int main(void)
{
    print_table("there from the first tick", 0);
    print_table("fired on any of ten ticks", 9);
    return 0;
}
