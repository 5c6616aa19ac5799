#include "game/options.h"

#include "base/text.h"

#include <stdio.h>

/* Off at the even places, on at the odd ones. */
static const char *const SWITCH_WORDS[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};

static bool parse_switch(const Option *option, const char *text, int *value, Error *error)
{
    for (int i = 0; i < COUNT_OF(SWITCH_WORDS); i++) {
        if (text_same(text, SWITCH_WORDS[i])) {
            *value = i % 2;
            return true;
        }
    }
    return error_set(error, "%s must be on or off, not \"%.40s\"", option->name, text);
}

bool option_parse(const Option *option, const char *text, int *value, Error *error)
{
    if (option->kind == OPTION_SWITCH) {
        return parse_switch(option, text, value, error);
    }

    int64_t number = 0;
    if (!text_to_integer(option->name, text, option->min, option->max, &number, error)) {
        return false;
    }
    *value = (int)number;
    return true;
}

void option_format(const Option *option, int value, char text[OPTION_TEXT_SIZE])
{
    if (option->kind == OPTION_SWITCH) {
        snprintf(text, OPTION_TEXT_SIZE, "%s", SWITCH_WORDS[value]);
    } else {
        snprintf(text, OPTION_TEXT_SIZE, "%d", value);
    }
}

int rulebook_find(const Rulebook *book, const char *name)
{
    for (int i = 0; i < book->option_count; i++) {
        if (text_same(name, book->options[i].name)) {
            return i;
        }
    }
    return -1;
}

Rules rules_standard(const Rulebook *book)
{
    Rules rules = {0};
    for (int i = 0; i < book->option_count; i++) {
        rules.values[i] = book->options[i].standard;
    }
    return rules;
}

bool rules_from_preset(const Rulebook *book, const char *preset, Rules *rules, Error *error)
{
    for (int i = 0; i < book->preset_count; i++) {
        if (text_same(preset, book->presets[i].name)) {
            *rules = rules_standard(book);
            if (book->presets[i].adjust) {
                book->presets[i].adjust(rules);
            }
            return true;
        }
    }

    error_set(error, "unknown preset \"%.40s\"; the presets are: ", preset);
    for (int i = 0; i < book->preset_count; i++) {
        error_list(error, i, book->presets[i].name);
    }
    return false;
}

bool rules_set(const Rulebook *book, Rules *rules, const char *name, const char *text, Error *error)
{
    int index = rulebook_find(book, name);
    if (index >= 0) {
        return option_parse(&book->options[index], text, &rules->values[index], error);
    }

    error_set(error, "unknown option \"%.40s\"; the options are: ", name);
    for (int i = 0; i < book->option_count; i++) {
        error_list(error, i, book->options[i].name);
    }
    return false;
}

void rules_describe(const Rulebook *book, const Rules *rules, const FieldVisitor *fields)
{
    fields_object(fields, "rules");
    for (int i = 0; i < book->option_count; i++) {
        const Option *option = &book->options[i];
        if (option->kind == OPTION_SWITCH) {
            fields_boolean(fields, option->name, rules->values[i] != 0);
        } else {
            fields_integer(fields, option->name, rules->values[i]);
        }
    }
    fields_end(fields);
}
