/* What an outline is built from, shared by the files that build it. */
#pragma once

#include "ui/outline.h"

enum {
    LINE_SIZE = 1024
};

typedef enum NoteKind {
    NOTE_NAME, /* these four are about an item */
    NOTE_VALUE,
    NOTE_HELP,
    NOTE_LOOSE, /* it is in no layout */
    NOTE_TEXT,  /* the others, about a box */
    NOTE_HEADING,
    NOTE_MARK, /* and one more for each Mark */
} NoteKind;

typedef struct Note {
    int kind;
    int subject; /* a NodeId, or a place in the list of items */
    int text;
} Note;

/* Texts that are read as one. */
typedef struct Line {
    char text[LINE_SIZE];
    const char *known[3]; /* these are left out, as they are read anyway */
} Line;

#define FOR_EACH(Type, element, buffer)                        \
    for (__typeof__(Type) *(element) = (void *)(buffer)->data; \
         (element) && (uint8_t *)(element) < (buffer)->data + (buffer)->size; (element)++)

/* Copies a text, and returns its number. That of an empty one is 0. */
int outline_keep_text(Outline *outline, const char *text);
void line_add(Line *line, const char *text);

/* These two do nothing unless the window has an outline. */
void outline_add_note(const Ui *ui, int kind, int subject, const char *text);
void outline_announce(const Ui *ui, const char *text, bool interrupts);

/* The latest note about the subject whose kind is in that range, or NULL. */
const Note *outline_find_note(const Ui *ui, int subject, int first_kind, int last_kind);

/* Its rectangle is in units. */
void outline_add_entry(const Ui *ui, Entry entry);
/* Fills in the entry from the item, its notes and the texts in its box, if it has one. */
void outline_add_item(const Ui *ui, const Item *item, Entry entry);
