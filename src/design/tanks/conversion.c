#include "design/tanks/conversion.h"

#include "design/tanks/pieces.h"

#include <string.h>

_Static_assert((int)MAP_TITLE_CHARACTERS == (int)DESIGN_TITLE_CHARACTERS &&
                   (int)MAP_HINT_CHARACTERS == (int)DESIGN_HINT_CHARACTERS,
               "texts are copied whole");

static void add_mark(Design *design, const MapDraft *draft, const MapMark *mark)
{
    Vec at = cell_corner((Vec){mark->cell % draft->map.width, mark->cell / draft->map.width});
    if (draft_has_enemies_at(draft, mark->sign)) {
        for (int i = 0; i < draft->enemy_count; i++) {
            MapEnemy enemy = draft->enemies[i].enemy;
            if (sign_of_seat(enemy.seat) == mark->sign) {
                design_add_piece(design,
                                 (Piece){PIECE_ENEMY, enemy_variant(enemy.kind, enemy.seat), at});
            }
        }
    } else if (sign_is_start(mark->sign)) {
        design_add_piece(design, (Piece){PIECE_START, mark->sign - '1', at});
    } else if (mark->sign == 'A' || mark->sign == 'B') {
        design_add_piece(design, (Piece){PIECE_FLAG, mark->sign - 'A', at});
    } else {
        MapPiece kind = mark->sign == 'H' ? PIECE_HILL : PIECE_CRATE;
        design_add_piece(design, (Piece){(int)kind, (int)mark->supply, at});
    }
}

Design design_from_draft(const DesignKit *kit, const MapDraft *draft)
{
    const TankMap *map = &draft->map;
    Design design = design_create(kit, (Vec){map->width, map->height});
    DesignHead *head = design_edit_head(&design);
    memcpy(head->title, map->title, sizeof head->title);
    memcpy(head->hint, map->hint, sizeof head->hint);
    memcpy(head->values, map->set_values, sizeof head->values);
    head->given = map->set_options;
    head->fields[FIELD_THEME] = map->theme;
    head->fields[FIELD_PAR_SECONDS] = map->par_seconds;
    head->fields[FIELD_PAR_SHOTS] = map->par_shots;

    for (int edge = 0; edge < 2 * map->width * map->height; edge++) {
        design_set_site(&design, edge_site(map->width, edge), map->edges[edge]);
    }
    for (int i = 0; i < draft->mark_count; i++) {
        add_mark(&design, draft, &draft->marks[i]);
    }
    return design;
}

/* A map is a mission by having enemies, so its files cannot say that it is one. */
static void copy_head(const DesignHead *head, TankMap *map)
{
    map_copy_text(map->title, sizeof map->title, head->title, MAP_TITLE_CHARACTERS);
    map_copy_text(map->hint, sizeof map->hint, head->hint, MAP_HINT_CHARACTERS);
    memcpy(map->set_values, head->values, sizeof map->set_values);
    map->set_options = head->given & ~(1U << TANKS_MISSION | 1U << TANKS_MAP);
    map->theme = head->fields[FIELD_THEME];
    map->par_seconds = head->fields[FIELD_PAR_SECONDS];
    map->par_shots = head->fields[FIELD_PAR_SHOTS];
}

/* A second player's seat is taken last. If none is free, a mark is drawn twice, which is a fault.
 */
static int find_free_seat(SeatSet taken)
{
    for (int seat = 2; seat < MAX_SEATS; seat++) {
        if (!(taken & seat_bit(seat))) {
            return seat;
        }
    }
    return taken & seat_bit(1) ? MAX_SEATS - 1 : 1;
}

static bool leads_queue(PieceList pieces, int index)
{
    return pieces.items[index].kind == PIECE_ENEMY && queue_leader(pieces, index) == index;
}

/* Gives a seat to the first enemy of each queue. */
static void seat_queues(PieceList pieces, int seats[])
{
    SeatSet taken = seat_bit(0);
    for (int i = 0; i < pieces.count; i++) {
        taken |= pieces.items[i].kind == PIECE_START ? seat_bit(pieces.items[i].variant) : 0;
    }
    for (int i = 0; i < pieces.count; i++) {
        int seat = leads_queue(pieces, i) ? piece_enemy_seat(pieces.items[i]) : 0;
        seats[i] = taken & seat_bit(seat) ? 0 : seat;
        taken |= seat_bit(seat);
    }
    for (int i = 0; i < pieces.count; i++) {
        if (seats[i] == 0 && leads_queue(pieces, i)) {
            seats[i] = find_free_seat(taken);
            taken |= seat_bit(seats[i]);
        }
    }
}

static MapMark mark_of(Piece piece, int width, int queue_seat)
{
    const char signs[MAP_PIECE_KINDS] = {
        [PIECE_START] = sign_of_seat(piece.variant % MAX_SEATS),
        [PIECE_FLAG] = piece.variant == 0 ? 'A' : 'B',
        [PIECE_HILL] = 'H',
        [PIECE_CRATE] = 'C',
        [PIECE_ENEMY] = sign_of_seat(queue_seat),
    };
    Vec cell = piece_cell(piece);
    return (MapMark){signs[piece.kind], cell.y * width + cell.x,
                     piece.kind == PIECE_CRATE ? (WeaponKind)piece.variant : WEAPON_CANNON};
}

void design_to_draft(const Design *design, MapDraft *draft)
{
    Vec size = design->head.size;
    draft_clear(draft, size.x, size.y);
    copy_head(&design->head, &draft->map);
    for (int edge = 0; edge < 2 * size.x * size.y; edge++) {
        draft->map.edges[edge] = (uint8_t)design_site(design, edge_site(size.x, edge));
    }

    PieceList pieces = map_pieces(design);
    int seats[MAX_DRAFT_ITEMS] = {0};
    seat_queues(pieces, seats);
    for (int i = 0; i < pieces.count; i++) {
        Piece piece = pieces.items[i];
        int leader = queue_leader(pieces, i);
        if (leader == i) {
            draft_add_mark(draft, mark_of(piece, size.x, seats[i]));
        }
        if (piece.kind == PIECE_ENEMY) {
            draft_add_enemy(draft, (DraftEnemy){{seats[leader], piece_enemy_kind(piece)}});
        }
    }
}
