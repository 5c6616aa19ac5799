#include "profile/settings.h"

#include "base/text.h"
#include "bot/registry.h"
#include "input/keys.h"
#include "profile/languages.h"
#include "profile/records.h"

#include <stdio.h>
#include <string.h>

#define GENERAL_SECTION "general"
#define NAMES_SECTION "names"
#define ONLINE_SECTION "online"
#define NICKNAME_KEY "nickname"
#define SERVER_KEY_FORMAT "server%d"
#define SEATS_KEY "seats"
#define NAMES_KEY "names"
#define TOGETHER_SUFFIX ".together"
#define SEAT_KEY_FORMAT "seat%d"

static const Option PREFERENCE_OPTIONS[PREFERENCE_COUNT] = {
    [PREFERENCE_LANGUAGE] =
        {
            .name = "language",
            .label = N_("Language"),
            .help = N_("Automatic follows this device"),
            .kind = OPTION_CHOICE,
            .max = LANGUAGE_COUNT - 1,
            .words = LANGUAGE_CODES,
            .titles = LANGUAGE_NAMES,
        },
    [PREFERENCE_TEXT_SIZE] =
        {
            .name = "text_size",
            .label = N_("Text size"),
            .help = N_("Makes small text larger"),
            .min = 100,
            .max = 140,
            .standard = 100,
            .step = 20,
            .unit = N_("{count} %"),
        },
    [PREFERENCE_HIGH_CONTRAST] =
        {
            .name = "high_contrast",
            .label = N_("High contrast"),
            .help = N_("Bright text and edges on black"),
            .kind = OPTION_SWITCH,
            .max = SWITCH_SYSTEM,
            .standard = SWITCH_SYSTEM,
        },
    [PREFERENCE_REDUCED_MOTION] =
        {
            .name = "reduced_motion",
            .label = N_("Reduced motion"),
            .help = N_("No shaking, popping or confetti"),
            .kind = OPTION_SWITCH,
            .max = SWITCH_SYSTEM,
            .standard = SWITCH_SYSTEM,
        },
    [PREFERENCE_VOLUME] =
        {
            .name = "volume",
            .label = N_("Volume"),
            .help = N_("How loud the game is"),
            .max = 100,
            .standard = 80,
            .step = 10,
            .unit = N_("{count} %"),
            .zero = NC_("volume", "Off"),
        },
    [PREFERENCE_FULL_SCREEN] =
        {
            .name = "full_screen",
            .label = N_("Full screen"),
            .help = N_("F11 switches this at any time"),
            .kind = OPTION_SWITCH,
            .max = 1,
        },
};

const Rulebook PREFERENCES = {.options = PREFERENCE_OPTIONS, .option_count = PREFERENCE_COUNT};

const Option FIRST_TO_OPTION = {
    .name = "first_to",
    .label = N_("First to"),
    .help = N_("Rounds to win for the match"),
    .min = 1,
    .max = 99,
    .standard = STANDARD_FIRST_TO,
};

static const Option OFFLINE_OPTION = {.name = "offline", .kind = OPTION_SWITCH, .max = 1};

static const Option PAINT_OPTION = {.name = "paint", .max = 99};

static const char LIST_SEPARATORS[] = ", ";

Settings settings_standard(void)
{
    Settings settings = {rules_standard(&PREFERENCES), .bindings = bindings_standard()};
    for (int i = 0; i < GAME_COUNT; i++) {
        settings.lineups[i] = lineup_standard(GAMES[i], 1);
        settings.together[i] = settings.lineups[i];
        settings.together[i].seat_count = 0;
    }
    return settings;
}

void settings_remember_server(Settings *settings, const char *link)
{
    int old = 0;
    while (old < KEPT_SERVERS - 1 && strcmp(settings->servers[old], link) != 0) {
        old++;
    }
    memmove(settings->servers + 1, settings->servers, (size_t)old * STORED_TEXT_SIZE);
    snprintf(settings->servers[0], STORED_TEXT_SIZE, "%s", link);
}

static bool accept_key(Settings *settings, int set, const StoredValue *value, Error *error)
{
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (!text_same(value->key, BUTTON_NAMES[button])) {
            continue;
        }
        Key key = key_from_name(value->text);
        if (!key_is_bindable(key)) {
            return error_say(error, "\"{key}\" is not a key that can be bound",
                             ARG_CUT("key", value->text, 40));
        }
        bindings_change(&settings->bindings, set, button, key);
        return true;
    }

    Error names = {0};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        error_list(&names, button, BUTTON_NAMES[button]);
    }
    return error_say(error, "unknown button \"{button}\"; the buttons are: {buttons}",
                     ARG("button", value->key), ARG("buttons", names.text));
}

static bool read_name(const char *text, char name[NAME_SIZE], Error *error)
{
    if (text_characters(text) > NAME_CHARACTERS) {
        return error_say(error, "a name may have at most {most} characters",
                         ARG("most", NAME_CHARACTERS));
    }
    text_copy_line(name, NAME_SIZE, text, NAME_CHARACTERS);
    return true;
}

static bool accept_online(Settings *settings, const StoredValue *value, Error *error)
{
    if (text_same(value->key, NICKNAME_KEY)) {
        return read_name(value->text, settings->nickname, error);
    }
    if (text_same(value->key, OFFLINE_OPTION.name)) {
        int offline = settings->offline;
        bool valid = option_parse(&OFFLINE_OPTION, value->text, &offline, error);
        settings->offline = offline;
        return valid;
    }
    for (int i = 0; i < KEPT_SERVERS; i++) {
        char key[STORED_NAME_SIZE];
        snprintf(key, sizeof key, SERVER_KEY_FORMAT, i + 1);
        if (text_same(value->key, key)) {
            memcpy(settings->servers[i], value->text, STORED_TEXT_SIZE);
            return true;
        }
    }
    return error_say(
        error, "unknown key \"{key}\"; there are nickname, offline and server1 to server{last}",
        ARG("key", value->key), ARG("last", KEPT_SERVERS));
}

static bool accept_name(Settings *settings, const StoredValue *value, Error *error)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        char key[STORED_NAME_SIZE];
        snprintf(key, sizeof key, SEAT_KEY_FORMAT, seat + 1);
        if (text_same(value->key, key)) {
            return read_name(value->text, settings->nicknames.seats[seat], error);
        }
    }
    return error_say(error, "unknown seat \"{seat}\"; the seats are seat1 to seat{last}",
                     ARG("seat", value->key), ARG("last", MAX_SEATS));
}

static bool add_named_seat(Lineup *lineup, const char *name, Error *error)
{
    Entrant entrant = {ENTRANT_PERSON, .control = control_from_name(name)};
    if (entrant.control == NO_CONTROL) {
        entrant = (Entrant){ENTRANT_BOT, .bot = roster_find(roster_of(lineup->game), name, error)};
        if (!entrant.bot) {
            return false;
        }
    } else if (lineup_uses_control(lineup, entrant.control)) {
        return error_say(error, "{control} is given to two seats", ARG("control", name));
    }
    lineup_add_seat(lineup, entrant);
    return true;
}

/* Copies the first item of a list, and returns the rest. */
static const char *take_item(const char *list, char item[STORED_TEXT_SIZE])
{
    list += strspn(list, LIST_SEPARATORS);
    size_t length = strcspn(list, LIST_SEPARATORS);
    snprintf(item, STORED_TEXT_SIZE, "%.*s", (int)length, list);
    return list + length + strspn(list + length, LIST_SEPARATORS);
}

/* Under any preset, since the rules may come later in the file. */
static int fewest_seats(const Game *game)
{
    int fewest = game->contest.min_seats;
    for (int i = 0; i < game->rulebook.preset_count; i++) {
        Rules rules = rules_of_preset(&game->rulebook, &game->rulebook.presets[i]);
        fewest = int_min(fewest, game_contest(game, &rules).min_seats);
    }
    return fewest;
}

static bool accept_seats(Lineup *lineup, const char *list, Error *error)
{
    const Game *game = lineup->game;
    Lineup draft = *lineup;
    draft.seat_count = 0;

    while (*list != '\0' && draft.seat_count < game->contest.max_seats) {
        char name[STORED_TEXT_SIZE];
        list = take_item(list, name);
        if (!add_named_seat(&draft, name, error)) {
            return false;
        }
    }

    if (*list != '\0' || draft.seat_count < fewest_seats(game)) {
        return error_say(error, "{game} takes {fewest} to {most} seats", ARG("game", game->name),
                         ARG("fewest", fewest_seats(game)), ARG("most", game->contest.max_seats));
    }
    *lineup = draft;
    return true;
}

static bool accept_name_numbers(Lineup *lineup, const char *list, Error *error)
{
    uint8_t numbers[MAX_SEATS] = {0};
    for (int seat = 0; *list != '\0'; seat++) {
        char item[STORED_TEXT_SIZE];
        int64_t number = 0;
        list = take_item(list, item);
        if (!text_to_integer(NAMES_KEY, item, 1, MAX_SEATS, &number, error)) {
            return false;
        }
        /* This also ends a list that is too long. */
        if (memchr(numbers, (int)number, sizeof numbers)) {
            return error_say(error, "name {number} is given to two seats",
                             ARG("number", (int)number));
        }
        numbers[seat] = (uint8_t)number;
    }
    memcpy(lineup->name_numbers, numbers, sizeof numbers);
    return true;
}

/* What stored rules mean by the options that they leave out. */
static Rules unstated_rules(const Game *game)
{
    Rules rules = rules_original(&game->rulebook, game->rulebook.version);
    rules_adjust_for_local_play(&game->rulebook, &rules);
    return rules;
}

static bool accept_lineup(Lineup *lineup, bool *has_rules, const StoredValue *value, Error *error)
{
    if (text_same(value->key, NAMES_KEY)) {
        return accept_name_numbers(lineup, value->text, error);
    }
    if (text_same(value->key, SEATS_KEY)) {
        return accept_seats(lineup, value->text, error);
    }
    if (text_same(value->key, FIRST_TO_OPTION.name)) {
        return option_parse(&FIRST_TO_OPTION, value->text, &lineup->goal.count, error);
    }

    Rules rules = *has_rules ? lineup->rules : unstated_rules(lineup->game);
    if (!rules_set(&lineup->game->rulebook, &rules, value->key, value->text, error)) {
        return false;
    }
    lineup->rules = rules;
    *has_rules = true;
    return true;
}

static void name_together_section(const Game *game, char section[STORED_NAME_SIZE])
{
    snprintf(section, STORED_NAME_SIZE, "%s" TOGETHER_SUFFIX, game->name);
}

static bool accept_as_typed(Settings *settings, const StoredValue *value, Error *error)
{
    if (text_same(value->section, GENERAL_SECTION)) {
        return text_same(value->key, PAINT_OPTION.name)
                   ? option_parse(&PAINT_OPTION, value->text, &settings->paint, error)
                   : rules_set(&PREFERENCES, &settings->preferences, value->key, value->text,
                               error);
    }
    if (text_same(value->section, NAMES_SECTION)) {
        return accept_name(settings, value, error);
    }

    if (text_same(value->section, ONLINE_SECTION)) {
        return accept_online(settings, value, error);
    }

    Control control = control_from_name(value->section);
    if (control != NO_CONTROL && control_is_keys(control)) {
        return accept_key(settings, control - CONTROL_FIRST_KEYS, value, error);
    }
    for (int i = 0; i < GAME_COUNT; i++) {
        char together[STORED_NAME_SIZE];
        name_together_section(GAMES[i], together);
        if (text_same(value->section, GAMES[i]->name)) {
            return accept_lineup(&settings->lineups[i], &settings->lineups_have_rules[i], value,
                                 error);
        }
        if (text_same(value->section, together)) {
            return accept_lineup(&settings->together[i], &settings->together_has_rules[i], value,
                                 error);
        }
    }

    Error names;
    error_set(&names,
              VERBATIM(GENERAL_SECTION ", " NAMES_SECTION ", " ONLINE_SECTION ", keys1 to keys%d"),
              KEY_SET_COUNT);
    for (int i = 0; i < GAME_COUNT; i++) {
        error_append(&names, ", %s, %s" TOGETHER_SUFFIX ", %s" RECORDS_SUFFIX, GAMES[i]->name,
                     GAMES[i]->name, GAMES[i]->name);
    }
    return error_say(error, "\"{key}\" is not in a known section: {sections}",
                     ARG("key", value->key), ARG("sections", names.text));
}

/* Removes a comment that starts at " #", and the plain and no-break spaces at either end. */
static void tidy(char *text)
{
    static const char NO_BREAK_SPACE[] = "\u00a0";
    for (char *space; (space = strstr(text, NO_BREAK_SPACE));) {
        memset(space, ' ', sizeof NO_BREAK_SPACE - 1);
    }

    const char *comment = strstr(text, " #");
    size_t end = comment ? (size_t)(comment - text) : strlen(text);
    while (end > 0 && text[end - 1] == ' ') {
        end--;
    }
    text[end] = '\0';
    size_t start = strspn(text, " ");
    memmove(text, text + start, end - start + 1);
}

/* A name may be "Ann #1", so a value is tidied only if it is refused as it stands. */
bool settings_accept(Settings *settings, const StoredValue *value, Error *error)
{
    StoredValue tidied = *value;
    tidy(tidied.text);
    return accept_as_typed(settings, value, error) || accept_as_typed(settings, &tidied, error);
}

typedef struct ValueList {
    int count;
    StoredValue values[MAX_STORED_VALUES];
} ValueList;

/* Returns the new entry's text, for the caller to fill in. */
static char *list_entry(ValueList *values, const char *section, const char *key)
{
    StoredValue *value = &values->values[values->count++];
    snprintf(value->section, sizeof value->section, "%s", section);
    snprintf(value->key, sizeof value->key, "%s", key);
    value->text[0] = '\0';
    return value->text;
}

static void list_options(ValueList *values, const char *section, const Rulebook *book,
                         const Rules *rules)
{
    for (int i = 0; i < book->option_count; i++) {
        const Option *option = &book->options[i];
        option_format(option, rules->values[i], list_entry(values, section, option->name));
    }
}

static void append_item(char list[STORED_TEXT_SIZE], const char *item)
{
    size_t used = strlen(list);
    snprintf(list + used, STORED_TEXT_SIZE - used, "%s%s", used > 0 ? ", " : "", item);
}

static void list_lineup(ValueList *values, const char *section, const Lineup *lineup)
{
    char *seats = list_entry(values, section, SEATS_KEY);
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        const Entrant *entrant = &lineup->seats[seat];
        char control[CONTROL_TEXT_SIZE];
        control_name(entrant->control, control);
        append_item(seats, entrant->kind == ENTRANT_BOT ? entrant->bot->name : control);
    }
    char *names = list_entry(values, section, NAMES_KEY);
    for (int seat = 0; seat < MAX_SEATS && lineup->name_numbers[seat] != 0; seat++) {
        append_item(names, (char[]){(char)('0' + lineup->name_numbers[seat]), '\0'});
    }

    option_format(&FIRST_TO_OPTION, lineup->goal.count,
                  list_entry(values, section, FIRST_TO_OPTION.name));
    list_options(values, section, &lineup->game->rulebook, &lineup->rules);
}

/* Always the same keys in the same order. */
static void list_settings(ValueList *values, const Settings *settings)
{
    values->count = 0;
    list_options(values, GENERAL_SECTION, &PREFERENCES, &settings->preferences);
    option_format(&PAINT_OPTION, settings->paint,
                  list_entry(values, GENERAL_SECTION, PAINT_OPTION.name));

    for (int set = 0; set < KEY_SET_COUNT; set++) {
        char section[CONTROL_TEXT_SIZE];
        control_name(CONTROL_FIRST_KEYS + set, section);
        for (int button = 0; button < BUTTON_COUNT; button++) {
            key_name(settings->bindings.keys[set][button],
                     list_entry(values, section, BUTTON_NAMES[button]));
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        char key[STORED_NAME_SIZE];
        snprintf(key, sizeof key, SEAT_KEY_FORMAT, seat + 1);
        memcpy(list_entry(values, NAMES_SECTION, key), settings->nicknames.seats[seat], NAME_SIZE);
    }
    memcpy(list_entry(values, ONLINE_SECTION, NICKNAME_KEY), settings->nickname, NAME_SIZE);
    option_format(&OFFLINE_OPTION, settings->offline,
                  list_entry(values, ONLINE_SECTION, OFFLINE_OPTION.name));
    for (int i = 0; i < KEPT_SERVERS; i++) {
        char key[STORED_NAME_SIZE];
        snprintf(key, sizeof key, SERVER_KEY_FORMAT, i + 1);
        memcpy(list_entry(values, ONLINE_SECTION, key), settings->servers[i], STORED_TEXT_SIZE);
    }
    for (int i = 0; i < GAME_COUNT; i++) {
        char together[STORED_NAME_SIZE];
        name_together_section(GAMES[i], together);
        list_lineup(values, GAMES[i]->name, &settings->lineups[i]);
        list_lineup(values, together, &settings->together[i]);
    }
}

static bool rules_differ(const Lineup *a, const Lineup *b)
{
    return memcmp(&a->rules, &b->rules, sizeof(Rules)) != 0;
}

static void unstate_first_change(Lineup *before, bool has_rules, const Lineup *after)
{
    if (!has_rules && rules_differ(before, after)) {
        before->rules = unstated_rules(before->game);
    }
}

/* The first change to a set-up's rules also stores each one that is not at its original value. */
int settings_changes(const Settings *before, const Settings *after,
                     StoredValue changes[MAX_STORED_VALUES])
{
    Settings unstated = *before;
    for (int i = 0; i < GAME_COUNT; i++) {
        unstate_first_change(&unstated.lineups[i], before->lineups_have_rules[i],
                             &after->lineups[i]);
        unstate_first_change(&unstated.together[i], before->together_has_rules[i],
                             &after->together[i]);
    }

    ValueList was;
    ValueList would_be;
    ValueList is;
    list_settings(&was, before);
    list_settings(&would_be, &unstated);
    list_settings(&is, after);

    int count = 0;
    for (int i = 0; i < is.count && i < was.count && i < would_be.count; i++) {
        if (strcmp(was.values[i].text, is.values[i].text) != 0 ||
            strcmp(would_be.values[i].text, is.values[i].text) != 0) {
            changes[count++] = is.values[i];
        }
    }
    return count;
}

void settings_note_stored(const Settings *before, Settings *after)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        after->lineups_have_rules[i] |= rules_differ(&before->lineups[i], &after->lineups[i]);
        after->together_has_rules[i] |= rules_differ(&before->together[i], &after->together[i]);
    }
}
