#include "match/named_rules.h"

#include <assert.h>

/* More than MAX_OPTIONS, which a later release may raise. */
enum {
    MAX_NAMED_OPTIONS = 255
};

#define NOTE(missing, ...) \
    (void)(missing_any(missing) || error_set_message(missing, MESSAGE_AND_ARGUMENTS(__VA_ARGS__)))

void missing_note_levels(Missing *missing, const Game *game)
{
    /* TRANSLATORS: This and the next six are what an older Bankshot lacks, and are the {cause} of
     * other errors. Translate each as a whole sentence, such as "Levels for {game} are missing." */
    NOTE(missing, NC_("what is missing", "{game} levels"), ARG("game", game->name));
}

void missing_note_newer_level(Missing *missing, const Game *game)
{
    NOTE(missing, NC_("what is missing", "a newer kind of {game} level"), ARG("game", game->name));
}

void named_rules_write(const Game *game, const Rules *rules, Buffer *out)
{
    const Rulebook *book = &game->rulebook;
    assert(rules->version >= 1 && rules->version <= book->version);
    buffer_put_string(out, game->name);
    buffer_put_int(out, rules->version);

    int count = 0;
    for (int i = 0; i < book->option_count; i++) {
        count += rules->values[i] != option_original(&book->options[i]);
    }
    buffer_put_int(out, count);

    for (int i = 0; i < book->option_count; i++) {
        if (rules->values[i] != option_original(&book->options[i])) {
            char value[OPTION_TEXT_SIZE];
            option_format(&book->options[i], rules->values[i], value);
            buffer_put_string(out, book->options[i].name);
            buffer_put_string(out, value);
        }
    }
}

/* An unknown word is shown to the player, so it must be printable ASCII with no spaces. */
static void read_word(Reader *in, char word[RULES_WORD_SIZE])
{
    reader_string(in, word, RULES_WORD_SIZE);
    reader_require(in, word[0] != '\0');
    for (const char *letter = word; *letter != '\0'; letter++) {
        reader_require(in, *letter > ' ' && *letter <= '~');
    }
}

const Game *named_game_read(Reader *in, GameList games, Missing *missing)
{
    char name[RULES_WORD_SIZE];
    read_word(in, name);
    const Game *game = game_list_find(games, name);
    if (!game) {
        NOTE(missing, NC_("what is missing", "the game \"{game}\""), ARG("game", name));
    }
    return game;
}

static void read_option(OptionValueReader *read_value, Reader *in, const Game *game, Rules *rules,
                        Missing *missing)
{
    char name[RULES_WORD_SIZE];
    read_word(in, name);
    int index = game ? rulebook_find(&game->rulebook, name) : -1;
    const Option *option = index >= 0 ? &game->rulebook.options[index] : NULL;

    char value[RULES_WORD_SIZE];
    read_value(in, option, value);

    Error unused;
    if (game && !option) {
        NOTE(missing, NC_("what is missing", "the {game} option \"{option}\""),
             ARG("game", game->name), ARG("option", name));
    } else if (game && !option_parse(option, value, &rules->values[index], &unused)) {
        NOTE(missing,
             NC_("what is missing", "the value \"{value}\" of the {game} option \"{option}\""),
             ARG("value", value), ARG("game", game->name), ARG("option", name));
    }
}

const Game *named_rules_read_with(OptionValueReader *read_value, Reader *in, GameList games,
                                  Rules *rules, Missing *missing)
{
    const Game *game = named_game_read(in, games, missing);
    int version = reader_int(in, 1, INT32_MAX);
    *rules = (Rules){0};
    if (game && version > game->rulebook.version) {
        NOTE(missing, NC_("what is missing", "version {version} of the {game} rules"),
             ARG("version", version), ARG("game", game->name));
    } else if (game) {
        *rules = rules_original(&game->rulebook, version);
    }

    for (int left = reader_int(in, 0, MAX_NAMED_OPTIONS); left > 0 && !in->failed; left--) {
        read_option(read_value, in, game, rules, missing);
    }
    return game;
}

static void read_value_as_word(Reader *in, const Option *option, char text[RULES_WORD_SIZE])
{
    (void)option;
    read_word(in, text);
}

const Game *named_rules_read(Reader *in, GameList games, Rules *rules, Missing *missing)
{
    return named_rules_read_with(read_value_as_word, in, games, rules, missing);
}

int seat_count_read(Reader *in, const Game *game, const Rules *rules, Missing *missing)
{
    int count = reader_int(in, 1, MAX_SEATS);
    if (!game) {
        return count;
    }

    Contest contest = game_contest(game, rules);
    if (count < contest.min_seats || count > contest.max_seats) {
        NOTE(missing, NP_("{game} for {count} player", "{game} for {count} players"),
             ARG("game", game->name), ARG("count", count));
    }
    return count;
}
