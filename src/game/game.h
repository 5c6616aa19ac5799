/* The interface that every game implements. A game is a pure function from a state and one byte of
 * buttons per seat to the next state. It uses integers only, and no allocation, clock or global.
 *
 * A round has two parts, both free of pointers and owned by the caller. The stage holds what never
 * changes, and follows from the RoundSetup alone. The state holds the rest, so copying it saves
 * the round. */
#pragma once

#include "base/buffer.h"
#include "base/hash.h"
#include "base/reader.h"
#include "game/buttons.h"
#include "game/events.h"
#include "game/levels.h"
#include "game/teams.h"

/* A day of play. Whoever runs a round without a time limit gives up here. */
enum {
    MAX_ROUND_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND
};

enum {
    /* Keeps the sums over all the rounds of a match within an int. */
    MAX_TALLY = 1000,
    MAX_SCORE = 999999999,
};

typedef struct RoundSetup {
    Rules rules;
    int seat_count; /* of players */
    uint64_t seed;
    SeatSet absent; /* empty seats, which sit the round out */
    Span level;     /* packed; if empty, the rules choose a built-in one or none */
} RoundSetup;

typedef struct SeatTally {
    int kills;
    int deaths;
    int own_goals; /* which count its own team too */
    int score;     /* in a game that keeps one: 0 to MAX_SCORE */
} SeatTally;

typedef struct Outcome {
    SeatSet winners; /* empty for a draw */
    bool timed_out;  /* only in a draw */
    SeatTally seats[MAX_SEATS];
} Outcome;

/* Who can play under some rules, and for what. */
typedef struct Contest {
    int min_seats; /* of players */
    int max_seats;
    bool cooperative;       /* the players win or lose together */
    const char *score_name; /* NULL unless a round gives each seat a score */
    bool shares_score;      /* and it gives them all the same one */
    /* The seats after the players', up to MAX_SEATS, are the game's own. Its enemy bot holds their
     * buttons, and only the tick stream knows of them. */
    bool has_enemies;
    int first_to; /* the usual length of a match whose rounds are long; else 0 */
} Contest;

/* What counts in a run without rivals: the sum over the seats, unless they share one score. */
static inline int outcome_score(const Outcome *outcome, Contest contest)
{
    int64_t sum = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int score = outcome->seats[seat].score;
        sum = contest.shares_score ? int_max((int)sum, score) : sum + score;
    }
    return sum < MAX_SCORE ? (int)sum : MAX_SCORE;
}

typedef struct Game {
    const char *name; /* on the command line and in files */
    const char *title;
    const char *tagline;
    Contest contest; /* under the standard rules */
    /* NULL if that is so under any rules. */
    Contest (*contest_under)(const Rules *rules);
    Buttons buttons;          /* those that do something */
    uint32_t decisive_events; /* a bit for each kind that marks a tick as beyond `predict` */
    Rulebook rulebook;
    const LevelKit *levels; /* NULL unless it can be played on levels */
    size_t stage_size;      /* in a round without a level; a level gives its own size */
    size_t state_size;
    int tick_cost; /* in microseconds, for a server to budget by */

    /* NULL in a game without teams. Otherwise how many the rules ask for, or 0. */
    int (*teams)(const Rules *rules);

    /* Fills a zeroed stage and state. */
    void (*start)(void *stage, void *state, const RoundSetup *setup);
    /* May be NULL. Gives what `start` would, with less work, in the stage and the state of a round
     * whose setup differed only in its seed. */
    void (*restart)(void *stage, void *state, const RoundSetup *setup);
    /* Runs one tick. Returns false when that tick ended the round. */
    bool (*step)(const void *stage, void *state, const Buttons buttons[], EventList *events);
    /* Runs one tick on buttons that are guesses, except for the `known` seats. Things move, but
     * nobody is put out and no round ends. */
    void (*predict)(const void *stage, void *state, const Buttons buttons[], SeatSet known,
                    EventList *events);
    /* NULL if there is something to decide on every tick. Otherwise players take turns of several
     * ticks, with one tap in each, and this gives the number of the step that ends the turn. */
    int (*next_decision)(const void *stage, const void *state);
    /* NULL if that is. Does at once what `step` would up to `end`, which next_decision has given,
     * with those buttons on the first tick and none after it. No round ends within a turn. */
    bool (*play_turn)(const void *stage, void *state, const Buttons taps[], int end);
    /* Both NULL unless a player can join and leave a round under way. A piece that is not `fresh`
     * comes back as it was when it was withdrawn. */
    void (*admit)(const void *stage, void *state, int seat, bool fresh);
    void (*withdraw)(const void *stage, void *state, int seat);
    /* How many bytes at the start of the state are in use, and so have to be copied. NULL for all.
     */
    size_t (*used_size)(const void *stage, const void *state);
    /* How a round that has ended went. */
    Outcome (*outcome)(const void *stage, const void *state);

    /* Stored replays and other releases depend on these three. State that a new option or rules
     * version brings is left out of them in the rounds that do not use it. */
    Hash (*hash)(const void *stage, const void *state);
    void (*write)(const void *stage, const void *state, Buffer *out);
    /* Fills a zeroed state, and fails the reader on one that `step` could not safely take. */
    void (*read)(const void *stage, void *state, Reader *in);

    /* What a player can see: the fields of a `round` line and of a `tick` line. */
    void (*describe_stage)(const void *stage, const FieldVisitor *fields);
    void (*describe_state)(const void *stage, const void *state, const FieldVisitor *fields);
} Game;

static inline Contest game_contest(const Game *game, const Rules *rules)
{
    return game->contest_under ? game->contest_under(rules) : game->contest;
}

/* Without rivals, a round is a run for a high score. */
static inline bool game_has_rivals(const Game *game, const Rules *rules, int players)
{
    return players > 1 && !game_contest(game, rules).cooperative;
}

/* Whether it has no rounds but those on levels. */
static inline bool game_needs_levels(const Game *game)
{
    return game->levels && game->rulebook.options[game->levels->option].min > 0;
}

/* Whether the rules ask for one of the numbered levels, which are played one after another. */
static inline bool game_is_in_campaign(const Game *game, const Rules *rules)
{
    return game->levels && rules->values[game->levels->option] > 0;
}

static inline int game_teams(const Game *game, const Rules *rules)
{
    return game->teams ? game->teams(rules) : 0;
}

/* Chooses the next level of the campaign. Returns false if there is none. */
static inline bool game_advance_level(const Game *game, Rules *rules)
{
    if (!game_is_in_campaign(game, rules)) {
        return false;
    }
    int option = game->levels->option;
    bool more = rules->values[option] < game->rulebook.options[option].max;
    rules->values[option] += more;
    return more;
}
