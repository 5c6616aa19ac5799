#include "cli/match_flags.h"

#include "base/text.h"
#include "bot/registry.h"
#include "game/registry.h"
#include "lab/level_files.h"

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

bool match_flags_read_entrant(const Game *game, const char *spec, Entrant *entrant, Error *error)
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

bool match_flags_read_players(const Arguments *arguments, Contest contest, Lineup *lineup,
                              Error *error)
{
    const Game *game = lineup->game;
    int count = 0;
    for (int i = 0; i < arguments->count; i++) {
        Entrant entrant;
        if (arguments->flags[i].flag != FLAG_PLAYER) {
            continue;
        }
        if (!match_flags_read_entrant(game, arguments->flags[i].value, &entrant, error)) {
            return false;
        }
        if (count++ < MAX_SEATS) {
            lineup->seats[count - 1] = entrant;
            lineup->seat_count = count;
        }
    }

    if (count > 0 && (count < contest.min_seats || count > contest.max_seats)) {
        return error_set(error, "%s takes %d to %d players%s, not %d; give --player once per seat",
                         game->name, contest.min_seats, contest.max_seats,
                         contest.has_enemies ? " by these rules" : "", count);
    }
    return true;
}

/* The preset comes first wherever it stands, so that it never undoes a --set. */
bool match_flags_read_rules(const Arguments *arguments, const Rulebook *book, bool local,
                            Rules *rules, Error *error)
{
    const char *name = arguments_value(arguments, FLAG_RULES);
    const Preset *preset = name ? preset_find(book, name, error) : book->presets;
    if (!preset) {
        return false;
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

bool match_flags_check_preset(const Arguments *arguments, const Rulebook *book, int seats,
                              Error *error)
{
    const char *name = arguments_value(arguments, FLAG_RULES);
    const Preset *preset = name ? preset_find(book, name, error) : book->presets;
    return preset_fits(preset, seats) || error_set(error, "the preset %s is for %d players, not %d",
                                                   preset->name, preset->seats, seats);
}

static OptionSet given_options(const Arguments *arguments, const Rulebook *book)
{
    OptionSet given = 0;
    for (int option = 0; option < book->option_count; option++) {
        given |= (OptionSet)arguments_name_option(arguments, book, option) << option;
    }
    return given;
}

static bool check_level(const char *path, const Lineup *lineup, Error *error)
{
    const Game *game = lineup->game;
    if (!game->levels) {
        return error_set(error, "%s has no levels, so it takes no --level", game->name);
    }
    const Game *owner = level_files_game(path);
    if (owner && owner != game) {
        return error_set(error, "%.300s is a level for %s, not for %s",
                         level_files_is_link(path) ? "the link" : path, owner->name, game->name);
    }
    const Option *rival = lineup_level_option(lineup);
    return !rival || error_set(error, "give --level or --set %s, not both", rival->name);
}

/* A level's defaults may change who can play. One that does not load is reported later, and any
 * number of players is let through until then. */
static Contest take_level_defaults(const char *path, Lineup *lineup)
{
    Buffer level = {0};
    bool has_defaults = lineup->game->levels->set_defaults != NULL;
    bool loaded = has_defaults && level_files_read(lineup->game, path, &level, &(Error){0});
    if (loaded) {
        lineup_set_level(lineup, buffer_span(&level));
    }
    lineup->level = (Span){0};
    buffer_free(&level);
    return has_defaults && !loaded ? (Contest){1, MAX_SEATS} : lineup_contest(lineup);
}

bool match_flags_read_level(const Arguments *arguments, Lineup *lineup, Error *error)
{
    const char *path = arguments_value(arguments, FLAG_LEVEL);
    lineup->given_options = given_options(arguments, &lineup->game->rulebook);
    if (!check_level(path, lineup, error)) {
        return false;
    }
    take_level_defaults(path, lineup);
    return true;
}

bool match_flags_read_game(const Arguments *arguments, int people, Lineup *lineup, Contest *contest,
                           Error *error)
{
    const Game *game = read_game(arguments, error);
    if (!game) {
        return false;
    }

    const Rulebook *book = &game->rulebook;
    const char *level_path = arguments_value(arguments, FLAG_LEVEL);
    *lineup = lineup_standard(game, people);
    lineup->given_options = given_options(arguments, book);
    if (!match_flags_read_rules(arguments, book, people > 0, &lineup->rules, error) ||
        (level_path && !check_level(level_path, lineup, error))) {
        return false;
    }

    *contest = level_path ? take_level_defaults(level_path, lineup) : lineup_contest(lineup);
    return true;
}

bool match_flags_read(const Arguments *arguments, MatchDefaults defaults, Lineup *lineup,
                      Error *error)
{
    Contest contest;
    if (!match_flags_read_game(arguments, defaults.people, lineup, &contest, error)) {
        return false;
    }

    const Game *game = lineup->game;
    lineup->seat_count = contest.cooperative ? 1 : lineup->seat_count;
    if (!match_flags_read_players(arguments, contest, lineup, error) ||
        !match_flags_check_preset(arguments, &game->rulebook, lineup->seat_count, error)) {
        return false;
    }
    if (defaults.goal.kind == GOAL_FIRST_TO && contest.first_to > 0) {
        defaults.goal.count = contest.first_to;
    }
    lineup->goal = goal_for(game, &lineup->rules, lineup->seat_count, defaults.goal);
    return read_goal(arguments, &lineup->goal, error);
}
