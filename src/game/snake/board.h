/* The one grid that holds every body and all the food. A cell is known by its index. A ring of wall
 * cells surrounds the board, so every cell on it has four neighbours and no step needs a test. */
#pragma once

#include "game/buttons.h"

enum {
    BOARD_MIN_SIDE = 7,
    BOARD_MAX_SIDE = 100,
    BOARD_MAX_AREA = BOARD_MAX_SIDE * BOARD_MAX_SIDE,
    GRID_MAX_CELLS = (BOARD_MAX_SIDE + 2) * (BOARD_MAX_SIDE + 2),
};

/* Numbered like the bits of their buttons. */
typedef enum Direction {
    DIRECTION_UP,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
    DIRECTION_COUNT,
} Direction;

static inline Direction direction_reverse(Direction direction)
{
    return (Direction)(direction ^ 1U);
}

static inline Buttons direction_button(Direction direction)
{
    return (Buttons)(1U << direction);
}

static inline int direction_x(Direction direction)
{
    return (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT);
}

static inline int direction_y(Direction direction)
{
    return (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP);
}

typedef enum Content {
    CONTENT_NOTHING,
    CONTENT_FOOD,
    CONTENT_WALL,
    CONTENT_FIRST_SEAT, /* and one more for each seat after it */
} Content;

enum {
    CONTENT_MASK = 15,
    DIRECTION_MASK = 3
};

/* A body is a chain of cells, linked both ways. An empty cell is a zero byte. */
typedef struct Cell {
    uint8_t content : 4;
    uint8_t entered : 2; /* the direction in which the head came in, */
    uint8_t left : 2;    /* and in which it went on, once it has */
} Cell;

_Static_assert(sizeof(Cell) == 1 && CONTENT_FIRST_SEAT + MAX_SEATS - 1 <= CONTENT_MASK,
               "a row of cells can be searched and copied as bytes");

static inline Cell cell_of_body(int seat, Direction entered)
{
    unsigned content = CONTENT_FIRST_SEAT + (unsigned)seat;
    return (Cell){content & CONTENT_MASK, entered & DIRECTION_MASK};
}

static inline bool cell_is_open(Cell cell)
{
    return cell.content <= CONTENT_FOOD;
}

/* NO_SEAT unless it is part of a body. */
static inline int cell_owner(Cell cell)
{
    return cell.content >= CONTENT_FIRST_SEAT ? cell.content - CONTENT_FIRST_SEAT : NO_SEAT;
}

/* The size of the board, without its walls. (0, 0) is its top left cell. */
typedef struct Grid {
    int width;
    int height;
} Grid;

static inline int grid_area(Grid grid)
{
    return grid.width * grid.height;
}

/* With the walls. */
static inline int grid_cell_count(Grid grid)
{
    return (grid.width + 2) * (grid.height + 2);
}

static inline int grid_cell(Grid grid, int x, int y)
{
    return (y + 1) * (grid.width + 2) + x + 1;
}

static inline int grid_x(Grid grid, int cell)
{
    return cell % (grid.width + 2) - 1;
}

static inline int grid_y(Grid grid, int cell)
{
    return cell / (grid.width + 2) - 1;
}

static inline int grid_step(Grid grid, int cell, Direction direction)
{
    int stride = direction >= DIRECTION_LEFT ? 1 : grid.width + 2;
    return direction & 1U ? cell + stride : cell - stride;
}
