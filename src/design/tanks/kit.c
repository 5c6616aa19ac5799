#include "design/tanks/kit.h"

#include "design/tanks/checks.h"
#include "design/tanks/conversion.h"
#include "design/tanks/palette.h"
#include "design/tanks/pieces.h"
#include "design/tanks/settings.h"
#include "design/tanks/writing.h"
#include "game/tanks/map_faults.h"
#include "game/tanks/map_text.h"
#include "game/tanks/symmetric_maze.h"
#include "game/tanks/tanks.h"

#include <assert.h>
#include <string.h>

enum {
    BLANK_WIDTH = 9,
    BLANK_HEIGHT = 6,
    GENERATED_WIDTH = 11,
    GENERATED_HEIGHT = 7,
    GENERATED_LOOPS = 35,
};

static Design start_blank(void)
{
    Design design = design_create(&TANKS_KIT, (Vec){BLANK_WIDTH, BLANK_HEIGHT});
    design_add_piece(&design, (Piece){PIECE_START, 0, cell_corner((Vec){1, 1})});
    design_add_piece(
        &design, (Piece){PIECE_START, 1, cell_corner((Vec){BLANK_WIDTH - 2, BLANK_HEIGHT - 2})});
    return design;
}

/* It is the same after half a turn, with a start in each corner. */
static Design generate(uint64_t seed)
{
    Random random = random_stream(seed, 0);
    Maze maze;
    MapDraft draft;
    symmetric_maze_generate(&maze, GENERATED_WIDTH, GENERATED_HEIGHT, GENERATED_LOOPS, &random);
    draft_clear(&draft, maze.width, maze.height);
    for (int edge = 0; edge < 2 * maze_cell_count(&maze); edge++) {
        bool is_walled = maze_passage(&maze, edge_cell(edge), edge_side(edge)) == NO_CELL;
        draft.map.edges[edge] = is_walled && maze_has_edge(&maze, edge) ? EDGE_WALL : EDGE_OPEN;
    }

    const int corners[] = {0, (maze.height - 1) * maze.width};
    for (int seat = 0; seat < 2 * COUNT_OF(corners); seat++) {
        int cell = seat % 2 ? symmetric_cell(&maze, corners[seat / 2]) : corners[seat / 2];
        draft_add_mark(&draft, (MapMark){sign_of_seat(seat), cell});
    }
    return design_from_draft(&TANKS_KIT, &draft);
}

static Design unpack(Span packed)
{
    TankMap map;
    MapDraft draft;
    bool is_map = map_unpack(packed, &map);
    assert(is_map);
    (void)is_map;
    draft_from_map(&draft, &map);
    return design_from_draft(&TANKS_KIT, &draft);
}

static bool pack(const Design *design, Buffer *packed, Error *error)
{
    MapDraft draft;
    TankMap map;
    design_to_draft(design, &draft);
    if (!map_verify_draft(&draft, error)) {
        return false;
    }
    draft_finish(&draft, &map);
    map_pack(&map, packed);
    return true;
}

/* Up to its highest start, as far as its mode allows. */
static int count_players(const Design *design)
{
    PieceList pieces = map_pieces(design);
    int players = 0;
    for (int i = 0; i < pieces.count; i++) {
        if (pieces.items[i].kind == PIECE_START) {
            players = int_max(players, pieces.items[i].variant + 1);
        }
    }
    Rules rules = map_chosen_rules(design);
    Contest contest = game_contest(&TANKS_GAME, &rules);
    return int_clamp(players, contest.min_seats, contest.max_seats);
}

/* Never 0. */
static int hash_title(const char *title)
{
    return (int)(hash_add_bytes(HASH_START, title, strlen(title)) % INT32_MAX) + 1;
}

static bool read_files(const LevelFile files[], const char *title, Design *design, Error *error)
{
    MapDraft draft;
    if (files[0].text.size > MAP_MAX_FILE_SIZE) {
        return error_say(error, "{file}: a map's file is at most 1 MiB",
                         ARG_CUT("file", files[0].name, 200));
    }
    if (!map_parse_draft(files[0].name, files[0].text, &draft, NULL, error)) {
        return false;
    }

    *design = design_from_draft(&TANKS_KIT, &draft);
    DesignHead *head = design_edit_head(design);
    if (head->title[0] == '\0' && title) {
        map_copy_text(head->title, sizeof head->title, title, DESIGN_TITLE_CHARACTERS);
        head->fields[FIELD_LENT_TITLE] = hash_title(head->title);
    }
    return true;
}

static void write_files(const Design *design, const Span originals[], Buffer files[])
{
    MapDraft draft;
    bool is_title_lent = design->head.fields[FIELD_LENT_TITLE] == hash_title(design->head.title);
    design_to_draft(design, &draft);
    map_write(&draft, originals ? originals[0] : (Span){0}, is_title_lent, &files[0]);
}

const DesignKit TANKS_KIT = {
    .game = &TANKS_GAME,
    .title = N_("Tank map"),

    .has_edges = true,
    .min_size = {MAP_MIN_WIDTH, MAP_MIN_HEIGHT},
    .max_size = {MAZE_MAX_SIDE, MAZE_MAX_SIDE},
    .site_values = EDGE_KINDS,
    .max_pieces = MAX_DRAFT_ITEMS,
    .field_limits = {[FIELD_THEME] = MAP_THEME_COUNT,
                     [FIELD_PAR_SECONDS] = MAX_PAR,
                     [FIELD_PAR_SHOTS] = MAX_PAR,
                     [FIELD_LENT_TITLE] = INT32_MAX},
    .has_hint = true,

    .palette = MAP_PALETTE,
    .palette_size = MAP_ENTRY_COUNT,
    .make_piece = map_make_piece,
    .make_twin = map_make_twin,
    .make_room = map_make_room,
    .admit = map_admit,
    .piece_is_valid = map_piece_is_valid,
    .piece_name = map_piece_name,

    .setting_count = MAP_SETTING_COUNT,
    .quick_settings = SETTING_THEME + 1,
    .setting = map_setting,
    .change_setting = map_change_setting,

    .start_blank = start_blank,
    .generate = generate,
    .built_in_count = MISSION_COUNT + BUILT_IN_MAP_COUNT,
    .unpack = unpack,

    .pack = pack,
    .count_players = count_players,
    .rules = map_chosen_rules,

    .file_count = 1,
    .suffixes = {".map"},
    .max_file_size = MAP_MAX_FILE_SIZE,
    .read_files = read_files,
    .write_files = write_files,

    .checker_size = sizeof(MapChecker),
    .check = map_check,
};
