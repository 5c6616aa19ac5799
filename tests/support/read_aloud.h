/* An outline as the words that a screen reader would make of it. */
#pragma once

#include "ui/outline.h"

/* Appends a line for each entry, indented by its depth, and then a NUL. */
void read_aloud(const Outline *outline, Buffer *text);

/* Whether every control has a name with a word in it, which no other of its role in its group has,
 * one entry has the focus, and tables hold only rows of cells. */
bool outline_makes_sense(const Outline *outline, Error *error);
