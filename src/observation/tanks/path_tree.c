#include "observation/tanks/path_tree.h"

#include "observation/tanks/frame.h"

static int exit_bits(int tile, Side side)
{
    int open = tile ? 0 : 1 | 1 << SIDE_COUNT;
    return (tile & TILE_BREAKABLE ? 1 << SIDE_COUNT : open) << side;
}

void cell_exits_find(CellExits *exits, const Maze *maze, const WallGrid *grid)
{
    uint8_t *cell = exits->of;
    for (int row = 0; row < maze->height; row++) {
        for (int column = 0; column < maze->width; column++) {
            const uint8_t *tile = wall_grid_cell(grid, column, row);
            *cell++ = (uint8_t)(exit_bits(tile[1], SIDE_EAST) |
                                exit_bits(tile[-grid->stride], SIDE_NORTH) |
                                exit_bits(tile[-1], SIDE_WEST) |
                                exit_bits(tile[grid->stride], SIDE_SOUTH));
        }
    }
}

typedef struct CellQueue {
    int count;
    int16_t cells[MAZE_MAX_CELLS];
} CellQueue;

/* A breadth-first search from all that is in the queue, by the exits at that shift. */
static void spread(PathTree *tree, CellQueue *queue, const CellExits *exits, int width, int shift)
{
    const int offsets[SIDE_COUNT] = {1, -width, -1, width};
    int count = queue->count;
    for (int i = 0; i < count; i++) {
        int cell = queue->cells[i];
        PathEnd here = tree->to[cell];
        for (unsigned open = exits->of[cell] >> shift & 15U; open; open &= open - 1) {
            uint8_t side = (uint8_t)__builtin_ctz(open);
            int next = cell + offsets[side];
            if (tree->to[next].steps == UNREACHABLE) {
                tree->to[next] =
                    (PathEnd){(int16_t)(here.steps + 1), here.steps == 0 ? side : here.first,
                              here.steps == 1 ? side : here.second};
                queue->cells[count++] = (int16_t)next;
            }
        }
    }
    queue->count = count;
}

void path_tree_grow(PathTree *tree, const Maze *maze, const CellExits *exits, int root)
{
    int cells = maze_cell_count(maze);
    for (int cell = 0; cell < cells; cell++) {
        tree->to[cell] = (PathEnd){UNREACHABLE};
    }
    tree->root = root;
    tree->to[root].steps = 0;

    CellQueue queue;
    queue.count = 1;
    queue.cells[0] = (int16_t)root;
    spread(tree, &queue, exits, maze->width, 0);
    if (queue.count < cells) {
        spread(tree, &queue, exits, maze->width, SIDE_COUNT);
    }
}

static Fixed centre_of(Fixed place)
{
    return place - (Fixed)((uint32_t)place % FIXED(CELL_SIZE)) + FIXED(CELL_SIZE / 2);
}

bool path_tree_find(const PathTree *tree, const Maze *maze, Vec from, Vec goal, Path *path)
{
    static const Vec STEPS[SIDE_COUNT] = {{FIXED(CELL_SIZE), 0},
                                          {0, -FIXED(CELL_SIZE)},
                                          {-FIXED(CELL_SIZE), 0},
                                          {0, FIXED(CELL_SIZE)}};
    PathEnd end = tree->to[maze_cell_at(maze, goal)];
    if (end.steps == UNREACHABLE) {
        return false;
    }

    Vec centre = {centre_of(from.x), centre_of(from.y)};
    path->points[0] = end.steps > 0 ? vec_add(centre, STEPS[end.first]) : goal;
    path->points[1] = end.steps > 1 ? vec_add(path->points[0], STEPS[end.second]) : goal;
    path->length = point_length(point_between(from, end.steps > 1 ? path->points[0] : goal)) +
                   (float)(int_max(end.steps - 1, 0) * CELL_SIZE);
    return true;
}
