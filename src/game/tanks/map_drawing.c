#include "game/tanks/map_drawing.h"

#include <ctype.h>
#include <string.h>

const char *const LEVEL_EDGES[EDGE_KINDS] = {"   ", "---", "###", "..."};
const char UPRIGHT_EDGES[EDGE_KINDS] = {' ', '|', '#', ':'};

bool map_reader_locate(const MapReader *reader, MapLine line, int offset)
{
    return error_wrap(reader->error, "%.200s:%d:%d", reader->name, line.number, offset + 1);
}

/* Of a column of the drawing, within its line. */
static int offset_of(const MapReader *reader, int column)
{
    return reader->rows[0].indent + column;
}

static char character_at(const MapReader *reader, int row, int column)
{
    MapLine line = reader->rows[row];
    int offset = offset_of(reader, column);
    return (char)(offset < line.length ? line.text[offset] : ' ');
}

static bool read_size(const MapReader *reader)
{
    TankMap *map = &reader->draft->map;
    MapLine top = reader->rows[0];
    int columns = top.length - top.indent;
    int last_row = reader->row_count - 1;
    map->width = (columns - 1) / CELL_COLUMNS;
    map->height = last_row / 2;
    if (columns % CELL_COLUMNS != 1) {
        return map_reader_fail(
            reader, top, top.length - 1,
            "a drawing starts with a border such as +---+---+---+, where each cell is "
            "three characters wide");
    }
    if (map->width < MAP_MIN_WIDTH || map->width > MAZE_MAX_SIDE) {
        return map_reader_fail(
            reader, top, top.length - 1, "a map is {low} to {high} cells wide, not {size}",
            ARG("low", MAP_MIN_WIDTH), ARG("high", MAZE_MAX_SIDE), ARG("size", map->width));
    }
    if (last_row % 2 != 0) {
        return map_reader_fail(
            reader, reader->rows[last_row], offset_of(reader, 0),
            "the drawing must end with a border, and have a row of posts between any "
            "two rows of cells");
    }
    return map->height >= MAP_MIN_HEIGHT ||
           map_reader_fail(reader, reader->rows[last_row], top.indent,
                           "a map is {low} to {high} cells high, not {size}",
                           ARG("low", MAP_MIN_HEIGHT), ARG("high", MAZE_MAX_SIDE),
                           ARG("size", map->height));
}

static bool refuse_character(const MapReader *reader, MapLine line, int offset)
{
    if (line.text[offset] == '\t') {
        return map_reader_fail(reader, line, offset,
                               "a tab cannot be drawn; use spaces, + - | # . : and the marks");
    }
    if (iscntrl((unsigned char)line.text[offset])) {
        return map_reader_fail(
            reader, line, offset,
            "a control character, as in a colour code, cannot be drawn; use spaces, + - | # . : and the marks");
    }
    return map_reader_fail(reader, line, offset,
                           "that character cannot be drawn; use spaces, + - | # . : and the marks");
}

/* A character of several bytes would shift all that follows it, so it is named first. */
static bool check_row(const MapReader *reader, int row)
{
    MapLine line = reader->rows[row];
    MapLine top = reader->rows[0];
    for (int offset = line.indent; offset < line.length; offset++) {
        if (line.text[offset] < ' ' || line.text[offset] > '~') {
            return refuse_character(reader, line, offset);
        }
    }
    if (line.indent < top.indent) {
        return map_reader_fail(reader, line, line.indent,
                               "the row is ragged: it starts left of the top border");
    }
    if (line.length > top.length) {
        return map_reader_fail(reader, line, top.length,
                               "the row is ragged: it is longer than the top border");
    }
    return line.length == top.length ||
           map_reader_fail(
               reader, line, line.length,
               "the row is ragged, or has a gap in the border: it is shorter than the top border");
}

static bool set_edge(const MapReader *reader, int row, int column, int edge, EdgeKind kind)
{
    if (edge != NO_EDGE) {
        reader->draft->map.edges[edge] = (uint8_t)kind;
    }
    return edge != NO_EDGE || kind == EDGE_WALL ||
           map_reader_fail(reader, reader->rows[row], offset_of(reader, column),
                           "there is a gap in the border, which must be all wall");
}

static bool read_row_of_posts(const MapReader *reader, int row)
{
    const TankMap *map = &reader->draft->map;
    bool is_border = row == 0 || row == 2 * map->height;
    for (int x = 0; x <= map->width; x++) {
        int column = x * CELL_COLUMNS;
        if (character_at(reader, row, column) != '+') {
            return map_reader_fail(reader, reader->rows[row], offset_of(reader, column),
                                   "every corner needs a post, drawn as +");
        }
        if (x == map->width) {
            break;
        }

        const char *drawn = reader->rows[row].text + offset_of(reader, column + 1);
        EdgeKind kind = EDGE_OPEN;
        while (kind < EDGE_KINDS && memcmp(drawn, LEVEL_EDGES[kind], CELL_COLUMNS - 1) != 0) {
            kind++;
        }
        if (kind == EDGE_KINDS && !is_border) {
            return map_reader_fail(reader, reader->rows[row], offset_of(reader, column + 1),
                                   "between two posts, draw --- or ### or ... or three spaces");
        }
        int edge = is_border ? NO_EDGE : 2 * ((row / 2 - 1) * map->width + x) + 1;
        if (!set_edge(reader, row, column + 1, edge, kind)) {
            return false;
        }
    }
    return true;
}

static bool read_mark(const MapReader *reader, int row, int column, int cell)
{
    char sign = (char)toupper(character_at(reader, row, column));
    MapLine line = reader->rows[row];
    int offset = offset_of(reader, column);
    if (sign == ' ') {
        return true;
    }
    if (!sign_is_start(sign) && !strchr("ABHC", sign)) {
        return map_reader_fail(
            reader, line, offset,
            "unknown mark \"{mark}\"; a cell takes 1 to 8, A, B, H or C, and its sides | # or :",
            ARG_CUT("mark", &line.text[offset], 1));
    }
    if (draft_is_full(reader->draft)) {
        return map_reader_fail(
            reader, line, offset,
            "there are too many marks; a map has at most {limit} each of H and C, and "
            "one of any other",
            ARG("limit", MAX_MAP_PLACES));
    }
    draft_add_mark(reader->draft, (MapMark){sign, cell, .source = {line.number, offset}});
    return true;
}

static bool read_row_of_cells(const MapReader *reader, int row)
{
    const TankMap *map = &reader->draft->map;
    for (int column = 0; column <= map->width * CELL_COLUMNS; column++) {
        int x = column / CELL_COLUMNS;
        int cell = row / 2 * map->width + x;
        if (column % CELL_COLUMNS != 0) {
            if (!read_mark(reader, row, column, cell)) {
                return false;
            }
            continue;
        }

        bool is_border = x == 0 || x == map->width;
        const char *found = memchr(UPRIGHT_EDGES, character_at(reader, row, column), EDGE_KINDS);
        /* A mark on the open line between two cells is in the first. */
        if (!found && !is_border && !read_mark(reader, row, column, cell - 1)) {
            return false;
        }
        EdgeKind kind = found ? (EdgeKind)(found - UPRIGHT_EDGES) : EDGE_OPEN;
        if (!set_edge(reader, row, column, is_border ? NO_EDGE : 2 * (cell - 1), kind)) {
            return false;
        }
    }
    return true;
}

bool map_read_drawing(const MapReader *reader)
{
    bool valid = check_row(reader, 0) && read_size(reader);
    for (int row = 0; valid && row < reader->row_count; row++) {
        valid = check_row(reader, row) &&
                (row % 2 == 0 ? read_row_of_posts(reader, row) : read_row_of_cells(reader, row));
    }
    return valid;
}
