/* The GAME operand and the MATCH flags, which the commands that play share. */
#pragma once

#include "cli/flags.h"
#include "referee/lineup.h"

/* What a command does about the things that the flags leave open. */
typedef struct MatchDefaults {
    int people; /* without --player; the usual bot takes the other seats */
    Goal goal;
} MatchDefaults;

bool match_flags_read(const Arguments *arguments, MatchDefaults defaults, Lineup *lineup,
                      Error *error);

/* Parts of that. The first reads the game, the rules and the level's defaults, for the standard
 * seats with that many people. */
bool match_flags_read_game(const Arguments *arguments, int people, Lineup *lineup, Contest *contest,
                           Error *error);
bool match_flags_read_entrant(const Game *game, const char *spec, Entrant *entrant, Error *error);
bool match_flags_read_rules(const Arguments *arguments, const Rulebook *book, bool local,
                            Rules *rules, Error *error);
/* Checks --level against the lineup's game and rules, and gives those the level's defaults. */
bool match_flags_read_level(const Arguments *arguments, Lineup *lineup, Error *error);
/* The lineup's game must be set. Without --player, its seats stay as they are. */
bool match_flags_read_players(const Arguments *arguments, Contest contest, Lineup *lineup,
                              Error *error);
/* Whether the preset, which match_flags_read_rules has found, is for that many players. */
bool match_flags_check_preset(const Arguments *arguments, const Rulebook *book, int seats,
                              Error *error);
