#include "design/tanks/rows.h"

#include <string.h>

static void draw_walls(const TankMap *map, int row, char *text)
{
    bool is_border = row == 0 || row == 2 * map->height;
    for (int x = 0; x < map->width; x++, text += CELL_COLUMNS) {
        int east = 2 * ((row - 1) / 2 * map->width + x);
        if (row % 2 == 0) {
            text[0] = '+';
            memcpy(text + 1, LEVEL_EDGES[is_border ? EDGE_WALL : map->edges[east + 1]],
                   CELL_COLUMNS - 1);
        } else {
            text[0] = UPRIGHT_EDGES[x == 0 ? EDGE_WALL : map->edges[east - 2]];
            memset(text + 1, ' ', CELL_COLUMNS - 1);
        }
    }
    text[0] = row % 2 == 0 ? '+' : '|';
    text[1] = '\0';
}

/* The middle is filled first, and the east side last. Returns false if the cell is full. */
static bool draw_mark(MapRows *rows, int width, int cell, char sign)
{
    static const int COLUMNS[CELL_COLUMNS] = {2, 3, 1, 4};
    int first = cell % width * CELL_COLUMNS;
    char *text = &rows->text[2 * (cell / width) + 1][first];
    for (int i = 0; i < CELL_COLUMNS; i++) {
        if (text[COLUMNS[i]] == ' ') {
            text[COLUMNS[i]] = sign;
            return true;
        }
    }
    return false;
}

void map_draw_rows(const MapDraft *draft, MapRows *rows)
{
    const TankMap *map = &draft->map;
    int cells = map->width * map->height;
    rows->count = 2 * map->height + 1;
    for (int row = 0; row < rows->count; row++) {
        draw_walls(map, row, rows->text[row]);
    }
    for (int i = 0; i < draft->mark_count; i++) {
        MapMark mark = draft->marks[i];
        int step = 0;
        while (step < cells &&
               !draw_mark(rows, map->width, (mark.cell + step) % cells, mark.sign)) {
            step++;
        }
    }
}
