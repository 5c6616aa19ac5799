/* The datagrams of the fast lane, sealed with ChaCha20-Poly1305 under a key for each direction.
 * Each carries a counter, which is also its nonce, and one that does not exceed every counter
 * before it is dropped. That costs nothing: a later datagram repeats whatever an earlier one said.
 * Call sodium_init first. docs/protocol.md gives the bytes. */
#pragma once

#include "net/messages.h"

enum {
    MAX_DATAGRAM_SIZE = 1200,
    CHALLENGE_SIZE = 8
};

typedef enum DatagramKind {
    DATAGRAM_MESSAGE,
    DATAGRAM_PROBE,     /* from a client, with the latest challenge that it has had, or zeros */
    DATAGRAM_CHALLENGE, /* from the server, to an address that has not yet shown that it listens */
    DATAGRAM_READY,     /* from the server, once a probe has come with the right challenge */
} DatagramKind;

typedef struct Datagram {
    size_t size;
    uint8_t bytes[MAX_DATAGRAM_SIZE];
} Datagram;

/* What a datagram held. It borrows from the datagram, which is opened in place. */
typedef struct Contents {
    DatagramKind kind;
    const uint8_t *body;
    size_t size;
} Contents;

/* One end of a lane. Set the first two fields, and zero the counters. */
typedef struct Sealer {
    LaneKeys keys;
    bool is_server;
    uint32_t sent;
    uint32_t received;
} Sealer;

/* Fails if the body is too long, or the counter is used up. */
bool datagram_seal(Sealer *sealer, Contents contents, Datagram *datagram);

/* Fails, and changes nothing in the sealer, on a forged, damaged or repeated datagram. */
bool datagram_open(Sealer *sealer, Datagram *datagram, Contents *contents);

/* Which lane a datagram from a client claims to belong to; 0 if it is too short to say. */
uint32_t datagram_lane_id(const Datagram *datagram);
