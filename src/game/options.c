#include "game/options.h"

#include "base/text.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* Off at the even places, on at the odd ones. */
static const char *const SWITCH_WORDS[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};

static const char SYSTEM_WORD[] = "system";

static bool parse_switch(const Option *option, const char *text, int *value, Error *error)
{
    if (option->max == SWITCH_SYSTEM && text_same(text, SYSTEM_WORD)) {
        *value = SWITCH_SYSTEM;
        return true;
    }
    for (int i = 0; i < COUNT_OF(SWITCH_WORDS); i++) {
        if (text_same(text, SWITCH_WORDS[i])) {
            *value = i % 2;
            return true;
        }
    }
    return error_say(error, "{name} must be on or off, not \"{text}\"", ARG("name", option->name),
                     ARG_CUT("text", text, QUOTED_BYTES));
}

static bool parse_choice(const Option *option, const char *text, int *value, Error *error)
{
    for (int i = 0; i <= option->max; i++) {
        if (text_same(text, option->words[i])) {
            *value = i;
            return true;
        }
    }

    Error names = {0};
    for (int i = 0; i <= option->max; i++) {
        error_list(&names, i, option->words[i]);
    }
    return error_say(error, "{name} cannot be \"{text}\"; it can be: {names}",
                     ARG("name", option->name), ARG_CUT("text", text, QUOTED_BYTES),
                     ARG("names", names.text));
}

bool option_parse(const Option *option, const char *text, int *value, Error *error)
{
    if (option->kind == OPTION_CHOICE) {
        return parse_choice(option, text, value, error);
    }
    if (option->kind == OPTION_SWITCH) {
        return parse_switch(option, text, value, error);
    }

    int64_t number = 0;
    bool in_range = text_to_integer(option->name, text, option->min, option->max, &number, error);
    if (option->least > 0 && !(in_range && option_allows(option, (int)number))) {
        return error_say(error,
                         "{name} must be 0, or a whole number from {low} to {high}, not \"{text}\"",
                         ARG("name", option->name), ARG("low", option->least),
                         ARG("high", option->max), ARG_CUT("text", text, QUOTED_BYTES));
    }
    if (!in_range) {
        return false;
    }
    *value = (int)number;
    return true;
}

int option_step(const Option *option, int value, int presses)
{
    int next = int_clamp(value + presses * int_max(option->step, 1), option->min, option->max);
    if (option_allows(option, next)) {
        return next;
    }
    return presses > 0 ? option->least : 0;
}

void option_format(const Option *option, int value, char text[OPTION_TEXT_SIZE])
{
    assert(value >= option->min && value <= option->max);
    if (option->kind == OPTION_SWITCH) {
        snprintf(text, OPTION_TEXT_SIZE, "%s",
                 value == SWITCH_SYSTEM ? SYSTEM_WORD : SWITCH_WORDS[value]);
    } else if (option->kind == OPTION_CHOICE) {
        snprintf(text, OPTION_TEXT_SIZE, "%s", option->words[value]);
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
    assert(book->option_count <= MAX_OPTIONS);
    Rules rules = {.version = book->version};
    for (int i = 0; i < book->option_count; i++) {
        rules.values[i] = book->options[i].standard;
    }
    return rules;
}

Rules rules_original(const Rulebook *book, int version)
{
    assert(version >= 1 && version <= book->version);
    Rules rules = {.version = version};
    for (int i = 0; i < book->option_count; i++) {
        rules.values[i] = option_original(&book->options[i]);
    }
    return rules;
}

void rules_adjust_for_local_play(const Rulebook *book, Rules *rules)
{
    for (int i = 0; i < book->option_count; i++) {
        rules->values[i] = book->options[i].off_locally ? 0 : rules->values[i];
    }
}

Rules rules_of_preset(const Rulebook *book, const Preset *preset)
{
    Rules rules = rules_standard(book);
    if (preset->adjust) {
        preset->adjust(&rules);
    }
    return rules;
}

Rules rules_offered(const Rulebook *book)
{
    return book->offered ? rules_of_preset(book, book->offered) : rules_standard(book);
}

Rules rules_switch_preset(const Rulebook *book, const Rules *rules, const Preset *preset)
{
    Rules switched = rules_of_preset(book, preset);
    switched.version = rules->version;
    for (int i = 0; i < book->option_count; i++) {
        if (book->options[i].with_any_preset) {
            switched.values[i] = rules->values[i];
        }
    }
    return switched;
}

const Preset *preset_find(const Rulebook *book, const char *name, Error *error)
{
    for (int i = 0; i < book->preset_count; i++) {
        if (text_same(name, book->presets[i].name)) {
            return &book->presets[i];
        }
    }

    error_set(error, VERBATIM("unknown preset \"%.40s\"; the presets are: "), name);
    for (int i = 0; i < book->preset_count; i++) {
        error_list(error, i, book->presets[i].name);
    }
    return NULL;
}

const Preset *preset_of(const Rulebook *book, const Rules *rules)
{
    for (int i = 0; i < book->preset_count; i++) {
        Rules own = rules_switch_preset(book, rules, &book->presets[i]);
        if (memcmp(&own, rules, sizeof own) == 0) {
            return &book->presets[i];
        }
    }
    return NULL;
}

bool rules_set(const Rulebook *book, Rules *rules, const char *name, const char *text, Error *error)
{
    int index = rulebook_find(book, name);
    if (index >= 0) {
        return option_parse(&book->options[index], text, &rules->values[index], error);
    }

    Error names = {0};
    for (int i = 0; i < book->option_count; i++) {
        error_list(&names, i, book->options[i].name);
    }
    return error_say(error, "unknown option \"{text}\"; the options are: {names}",
                     ARG_CUT("text", name, QUOTED_BYTES), ARG("names", names.text));
}

void rules_describe(const Rulebook *book, const Rules *rules, const FieldVisitor *fields)
{
    fields_object(fields, "rules");
    for (int i = 0; i < book->option_count; i++) {
        const Option *option = &book->options[i];
        if (option->kind == OPTION_SWITCH) {
            fields_boolean(fields, option->name, rules->values[i] != 0);
        } else if (option->kind == OPTION_CHOICE) {
            fields_text(fields, option->name, option->words[rules->values[i]]);
        } else {
            fields_integer(fields, option->name, rules->values[i]);
        }
    }
    fields_end(fields);
}
