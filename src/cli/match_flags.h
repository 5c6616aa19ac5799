/* The GAME operand and the MATCH flags, which `play` and `match` share. */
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

/* Parts of that. */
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
