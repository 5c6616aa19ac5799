#include "ui/outline_parts.h"

#include "base/hash.h"
#include "base/text.h"

#include <string.h>

int outline_keep_text(Outline *outline, const char *text)
{
    if (text[0] == '\0') {
        return 0;
    }
    int place = (int)outline->texts.size;
    buffer_append(&outline->texts, text, strlen(text) + 1);
    return place;
}

void line_add(Line *line, const char *text)
{
    text += strspn(text, " ");
    for (int i = 0; i < COUNT_OF(line->known); i++) {
        text = line->known[i] && strcmp(line->known[i], text) == 0 ? "" : text;
    }

    size_t length = strlen(line->text);
    if (text[0] == '\0' || length + sizeof ", " >= LINE_SIZE) {
        return;
    }
    if (length > 0 && !strchr(".:!?", line->text[length - 1])) {
        line->text[length++] = ',';
    }
    if (length > 0) {
        line->text[length++] = ' ';
    }
    text_copy_line(line->text + length, LINE_SIZE - length, text, LINE_SIZE);
    for (length = strlen(line->text); length > 0 && line->text[length - 1] == ' '; length--) {
        line->text[length - 1] = '\0';
    }
}

void outline_add_note(const Ui *ui, int kind, int subject, const char *text)
{
    Outline *outline = ui->window->outline;
    if (outline && text) {
        Note note = {kind, subject, outline_keep_text(outline, text)};
        buffer_append(&outline->notes, &note, sizeof note);
    }
}

const Note *outline_find_note(const Ui *ui, int subject, int first_kind, int last_kind)
{
    const Note *found = NULL;
    FOR_EACH(const Note, note, &ui->window->outline->notes)
    {
        if (note->subject == subject && note->kind >= first_kind && note->kind <= last_kind) {
            found = note;
        }
    }
    return found;
}

void outline_add_entry(const Ui *ui, Entry entry)
{
    entry.rect = canvas_rect_to_pixels(ui->canvas, entry.rect);
    buffer_append(&ui->window->outline->entries, &entry, sizeof entry);
}

static bool has_hash(const Announced *announced, Hash hash)
{
    for (int i = 0; i < announced->count; i++) {
        if (announced->hashes[i] == hash) {
            return true;
        }
    }
    return false;
}

void outline_announce(const Ui *ui, const char *text, bool interrupts)
{
    Outline *outline = ui->window->outline;
    if (!outline || text[0] == '\0') {
        return;
    }
    Announced *announced = &outline->announced;
    Hash hash = hash_add_bytes(HASH_START, text, strlen(text));
    if (announced->count == MAX_ANNOUNCED || has_hash(announced, hash)) {
        return;
    }

    announced->hashes[announced->count++] = hash;
    if (!has_hash(&outline->announced_before, hash)) {
        buffer_append(interrupts ? &outline->interruptions : &outline->announcements, text,
                      strlen(text) + 1);
    }
}
