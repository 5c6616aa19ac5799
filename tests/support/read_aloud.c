#include "support/read_aloud.h"

#include <ctype.h>
#include <string.h>

static const char *const KIND_NAMES[] = {
    [ROLE_BUTTON] = "button",    [ROLE_LINK] = "link",          [ROLE_SPINNER] = "spinner",
    [ROLE_SLIDER] = "slider",    [ROLE_TEXT_FIELD] = "field",   [ROLE_DRAWING] = "area",
    [ROLE_RADIO] = "radio",      [ROLE_SCROLL_AREA] = "scroll", [ROLE_TOGGLE] = "toggle",
    [ROLE_SWITCH] = "switch",    [ENTRY_GROUP] = "group",       [ENTRY_CHOICES] = "choices",
    [ENTRY_DIALOG] = "dialog",   [ENTRY_TABLE] = "table",       [ENTRY_HEAD_ROW] = "row",
    [ENTRY_ROW] = "row",         [ENTRY_TITLE] = "title",       [ENTRY_TEXT] = "text",
    [ENTRY_HEADING] = "heading", [ENTRY_HEAD_CELL] = "column",  [ENTRY_CELL] = "cell",
};

static const Entry *entry_at(const Outline *outline, int index)
{
    return (const Entry *)(const void *)outline->entries.data + index;
}

static void append_part(Buffer *text, const char *before, const char *part)
{
    if (part[0] != '\0') {
        buffer_append_text(text, before);
        buffer_append_text(text, part);
    }
}

void read_aloud(const Outline *outline, Buffer *text)
{
    for (int i = 0; i < BUFFER_COUNT(&outline->entries, Entry); i++) {
        const Entry *entry = entry_at(outline, i);
        for (int level = 0; level < entry->depth; level++) {
            buffer_append_text(text, "  ");
        }
        buffer_append_text(text, KIND_NAMES[entry->kind]);
        append_part(text, " ", outline_text(outline, entry->name));
        append_part(text, " = ", outline_text(outline, entry->value));
        append_part(text, " ", entry->flags & ENTRY_ON ? "[on]" : "");
        append_part(text, " ", entry->flags & ENTRY_DISABLED ? "[disabled]" : "");
        append_part(text, " ", entry->flags & ENTRY_FOCUSED ? "[focus]" : "");
        append_part(text, " | ", outline_text(outline, entry->description));
        buffer_append_text(text, "\n");
    }
    buffer_put_u8(text, '\0');
}

/* -1 for none. */
static int parent_of(const Outline *outline, int index)
{
    int parent = index - 1;
    while (parent >= 0 && entry_at(outline, parent)->depth >= entry_at(outline, index)->depth) {
        parent--;
    }
    return parent;
}

/* Beyond ASCII, any character passes for a letter. */
static bool has_word(const char *name)
{
    while (*name != '\0' && !isalnum((unsigned char)*name) && isascii(*name)) {
        name++;
    }
    return *name != '\0';
}

static bool has_twin(const Outline *outline, int index)
{
    const Entry *entry = entry_at(outline, index);
    for (int i = 0; i < index; i++) {
        const Entry *other = entry_at(outline, i);
        if (other->kind == entry->kind && parent_of(outline, i) == parent_of(outline, index) &&
            strcmp(outline_text(outline, other->name), outline_text(outline, entry->name)) == 0) {
            return true;
        }
    }
    return false;
}

static bool fits_its_parent(const Outline *outline, int index)
{
    int parent = parent_of(outline, index);
    int outer = parent >= 0 ? entry_at(outline, parent)->kind : ENTRY_GROUP;
    int kind = entry_at(outline, index)->kind;
    return (outer == ENTRY_TABLE) == (kind == ENTRY_ROW || kind == ENTRY_HEAD_ROW) &&
           (outer == ENTRY_ROW || outer == ENTRY_HEAD_ROW) ==
               (kind == ENTRY_CELL || kind == ENTRY_HEAD_CELL);
}

static const char *fault_of(const Outline *outline, int index)
{
    const Entry *entry = entry_at(outline, index);
    if (!fits_its_parent(outline, index)) {
        return "breaks a table's form";
    }
    if ((entry->kind <= ENTRY_TABLE || entry->kind == ENTRY_HEAD_CELL) &&
        !has_word(outline_text(outline, entry->name))) {
        return "has no name";
    }
    return entry->handle != 0 && has_twin(outline, index) ? "has another's name" : NULL;
}

bool outline_makes_sense(const Outline *outline, Error *error)
{
    int focused = 0;
    for (int i = 0; i < BUFFER_COUNT(&outline->entries, Entry); i++) {
        const Entry *entry = entry_at(outline, i);
        const char *fault = fault_of(outline, i);
        if (fault) {
            error_set(error, "for a screen reader, the %s \"%s\" %s", KIND_NAMES[entry->kind],
                      outline_text(outline, entry->name), fault);
            return false;
        }
        focused += (entry->flags & ENTRY_FOCUSED) != 0;
    }
    if (focused != 1) {
        error_set(error, "for a screen reader, %d things have the focus", focused);
    }
    return focused == 1;
}
