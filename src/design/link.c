#include "design/link.h"

#include "design/compression.h"
#include "design/kit.h"
#include "design/link_text.h"
#include "game/registry.h"

#include <string.h>
#include <strings.h>

static void write_contents(const Game *game, Span packed, Buffer *out)
{
    buffer_put_string(out, game->name);
    buffer_put_int(out, (int32_t)packed.size);
    compression_encode(packed, out);
}

bool link_write(const char *base, const Game *game, Span packed, Buffer *link, Error *error)
{
    size_t length = strlen(base);
    buffer_append_text(link, base);
    buffer_append_text(link, length > 0 && base[length - 1] == '/' ? "" : "/");

    Buffer contents = {0};
    bool fits = packed.size <= MAX_LINKED_LEVEL_SIZE;
    if (fits) {
        write_contents(game, packed, &contents);
        fits = link_text_write(buffer_span(&contents), link);
    }
    buffer_free(&contents);
    buffer_put_u8(link, '\0');
    return fits || error_say(error, "the level is too large for a link; send it as a file");
}

bool link_is_meant(const char *text)
{
    const char *start = text + strspn(text, " <");
    return strncasecmp(start, "http://", strlen("http://")) == 0 ||
           strncasecmp(start, "https://", strlen("https://")) == 0 || link_text_has_marker(text);
}

/* The checksum was right, so what cannot be read has been written by another release. */
static const DesignKit *read_contents(Span contents, Buffer *packed, Error *error)
{
    char name[OPTION_TEXT_SIZE];
    Reader in = reader_over(contents.data, contents.size);
    reader_string(&in, name, sizeof name);
    size_t size = (size_t)reader_int(&in, 1, MAX_LINKED_LEVEL_SIZE);

    const DesignKit *kit = in.failed ? NULL : design_kit_of(game_list_find(ALL_GAMES, name));
    if (kit) {
        compression_decode((Span){in.data + in.position, reader_remaining(&in)}, size, packed);
    }
    if (!kit || kit->game->levels->measure(buffer_span(packed)) == 0) {
        error_say(error, LINK_TOO_NEW);
        return NULL;
    }
    return kit;
}

static bool repack(const DesignKit *kit, Span untrusted, Buffer *packed, Error *error)
{
    Design design = kit->unpack(untrusted);
    bool valid = kit->pack(&design, packed, error);
    design_free(&design);
    return valid || error_say(error, "the link's level has an error: {cause}", ARG_CAUSE(error));
}

const Game *link_read(const char *text, Buffer *packed, Error *error)
{
    Buffer contents = {0};
    Buffer untrusted = {0};
    const DesignKit *kit = link_text_read(text, &contents, error)
                               ? read_contents(buffer_span(&contents), &untrusted, error)
                               : NULL;
    bool valid = kit && repack(kit, buffer_span(&untrusted), packed, error);
    buffer_free(&contents);
    buffer_free(&untrusted);
    return valid ? kit->game : NULL;
}

bool link_read_for(const Game *game, const char *text, Buffer *packed, Error *error)
{
    const Game *owner = link_read(text, packed, error);
    return owner &&
           (owner == game || error_set(error, VERBATIM("the link is a level for %s, not for %s"),
                                       owner->name, game->name));
}
