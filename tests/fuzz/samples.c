#include "fuzz/samples.h"

#include "game/platformer/platformer.h"
#include "game/registry.h"
#include "net/levels.h"
#include "support/check.h"
#include "support/matches.h"
#include "support/sample_levels.h"

const Sample SAMPLES[SAMPLE_COUNT] = {
    {"tanks", "random cadet", "width=4 height=3"},
    {"tanks", "random random random", "preset=party width=5 height=4"},
    {"tanks", "cadet random cadet random", "preset=party teams=2"},
    {"tanks", "cadet random", "preset=deathmatch map=quarry"},
    {"tanks", "cadet random cadet", "preset=flag width=4 height=3"},
    {"tanks", "cadet random", "preset=hill"},
    {"tanks", "cadet random", "preset=waves width=5 height=4"},
    {"tanks", "cadet", "preset=missions mission=16"},
    {"snake", "cadet random", ""},
    {"snake", "cadet", ""},
    {"snake", "random cadet random", "preset=trail"},
    {"platformer", "random", ""},
    {"platformer", "random random", "level=3"},
};

void sample_playlist(const Game *game, Buffer levels[SAMPLE_PLAYLIST_LEVELS])
{
    if (game == &PLATFORMER_GAME) {
        levels[0] = sample_course((CourseShape){"Short", 30, 8, 3});
        levels[1] = sample_course((CourseShape){"Long", 300, 20, 3, .noise = LEVEL_PIECE_SIZE});
    } else {
        levels[0] = sample_map("title Flags\nset mode=flag");
        levels[1] = sample_map("title Raid\nenemy 3 turret");
    }
}

const Game *sample_game(const Sample *sample)
{
    Error error;
    const Game *game = game_find(sample->game, &error);
    assert_non_null(game);
    return game;
}

Referee sample_start(const Sample *sample)
{
    Referee referee = referee_between(sample_game(sample), sample->bots, sample->settings,
                                      (Goal){GOAL_ROUNDS, 2}, 1);
    sample_play(&referee, match_countdown_ticks(1));
    return referee;
}

void sample_play(Referee *referee, int ticks)
{
    Error error;
    for (; ticks > 0 && referee->match.phase != PHASE_FINISHED; ticks--) {
        assert_true(referee_tick(referee, NULL, NULL, &error));
    }
}
