#include "fuzz/pieces.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char MARK[] = "\n@@\n";

Span piece_take(Span *rest)
{
    const uint8_t *mark = memmem(rest->data, rest->size, MARK, strlen(MARK));
    Span piece = {rest->data, mark ? (size_t)(mark - rest->data) : rest->size};
    size_t taken = piece.size + (mark ? strlen(MARK) : 0);
    *rest = (Span){rest->data + taken, rest->size - taken};
    return piece;
}

void piece_end(Buffer *out)
{
    buffer_add_text(out, MARK);
}

uint8_t span_take_byte(Span *span)
{
    if (span->size == 0) {
        return 0;
    }
    span->size--;
    return *span->data++;
}

uint8_t *span_copy(Span span)
{
    return memcpy(memory_zeroed(span.size), span.data, span.size);
}

char *span_to_text(Span span)
{
    return strndup((const char *)span.data, span.size);
}

void buffer_add_text(Buffer *out, const char *text)
{
    buffer_append(out, text, strlen(text));
}
