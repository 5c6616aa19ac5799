#include "ui/outline.h"

#include "ui/outline_parts.h"

#include <string.h>

void outline_free(Outline *outline)
{
    buffer_free(&outline->entries);
    buffer_free(&outline->texts);
    buffer_free(&outline->announcements);
    buffer_free(&outline->interruptions);
    buffer_free(&outline->notes);
}

void outline_begin_frame(const Ui *ui)
{
    Outline *outline = ui->window->outline;
    if (outline) {
        outline->entries.size = 0;
        outline->notes.size = 0;
        outline->texts.size = 0;
        buffer_put_u8(&outline->texts, '\0');
    }
}

static Entry *find_entry(const Outline *outline, ItemId id)
{
    FOR_EACH(Entry, entry, &outline->entries)
    {
        if (entry->handle == item_handle(id)) {
            return entry;
        }
    }
    return NULL;
}

static void add_first(const Ui *ui, Entry entry)
{
    Buffer *entries = &ui->window->outline->entries;
    outline_add_entry(ui, entry);
    size_t others = entries->size - sizeof entry;
    memcpy(&entry, entries->data + others, sizeof entry);
    memmove(entries->data + sizeof entry, entries->data, others);
    memcpy(entries->data, &entry, sizeof entry);
}

/* A screen may set the help of its focused item at any point in the frame. */
static void add_late_help(const Ui *ui, Entry *entry)
{
    Outline *outline = ui->window->outline;
    Line line = {.known = {outline_text(outline, entry->name)}};
    line_add(&line, outline_text(outline, entry->description));
    if (!strstr(line.text, ui->help)) {
        line_add(&line, ui->help);
        entry->description = outline_keep_text(outline, line.text);
    }
}

/* Adds the items that are in no layout, and says which have the focus or can take it. Returns
 * whether any has it. */
static bool finish_items(const Ui *ui)
{
    Outline *outline = ui->window->outline;
    bool has_focus = false;
    for (const Item *item = ui->items.items; item < ui->items.items + ui->items.count; item++) {
        Entry *entry = find_entry(outline, item->id);
        if (item->role != ROLE_LABEL &&
            outline_find_note(ui, (int)(item - ui->items.items), NOTE_LOOSE, NOTE_LOOSE)) {
            outline_add_item(ui, item, (Entry){.rect = item->rect});
            entry = find_entry(outline, item->id);
        }
        if (!entry || !item->focusable) {
            continue;
        }

        entry->flags |= ENTRY_FOCUSABLE | (item->id == ui->typed.item) * ENTRY_TYPING;
        if (item->id == ui->focus && !ui->keys_drive) {
            has_focus = true;
            const Item *next =
                items_find(&ui->items, items_neighbour(&ui->items, item->id, ACTION_NEXT, true));
            const Item *previous = items_find(
                &ui->items, items_neighbour(&ui->items, item->id, ACTION_PREVIOUS, true));
            entry->flags |=
                ENTRY_FOCUSED | (previous >= item) * ENTRY_FIRST | (next <= item) * ENTRY_LAST;
            if (ui->help && !outline->focus_moved && item->role != ROLE_TEXT_FIELD) {
                add_late_help(ui, entry);
            }
        }
    }
    return has_focus;
}

/* The screen's own main heading, or else 0. */
static int find_title(const Outline *outline)
{
    FOR_EACH(const Entry, entry, &outline->entries)
    {
        if (entry->kind == ENTRY_TITLE) {
            return entry->name;
        }
    }
    return 0;
}

void outline_end_frame(Ui *ui)
{
    Outline *outline = ui->window->outline;
    if (!outline) {
        return;
    }

    outline->focus_moved = ui->focus != outline->focus_before && ui->typed.item == NO_ITEM;
    int window_title = outline_keep_text(outline, ui->title);
    bool has_focus = finish_items(ui);
    if (!has_focus) {
        int ends = ui->keys_drive ? 0 : ENTRY_FIRST | ENTRY_LAST;
        bool takes_tab = ui->keys_drive && !ui->touch_in_use;
        const char *way_out = takes_tab ? _("The game has the keys until you press Esc") : "";
        add_first(ui,
                  (Entry){STAGE_HANDLE, ROLE_DRAWING, .flags = ENTRY_FOCUSED | ends,
                          .name = window_title, .description = outline_keep_text(outline, way_out),
                          .rect = ui->screen});
    }

    int title = find_title(outline);
    if (title == 0) {
        title = window_title;
        add_first(ui, (Entry){.kind = ENTRY_TITLE, .name = title});
    }
    /* The stage is named after the window, and that is read as it takes the focus. */
    if (has_focus || title != window_title) {
        outline_announce(ui, outline_text(outline, title), false);
    }

    outline->keys_drive = ui->keys_drive;
    outline->focus_before = ui->focus;
    outline->announced_before = outline->announced;
    outline->announced.count = 0;
}
