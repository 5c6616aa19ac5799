#include "game/platformer/blocks.h"

/* Entities live for a screen behind the view, and a shot lands within a screen of the leader. */
enum {
    COLUMNS_BEHIND = 48
};

_Static_assert(COLUMNS_BEHIND > SCREEN_WIDTH / TILE + 1, "no live entity is walled in");
_Static_assert(BROKEN_COLUMNS - COLUMNS_BEHIND > (LEADER_OFFSET + SCREEN_WIDTH) / TILE,
               "any shot can break a block");

int blocks_first_column(int view)
{
    return tile_of(view) - COLUMNS_BEHIND;
}

static bool is_remembered(const PlatformerState *state, int x)
{
    int first = blocks_first_column(state->camera.x);
    return x >= first && x < first + BROKEN_COLUMNS;
}

static int byte_of(int x)
{
    return x % BROKEN_COLUMNS / 8;
}

static uint8_t bit_of(int x)
{
    return (uint8_t)(1U << x % 8);
}

bool block_is_broken(const PlatformerState *state, int x, int y)
{
    return y < state->broken_rows && is_remembered(state, x) &&
           (state->broken[y].bits[byte_of(x)] & bit_of(x));
}

static void break_block(const Tick *tick, int x, int y)
{
    PlatformerState *state = tick->state;
    for (; state->broken_rows <= y; state->broken_rows++) {
        state->broken[state->broken_rows] = (BrokenRow){0};
    }
    state->broken[y].bits[byte_of(x)] |= bit_of(x);

    Box box = box_at((Box){{0, 0}, {TILE, TILE}}, (Vec){x * TILE, y * TILE});
    tick_report(tick, (Event){.kind = PLATFORMER_BROKE}, box);
}

bool blocks_break(const Tick *tick, Box box)
{
    bool broke = false;
    for (int x = tile_of(box.min.x); x <= tile_of(box.max.x - 1); x++) {
        for (int y = tile_of(box.min.y); y <= tile_of(box.max.y - 1); y++) {
            if (state_tile(tick->stage, tick->state, x, y) == TILE_BLOCK &&
                is_remembered(tick->state, x)) {
                break_block(tick, x, y);
                broke = true;
            }
        }
    }
    return broke;
}

/* The columns that are left behind give their bits to those that come into range. */
void blocks_follow_view(PlatformerState *state, int from)
{
    if (state->broken_rows == 0) {
        return;
    }
    int first = int_max(blocks_first_column(from), 0);
    int end = int_min(blocks_first_column(state->camera.x), first + BROKEN_COLUMNS);
    for (int x = first; x < end; x++) {
        for (int y = 0; y < state->broken_rows; y++) {
            state->broken[y].bits[byte_of(x)] &= (uint8_t)~bit_of(x);
        }
    }
}
