#include "design/tanks/writing.h"

#include "base/memory.h"
#include "design/tanks/rows.h"
#include "game/tanks/map_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* It goes through the original line by line. What is new follows the last line of its kind, or
 * else comes just before the drawing. */
typedef struct MapWriter {
    const MapDraft *draft;
    Buffer *out;
    MapDraft old;
    MapRows rows;
    MapRows old_rows;
    int last_lines[LINE_KINDS]; /* the number of the original's last line of each kind, or 0 */

    Span line_end;   /* for new lines */
    Span indent;     /* of the line in hand */
    bool lacks_end;  /* the latest line has none */
    int rows_passed; /* of the original */
    OptionSet options_written;
    int enemies_written[MAX_SEATS];
    int crates_written;
} MapWriter;

static void append(Buffer *out, Span bytes)
{
    if (bytes.size > 0) {
        buffer_append(out, bytes.data, bytes.size);
    }
}

static void keep_line(MapWriter *writer, MapRawLine line)
{
    append(writer->out, line.text);
    append(writer->out, line.end);
    writer->lacks_end = line.end.size == 0;
}

static void write_line(MapWriter *writer, const char *format, ...) PRINTF_LIKE(2);

static void write_line(MapWriter *writer, const char *format, ...)
{
    Error line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);

    append(writer->out, writer->lacks_end ? writer->line_end : (Span){0});
    append(writer->out, writer->indent);
    buffer_append_text(writer->out, line.text);
    append(writer->out, writer->line_end);
    writer->lacks_end = false;
}

/* The words after the keyword, for a kind of line that a map has one of. Empty if it needs none. */
static Error single_value(const TankMap *map, MapLineKind kind)
{
    Error words = {""};
    if (kind == LINE_TITLE || kind == LINE_HINT) {
        error_set(&words, "%s", kind == LINE_TITLE ? map->title : map->hint);
    } else if (kind == LINE_THEME && map->theme > 0) {
        error_set(&words, "%s", MAP_THEME.words[map->theme]);
    } else if (kind == LINE_PAR && map->par_seconds + map->par_shots > 0) {
        error_set(&words, "%d %d", map->par_seconds, map->par_shots);
    }
    return words;
}

static bool single_has_changed(const MapWriter *writer, MapLineKind kind)
{
    Error before = single_value(&writer->old.map, kind);
    Error after = single_value(&writer->draft->map, kind);
    return strcmp(before.text, after.text) != 0;
}

static void write_single(MapWriter *writer, MapLineKind kind)
{
    Error value = single_value(&writer->draft->map, kind);
    if (value.text[0] != '\0' && single_has_changed(writer, kind)) {
        write_line(writer, "%s %s", MAP_KEYWORDS[kind], value.text);
    }
}

static OptionSet changed_options(const TankMap *old, const TankMap *map)
{
    OptionSet changed = old->set_options ^ map->set_options;
    for (int option = 0; option < TANKS_OPTION_COUNT; option++) {
        changed |= (OptionSet)(old->set_values[option] != map->set_values[option]) << option;
    }
    return changed;
}

static void write_options(MapWriter *writer, OptionSet options)
{
    const TankMap *map = &writer->draft->map;
    Error words = {""};
    options &= map->set_options;
    for (int option = 0; option < TANKS_OPTION_COUNT; option++) {
        char value[OPTION_TEXT_SIZE];
        if (options >> option & 1) {
            option_format(&TANKS_OPTIONS[option], map->set_values[option], value);
            error_append(&words, " %s=%s", TANKS_OPTIONS[option].name, value);
        }
    }
    if (options != 0) {
        write_line(writer, "%s%s", MAP_KEYWORDS[LINE_SET], words.text);
    }
}

/* That seat's enemy after `passed` others, or ENEMY_NONE. */
static EnemyKind find_enemy(const MapDraft *draft, int seat, int passed)
{
    for (int i = 0; i < draft->enemy_count; i++) {
        if (draft->enemies[i].enemy.seat == seat && passed-- == 0) {
            return draft->enemies[i].enemy.kind;
        }
    }
    return ENEMY_NONE;
}

/* Writes a seat's next enemies until one is of that kind, or there are no more. */
static void write_enemies_before(MapWriter *writer, int seat, EnemyKind stop)
{
    for (int *written = &writer->enemies_written[seat];; ++*written) {
        EnemyKind kind = find_enemy(writer->draft, seat, *written);
        if (kind == stop || kind == ENEMY_NONE) {
            return;
        }
        write_line(writer, "%s %d %s", MAP_KEYWORDS[LINE_ENEMY], seat + 1, ENEMY_TYPES[kind].name);
    }
}

/* Each of these writes what must come before an original line, and says whether that is kept. */

static bool reach_enemy(MapWriter *writer, MapEnemy enemy)
{
    int next = writer->enemies_written[enemy.seat];
    while (find_enemy(writer->draft, enemy.seat, next) != enemy.kind) {
        if (find_enemy(writer->draft, enemy.seat, next++) == ENEMY_NONE) {
            return false;
        }
    }
    write_enemies_before(writer, enemy.seat, enemy.kind);
    writer->enemies_written[enemy.seat]++;
    return true;
}

static void write_crates_before(MapWriter *writer, int end)
{
    for (; writer->crates_written < end; writer->crates_written++) {
        WeaponKind supply = draft_find_mark(writer->draft, 'C', writer->crates_written)->supply;
        write_line(writer, "%s %s", MAP_KEYWORDS[LINE_CRATE],
                   supply == WEAPON_CANNON ? NO_SUPPLY : weapon_words(supply)->name);
    }
}

static bool reach_crate(MapWriter *writer, WeaponKind supply)
{
    for (int place = writer->crates_written;; place++) {
        const MapMark *mark = draft_find_mark(writer->draft, 'C', place);
        if (!mark) {
            return false;
        }
        if (mark->supply == supply) {
            write_crates_before(writer, place);
            writer->crates_written++;
            return true;
        }
    }
}

static bool reach_options(MapWriter *writer, OptionSet options)
{
    bool is_kept = !(options & changed_options(&writer->old.map, &writer->draft->map));
    if (!is_kept) {
        write_options(writer, options);
    }
    writer->options_written |= options;
    return is_kept;
}

/* Rows are matched from the top, and the bottom border with the bottom border. */
static bool reach_row(MapWriter *writer)
{
    const MapRows *rows = &writer->rows;
    int old = writer->rows_passed++;
    int row = old;
    if (old == writer->old_rows.count - 1) {
        for (; row < rows->count - 1; row++) {
            write_line(writer, "%s", rows->text[row]);
        }
        row = rows->count - 1;
    } else if (row >= rows->count - 1) {
        return false;
    }

    bool is_kept = strcmp(rows->text[row], writer->old_rows.text[old]) == 0;
    if (!is_kept) {
        write_line(writer, "%s", rows->text[row]);
    }
    return is_kept;
}

static bool reach_line(MapWriter *writer, const MapLineNote *note)
{
    switch (note->kind) {
    case LINE_ROW:
        return reach_row(writer);
    case LINE_SET:
        return reach_options(writer, note->options);
    case LINE_ENEMY:
        return reach_enemy(writer, note->enemy);
    case LINE_CRATE:
        return reach_crate(writer, note->supply);
    default:
        return !single_has_changed(writer, note->kind);
    }
}

/* Writes what the original's lines of that kind have not said. */
static void finish_kind(MapWriter *writer, MapLineKind kind)
{
    if (kind == LINE_SET) {
        write_options(writer, ~writer->options_written);
    } else if (kind == LINE_ENEMY) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            write_enemies_before(writer, seat, ENEMY_NONE);
        }
    } else if (kind == LINE_CRATE) {
        const MapMark *mark = NULL;
        for (int place = 0; (mark = draft_find_mark(writer->draft, 'C', place)); place++) {
            write_crates_before(writer, mark->supply != WEAPON_CANNON ? place + 1 : 0);
        }
    } else if (kind != LINE_ROW) {
        write_single(writer, kind);
    }
}

static void write_new_kinds(MapWriter *writer)
{
    for (MapLineKind kind = 0; kind < LINE_ROW; kind++) {
        if (writer->last_lines[kind] == 0) {
            finish_kind(writer, kind);
        }
    }
}

/* What comes before a line's first word. It is made of spaces, tabs and no-break spaces. */
static Span indent_of(Span line)
{
    size_t size = 0;
    while (size < line.size && (line.data[size] <= ' ' || line.data[size] > '~')) {
        size++;
    }
    return (Span){line.data, size};
}

static void rewrite_line(MapWriter *writer, MapRawLine line, const MapLineNote *note)
{
    writer->indent = indent_of(line.text);
    if (note->kind == LINE_ROW && writer->rows_passed == 0) {
        write_new_kinds(writer);
    }
    if (reach_line(writer, note)) {
        keep_line(writer, line);
    }
    if (note->number == writer->last_lines[note->kind]) {
        finish_kind(writer, note->kind);
    }
}

static void rewrite(MapWriter *writer, Span original, const Buffer *noted)
{
    const MapLineNote *notes = (const MapLineNote *)noted->data;
    int note_count = BUFFER_COUNT(noted, MapLineNote);
    for (int i = 0; i < note_count; i++) {
        writer->last_lines[notes[i].kind] = notes[i].number;
    }
    map_draw_rows(&writer->old, &writer->old_rows);

    Span text = map_skip_byte_order_mark(original);
    append(writer->out, (Span){original.data, original.size - text.size});
    for (int number = 1, next = 0; text.size > 0; number++) {
        MapRawLine line = map_take_line(&text);
        writer->line_end = line.end.size > 0 ? line.end : writer->line_end;
        if (next < note_count && notes[next].number == number) {
            rewrite_line(writer, line, &notes[next++]);
        } else {
            keep_line(writer, line);
        }
    }
}

void map_write(const MapDraft *draft, Span original, bool may_lack_title, Buffer *out)
{
    MapWriter *writer = memory_zeroed(sizeof *writer);
    Buffer notes = {0};
    writer->draft = draft;
    writer->out = out;
    writer->line_end = (Span){(const uint8_t *)"\n", 1};
    map_draw_rows(draft, &writer->rows);

    if (map_parse_draft("", original, &writer->old, &notes, &(Error){0})) {
        if (may_lack_title && writer->old.map.title[0] == '\0') {
            memcpy(writer->old.map.title, draft->map.title, sizeof draft->map.title);
        }
        rewrite(writer, original, &notes);
    } else {
        draft_clear(&writer->old, 0, 0);
        write_new_kinds(writer);
        for (int row = 0; row < writer->rows.count; row++) {
            write_line(writer, "%s", writer->rows.text[row]);
        }
    }
    buffer_free(&notes);
    free(writer);
}
