#include "game/platformer/broad_phase.h"

#include <assert.h>
#include <limits.h>

enum {
    /* No more than the heights of any two colliders together, so that a box cannot lie between two
     * of one row and overlap neither. */
    STRIKE_ROW_HEIGHT = TILE / 2,
    /* Enough for every height that a snapshot admits. */
    MAX_ROWS = (LEVEL_MAX_HEIGHT * TILE + 4 * SCREEN_HEIGHT) / STRIKE_ROW_HEIGHT,
};

static const Box EMPTY_BOX = {{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}};

typedef struct Sweep {
    Collider *colliders;
    int count;
    int bottom; /* the lowest and the highest of their lower edges */
    int top;
    int next[MAX_LIVE_ENTITIES]; /* links those of a row */
} Sweep;

static bool collides(const Entity *entity)
{
    return (entity_type(entity)->shot_points > 0 || entity->kind == ENTITY_BULLET) && !entity->gone;
}

static void add_collider(Sweep *sweep, Entity *entity)
{
    Box box = entity_box(entity);
    sweep->colliders[sweep->count++] = (Collider){entity, box, .partner = NO_COLLIDER};
    sweep->bottom = int_min(sweep->bottom, box.min.y);
    sweep->top = int_max(sweep->top, box.min.y);
}

/* Leaves out those with no other within a tile along x, which in most levels is nearly all. */
static void gather(Sweep *sweep, PlatformerState *state)
{
    Entity *previous = NULL;
    bool previous_added = false;
    Entity *end = state->entities + state->entity_count;
    for (Entity *entity = state->entities; entity < end; entity++) {
        if (entity_type(entity)->motion == MOTION_NONE || !collides(entity)) {
            continue;
        }

        bool close = previous && entity->position.x - previous->position.x < TILE;
        if (close && !previous_added) {
            add_collider(sweep, previous);
        }
        if (close) {
            add_collider(sweep, entity);
        }
        previous = entity;
        previous_added = close;
    }
}

static int row_at(const Sweep *sweep, int y, int row_height)
{
    return int_min((int_clamp(y, sweep->bottom, sweep->top) - sweep->bottom) / row_height,
                   MAX_ROWS - 1);
}

/* Goes back through a row of walkers from its latest, for as long as they are near along x. */
static bool overlaps_walker_in_row(const Sweep *sweep, int latest, Box box)
{
    for (int i = latest; i != NO_COLLIDER; i = sweep->next[i]) {
        Box other = sweep->colliders[i].box;
        if (other.max.x <= box.min.x || box.max.x <= other.min.x) {
            return false;
        }
        if (boxes_overlap(box, other)) {
            return true;
        }
    }
    return false;
}

/* A row is as high as a walker, so in its own row the latest decides. Only a walker that is clear
 * of that one searches the rows beside it, and no two such walkers of a row search the same
 * stretch. */
static void find_overlapping_walkers(Sweep *sweep, bool forward)
{
    Box shape = ENTITY_TYPES[ENTITY_MUSH].box;
    int height = shape.max.y - shape.min.y;
    int last_row = row_at(sweep, sweep->top, height);
    int latest[MAX_ROWS];
    for (int row = 0; row <= last_row; row++) {
        latest[row] = NO_COLLIDER;
    }

    for (int step = 0; step < sweep->count; step++) {
        int i = forward ? step : sweep->count - 1 - step;
        Collider *walker = &sweep->colliders[i];
        if (entity_type(walker->entity)->motion != MOTION_PATROL) {
            continue;
        }

        int row = row_at(sweep, walker->box.min.y, height);
        assert(row >= 0 && row <= last_row);
        *(forward ? &walker->walker_before : &walker->walker_after) =
            overlaps_walker_in_row(sweep, latest[row], walker->box) ||
            (row > 0 && overlaps_walker_in_row(sweep, latest[row - 1], walker->box)) ||
            (row < last_row && overlaps_walker_in_row(sweep, latest[row + 1], walker->box));
        sweep->next[i] = latest[row];
        latest[row] = i;
    }
}

/* The colliders of one class and height that the sweep has passed, oldest first. */
typedef struct Row {
    int first;
    int last;
    Box bounds; /* covers at least those that have no partner */
} Row;

static void row_append(Sweep *sweep, Row *row, int i)
{
    sweep->next[i] = NO_COLLIDER;
    if (row->first == NO_COLLIDER) {
        *row = (Row){i, i, sweep->colliders[i].box};
    } else {
        sweep->next[row->last] = i;
        *row = (Row){row->first, i, boxes_union(row->bounds, sweep->colliders[i].box)};
    }
}

/* Forgets the oldest while they are taken, or wholly left of x. */
static void row_trim(const Sweep *sweep, Row *row, int x)
{
    while (row->first != NO_COLLIDER && (sweep->colliders[row->first].partner != NO_COLLIDER ||
                                         sweep->colliders[row->first].box.max.x <= x)) {
        row->first = sweep->next[row->first];
    }
}

/* A search that finds none tightens the bounds, so that the rest of a crowd need not repeat it. */
static int row_find(const Sweep *sweep, Row *row, Box box)
{
    if (row->first == NO_COLLIDER || !boxes_overlap(box, row->bounds)) {
        return NO_COLLIDER;
    }

    Box bounds = EMPTY_BOX;
    for (int i = row->first; i != NO_COLLIDER; i = sweep->next[i]) {
        const Collider *other = &sweep->colliders[i];
        if (other->partner == NO_COLLIDER) {
            if (boxes_overlap(box, other->box)) {
                return i;
            }
            bounds = boxes_union(bounds, other->box);
        }
    }
    row->bounds = bounds;
    return NO_COLLIDER;
}

static int earlier_of(int a, int b)
{
    return a == NO_COLLIDER || (b != NO_COLLIDER && b < a) ? b : a;
}

/* `rows` hold one class. */
static int find_partner(const Sweep *sweep, Row rows[], const Collider *collider)
{
    int partner = NO_COLLIDER;
    int last = row_at(sweep, collider->box.max.y, STRIKE_ROW_HEIGHT);
    for (int row = row_at(sweep, collider->box.min.y - TILE, STRIKE_ROW_HEIGHT); row <= last;
         row++) {
        row_trim(sweep, &rows[row], collider->entity->position.x);
        partner = earlier_of(partner, row_find(sweep, &rows[row], collider->box));
    }
    return partner;
}

/* Looking only back gives the same pairs as looking only ahead, since all prefer the earliest. */
static void find_partners(Sweep *sweep)
{
    Row rows[COLLIDER_CLASSES][MAX_ROWS];
    int last_row = row_at(sweep, sweep->top, STRIKE_ROW_HEIGHT);
    for (ColliderClass class = 0; class < COLLIDER_CLASSES; class ++) {
        for (int row = 0; row <= last_row; row++) {
            rows[class][row].first = NO_COLLIDER;
        }
    }

    for (int i = 0; i < sweep->count; i++) {
        Collider *collider = &sweep->colliders[i];
        Row *own_rows = rows[0];
        int partner = NO_COLLIDER;
        for (ColliderClass class = 0; class < COLLIDER_CLASSES; class ++) {
            if (collider_class(collider->entity) == class) {
                own_rows = rows[class];
            } else {
                partner = earlier_of(partner, find_partner(sweep, rows[class], collider));
            }
        }

        if (partner == NO_COLLIDER) {
            row_append(sweep, &own_rows[row_at(sweep, collider->box.min.y, STRIKE_ROW_HEIGHT)], i);
        } else {
            collider->partner = partner;
            sweep->colliders[partner].partner = i;
        }
    }
}

static bool has_several_classes(const Sweep *sweep)
{
    for (int i = 1; i < sweep->count; i++) {
        if (collider_class(sweep->colliders[i].entity) !=
            collider_class(sweep->colliders[0].entity)) {
            return true;
        }
    }
    return false;
}

int broad_phase_run(PlatformerState *state, Collider colliders[MAX_LIVE_ENTITIES])
{
    /* An initializer would also clear the links, on every tick. */
    Sweep sweep;
    sweep.colliders = colliders;
    sweep.count = 0;
    sweep.bottom = INT_MAX;
    sweep.top = INT_MIN;
    gather(&sweep, state);

    if (sweep.count > 0) {
        find_overlapping_walkers(&sweep, true);
        find_overlapping_walkers(&sweep, false);
    }
    if (has_several_classes(&sweep)) {
        find_partners(&sweep);
    }
    return sweep.count;
}
