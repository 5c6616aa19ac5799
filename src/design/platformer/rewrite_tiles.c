/* A tile keeps its spelling if it is the same as the original's at that place, counted from the
 * lower left corner. A new one is padded as the original's are. */
#include "design/platformer/rewrite.h"
#include "game/platformer/tile_file.h"
#include "game/platformer/word.h"

#include <stdio.h>
#include <string.h>

enum {
    LONG_CODE_DIGITS = 5,
    CODE_TEXT_SIZE = 16,
};

/* A word, and the white space and comments before it. */
typedef struct TileWord {
    Span gap;
    Span word;
} TileWord;

typedef struct TileWriter {
    const Rewrite *rewrite;
    Scanner scanner;
    bool renumbered;
    char codes[TILE_KINDS][CODE_TEXT_SIZE];
    int field;   /* the width that spaces pad a code to, or 0 */
    bool spaced; /* what was written last is a gap */
} TileWriter;

static Span span_of(const char *text)
{
    return (Span){(const uint8_t *)text, strlen(text)};
}

static TileWord next_word(Scanner *scanner)
{
    Span text = scanner->file.text;
    size_t from = scanner->position;
    Span word = scanner_any_word(scanner);
    size_t end = word.size > 0 ? (size_t)(word.data - text.data) : text.size;
    return (TileWord){{text.data + from, end - from}, word};
}

static bool has_comment(Span gap)
{
    return memchr(gap.data, '#', gap.size) != NULL;
}

/* The long numbering is needed for scenery. It cannot be kept without a code that shows it. */
static bool chooses_long_numbering(const Design *design, bool was_long)
{
    bool used[TILE_KINDS] = {0};
    for (int x = 0; x < design->head.size.x; x++) {
        const uint8_t *column = design_column(design, x);
        for (int y = 0; column && y < design->head.size.y; y++) {
            used[column[y]] = true;
        }
    }

    bool is_long = false;
    for (Tile tile = 0; tile < TILE_KINDS; tile++) {
        is_long |= used[tile] && (tile_code(tile, false) == NO_TILE_CODE ||
                                  (was_long && tile_code(tile, true) > LAST_SHORT_CODE));
    }
    return is_long;
}

/* The first empty tile that has another before it on its line shows how codes are padded. */
static TileWord find_sample(Scanner scanner)
{
    for (int line = 0;; line = scanner.line) {
        TileWord next = next_word(&scanner);
        int code = 0;
        if (next.word.size == 0 ||
            (scanner.line == line && word_to_count(next.word, &code) && code == 0)) {
            return next;
        }
    }
}

static void choose_spelling(TileWriter *writer)
{
    const Draft *old = writer->rewrite->old;
    bool is_long = chooses_long_numbering(writer->rewrite->design, old->long_numbering);
    writer->renumbered = is_long != old->long_numbering;

    TileWord sample = find_sample(writer->scanner);
    int digits = sample.word.size < CODE_TEXT_SIZE ? (int)sample.word.size : 0;
    if (old->header.width == 0) {
        writer->field = is_long ? LONG_CODE_DIGITS : 0;
    } else if (digits == 1 && sample.gap.size > 1 && sample.gap.size < CODE_TEXT_SIZE) {
        writer->field = (int)sample.gap.size;
    }
    for (Tile tile = 0; tile < TILE_KINDS; tile++) {
        snprintf(writer->codes[tile], CODE_TEXT_SIZE, "%0*d", digits, tile_code(tile, is_long));
    }
}

static void put_gap(TileWriter *writer, Span gap)
{
    if (!writer->spaced || has_comment(gap)) {
        buffer_append(writer->rewrite->out, gap.data, gap.size);
    }
    writer->spaced = true;
}

static void put_word(TileWriter *writer, Span word)
{
    buffer_append(writer->rewrite->out, word.data, word.size);
    writer->spaced = false;
}

/* Moves a code's start so that it ends where one of that width would. */
static void align(Buffer *out, int width, int code_width)
{
    for (; width > code_width; width--) {
        buffer_put_u8(out, ' ');
    }
    for (; width < code_width && out->data[out->size - 1] == ' ' && out->data[out->size - 2] <= ' ';
         width++) {
        out->size--;
    }
}

/* `replaced` is empty where the level has grown. */
static void put_code(TileWriter *writer, Tile tile, Span replaced)
{
    Span code = span_of(writer->codes[tile]);
    if (writer->field > 0) {
        align(writer->rewrite->out, replaced.size > 0 ? (int)replaced.size : writer->field,
              (int)code.size);
    }
    put_word(writer, code);
}

static void put_side(TileWriter *writer, int side, int old_side, const char *usual_gap)
{
    char number[CODE_TEXT_SIZE];
    snprintf(number, sizeof number, "%d", side);
    TileWord next = next_word(&writer->scanner);
    put_gap(writer, old_side > 0 ? next.gap : span_of(usual_gap));
    put_word(writer, side == old_side ? next.word : span_of(number));
}

/* What lies between the height and the first tile stays above all the rows. */
static void put_preamble(TileWriter *writer)
{
    Scanner ahead = writer->scanner;
    TileWord first = next_word(&ahead);
    if (first.word.size > 0) {
        put_gap(writer, first.gap);
        writer->scanner.position += first.gap.size;
    }
}

static void put_tile(TileWriter *writer, Vec cell)
{
    const Rewrite *rewrite = writer->rewrite;
    const LevelHeader *old = &rewrite->old->header;
    bool was_there = cell.x < old->width && cell.y < old->height;
    bool is_there = region_contains(design_cells(rewrite->design), cell);
    TileWord next = was_there ? next_word(&writer->scanner) : (TileWord){span_of("")};
    if (!is_there) {
        if (has_comment(next.gap)) {
            put_gap(writer, next.gap);
        }
        return;
    }

    Tile tile = (Tile)design_site(rewrite->design, cell);
    bool same =
        was_there && tile == rewrite->old->tiles[(old->height - 1 - cell.y) * old->width + cell.x];
    put_gap(writer, next.gap.size > 0 ? next.gap : span_of(cell.x == 0 ? rewrite->line_end : " "));
    if (same && (!writer->renumbered || tile == TILE_EMPTY)) {
        put_word(writer, next.word);
    } else {
        put_code(writer, tile, next.word);
    }
}

void rewrite_tiles(const Rewrite *rewrite)
{
    TileWriter writer = {rewrite, scanner_open((SourceFile){"", rewrite->original})};
    Vec size = rewrite->design->head.size;
    Vec old = {rewrite->old->header.width, rewrite->old->header.height};
    choose_spelling(&writer);
    put_side(&writer, size.x, old.x, "");
    put_side(&writer, size.y, old.y, " ");
    put_preamble(&writer);

    Vec both = vec_max(size, old);
    for (Vec cell = {0, both.y - 1}; cell.y >= 0; cell.y--) {
        for (cell.x = 0; cell.x < both.x; cell.x++) {
            put_tile(&writer, cell);
        }
    }
    put_gap(&writer, old.x > 0 ? next_word(&writer.scanner).gap : span_of(rewrite->line_end));
}
