/* A game declares its options once, in a table. The command line, the set-up screen, the settings
 * file, traces and replays all work from that table. */
#pragma once

#include "base/error.h"
#include "game/fields.h"

enum {
    MAX_OPTIONS = 32,
    OPTION_TEXT_SIZE = 32,
    QUOTED_BYTES = 40, /* of a wrong word, in an error */
};

/* A bit for each option, by its place in the table. */
typedef uint32_t OptionSet;

typedef enum OptionKind {
    OPTION_NUMBER,
    OPTION_SWITCH, /* 0 or 1, written off or on; a preference may also have SWITCH_SYSTEM */
    OPTION_CHOICE, /* 0 to `max`, written as one of `words` */
} OptionKind;

enum {
    SWITCH_SYSTEM = 2 /* written system: as the device is set */
};

/* The label, the help, the unit, the zero and the titles are messages (base/message.h). */
typedef struct Option {
    const char *name;
    const char *label; /* in menus */
    const char *help;
    OptionKind kind;
    int min;
    int max;
    int least;                 /* above 0, if a number that may be 0 leaves a gap there */
    int standard;              /* the default */
    bool off_locally;          /* 0 by default for people on one machine, where nobody else waits */
    bool with_any_preset;      /* a change to it leaves the rules that preset's */
    int step;                  /* of one press in a menu, if not 1 */
    const char *unit;          /* the number in a menu, as {count} */
    const char *zero;          /* replaces 0 in a menu */
    const char *const *words;  /* of a choice, by value */
    const char *const *titles; /* by value, in menus; a choice must have them, and a number may */
    const struct Option *needs; /* a switch of the same table, without which it does nothing */
    /* NULL if it is `standard`; see option_original. Write it as `&(const int){5}`. */
    const int *original;
} Option;

/* The value that a replay or a message means by not naming the option. It gives the behaviour from
 * before the option existed, and once released it never changes, even if the default does. */
static inline int option_original(const Option *option)
{
    return option->original ? *option->original : option->standard;
}

/* Whether a number within the option's range is not in its gap. */
static inline bool option_allows(const Option *option, int value)
{
    return value == 0 || option->least == 0 || value >= option->least;
}

/* How a game is played. With a seed, the seats and the buttons, it fixes a round. */
typedef struct Rules {
    int values[MAX_OPTIONS]; /* of the options, in the table's order */
    int version;             /* from 1 to the rulebook's; a game may branch on it */
} Rules;

/* The title and the help are messages. */
typedef struct Preset {
    const char *name;
    const char *help;
    /* Changes the standard values; NULL keeps them all. */
    void (*adjust)(Rules *rules);
    int seats;         /* the only number that it is for, or 0 for any */
    const char *title; /* in menus; a game whose modes are cards needs none */
} Preset;

typedef struct Rulebook {
    const Option *options;
    int option_count;
    const Preset *presets; /* the first is the default */
    int preset_count;
    /* The newest rules version, which new matches get. It goes up when the same options and buttons
     * would give another result. The game goes on playing every earlier version. */
    int version;
    const Preset *offered; /* what menus start with, if that is not the default */
} Rulebook;

bool option_parse(const Option *option, const char *text, int *value, Error *error);
/* The value that many presses away in a menu. */
int option_step(const Option *option, int value, int presses);
/* Writes a value as option_parse reads it. */
void option_format(const Option *option, int value, char text[OPTION_TEXT_SIZE]);

/* The option's place in the table, or -1. */
int rulebook_find(const Rulebook *book, const char *name);

const Preset *preset_find(const Rulebook *book, const char *name, Error *error);
/* The preset that has these rules, apart from those that go with any; or NULL. */
const Preset *preset_of(const Rulebook *book, const Rules *rules);

static inline bool preset_fits(const Preset *preset, int seats)
{
    return preset->seats == 0 || preset->seats == seats;
}

/* False while the switch that it needs is off. */
static inline bool rules_use(const Rulebook *book, const Rules *rules, const Option *option)
{
    return !option->needs || rules->values[option->needs - book->options];
}

/* The defaults, in the newest version. */
Rules rules_standard(const Rulebook *book);
/* What menus start with. */
Rules rules_offered(const Rulebook *book);
/* Every option's original value, in that version. */
Rules rules_original(const Rulebook *book, int version);
Rules rules_of_preset(const Rulebook *book, const Preset *preset);
/* The preset's rules, but the version and the options that go with any preset are kept. */
Rules rules_switch_preset(const Rulebook *book, const Rules *rules, const Preset *preset);
void rules_adjust_for_local_play(const Rulebook *book, Rules *rules);
bool rules_set(const Rulebook *book, Rules *rules, const char *name, const char *text,
               Error *error);
void rules_describe(const Rulebook *book, const Rules *rules, const FieldVisitor *fields);
