/* A level of My levels as a picture, and as a card in a list. */
#pragma once

#include "profile/library.h"
#include "ui/ui.h"

/* Fills the box. The design is borrowed until the layout ends, and may be NULL or zeroed. */
void level_picture(Ui *ui, UiBox place, const Design *design);

typedef struct LevelCard {
    const KeptLevel *level;
    const char *note; /* a few words in the accent colour, such as a best time; may be NULL */
    bool beside;      /* the picture is beside the words, and not above them */
    bool marked;      /* as one that is chosen already */
} LevelCard;

/* Shows its picture, name and kind, and whether anything is wrong with it. It loads the level in
 * its turn, and gives its item a scope of its own. Returns whether it is chosen. */
bool level_card(Ui *ui, Library *library, LevelCard card);
