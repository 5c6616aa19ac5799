#include "game/tanks/map_text.h"

#include "base/text.h"
#include "game/tanks/map_drawing.h"
#include "game/tanks/map_faults.h"

#include <string.h>

#define BLANKS " \t"
#define NO_BREAK_SPACE "\xC2\xA0"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    LINE_SIZE = 512
};

/* A line before or after the drawing, while its words are being taken. */
typedef struct Statement {
    MapReader *reader;
    MapLine line;
    char text[LINE_SIZE]; /* without its indent */
    char *rest;
    int word_offset; /* of the latest word, in the line */
    MapLineNote note;
} Statement;

/* Ends it in place. It is empty if there are no more. */
static char *take_word(Statement *statement, const char *separators)
{
    char *word = statement->rest + strspn(statement->rest, separators);
    char *end = word + strcspn(word, separators);
    statement->word_offset = statement->line.indent + (int)(word - statement->text);
    statement->rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

static bool fail_at_word(const Statement *statement, const Error *cause)
{
    *statement->reader->error = *cause;
    return map_reader_locate(statement->reader, statement->line, statement->word_offset);
}

/* `refusal` is a message with the arguments low, high and text. */
static bool take_number(Statement *statement, const char *refusal, int low, int high, int *number)
{
    int64_t value = 0;
    Error cause;
    const char *word = take_word(statement, BLANKS);
    if (!text_to_integer("", word, low, high, &value, &cause)) {
        error_say(&cause, refusal, ARG("low", low), ARG("high", high),
                  ARG_CUT("text", word, QUOTED_BYTES));
        return fail_at_word(statement, &cause);
    }
    *number = (int)value;
    return true;
}

static bool fail_with_fault(const Statement *statement, MapFaultKind kind, char sign)
{
    Error cause;
    map_fault_describe_in_file((MapFault){kind, {sign}}, &cause);
    return fail_at_word(statement, &cause);
}

static bool take_rest(Statement *statement, char *target, size_t capacity, int characters)
{
    const char *text = statement->rest + strspn(statement->rest, BLANKS);
    int offset = statement->line.indent + (int)(text - statement->text);
    statement->rest += strlen(statement->rest);
    if (!map_copy_text(target, capacity, text, characters)) {
        return map_reader_fail(statement->reader, statement->line, offset,
                               "the text is in another encoding; save the file as UTF-8");
    }
    return text_characters(text) <= characters ||
           map_reader_fail(statement->reader, statement->line, offset,
                           "the text is longer than its limit of {limit} characters",
                           ARG("limit", characters));
}

static bool read_title(Statement *statement, MapDraft *draft)
{
    return take_rest(statement, draft->map.title, sizeof draft->map.title, MAP_TITLE_CHARACTERS);
}

static bool read_hint(Statement *statement, MapDraft *draft)
{
    return take_rest(statement, draft->map.hint, sizeof draft->map.hint, MAP_HINT_CHARACTERS);
}

static bool read_theme(Statement *statement, MapDraft *draft)
{
    Error cause;
    return option_parse(&MAP_THEME, take_word(statement, BLANKS), &draft->map.theme, &cause) ||
           fail_at_word(statement, &cause);
}

static bool read_set(Statement *statement, MapDraft *draft)
{
    static const Rulebook BOOK = {TANKS_OPTIONS, TANKS_OPTION_COUNT};
    do {
        Rules rules = {0};
        Error cause;
        const char *name = take_word(statement, BLANKS "=");
        int name_offset = statement->word_offset;
        int option = rulebook_find(&BOOK, name);
        const char *value = take_word(statement, BLANKS "=");
        if (option == TANKS_MAP || option == TANKS_MISSION) {
            error_say(&cause, "a map cannot choose another map or a mission");
            return fail_at_word(statement, &cause);
        }
        if (!rules_set(&BOOK, &rules, name, value, &cause)) {
            statement->word_offset = option < 0 ? name_offset : statement->word_offset;
            return fail_at_word(statement, &cause);
        }
        statement->note.options |= (OptionSet)1 << option;
        draft->map.set_options |= (OptionSet)1 << option;
        draft->map.set_values[option] = rules.values[option];
    } while (*statement->rest != '\0');
    return true;
}

static bool read_enemy(Statement *statement, MapDraft *draft)
{
    Error cause;
    int mark = 0;
    /* TRANSLATORS: An error in a map's file. Translate it as a whole sentence. */
    if (!take_number(
            statement,
            N_("an enemy's mark must be a whole number from {low} to {high}, not \"{text}\""), 2,
            MAX_SEATS, &mark)) {
        return false;
    }
    if (!draft_find_mark(draft, (char)('0' + mark), 0)) {
        error_say(&cause, "the drawing has no mark {mark}", ARG("mark", mark));
        return fail_at_word(statement, &cause);
    }
    if (draft_find_mark(draft, (char)('0' + mark), 1)) {
        return fail_with_fault(statement, FAULT_START_TWICE, (char)('0' + mark));
    }

    MapSource source = {statement->line.number, statement->word_offset};
    const char *name = take_word(statement, BLANKS);
    statement->note.enemy = (MapEnemy){mark - 1, enemy_kind_named(name)};
    if (statement->note.enemy.kind == ENEMY_NONE) {
        Error names = {0};
        for (EnemyKind known = ENEMY_TURRET; known < ENEMY_KIND_COUNT; known++) {
            error_list(&names, (int)known - ENEMY_TURRET, ENEMY_TYPES[known].name);
        }
        error_say(&cause, "unknown enemy \"{text}\"; the enemies are: {names}",
                  ARG_CUT("text", name, QUOTED_BYTES), ARG("names", names.text));
        return fail_at_word(statement, &cause);
    }
    if (draft_is_full(draft)) {
        return fail_with_fault(statement, FAULT_TOO_MANY_ENEMIES, (char)('0' + mark));
    }
    draft_add_enemy(draft, (DraftEnemy){statement->note.enemy, source});
    return true;
}

static bool read_par(Statement *statement, MapDraft *draft)
{
    /* TRANSLATORS: Errors, as whole sentences. Par is the time and the shots that earn stars. */
    return take_number(
               statement,
               N_("par's seconds must be a whole number from {low} to {high}, not \"{text}\""), 0,
               MAX_PAR, &draft->map.par_seconds) &&
           take_number(
               statement,
               N_("par's shots must be a whole number from {low} to {high}, not \"{text}\""), 0,
               MAX_PAR, &draft->map.par_shots);
}

static bool read_crate(Statement *statement, MapDraft *draft)
{
    Error cause;
    const char *name = take_word(statement, BLANKS);
    statement->note.supply = crated_weapon_named(name);
    if (statement->note.supply == WEAPON_CANNON && !text_same(name, NO_SUPPLY)) {
        Error names = {NO_SUPPLY};
        for (WeaponKind known = FIRST_CRATED_WEAPON; known < CRATED_WEAPONS_END; known++) {
            error_list(&names, (int)known, weapon_words(known)->name);
        }
        error_say(&cause, "unknown crate \"{text}\"; the crates are: {names}",
                  ARG_CUT("text", name, QUOTED_BYTES), ARG("names", names.text));
        return fail_at_word(statement, &cause);
    }

    const MapMark *place = draft_find_mark(draft, 'C', statement->reader->crate_lines++);
    if (place) {
        draft->marks[place - draft->marks].supply = statement->note.supply;
    }
    return place || map_reader_fail(statement->reader, statement->line, statement->word_offset,
                                    "each crate needs a mark C");
}

const char *const MAP_KEYWORDS[LINE_ROW] = {"title", "hint",  "theme", "set",
                                            "par",   "enemy", "crate"};

static bool (*const READERS[LINE_ROW])(Statement *statement, MapDraft *draft) = {
    read_title, read_hint, read_theme, read_set, read_par, read_enemy, read_crate,
};

static bool read_statement(MapReader *reader, MapLine line, MapLineNote *note)
{
    Statement statement = {reader, line, .note = *note};
    if (line.length - line.indent >= LINE_SIZE) {
        return map_reader_fail(reader, line, line.indent + LINE_SIZE - 1, "the line is too long");
    }
    memcpy(statement.text, line.text + line.indent, (size_t)(line.length - line.indent));
    statement.rest = statement.text;

    const char *keyword = take_word(&statement, BLANKS);
    for (MapLineKind kind = 0; kind < LINE_ROW; kind++) {
        if (text_same(keyword, MAP_KEYWORDS[kind])) {
            bool valid = READERS[kind](&statement, reader->draft);
            *note = statement.note;
            note->kind = kind;
            return valid && (*take_word(&statement, BLANKS) == '\0' ||
                             map_reader_fail(reader, line, statement.word_offset,
                                             "the line has too many words"));
        }
    }

    Error names = {0};
    for (int kind = 0; kind < LINE_ROW; kind++) {
        error_list(&names, kind, MAP_KEYWORDS[kind]);
    }
    return map_reader_fail(
        reader, line, statement.word_offset,
        "unknown line \"{text}\"; a line is a row of the drawing, or starts with: {names}",
        ARG_CUT("text", keyword, QUOTED_BYTES), ARG("names", names.text));
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

MapRawLine map_take_line(Span *text)
{
    const uint8_t *start = text->data;
    size_t length = 0;
    while (length < text->size && start[length] != '\n' && start[length] != '\r') {
        length++;
    }
    size_t used = length + (length < text->size);
    used += used < text->size && start[length] == '\r' && start[used] == '\n';
    *text = (Span){start + used, text->size - used};
    return (MapRawLine){{start, length}, {start + length, used - length}};
}

Span map_skip_byte_order_mark(Span text)
{
    size_t size = strlen(BYTE_ORDER_MARK);
    bool has_mark = text.size >= size && memcmp(text.data, BYTE_ORDER_MARK, size) == 0;
    return has_mark ? (Span){text.data + size, text.size - size} : text;
}

/* Takes the next line that is neither blank nor a comment. `line` comes with the last one. */
static bool next_line(Span *text, MapLine *line)
{
    while (text->size > 0) {
        Span words = map_take_line(text).text;
        const char *start = (const char *)words.data;
        *line = (MapLine){start, (int)words.size, .number = line->number + 1};
        while (line->length > 0 && is_blank(start[line->length - 1])) {
            line->length--;
        }
        while (line->indent < line->length && is_blank(start[line->indent])) {
            line->indent++;
        }
        if (line->indent < line->length && start[line->indent] != '#') {
            return true;
        }
    }
    return false;
}

/* A row whose left border is missing may start with a mark, but never with two letters. */
static bool is_statement(MapLine line)
{
    const char *first = line.text + line.indent;
    return line.length - line.indent >= 2 && (first[0] | ' ') >= 'a' && (first[0] | ' ') <= 'z' &&
           (first[1] | ' ') >= 'a' && (first[1] | ' ') <= 'z';
}

static bool gather_rows(MapReader *reader, Span text)
{
    MapLine line = {0};
    while (next_line(&text, &line)) {
        if (is_statement(line)) {
            continue;
        }
        if (reader->row_count == MAX_DRAWING_ROWS) {
            return map_reader_fail(reader, line, line.indent, "a map is at most {limit} cells high",
                                   ARG("limit", MAZE_MAX_SIDE));
        }
        reader->rows[reader->row_count++] = line;
    }
    return reader->row_count > 0 ||
           map_reader_fail(reader, (MapLine){.number = int_max(line.number, 1)}, 0,
                           "there is no drawing; it starts with a border such as +---+---+---+");
}

/* A drawing that is pasted from a web page has these for its spaces. */
static Buffer without_no_break_spaces(Span text)
{
    Buffer plain = {0};
    for (size_t at = 0; at < text.size; at++) {
        bool is_space = at + 1 < text.size && memcmp(text.data + at, NO_BREAK_SPACE, 2) == 0;
        buffer_put_u8(&plain, is_space ? ' ' : text.data[at]);
        at += is_space;
    }
    return plain;
}

bool map_parse_draft(const char *name, Span text, MapDraft *draft, Buffer *notes, Error *error)
{
    MapReader reader = {name, draft, error};
    draft_clear(draft, 0, 0);
    if (text.size > 0 && memchr(text.data, '\0', text.size)) {
        return map_reader_fail(
            &reader, (MapLine){.number = 1}, 0,
            "the file has a NUL byte, so it is not plain text; save it as UTF-8");
    }

    Buffer plain = without_no_break_spaces(map_skip_byte_order_mark(text));
    text = buffer_span(&plain);
    bool valid = gather_rows(&reader, text) && map_read_drawing(&reader);
    for (MapLine line = {0}; valid && next_line(&text, &line);) {
        MapLineNote note = {line.number, LINE_ROW};
        valid = !is_statement(line) || read_statement(&reader, line, &note);
        if (notes) {
            buffer_append(notes, &note, sizeof note);
        }
    }
    buffer_free(&plain);
    return valid;
}

bool map_parse(const char *name, Span text, TankMap *map, Error *error)
{
    MapDraft draft;
    MapFaults faults;
    if (!map_parse_draft(name, text, &draft, NULL, error)) {
        return false;
    }

    map_find_faults(&draft, &faults);
    if (faults.count > 0) {
        MapSource source = faults.items[0].mark.source;
        map_fault_describe_in_file(faults.items[0], error);
        return map_reader_locate(&(MapReader){name, .error = error},
                                 (MapLine){.number = source.line}, source.offset);
    }
    draft_finish(&draft, map);
    return true;
}
