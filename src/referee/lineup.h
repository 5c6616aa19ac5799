/* A match on this machine as someone asks for it: the rules, and who or what is in each seat. */
#pragma once

#include "bot/bot.h"
#include "referee/player.h"

typedef enum EntrantKind {
    ENTRANT_PERSON,
    ENTRANT_BOT,
    ENTRANT_PROGRAM,
    ENTRANT_ELSEWHERE, /* on a server, or at another machine */
} EntrantKind;

typedef struct Entrant {
    EntrantKind kind;
    int control;      /* of a person, as input/controls.h numbers them */
    const Bot *bot;   /* of a bot; online, NULL for the usual one of any game */
    const char *spec; /* "exec:COMMAND"; borrowed for as long as the lineup is used */
} Entrant;

#define PROGRAM_PREFIX "exec:"

static inline const char *entrant_command(const Entrant *program)
{
    return program->spec + sizeof PROGRAM_PREFIX - 1;
}

static inline const char *entrant_bot_name(const Entrant *bot)
{
    return bot->bot ? bot->bot->name : NULL;
}

typedef struct Lineup {
    const Game *game;
    Rules rules;
    Goal goal;
    int seat_count;
    Entrant seats[MAX_SEATS];
    Span level;              /* as in a MatchConfig; borrowed for as long as the lineup is used */
    OptionSet given_options; /* by name, so that no level changes them */
    /* Which of the Nicknames each seat has, counting from 1. With 0 it has the first that is free,
     * so when all are 0, each has that of its own number. */
    uint8_t name_numbers[MAX_SEATS];
} Lineup;

/* What the people at this machine like to be called, in every game; empty for the usual. */
typedef struct Nicknames {
    char seats[MAX_SEATS][NAME_SIZE];
} Nicknames;

/* The rules that menus offer, and that many people. The usual bot makes up two rivals, or one of a
 * team. */
Lineup lineup_standard(const Game *game, int people);

/* One person, for one round by the standard rules. The game must allow that. */
Lineup lineup_alone(const Game *game);

static inline Contest lineup_contest(const Lineup *lineup)
{
    return game_contest(lineup->game, &lineup->rules);
}

/* The seats that the rules have no room for: the last bots, and only then the last of the others.
 */
SeatSet lineup_surplus_seats(const Lineup *lineup);
/* Drops those, or adds the usual bot, until the rules allow that many. */
void lineup_fit_seats(Lineup *lineup);
/* The option that was given and chooses a built-in level, or NULL. The game must have levels. */
const Option *lineup_level_option(const Lineup *lineup);
/* Borrows a packed level, and takes its defaults for the rules. */
void lineup_set_level(Lineup *lineup, Span level);

int lineup_people(const Lineup *lineup);
void lineup_add_seat(Lineup *lineup, Entrant entrant);
void lineup_add_usual_bot(Lineup *lineup);
/* Those in the later seats keep their nicknames. */
void lineup_remove_seat(Lineup *lineup, int seat);
/* The index of a seat's nickname. */
int lineup_name_index(const Lineup *lineup, int seat);

/* `nicknames` may be NULL. A seat without one is "You", "Player 2", "Smith" or "hunter.py". */
MatchConfig lineup_config(const Lineup *lineup, const Nicknames *nicknames, uint64_t seed);

/* The milliseconds that an external bot has for an answer. 0 stands for the default. */
typedef struct ProgramLimits {
    int think;
    int startup; /* for its first keys */
} ProgramLimits;

/* Starts external bots. With a NULL `start`, there is no way to here. */
typedef struct ProgramLauncher {
    void *context;
    bool (*start)(void *context, const char *command, Player *player, Error *error);
} ProgramLauncher;

/* Fills zeroed `players` with one for each bot and program, and leaves the other seats zeroed. The
 * caller owns those that were made, even after a failure. */
bool lineup_create_players(const Lineup *lineup, ProgramLauncher launcher,
                           Player players[MAX_SEATS], Error *error);
