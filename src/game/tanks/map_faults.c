#include "game/tanks/map_faults.h"

_Static_assert(MAX_MAP_PLACES == 8 && MAX_CRATES == 3 && MAX_MAP_ENEMIES == 24, "WORDS has these");

/* Each may name the mark's sign. The words for a file are only English, and are translated as those
 * for a player. */
static const struct {
    const char *for_player;
    const char *in_file;
} WORDS[FAULT_KINDS] = {
    /* TRANSLATORS: This and the next are faults of a map. Give each a full stop. {mark} is a digit.
     */
    [FAULT_START_TWICE] = {N_("Two tanks have the number {mark}"),
                           VERBATIM("the mark {mark} is drawn twice")},
    [FAULT_FLAG_TWICE] = {N_("One side has two flags"), VERBATIM("the mark {mark} is drawn twice")},
    [FAULT_TOO_MANY_HILLS] = {N_("There are more than 8 hills"),
                              VERBATIM("a map has at most 8 of the mark H")},
    [FAULT_TOO_MANY_CRATES] = {N_("There are more than 8 crates"),
                               VERBATIM("a map has at most 8 of the mark C")},
    [FAULT_TOO_MANY_SUPPLIES] = {N_("More than 3 crates start with a weapon"),
                                 VERBATIM("at most 3 crates can start with a weapon")},
    [FAULT_TOO_MANY_ENEMIES] = {N_("There are more than 24 enemies"),
                                VERBATIM("a map has at most 24 enemies")},
    [FAULT_CROWDED_CELL] = {N_("This cell has more than 3 things in it"),
                            VERBATIM("the cell has too many marks")},
    [FAULT_TANK_WALLED_IN] = {N_("Tank {mark} is walled in"),
                              VERBATIM("nothing can reach the tank at {mark}")},
    [FAULT_TANK_CUT_OFF] = {N_("Tank {mark} is cut off from the others"),
                            VERBATIM("nothing can reach the tank at {mark}")},
    [FAULT_ENEMY_WALLED_IN] = {N_("An enemy is walled in"),
                               VERBATIM("nothing can reach the tank at {mark}")},
    [FAULT_LONE_FLAG] = {N_("Only one side has a flag"),
                         VERBATIM("the other flag is missing; there is only {mark}")},
    [FAULT_FLAG_OUT_OF_REACH] = {N_("No tank can drive to this flag"),
                                 VERBATIM("no tank can drive to the mark {mark}")},
    [FAULT_HILL_OUT_OF_REACH] = {N_("No tank can drive to this hill"),
                                 VERBATIM("no tank can drive to the mark {mark}")},
    [FAULT_CRATE_OUT_OF_REACH] = {N_("No tank can drive to this crate"),
                                  VERBATIM("no tank can drive to the mark {mark}")},
};

static void add_fault(MapFaults *faults, MapFaultKind kind, MapMark mark)
{
    if (faults->count < MAX_MAP_FAULTS) {
        faults->items[faults->count++] = (MapFault){kind, mark};
    }
}

/* Each limit is reported at the first mark that is past it. */
static void check_counts(const MapDraft *draft, MapFaults *faults)
{
    int counts['H' + 1] = {0};
    int supplies = 0;
    int in_cell = 0;
    for (int i = 0; i < draft->mark_count; i++) {
        MapMark mark = draft->marks[i];
        int count = ++counts[(int)mark.sign];
        bool is_place = mark.sign == 'H' || mark.sign == 'C';
        if (is_place && count == MAX_MAP_PLACES + 1) {
            add_fault(faults, mark.sign == 'H' ? FAULT_TOO_MANY_HILLS : FAULT_TOO_MANY_CRATES,
                      mark);
        } else if (!is_place && count == 2) {
            add_fault(faults, sign_is_start(mark.sign) ? FAULT_START_TWICE : FAULT_FLAG_TWICE,
                      mark);
        }
        if (mark.supply != WEAPON_CANNON && ++supplies == MAX_CRATES + 1) {
            add_fault(faults, FAULT_TOO_MANY_SUPPLIES, mark);
        }
        in_cell = i > 0 && draft->marks[i - 1].cell == mark.cell ? in_cell + 1 : 1;
        if (in_cell == draft_cell_capacity(draft, mark.cell) + 1) {
            add_fault(faults, FAULT_CROWDED_CELL, mark);
        }
    }

    if (draft->enemy_count > MAX_MAP_ENEMIES) {
        DraftEnemy extra = draft->enemies[MAX_MAP_ENEMIES];
        MapMark mark = *draft_find_mark(draft, sign_of_seat(extra.enemy.seat), 0);
        mark.source = extra.source;
        add_fault(faults, FAULT_TOO_MANY_ENEMIES, mark);
    }
}

static void find_areas(const MapDraft *draft, unsigned kinds, MazeAreas *areas)
{
    Maze maze;
    map_build_maze(&draft->map, kinds, &maze);
    maze_find_areas(&maze, areas);
}

/* The largest area that has a start; of two as large, that of the lower number. */
static int find_main_area(const MapDraft *draft, const MazeAreas *areas)
{
    int best = NO_CELL;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const MapMark *start = draft_find_mark(draft, sign_of_seat(seat), 0);
        if (start &&
            (best == NO_CELL || areas->sizes[areas->of[start->cell]] > areas->sizes[best])) {
            best = areas->of[start->cell];
        }
    }
    return best;
}

/* Tanks reach one another wherever a shell can fly, or can break a way. */
static void check_starts(const MapDraft *draft, MapFaults *faults)
{
    MazeAreas areas;
    find_areas(draft, 1 << EDGE_WALL, &areas);
    int main_area = find_main_area(draft, &areas);
    for (int i = 0; i < draft->mark_count; i++) {
        MapMark mark = draft->marks[i];
        int area = areas.of[mark.cell];
        int room = areas.sizes[area];
        if (!sign_is_start(mark.sign) || (area == main_area && room > 1)) {
            continue;
        }
        MapFaultKind kind = room == 1 ? FAULT_TANK_WALLED_IN : FAULT_TANK_CUT_OFF;
        add_fault(faults, draft_has_enemies_at(draft, mark.sign) ? FAULT_ENEMY_WALLED_IN : kind,
                  mark);
    }
}

static MapFaultKind out_of_reach(char sign)
{
    if (sign == 'H') {
        return FAULT_HILL_OUT_OF_REACH;
    }
    return sign == 'C' ? FAULT_CRATE_OUT_OF_REACH : FAULT_FLAG_OUT_OF_REACH;
}

/* With no starts, tanks are put in the largest area. */
static void check_places(const MapDraft *draft, MapFaults *faults)
{
    MazeAreas areas;
    bool has_tank[MAZE_MAX_CELLS] = {0};
    bool has_starts = false;
    find_areas(draft, STOPS_TANKS_FOR_GOOD, &areas);
    for (int i = 0; i < draft->mark_count; i++) {
        has_tank[areas.of[draft->marks[i].cell]] |= sign_is_start(draft->marks[i].sign);
        has_starts |= sign_is_start(draft->marks[i].sign);
    }
    has_tank[areas.largest] |= !has_starts;

    for (int i = 0; i < draft->mark_count; i++) {
        MapMark mark = draft->marks[i];
        bool is_flag = mark.sign == 'A' || mark.sign == 'B';
        if (is_flag && !draft_find_mark(draft, mark.sign == 'A' ? 'B' : 'A', 0)) {
            add_fault(faults, FAULT_LONE_FLAG, mark);
        } else if (!has_tank[areas.of[mark.cell]]) {
            add_fault(faults, out_of_reach(mark.sign), mark);
        }
    }
}

void map_find_faults(const MapDraft *draft, MapFaults *faults)
{
    faults->count = 0;
    check_counts(draft, faults);
    check_starts(draft, faults);
    check_places(draft, faults);
}

void map_fault_describe(MapFault fault, Error *words)
{
    error_say(words, WORDS[fault.kind].for_player, ARG_CUT("mark", &fault.mark.sign, 1));
}

void map_fault_describe_in_file(MapFault fault, Error *words)
{
    map_fault_describe(fault, words);
    message_fill(words->text, sizeof words->text, WORDS[fault.kind].in_file,
                 (Argument[]){ARG_CUT("mark", &fault.mark.sign, 1), {0}});
}

bool map_verify_draft(const MapDraft *draft, Error *error)
{
    MapFaults faults;
    map_find_faults(draft, &faults);
    if (faults.count == 0) {
        return true;
    }
    map_fault_describe(faults.items[0], error);
    Phrase phrase = error->phrase;
    error_append(error, ".");
    error->phrase = phrase;
    return false;
}

bool map_verify(Span packed, Error *error)
{
    TankMap map;
    MapDraft draft;
    if (!map_unpack(packed, &map)) {
        return error_say(error, "The map is damaged, or was made by a newer Bankshot.");
    }
    draft_from_map(&draft, &map);
    return map_verify_draft(&draft, error);
}
