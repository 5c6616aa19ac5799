/* What a room tells its members of one another. The server sends the facts, and each client words
 * them. */
#pragma once

#include "net/rooms.h"

typedef enum RoomNoticeKind {
    NOTICE_JOINED,
    NOTICE_CAME_TO_WATCH,
    NOTICE_SAT_DOWN,
    NOTICE_STOOD_UP,
    NOTICE_DROPPED,
    NOTICE_RETURNED,
    NOTICE_LEFT,
    NOTICE_REMOVED,
    NOTICE_READMITTED,
    NOTICE_NEW_HOST,
    NOTICE_LOCKED,
    NOTICE_UNLOCKED,
    NOTICE_SHUFFLED,
    NOTICE_WANTS_TO_SWAP,
    NOTICE_VOTED,
    NOTICE_IDLED_OUT,
    NOTICE_IDLE_WARNING,      /* only to the idle player */
    NOTICE_IDLE_HOST_WARNING, /* only to the host */
    NOTICE_CLOSING_SOON,      /* this and the next are about nobody */
    NOTICE_SERVER_BUSY,
    NOTICE_INVITED_BACK, /* to someone outside; its name is the room's code */
    NOTICE_RENAMED,
    NOTICE_BENCHED,
    NOTICE_KINDS,
} RoomNoticeKind;

typedef struct RoomNotice {
    RoomNoticeKind kind;
    int member; /* whom it is about, or 0 */
    char name[NAME_SIZE];
} RoomNotice;

void code_room_notice(Codec codec, RoomNotice *notice);

/* A message for the member `reader`, which may take the {name}. NULL if they need no telling. */
const char *room_notice_message(const RoomNotice *notice, int reader);

/* Whether that member must act on it, or would be puzzled to miss it. */
bool room_notice_is_urgent(const RoomNotice *notice, int reader);
