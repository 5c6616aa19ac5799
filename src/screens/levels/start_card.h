/* A card for something that a new level can start from. */
#pragma once

#include "design/design.h"
#include "ui/ui.h"

/* The design is as for level_picture. Returns whether the card is chosen. */
bool start_card(Ui *ui, const Design *design, float picture_height, const char *title);
