#include "design/commits.h"

#include "base/reader.h"
#include "design/encoding.h"
#include "design/kit.h"
#include "game/registry.h"

#include <assert.h>
#include <string.h>

/* TRANSLATORS: An error. Translate it as a sentence, with a capital and a full stop. */
#define DAMAGED N_("This level is damaged, or needs a newer release")

enum {
    DESIGN_FORMAT = 1,
    /* In an undo record, where strips have their index. The head comes first. */
    HEAD_PART = -1,
};

static void put_part(Buffer *out, const Buffer *part)
{
    buffer_put_int(out, (int32_t)part->size);
    buffer_append(out, part->data, part->size);
}

static Span take_part(Reader *in)
{
    size_t size = (size_t)reader_int(in, 0, INT32_MAX);
    reader_require(in, size <= reader_remaining(in));
    if (in->failed) {
        return (Span){0};
    }
    in->position += size;
    return (Span){in->data + in->position - size, size};
}

/* Exchanges the two if they differ. */
static bool commit_part(int index, Buffer *committed, Buffer *fresh, Buffer *undo)
{
    if (fresh->size == committed->size &&
        (fresh->size == 0 || memcmp(fresh->data, committed->data, fresh->size) == 0)) {
        return false;
    }
    if (undo) {
        buffer_put_int(undo, index);
        put_part(undo, committed);
    }

    Buffer old = *committed;
    *committed = *fresh;
    *fresh = old;
    return true;
}

bool design_commit(Design *design, Buffer *undo)
{
    Buffer fresh = {0};
    encoding_write_head(design, &fresh);
    bool differs = commit_part(HEAD_PART, &design->committed_head, &fresh, undo);

    Strip *strips = (Strip *)design->strips.data;
    for (int i = 0; i < design_strip_count(design); i++) {
        if (strips[i].changed) {
            fresh.size = 0;
            encoding_write_strip(design, i, &fresh);
            differs |= commit_part(i, &strips[i].committed, &fresh, undo);
            strips[i].changed = false;
        }
    }
    buffer_free(&fresh);
    design->touched = (Region){0};
    return differs;
}

static bool heads_equal(const DesignHead *a, const DesignHead *b)
{
    return strcmp(a->title, b->title) == 0 && strcmp(a->hint, b->hint) == 0 &&
           vec_equal(a->size, b->size) && a->given == b->given &&
           memcmp(a->values, b->values, sizeof a->values) == 0 &&
           memcmp(a->fields, b->fields, sizeof a->fields) == 0;
}

static bool read_part(Design *design, int index, Span bytes)
{
    if (index != HEAD_PART) {
        return encoding_read_strip(design, index, bytes);
    }

    DesignHead head;
    if (!encoding_read_head(design->kit, bytes, &head)) {
        return false;
    }
    if (!heads_equal(&head, &design->head)) {
        *design_edit_head(design) = head;
        design_set_size(design, head.size);
    }
    return true;
}

static void read_own_part(Design *design, int index, Span bytes)
{
    bool valid = read_part(design, index, bytes);
    assert(valid);
    (void)valid;
}

void design_revert(Design *design)
{
    read_own_part(design, HEAD_PART, buffer_span(&design->committed_head));
    for (int i = 0; i < design_strip_count(design); i++) {
        Strip *strip = (Strip *)design->strips.data + i;
        if (strip->changed) {
            read_own_part(design, i, buffer_span(&strip->committed));
            strip->changed = false;
        }
    }
    design->touched = (Region){0};
}

void design_restore(Design *design, Span undo)
{
    Reader in = reader_over(undo.data, undo.size);
    while (reader_remaining(&in) > 0) {
        int index = reader_int(&in, HEAD_PART, design_strip_count(design) - 1);
        read_own_part(design, index, take_part(&in));
    }
}

void design_write(const Design *design, Buffer *out)
{
    DesignHead head;
    bool committed = encoding_read_head(design->kit, buffer_span(&design->committed_head), &head);
    assert(committed);
    (void)committed;

    buffer_put_int(out, DESIGN_FORMAT);
    buffer_put_string(out, design->kit->game->name);
    put_part(out, &design->committed_head);
    for (int i = 0; i * STRIP_CELLS < head.size.x; i++) {
        put_part(out, &design_strip(design, i)->committed);
    }
}

static const Game *read_game(Reader *in)
{
    char name[OPTION_TEXT_SIZE];
    reader_int(in, 1, DESIGN_FORMAT);
    reader_string(in, name, sizeof name);
    return in->failed ? NULL : game_list_find(ALL_GAMES, name);
}

bool design_read_as(const DesignKit *kit, Span bytes, Design *design, Error *error)
{
    Reader in = reader_over(bytes.data, bytes.size);
    *design = design_create(kit, kit->min_size);
    bool valid = read_game(&in) == kit->game && read_part(design, HEAD_PART, take_part(&in));
    for (int i = 0; valid && i * STRIP_CELLS < design->head.size.x; i++) {
        valid = read_part(design, i, take_part(&in)) && design->piece_count <= kit->max_pieces;
    }

    if (!valid || in.failed || reader_remaining(&in) > 0) {
        design_free(design);
        return error_say(error, DAMAGED);
    }
    design_commit(design, NULL);
    return true;
}

bool design_read(Span bytes, Design *design, Error *error)
{
    Reader in = reader_over(bytes.data, bytes.size);
    const DesignKit *kit = design_kit_of(read_game(&in));
    return kit ? design_read_as(kit, bytes, design, error) : error_say(error, DAMAGED);
}
