#include "platform/web/mirror.h"

#include "platform/web/page.h"

#include <string.h>

/* During play a clock changes on every frame, and nobody reads it that often. */
static const float PLAY_INTERVAL_SECONDS = 1;

static void announce_all(Buffer *lines, bool interrupts)
{
    for (size_t at = 0; at < lines->size; at += strlen((const char *)lines->data + at) + 1) {
        page_announce((const char *)lines->data + at, interrupts);
    }
    lines->size = 0;
}

void mirror_update(Mirror *mirror, float seconds)
{
    _Static_assert(sizeof(Entry) == 11 * 4 && ENTRY_GROUP == 11 && ENTRY_CELL == 21,
                   "mirror.js reads entries as they lie");
    Outline *outline = &mirror->outline;
    announce_all(&outline->announcements, false);
    announce_all(&outline->interruptions, true);

    /* A screen reader reads an item as the focus arrives, so that waits for the item's help. */
    mirror->waited = outline->focus_moved && !mirror->waited;
    if (mirror->waited) {
        return;
    }

    mirror->seconds_shown += seconds;
    if (outline->keys_drive && mirror->keys_drove &&
        mirror->seconds_shown < PLAY_INTERVAL_SECONDS) {
        return;
    }
    mirror->seconds_shown = 0;
    mirror->keys_drove = outline->keys_drive;

    Hash hash = hash_add_bytes(HASH_START, outline->entries.data, outline->entries.size);
    hash = hash_add_bytes(hash, outline->texts.data, outline->texts.size);
    if (hash != mirror->shown) {
        mirror->shown = hash;
        page_mirror((const Entry *)(const void *)outline->entries.data,
                    BUFFER_COUNT(&outline->entries, Entry), outline_text(outline, 0),
                    outline->keys_drive);
    }
}
