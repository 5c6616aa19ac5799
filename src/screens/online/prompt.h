/* A question that is answered by typing a line. */
#pragma once

#include "ui/text_field.h"

typedef struct Prompt {
    const char *title;
    const char *text;
    const Error *complaint; /* about the last answer; may be NULL */
    TextField field;
    const char *accept; /* the first button's label */
} Prompt;

typedef enum PromptResult {
    PROMPT_OPEN,
    PROMPT_ACCEPTED, /* never with an empty line */
    PROMPT_CANCELLED,
} PromptResult;

/* It takes the whole frame. An empty field starts with the keyboard. */
PromptResult prompt_ask(Ui *ui, Prompt prompt);
