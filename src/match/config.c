#include "match/config.h"

#include "base/random.h"
#include "base/text.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

MatchConfig config_standard(const Game *game)
{
    return (MatchConfig){
        .game = game,
        .rules = rules_standard(&game->rulebook),
        .goal = {GOAL_FIRST_TO, STANDARD_FIRST_TO},
    };
}

Goal goal_for(const Game *game, const Rules *rules, int players, Goal with_rivals)
{
    return game_has_rivals(game, rules, players) ? with_rivals : (Goal){GOAL_ROUNDS, 1};
}

static bool name_taken(const MatchConfig *config, SeatSet ignored, const char *name)
{
    for (int seat = 0; seat < config->seat_count; seat++) {
        if (!(ignored & seat_bit(seat)) && strcmp(config->names[seat], name) == 0) {
            return true;
        }
    }
    return false;
}

void config_unique_name(const MatchConfig *config, SeatSet ignored, const char *name,
                        char unique[NAME_SIZE])
{
    text_copy_line(unique, NAME_SIZE, name, NAME_CHARACTERS);
    for (int number = 2; name_taken(config, ignored, unique); number++) {
        text_copy_line(unique, NAME_SIZE - 2, name, NAME_CHARACTERS - 2);
        size_t used = strlen(unique);
        snprintf(unique + used, NAME_SIZE - used, " %c", '0' + number);
    }
}

void config_add_seat(MatchConfig *config, const char *name)
{
    assert(config->seat_count < MAX_SEATS);
    config_unique_name(config, 0, name, config->names[config->seat_count]);
    config->seat_count++;
}

uint64_t config_round_seed(uint64_t match_seed, int round)
{
    assert(round >= 1);
    Random random = random_stream(match_seed, (uint64_t)round);
    return random_next(&random);
}

RoundSetup config_round(const MatchConfig *config, int round)
{
    return (RoundSetup){config->rules, config->seat_count, config_round_seed(config->seed, round),
                        .level = config->level};
}

int config_scenery(const MatchConfig *config, int round)
{
    if (game_is_in_campaign(config->game, &config->rules)) {
        return config->rules.values[config->game->levels->option];
    }
    return (int)(hash_add(HASH_START, config->seed) % MAX_ROUNDS) + round;
}

void config_keep_level(MatchConfig *config, Buffer *keeper)
{
    Buffer copy = {0};
    buffer_append(&copy, config->level.data, config->level.size);
    buffer_free(keeper);
    *keeper = copy;
    config->level = buffer_span(keeper);
}

static void write_level(const MatchConfig *config, Buffer *out)
{
    Buffer built_in = {0};
    Span level = level_or_built_in(config->game->levels, &config->rules, config->level, &built_in);
    buffer_put_int(out, (int)level.size);
    buffer_append(out, level.data, level.size);
    buffer_free(&built_in);
}

void config_write_without_level(const MatchConfig *config, Buffer *out)
{
    assert(config->level.size == 0 || config->game->levels);
    named_rules_write(config->game, &config->rules, out);
    buffer_put_int(out, (int)config->goal.kind);
    buffer_put_int(out, config->goal.count);
    buffer_put_u64(out, config->seed);
    buffer_put_int(out, config->seat_count);
    for (int seat = 0; seat < config->seat_count; seat++) {
        buffer_put_string(out, config->names[seat]);
    }
}

void config_write(const MatchConfig *config, Buffer *out)
{
    config_write_without_level(config, out);
    write_level(config, out);
}

void config_read_goal_and_seats(MatchConfig *config, Reader *in, Missing *missing)
{
    config->goal.kind = (GoalKind)reader_int(in, GOAL_FIRST_TO, GOAL_ROUNDS);
    config->goal.count = reader_int(in, 1, MAX_ROUNDS);
    config->seed = reader_u64(in);
    reader_require(in, config->seed <= INT64_MAX);

    config->seat_count = seat_count_read(in, config->game, &config->rules, missing);
    for (int seat = 0; seat < config->seat_count; seat++) {
        char name[NAME_SIZE];
        reader_string(in, name, sizeof name);
        text_copy_line(config->names[seat], NAME_SIZE, name, NAME_CHARACTERS);
    }
}

static void take_level(MatchConfig *config, Span level, Reader *in, Missing *missing)
{
    const Game *game = config->game;
    config->level = level;
    if (level.size == 0) {
        /* A built-in level may change between releases, so it never stands in for a stored one. */
        reader_require(in, rules_choose_level(game->levels, &config->rules) == 0);
    } else if (!game->levels) {
        missing_note_levels(missing, game);
    } else if (game->levels->measure(config->level) == 0) {
        missing_note_newer_level(missing, game);
    }
}

void config_read_level(MatchConfig *config, Reader *in, Missing *missing)
{
    size_t size = (size_t)reader_int(in, 0, MAX_PACKED_LEVEL_SIZE);
    reader_require(in, size <= reader_remaining(in));
    if (!in->failed && !missing_any(missing)) {
        take_level(config, (Span){in->data + in->position, size}, in, missing);
        in->position += size;
    }
}

bool config_finish_reading(Reader *in, Missing *missing)
{
    if (in->failed) {
        *missing = (Missing){0};
    }
    reader_require(in, !missing_any(missing));
    return !in->failed;
}

static void read_up_to_level(MatchConfig *config, Reader *in, GameList games, Missing *missing)
{
    *config = (MatchConfig){0};
    *missing = (Missing){0};
    config->game = named_rules_read(in, games, &config->rules, missing);
    config_read_goal_and_seats(config, in, missing);
}

bool config_read(MatchConfig *config, Reader *in, GameList games, Missing *missing)
{
    read_up_to_level(config, in, games, missing);
    config_read_level(config, in, missing);
    return config_finish_reading(in, missing);
}

bool config_read_on_level(MatchConfig *config, Reader *in, Span level, GameList games,
                          Missing *missing)
{
    read_up_to_level(config, in, games, missing);
    if (!in->failed && !missing_any(missing)) {
        take_level(config, level, in, missing);
    }
    return config_finish_reading(in, missing);
}
