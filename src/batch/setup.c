#include "batch/setup.h"

#include "base/text.h"
#include "batch/level_text.h"
#include "bot/registry.h"
#include "referee/lineup.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define AGENT "agent"

enum {
    USUAL_FRAME_SKIP = 4,
    MAX_FRAME_SKIP = 1000,
    USUAL_EPISODE_TICKS = 10 * 60 * TICKS_PER_SECOND,
    /* A round that is decided just before its time limit plays on a little. */
    OVERTIME_TICKS = 60 * TICKS_PER_SECOND,
};

static bool read_number(const char *name, int given, int usual, int max, int *value, Error *error)
{
    *value = given != 0 ? given : usual;
    return (*value >= 1 && *value <= max) ||
           error_set(error, "%s must be from 1 to %d, not %d", name, max, given);
}

static bool read_option(const char *text, Lineup *lineup, Error *error)
{
    const Rulebook *book = &lineup->game->rulebook;
    const char *equals = strchr(text, '=');
    if (!equals) {
        return error_set(error, "an option is NAME=VALUE, not \"%.40s\"", text);
    }

    char name[RULES_WORD_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(equals - text), text);
    if (!rules_set(book, &lineup->rules, name, equals + 1, error)) {
        return false;
    }
    lineup->given_options |= (OptionSet)1 << rulebook_find(book, name);
    return true;
}

static const Preset *read_rules(const BankshotConfig *config, Lineup *lineup, Error *error)
{
    const Rulebook *book = &lineup->game->rulebook;
    const Preset *preset = config->rules ? preset_find(book, config->rules, error) : book->presets;
    if (!preset) {
        return NULL;
    }

    lineup->rules = rules_of_preset(book, preset);
    for (const char *const *option = config->options; option && *option; option++) {
        if (!read_option(*option, lineup, error)) {
            return NULL;
        }
    }
    return preset;
}

/* A built-in level is packed once, so that no round has to allocate. */
static bool read_level(const BankshotConfig *config, Lineup *lineup, Buffer *level, Error *error)
{
    if (!config->level) {
        lineup->level = level_or_built_in(lineup->game->levels, &lineup->rules, (Span){0}, level);
        return true;
    }
    if (!lineup->game->levels) {
        return error_set(error, "%s has no levels, so it takes no level", lineup->game->name);
    }
    if (lineup_level_option(lineup)) {
        return error_set(error, "give a level or the option %s, not both",
                         lineup_level_option(lineup)->name);
    }
    if (!level_text_pack(lineup->game, config, level, error)) {
        return false;
    }
    lineup_set_level(lineup, buffer_span(level));
    return true;
}

static bool read_players(const char *const *players, const Preset *preset, Lineup *lineup,
                         Error *error)
{
    Contest contest = lineup_contest(lineup);
    if (!players) {
        lineup_add_seat(lineup, (Entrant){ENTRANT_PERSON});
        while (lineup->seat_count < int_max(preset->seats, contest.cooperative ? 1 : 2)) {
            lineup_add_usual_bot(lineup);
        }
        return true;
    }

    int count = 0;
    while (players[count]) {
        count++;
    }
    if (count < contest.min_seats || count > contest.max_seats) {
        return error_set(error, "%s takes %d to %d players by these rules, not %d",
                         lineup->game->name, contest.min_seats, contest.max_seats, count);
    }
    if (!preset_fits(preset, count)) {
        return error_set(error, "the preset %s is for %d players, not %d", preset->name,
                         preset->seats, count);
    }

    for (int seat = 0; seat < count; seat++) {
        Entrant entrant = {ENTRANT_PERSON};
        if (!text_same(players[seat], AGENT)) {
            entrant = (Entrant){ENTRANT_BOT,
                                .bot = roster_find(roster_of(lineup->game), players[seat], error)};
        }
        if (entrant.kind == ENTRANT_BOT && !entrant.bot) {
            return error_append(error, " (or give " AGENT ")");
        }
        lineup_add_seat(lineup, entrant);
    }
    return lineup_people(lineup) > 0 || error_set(error, "one of the players must be " AGENT);
}

static Hash identify(const BatchSetup *setup)
{
    Buffer bytes = {0};
    config_write(&setup->match, &bytes);
    buffer_put_u8(&bytes, setup->agents);
    Hash hash = hash_add_bytes(HASH_START, bytes.data, bytes.size);
    buffer_free(&bytes);
    return hash;
}

static void take_seats(const Lineup *lineup, BatchSetup *setup)
{
    Nicknames names;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        snprintf(names.seats[seat], NAME_SIZE, "Agent");
    }
    setup->match = lineup_config(lineup, &names, 0);
    setup->all_seats = config_all_seats(&setup->match);

    for (int seat = 0; seat < setup->all_seats; seat++) {
        if (seat >= lineup->seat_count) {
            setup->bots[seat] = roster_of(lineup->game)->enemy;
        } else if (lineup->seats[seat].kind == ENTRANT_BOT) {
            setup->bots[seat] = lineup->seats[seat].bot;
        } else {
            setup->agent_seats[setup->agent_count++] = seat;
            setup->agents |= seat_bit(seat);
        }
    }
    setup->identity = identify(setup);
}

static bool read_match(const BankshotConfig *config, BatchSetup *setup, Error *error)
{
    Lineup lineup = {game_find(config->game ? config->game : "", error), .goal = {GOAL_ROUNDS, 1}};
    const Preset *preset = lineup.game ? read_rules(config, &lineup, error) : NULL;
    if (!preset || !read_level(config, &lineup, &setup->level, error) ||
        !read_players(config->players, preset, &lineup, error)) {
        return false;
    }
    take_seats(&lineup, setup);
    return true;
}

static bool read_pace(const BankshotConfig *config, BatchSetup *setup, Error *error)
{
    int option = rulebook_find(&setup->match.game->rulebook, "time_limit");
    setup->time_limit = option >= 0 ? setup->match.rules.values[option] * TICKS_PER_SECOND : 0;
    int usual_ticks = int_max(setup->time_limit, USUAL_EPISODE_TICKS) + OVERTIME_TICKS;

    return read_number("envs", config->envs, 1, BANKSHOT_MAX_ENVS, &setup->envs, error) &&
           read_number("threads", config->threads, 1, BANKSHOT_MAX_THREADS, &setup->threads,
                       error) &&
           read_number("frame_skip", config->frame_skip, USUAL_FRAME_SKIP, MAX_FRAME_SKIP,
                       &setup->frame_skip, error) &&
           read_number("max_ticks", config->max_ticks, usual_ticks, MAX_ROUND_TICKS,
                       &setup->max_ticks, error);
}

static bool read_shaping(BankshotShaping shaping, BatchSetup *setup, Error *error)
{
    const struct {
        const char *name;
        float weight;
    } terms[] = {{"kill", shaping.kill},
                 {"death", shaping.death},
                 {"score", shaping.score},
                 {"approach", shaping.approach},
                 {"step", shaping.step}};
    for (int i = 0; i < COUNT_OF(terms); i++) {
        if (!isfinite(terms[i].weight)) {
            return error_set(error, "the shaping for %s must be a finite number", terms[i].name);
        }
        setup->is_shaped |= terms[i].weight != 0;
    }
    setup->shaping = shaping;
    return true;
}

static bool read_observation(const BankshotConfig *config, BatchSetup *setup, Error *error)
{
    RoundSetup round = batch_setup_round(setup, 0);
    World world = world_create(setup->match.game);
    world_start(&world, &round);
    setup->stage_size = world.stage_size;
    setup->view = config->view;
    bool chosen = sensor_choose(&round, &world, config->observation ? config->observation : "view",
                                config->view, &setup->sensor, error);
    world_destroy(&world);
    return chosen;
}

bool batch_setup_read(const BankshotConfig *config, BatchSetup *setup, Error *error)
{
    *setup = (BatchSetup){.defer_reset = config->defer_reset};
    bool valid = read_match(config, setup, error) && read_pace(config, setup, error) &&
                 read_shaping(config->shaping, setup, error) &&
                 read_observation(config, setup, error);
    if (!valid) {
        batch_setup_free(setup);
    }
    return valid;
}

void batch_setup_free(BatchSetup *setup)
{
    buffer_free(&setup->level);
}

RoundSetup batch_setup_round(const BatchSetup *setup, uint64_t seed)
{
    const MatchConfig *match = &setup->match;
    return (RoundSetup){match->rules, match->seat_count, config_round_seed(seed, 1),
                        .level = match->level};
}
