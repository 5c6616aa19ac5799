#include "design/findings.h"

#include "base/text.h"

#include <string.h>

void findings_free(Findings *findings)
{
    buffer_free(&findings->route);
    *findings = (Findings){0};
}

void findings_add(Findings *findings, const Finding *finding)
{
    int place = findings->count;
    while (place > 0 && findings->items[place - 1].severity > finding->severity) {
        place--;
    }
    if (place == MAX_FINDINGS) {
        return;
    }

    Finding *slot = &findings->items[place];
    findings->count = int_min(findings->count + 1, MAX_FINDINGS);
    memmove(slot + 1, slot, (size_t)(findings->count - 1 - place) * sizeof *slot);
    *slot = *finding;
}

void findings_add_message(Findings *findings, Severity severity, Vec cell, const char *message,
                          const Argument arguments[])
{
    Finding finding = {severity, cell};
    error_set_message(&finding.words, message, arguments);
    findings_add(findings, &finding);
}

const char *finding_describe(char text[TRANSLATION_SIZE], const Finding *finding)
{
    char list[TRANSLATION_SIZE] = "";
    for (int i = 0; i < MAX_FINDING_LIST && finding->list[i]; i++) {
        const char *item = _(finding->list[i]);
        /* TRANSLATORS: Adds one more name to a list of them. */
        text_copy(list, sizeof list,
                  i == 0 ? item : F_("{list}, {item}", ARG("list", list), ARG("item", item)));
    }
    return message_fill(text, TRANSLATION_SIZE,
                        MESSAGE_AND_ARGUMENTS(ERROR_TEXT(&finding->words), ARG("list", list)));
}
