/* Splits a level's text file into words, however it was saved. It borrows the file. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct SourceFile {
    const char *name; /* for messages */
    Span text;
} SourceFile;

typedef struct Scanner {
    SourceFile file;
    size_t position;
    int line;
    char line_end;
} Scanner;

Scanner scanner_open(SourceFile file);

/* The next word on this line, or an empty one at its end or at a comment. */
Span scanner_word(Scanner *scanner);
/* The next word on any line, or an empty one at the end of the file. */
Span scanner_any_word(Scanner *scanner);

/* All that is left of this line, a `#` too, without the white space around it. */
Span scanner_rest(Scanner *scanner);

/* Puts "FILE:LINE: " before the error, and returns false. */
bool scanner_locate(const Scanner *scanner, Error *error);
/* The same, after an error_say. */
#define scanner_fail(scanner, error, ...) \
    (error_say(error, __VA_ARGS__), scanner_locate(scanner, error))
