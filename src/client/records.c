#include "client/records.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TIME_SEPARATOR " in "

enum {
    RECORDS_PER_BLOCK = 256
};

/* A name may occur more than once. Its record is the best of them. */
typedef struct Record {
    const Game *game;
    char name[STORED_NAME_SIZE];
    Best best;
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

static void add(Records *records, const Game *game, const char *name, Best best)
{
    if (records->count % RECORDS_PER_BLOCK == 0) {
        size_t capacity = (size_t)records->count + RECORDS_PER_BLOCK;
        records->items = memory_resize(records->items, capacity * sizeof(Record));
    }
    Record *record = &records->items[records->count++];
    *record = (Record){game, .best = best};
    snprintf(record->name, sizeof record->name, "%s", name);
}

static void name_section(const Game *game, char section[STORED_NAME_SIZE])
{
    snprintf(section, STORED_NAME_SIZE, "%s" RECORDS_SUFFIX, game->name);
}

bool records_offer(Records *records, const Game *game, const char *name, Best run,
                   StoredValue *change)
{
    Best old = records_find(records, game, name);
    Best best = better_of(old, run);
    if (best.score == old.score && best.ticks == old.ticks) {
        return false;
    }

    add(records, game, name, best);
    name_section(game, change->section);
    snprintf(change->key, sizeof change->key, "%s", name);
    snprintf(change->text, sizeof change->text, best.ticks > 0 ? "%d" TIME_SEPARATOR "%d" : "%d",
             best.score, best.ticks);
    return true;
}

const Game *records_game_of(const char *section)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        char own[STORED_NAME_SIZE];
        name_section(GAMES[i], own);
        if (GAMES[i]->score_name && text_same(section, own)) {
            return GAMES[i];
        }
    }
    return NULL;
}

bool records_accept(Records *records, const StoredValue *value, Error *error)
{
    char score_text[STORED_TEXT_SIZE];
    snprintf(score_text, sizeof score_text, "%s", value->text);
    char *separator = strstr(score_text, TIME_SEPARATOR);
    const char *ticks_text = separator ? separator + strlen(TIME_SEPARATOR) : "0";
    if (separator) {
        *separator = '\0';
    }

    int64_t score = 0;
    int64_t ticks = 0;
    if (!text_to_integer("a score", score_text, 0, MAX_SCORE, &score, error) ||
        !text_to_integer("a time", ticks_text, 0, MAX_ROUND_TICKS, &ticks, error)) {
        return false;
    }
    add(records, records_game_of(value->section), value->key, (Best){(int)score, (int)ticks});
    return true;
}
