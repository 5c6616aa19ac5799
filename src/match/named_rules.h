/* A game and its rules as files and messages hold them: all by name, so that releases with
 * different games and options understand each other wherever they can, and can say what is missing
 * where they cannot. docs/replays.md gives the layout. */
#pragma once

#include "game/registry.h"

enum {
    /* For the name of a game or an option, and for a value. */
    RULES_WORD_SIZE = 64
};

/* The first thing that well-formed data asks for and this release does not have, as a noun phrase:
 * `the tanks option "gravity"`. The text is empty if nothing is missing. */
typedef Error Missing;

static inline bool missing_any(const Missing *missing)
{
    return missing->text[0] != '\0';
}

/* These do nothing if something is missing already. */
void missing_note_levels(Missing *missing, const Game *game);
void missing_note_newer_level(Missing *missing, const Game *game);

/* Writes the game's name, the rules version, and each option that is not at its original value. */
void named_rules_write(const Game *game, const Rules *rules, Buffer *out);

/* The readers below fail `in` only if the bytes are malformed. What `games` lacks they note in
 * `missing`, and read past. */

/* Returns the game, or NULL if it is missing. The rules count only if nothing is missing. */
const Game *named_rules_read(Reader *in, GameList games, Rules *rules, Missing *missing);

/* A game's name alone. Returns NULL if the game is missing. */
const Game *named_game_read(Reader *in, GameList games, Missing *missing);

/* A number of seats. A later release may let a game have more or fewer. `game` may be NULL. */
int seat_count_read(Reader *in, const Game *game, const Rules *rules, Missing *missing);

/* Reads an option's value, and gives it as option_parse takes it. `option` is NULL if unknown. */
typedef void OptionValueReader(Reader *in, const Option *option, char text[RULES_WORD_SIZE]);

/* named_rules_read, for a format that stores the values in another way. */
const Game *named_rules_read_with(OptionValueReader *read_value, Reader *in, GameList games,
                                  Rules *rules, Missing *missing);
