#include "profile/library/record.h"

#include "base/codec.h"
#include "base/text.h"
#include "game/registry.h"
#include "profile/level_storage.h"

#include <stdio.h>

enum {
    RECORD_MAGIC = 0x564c5342, /* "BSLV" */
    RECORD_FORMAT = 1,
};

/* The three numbers, the order, the flag, the hash, and two strings with their lengths. */
_Static_assert(8 + 4 + 1 + 5 + 1 + 8 + OPTION_TEXT_SIZE + 2 + 4 * DESIGN_TITLE_CHARACTERS <=
                   LEVEL_HEAD_SIZE,
               "a listing must hold the whole head");

/* Returns the format. Every later one starts in the same way, up to the title. */
static int code_head(Codec codec, RecordHead *head, char game[OPTION_TEXT_SIZE])
{
    uint32_t magic = RECORD_MAGIC;
    int format = RECORD_FORMAT;
    codec_u64(codec, &head->stamp);
    codec_u32(codec, &magic);
    codec_require(codec, magic == RECORD_MAGIC);
    codec_int(codec, &format, 1, INT32_MAX);
    codec_int(codec, &head->order, 0, INT32_MAX);
    codec_bool(codec, &head->has_origin);
    codec_u64(codec, &head->origin_hash);
    codec_string(codec, game, OPTION_TEXT_SIZE);
    codec_string(codec, head->title, sizeof head->title);
    return format;
}

void record_write_head(RecordHead head, Buffer *out)
{
    char game[OPTION_TEXT_SIZE];
    snprintf(game, sizeof game, "%s", head.kit->game->name);
    code_head((Codec){.out = out}, &head, game);
}

bool record_read_head(Reader *in, RecordHead *head, Error *error)
{
    char game[OPTION_TEXT_SIZE];
    RecordHead read = {0};
    int format = code_head((Codec){.in = in}, &read, game);
    if (in->failed) {
        *head = (RecordHead){0};
        return error_say(error, "This level is damaged");
    }

    *head = read;
    text_copy_line(head->title, sizeof head->title, read.title, DESIGN_TITLE_CHARACTERS);
    head->kit = format == RECORD_FORMAT ? design_kit_of(game_list_find(ALL_GAMES, game)) : NULL;
    return head->kit || error_say(error, "This level needs a newer release");
}
