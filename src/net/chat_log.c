#include "net/chat_log.h"

#include <string.h>

void chat_log_leave_room(ChatLog *log)
{
    log->count = 0;
    log->draft = (ChatDraft){0};
}

void chat_log_add(ChatLog *log, const ChatLine *line, int64_t now)
{
    if (chat_line_is_notice(line) || !chat_log_is_muted(log, line->person)) {
        log->heard_at[log->count % KEPT_CHAT_LINES] = now;
        log->lines[log->count++ % KEPT_CHAT_LINES] = *line;
    }
}

void chat_log_add_notice(ChatLog *log, const RoomNotice *notice, int reader, int64_t now)
{
    ChatLine line = {.seat = NO_SEAT, .notice = room_notice_message(notice, reader)};
    if (!line.notice) {
        return;
    }

    memcpy(line.name, notice->name, NAME_SIZE);
    if (room_notice_is_urgent(notice, reader)) {
        log->urgent = line;
        log->urgent_count++;
    } else {
        chat_log_add(log, &line, now);
    }
}

const ChatLine *chat_log_line(const ChatLog *log, int back)
{
    bool kept = back <= int_min(log->count, KEPT_CHAT_LINES);
    return kept ? &log->lines[(log->count - back) % KEPT_CHAT_LINES] : NULL;
}

static int64_t heard_at(const ChatLog *log, int back)
{
    return log->heard_at[(log->count - back) % KEPT_CHAT_LINES];
}

int chat_log_count_since(const ChatLog *log, int64_t time)
{
    int count = 0;
    while (chat_log_line(log, count + 1) && heard_at(log, count + 1) >= time) {
        count++;
    }
    return count;
}

/* The count of the muted if the person is not among them. */
static int find_muted(const ChatLog *log, PersonId person)
{
    int index = 0;
    while (index < log->muted_count && log->muted[index] != person) {
        index++;
    }
    return index;
}

bool chat_log_is_muted(const ChatLog *log, PersonId person)
{
    return find_muted(log, person) < log->muted_count;
}

static void unmute(ChatLog *log, int index)
{
    PersonId *place = &log->muted[index];
    memmove(place, place + 1, (size_t)(--log->muted_count - index) * sizeof *place);
}

static void drop_muted_lines(ChatLog *log)
{
    ChatLog before = *log;
    log->count = 0;
    for (int back = int_min(before.count, KEPT_CHAT_LINES); back > 0; back--) {
        chat_log_add(log, chat_log_line(&before, back), heard_at(&before, back));
    }
}

void chat_log_set_muted(ChatLog *log, PersonId person, bool muted)
{
    int index = find_muted(log, person);
    if (index < log->muted_count) {
        unmute(log, index);
    }
    if (!muted) {
        return;
    }

    if (log->muted_count == MAX_MUTED) {
        unmute(log, 0);
    }
    log->muted[log->muted_count++] = person;
    drop_muted_lines(log);
}
