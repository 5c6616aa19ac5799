/* Why a server says no, or goodbye. */
#pragma once

#include "base/codec.h"
#include "base/error.h"

/* The numbers are part of the protocol, and a client of any version understands a goodbye. */
typedef enum Reason {
    REASON_OTHER,
    REASON_VERSION,
    REASON_BAD_NAME,
    REASON_NAME_TAKEN,
    REASON_REPLACED,
    REASON_MISBEHAVED,
    REASON_LIMIT,
    REASON_SHUTDOWN,
    REASON_TIMEOUT,
    REASON_NO_SUCH_ROOM,
    REASON_KICKED,
    REASON_LOCKED,
    REASON_BANNED,
    REASON_PASSWORD,
    REASON_WRONG_CODE,
    REASON_SIGNED_OUT,
    REASON_CLOSED,
    REASON_RESTARTING,   /* its room is saved; log in again, at the address that was given */
    REASON_UNAVAILABLE,  /* for a moment; likewise */
    REASON_LEVEL,        /* a host's levels have not been taken */
    REASON_ACCOUNT_LOST, /* a client's own finding: its key is unknown, and its nickname is free */
    REASON_KINDS,
} Reason;

typedef struct Refusal {
    Reason reason;
    Error error;
} Refusal;

/* N_ for a message that ends up in an Error, so that its translator is told as much. */
#define E_(text) text

/* A pointer to a new one, until the end of the block. The rest is as for error_say. */
#define REFUSAL(reason, ...) refusal_say(&(Refusal){reason}, MESSAGE_AND_ARGUMENTS(__VA_ARGS__))
const Refusal *refusal_say(Refusal *refusal, const char *message, const Argument arguments[]);

/* The goodbye to a client of another version. It has no phrase, since every version must read it.
 */
Refusal refusal_of_version(int server, int client);
/* Gives that goodbye a phrase once it has been read. Any other refusal stays as it is. */
void refusal_phrase_version(Refusal *refusal);

/* It reaches to the end of its message. */
void code_refusal(Codec codec, Refusal *refusal);
