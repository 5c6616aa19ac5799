#include "cli/match_flags.h"

#include "base/text.h"
#include "bot/registry.h"
#include "game/registry.h"

#include <stdio.h>
#include <string.h>

static const Game *read_game(const Arguments *arguments, Error *error)
{
    if (arguments->operand) {
        return game_find(arguments->operand, error);
    }
    error_set(error, "name a game: ");
    for (int i = 0; i < GAME_COUNT; i++) {
        error_list(error, i, GAMES[i]->name);
    }
    return NULL;
}

static bool read_entrant(const Game *game, const char *spec, Entrant *entrant, Error *error)
{
    if (text_same(spec, "human")) {
        *entrant = (Entrant){.kind = ENTRANT_PERSON};
        return true;
    }
    if (strncmp(spec, PROGRAM_PREFIX, strlen(PROGRAM_PREFIX)) == 0) {
        *entrant = (Entrant){ENTRANT_PROGRAM, .spec = spec};
        return entrant_command(entrant)[0] != '\0' ||
               error_set(error, "exec: needs a command after it");
    }

    *entrant = (Entrant){ENTRANT_BOT, .bot = roster_find(roster_of(game), spec, error)};
    return entrant->bot || error_append(error, " (or give human or exec:COMMAND)");
}

bool match_flags_read_players(const Arguments *arguments, int least, Lineup *lineup, Error *error)
{
    const Game *game = lineup->game;
    int count = 0;
    for (int i = 0; i < arguments->count; i++) {
        Entrant entrant;
        if (arguments->flags[i].flag != FLAG_PLAYER) {
            continue;
        }
        if (!read_entrant(game, arguments->flags[i].value, &entrant, error)) {
            return false;
        }
        if (count++ < MAX_SEATS) {
            lineup->seats[count - 1] = entrant;
            lineup->seat_count = count;
        }
    }

    if (count > 0 && (count < least || count > game->max_seats)) {
        return error_set(error, "%s takes %d to %d players, not %d; give --player once per seat",
                         game->name, least, game->max_seats, count);
    }
    return true;
}

/* The preset comes first wherever it stands, so that it never undoes a --set. */
bool match_flags_read_rules(const Arguments *arguments, const Rulebook *book, int seats, bool local,
                            Rules *rules, Error *error)
{
    const char *name = arguments_value(arguments, FLAG_RULES);
    const Preset *preset = name ? preset_find(book, name, error) : book->presets;
    if (!preset) {
        return false;
    }
    if (!preset_fits(preset, seats)) {
        return error_set(error, "the preset %s is for %d players, not %d", preset->name,
                         preset->seats, seats);
    }

    bool valid = true;
    *rules = rules_of_preset(book, preset);
    if (local) {
        rules_adjust_for_local_play(book, rules);
    }
    for (int i = 0; valid && i < arguments->count; i++) {
        if (arguments->flags[i].flag == FLAG_SET) {
            valid = flag_set_option(arguments->flags[i], book, rules, error);
        }
    }
    return valid;
}

static bool read_goal(const Arguments *arguments, Goal *goal, Error *error)
{
    int64_t rounds = 0;
    int64_t first_to = 0;
    if (!arguments_integer(arguments, FLAG_ROUNDS, 1, MAX_ROUNDS, &rounds, error) ||
        !arguments_integer(arguments, FLAG_FIRST_TO, 1, MAX_ROUNDS, &first_to, error)) {
        return false;
    }

    if (rounds > 0 && first_to > 0) {
        return error_set(error, "give --rounds or --first-to, not both");
    }
    if (rounds > 0) {
        *goal = (Goal){GOAL_ROUNDS, (int)rounds};
    } else if (first_to > 0) {
        *goal = (Goal){GOAL_FIRST_TO, (int)first_to};
    }
    return true;
}

static bool check_level(const Arguments *arguments, const Game *game, Error *error)
{
    if (!arguments_value(arguments, FLAG_LEVEL)) {
        return true;
    }
    if (!game->levels) {
        return error_set(error, "%s has no levels, so it takes no --level", game->name);
    }
    if (arguments_name_option(arguments, &game->rulebook, game->levels->option)) {
        return error_set(error, "give --level or --set %s, not both",
                         game->rulebook.options[game->levels->option].name);
    }
    return true;
}

bool match_flags_read(const Arguments *arguments, MatchDefaults defaults, Lineup *lineup,
                      Error *error)
{
    const Game *game = read_game(arguments, error);
    if (!game || !check_level(arguments, game, error)) {
        return false;
    }

    *lineup = lineup_standard(game, defaults.people);
    if (!match_flags_read_players(arguments, game->min_seats, lineup, error)) {
        return false;
    }
    lineup->goal = goal_for(game, lineup->seat_count, defaults.goal);
    return match_flags_read_rules(arguments, &game->rulebook, lineup->seat_count,
                                  defaults.people > 0, &lineup->rules, error) &&
           read_goal(arguments, &lineup->goal, error);
}

static void print_option(const Option *option)
{
    char range[OPTION_TEXT_SIZE] = "on or off";
    char standard[OPTION_TEXT_SIZE];
    if (option->least > 0) {
        snprintf(range, sizeof range, "0, or %d to %d", option->least, option->max);
    } else if (option->kind == OPTION_NUMBER) {
        snprintf(range, sizeof range, "%d to %d", option->min, option->max);
    } else if (option->kind == OPTION_CHOICE) {
        snprintf(range, sizeof range, "%s%s%s", option->words[0], option->max > 1 ? " to " : " or ",
                 option->words[option->max]);
    }
    option_format(option, option->standard, standard);
    printf("  %-12s %-13s %-6s %s\n", option->name, range, standard, option->help);
}

/* Below its help, the --set that would make the same rules. */
static void print_preset(const Rulebook *book, const Preset *preset)
{
    Rules rules = rules_of_preset(book, preset);
    bool first = true;
    printf("  %-12s %s", preset->name, preset->help);
    for (int i = 0; i < book->option_count; i++) {
        if (rules.values[i] != book->options[i].standard) {
            char value[OPTION_TEXT_SIZE];
            option_format(&book->options[i], rules.values[i], value);
            printf("%-*s %s=%s", first ? 15 : 0, first ? "\n" : "", book->options[i].name, value);
            first = false;
        }
    }
    printf("\n");
}

static void print_options(const Rulebook *book)
{
    const Option *needed = NULL;
    for (const Option *option = book->options; option < book->options + book->option_count;
         option++) {
        if (option->needs && option->needs != needed) {
            printf("\nWith %s=on:\n", option->needs->name);
        }
        needed = option->needs;
        print_option(option);
    }
}

static void print_game(const Game *game)
{
    const Rulebook *book = &game->rulebook;
    printf("\n%s takes %d to %d players.\n", game->title, game->min_seats, game->max_seats);

    printf("\nPresets, for --rules (the first is the default):\n");
    for (int i = 0; i < book->preset_count; i++) {
        print_preset(book, &book->presets[i]);
    }

    printf("\nOptions, for --set, with their ranges and defaults:\n");
    print_options(book);

    const Roster *roster = roster_of(game);
    printf("\nBots, for --player (the usual one is %s):\n", roster->usual->name);
    for (int i = 0; i < roster->count; i++) {
        printf("  %-12s %s\n", roster->bots[i]->name, roster->bots[i]->help);
    }
}

void match_flags_print_help(const Arguments *arguments)
{
    Error unused;
    const Game *game = read_game(arguments, &unused);
    if (game) {
        print_game(game);
        return;
    }

    printf("\nGames (name one with --help to see its presets, options and bots):\n");
    for (int i = 0; i < GAME_COUNT; i++) {
        printf("  %-22s %s\n", GAMES[i]->name, GAMES[i]->tagline);
    }
}
