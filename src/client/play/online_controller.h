/* A match on a server, as a controller. */
#pragma once

#include "client/play/controller.h"
#include "net/remote.h"

/* Shows the remote's current follower, and must be destroyed before that is stopped or restarted
 * and shown again. `players` holds a Player for each of this client's slots that is no person. It
 * and the remote are borrowed. */
Controller online_controller(Remote *remote, const Player players[MAX_SEATS]);
