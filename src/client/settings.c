#include "client/settings.h"

#include "base/text.h"
#include "bot/registry.h"
#include "client/input/keys.h"
#include "client/records.h"

#include <stdio.h>
#include <string.h>

#define GENERAL_SECTION "general"
#define NAMES_SECTION "names"
#define ONLINE_SECTION "online"
#define NICKNAME_KEY "nickname"
#define SERVER_KEY_FORMAT "server%d"
#define SEATS_KEY "seats"
#define SEAT_KEY_FORMAT "seat%d"

static const Option PREFERENCE_OPTIONS[PREFERENCE_COUNT] = {
    [PREFERENCE_VOLUME] =
        {
            .name = "volume",
            .label = "Volume",
            .help = "How loud the game is",
            .max = 100,
            .standard = 80,
            .step = 10,
            .unit = " %",
            .zero = "Off",
        },
    [PREFERENCE_REDUCED_MOTION] =
        {
            .name = "reduced_motion",
            .label = "Reduced motion",
            .help = "No shaking, popping or confetti",
            .kind = OPTION_SWITCH,
            .max = 1,
        },
    [PREFERENCE_FULL_SCREEN] =
        {
            .name = "full_screen",
            .label = "Full screen",
            .help = "F11 switches this at any time",
            .kind = OPTION_SWITCH,
            .max = 1,
        },
};

const Rulebook PREFERENCES = {.options = PREFERENCE_OPTIONS, .option_count = PREFERENCE_COUNT};

const Option FIRST_TO_OPTION = {
    .name = "first_to",
    .label = "First to",
    .help = "Rounds to win for the match",
    .min = 1,
    .max = 99,
    .standard = STANDARD_FIRST_TO,
};

Settings settings_standard(void)
{
    Settings settings = {rules_standard(&PREFERENCES), .bindings = bindings_standard()};
    for (int i = 0; i < GAME_COUNT; i++) {
        settings.lineups[i] = lineup_standard(GAMES[i], 1);
    }
    return settings;
}

void settings_remember_server(Settings *settings, const Address *address)
{
    char link[ADDRESS_SIZE];
    address_link(address, "", link);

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
            return error_set(error, "\"%.40s\" is not a key that can be bound", value->text);
        }
        bindings_change(&settings->bindings, set, button, key);
        return true;
    }

    error_set(error, "unknown button \"%s\"; the buttons are: ", value->key);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        error_list(error, button, BUTTON_NAMES[button]);
    }
    return false;
}

static bool read_name(const char *text, char name[NAME_SIZE], Error *error)
{
    if (text_characters(text) > NAME_CHARACTERS) {
        return error_set(error, "a name may have at most %d characters", NAME_CHARACTERS);
    }
    text_copy_line(name, NAME_SIZE, text, NAME_CHARACTERS);
    return true;
}

static bool accept_online(Settings *settings, const StoredValue *value, Error *error)
{
    if (text_same(value->key, NICKNAME_KEY)) {
        return read_name(value->text, settings->nickname, error);
    }
    for (int i = 0; i < KEPT_SERVERS; i++) {
        char key[STORED_NAME_SIZE];
        snprintf(key, sizeof key, SERVER_KEY_FORMAT, i + 1);
        if (text_same(value->key, key)) {
            memcpy(settings->servers[i], value->text, STORED_TEXT_SIZE);
            return true;
        }
    }
    return error_set(error,
                     "unknown key \"%s\"; there are " NICKNAME_KEY " and server1 to server%d",
                     value->key, KEPT_SERVERS);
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
    return error_set(error, "unknown seat \"%s\"; the seats are seat1 to seat%d", value->key,
                     MAX_SEATS);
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
        return error_set(error, "%s is given to two seats", name);
    }
    lineup_add_seat(lineup, entrant);
    return true;
}

static bool accept_seats(Lineup *lineup, const char *list, Error *error)
{
    static const char SEPARATORS[] = ", ";
    const Game *game = lineup->game;
    Lineup draft = *lineup;
    draft.seat_count = 0;

    list += strspn(list, SEPARATORS);
    while (*list != '\0' && draft.seat_count < game->max_seats) {
        char name[STORED_TEXT_SIZE];
        size_t length = strcspn(list, SEPARATORS);
        snprintf(name, sizeof name, "%.*s", (int)length, list);
        if (!add_named_seat(&draft, name, error)) {
            return false;
        }
        list += length + strspn(list + length, SEPARATORS);
    }

    if (*list != '\0' || draft.seat_count < game->min_seats) {
        return error_set(error, "%s takes %d to %d seats", game->name, game->min_seats,
                         game->max_seats);
    }
    *lineup = draft;
    return true;
}

static bool accept_lineup(Lineup *lineup, const StoredValue *value, Error *error)
{
    if (text_same(value->key, SEATS_KEY)) {
        return accept_seats(lineup, value->text, error);
    }
    if (text_same(value->key, FIRST_TO_OPTION.name)) {
        return option_parse(&FIRST_TO_OPTION, value->text, &lineup->goal.count, error);
    }
    return rules_set(&lineup->game->rulebook, &lineup->rules, value->key, value->text, error);
}

bool settings_accept(Settings *settings, const StoredValue *value, Error *error)
{
    if (text_same(value->section, GENERAL_SECTION)) {
        return rules_set(&PREFERENCES, &settings->preferences, value->key, value->text, error);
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
    const Game *game = game_find(value->section, error);
    if (game) {
        return accept_lineup(&settings->lineups[game_index(game)], value, error);
    }

    error_set(error, "\"%s\" is not in a known section: ", value->key);
    error_append(error, GENERAL_SECTION ", " NAMES_SECTION ", " ONLINE_SECTION ", keys1 to keys%d",
                 KEY_SET_COUNT);
    for (int i = 0; i < GAME_COUNT; i++) {
        error_append(error, GAMES[i]->score_name ? ", %s, %s" RECORDS_SUFFIX : ", %s",
                     GAMES[i]->name, GAMES[i]->name);
    }
    return false;
}

typedef struct Listing {
    int count;
    StoredValue values[MAX_STORED_VALUES];
} Listing;

/* Returns the new entry's text, for the caller to fill in. */
static char *list_entry(Listing *listing, const char *section, const char *key)
{
    StoredValue *value = &listing->values[listing->count++];
    snprintf(value->section, sizeof value->section, "%s", section);
    snprintf(value->key, sizeof value->key, "%s", key);
    value->text[0] = '\0';
    return value->text;
}

static void list_options(Listing *listing, const char *section, const Rulebook *book,
                         const Rules *rules)
{
    for (int i = 0; i < book->option_count; i++) {
        const Option *option = &book->options[i];
        option_format(option, rules->values[i], list_entry(listing, section, option->name));
    }
}

static void list_lineup(Listing *listing, const Lineup *lineup)
{
    const char *section = lineup->game->name;
    char *seats = list_entry(listing, section, SEATS_KEY);
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        const Entrant *entrant = &lineup->seats[seat];
        char control[CONTROL_TEXT_SIZE];
        control_name(entrant->control, control);
        size_t used = strlen(seats);
        snprintf(seats + used, STORED_TEXT_SIZE - used, "%s%s", seat > 0 ? ", " : "",
                 entrant->kind == ENTRANT_BOT ? entrant->bot->name : control);
    }

    option_format(&FIRST_TO_OPTION, lineup->goal.count,
                  list_entry(listing, section, FIRST_TO_OPTION.name));
    list_options(listing, section, &lineup->game->rulebook, &lineup->rules);
}

/* Always the same keys in the same order. */
static void list_settings(Listing *listing, const Settings *settings)
{
    listing->count = 0;
    list_options(listing, GENERAL_SECTION, &PREFERENCES, &settings->preferences);

    for (int set = 0; set < KEY_SET_COUNT; set++) {
        char section[CONTROL_TEXT_SIZE];
        control_name(CONTROL_FIRST_KEYS + set, section);
        for (int button = 0; button < BUTTON_COUNT; button++) {
            key_name(settings->bindings.keys[set][button],
                     list_entry(listing, section, BUTTON_NAMES[button]));
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        char key[STORED_NAME_SIZE];
        snprintf(key, sizeof key, SEAT_KEY_FORMAT, seat + 1);
        memcpy(list_entry(listing, NAMES_SECTION, key), settings->nicknames.seats[seat], NAME_SIZE);
    }
    memcpy(list_entry(listing, ONLINE_SECTION, NICKNAME_KEY), settings->nickname, NAME_SIZE);
    for (int i = 0; i < KEPT_SERVERS; i++) {
        char key[STORED_NAME_SIZE];
        snprintf(key, sizeof key, SERVER_KEY_FORMAT, i + 1);
        memcpy(list_entry(listing, ONLINE_SECTION, key), settings->servers[i], STORED_TEXT_SIZE);
    }
    for (int i = 0; i < GAME_COUNT; i++) {
        list_lineup(listing, &settings->lineups[i]);
    }
}

int settings_changes(const Settings *before, const Settings *after,
                     StoredValue changes[MAX_STORED_VALUES])
{
    Listing was;
    Listing is;
    list_settings(&was, before);
    list_settings(&is, after);

    int count = 0;
    for (int i = 0; i < is.count && i < was.count; i++) {
        if (strcmp(was.values[i].text, is.values[i].text) != 0) {
            changes[count++] = is.values[i];
        }
    }
    return count;
}
