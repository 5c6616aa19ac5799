/* Plays snake against `cadet` by trying random futures, and saves the last round as a replay.
 *
 *     cc lookahead.c $(pkg-config --cflags --libs bankshot) -o lookahead
 *     ./lookahead && bankshot replay lookahead.replay
 */
#include <bankshot.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    ROUNDS = 3,
    MOVES = 4,
    FUTURES = 64,
    DEPTH = 8,
};

static const uint8_t MOVE_BUTTONS[MOVES] = {BANKSHOT_UP, BANKSHOT_DOWN, BANKSHOT_LEFT,
                                            BANKSHOT_RIGHT};

static BankshotBatch *create(int envs)
{
    BankshotError error;
    BankshotConfig config = {
        .game = "snake",
        .envs = envs,
        .players = (const char *const[]){"agent", "cadet", NULL},
        .options = (const char *const[]){"width=12", "height=12", "time_limit=15", NULL},
        .shaping = {.score = 0.3f, .approach = 0.02f},
    };
    BankshotBatch *batch = bankshot_create(&config, &error);
    if (!batch) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return batch;
}

static int random_move(uint32_t *random)
{
    *random = *random * 1664525 + 1013904223;
    return (int)(*random >> 30);
}

/* Each future starts with one of the moves, and goes on at random. */
static uint8_t choose(const BankshotState *now, BankshotBatch *futures, uint32_t *random)
{
    float values[MOVES] = {0};
    bool is_over[FUTURES] = {false};
    for (int env = 0; env < FUTURES; env++) {
        bankshot_restore(futures, env, now, NULL);
    }

    for (int depth = 0; depth < DEPTH; depth++) {
        uint8_t actions[FUTURES];
        float rewards[FUTURES];
        bool terminated[FUTURES];
        bool truncated[FUTURES];
        for (int env = 0; env < FUTURES; env++) {
            actions[env] = MOVE_BUTTONS[depth == 0 ? env % MOVES : random_move(random)];
        }
        BankshotStep out = {.rewards = rewards, .terminated = terminated, .truncated = truncated};
        bankshot_step(futures, actions, &out);

        for (int env = 0; env < FUTURES; env++) {
            values[env % MOVES] += is_over[env] ? 0 : rewards[env] / (float)(1 + depth * depth);
            is_over[env] |= terminated[env] || truncated[env];
        }
    }

    int best = 0;
    for (int move = 1; move < MOVES; move++) {
        best = values[move] > values[best] ? move : best;
    }
    return MOVE_BUTTONS[best];
}

static bool save_replay(const BankshotBatch *batch, const char *path)
{
    size_t size;
    void *replay = bankshot_replay(batch, 0, true, &size, NULL);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(replay, 1, size, file) == size;
    bankshot_free(replay);
    return file && fclose(file) == 0 && written;
}

int main(void)
{
    static const char *const RESULTS[] = {"lost", "drawn", "won"};
    BankshotBatch *game = create(1);
    BankshotBatch *futures = create(FUTURES);
    BankshotState *now = bankshot_state_create();
    uint32_t random = 1;

    for (int round = 1; round <= ROUNDS;) {
        bankshot_save(game, 0, now, NULL);
        uint8_t action = choose(now, futures, &random);

        bool terminated;
        bool truncated;
        int8_t result;
        BankshotStep out = {.terminated = &terminated, .truncated = &truncated, .results = &result};
        bankshot_step(game, &action, &out);
        if (terminated || truncated) {
            printf("Round %d: %s\n", round++, RESULTS[result + 1]);
        }
    }

    bool saved = save_replay(game, "lookahead.replay");
    if (!saved) {
        perror("lookahead.replay");
    }
    bankshot_state_destroy(now);
    bankshot_destroy(futures);
    bankshot_destroy(game);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
