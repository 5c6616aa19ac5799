/* The menu over a paused match. */
#pragma once

#include "client/app.h"

/* May end the match or start another. */
void pause_frame(Client *client);
