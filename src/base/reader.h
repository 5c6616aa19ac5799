/* Reads what buffer.h writes, from bytes that it borrows and does not trust. The first read past
 * the end or out of range sets `failed` for good, and every read still gives a value in range, so
 * a parser reads straight through and checks once. */
#pragma once

#include "base/common.h"

typedef struct Reader {
    const uint8_t *data;
    size_t size;
    size_t position;
    bool failed;
} Reader;

static inline Reader reader_over(const void *data, size_t size)
{
    return (Reader){.data = data, .size = size};
}

static inline size_t reader_remaining(const Reader *reader)
{
    return reader->size - reader->position;
}

/* Fails the reader unless the condition holds. */
void reader_require(Reader *reader, bool condition);

uint8_t reader_u8(Reader *reader);
uint32_t reader_u32(Reader *reader);
uint64_t reader_u64(Reader *reader);
/* Both ends included. */
int32_t reader_int(Reader *reader, int32_t low, int32_t high);
bool reader_bool(Reader *reader);
void reader_string(Reader *reader, char *text, size_t capacity);
