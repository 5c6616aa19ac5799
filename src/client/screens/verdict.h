/* Who won, in words. They are in the past tense, which suits "You" and "Smith" alike. */
#pragma once

#include "client/draw/label.h"
#include "match/match.h"

/* Both return the winner's seat, or NO_SEAT for a draw. */
int verdict_on_round(const Match *match, char text[LABEL_SIZE]);
int verdict_on_match(const Match *match, char text[LABEL_SIZE]);
