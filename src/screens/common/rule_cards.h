/* The cards that show a match's mode and its map or mission, and lead to the screens that choose
 * them. The set-up and rooms share them. */
#pragma once

#include "screens/common/screen.h"

typedef struct RuleCards {
    Chooser chooser; /* with the game and the rules */
    bool editable;
    bool on_panel;
    bool omits_level; /* since the level is not one that the rules choose */
} RuleCards;

typedef struct RuleCard {
    const char *label;
    const char *caption;
    const char *title;
    const char *help;
    ScreenId screen;
} RuleCard;

/* One card like those. A picture in the place that is returned goes between the two calls. */
UiBox rule_card_open(Ui *ui, const RuleCards *cards, const RuleCard *card, Transition *next);
void rule_card_close(Ui *ui, const RuleCards *cards, const RuleCard *card);

/* Adds them to the open column, if the game's rules go by mode. Sets `next` if one is chosen. The
 * choice comes back as the `pick` of this screen's route. */
void rule_cards(Ui *ui, const RuleCards *cards, Transition *next);
