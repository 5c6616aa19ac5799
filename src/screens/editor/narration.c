#include "screens/editor/narration.h"

#include "base/text.h"
#include "screens/editor/palette.h"
#include "ui/access.h"
#include "ui/option_row.h"

#include <string.h>

static void add(char text[LABEL_SIZE], const char *phrase)
{
    size_t used = strlen(text);
    message_fill(text + used, LABEL_SIZE - used,
                 MESSAGE_AND_ARGUMENTS(" · {phrase}", ARG("phrase", phrase)));
}

/* A value that no entry starts at is a variant of the entry before it. NULL for an empty site. */
static const char *site_name(const Design *design, Vec site)
{
    const DesignKit *kit = design->kit;
    const PaletteEntry *nearest = NULL;
    int value = design_site(design, site);
    for (const PaletteEntry *entry = kit->palette; entry < kit->palette + kit->palette_size;
         entry++) {
        bool paints_sites = entry->target == PAINTS_CELLS || entry->target == PAINTS_EDGES;
        if (paints_sites && entry->kind <= value && (!nearest || entry->kind > nearest->kind)) {
            nearest = entry;
        }
    }
    return nearest ? nearest->name : NULL;
}

static void add_contents(char text[LABEL_SIZE], const Design *design, Vec cell)
{
    size_t without = strlen(text);
    const char *tile = design->kit->has_edges ? NULL : site_name(design, cell);
    if (tile) {
        add(text, _(tile));
    }
    PieceList pieces = design_pieces_in_column(design, cell.x);
    for (int i = 0; i < pieces.count && strlen(text) < LABEL_SIZE / 2; i++) {
        Piece piece = pieces.items[i];
        if (piece_cell(piece).y == cell.y) {
            add(text, F_(design->kit->piece_name(piece), ARG("number", piece.variant + 1)));
        }
    }
    if (strlen(text) == without) {
        add(text, C_("cell or edge", "Empty"));
    }
}

static void add_edge(char text[LABEL_SIZE], const Design *design, Vec site)
{
    if (site.x % 2 == site.y % 2) {
        add(text, C_("of a cell", "Top left corner"));
        return;
    }
    const char *name = site_name(design, site);
    add(text, site.x % 2 == 0 ? C_("of a cell", "Left edge") : C_("of a cell", "Top edge"));
    add(text, name ? _(name) : C_("cell or edge", "Empty"));
}

void narration_of_cursor(const Design *design, Vec cursor, char text[LABEL_SIZE])
{
    Vec size = design->head.size;
    Vec cell = point_cell(cursor);
    cell = (Vec){int_clamp(cell.x, 0, size.x - 1), int_clamp(cell.y, 0, size.y - 1)};
    text_say(text, LABEL_SIZE, "Column {column}, row {row}", ARG("column", cell.x + 1),
             ARG("row", cell.y + 1));

    bool within_x = cursor.x % DESIGN_UNIT != 0;
    bool within_y = cursor.y % DESIGN_UNIT != 0;
    if (!design->kit->has_edges || (within_x && within_y)) {
        add_contents(text, design, cell);
    } else if (region_contains((Region){{1, 1}, cell_corner(size)}, cursor)) {
        add_edge(text, design, (Vec){2 * cell.x + within_x, 2 * cell.y + within_y});
    } else {
        add(text, C_("of a map", "Outer wall"));
    }
}

static void announce_tool(Ui *ui, const Editor *editor)
{
    char text[LABEL_SIZE];
    const Option *variants = editor_entry(editor)->variants;
    text_copy(text, sizeof text, palette_name(editor));
    if (editor->tool == TOOL_PAINT && variants) {
        char variant[LABEL_SIZE];
        option_describe_value(variants, editor->variants[editor->entry], variant);
        add(text, variant);
    }
    access_announce(ui, F_("Tool: {name}", ARG("name", text)));
}

void narration_describe(Ui *ui, const Editor *editor, bool has_focus)
{
    if (!access_is_wanted(ui)) {
        return;
    }

    access_help(ui, _("The arrows move the cursor, and Space draws. Q and W choose the tool."));
    if (editor->has_cursor) {
        char cursor[LABEL_SIZE];
        narration_of_cursor(editor->design, editor->cursor, cursor);
        access_value(ui, cursor);
        if (has_focus && editor->keys_in_use) {
            access_interrupt(ui, cursor);
        }
    }
    if (has_focus) {
        announce_tool(ui, editor);
    }
    if (editor->remark_seconds > 0) {
        access_announce(ui, editor->remark);
    }
    const Finding *worst = &editor->findings.items[0];
    if (editor->findings.count > 0 && worst->severity <= SEVERITY_WARNING) {
        access_announce(ui, FINDING_TEXT(worst));
    }
}
