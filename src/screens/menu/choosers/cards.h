/* A page of cards to choose among, each with a picture, a title and a line. */
#pragma once

#include "screens/common/screen.h"
#include "ui/page.h"

typedef struct CardsLook {
    int columns;        /* with one, a card's picture is beside its words, and otherwise above */
    float picture_size; /* its width beside them, and its least height above */
    float words_height; /* at least, so that the pictures line up */
} CardsLook;

typedef struct CardPage {
    Ui *ui;
    Page page;
    const CardsLook *look;
    Scroll *scroll;
    bool are_choices;
} CardPage;

typedef struct Card {
    const char *title;
    char line[LABEL_SIZE];    /* these two may be empty */
    char note[LABEL_SIZE];    /* beside the title */
    bool is_preferred;        /* it has the focus at first, and a mark */
    const char *tick;         /* what its tick means, or NULL for none */
    char refusal[LABEL_SIZE]; /* unless it is empty, the card is locked, and says this if chosen */
} Card;

CardPage cards_open_page(Ui *ui, const CardsLook looks[FORM_COUNT], const char *title,
                         const char *subtitle);
/* Call it before the first card, if they are the values of one setting. The preferred one is the
 * current one. */
void cards_mark_choices(CardPage *cards, const char *name);
/* Returns `next`, unless the player goes back. */
Transition cards_close_page(CardPage *cards, Transition next);

/* Opens a card, and returns whether it is chosen. The caller adds one picture in
 * cards_picture_place, and closes it. */
bool cards_open_card(CardPage *cards, const Card *card);
UiBox cards_picture_place(const CardPage *cards);
void cards_close_card(CardPage *cards, const Card *card);

/* Call it after the item that is preferred, on every frame, to scroll to it as the screen opens. */
void cards_reveal_preferred(Ui *ui);

/* How many times as large as usual small text is, for the width of what holds it. */
float cards_text_scale(const Ui *ui);
/* Larger text gets fewer columns than usual, though it keeps two. */
int cards_columns(const Ui *ui, int usual);
