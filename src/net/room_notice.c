#include "net/room_notice.h"

#include <stdio.h>

typedef struct NoticeWording {
    const char *after_name; /* for the others */
    const char *own;        /* for whom it is about, or for all if it is about nobody */
    bool urgent;            /* for whom it is about, or for all if it is about no member */
} NoticeWording;

static const NoticeWording WORDINGS[NOTICE_KINDS] = {
    [NOTICE_JOINED] = {"joined"},
    [NOTICE_CAME_TO_WATCH] = {"came to watch"},
    [NOTICE_SAT_DOWN] = {"took a seat"},
    [NOTICE_STOOD_UP] = {"is now watching"},
    [NOTICE_DROPPED] = {"lost the connection"},
    [NOTICE_RETURNED] = {"is back"},
    [NOTICE_LEFT] = {"left"},
    [NOTICE_REMOVED] = {"was removed by the host"},
    [NOTICE_READMITTED] = {"may come back"},
    [NOTICE_NEW_HOST] = {"is now the host", "You are now the host"},
    [NOTICE_LOCKED] = {"locked the room", "You locked the room: nobody new gets in"},
    [NOTICE_UNLOCKED] = {"unlocked the room", "You unlocked the room"},
    [NOTICE_SHUFFLED] = {"shuffled the teams", "You shuffled the teams"},
    [NOTICE_WANTS_TO_SWAP] = {"would like to swap teams",
                              "That team is full. You will swap once one of them chooses yours"},
    [NOTICE_VOTED] = {"voted to end the match", "You voted to end the match"},
    [NOTICE_IDLED_OUT] = {"was idle, and is now watching",
                          "You did nothing for two rounds, so you are watching. Take a seat to "
                          "play again",
                          true},
    [NOTICE_IDLE_WARNING] = {NULL, "Still there? Play this round, or you will be moved to watching",
                             true},
    [NOTICE_IDLE_HOST_WARNING] = {NULL,
                                  "Still there? Others are waiting, and one of them will soon be "
                                  "the host",
                                  true},
    [NOTICE_CLOSING_SOON] = {NULL, "Still there? This room closes in a minute if nobody is", true},
    [NOTICE_SERVER_BUSY] = {NULL,
                            "The server is too busy for this match. It starts once there is room, "
                            "or with fewer bots",
                            true},
    [NOTICE_INVITED_BACK] = {"is open to you again: its host has undone your removal",
                             .urgent = true},
    [NOTICE_RENAMED] = {"is the new name of someone here", "Your nickname has changed"},
    [NOTICE_BENCHED] = {"watches this level, as it has too few seats",
                        "This level has too few seats, so you are watching. You get yours back "
                        "on one that has enough",
                        true},
};

void code_room_notice(Codec codec, RoomNotice *notice)
{
    notice->kind = (RoomNoticeKind)codec_choice(codec, (int)notice->kind, NOTICE_KINDS);
    codec_int(codec, &notice->member, 0, INT32_MAX);
    codec_string(codec, notice->name, NAME_SIZE);
}

static bool is_own(const RoomNotice *notice, int reader)
{
    return notice->member == reader || !WORDINGS[notice->kind].after_name;
}

bool room_notice_text(const RoomNotice *notice, int reader, char text[CHAT_SIZE])
{
    const NoticeWording *wording = &WORDINGS[notice->kind];
    if (is_own(notice, reader)) {
        snprintf(text, CHAT_SIZE, "%s", wording->own ? wording->own : "");
    } else {
        snprintf(text, CHAT_SIZE, "%s %s", notice->name, wording->after_name);
    }
    return text[0] != '\0';
}

bool room_notice_is_urgent(const RoomNotice *notice, int reader)
{
    return WORDINGS[notice->kind].urgent && (is_own(notice, reader) || notice->member == 0);
}
