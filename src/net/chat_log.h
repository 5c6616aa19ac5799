/* A room's chat as one client keeps it: what people and the room have said, the line that is being
 * typed, and who is muted. Zeroed, it is empty. */
#pragma once

#include "net/messages.h"

enum {
    KEPT_CHAT_LINES = 24,
    MAX_MUTED = 256, /* past this, the first to be muted is heard again */
};

typedef struct ChatDraft {
    char text[CHAT_SIZE];
    bool typing; /* it has the keyboard, and takes it again on the next screen */
} ChatDraft;

typedef struct ChatLog {
    int count; /* in this room; the latest are in the ring */
    ChatLine lines[KEPT_CHAT_LINES];
    int64_t heard_at[KEPT_CHAT_LINES]; /* of each, in milliseconds */
    ChatDraft draft;

    /* These outlast the room. */
    int muted_count;
    PersonId muted[MAX_MUTED];
    int urgent_count; /* of the notices that must not be missed; the latest is kept */
    ChatLine urgent;
} ChatLog;

static inline bool chat_line_is_notice(const ChatLine *line)
{
    return line->notice != NULL;
}

/* Forgets the lines and the draft. */
void chat_log_leave_room(ChatLog *log);

/* Drops the line if its speaker is muted. */
void chat_log_add(ChatLog *log, const ChatLine *line, int64_t now);
/* `reader` is this client's member. */
void chat_log_add_notice(ChatLog *log, const RoomNotice *notice, int reader, int64_t now);

/* The latest is 1 back. NULL for one that is not kept. */
const ChatLine *chat_log_line(const ChatLog *log, int back);

/* How many of the lines have come since that time. */
int chat_log_count_since(const ChatLog *log, int64_t time);

bool chat_log_is_muted(const ChatLog *log, PersonId person);
/* Muting also takes back what they have said. */
void chat_log_set_muted(ChatLog *log, PersonId person, bool muted);
