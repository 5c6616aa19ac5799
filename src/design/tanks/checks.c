#include "design/tanks/checks.h"

#include "design/tanks/conversion.h"
#include "design/tanks/settings.h"
#include "game/tanks/map_faults.h"
#include "game/tanks/modes.h"

#include <string.h>

enum {
    /* Anything smaller is a pillar. */
    LEAST_SEALED_CELLS = 3,
    /* Two ways are fair if they differ by a cell, or by no more than this part of the longer. */
    FAIR_PART = 8,
};

typedef struct MapCheck {
    const Design *design;
    Findings *findings;
    int mode; /* or ANY_MODE */
    MapDraft draft;
    TankMap map;
    int player_starts[MAX_SEATS]; /* the map's, without those of enemies */
    Maze lasting;                 /* what stops a tank for good */
} MapCheck;

static Vec place_of(const MapCheck *check, int cell)
{
    return (Vec){cell % check->map.width, cell / check->map.width};
}

static void warn(const MapCheck *check, int cell, const char *message)
{
    findings_say(check->findings, SEVERITY_WARNING,
                 cell == NO_CELL ? NO_PLACE : place_of(check, cell), message);
}

static bool may_be(const MapCheck *check, TankMode mode)
{
    return check->mode == ANY_MODE || check->mode == (int)mode;
}

/* Returns whether there are any. */
static bool report_faults(const MapCheck *check)
{
    MapFaults faults;
    map_find_faults(&check->draft, &faults);
    for (int i = 0; i < faults.count; i++) {
        Finding finding = {SEVERITY_ERROR, place_of(check, faults.items[i].mark.cell)};
        map_fault_describe(faults.items[i], &finding.words);
        findings_add(check->findings, &finding);
    }
    return faults.count > 0;
}

static void check_mode(const MapCheck *check)
{
    static const char *const UNSUITED[MODE_COUNT] = {
        [MODE_DEATHMATCH] = N_("The map is small for a deathmatch"),
        [MODE_FLAG] = N_("There are no flags, so they will be placed for you"),
        [MODE_HILL] = N_("There is no hill, so some will be placed for you"),
        [MODE_WAVES] = N_("The map is small for waves"),
        [MODE_MISSION] = N_("A mission needs an enemy; until it has one, this is a plain map"),
    };
    const TankMap *map = &check->map;
    bool has_flag = map->flags[0] != NO_CELL || map->flags[1] != NO_CELL;
    if (check->mode != ANY_MODE && !map_suits(map, (TankMode)check->mode) &&
        !(check->mode == MODE_FLAG && has_flag)) {
        warn(check, NO_CELL, UNSUITED[check->mode]);
    }
    if (map->enemy_count == 0) {
        return;
    }
    if (check->mode != MODE_MISSION) {
        warn(check, map->starts[map->enemies[0].seat],
             N_("Enemies that you draw appear only in a mission"));
    } else if (map->enemies[0].seat == 1) {
        warn(check, map->starts[1], N_("This enemy stays out when two people play"));
    }
}

static void check_crates(const MapCheck *check)
{
    const TankMap *map = &check->map;
    int supplied = NO_CELL;
    int plain = NO_CELL;
    for (int i = map->crates.count - 1; i >= 0; i--) {
        *(map->supplies[i] == WEAPON_CANNON ? &plain : &supplied) = map->crates.cells[i];
    }
    if (supplied != NO_CELL && check->mode != MODE_MISSION) {
        warn(check, supplied, N_("Only a mission starts with the weapon in this crate"));
    }
    if (plain != NO_CELL && check->mode != ANY_MODE &&
        !map_chosen_rules(check->design).values[TANKS_CRATES]) {
        warn(check, plain, N_("No crates fall here while the rule Crates is off"));
    }
}

static void check_starts(const MapCheck *check)
{
    const int *starts = check->player_starts;
    int needed = check->mode == ANY_MODE ? 2 : MODES[check->mode].contest.min_seats;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (starts[seat] == NO_CELL) {
            continue;
        }
        needed = int_max(needed, seat + 1);
        for (int other = 0; other < seat; other++) {
            if (starts[other] == starts[seat]) {
                findings_say(check->findings, SEVERITY_WARNING, place_of(check, starts[seat]),
                             N_("Tanks {first} and {second} start in the same cell"),
                             ARG("first", other + 1), ARG("second", seat + 1));
            }
        }
    }
    for (int seat = 0; seat < needed; seat++) {
        if (check->map.starts[seat] == NO_CELL) {
            findings_say(check->findings, SEVERITY_WARNING, NO_PLACE,
                         N_("Tank {number} has no start, so one will be chosen for it"),
                         ARG("number", seat + 1));
            return;
        }
    }
}

/* Only the largest is named. Shells fly into an area that is fenced, so that is not sealed. */
static void check_sealed_areas(const MapCheck *check)
{
    Maze maze;
    MazeAreas areas;
    map_build_maze(&check->map, 1 << EDGE_WALL, &maze);
    maze_find_areas(&maze, &areas);
    if (map_count_starts(&check->map) == 0) {
        areas.sizes[areas.largest] = 0;
    }
    for (int i = 0; i < check->draft.mark_count; i++) {
        areas.sizes[areas.of[check->draft.marks[i].cell]] = 0;
    }

    int worst = 0;
    for (int cell = 1; cell < maze_cell_count(&maze); cell++) {
        worst = areas.sizes[cell] > areas.sizes[worst] ? cell : worst;
    }
    if (areas.sizes[worst] >= LEAST_SEALED_CELLS) {
        findings_say(
            check->findings, SEVERITY_WARNING, place_of(check, worst),
            NP_("An area of {count} cell is sealed off", "An area of {count} cells is sealed off"),
            ARG("count", areas.sizes[worst]));
    }
}

/* From the nearest start of the other side, or from its flag if it has no start. */
static int way_to_flag(const MapCheck *check, int side)
{
    Distances distances;
    maze_measure(&check->lasting, check->map.flags[side], &distances);
    int nearest = UNREACHABLE;
    bool has_start = false;
    for (int seat = 1 - side; seat < MAX_SEATS; seat += FLAG_SIDES) {
        if (check->player_starts[seat] != NO_CELL) {
            nearest = int_min(nearest, distances.to[check->player_starts[seat]]);
            has_start = true;
        }
    }
    int home = distances.to[check->map.flags[1 - side]];
    return has_start && home != UNREACHABLE ? nearest : home;
}

static void check_flags(const MapCheck *check)
{
    const int *flags = check->map.flags;
    if (flags[0] == NO_CELL || flags[1] == NO_CELL || !may_be(check, MODE_FLAG)) {
        return;
    }

    const int ways[FLAG_SIDES] = {way_to_flag(check, 0), way_to_flag(check, 1)};
    int nearer = ways[1] < ways[0];
    int shorter = ways[nearer];
    int longer = ways[1 - nearer];
    if (longer == UNREACHABLE) {
        warn(check, flags[1 - nearer],
             N_("The other side cannot drive to this flag and home again"));
    } else if (shorter <= 1) {
        warn(check, flags[nearer], N_("The other side starts right by this flag"));
    } else if (longer - shorter > int_max(longer / FAIR_PART, 1)) {
        findings_say(
            check->findings, SEVERITY_WARNING, place_of(check, flags[nearer]),
            NP_("Unfair: one flag is {count} cell from the other side's start, and one is {longer}",
                "Unfair: one flag is {count} cells from the other side's start, and one is {longer}"),
            ARG("count", shorter), ARG("longer", longer));
    } else if (shorter == longer) {
        findings_say(check->findings, SEVERITY_PASSED, NO_PLACE,
                     NP_("Both flags are {count} cell from the other side's start",
                         "Both flags are {count} cells from the other side's start"),
                     ARG("count", longer));
    } else {
        findings_say(check->findings, SEVERITY_PASSED, NO_PLACE,
                     NP_("The flags are {shorter} and {count} cell from the other side's start",
                         "The flags are {shorter} and {count} cells from the other side's start"),
                     ARG("shorter", shorter), ARG("count", longer));
    }
}

static void check_hills(const MapCheck *check)
{
    const MapPlaces *hills = &check->map.hills;
    if (hills->count == 0 || !may_be(check, MODE_HILL)) {
        return;
    }

    MazeAreas areas;
    maze_find_areas(&check->lasting, &areas);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int start = check->player_starts[seat];
        for (int i = 0; start != NO_CELL && i < hills->count; i++) {
            if (areas.of[hills->cells[i]] != areas.of[start]) {
                findings_say(check->findings, SEVERITY_WARNING, place_of(check, hills->cells[i]),
                             N_("Tank {number} cannot drive to this hill"),
                             ARG("number", seat + 1));
                return;
            }
        }
    }
}

static void list_modes(const MapCheck *check)
{
    _Static_assert((int)MODE_COUNT <= (int)MAX_FINDING_LIST, "a map may suit every mode");
    Finding finding = {SEVERITY_PASSED, NO_PLACE};
    error_set_message(&finding.words, MESSAGE_AND_ARGUMENTS(N_("Suits these modes: {list}")));
    for (int mode = 0, count = 0; mode < MODE_COUNT; mode++) {
        if (map_suits(&check->map, (TankMode)mode)) {
            finding.list[count++] = MODES[mode].title;
        }
    }
    findings_add(check->findings, &finding);
}

static void run_checks(const Design *design, Findings *findings)
{
    MapCheck check = {design, findings, map_chosen_mode(design)};
    design_to_draft(design, &check.draft);
    draft_finish(&check.draft, &check.map);
    map_build_maze(&check.map, STOPS_TANKS_FOR_GOOD, &check.lasting);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bool is_enemy = draft_has_enemies_at(&check.draft, sign_of_seat(seat));
        check.player_starts[seat] = is_enemy ? NO_CELL : check.map.starts[seat];
    }

    bool has_faults = report_faults(&check);
    check_mode(&check);
    check_starts(&check);
    check_flags(&check);
    check_crates(&check);
    check_sealed_areas(&check);
    if (!has_faults) {
        check_hills(&check);
        findings_say(findings, SEVERITY_PASSED, NO_PLACE, N_("Every tank can be reached"));
    }
    list_modes(&check);
}

void map_check(void *self, const Design *design, Findings *findings)
{
    MapChecker *checker = self;
    if (!checker->has_checked || checker->revision != design->revision) {
        checker->has_checked = true;
        checker->revision = design->revision;
        checker->findings.count = 0;
        run_checks(design, &checker->findings);
    }

    findings->count = checker->findings.count;
    memcpy(findings->items, checker->findings.items, (size_t)findings->count * sizeof(Finding));
}
