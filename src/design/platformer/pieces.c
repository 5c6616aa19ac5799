#include "design/platformer/pieces.h"

#include "base/text.h"

#include <stdlib.h>

Design pieces_begin_design(const struct DesignKit *kit, const LevelHeader *level)
{
    Design design = design_create(kit, (Vec){level->width, level->height});
    DesignHead *head = design_edit_head(&design);
    text_copy_line(head->title, sizeof head->title, level->title, DESIGN_TITLE_CHARACTERS);
    head->fields[FIELD_LOOK] = (int)level->look;
    return design;
}

static void sort(Buffer *placements)
{
    if (placements->size > 0) {
        qsort(placements->data, placements->size / sizeof(EntityPlacement), sizeof(EntityPlacement),
              placements_compare);
    }
}

void pieces_list(const Design *design, Buffer *placements)
{
    for (int strip = 0; strip < design_strip_count(design); strip++) {
        PieceList pieces = strip_pieces(design_strip(design, strip));
        for (int i = 0; i < pieces.count; i++) {
            EntityPlacement placement = piece_placement(pieces.items[i]);
            buffer_append(placements, &placement, sizeof placement);
        }
    }
    sort(placements);
}

void pieces_add(Design *design, Buffer *placements)
{
    sort(placements);
    for (int i = 0; i < BUFFER_COUNT(placements, EntityPlacement); i++) {
        design_add_piece(design, piece_of_placement(((EntityPlacement *)placements->data)[i]));
    }
}
