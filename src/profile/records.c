#include "profile/records.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TIME_SEPARATOR VERBATIM(" in ")
#define OWN_PREFIX "own_"

enum {
    RECORDS_PER_BLOCK = 256
};

/* A name may occur more than once. Its record is the best of them. */
typedef struct Record {
    const Game *game;
    char name[STORED_NAME_SIZE];
    Best best;
    bool unsaved;
} Record;

void records_free(Records *records)
{
    free(records->items);
    *records = (Records){0};
}

static Best better_of(Best a, Best b)
{
    bool quicker = b.ticks > 0 && (a.ticks == 0 || b.ticks < a.ticks);
    return (Best){int_max(a.score, b.score), quicker ? b.ticks : a.ticks};
}

Best records_find(const Records *records, const Game *game, const char *name)
{
    Best best = {0};
    for (int i = 0; i < records->count; i++) {
        if (records->items[i].game == game && text_same(records->items[i].name, name)) {
            best = better_of(best, records->items[i].best);
        }
    }
    return best;
}

static void add(Records *records, Record record, const char *name)
{
    if (records->count % RECORDS_PER_BLOCK == 0) {
        size_t capacity = (size_t)records->count + RECORDS_PER_BLOCK;
        records->items = memory_resize(records->items, capacity * sizeof(Record));
    }
    snprintf(record.name, sizeof record.name, "%s", name);
    records->items[records->count++] = record;
}

bool records_offer(Records *records, const Game *game, const char *name, Best run)
{
    Best old = records_find(records, game, name);
    Best best = better_of(old, run);
    bool better = best.score != old.score || best.ticks != old.ticks;
    if (better) {
        add(records, (Record){game, .best = best, .unsaved = true}, name);
    }
    return better;
}

void records_replace_saved(Records *records, Records *loaded)
{
    for (int i = 0; i < records->count; i++) {
        if (records->items[i].unsaved) {
            add(loaded, records->items[i], records->items[i].name);
        }
    }
    records_free(records);
    *records = *loaded;
    *loaded = (Records){0};
}

static void name_section(const Game *game, char section[STORED_NAME_SIZE])
{
    snprintf(section, STORED_NAME_SIZE, "%s" RECORDS_SUFFIX, game->name);
}

const Game *records_game_of(const char *section)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        char own[STORED_NAME_SIZE];
        name_section(GAMES[i], own);
        if (text_same(section, own)) {
            return GAMES[i];
        }
    }
    return NULL;
}

static bool parse_best(const char *text, Best *best, Error *error)
{
    char score_text[STORED_TEXT_SIZE];
    snprintf(score_text, sizeof score_text, "%s", text);
    char *separator = strstr(score_text, TIME_SEPARATOR);
    const char *ticks_text = separator ? separator + strlen(TIME_SEPARATOR) : "0";
    if (separator) {
        *separator = '\0';
    }

    int64_t score = 0;
    int64_t ticks = 0;
    bool valid = text_to_integer("score", score_text, 0, MAX_SCORE, &score, error) &&
                 text_to_integer("time", ticks_text, 0, MAX_ROUND_TICKS, &ticks, error);
    *best = (Best){(int)score, (int)ticks};
    return valid;
}

static void format_best(Best best, char text[STORED_TEXT_SIZE])
{
    snprintf(text, STORED_TEXT_SIZE, best.ticks > 0 ? "%d" TIME_SEPARATOR "%d" : "%d", best.score,
             best.ticks);
}

bool records_accept(Records *records, const StoredValue *value, Error *error)
{
    Record record = {.game = records_game_of(value->section)};
    if (!parse_best(value->text, &record.best, error)) {
        return false;
    }
    add(records, record, value->key);
    return true;
}

static void keep_better(StoredValue *value, const char *stored_text)
{
    Best ours;
    Best stored;
    Error unused;
    if (parse_best(value->text, &ours, &unused) && parse_best(stored_text, &stored, &unused)) {
        format_best(better_of(ours, stored), value->text);
    }
}

static bool is_of_own_level(const Record *record)
{
    return strncmp(record->name, OWN_PREFIX, strlen(OWN_PREFIX)) == 0;
}

/* A record that takes the place of a stored one needs no room. */
static bool has_room_for(const Records *records, const Record *record)
{
    int stored = 0;
    for (int i = 0; is_of_own_level(record) && i < records->count; i++) {
        const Record *other = &records->items[i];
        if (other->unsaved || !is_of_own_level(other)) {
            continue;
        }
        if (other->game == record->game && text_same(other->name, record->name)) {
            return true;
        }
        stored++;
    }
    return stored < MAX_OWN_RECORDS;
}

bool records_save(Records *records, const Storage *storage, Error *error)
{
    bool all_fit = true;
    for (int i = 0; i < records->count; i++) {
        Record *record = &records->items[i];
        if (!record->unsaved) {
            continue;
        }
        if (!has_room_for(records, record)) {
            all_fit = false;
            records->items[i--] = records->items[--records->count];
            continue;
        }

        StoredValue value;
        name_section(record->game, value.section);
        memcpy(value.key, record->name, sizeof value.key);
        format_best(record->best, value.text);
        if (!storage->save_values(storage->self, &value, 1, keep_better, error)) {
            return false;
        }
        record->unsaved = false;
    }
    return all_fit || error_say(error,
                                "the settings have room for {most} records of your own levels; "
                                "delete some of those that start with {prefix}",
                                ARG("most", MAX_OWN_RECORDS), ARG("prefix", OWN_PREFIX));
}
