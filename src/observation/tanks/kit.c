#include "observation/tanks/kit.h"

#include "game/tanks/modes.h"
#include "game/tanks/tanks.h"
#include "observation/tanks/lookout.h"
#include "observation/tanks/methods.h"

enum {
    CACHE_LINE = 64,
    USUAL_WIDTH = 11,
    USUAL_HEIGHT = 7,
    USUAL_CELLS = USUAL_WIDTH * USUAL_HEIGHT,
    USUAL_TILES = (2 * USUAL_WIDTH + 1) * (2 * USUAL_HEIGHT + 1),
    USUAL_SHELLS = 10,
};

static void begin_round(const void *stage, void *cache)
{
    (void)stage;
    ((TanksCache *)cache)->is_built = false;
}

__attribute__((always_inline)) static inline void prefetch_bytes(const void *start, size_t size)
{
#pragma GCC unroll 16
    for (size_t offset = 0; offset < size + CACHE_LINE / 2; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)start + offset);
    }
}

/* As much as a duel in a classic maze uses. Hundreds of rounds do not fit the nearer caches. */
static void prefetch(const void *untyped_stage, const void *state, const void *untyped_cache)
{
    const TanksStage *stage = untyped_stage;
    const TanksCache *cache = untyped_cache;
    prefetch_bytes(stage, offsetof(TanksStage, maze.arms[USUAL_HEIGHT + 1]));
    prefetch_bytes(&stage->player_count, 1);
    prefetch_bytes(state, offsetof(TanksState, tanks[2]));
    prefetch_bytes(((const TanksState *)state)->projectiles, USUAL_SHELLS * sizeof(Projectile));
    prefetch_bytes(cache, offsetof(TanksCache, grid.tiles[USUAL_TILES]));
    prefetch_bytes(cache->surroundings, 2 * sizeof(Surroundings));
    prefetch_bytes(&cache->trees[0], offsetof(PathTree, to[USUAL_CELLS]));
    prefetch_bytes(&cache->trees[1], offsetof(PathTree, to[USUAL_CELLS]));
}

static SeatSet playing(const void *untyped_stage, const void *state)
{
    const TanksStage *stage = untyped_stage;
    SeatSet living = living_seats(stage, state);
    if (!stage_has_mode(stage)) {
        return living;
    }

    bool come_back = stage_mode(stage)->usual_points > 0 ||
                     (stage->rules.mode == MODE_WAVES && (living & stage->players));
    SeatSet enemies = (SeatSet)((1U << stage->seat_count) - (1U << stage->player_count));
    return living | enemies | (come_back ? stage->players : 0);
}

static SeatSet wrecked_enemies(const Lookout *lookout)
{
    SeatSet wrecked = 0;
    for (int seat = 0; seat < lookout->stage->seat_count; seat++) {
        wrecked |= tank_wrecked(&lookout->state->tanks[seat]) ? seat_bit(seat) : 0;
    }
    return wrecked & (SeatSet)~lookout->stage->allies[lookout->seat];
}

/* A wreck counts from where it lies, and the last enemy's is still the goal. Then neither death
 * makes the distance jump. */
static float cells_to_goal(const Viewpoint *viewpoint)
{
    Lookout lookout = lookout_from(viewpoint);
    Path path;
    bool has_goal = lookout_path_to_objective(&lookout, &path) ||
                    lookout_path_to_nearest(&lookout, lookout.enemies, &path) ||
                    lookout_path_to_nearest(&lookout, wrecked_enemies(&lookout), &path);
    return has_goal ? path.length / CELL_SIZE : 0;
}

static float score_of(const TanksStage *stage, const TanksState *state, int seat)
{
    int size = stage_mode(stage)->point_size;
    if (size > 0) {
        return (float)state->mode.points[stage->sides[seat]] / (float)size;
    }
    return stage->rules.mode == MODE_WAVES ? (float)(state->mode.wave - 1) : 0;
}

static Progress progress(const Viewpoint *viewpoint)
{
    const TanksStage *stage = viewpoint->stage;
    const TanksState *state = viewpoint->state;
    int seat = viewpoint->seat;
    int kills = state->mode.seats[seat].kills;
    int deaths = state->mode.seats[seat].deaths;
    if (!stage_has_mode(stage)) {
        kills = 0;
        deaths = tank_wrecked(&state->tanks[seat]);
        for (int other = 0; other < stage->seat_count; other++) {
            kills += state->tanks[other].killer == seat && !seats_allied(stage, seat, other);
        }
    }
    return (Progress){(float)kills, (float)deaths, score_of(stage, state, seat),
                      -cells_to_goal(viewpoint)};
}

const ObservationKit TANKS_OBSERVATIONS = {
    &TANKS_GAME,
    .methods =
        {
            [OBSERVATION_VIEW] = {tanks_view_format, tanks_observe_view},
            [OBSERVATION_STATE] = {tanks_state_format, tanks_observe_state},
            [OBSERVATION_PICTURE] = {tanks_picture_format, tanks_observe_picture},
        },
    .cache_size = sizeof(TanksCache),
    .begin_round = begin_round,
    .prefetch = prefetch,
    .playing = playing,
    .progress = progress,
};
