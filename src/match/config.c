#include "match/config.h"

#include "base/random.h"
#include "base/text.h"
#include "game/registry.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    WORD_SIZE = 64
};

MatchConfig config_standard(const Game *game)
{
    return (MatchConfig){
        .game = game,
        .rules = rules_standard(&game->rulebook),
        .goal = {GOAL_FIRST_TO, STANDARD_FIRST_TO},
    };
}

Goal goal_for(const Game *game, int players, Goal with_rivals)
{
    return game_has_rivals(game, players) ? with_rivals : (Goal){GOAL_ROUNDS, 1};
}

static bool name_taken(const MatchConfig *config, const char *name)
{
    for (int seat = 0; seat < config->seat_count; seat++) {
        if (strcmp(config->names[seat], name) == 0) {
            return true;
        }
    }
    return false;
}

void config_add_seat(MatchConfig *config, const char *name)
{
    assert(config->seat_count < MAX_SEATS);
    char *slot = config->names[config->seat_count];
    text_copy_line(slot, NAME_SIZE, name, NAME_CHARACTERS);

    for (int number = 2; name_taken(config, slot); number++) {
        text_copy_line(slot, NAME_SIZE - 2, name, NAME_CHARACTERS - 2);
        size_t used = strlen(slot);
        snprintf(slot + used, NAME_SIZE - used, " %c", '0' + number);
    }
    config->seat_count++;
}

RoundSetup config_round(const MatchConfig *config, int round)
{
    Random random = random_stream(config->seed, (uint64_t)round);
    return (RoundSetup){config->rules, config->seat_count, random_next(&random),
                        .level = config->level};
}

static void write_level(const MatchConfig *config, Buffer *out)
{
    Buffer built_in = {0};
    Span level = level_or_built_in(config->game->levels, &config->rules, config->level, &built_in);
    buffer_put_int(out, (int)level.size);
    buffer_append(out, level.data, level.size);
    buffer_free(&built_in);
}

void config_write(const MatchConfig *config, Buffer *out)
{
    const Rulebook *book = &config->game->rulebook;
    buffer_put_string(out, config->game->name);
    buffer_put_int(out, config->game->rules_version);

    buffer_put_int(out, book->option_count);
    for (int i = 0; i < book->option_count; i++) {
        buffer_put_string(out, book->options[i].name);
        buffer_put_int(out, config->rules.values[i]);
    }

    buffer_put_int(out, (int)config->goal.kind);
    buffer_put_int(out, config->goal.count);
    buffer_put_u64(out, config->seed);
    buffer_put_int(out, config->seat_count);
    for (int seat = 0; seat < config->seat_count; seat++) {
        buffer_put_string(out, config->names[seat]);
    }
    if (config->game->levels) {
        write_level(config, out);
    }
}

static bool malformed(Error *error)
{
    return error_set(error, "its description of the match is malformed");
}

static bool read_game(MatchConfig *config, Reader *in, Error *error)
{
    char name[WORD_SIZE];
    reader_string(in, name, sizeof name);
    int version = reader_int(in, 1, INT32_MAX);
    if (in->failed) {
        return malformed(error);
    }

    const Game *game = game_find(name, error);
    if (!game) {
        return false;
    }
    if (version > game->rules_version) {
        return error_set(error, "it needs version %d of the %s rules; get a newer Bankshot",
                         version, game->name);
    }
    *config = config_standard(game);
    return true;
}

static bool read_rules(MatchConfig *config, Reader *in, Error *error)
{
    const Rulebook *book = &config->game->rulebook;
    for (int left = reader_int(in, 0, MAX_OPTIONS); left > 0; left--) {
        char name[WORD_SIZE];
        reader_string(in, name, sizeof name);
        if (in->failed) {
            return malformed(error);
        }

        int index = rulebook_find(book, name);
        if (index < 0) {
            return error_set(error, "it needs the option \"%s\"; get a newer Bankshot", name);
        }
        const Option *option = &book->options[index];
        config->rules.values[index] = reader_int(in, option->min, option->max);
        reader_require(in, option_allows(option, config->rules.values[index]));
    }
    return true;
}

static void read_level(MatchConfig *config, Reader *in)
{
    size_t size = (size_t)reader_int(in, 1, MAX_PACKED_LEVEL_SIZE);
    reader_require(in, size <= reader_remaining(in));
    if (!in->failed) {
        config->level = (Span){in->data + in->position, size};
        in->position += size;
        reader_require(in, config->game->levels->measure(config->level) > 0);
    }
}

void config_keep_level(MatchConfig *config, Buffer *keeper)
{
    Buffer copy = {0};
    buffer_append(&copy, config->level.data, config->level.size);
    buffer_free(keeper);
    *keeper = copy;
    config->level = buffer_span(keeper);
}

bool config_read(MatchConfig *config, Reader *in, Error *error)
{
    if (!read_game(config, in, error) || !read_rules(config, in, error)) {
        return false;
    }

    config->goal.kind = (GoalKind)reader_int(in, GOAL_FIRST_TO, GOAL_ROUNDS);
    config->goal.count = reader_int(in, 1, MAX_ROUNDS);
    config->seed = reader_u64(in);
    reader_require(in, config->seed <= INT64_MAX);

    config->seat_count = reader_int(in, config->game->min_seats, config->game->max_seats);
    for (int seat = 0; seat < config->seat_count; seat++) {
        char name[NAME_SIZE];
        reader_string(in, name, sizeof name);
        text_copy_line(config->names[seat], NAME_SIZE, name, NAME_CHARACTERS);
    }
    if (config->game->levels) {
        read_level(config, in);
    }
    return !in->failed || malformed(error);
}
