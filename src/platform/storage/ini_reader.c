#include "platform/storage/ini_reader.h"

#include "base/text.h"
#include "platform/os/files.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

bool ini_is_quoted(const char *text)
{
    size_t length = strlen(text);
    return length >= 2 && text[0] == '"' && text[length - 1] == '"';
}

/* inih starts a comment at " ;", so a semicolon in a value is written with a backslash. */
static void unescape(char *text)
{
    for (char *escape = strstr(text, "\\;"); escape; escape = strstr(escape + 1, "\\;")) {
        memmove(escape, escape + 1, strlen(escape));
    }
}

static int take_value(void *context, const char *section, const char *key, const char *text)
{
    IniReader *reader = context;
    if (section[0] != '\0') {
        reader->kind = LINE_SECTION;
        snprintf(reader->value.section, STORED_NAME_SIZE, "%s", section);
    } else if (key[0] != '\0') {
        snprintf(reader->whole_text, sizeof reader->whole_text, "%s", text);
        unescape(reader->whole_text);
        reader->kind = LINE_VALUE;
        text_copy_line(reader->value.key, STORED_NAME_SIZE, key, STORED_NAME_SIZE);

        char unquoted[sizeof reader->whole_text];
        int quotes = ini_is_quoted(reader->whole_text);
        snprintf(unquoted, sizeof unquoted, "%.*s", (int)strlen(reader->whole_text) - 2 * quotes,
                 reader->whole_text + quotes);
        text_copy_line(reader->value.text, STORED_TEXT_SIZE, unquoted, STORED_TEXT_SIZE);
    }
    return true;
}

static bool is_utf8(const char *text)
{
    return utf8proc_decompose((const utf8proc_uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

static void classify(IniReader *reader, const char *line, size_t size)
{
    /* inih names a section only along with a value, so one without a key follows the line. */
    char text[INI_LINE_SIZE + sizeof "\n="];
    snprintf(text, sizeof text, "%.*s\n=", int_min((int)size, INI_LINE_SIZE), line);
    reader->kind = LINE_BLANK;
    reader->problem = NULL;

    if (ini_parse_string(text, take_value, reader) != 0) {
        /* TRANSLATORS: This and the next two are errors. Translate each as a whole sentence. */
        reader->problem = N_("expected [section] or key = value");
    } else if (size > INI_LINE_SIZE && reader->kind != LINE_BLANK) {
        reader->problem = N_("the line is longer than 190 bytes");
    } else if (reader->kind == LINE_VALUE && !is_utf8(reader->whole_text)) {
        reader->problem = N_("the file is in another encoding; save it as UTF-8");
    }
    if (reader->problem) {
        reader->kind = LINE_BAD;
    }
}

bool ini_read_line(IniReader *reader)
{
    reader->start = reader->end;
    if (reader->start == reader->file->size) {
        return false;
    }

    const char *line = (const char *)reader->file->data + reader->start;
    size_t left = reader->file->size - reader->start;
    size_t size = 0;
    while (size < left && line[size] != '\n' && line[size] != '\r') {
        size++;
    }
    bool two_byte_ending = size + 1 < left && line[size] == '\r' && line[size + 1] == '\n';
    reader->end = reader->start + size + (size < left) + two_byte_ending;
    reader->number++;
    classify(reader, line, size);
    return true;
}

/* In UTF-16 and UTF-32, every line ending and every "=" has a zero byte. */
bool ini_read_file(const char *path, Buffer *file, Error *error)
{
    if (!file_read(path, INI_MAX_SIZE, file, error)) {
        return false;
    }
    return file->size == 0 || !memchr(file->data, '\0', file->size) ||
           error_say(error, "{path} is UTF-16, or is not text; save it as UTF-8",
                     ARG_CUT("path", path, 300));
}
