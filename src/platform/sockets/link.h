/* A desktop's wire to a server: a WebSocket, with a UDP lane beside it whenever that works, and
 * tokens kept under the XDG config folder. */
#pragma once

#include "net/wire.h"

/* What links have in common. One serves any number of them, on one thread. */
typedef struct Dialer Dialer;

/* Nothing is set up until a link is opened. */
Dialer *dialer_create(int max_links);
/* Its links must have been destroyed. It waits a moment for their last words to go out. */
void dialer_destroy(Dialer *dialer);

/* Moves the bytes of all its links, without waiting. Call it before polling them, and again after
 * sending. */
void dialer_pump(Dialer *dialer);

Wire link_create(Dialer *dialer, bool use_udp);
void link_destroy(Wire wire);
