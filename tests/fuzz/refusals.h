/* A server chooses the phrase of a refusal, and a client translates it. */
#pragma once

#include "net/refusal.h"

/* One with an argument of every kind, whose messages the function below knows. */
Refusal refusal_sample(void);

/* Translates it as a screen would. Returns whether that has given something other than English. */
bool refusal_translate(const Error *error);
