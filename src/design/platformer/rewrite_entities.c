/* A line stays as it is while the design has its entity. The rest of the design's come at the end.
 */
#include "base/memory.h"
#include "design/platformer/pieces.h"
#include "design/platformer/rewrite.h"
#include "game/platformer/entity_file.h"
#include "game/platformer/word.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

typedef struct EntityWriter {
    const Rewrite *rewrite;
    const EntityPlacement *placements; /* sorted */
    int count;
    int *written; /* at the first of some equal placements: how many of them have a line */
    int start;    /* the player's index, or `count` */
    bool has_look;
} EntityWriter;

/* The parts of a line, as offsets into the original. */
typedef struct EntityLine {
    size_t start;
    size_t words;
    size_t rest; /* the white space after its words, any comment, and its line end */
    size_t end;
} EntityLine;

static void copy(const Rewrite *rewrite, size_t from, size_t end)
{
    buffer_append(rewrite->out, rewrite->original.data + from, end - from);
}

static void put_decimal(Buffer *out, int value)
{
    char text[24];
    int size = snprintf(text, sizeof text, " %s%d.%04d", value < 0 ? "-" : "", abs(value) / TILE,
                        abs(value) % TILE);
    while (text[size - 1] == '0') {
        size--;
    }
    buffer_append(out, text, (size_t)(text[size - 1] == '.' ? size - 1 : size));
}

static void put_placement(Buffer *out, const EntityPlacement *placement)
{
    const EntityType *type = &ENTITY_TYPES[placement->kind];
    buffer_append_text(out, type->name);
    put_decimal(out, placement->position.x);
    put_decimal(out, placement->position.y);
    if (type->aimed || type->motion == MOTION_TRACK) {
        buffer_append_text(out, " DIR");
        put_decimal(out, placement->aim.x);
        put_decimal(out, placement->aim.y);
    }
}

static void put_title(const Rewrite *rewrite)
{
    buffer_append_text(rewrite->out, VERBATIM("title "));
    buffer_append_text(rewrite->out, rewrite->design->head.title);
}

static void put_look(const Rewrite *rewrite)
{
    buffer_append_text(rewrite->out, VERBATIM("look "));
    buffer_append_text(rewrite->out, LOOK_NAMES[rewrite->design->head.fields[FIELD_LOOK]]);
}

/* Gives a line to one such placement, if any has none yet. */
static bool claim(EntityWriter *writer, const EntityPlacement *placement)
{
    int first = 0;
    for (int high = writer->count; first < high;) {
        int middle = (first + high) / 2;
        if (placements_compare(&writer->placements[middle], placement) < 0) {
            first = middle + 1;
        } else {
            high = middle;
        }
    }

    int next = first + writer->written[first];
    bool found =
        next < writer->count && placements_compare(&writer->placements[next], placement) == 0;
    writer->written[first] += found;
    return found;
}

static bool is_within(Vec size, Vec position)
{
    return region_contains((Region){.end = cell_corner(size)}, position);
}

/* Its comment stays, and so does a byte-order mark. */
static void drop_line(const Rewrite *rewrite, EntityLine line)
{
    const uint8_t *text = rewrite->original.data;
    const uint8_t *comment = memchr(text + line.rest, '#', line.end - line.rest);
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (comment) {
        copy(rewrite, line.start, line.words);
        copy(rewrite, (size_t)(comment - text), line.end);
    } else if (line.start == 0 && line.words >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0) {
        copy(rewrite, 0, mark);
    }
}

/* One that was outside the level is in no design. It becomes a comment if the level has grown round
 * it, or it would come to life unasked. */
static void rewrite_entity(EntityWriter *writer, EntityLine line, const EntityPlacement *placement)
{
    const Rewrite *rewrite = writer->rewrite;
    const LevelHeader *old = &rewrite->old->header;
    bool was_inside = is_within((Vec){old->width, old->height}, placement->position);
    bool is_inside = is_within(rewrite->design->head.size, placement->position);

    if (claim(writer, placement) || (!was_inside && !is_inside)) {
        copy(rewrite, line.start, line.end);
    } else if (!was_inside) {
        copy(rewrite, line.start, line.words);
        buffer_append_text(rewrite->out, "# ");
        copy(rewrite, line.words, line.end);
    } else if (placement->kind == ENTITY_PLAYER && writer->start < writer->count &&
               claim(writer, &writer->placements[writer->start])) {
        copy(rewrite, line.start, line.words);
        put_placement(rewrite->out, &writer->placements[writer->start]);
        copy(rewrite, line.rest, line.end);
    } else {
        drop_line(rewrite, line);
    }
}

static void rewrite_setting(const Rewrite *rewrite, EntityLine line, bool same,
                            void (*put)(const Rewrite *rewrite))
{
    copy(rewrite, line.start, same ? line.rest : line.words);
    if (!same) {
        put(rewrite);
    }
    copy(rewrite, line.rest, line.end);
}

/* Steps back over the white space before an offset. */
static size_t end_of_words(Span text, size_t offset)
{
    while (text.data[offset - 1] == ' ' ||
           (text.data[offset - 1] >= '\t' && text.data[offset - 1] <= '\r')) {
        offset--;
    }
    return offset;
}

/* The scanner is at the line's start. */
static void rewrite_line(EntityWriter *writer, Scanner *scanner, size_t end)
{
    const Rewrite *rewrite = writer->rewrite;
    const DesignHead *head = &rewrite->design->head;
    const LevelHeader *old = &rewrite->old->header;
    EntityLine line = {scanner->position, .end = end};
    Span word = scanner_word(scanner);
    EntityPlacement placement;
    line.words = scanner->position - word.size;

    if (word_is(word, "title")) {
        /* With an empty one, the level has the name of its files. */
        line.rest = end_of_words(rewrite->original, end);
        rewrite_setting(rewrite, line,
                        old->title[0] == '\0' || strcmp(old->title, head->title) == 0, put_title);
    } else if (word_is(word, "look")) {
        scanner_word(scanner);
        line.rest = scanner->position;
        rewrite_setting(rewrite, line, (int)old->look == head->fields[FIELD_LOOK], put_look);
        writer->has_look = true;
    } else if (word.size > 0 && entity_line_read(scanner, word, &placement, &(Error){0})) {
        line.rest = end_of_words(rewrite->original, scanner->position);
        rewrite_entity(writer, line, &placement);
    } else {
        copy(rewrite, line.start, line.end);
    }
}

/* The original's last line may have no end. */
static void begin_line(const Rewrite *rewrite)
{
    const Buffer *out = rewrite->out;
    char last = rewrite->line_end[strlen(rewrite->line_end) - 1];
    if (out->size > 0 && out->data[out->size - 1] != (uint8_t)last) {
        buffer_append_text(rewrite->out, rewrite->line_end);
    }
}

static void add_setting(const Rewrite *rewrite, void (*put)(const Rewrite *rewrite))
{
    begin_line(rewrite);
    put(rewrite);
    buffer_append_text(rewrite->out, rewrite->line_end);
}

static void add_entity(EntityWriter *writer, int index)
{
    const Rewrite *rewrite = writer->rewrite;
    if (index < writer->count && claim(writer, &writer->placements[index])) {
        begin_line(rewrite);
        put_placement(rewrite->out, &writer->placements[index]);
        buffer_append_text(rewrite->out, rewrite->line_end);
    }
}

/* Files that had no title get none, since their name is the level's. */
static void add_new_lines(EntityWriter *writer)
{
    const Rewrite *rewrite = writer->rewrite;
    const DesignHead *head = &rewrite->design->head;
    if (rewrite->old->header.width == 0 && head->title[0] != '\0') {
        add_setting(rewrite, put_title);
    }
    if (!writer->has_look && head->fields[FIELD_LOOK] != LOOK_CLASSIC) {
        add_setting(rewrite, put_look);
    }
    add_entity(writer, writer->start);
    for (int i = 0; i < writer->count; i++) {
        add_entity(writer, i);
    }
}

void rewrite_entities(const Rewrite *rewrite)
{
    Buffer placements = {0};
    pieces_list(rewrite->design, &placements);
    int count = BUFFER_COUNT(&placements, EntityPlacement);
    EntityWriter writer = {rewrite, (const EntityPlacement *)placements.data, count,
                           memory_zeroed_array((size_t)count + 1, sizeof(int))};
    while (writer.start < count && writer.placements[writer.start].kind != ENTITY_PLAYER) {
        writer.start++;
    }

    Span text = rewrite->original;
    Scanner scanner = scanner_open((SourceFile){"", text});
    for (size_t start = 0, end = 0; start < text.size; start = end) {
        const uint8_t *line_end = memchr(text.data + start, scanner.line_end, text.size - start);
        end = line_end ? (size_t)(line_end - text.data) + 1 : text.size;
        scanner.position = start;
        rewrite_line(&writer, &scanner, end);
    }
    add_new_lines(&writer);

    free(writer.written);
    buffer_free(&placements);
}
