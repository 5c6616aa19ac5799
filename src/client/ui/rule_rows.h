/* A column of equal rows for a match's rules, shared by the set-up and by rooms. */
#pragma once

#include "client/ui/widgets.h"
#include "game/game.h"

typedef struct RuleRows {
    Ui *ui;
    Rect rest;
    float height;
    bool editable;
    bool changed;
} RuleRows;

/* Divides an area among a game's rows and `others` more. */
RuleRows rule_rows(Ui *ui, Rect area, const Game *game, int others, bool editable);

/* Without a value, the row is left out. */
void rule_row(RuleRows *rows, const Option *option, int *value);
void rule_row_of_games(RuleRows *rows, const Game **game);

/* The presets that suit that many seats, if the game has several, and then every option. */
void rule_rows_of_game(RuleRows *rows, const Game *game, int seats, Rules *rules);

/* Chooses among the games, on its own. Returns whether the choice has changed. */
bool widget_game(Ui *ui, Rect rect, const Game **game);
