/* The best runs that people have made on this machine, and their form as stored values.
 * Zeroed, there are none. Records own their memory until records_free. */
#pragma once

#include "game/game.h"
#include "profile/storage.h"

enum {
    /* Each version of a level has its own. So many fill less than half of the settings file. */
    MAX_OWN_RECORDS = 10000
};

typedef struct Best {
    int score;
    int ticks; /* of the quickest run that won; 0 if none has */
} Best;

typedef struct Records {
    int count;
    struct Record *items;
} Records;

void records_free(Records *records);

/* `name` is from View.name_record. It is all zero if there has been no such run. */
Best records_find(const Records *records, const Game *game, const char *name);

/* Keeps the run if it is better in any way, and returns whether it was. */
bool records_offer(Records *records, const Game *game, const char *name, Best run);

/* Stores the records that have been set since the last success. A stored best never gets worse,
 * and none makes way for another: a new one past MAX_OWN_RECORDS is dropped, with an error. */
bool records_save(Records *records, const Storage *storage, Error *error);

/* Takes over records that have just been loaded, and keeps its own unsaved ones. */
void records_replace_saved(Records *records, Records *loaded);

/* The game whose records a section holds, or NULL. */
const Game *records_game_of(const char *section);
bool records_accept(Records *records, const StoredValue *value, Error *error);

#define RECORDS_SUFFIX ".best"
