/* A frame as a screen reader meets it: a tree of items, headings and texts in reading order, and
 * what is to be announced. ui.c fills it from each layout and from the notes of access.h, and a
 * platform reads it after the frame. Zeroed, it is ready. It owns its memory until outline_free. */
#pragma once

#include "ui/access.h"

/* It continues ItemRole. */
typedef enum EntryKind {
    ENTRY_GROUP = ROLE_SWITCH + 1, /* the first seven are in the order of Mark */
    ENTRY_CHOICES,
    ENTRY_DIALOG,
    ENTRY_TABLE,
    ENTRY_HEAD_ROW,
    ENTRY_ROW,
    ENTRY_TITLE,
    ENTRY_TEXT,
    ENTRY_HEADING,
    ENTRY_HEAD_CELL,
    ENTRY_CELL,
} EntryKind;

enum {
    ENTRY_ON = 1,
    ENTRY_DISABLED = 2,
    ENTRY_FOCUSABLE = 4,
    ENTRY_FOCUSED = 8,
    ENTRY_TYPING = 16,
    ENTRY_FIRST = 32, /* in the order of Tab */
    ENTRY_LAST = 64,
};

/* Of the entry that has the focus when no item does, as in a match. No item has an even one. */
enum {
    STAGE_HANDLE = 2
};

typedef struct Entry {
    uint32_t handle; /* of its item; 0 if it is none */
    int kind;        /* an ItemRole or an EntryKind */
    int depth;       /* it is within the latest entry before it that has less */
    int flags;
    int name; /* these three are for outline_text */
    int value;
    int description;
    Rect rect; /* in pixels: the part that is in view, or a line at the edge that hides it */
} Entry;

enum {
    MAX_ANNOUNCED = 16
};

typedef struct Announced {
    int count;
    uint64_t hashes[MAX_ANNOUNCED];
} Announced;

typedef struct Outline {
    Buffer entries;
    Buffer texts;
    bool keys_drive;
    bool focus_moved; /* in this frame, so the help of its new item comes only in the next */
    /* Lines to speak, each ended by a NUL. The platform empties these. */
    Buffer announcements;
    Buffer interruptions;

    Buffer notes;
    ItemId focus_before; /* at the end of the last frame */
    Announced announced; /* in this frame */
    Announced announced_before;
} Outline;

void outline_free(Outline *outline);

/* Each does nothing unless the window has an outline. */
void outline_begin_frame(const Ui *ui);
/* Call once the layout is solved, while its items still know their boxes. */
void outline_add_layout(const Ui *ui);
/* Call after all that the frame draws. */
void outline_end_frame(Ui *ui);

static inline const char *outline_text(const Outline *outline, int text)
{
    return (const char *)outline->texts.data + text;
}
