/* libbankshot: many matches of Bankshot at once, for learning and for search.
 * docs/library.md is its manual, and docs/observations.md has the observations.
 *
 * A batch is a number of environments, each of which plays one round after another. A round is an
 * episode. Its seats hold agents, whose buttons the caller gives, and built-in bots.
 *
 * Arrays belong to the caller, and are in C order: [envs][agents], or [envs][agents][observation].
 * A batch takes one call at a time, from any thread. Batches share nothing. */
#ifndef BANKSHOT_H
#define BANKSHOT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BANKSHOT_API __attribute__((visibility("default")))

enum {
    BANKSHOT_MAX_ENVS = 65536,
    BANKSHOT_MAX_THREADS = 256,
    BANKSHOT_MAX_SEATS = 8,
};

/* An action is a byte of these. Those that a game has no use for are ignored. */
enum {
    BANKSHOT_UP = 1,
    BANKSHOT_DOWN = 2,
    BANKSHOT_LEFT = 4,
    BANKSHOT_RIGHT = 8,
    BANKSHOT_FIRE = 16,
    BANKSHOT_RUN = 32,
};

/* A call that can fail returns false or NULL, changes nothing, and says why here. */
typedef struct BankshotError {
    char text[512];
} BankshotError;

/* What is added to the reward of 1 for a win and -1 for a loss. */
typedef struct BankshotShaping {
    float kill;
    float death;
    float score;    /* for each point, meal or orb */
    float approach; /* for each cell or tile nearer to the goal, and taken back for each farther */
    float step;
} BankshotShaping;

/* A field that is left at zero has its default. Nothing is kept after bankshot_create returns. */
typedef struct BankshotConfig {
    const char *game; /* "tanks", "snake" or "platformer" */
    int envs;         /* 1 */
    /* For each seat, "agent" or a bot's name; then NULL. The default is an agent, and the usual
     * bot if the rules are for rivals. */
    const char *const *players;
    const char *rules;          /* a preset; the game's first */
    const char *const *options; /* "NAME=VALUE" for each; then NULL */
    const char *level;          /* the text of a .map or of a .lvl, or a level's link */
    const char *entities;       /* the text of that .lvl's .ents */
    const char *level_name;     /* for messages, and the title of a level that has none */
    uint64_t seed;
    int frame_skip;          /* the ticks in a step: 4. In snake a step is always one move. */
    int threads;             /* 1. The results do not depend on it. */
    const char *observation; /* "view", "state" or "picture"; the first */
    int view;                /* the side of the grid around the player; odd */
    /* An episode is truncated after this many ticks: a minute more than its time limit, or than ten
     * minutes if that is longer. */
    int max_ticks;
    BankshotShaping shaping;
    /* An episode that ends stays as it is until a reset, or until the next step, which then ignores
     * its actions and only starts another. Every reset starts a new episode. */
    bool defer_reset;
} BankshotConfig;

/* Of one agent's observation. */
typedef struct BankshotFormat {
    bool is_float; /* float, and otherwise uint8_t */
    int rank;
    int shape[3];
    float low;
    float high;
    size_t size; /* in bytes */
} BankshotFormat;

typedef struct BankshotLayout {
    int envs;
    int agents;
    int seats;
    int agent_seats[BANKSHOT_MAX_SEATS];
    int buttons;    /* those that the game uses */
    int frame_skip; /* 0 where a step is a move */
    int view;       /* as it was given */
    int observation_version;
    BankshotFormat observation;
} BankshotLayout;

/* Where a step writes. Any may be NULL. All of an environment's agents end together. */
typedef struct BankshotStep {
    void *observations; /* where an episode has ended, of the next one */
    float *rewards;
    bool *terminated;         /* the round is decided */
    bool *truncated;          /* it ran out of time */
    int8_t *results;          /* 1 for a win and -1 for a loss; otherwise 0 */
    bool *playing;            /* false for an agent that is out until its round ends */
    void *final_observations; /* written only where an episode has ended */
} BankshotStep;

typedef struct BankshotEpisode {
    uint64_t seed; /* `bankshot match --seed` plays this round first */
    uint64_t hash; /* of its state; once its round is over, what `bankshot replay` prints */
    int ticks;
} BankshotEpisode;

typedef struct BankshotBatch BankshotBatch;
typedef struct BankshotState BankshotState;

BANKSHOT_API const char *bankshot_version(void);

/* Every environment is at the start of an episode. */
BANKSHOT_API BankshotBatch *bankshot_create(const BankshotConfig *config, BankshotError *error);
BANKSHOT_API void bankshot_destroy(BankshotBatch *batch);
BANKSHOT_API BankshotLayout bankshot_layout(const BankshotBatch *batch);

/* Starts new episodes in every environment that has taken a step since its last one began. With a
 * seed, all go back to how they would be in a new batch of that seed. */
BANKSHOT_API void bankshot_reset(BankshotBatch *batch, const uint64_t *seed);
/* The same for one. With a seed, it goes on as the first environment of such a batch would. */
BANKSHOT_API bool bankshot_reset_env(BankshotBatch *batch, int env, const uint64_t *seed,
                                     BankshotError *error);

/* Allocates nothing. An episode that ends is followed by the next. Once all of an environment's
 * agents are out, the bots finish its round within that step. */
BANKSHOT_API void bankshot_step(BankshotBatch *batch, const uint8_t *actions,
                                const BankshotStep *out);
BANKSHOT_API void bankshot_observe(BankshotBatch *batch, void *observations);

/* One agent's observation of any kind, such as a picture to show. `out` has the format's size. */
BANKSHOT_API bool bankshot_format(const BankshotBatch *batch, const char *observation,
                                  BankshotFormat *format, BankshotError *error);
BANKSHOT_API bool bankshot_look(BankshotBatch *batch, int env, int agent, const char *observation,
                                void *out, BankshotError *error);

/* Of the episode under way or, with `finished`, of the latest one that has ended. */
BANKSHOT_API bool bankshot_episode(const BankshotBatch *batch, int env, bool finished,
                                   BankshotEpisode *episode, BankshotError *error);
/* Returns the bytes of a replay file, to be released with bankshot_free. */
BANKSHOT_API void *bankshot_replay(const BankshotBatch *batch, int env, bool finished, size_t *size,
                                   BankshotError *error);
BANKSHOT_API void bankshot_free(void *replay);

/* A state holds one environment as it was, and can be saved into again and again. It is empty at
 * first, and may outlive its batch. */
BANKSHOT_API BankshotState *bankshot_state_create(void);
BANKSHOT_API void bankshot_state_destroy(BankshotState *state);
BANKSHOT_API bool bankshot_save(const BankshotBatch *batch, int env, BankshotState *state,
                                BankshotError *error);
/* Into any environment of any batch with the same game, rules, level and players. In the one that
 * it came from, bots go on with their plans too; in another, they make new ones. */
BANKSHOT_API bool bankshot_restore(BankshotBatch *batch, int env, const BankshotState *state,
                                   BankshotError *error);

#ifdef __cplusplus
}
#endif

#endif
