/* Lets one function describe a format for both writing and reading, so that the two cannot drift
 * apart. A Codec borrows either a buffer to write to or a reader to read from; each call then
 * copies one field in that direction. Ranges are checked on reading. */
#pragma once

#include "base/buffer.h"
#include "base/reader.h"

typedef struct Codec {
    Buffer *out;
    Reader *in;
} Codec;

void codec_int(Codec codec, int *value, int low, int high);
void codec_bool(Codec codec, bool *value);
void codec_u8(Codec codec, uint8_t *value);
void codec_u32(Codec codec, uint32_t *value);
void codec_u64(Codec codec, uint64_t *value);
void codec_bytes(Codec codec, uint8_t *bytes, size_t size);
void codec_string(Codec codec, char *text, size_t capacity);

/* For an enum, whose address is not that of an int: returns the value that was read or written. */
int codec_choice(Codec codec, int value, int count);

/* Fails a reader unless the condition holds. */
void codec_require(Codec codec, bool condition);
