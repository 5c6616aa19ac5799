#include "base/message.h"

#include "base/error.h"
#include "base/hash.h"

#include <assert.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    DIGITS_SIZE = 24
};

typedef struct Writer {
    char *end;
    size_t room; /* without that for the NUL */
} Writer;

Argument argument_number(const char *name, int64_t number)
{
    return (Argument){name, ARGUMENT_NUMBER, .number = number};
}

Argument argument_cut_text(const char *name, const char *text, int most_bytes)
{
    return (Argument){name, ARGUMENT_TEXT, most_bytes, .text = text};
}

Argument argument_text(const char *name, const char *text)
{
    return argument_cut_text(name, text, INT_MAX);
}

Argument argument_message(const char *name, const char *message)
{
    return (Argument){name, ARGUMENT_MESSAGE, .text = message};
}

Argument argument_cause(const Error *cause)
{
    return (Argument){"cause", ARGUMENT_CAUSE, .cause = cause};
}

MessageCode message_code(const char *message)
{
    return (MessageCode)hash_add_bytes(HASH_START, message, strlen(message));
}

const char *message_english(const char *message)
{
    const char *context_end = strchr(message, MESSAGE_CONTEXT_END[0]);
    return context_end ? context_end + 1 : message;
}

static const Argument *find_argument(const Argument arguments[], const char *name, size_t length)
{
    for (const Argument *argument = arguments; argument->name; argument++) {
        if (strncmp(argument->name, name, length) == 0 && argument->name[length] == '\0') {
            return argument;
        }
    }
    return NULL;
}

int64_t arguments_count(const Argument arguments[])
{
    const Argument *count = find_argument(arguments, "count", strlen("count"));
    return count && count->kind == ARGUMENT_NUMBER ? count->number : 0;
}

/* How many of those bytes are left without a last character that lacks some of its own. */
static size_t whole_characters(const char *text, size_t size)
{
    for (size_t had = 1; had <= size && had <= 3; had++) {
        uint8_t byte = (uint8_t)text[size - had];
        if ((byte & 0xc0) != 0x80) {
            size_t needed = byte < 0xc0 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
            return had < needed ? size - had : size;
        }
    }
    return size;
}

/* Once something has been cut, nothing follows it. */
static void write_text(Writer *writer, const char *text, size_t most)
{
    size_t limit = most < writer->room ? most : writer->room;
    size_t size = 0;
    while (size < limit && text[size] != '\0') {
        size++;
    }
    size_t kept = size == limit ? whole_characters(text, size) : size;
    memcpy(writer->end, text, kept);
    writer->end += kept;
    writer->room -= size == writer->room ? size : kept;
}

static void write_argument(Writer *writer, const Argument *argument)
{
    char digits[DIGITS_SIZE];
    switch (argument->kind) {
    case ARGUMENT_NUMBER:
        snprintf(digits, sizeof digits, "%" PRId64, argument->number);
        write_text(writer, digits, SIZE_MAX);
        break;
    case ARGUMENT_TEXT:
        write_text(writer, argument->text, (size_t)argument->most_bytes);
        break;
    case ARGUMENT_MESSAGE:
        write_text(writer, message_english(argument->text), SIZE_MAX);
        break;
    case ARGUMENT_CAUSE:
        write_text(writer, argument->cause->text, SIZE_MAX);
        break;
    }
}

static bool is_chinese(const char *character)
{
    return (uint8_t)*character >= 0xe4 && (uint8_t)*character <= 0xe9;
}

/* Chinese has a space beside an argument for the sake of Latin letters and digits, and none between
 * its own characters. This removes one that is just before `joint`. */
static void close_up(Writer *writer, const char *start, char *joint)
{
    enum {
        CHINESE_BYTES = 3
    };
    if (joint - start > CHINESE_BYTES && joint < writer->end && is_chinese(joint) &&
        joint[-1] == ' ' && is_chinese(joint - 1 - CHINESE_BYTES)) {
        memmove(joint - 1, joint, (size_t)(writer->end-- - joint));
    }
}

const char *message_fill(char *text, size_t size, const char *message, const Argument arguments[])
{
    assert(size > 0);
    const char *rest = message_english(message);
    const char *singular_end = strchr(rest, MESSAGE_SINGULAR_END[0]);
    if (singular_end && arguments_count(arguments) != 1) {
        rest = singular_end + 1;
    }

    Writer writer = {.room = size - 1};
    writer.end = text;
    while (*rest != '\0' && rest != singular_end) {
        size_t length = strcspn(rest + 1, "{}" MESSAGE_SINGULAR_END);
        bool is_name = rest[0] == '{' && rest[length + 1] == '}';
        const Argument *argument = is_name ? find_argument(arguments, rest + 1, length) : NULL;
        char *joint = writer.end;
        if (argument) {
            write_argument(&writer, argument);
        } else {
            write_text(&writer, rest, length + 1);
        }
        close_up(&writer, text, !argument && *rest == ' ' ? joint + 1 : joint);
        rest += length + (argument ? 2 : 1);
    }
    *writer.end = '\0';
    return text;
}
