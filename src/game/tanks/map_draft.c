#include "game/tanks/map_draft.h"

#include <assert.h>
#include <string.h>

enum {
    MARKS_IN_A_CELL = 3
};

void draft_clear(MapDraft *draft, int width, int height)
{
    *draft = (MapDraft){0};
    map_clear(&draft->map, width, height);
}

void draft_from_map(MapDraft *draft, const TankMap *map)
{
    TankMap *bare = &draft->map;
    draft_clear(draft, map->width, map->height);
    memcpy(bare->title, map->title, sizeof map->title);
    memcpy(bare->hint, map->hint, sizeof map->hint);
    memcpy(bare->set_values, map->set_values, sizeof map->set_values);
    memcpy(bare->edges, map->edges, sizeof map->edges);
    bare->set_options = map->set_options;
    bare->theme = map->theme;
    bare->par_seconds = map->par_seconds;
    bare->par_shots = map->par_shots;

    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (map->starts[seat] != NO_CELL) {
            draft_add_mark(draft, (MapMark){sign_of_seat(seat), map->starts[seat]});
        }
    }
    for (int side = 0; side < FLAG_SIDES; side++) {
        if (map->flags[side] != NO_CELL) {
            draft_add_mark(draft, (MapMark){(char)('A' + side), map->flags[side]});
        }
    }
    for (int i = 0; i < map->hills.count; i++) {
        draft_add_mark(draft, (MapMark){'H', map->hills.cells[i]});
    }
    for (int i = 0; i < map->crates.count; i++) {
        draft_add_mark(draft, (MapMark){'C', map->crates.cells[i], map->supplies[i]});
    }
    for (int i = 0; i < map->enemy_count; i++) {
        draft_add_enemy(draft, (DraftEnemy){map->enemies[i]});
    }
}

static bool comes_after(const MapMark *mark, const MapMark *other)
{
    return mark->cell != other->cell ? mark->cell > other->cell : mark->sign > other->sign;
}

void draft_add_mark(MapDraft *draft, MapMark mark)
{
    assert(draft->mark_count < MAX_DRAFT_ITEMS);
    int place = draft->mark_count++;
    for (; place > 0 && comes_after(&draft->marks[place - 1], &mark); place--) {
        draft->marks[place] = draft->marks[place - 1];
    }
    draft->marks[place] = mark;
}

void draft_add_enemy(MapDraft *draft, DraftEnemy enemy)
{
    assert(draft->enemy_count < MAX_DRAFT_ITEMS);
    int place = draft->enemy_count++;
    for (; place > 0 && draft->enemies[place - 1].enemy.seat > enemy.enemy.seat; place--) {
        draft->enemies[place] = draft->enemies[place - 1];
    }
    draft->enemies[place] = enemy;
}

const MapMark *draft_find_mark(const MapDraft *draft, char sign, int passed)
{
    for (int i = 0; i < draft->mark_count; i++) {
        if (draft->marks[i].sign == sign && passed-- == 0) {
            return &draft->marks[i];
        }
    }
    return NULL;
}

bool draft_has_enemies_at(const MapDraft *draft, char sign)
{
    for (int i = 0; i < draft->enemy_count; i++) {
        if (sign_of_seat(draft->enemies[i].enemy.seat) == sign) {
            return true;
        }
    }
    return false;
}

int draft_cell_capacity(const MapDraft *draft, int cell)
{
    int east = 2 * cell;
    bool is_last = (cell + 1) % draft->map.width == 0;
    return MARKS_IN_A_CELL + (!is_last && draft->map.edges[east] == EDGE_OPEN);
}

static void put_mark(TankMap *map, MapMark mark)
{
    if (sign_is_start(mark.sign)) {
        map->starts[mark.sign - '1'] = mark.cell;
    } else if (mark.sign == 'A' || mark.sign == 'B') {
        map->flags[mark.sign - 'A'] = mark.cell;
    } else if (mark.sign == 'H' && map->hills.count < MAX_MAP_PLACES) {
        map->hills.cells[map->hills.count++] = mark.cell;
    } else if (mark.sign == 'C' && map->crates.count < MAX_MAP_PLACES) {
        map->supplies[map->crates.count] = mark.supply;
        map->crates.cells[map->crates.count++] = mark.cell;
    }
}

void draft_finish(const MapDraft *draft, TankMap *map)
{
    *map = draft->map;
    for (int i = 0; i < draft->mark_count; i++) {
        put_mark(map, draft->marks[i]);
    }
    map->enemy_count = int_min(draft->enemy_count, MAX_MAP_ENEMIES);
    for (int i = 0; i < map->enemy_count; i++) {
        map->enemies[i] = draft->enemies[i].enemy;
    }
}
