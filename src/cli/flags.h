/* The command line: every flag is declared once, and each command says which ones it takes. */
#pragma once

#include "game/options.h"
#include "net/address.h"
#include "profile/languages.h"

typedef enum Flag {
    FLAG_PLAYER,
    FLAG_ROUNDS,
    FLAG_FIRST_TO,
    FLAG_SEED,
    FLAG_RULES,
    FLAG_SET,
    FLAG_LEVEL,
    FLAG_BASE,
    FLAG_SOLVE,
    FLAG_STEPS,
    FLAG_RECORD,
    FLAG_JOBS,
    FLAG_THINK,
    FLAG_STARTUP,
    FLAG_REPLAYS,
    FLAG_TRACE,
    FLAG_OBSERVE,
    FLAG_VIEW,
    FLAG_VERIFY,
    FLAG_NAME,
    FLAG_CODE,
    FLAG_PASSWORD,
    FLAG_WATCH,
    FLAG_GAME,
    FLAG_SEATS,
    FLAG_NO_UDP,
    FLAG_HEADLESS,
    FLAG_CONFIG,
    FLAG_BIND,
    FLAG_PORT,
    FLAG_PUBLIC_URL,
    FLAG_DATA,
    FLAG_DATABASE,
    FLAG_NODE_URL,
    FLAG_NODE_UDP,
    FLAG_METRICS,
    FLAG_CERT,
    FLAG_KEY,
    FLAG_TRUSTED_PROXY,
    FLAG_ALLOW_ORIGIN,
    FLAG_LIMIT,
    FLAG_FOR,
    FLAG_REASON,
    FLAG_LANGUAGE,
    FLAG_JSON,
    FLAG_VERSION,
    FLAG_HELP,
    FLAG_COUNT,
} Flag;

typedef uint64_t FlagSet;

#define FLAG_BIT(flag) ((FlagSet)1 << (flag))

/* In a set, it lets a command take more than one operand. */
#define SEVERAL_OPERANDS FLAG_BIT(FLAG_COUNT)

/* Those that describe a match. */
#define MATCH_FLAGS                                                                           \
    (FLAG_BIT(FLAG_PLAYER) | FLAG_BIT(FLAG_ROUNDS) | FLAG_BIT(FLAG_FIRST_TO) |                \
     FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_RULES) | FLAG_BIT(FLAG_SET) | FLAG_BIT(FLAG_LEVEL) | \
     FLAG_BIT(FLAG_RECORD))

enum {
    MAX_GIVEN_FLAGS = 128,
    MAX_LATER_OPERANDS = 128,
};

typedef struct GivenFlag {
    Flag flag;
    const char *value; /* empty if it takes none */
} GivenFlag;

/* All strings are borrowed from argv. */
typedef struct Arguments {
    bool has_verb;       /* the command's own, which is not counted as an operand */
    const char *operand; /* the first word that is not a flag, or NULL */
    int later_count;
    const char *later_operands[MAX_LATER_OPERANDS];
    int count;
    GivenFlag flags[MAX_GIVEN_FLAGS];
    Language language; /* of --language, or LANGUAGE_SYSTEM */
} Arguments;

/* --help is always allowed. */
bool arguments_parse(Arguments *arguments, int argc, char *argv[], FlagSet allowed, Error *error);

bool arguments_have(const Arguments *arguments, Flag flag);
/* The value that a flag was last given, or NULL if it was not. */
const char *arguments_value(const Arguments *arguments, Flag flag);

/* Leaves `value` alone if the flag was not given. */
bool arguments_integer(const Arguments *arguments, Flag flag, int64_t low, int64_t high,
                       int64_t *value, Error *error);

/* --seed, or a random one that is short enough to type back in. */
bool arguments_seed(const Arguments *arguments, uint64_t *seed, Error *error);

/* Leaves `address` alone if --public-url was not given. */
bool arguments_public_url(const Arguments *arguments, Address *address, Error *error);

/* With its dashes. */
const char *flag_name(Flag flag);
/* Reads the value of a --public-url. */
bool flag_read_public_url(const char *text, Address *address, Error *error);
/* These check the value of a --data and of a --database. Neither error quotes it. */
bool flag_check_data(const char *text, Error *error);
bool flag_check_database(const char *text, Error *error);
/* Cuts each database URL that an error quotes down to its scheme, since it may hold a password. */
void flag_hide_database_urls(Error *error);
/* Applies a flag whose value is KEY=VALUE. */
bool flag_set_option(GivenFlag given, const Rulebook *book, Rules *rules, Error *error);
/* Whether any --set gives a value to the option with that index. */
bool arguments_name_option(const Arguments *arguments, const Rulebook *book, int option);

void flags_print_help(FlagSet allowed);
/* For a command in which some flags mean something else. The others have NULL. */
void flags_print_reworded_help(FlagSet allowed, const char *const wording[FLAG_COUNT]);
