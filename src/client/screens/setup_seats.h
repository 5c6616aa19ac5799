/* The set-up screen's list of seats, which edits the client's `draft`. */
#pragma once

#include "client/app.h"
#include "client/ui/flow.h"

/* Returns whether the seats have changed. */
bool setup_seats_frame(Client *client, Flow *flow);
