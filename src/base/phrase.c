#include "base/phrase.h"

#include "base/error.h"
#include "base/reader.h"

#include <string.h>

enum {
    CODE_BYTES = 4,
    SIZE_BYTES = 2,
    NUMBER_BYTES = 8,
    OVERFLOWED = PHRASE_SIZE + 1,
};

static void put_bytes(Phrase *phrase, const void *bytes, size_t size)
{
    if (phrase->size + size > PHRASE_SIZE) {
        phrase->size = OVERFLOWED;
        return;
    }
    memcpy(phrase->bytes + phrase->size, bytes, size);
    phrase->size = (uint16_t)(phrase->size + size);
}

static void put_number(Phrase *phrase, uint64_t number, int size)
{
    for (int i = 0; i < size; i++) {
        put_bytes(phrase, &(uint8_t){(uint8_t)(number >> 8 * i)}, 1);
    }
}

static void put_text(Phrase *phrase, const char *text)
{
    put_bytes(phrase, text, strlen(text) + 1);
}

static void put_argument(Phrase *phrase, Argument argument)
{
    if (argument.kind == ARGUMENT_CAUSE && argument.cause->phrase.size == 0) {
        argument = ARG(argument.name, argument.cause->text);
    }
    put_text(phrase, argument.name);
    put_number(phrase, argument.kind, 1);

    char text[PHRASE_SIZE];
    switch (argument.kind) {
    case ARGUMENT_NUMBER:
        put_number(phrase, (uint64_t)argument.number, NUMBER_BYTES);
        break;
    case ARGUMENT_TEXT:
        argument.name = "text";
        put_text(phrase, message_fill(text, sizeof text, "{text}", (Argument[]){argument, {0}}));
        break;
    case ARGUMENT_MESSAGE:
        put_number(phrase, CODE_BYTES, SIZE_BYTES);
        put_number(phrase, message_code(argument.text), CODE_BYTES);
        break;
    case ARGUMENT_CAUSE:
        put_number(phrase, argument.cause->phrase.size, SIZE_BYTES);
        put_bytes(phrase, argument.cause->phrase.bytes, argument.cause->phrase.size);
        break;
    }
}

void phrase_write(Phrase *phrase, const char *message, const Argument arguments[])
{
    *phrase = (Phrase){0};
    put_number(phrase, message_code(message), CODE_BYTES);
    for (const Argument *argument = arguments; argument->name; argument++) {
        put_argument(phrase, *argument);
    }
    if (phrase->size == OVERFLOWED) {
        *phrase = (Phrase){0};
    }
}

static const char *take_bytes(Reader *reader, size_t size)
{
    const char *bytes = (const char *)reader->data + reader->position;
    reader_require(reader, size <= reader_remaining(reader));
    reader->position += reader->failed ? 0 : size;
    return bytes;
}

static const char *take_text(Reader *reader)
{
    const uint8_t *start = reader->data + reader->position;
    const uint8_t *end = memchr(start, '\0', reader_remaining(reader));
    return take_bytes(reader, end ? (size_t)(end - start) + 1 : SIZE_MAX);
}

static Argument take_argument(Reader *reader)
{
    const char *name = take_text(reader);
    int kind = reader_u8(reader);
    reader_require(reader, kind <= ARGUMENT_CAUSE);
    if (kind == ARGUMENT_NUMBER) {
        return argument_number(name, (int64_t)reader_u64(reader));
    }
    if (kind == ARGUMENT_TEXT) {
        return argument_text(name, take_text(reader));
    }
    int size = reader_u8(reader);
    size |= reader_u8(reader) << 8;
    return (Argument){name, (ArgumentKind)kind, size, .text = take_bytes(reader, (size_t)size)};
}

bool phrase_read(const uint8_t *bytes, size_t size, PhraseParts *parts)
{
    Reader reader = reader_over(bytes, size);
    *parts = (PhraseParts){reader_u32(&reader)};
    for (int i = 0; i < MAX_ARGUMENTS && !reader.failed && reader_remaining(&reader) > 0; i++) {
        parts->arguments[i] = take_argument(&reader);
    }
    return !reader.failed && reader_remaining(&reader) == 0;
}
