/* A round of tanks with random options and random buttons. */
#pragma once

#include "support/arena.h"

typedef struct Brawl {
    Arena arena;
    Random random;
    int shots_in_a_thousand;
    Buttons buttons[MAX_SEATS];
} Brawl;

/* An `armed` one has crates and an early zone, and half of those are otherwise `party`. */
Brawl brawl_start(uint64_t seed, bool armed);

/* Chooses the buttons of the next tick. If there are crates, it also hands out weapons freely. */
void brawl_decide(Brawl *brawl);

/* Mostly driving, since the walls are what is being tested, and firing at the given rate. */
Buttons brawl_buttons(Random *random, Buttons held, int shots_in_a_thousand);
