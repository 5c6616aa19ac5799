/* Reads an INI file line by line, as people save it: with any line endings, a byte order mark,
 * indentation, comments and quotes. */
#pragma once

#include "base/buffer.h"
#include "profile/storage.h"

enum {
    INI_MAX_SIZE = 1024 * 1024,
    /* inih takes lines of up to 200 bytes with their ending. */
    INI_LINE_SIZE = 190,
};

typedef enum LineKind {
    LINE_BLANK,
    LINE_SECTION,
    LINE_VALUE,
    LINE_BAD
} LineKind;

/* A position in the file's lines. inih reports only the first error in what it is given, and no
 * positions, so it is given one line at a time. Set `file`, which is borrowed, and zero the rest.
 */
typedef struct IniReader {
    const Buffer *file;
    size_t start; /* of this line */
    size_t end;   /* past its line ending */
    int number;
    LineKind kind;
    StoredValue value;                  /* its section carries over from line to line */
    char whole_text[INI_LINE_SIZE + 1]; /* of the value: not cut to fit, and with any quotes */
    const char *problem;                /* with a bad line, as a message */
} IniReader;

/* Appends the file, and refuses one that is not in UTF-8 or a like encoding. */
bool ini_read_file(const char *path, Buffer *file, Error *error);
/* Returns false at the end of the file. */
bool ini_read_line(IniReader *reader);

bool ini_is_quoted(const char *text);
