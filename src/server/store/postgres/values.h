/* Values in PostgreSQL's binary format. */
#pragma once

#include "server/store/sql/sql.h"

#include <libpq-fe.h>

enum {
    MAX_POSTGRES_VALUES = 17
};

/* The parameters of a statement, as libpq takes them. It borrows from the SqlValues, and points
 * into itself. */
typedef struct PostgresValues {
    Oid types[MAX_POSTGRES_VALUES];
    const char *bytes[MAX_POSTGRES_VALUES];
    int sizes[MAX_POSTGRES_VALUES];
    int formats[MAX_POSTGRES_VALUES];
    uint64_t numbers[MAX_POSTGRES_VALUES];
    Buffer repaired[MAX_POSTGRES_VALUES];
} PostgresValues;

/* In a text, each byte that is not UTF-8 becomes "?". PostgreSQL would refuse it, and with it a
 * whole batch, however often that was tried. */
void postgres_values_encode(PostgresValues *encoded, SqlValues values);
void postgres_values_free(PostgresValues *encoded);

/* Of any width, or a boolean. */
int64_t postgres_decode_integer(Span bytes);
double postgres_decode_real(Span bytes);
