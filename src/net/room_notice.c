#include "net/room_notice.h"

typedef struct NoticeWording {
    const char *others;
    const char *own; /* for whom it is about, or for all if it is about nobody */
    bool urgent;     /* for whom it is about, or for all if it is about no member */
} NoticeWording;

static const NoticeWording WORDINGS[NOTICE_KINDS] = {
    /* TRANSLATORS: This and those like it are lines of a room's chat. {name} is a player of any
       gender. */
    [NOTICE_JOINED] = {N_("{name} joined")},
    [NOTICE_CAME_TO_WATCH] = {N_("{name} came to watch")},
    [NOTICE_SAT_DOWN] = {N_("{name} took a seat")},
    [NOTICE_STOOD_UP] = {N_("{name} is now watching")},
    [NOTICE_DROPPED] = {N_("{name} lost the connection")},
    [NOTICE_RETURNED] = {N_("{name} is back")},
    [NOTICE_LEFT] = {N_("{name} left")},
    [NOTICE_REMOVED] = {N_("{name} was removed by the host")},
    [NOTICE_READMITTED] = {N_("{name} may come back")},
    [NOTICE_NEW_HOST] = {N_("{name} is now the host"), N_("You are now the host")},
    [NOTICE_LOCKED] = {N_("{name} locked the room"), N_("You locked the room: nobody new gets in")},
    [NOTICE_UNLOCKED] = {N_("{name} unlocked the room"), N_("You unlocked the room")},
    [NOTICE_SHUFFLED] = {N_("{name} shuffled the teams"), N_("You shuffled the teams")},
    [NOTICE_WANTS_TO_SWAP] =
        {N_("{name} would like to swap teams"),
         N_("That team is full. You will swap once one of them chooses yours")},
    [NOTICE_VOTED] = {N_("{name} voted to end the match"), N_("You voted to end the match")},
    [NOTICE_IDLED_OUT] =
        {N_("{name} was idle, and is now watching"),
         N_("You did nothing for two rounds, so you are watching. Take a seat to play again."),
         true},
    [NOTICE_IDLE_WARNING] = {NULL,
                             N_("Still there? Play this round, or you will be moved to watching."),
                             true},
    [NOTICE_IDLE_HOST_WARNING] =
        {NULL, N_("Still there? Others are waiting, and one of them will soon be the host."), true},
    [NOTICE_CLOSING_SOON] = {NULL, N_("Still there? This room closes in a minute if nobody is."),
                             true},
    [NOTICE_SERVER_BUSY] =
        {NULL,
         N_("The server is too busy for this match. It starts once there is room, or with fewer bots."),
         true},
    [NOTICE_INVITED_BACK] =
        {N_("Room {name} is open to you again: its host has undone your removal."), .urgent = true},
    [NOTICE_RENAMED] = {N_("{name} is the new name of someone here"),
                        N_("Your nickname has changed")},
    [NOTICE_BENCHED] =
        {N_("{name} watches this level, as it has too few seats"),
         N_("This level has too few seats, so you are watching. You get yours back on one that has enough."),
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
    return notice->member == reader || !WORDINGS[notice->kind].others;
}

const char *room_notice_message(const RoomNotice *notice, int reader)
{
    const NoticeWording *wording = &WORDINGS[notice->kind];
    return is_own(notice, reader) ? wording->own : wording->others;
}

bool room_notice_is_urgent(const RoomNotice *notice, int reader)
{
    return WORDINGS[notice->kind].urgent && (is_own(notice, reader) || notice->member == 0);
}
