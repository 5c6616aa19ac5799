/* Starts to load memory that is about to be read; none of this changes what happens. Under load,
 * rooms and clients leave the caches between ticks, and waiting for them one by one takes longer
 * than the tick itself. A Peer and a link each keep what a datagram needs at their start. */
#pragma once

typedef struct Peer Peer;
typedef struct Room Room;

/* Call it before each room's tick, as the list is walked. */
void prefetch_from_room(const Room *room);

/* For a batch of input, take each step for all senders before the next, which reads what it loads.
 */
void prefetch_link(const void *link);
void prefetch_peer(const Peer *peer);
void prefetch_seats_of(const Peer *peer);
