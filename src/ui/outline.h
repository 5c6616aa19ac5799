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
    ENTRY_OUT_OF_VIEW = 32,
};

typedef struct Entry {
    uint32_t handle; /* of its item; 0 if it is none */
    int kind;        /* an ItemRole or an EntryKind */
    int depth;       /* it is within the latest entry before it that has less */
    int flags;
    int name; /* these three are for outline_text */
    int value;
    int description;
    Rect rect; /* in pixels: the part that is in view, or if none is, the whole */
} Entry;

typedef enum NoteKind {
    NOTE_NAME, /* these three are about an item */
    NOTE_VALUE,
    NOTE_HELP,
    NOTE_ITEM, /* the others, about a box */
    NOTE_TEXT,
    NOTE_HEADING,
    NOTE_MARK, /* and one more for each Mark */
} NoteKind;

typedef struct Note {
    int kind;
    int subject; /* a NodeId, or a place in the list of items */
    int text;
} Note;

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
    /* Lines to speak, each ended by a NUL. The platform empties these. */
    Buffer announcements;
    Buffer interruptions;

    Buffer notes;
    Buffer note_texts;
    Announced announced; /* in this frame */
    Announced announced_before;
} Outline;

void outline_free(Outline *outline);

static inline const char *outline_text(const Outline *outline, int text)
{
    return (const char *)outline->texts.data + text;
}
