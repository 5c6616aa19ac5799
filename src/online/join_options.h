/* What someone asks for in going to a server, from the menu or from the command line. */
#pragma once

#include "net/connection.h"
#include "referee/lineup.h"

typedef struct JoinOptions {
    Address address;
    char name[CHAT_SIZE];         /* empty to be a guest, unless there is a code */
    char code[CHAT_SIZE];         /* that signs this device in; it is forgotten once it has */
    char password[PASSWORD_SIZE]; /* if empty, the one that was last given for this address */
    bool account_only;            /* to ask about the account, and enter no room */
    bool keeps_account;           /* as in Credentials; someone is there to be asked */
    Lineup party;                 /* who at this machine wants a seat; nobody, to watch */
    bool create;                  /* make the room without asking, if its code is not in use */
    RoomSettings settings;
    Span level; /* packed, for a room that it makes; the settings have its rules. Borrowed until it
                   connects */
    bool seeded;
    uint64_t seed;
    int leave_after; /* that many of the room's rounds; 0 to stay */
} JoinOptions;
