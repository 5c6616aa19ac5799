/* Turns a solved layout into entries of the outline. */
#include "ui/layout_node.h"
#include "ui/outline_parts.h"

enum {
    NO_NOTE = -1,
    /* A row that is higher than this holds columns of its own, and is not one line. */
    MAX_LINE_HEIGHT = 80,
};

static int item_note(const Ui *ui, const Item *item, int kind)
{
    const Note *note = outline_find_note(ui, (int)(item - ui->items.items), kind, kind);
    return note ? note->text : 0;
}

static NodeId id_of(const Ui *ui, const LayoutNode *node)
{
    return (NodeId)(node - layout_node(&ui->layout, 0));
}

/* What makes the box a heading or marks it, or NULL. */
static const Note *mark_of(const Ui *ui, const LayoutNode *node)
{
    return outline_find_note(ui, id_of(ui, node), NOTE_HEADING, NOTE_MARK + MARK_SILENT);
}

static bool is_silent(const Note *mark)
{
    return mark && mark->kind == NOTE_MARK + MARK_SILENT;
}

/* A label is only text. */
static const Item *control_of(const Ui *ui, const LayoutNode *node)
{
    NodeId id = id_of(ui, node);
    for (const Item *item = ui->items.items; item < ui->items.items + ui->items.count; item++) {
        if (id != 0 && item->node == id && item->role != ROLE_LABEL) {
            return item;
        }
    }
    return NULL;
}

static bool is_text_for(const Ui *ui, const Note *note, const LayoutNode *node)
{
    return note->kind == NOTE_TEXT && note->subject == id_of(ui, node) && !node->left_out;
}

static void gather_notes(const Ui *ui, const LayoutNode *node, Line *line)
{
    FOR_EACH(const Note, note, &ui->window->outline->notes)
    {
        if (is_text_for(ui, note, node)) {
            line_add(line, outline_text(ui->window->outline, note->text));
        }
    }
}

/* Adds the texts of a box, and those within it that belong to no control. Returns whether it holds
 * only text. */
static bool gather(const Ui *ui, const LayoutNode *node, Line *line)
{
    bool only_text = !node->box.scrolls;
    if (node->has_text) {
        line_add(line, node_text(&ui->layout, node));
    }
    FOR_EACH_CHILD (child, &ui->layout, node) {
        const Note *mark = mark_of(ui, child);
        if (is_silent(mark)) {
            gather_notes(ui, child, line);
        } else if (!child->left_out) {
            only_text &= !control_of(ui, child) && gather(ui, child, line) &&
                         (!mark || mark->kind == NOTE_MARK + MARK_LINE);
        }
    }
    gather_notes(ui, node, line);
    return only_text;
}

static bool has_value(ItemRole role)
{
    return role == ROLE_SPINNER || role == ROLE_SWITCH || role == ROLE_SLIDER ||
           role == ROLE_TEXT_FIELD;
}

void outline_add_item(const Ui *ui, const Item *item, Entry entry)
{
    Outline *outline = ui->window->outline;
    entry.handle = item_handle(item->id);
    entry.kind = (int)item->role;
    entry.flags = item->on * ENTRY_ON | item->disabled * ENTRY_DISABLED;
    entry.value = item_note(ui, item, NOTE_VALUE);
    entry.name = item_note(ui, item, NOTE_NAME);
    entry.name = entry.name != 0 ? entry.name : outline_keep_text(outline, item->label);

    /* Where the role has no value, one is the start of the description. */
    const char *value = outline_text(outline, entry.value);
    Line line = {.known = {item->label, outline_text(outline, entry.name)}};
    if (!has_value(item->role)) {
        line_add(&line, value);
        entry.value = 0;
    }
    line.known[2] = value;
    if (item->node != 0 && item->role != ROLE_SCROLL_AREA) {
        gather(ui, layout_node(&ui->layout, item->node), &line);
    }
    int help = item_note(ui, item, NOTE_HELP);
    line_add(&line, outline_text(outline, help));
    entry.description = outline_keep_text(outline, line.text);
    outline_add_entry(ui, entry);
}

static void add_text(const Ui *ui, Entry entry, int kind, int text)
{
    entry.kind = kind;
    entry.name = text;
    if (text != 0 || kind == ENTRY_CELL || kind == ENTRY_HEAD_CELL) {
        outline_add_entry(ui, entry);
    }
}

/* Where the walk through a layout has got to. */
typedef struct Place {
    int depth;
    Rect window;    /* that scrolling leaves in view */
    int cell;       /* the EntryKind of this box if it is in a row of a table; otherwise 0 */
    bool text_read; /* by a box around it, so that only its controls are left */
} Place;

/* What is out of view lies along the edge that it would come in by. */
static Rect part_in_view(Rect rect, Rect window)
{
    float top = clamp(rect.y, window.y, rect_bottom(window));
    return (Rect){rect.x, top, rect.width,
                  clamp(rect_bottom(rect), top, rect_bottom(window)) - top};
}

/* Adds a box whose texts are read as one, if it is such. Returns whether it is. */
static bool add_line(const Ui *ui, const LayoutNode *node, const Note *mark, Entry entry, int cell)
{
    int kind = !mark                                  ? 0
               : mark->kind == NOTE_HEADING           ? ENTRY_HEADING
               : mark->kind >= NOTE_MARK + MARK_TITLE ? ENTRY_GROUP + mark->kind - NOTE_MARK
                                                      : 0;
    bool may_be_line = node->box.flow == FLOW_ROW && node->placed.rect.height <= MAX_LINE_HEIGHT;
    if (cell == 0 && kind == 0 && (mark || !may_be_line)) {
        return false;
    }

    Line line = {0};
    if (!gather(ui, node, &line) && cell == 0 && kind == 0) {
        return false;
    }
    kind = cell != 0 ? cell : kind != 0 ? kind : ENTRY_TEXT;
    add_text(ui, entry, kind, outline_keep_text(ui->window->outline, line.text));
    return true;
}

static void add_container(const Ui *ui, const LayoutNode *node, const Note *mark, Entry entry)
{
    Outline *outline = ui->window->outline;
    entry.kind = ENTRY_GROUP + mark->kind - NOTE_MARK;
    entry.name = mark->text;
    if (entry.kind == ENTRY_DIALOG) {
        Line line = {.known = {outline_text(outline, entry.name)}};
        gather(ui, node, &line);
        entry.description = outline_keep_text(outline, line.text);
    }
    outline_add_entry(ui, entry);
}

/* The texts that stand for a box, which they do even if it is silent. */
static void add_notes(const Ui *ui, const LayoutNode *node, Entry entry, Place place)
{
    FOR_EACH(const Note, note, &ui->window->outline->notes)
    {
        if (!place.text_read && is_text_for(ui, note, node)) {
            add_text(ui, entry, place.cell != 0 ? place.cell : ENTRY_TEXT, note->text);
        }
    }
}

static void add_box(const Ui *ui, const LayoutNode *node, Place place)
{
    Outline *outline = ui->window->outline;
    const Note *mark = mark_of(ui, node);
    const Item *item = control_of(ui, node);
    Entry entry = {.depth = place.depth, .rect = part_in_view(node->placed.rect, place.window)};
    if (node->left_out || is_silent(mark)) {
        add_notes(ui, node, entry, place);
        return;
    }

    Place inside = {place.depth, node->box.scrolls ? entry.rect : place.window, 0, place.text_read};
    if (place.cell != 0 && item) {
        add_text(ui, entry, place.cell, 0);
        entry.depth = ++inside.depth;
    }

    if (item) {
        outline_add_item(ui, item, entry);
        inside.depth += item->role == ROLE_SCROLL_AREA;
        inside.text_read |= item->role != ROLE_SCROLL_AREA;
    } else if (!place.text_read && add_line(ui, node, mark, entry, place.cell)) {
        inside.depth += place.cell != 0;
        inside.text_read = true;
    }
    if (!inside.text_read && mark) {
        entry.depth = inside.depth;
        add_container(ui, node, mark, entry);
        inside.depth++;
        inside.cell = mark->kind == NOTE_MARK + MARK_ROW        ? ENTRY_CELL
                      : mark->kind == NOTE_MARK + MARK_HEAD_ROW ? ENTRY_HEAD_CELL
                                                                : 0;
    }

    entry.depth = inside.depth;
    if (!inside.text_read && node->has_text) {
        add_text(ui, entry, ENTRY_TEXT, outline_keep_text(outline, node_text(&ui->layout, node)));
    }
    FOR_EACH_CHILD (child, &ui->layout, node) {
        add_box(ui, child, inside);
    }
    add_notes(ui, node, entry, inside);
}

void outline_add_layout(const Ui *ui)
{
    Outline *outline = ui->window->outline;
    if (!outline) {
        return;
    }
    add_box(ui, layout_node(&ui->layout, 0), (Place){.window = ui->screen});

    /* The next layout numbers its boxes afresh. */
    FOR_EACH(Note, note, &outline->notes)
    {
        note->subject = note->kind >= NOTE_TEXT ? NO_NOTE : note->subject;
    }
}
