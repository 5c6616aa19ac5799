#include "game/platformer/tile_file.h"

#include "base/memory.h"
#include "game/platformer/word.h"

typedef struct CodeRange {
    int first;
    int last;
    Tile tile;
    bool distinct; /* each code is a kind of its own */
} CodeRange;

typedef struct Numbering {
    const char *refusal; /* a message about the unknown code {text} */
    CodeRange ranges[6];
} Numbering;

static const Numbering SHORT_NUMBERING = {
    /* TRANSLATORS: An error. Translate it as whole sentences. */
    N_("unknown tile code {text}; with no code above 10000, the codes are 0 (empty), 1 to 3 (solid), 4 (exit), 5 (ledge) "
       "and 6 (block)"),
    {{0, 0, TILE_EMPTY},
     {1, 3, TILE_SOLID},
     {4, 4, TILE_EXIT},
     {5, 5, TILE_LEDGE},
     {6, 6, TILE_BLOCK}}};

static const Numbering LONG_NUMBERING = {
    /* TRANSLATORS: An error. Translate it as whole sentences. */
    N_("unknown tile code {text}; in a file with codes above 10000, they are 0 (empty), 1 (exit), 10001 to 10008 (solid), "
       "20001 to 20012 (scenery), 30001 (ledge) and 30002 (block)"),
    {{0, 0, TILE_EMPTY},
     {1, 1, TILE_EXIT},
     {10001, 10008, TILE_SOLID},
     {20001, 20000 + SCENERY_KINDS, TILE_FIRST_SCENERY, .distinct = true},
     {30001, 30001, TILE_LEDGE},
     {30002, 30002, TILE_BLOCK}}};

int tile_code(Tile tile, bool long_numbering)
{
    const Numbering *numbering = long_numbering ? &LONG_NUMBERING : &SHORT_NUMBERING;
    for (int i = 0; i < COUNT_OF(numbering->ranges); i++) {
        const CodeRange *range = &numbering->ranges[i];
        int offset = (int)tile - (int)range->tile;
        if (offset >= 0 && offset <= (range->distinct ? range->last - range->first : 0)) {
            return range->first + offset;
        }
    }
    return NO_TILE_CODE;
}

/* Takes a copy of the scanner, to look ahead. */
static const Numbering *find_numbering(Scanner scanner)
{
    for (Span word = scanner_any_word(&scanner); word.size > 0; word = scanner_any_word(&scanner)) {
        int code = 0;
        if (word_to_count(word, &code) && code > LAST_SHORT_CODE) {
            return &LONG_NUMBERING;
        }
    }
    return &SHORT_NUMBERING;
}

typedef struct SideRefusals {
    const char *missing;
    const char *no_number;
    const char *too_large;
} SideRefusals;

static const SideRefusals WIDTH = {
    /* TRANSLATORS: Errors. Translate them as whole sentences. */
    N_("the width is missing; a level starts with its width and height"),
    N_("the width must be a whole number from 1 to {limit}, not \"{text}\""),
    N_("the width of {text} is past the limit of {limit} tiles"),
};

static const SideRefusals HEIGHT = {
    /* TRANSLATORS: Errors. Translate them as whole sentences. */
    N_("the height is missing; a level starts with its width and height"),
    N_("the height must be a whole number from 1 to {limit}, not \"{text}\""),
    N_("the height of {text} is past the limit of {limit} tiles"),
};

static bool read_side(Scanner *scanner, const SideRefusals *refusals, int limit, int *side,
                      Error *error)
{
    Span word = scanner_any_word(scanner);
    if (word.size == 0) {
        return scanner_fail(scanner, error, refusals->missing);
    }
    bool is_number = word_to_count(word, side) && *side > 0;
    return (is_number && *side <= limit) ||
           scanner_fail(scanner, error, is_number ? refusals->too_large : refusals->no_number,
                        ARG("limit", limit), ARG("text", word_quote(word).text));
}

static bool read_tile(const Scanner *scanner, Span word, const Numbering *numbering, uint8_t *tile,
                      Error *error)
{
    int code = 0;
    if (!word_to_count(word, &code)) {
        return scanner_fail(scanner, error, "a tile code must be a whole number, not \"{text}\"",
                            ARG("text", word_quote(word).text));
    }
    for (int i = 0; i < COUNT_OF(numbering->ranges); i++) {
        const CodeRange *range = &numbering->ranges[i];
        if (code >= range->first && code <= range->last) {
            *tile = (uint8_t)((int)range->tile + (range->distinct ? code - range->first : 0));
            return true;
        }
    }
    return scanner_fail(scanner, error, numbering->refusal, ARG("text", word_quote(word).text));
}

bool tile_file_read(Draft *draft, Error *error)
{
    LevelHeader *header = &draft->header;
    Scanner scanner = scanner_open(draft->source->tiles);
    if (!read_side(&scanner, &WIDTH, LEVEL_MAX_WIDTH, &header->width, error) ||
        !read_side(&scanner, &HEIGHT, LEVEL_MAX_HEIGHT, &header->height, error)) {
        return false;
    }

    const Numbering *numbering = find_numbering(scanner);
    draft->long_numbering = numbering == &LONG_NUMBERING;
    int area = header->width * header->height;
    int last_line = scanner.line;
    bool has_exit = false;
    draft->tiles = memory_zeroed((size_t)area);
    for (int i = 0; i < area; i++) {
        Span word = scanner_any_word(&scanner);
        if (word.size == 0) {
            scanner.line = last_line;
            return scanner_fail(
                &scanner, error,
                "too few tiles: {width} x {height} needs {area}, and there are {found}",
                ARG("width", header->width), ARG("height", header->height), ARG("area", area),
                ARG("found", i));
        }
        if (!read_tile(&scanner, word, numbering, &draft->tiles[i], error)) {
            return false;
        }
        last_line = scanner.line;
        has_exit |= draft->tiles[i] == TILE_EXIT;
    }

    if (scanner_any_word(&scanner).size > 0) {
        return scanner_fail(&scanner, error, "too many tiles: {width} x {height} needs only {area}",
                            ARG("width", header->width), ARG("height", header->height),
                            ARG("area", area));
    }
    if (!has_exit) {
        level_source_warn(draft->source, scanner.file, last_line,
                          "the level has no exit, so it cannot be won");
    }
    return true;
}
