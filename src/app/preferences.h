/* Carries out the player's preferences, and the system's where they leave the choice to it. */
#pragma once

#include "app/client_state.h"

/* Call it before anything makes a text, since another client on this thread may have had its own
 * language. */
void preferences_apply(Client *client);
