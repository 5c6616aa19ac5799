#include "game/platformer/entity_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/platformer/word.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    ENTRIES_PER_BLOCK = 4096
};

/* Older levels have the direction in the type's name. */
static const struct {
    const char *name;
    EntityPlacement placement;
} DIRECTED_TYPES[] = {
    {"arrow_trigger_left", {ENTITY_TRIGGER, .aim = {-TILE, 0}}},
    {"arrow_trigger_right", {ENTITY_TRIGGER, .aim = {TILE, 0}}},
};

/* Sets the kind, and the direction that holds without DIR. */
static bool read_kind(const Scanner *scanner, Span word, EntityPlacement *placement, Error *error)
{
    for (EntityKind kind = 0; kind < ENTITY_KINDS; kind++) {
        if (word_is(word, ENTITY_TYPES[kind].name)) {
            bool travels = ENTITY_TYPES[kind].motion == MOTION_TRACK;
            *placement = (EntityPlacement){kind, .aim = {travels ? USUAL_TRAVEL : -TILE, 0}};
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(DIRECTED_TYPES); i++) {
        if (word_is(word, DIRECTED_TYPES[i].name)) {
            *placement = DIRECTED_TYPES[i].placement;
            return true;
        }
    }

    Error names = {0};
    for (int i = 0; i < ENTITY_KINDS; i++) {
        error_list(&names, i, ENTITY_TYPES[i].name);
    }
    return scanner_fail(scanner, error, "unknown type \"{text}\"; the types are: {names}",
                        ARG("text", word_quote(word).text), ARG("names", names.text));
}

static bool read_number(Scanner *scanner, const char *name, int *value, Error *error)
{
    Span word = scanner_word(scanner);
    if (word.size == 0) {
        return scanner_fail(scanner, error,
                            "{name} is missing; a line is TYPE X Y, and may go on with DIR DX DY",
                            ARG("name", name));
    }
    return word_to_decimal(word, value) ||
           scanner_fail(scanner, error, "{name} must be a number such as 12 or 3.5, not \"{text}\"",
                        ARG("name", name), ARG("text", word_quote(word).text));
}

/* A type that is neither aimed nor on a track ignores DIR. */
static bool read_aim(Scanner *scanner, EntityPlacement *placement, Error *error)
{
    Vec direction = placement->aim;
    Span word = scanner_word(scanner);
    if (word_is(word, "dir")) {
        if (!read_number(scanner, "DX", &direction.x, error) ||
            !read_number(scanner, "DY", &direction.y, error)) {
            return false;
        }
        word = scanner_word(scanner);
    }
    if (word.size > 0) {
        return scanner_fail(
            scanner, error,
            "unexpected \"{text}\"; a line is TYPE X Y, and may go on with DIR DX DY",
            ARG("text", word_quote(word).text));
    }

    const EntityType *type = &ENTITY_TYPES[placement->kind];
    if (type->motion == MOTION_TRACK) {
        placement->aim = direction;
        return (abs(direction.x) <= MAX_TRAVEL && abs(direction.y) <= MAX_TRAVEL) ||
               scanner_fail(scanner, error,
                            "{name} travels too far: DX and DY must be from -{limit} to {limit}",
                            ARG("name", type->name), ARG("limit", MAX_TRAVEL / TILE));
    }
    if (type->aimed && vec_equal(direction, (Vec){0, 0})) {
        return scanner_fail(scanner, error, "DIR 0 0 is no direction for {name}",
                            ARG("name", type->name));
    }
    placement->aim = type->aimed ? direction : (Vec){0, 0};
    return true;
}

static bool is_inside(const LevelHeader *header, Vec position)
{
    return position.x >= 0 && position.x < header->width * TILE && position.y >= 0 &&
           position.y < header->height * TILE;
}

static bool set_player(const Draft *draft, const Scanner *scanner, DraftEntity entry,
                       DraftEntity *player, Error *error)
{
    if (player->line > 0) {
        /* TRANSLATORS: {name} is the first word of a line in the file, which stays English. */
        return scanner_fail(scanner, error, "a second {name}; the first is on line {line}",
                            ARG("name", "player"), ARG("line", player->line));
    }
    *player = entry;
    return is_inside(&draft->header, entry.placement.position) ||
           scanner_fail(
               scanner, error,
               "that place is outside the level: X must be from 0 to under {width}, and Y from 0 to under {height}",
               ARG("width", draft->header.width), ARG("height", draft->header.height));
}

/* An author who makes a level smaller leaves entities behind outside it. */
static bool add_entry(Draft *draft, const Scanner *scanner, DraftEntity entry, Error *error)
{
    if (!is_inside(&draft->header, entry.placement.position)) {
        level_source_warn(
            draft->source, scanner->file, entry.line,
            "%s is outside the level, and is left out: X must be from 0 to under %d, and Y from 0 to under %d",
            ENTITY_TYPES[entry.placement.kind].name, draft->header.width, draft->header.height);
        return true;
    }

    int *count = &draft->header.placement_count;
    if (*count == LEVEL_MAX_ENTITIES) {
        return scanner_fail(scanner, error, "too many entities: the limit is {limit}",
                            ARG("limit", LEVEL_MAX_ENTITIES));
    }
    if (*count % ENTRIES_PER_BLOCK == 0) {
        draft->entries = memory_resize(draft->entries,
                                       ((size_t)*count + ENTRIES_PER_BLOCK) * sizeof(DraftEntity));
    }
    draft->entries[(*count)++] = entry;
    return true;
}

bool entity_line_read(Scanner *scanner, Span word, EntityPlacement *placement, Error *error)
{
    return read_kind(scanner, word, placement, error) &&
           read_number(scanner, "X", &placement->position.x, error) &&
           read_number(scanner, "Y", &placement->position.y, error) &&
           read_aim(scanner, placement, error);
}

static bool read_entity(Draft *draft, Scanner *scanner, Span word, DraftEntity *player,
                        Error *error)
{
    DraftEntity entry = {.line = scanner->line};
    EntityPlacement *placement = &entry.placement;
    if (!entity_line_read(scanner, word, placement, error)) {
        return false;
    }
    return placement->kind == ENTITY_PLAYER ? set_player(draft, scanner, entry, player, error)
                                            : add_entry(draft, scanner, entry, error);
}

/* `line` is that of the earlier one, or 0. */
static bool take_once(const Scanner *scanner, const char *name, int *line, Error *error)
{
    int first = *line;
    *line = scanner->line;
    return first == 0 ||
           scanner_fail(scanner, error, "a second {name}; the first is on line {line}",
                        ARG("name", name), ARG("line", first));
}

static bool read_look(Scanner *scanner, LevelHeader *header, Error *error)
{
    Span name = scanner_word(scanner);
    for (LevelLook look = 0; look < LEVEL_LOOKS; look++) {
        if (word_is(name, LOOK_NAMES[look])) {
            header->look = look;
            Span more = scanner_word(scanner);
            return more.size == 0 ||
                   scanner_fail(scanner, error, "unexpected \"{text}\"; a look is one word",
                                ARG("text", word_quote(more).text));
        }
    }

    Error names = {0};
    for (int i = 0; i < LEVEL_LOOKS; i++) {
        error_list(&names, i, LOOK_NAMES[i]);
    }
    return scanner_fail(scanner, error, "unknown look \"{text}\"; the looks are: {names}",
                        ARG("text", word_quote(name).text), ARG("names", names.text));
}

static void copy_title(char title[LEVEL_TITLE_SIZE], Span text)
{
    char whole[LEVEL_TITLE_SIZE] = {0};
    memcpy(whole, text.data, text.size < sizeof whole ? text.size : sizeof whole - 1);
    text_copy_line(title, LEVEL_TITLE_SIZE, whole, LEVEL_TITLE_CHARACTERS);
}

void entity_file_trim_title(LevelHeader *header)
{
    Scanner scanner =
        scanner_open((SourceFile){"", {(const uint8_t *)header->title, strlen(header->title)}});
    Span trimmed = scanner_rest(&scanner);
    if (trimmed.size > 0) {
        copy_title(header->title, trimmed);
    }
}

static void read_title(Scanner *scanner, LevelHeader *header)
{
    Span rest = scanner_rest(scanner);
    if (rest.size > 0) {
        copy_title(header->title, rest);
        entity_file_trim_title(header);
    }
}

bool entity_file_read(Draft *draft, Error *error)
{
    assert(draft->tiles);
    Scanner scanner = scanner_open(draft->source->entities);
    DraftEntity player = {0};
    int look_line = 0;
    int title_line = 0;
    for (Span word = scanner_any_word(&scanner); word.size > 0; word = scanner_any_word(&scanner)) {
        bool valid;
        if (word_is(word, "look")) {
            valid = take_once(&scanner, "look", &look_line, error) &&
                    read_look(&scanner, &draft->header, error);
        } else if (word_is(word, "title")) {
            valid = take_once(&scanner, "title", &title_line, error);
            read_title(&scanner, &draft->header);
        } else {
            valid = read_entity(draft, &scanner, word, &player, error);
        }
        if (!valid) {
            return false;
        }
    }
    if (player.line == 0 && !draft->may_lack_player) {
        return scanner_fail(&scanner, error,
                            "the player is missing; add a line such as \"player 1 2\"");
    }

    draft->header.start = player.placement.position;
    draft->player_line = player.line;
    return true;
}
