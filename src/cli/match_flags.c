#include "cli/match_flags.h"

#include "base/text.h"
#include "bot/registry.h"
#include "game/registry.h"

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
    if (!arguments_have(arguments, FLAG_LEVEL)) {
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
