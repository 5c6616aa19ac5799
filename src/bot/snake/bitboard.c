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

/* Sums pairs, nibbles and bytes. The builtin is a slow call on a processor of unknown model. */
static int count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return (int)(bits * 0x0101010101010101 >> 56);
}

int bitboard_count(const Bitboard *board)
{
    int count = 0;
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        count += board->tiles[tile] ? count_bits(board->tiles[tile]) : 0;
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
            count += count_bits(bits & right) + count_bits(bits & below);
        }
    }
    return count;
}
