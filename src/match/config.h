/* Everything that is agreed before a match starts. With the buttons, it fixes the whole match. */
#pragma once

#include "match/named_rules.h"

#define EMPTY_SEAT_NAME N_("Latecomer")

enum {
    MAX_ROUNDS = 1000000,
    STANDARD_FIRST_TO = 10,
    NAME_CHARACTERS = 24,
    NAME_SIZE = 4 * NAME_CHARACTERS + 1,
};

typedef enum GoalKind {
    GOAL_FIRST_TO, /* until someone has won that many rounds */
    GOAL_ROUNDS,   /* exactly that many rounds */
} GoalKind;

typedef struct Goal {
    GoalKind kind;
    int count;
} Goal;

typedef struct MatchConfig {
    const Game *game;
    Rules rules;
    Goal goal;
    uint64_t seed;
    int seat_count;
    char names[MAX_SEATS][NAME_SIZE];
    Span level;        /* packed, and borrowed; if empty, the rules choose a built-in one or none */
    SeatColors colors; /* only handovers set these, so config_write leaves them out */
    /* Where the names came from, so that none that a person typed is translated. They are set by
     * whoever shows the match, and are not written either. */
    SeatSet typed_names;
    bool named_by_server; /* which gives only the names of bots and of guests */
} MatchConfig;

/* The game's default preset, first to ten, and no seats yet. */
MatchConfig config_standard(const Game *game);

static inline Contest config_contest(const MatchConfig *config)
{
    return game_contest(config->game, &config->rules);
}

/* How many seats have buttons: the players', and then any enemies'. */
static inline int config_all_seats(const MatchConfig *config)
{
    return config_contest(config).has_enemies ? MAX_SEATS : config->seat_count;
}

/* A run without rivals is a single round, since nobody is there to be beaten ten times. */
Goal goal_for(const Game *game, const Rules *rules, int players, Goal with_rivals);

/* Names the next seat. A name that is taken gets a number, as in "Smith 2". */
void config_add_seat(MatchConfig *config, const char *name);

/* The name itself, or with a number if a seat outside `ignored` has it already. */
void config_unique_name(const MatchConfig *config, SeatSet ignored, const char *name,
                        char unique[NAME_SIZE]);

/* Rounds count from 1. Each depends on the seed and its number alone, so that they can be played
 * in any order. */
RoundSetup config_round(const MatchConfig *config, int round);
uint64_t config_round_seed(uint64_t match_seed, int round);

/* A number for the look of a round: one more than the last round had, from a start that the seed
 * gives. A level of a campaign always has its own number. */
int config_scenery(const MatchConfig *config, int round);

/* Copies its level into `keeper`, in place of what that held, and borrows it from there. */
void config_keep_level(MatchConfig *config, Buffer *keeper);

/* A level is written whole, even a built-in one. */
void config_write(const MatchConfig *config, Buffer *out);
void config_write_without_level(const MatchConfig *config, Buffer *out);

/* The level is borrowed from the reader. A config that cannot be played fails the reader; if it is
 * well formed, `missing` then says what it needs, and is otherwise empty. */
bool config_read(MatchConfig *config, Reader *in, GameList games, Missing *missing);

/* The same for what config_write_without_level has written. It borrows `level`. */
bool config_read_on_level(MatchConfig *config, Reader *in, Span level, GameList games,
                          Missing *missing);

/* The parts of config_read that follow the rules, for the readers of older formats. */
void config_read_goal_and_seats(MatchConfig *config, Reader *in, Missing *missing);
void config_read_level(MatchConfig *config, Reader *in, Missing *missing);
/* The last step of any such reader, which gives config_read's result. */
bool config_finish_reading(Reader *in, Missing *missing);
