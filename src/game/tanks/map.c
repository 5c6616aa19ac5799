#include "game/tanks/map.h"

#include "base/codec.h"

#include <stdio.h>
#include <string.h>

enum {
    PACKED_VERSION = 1,
    EDGES_IN_A_BYTE = 4,
    /* Enough to come back out of an enemy's way. */
    DEATHMATCH_CELLS = 8,
    WAVES_CELLS = 24,
};

const Option MAP_THEME = {
    .name = "theme",
    .kind = OPTION_CHOICE,
    .max = MAP_THEME_COUNT,
    .words = (const char *const[]){"any", "slate", "desert", "snow", "circuit", "paper"},
};

void map_clear(TankMap *map, int width, int height)
{
    *map = (TankMap){.width = width, .height = height, .flags = {NO_CELL, NO_CELL}};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        map->starts[seat] = NO_CELL;
    }
}

static void add_walls(const TankMap *map, unsigned kinds, Maze *maze)
{
    for (int edge = 0; edge < 2 * maze_cell_count(maze); edge++) {
        if (kinds >> map->edges[edge] & 1) {
            maze_set_wall(maze, edge_cell(edge), edge_side(edge), true);
        }
    }
}

void map_build_maze(const TankMap *map, unsigned kinds, Maze *maze)
{
    maze_clear(maze, map->width, map->height);
    add_walls(map, kinds, maze);
}

void map_build_fences(const TankMap *map, Maze *maze)
{
    *maze = (Maze){map->width, map->height};
    add_walls(map, 1 << EDGE_FENCE, maze);
}

bool map_has_edge_of(const TankMap *map, EdgeKind kind)
{
    return memchr(map->edges, (int)kind, (size_t)2 * (size_t)(map->width * map->height)) != NULL;
}

int map_count_starts(const TankMap *map)
{
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        count += map->starts[seat] != NO_CELL;
    }
    return count;
}

bool map_suits(const TankMap *map, TankMode mode)
{
    int cells = map->width * map->height;
    const bool suits[MODE_COUNT] = {
        [MODE_LAST_TANK] = true,
        [MODE_DEATHMATCH] = cells >= DEATHMATCH_CELLS,
        [MODE_FLAG] = map->flags[0] != NO_CELL,
        [MODE_HILL] = map->hills.count > 0,
        [MODE_WAVES] = cells >= WAVES_CELLS,
        [MODE_MISSION] = map->enemy_count > 0,
    };
    return suits[mode];
}

/* The size of the well-formed character at the start of a text, or 0. */
static size_t character_size(const uint8_t *text)
{
    static const uint32_t LEAST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    size_t size = (size_t)__builtin_clz(~((uint32_t)text[0] << 24));
    if (size < 2 || size > 4) {
        return size == 0;
    }

    uint32_t code = text[0] & 0x7fU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (text[i] & 0x3f);
    }
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= LEAST[size] && code <= 0x10ffff && !is_surrogate ? size : 0;
}

bool map_copy_text(char *target, size_t capacity, const char *source, int characters)
{
    bool is_utf8 = true;
    size_t used = 0;
    size_t end = 0; /* of the last character that is no space */
    for (const uint8_t *next = (const uint8_t *)source; *next != '\0' && characters > 0;) {
        size_t size = character_size(next);
        bool is_latin = size == 2 && next[0] == 0xc2;
        bool is_space = *next == ' ' || *next == '\t' || (is_latin && next[1] == 0xa0);
        bool is_control = *next < ' ' || *next == 0x7f || (is_latin && next[1] < 0xa0);
        if (used + size >= capacity) {
            break;
        }
        if (is_space && used > 0) {
            target[used++] = ' ';
            characters--;
        } else if (size > 0 && !is_space && !is_control) {
            memcpy(target + used, next, size);
            used += size;
            end = used;
            characters--;
        }
        is_utf8 &= size > 0;
        next += size > 0 ? size : 1;
    }
    target[end] = '\0';
    return is_utf8;
}

static void code_line(Codec codec, char *text, size_t capacity, int characters)
{
    char read[4 * MAP_HINT_CHARACTERS + 1];
    snprintf(read, sizeof read, "%s", text);
    codec_string(codec, read, capacity);
    map_copy_text(text, capacity, read, characters);
}

static void code_theme(Codec codec, TankMap *map)
{
    char name[OPTION_TEXT_SIZE];
    option_format(&MAP_THEME, map->theme, name);
    codec_string(codec, name, sizeof name);
    codec_require(codec, option_parse(&MAP_THEME, name, &map->theme, &(Error){0}));
}

static void code_settings(Codec codec, TankMap *map)
{
    static const Rulebook BOOK = {TANKS_OPTIONS, TANKS_OPTION_COUNT};
    OptionSet left = map->set_options;
    for (int count = codec_choice(codec, __builtin_popcount(left), MAX_OPTIONS + 1); count > 0;
         count--, left &= left - 1) {
        char name[OPTION_TEXT_SIZE] = "";
        char value[OPTION_TEXT_SIZE] = "";
        if (codec.out) {
            int option = __builtin_ctz(left);
            snprintf(name, sizeof name, "%s", TANKS_OPTIONS[option].name);
            option_format(&TANKS_OPTIONS[option], map->set_values[option], value);
        }
        codec_string(codec, name, sizeof name);
        codec_string(codec, value, sizeof value);

        int option = rulebook_find(&BOOK, name);
        bool is_known = option >= 0 && option_parse(&TANKS_OPTIONS[option], value,
                                                    &map->set_values[option], &(Error){0});
        codec_require(codec, is_known && option != TANKS_MAP && option != TANKS_MISSION);
        map->set_options |= is_known ? (OptionSet)1 << option : 0;
    }
}

static void code_edges(Codec codec, TankMap *map)
{
    Maze size = {map->width, map->height};
    for (int first = 0; first < 2 * maze_cell_count(&size); first += EDGES_IN_A_BYTE) {
        uint8_t *kinds = &map->edges[first];
        uint8_t byte = (uint8_t)(kinds[0] | kinds[1] << 2 | kinds[2] << 4 | kinds[3] << 6);
        codec_u8(codec, &byte);
        for (int i = 0; i < EDGES_IN_A_BYTE; i++) {
            kinds[i] = byte >> 2 * i & (EDGE_KINDS - 1);
            codec_require(codec, kinds[i] == EDGE_OPEN || maze_has_edge(&size, first + i));
        }
    }
}

static void code_places(Codec codec, MapPlaces *places, int last_cell)
{
    codec_int(codec, &places->count, 0, MAX_MAP_PLACES);
    for (int i = 0; i < places->count; i++) {
        codec_int(codec, &places->cells[i], 0, last_cell);
    }
}

static void code_marks(Codec codec, TankMap *map)
{
    int last_cell = map->width * map->height - 1;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        codec_int(codec, &map->starts[seat], NO_CELL, last_cell);
    }
    for (int side = 0; side < FLAG_SIDES; side++) {
        codec_int(codec, &map->flags[side], NO_CELL, last_cell);
    }
    codec_require(codec, (map->flags[0] == NO_CELL) == (map->flags[1] == NO_CELL));
    code_places(codec, &map->hills, last_cell);
    code_places(codec, &map->crates, last_cell);
}

static void code_mission(Codec codec, TankMap *map)
{
    char name[OPTION_TEXT_SIZE];
    codec_int(codec, &map->enemy_count, 0, MAX_MAP_ENEMIES);
    for (MapEnemy *enemy = map->enemies; enemy < map->enemies + map->enemy_count; enemy++) {
        snprintf(name, sizeof name, "%s", ENEMY_TYPES[enemy->kind].name);
        codec_int(codec, &enemy->seat, 1, MAX_SEATS - 1);
        codec_string(codec, name, sizeof name);
        enemy->kind = enemy_kind_named(name);
        codec_require(codec, enemy->kind != ENEMY_NONE && map->starts[enemy->seat] != NO_CELL);
    }

    codec_int(codec, &map->par_seconds, 0, MAX_PAR);
    codec_int(codec, &map->par_shots, 0, MAX_PAR);
}

/* A place that starts with nothing has an empty name. */
static void code_supplies(Codec codec, TankMap *map)
{
    int count = 0;
    for (WeaponKind *weapon = map->supplies; weapon < map->supplies + map->crates.count; weapon++) {
        char name[OPTION_TEXT_SIZE];
        snprintf(name, sizeof name, "%s",
                 *weapon == WEAPON_CANNON ? "" : weapon_words(*weapon)->name);
        codec_string(codec, name, sizeof name);
        *weapon = crated_weapon_named(name);
        count += *weapon != WEAPON_CANNON;
        codec_require(codec, *weapon != WEAPON_CANNON || name[0] == '\0');
    }
    codec_require(codec, count <= MAX_CRATES);
}

static void code_map(Codec codec, TankMap *map)
{
    int version = PACKED_VERSION;
    codec_int(codec, &version, 1, PACKED_VERSION);
    code_line(codec, map->title, sizeof map->title, MAP_TITLE_CHARACTERS);
    code_line(codec, map->hint, sizeof map->hint, MAP_HINT_CHARACTERS);
    code_theme(codec, map);
    code_settings(codec, map);
    codec_int(codec, &map->width, MAP_MIN_WIDTH, MAZE_MAX_SIDE);
    codec_int(codec, &map->height, MAP_MIN_HEIGHT, MAZE_MAX_SIDE);
    code_edges(codec, map);
    code_marks(codec, map);
    code_mission(codec, map);
    code_supplies(codec, map);
}

void map_pack(const TankMap *map, Buffer *packed)
{
    TankMap copy = *map;
    code_map((Codec){.out = packed}, &copy);
}

bool map_unpack(Span packed, TankMap *map)
{
    Reader in = reader_over(packed.data, packed.size);
    *map = (TankMap){0};
    code_map((Codec){.in = &in}, map);
    return !in.failed && reader_remaining(&in) == 0;
}
