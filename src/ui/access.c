#include "ui/access.h"

#include "base/hash.h"
#include "ui/layout_node.h"
#include "ui/outline.h"

#include <string.h>

static void add_note(const Ui *ui, int kind, int subject, const char *text)
{
    Outline *outline = ui->window->outline;
    if (outline && text) {
        Note note = {kind, subject, (int)outline->note_texts.size};
        buffer_append(&outline->notes, &note, sizeof note);
        buffer_append(&outline->note_texts, text, strlen(text) + 1);
    }
}

void access_name(Ui *ui, const char *name)
{
    add_note(ui, NOTE_NAME, ui->items.count - 1, name);
}

void access_value(Ui *ui, const char *value)
{
    add_note(ui, NOTE_VALUE, ui->items.count - 1, value);
}

void access_help(Ui *ui, const char *help)
{
    add_note(ui, NOTE_HELP, ui->items.count - 1, help);
}

static NodeId latest_box(const Ui *ui)
{
    NodeId child = layout_node(&ui->layout, ui->layout.parent)->last_child;
    return child != 0 ? child : ui->layout.parent;
}

void access_heading(Ui *ui, UiBox box, TextStyle style, const char *text)
{
    ui_text(ui, box, style, text);
    add_note(ui, NOTE_HEADING, latest_box(ui), "");
}

void access_text(Ui *ui, const char *text)
{
    add_note(ui, NOTE_TEXT, latest_box(ui), text);
}

void access_text_at(Ui *ui, Rect rect, const char *text)
{
    if (access_is_wanted(ui)) {
        ui_begin_layout(ui, rect);
        access_text(ui, text);
        ui_end_layout(ui);
    }
}

void access_mark(Ui *ui, Mark mark, const char *name)
{
    add_note(ui, NOTE_MARK + (int)mark, ui->layout.parent, name ? name : "");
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

static void announce(Outline *outline, const char *text, bool interrupts)
{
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

void access_announce(Ui *ui, const char *text)
{
    announce(ui->window->outline, text, false);
}

void access_interrupt(Ui *ui, const char *text)
{
    announce(ui->window->outline, text, true);
}
