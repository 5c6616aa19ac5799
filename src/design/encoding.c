#include "design/encoding.h"

#include "base/codec.h"
#include "base/text.h"
#include "design/kit.h"

#include <stdio.h>

/* Control characters are left out, since these are shown and printed. */
static void code_line(Codec codec, char *text, size_t capacity, int characters)
{
    char read[4 * DESIGN_HINT_CHARACTERS + 1];
    snprintf(read, sizeof read, "%s", text);
    codec_string(codec, read, capacity);
    text_copy_line(text, capacity, read, characters);
}

static void write_options(const Rulebook *book, const DesignHead *head, Buffer *out)
{
    buffer_put_int(out, __builtin_popcount(head->given));
    for (int i = 0; i < book->option_count; i++) {
        char value[OPTION_TEXT_SIZE];
        if (head->given >> i & 1) {
            option_format(&book->options[i], head->values[i], value);
            buffer_put_string(out, book->options[i].name);
            buffer_put_string(out, value);
        }
    }
}

static void read_options(const Rulebook *book, DesignHead *head, Reader *in)
{
    for (int count = reader_int(in, 0, MAX_OPTIONS); count > 0; count--) {
        char name[OPTION_TEXT_SIZE];
        char value[OPTION_TEXT_SIZE];
        reader_string(in, name, sizeof name);
        reader_string(in, value, sizeof value);

        int i = rulebook_find(book, name);
        bool known =
            i >= 0 && option_parse(&book->options[i], value, &head->values[i], &(Error){0});
        reader_require(in, known);
        head->given |= known ? (OptionSet)1 << i : 0;
    }
}

static void code_head(Codec codec, const DesignKit *kit, DesignHead *head)
{
    code_line(codec, head->title, sizeof head->title, DESIGN_TITLE_CHARACTERS);
    code_line(codec, head->hint, sizeof head->hint, DESIGN_HINT_CHARACTERS);
    codec_int(codec, &head->size.x, kit->min_size.x, kit->max_size.x);
    codec_int(codec, &head->size.y, kit->min_size.y, kit->max_size.y);
    if (codec.out) {
        write_options(&kit->game->rulebook, head, codec.out);
    } else {
        read_options(&kit->game->rulebook, head, codec.in);
    }

    int field_count = codec_choice(codec, MAX_DESIGN_FIELDS, MAX_DESIGN_FIELDS + 1);
    for (int i = 0; i < field_count; i++) {
        codec_int(codec, &head->fields[i], 0, kit->field_limits[i]);
    }
}

void encoding_write_head(const Design *design, Buffer *out)
{
    DesignHead copy = design->head;
    code_head((Codec){.out = out}, design->kit, &copy);
}

bool encoding_read_head(const DesignKit *kit, Span bytes, DesignHead *head)
{
    Reader in = reader_over(bytes.data, bytes.size);
    *head = (DesignHead){0};
    code_head((Codec){.in = &in}, kit, head);
    return !in.failed && reader_remaining(&in) == 0;
}

/* Each x is counted from the one before. */
static void code_piece(Codec codec, int left, Vec last, Piece *piece)
{
    int gap = piece->at.x - left;
    codec_int(codec, &gap, 0, int_max(last.x - left, 0));
    piece->at.x = left + gap;
    codec_int(codec, &piece->at.y, 0, last.y);
    codec_int(codec, &piece->kind, 0, UINT8_MAX);
    codec_int(codec, &piece->variant, 0, INT32_MAX);
    codec_int(codec, &piece->aim.x, -INT32_MAX, INT32_MAX);
    codec_int(codec, &piece->aim.y, -INT32_MAX, INT32_MAX);
}

/* A run is its length and its value. A length of 0 ends the column. */
static void write_column(const uint8_t *column, int height, Buffer *out)
{
    while (height > 0 && column[height - 1] == 0) {
        height--;
    }
    for (int first = 0, end = 0; first < height; first = end) {
        while (end < height && column[end] == column[first]) {
            end++;
        }
        buffer_put_int(out, end - first);
        buffer_put_u8(out, column[first]);
    }
    buffer_put_int(out, 0);
}

/* The pieces, and then the columns up to the last that holds anything. */
void encoding_write_strip(const Design *design, int index, Buffer *out)
{
    size_t used = out->size;
    PieceList pieces = strip_pieces(design_strip(design, index));
    buffer_put_int(out, pieces.count);
    for (int i = 0, left = index * STRIP_CELLS * DESIGN_UNIT; i < pieces.count; i++) {
        Piece piece = pieces.items[i];
        code_piece((Codec){.out = out}, left, piece.at, &piece);
        left = piece.at.x;
        used = out->size;
    }

    int pitch = kit_pitch(design->kit);
    for (int x = 0; x < STRIP_CELLS * pitch; x++) {
        const uint8_t *column = design_column(design, index * STRIP_CELLS * pitch + x);
        size_t start = out->size;
        write_column(column, column ? design->head.size.y * pitch : 0, out);
        used = out->size > start + 1 ? out->size : used;
    }
    out->size = used;
}

static void read_pieces(Design *design, int index, Reader *in)
{
    const DesignKit *kit = design->kit;
    Vec end = {int_min((index + 1) * STRIP_CELLS, design->head.size.x), design->head.size.y};
    Vec last = vec_subtract(cell_corner(end), (Vec){1, 1});
    Vec before = {index * STRIP_CELLS * DESIGN_UNIT, 0};
    for (int count = reader_int(in, 0, kit->max_pieces); count > 0 && !in->failed; count--) {
        Piece piece = {.at = before};
        code_piece((Codec){.in = in}, before.x, last, &piece);
        reader_require(in, piece.at.x <= last.x && kit->piece_is_valid(piece) &&
                               (piece.at.x > before.x || piece.at.y >= before.y));
        if (!in->failed) {
            design_add_piece(design, piece);
        }
        before = piece.at;
    }
}

static void read_column(Design *design, int x, Reader *in)
{
    int height = design->head.size.y * kit_pitch(design->kit);
    for (int y = 0, length = 0; (length = reader_int(in, 0, height - y)) > 0; y += length) {
        int value = reader_u8(in);
        for (Vec site = {x, y}; value != 0 && site.y < y + length; site.y++) {
            reader_require(in, value < design->kit->site_values && design_has_site(design, site));
            design_set_site(design, site, in->failed ? 0 : value);
        }
    }
}

bool encoding_read_strip(Design *design, int index, Span bytes)
{
    Reader in = reader_over(bytes.data, bytes.size);
    design_clear_strip(design, index);
    if (bytes.size > 0) {
        read_pieces(design, index, &in);
    }

    int columns = STRIP_CELLS * kit_pitch(design->kit);
    for (int x = 0; x < columns && reader_remaining(&in) > 0 && !in.failed; x++) {
        read_column(design, index * columns + x, &in);
    }
    return !in.failed && reader_remaining(&in) == 0;
}
