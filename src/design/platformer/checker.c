#include "design/platformer/checker.h"

enum {
    STEPS_PER_CALL = 2000,
    /* How many calls after a change the stage is built, and the search begins. A stroke that is
     * still being drawn has to rest for longer. */
    BUILD_DELAY = 2,
    SEARCH_DELAY = 6,
    STROKE_SEARCH_DELAY = 60,
};

void platformer_free_checker(void *self)
{
    PlatformerChecker *checker = self;
    survey_free(&checker->survey);
    stage_builder_free(&checker->builder);
    route_search_free(&checker->search);
}

static bool can_be_searched(const SurveyCounts *counts)
{
    return counts->starts == 1 && counts->exit_columns > 0 && counts->piles == 0;
}

static void build(PlatformerChecker *checker, const Design *design, int budget)
{
    stage_builder_resume(&checker->builder, design, budget);
    if (checker->builder.pass == BUILD_DONE) {
        checker->warnings = checker->builder.warnings;
        checker->phase = can_be_searched(&checker->survey.counts) ? CHECK_BUILT : CHECK_DONE;
    }
}

/* A call works on one phase only. */
static void advance(PlatformerChecker *checker, const Design *design, int budget)
{
    int search_delay = region_is_empty(design->touched) ? SEARCH_DELAY : STROKE_SEARCH_DELAY;
    if (checker->phase == CHECK_CHANGED && checker->quiet_calls >= BUILD_DELAY) {
        stage_builder_begin(&checker->builder, design, &checker->survey.counts);
        checker->phase = CHECK_BUILDING;
    }

    if (checker->phase == CHECK_BUILDING) {
        build(checker, design, budget);
    } else if (checker->phase == CHECK_BUILT && checker->quiet_calls >= search_delay) {
        route_search_begin(&checker->search, checker->builder.stage);
        checker->phase = CHECK_SEARCHING;
    } else if (checker->phase == CHECK_SEARCHING) {
        route_search_resume(&checker->search, budget);
        checker->phase = checker->search.verdict == ROUTE_SEARCHING ? CHECK_SEARCHING : CHECK_DONE;
    }
}

static Vec cell_within(const Design *design, Vec place)
{
    Vec cell = {tile_of(place.x), tile_of(place.y)};
    return vec_max(vec_min(cell, vec_subtract(design->head.size, (Vec){1, 1})), (Vec){0, 0});
}

static Vec end_of_route(const Design *design, const Buffer *route)
{
    return cell_within(design, ((const Vec *)route->data)[BUFFER_COUNT(route, Vec) - 1]);
}

/* The foot of the wall that stops a player, or the exit if that is no farther on. */
static Vec place_of_wall(const PlatformerChecker *checker)
{
    const PlatformerStage *stage = checker->builder.stage;
    Vec cell = {checker->search.last_open, 0};
    while (cell.y < stage->level.height - 1 && stage_tile(stage, cell.x, cell.y) == TILE_SOLID) {
        cell.y++;
    }
    return cell.x < checker->survey.counts.exit.x ? cell : checker->survey.counts.exit;
}

static void report_progress(const PlatformerChecker *checker, const Design *design,
                            Findings *findings)
{
    const RouteSearch *search = &checker->search;
    if (checker->phase != CHECK_SEARCHING || search->route.size == 0) {
        findings_say(findings, SEVERITY_OPEN, NO_PLACE, N_("Looking for a way to the exit"));
        return;
    }
    findings_say(findings, SEVERITY_OPEN, NO_PLACE,
                 NP_("Looking for a way to the exit: {done} of {count} column so far",
                     "Looking for a way to the exit: {done} of {count} columns so far"),
                 ARG("done", end_of_route(design, &search->route).x + 1),
                 ARG("count", design->head.size.x));
}

static void report_verdict(const PlatformerChecker *checker, const Design *design,
                           Findings *findings)
{
    const RouteSearch *search = &checker->search;
    if (search->verdict == ROUTE_FINISHES) {
        int tenths = (search->ticks * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        findings_say(findings, SEVERITY_PASSED, NO_PLACE,
                     /* TRANSLATORS: Put your decimal mark between the two numbers. */
                     N_("It can be finished in {whole}.{tenths} seconds"),
                     ARG("whole", tenths / 10), ARG("tenths", tenths % 10));
    } else if (search->verdict == ROUTE_WALLED_OFF) {
        findings_say(findings, SEVERITY_WARNING, place_of_wall(checker),
                     N_("The exit cannot be reached: it is walled off, or too high"));
    } else {
        findings_say(findings, SEVERITY_OPEN, end_of_route(design, &search->route),
                     N_("No way on from here was found yet, but there may be one"));
    }
}

static void report_counts(const Design *design, const SurveyCounts *counts, Findings *findings)
{
    if (counts->starts == 0) {
        findings_say(findings, SEVERITY_ERROR, NO_PLACE, N_("The level has no start"));
    } else if (counts->starts > 1) {
        findings_say(findings, SEVERITY_ERROR, cell_within(design, counts->start),
                     N_("The level has more than one start"));
    }
    if (counts->exit_columns == 0) {
        findings_say(findings, SEVERITY_WARNING, NO_PLACE, N_("The level has no exit"));
    }
    if (counts->piles > 0) {
        findings_say(findings, SEVERITY_OPEN, cell_within(design, cell_corner(counts->pile)),
                     N_("Too much is piled up here to look for a way to the exit"));
    }
}

/* The route from before an edit stays in view until there is a newer one. */
static void report_route(PlatformerChecker *checker, bool searchable, Findings *findings)
{
    const RouteSearch *search = &checker->search;
    if (!searchable) {
        findings->route.size = 0;
    } else if (checker->route_revision != search->revision) {
        findings->route.size = 0;
        buffer_append(&findings->route, search->route.data, search->route.size);
        checker->route_revision = search->revision;
    }
    findings->route_finishes = searchable && !findings->busy && search->verdict == ROUTE_FINISHES;
}

static void report(PlatformerChecker *checker, const Design *design, Findings *findings)
{
    bool searchable = !checker->surveyed || can_be_searched(&checker->survey.counts);
    findings->count = 0;
    findings->busy = checker->phase != CHECK_DONE;
    if (checker->surveyed) {
        report_counts(design, &checker->survey.counts, findings);
    }
    for (int i = 0; i < checker->warnings.count; i++) {
        const Finding *warning = &checker->warnings.items[i];
        if (region_contains(design_cells(design), warning->cell)) {
            findings_add(findings, warning);
        }
    }
    if (searchable) {
        (findings->busy ? report_progress : report_verdict)(checker, design, findings);
    }
    report_route(checker, searchable, findings);
}

void platformer_check(void *self, const Design *design, Findings *findings)
{
    PlatformerChecker *checker = self;
    int budget = STEPS_PER_CALL;
    if (survey_update(&checker->survey, design, &budget)) {
        checker->phase = CHECK_CHANGED;
        checker->quiet_calls = 0;
    } else {
        checker->quiet_calls = int_min(checker->quiet_calls + 1, STROKE_SEARCH_DELAY);
        advance(checker, design, budget);
    }
    checker->surveyed |= checker->survey.current;
    report(checker, design, findings);
}
