/* Follows straight lines through a WallGrid from tile to tile, and off its walls. Lines are set up
 * four at once, and then walked one by one. */
#pragma once

#include "game/tanks/walls.h"
#include "observation/tanks/frame.h"
#include "observation/tanks/wall_grid.h"

/* Where points are on one axis. */
typedef struct AxisSpots {
    Floats to_lower; /* edge of the tile */
    Floats to_upper;
    Floats next_width; /* of the tiles on both sides */
} AxisSpots;

typedef struct GridSpots {
    Ints tile;
    AxisSpots x;
    AxisSpots y;
} GridSpots;

/* A point on the face of a wall counts as outside it, by a hair. Also gives the row or column. */
static inline AxisSpots axis_spots(Ints places, Ints half_thickness, Floats *index)
{
    const Fixed pitch = FIXED(CELL_SIZE);
    Ints shifted = places + half_thickness;
    Floats whole_units = floats_from((shifted - 1) >> 16);
    Floats cell = floats_from(ints_from((whole_units + 0.5f) * (1.0f / CELL_SIZE)));
    Ints within = shifted - ints_from(cell * (float)pitch);

    Ints narrow = 2 * half_thickness;
    Ints is_narrow = narrow > within;
    Ints start = ~is_narrow & narrow;
    Ints end = pitch + (is_narrow & (narrow - pitch));
    *index = cell + cell + floats_from(is_narrow + 1);
    return (AxisSpots){units_of_each(within - start + 1), units_of_each(end - within + 1),
                       units_of_each(pitch - end + start)};
}

/* Of points inside the border, each among walls that are grown by its radius. */
static inline GridSpots grid_spots(const WallGrid *grid, Ints x, Ints y, Ints radii)
{
    Floats column;
    Floats row;
    GridSpots spots;
    spots.x = axis_spots(x, WALL_HALF_THICKNESS + radii, &column);
    spots.y = axis_spots(y, WALL_HALF_THICKNESS + radii, &row);
    spots.tile = ints_from(row * (float)grid->stride + column);
    return spots;
}

static inline AxisSpots axis_spots_all(const AxisSpots *spots, int lane)
{
    return (AxisSpots){floats_all(spots->to_lower[lane]), floats_all(spots->to_upper[lane]),
                       floats_all(spots->next_width[lane])};
}

/* That one in every lane. */
static inline GridSpots grid_spots_all(const GridSpots *spots, int lane)
{
    return (GridSpots){ints_all(spots->tile[lane]), axis_spots_all(&spots->x, lane),
                       axis_spots_all(&spots->y, lane)};
}

/* A line's progress across the rows or the columns. The lengths are along the line. */
typedef struct AxisWalk {
    float edge;     /* from its start to where it leaves its tile */
    float next;     /* across the tile after that */
    float period;   /* across both */
    ptrdiff_t step; /* from one tile to the next */
} AxisWalk;

typedef struct GridWalk {
    const uint8_t *tile;
    AxisWalk x;
    AxisWalk y;
} GridWalk;

typedef struct AxisWalks {
    Floats edge;
    Floats next;
    Floats period;
    Ints step;
} AxisWalks;

typedef struct GridWalks {
    AxisWalks x;
    AxisWalks y;
} GridWalks;

/* The length along a line for each unit along an axis. A line across that axis is given a slope too
 * slight to take it a hair aside in any maze. */
static inline Floats stretch_of(Floats direction)
{
    return 1 / (floats_abs(direction) + 1e-9f);
}

static inline AxisWalks axis_walks(const AxisSpots *spots, Floats direction, int step)
{
    Floats stretch = stretch_of(direction);
    Ints falls = direction < 0;
    return (AxisWalks){floats_choose(falls, spots->to_lower, spots->to_upper) * stretch,
                       spots->next_width * stretch, (float)CELL_SIZE * stretch,
                       (step ^ falls) - falls};
}

/* Lengths are counted in those of the directions. */
static inline GridWalks grid_walks(const WallGrid *grid, const GridSpots *spots, Points directions)
{
    return (GridWalks){axis_walks(&spots->x, directions.x, 1),
                       axis_walks(&spots->y, directions.y, grid->stride)};
}

static inline AxisWalk axis_walk_of(const AxisWalks *walks, int lane)
{
    return (AxisWalk){walks->edge[lane], walks->next[lane], walks->period[lane], walks->step[lane]};
}

static inline GridWalk grid_walk_of(const GridWalks *walks, int lane, const uint8_t *tile)
{
    return (GridWalk){tile, axis_walk_of(&walks->x, lane), axis_walk_of(&walks->y, lane)};
}

static inline bool axis_walk_on(AxisWalk *walk, const uint8_t **tile, int stops)
{
    *tile += walk->step;
    if (**tile & stops) {
        return false;
    }
    walk->edge += walk->next;
    walk->next = walk->period - walk->next;
    return true;
}

/* Goes on into the next tile with any of those bits, and returns how far that is from the start.
 * The start must be inside the border. */
static inline float grid_walk_to_wall(GridWalk *walk, int stops)
{
    for (;;) {
        if (walk->x.edge < walk->y.edge) {
            if (!axis_walk_on(&walk->x, &walk->tile, stops)) {
                return walk->x.edge;
            }
        } else if (!axis_walk_on(&walk->y, &walk->tile, stops)) {
            return walk->y.edge;
        }
    }
}

static inline void axis_walk_back(AxisWalk *walk, const uint8_t **tile)
{
    *tile -= walk->step;
    walk->edge += walk->period - walk->next;
    walk->step = -walk->step;
}

/* Mirrors it on the wall that has stopped it. Returns whether that is its x. */
static inline bool grid_walk_bounce(GridWalk *walk)
{
    if (walk->x.edge < walk->y.edge) {
        axis_walk_back(&walk->x, &walk->tile);
        return true;
    }
    axis_walk_back(&walk->y, &walk->tile);
    return false;
}
