/* A panel of equal rows for a match's rules, shared by the set-up and by rooms. */
#pragma once

#include "screens/common/screen.h"
#include "ui/panel.h"

typedef struct RuleRows {
    Ui *ui;
    Panel panel;
    Size height; /* of a row */
    bool editable;
    bool changed;
    OptionSet omitted; /* the caller may set this */
} RuleRows;

/* The panel fills what is left of its column, and its rows scroll if they must. It is for a game's
 * rows and at most `others` more. */
RuleRows rule_rows_open(Ui *ui, const Game *game, int others, bool editable);
void rule_rows_close(RuleRows *rows);

void rule_row(RuleRows *rows, const Option *option, int *value);
void rule_row_of_games(RuleRows *rows, const Game **game);

/* Every option in use, after the presets that suit that many seats if the game has several. Where
 * rules go by mode, cards choose the presets, and most options are under a button that switches
 * `shows_more`. */
void rule_rows_of_game(RuleRows *rows, const Game *game, int seats, Rules *rules, bool *shows_more);

/* A link in the heading to the game's guide, if it has one for these rules. Sets `next` if the link
 * is chosen. */
void rule_rows_guide_link(RuleRows *rows, const Game *game, const Rules *rules, Transition *next);

/* Chooses among the games, on a panel of its own. Returns whether the choice has changed. */
bool game_chooser(Ui *ui, UiBox place, const Game **game);
