/* The card in a room that shows the host's level, or invites the host to bring one. */
#pragma once

#include "screens/common/rule_cards.h"
#include "screens/online/levels/previews.h"

bool playlist_card_is_shown(const ServerConnection *server);

/* Adds it to the open column if it is shown, in the look of `cards`. Sets `next` if it is chosen.
 */
void playlist_card(Ui *ui, const ServerConnection *server, const LevelPreviews *previews,
                   RuleCards cards, Transition *next);
