/* The rows of a map's drawing, as text. */
#pragma once

#include "game/tanks/map_drawing.h"

typedef struct MapRows {
    int count;
    char text[MAX_DRAWING_ROWS][MAZE_MAX_SIDE * CELL_COLUMNS + 2];
} MapRows;

/* A mark that has no room in its cell, which is a fault, is drawn in the next that has. */
void map_draw_rows(const MapDraft *draft, MapRows *rows);
