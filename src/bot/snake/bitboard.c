#include "bot/snake/bitboard.h"

#include <stdlib.h>

int spot_distance(int from, int to)
{
    return abs(from % SPOTS_ACROSS - to % SPOTS_ACROSS) +
           abs(from / SPOTS_ACROSS - to / SPOTS_ACROSS);
}

bool bitboard_touches(const Bitboard *board, int spot)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (bitboard_has(board, spot_step(spot, direction))) {
            return true;
        }
    }
    return false;
}

int bitboard_count(const Bitboard *board)
{
    int count = 0;
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        count += board->tiles[tile] ? __builtin_popcountll(board->tiles[tile]) : 0;
    }
    return count;
}

int bitboard_count_edges(const Bitboard *board)
{
    int count = 0;
    for (int tile = 0; tile < TILE_COUNT - TILES_ACROSS; tile++) {
        uint64_t bits = board->tiles[tile];
        if (bits) {
            uint64_t right = (bits >> 1 & ~TILE_RIGHT_COLUMN) |
                             (board->tiles[tile + 1] << 7 & TILE_RIGHT_COLUMN);
            uint64_t below = bits >> 8 | board->tiles[tile + TILES_ACROSS] << 56;
            count += __builtin_popcountll(bits & right) + __builtin_popcountll(bits & below);
        }
    }
    return count;
}
