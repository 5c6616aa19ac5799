#include "base/memory.h"
#include "design/commits.h"
#include "design/platformer/checker.h"
#include "design/platformer/level_fixture.h"
#include "design/stroke.h"
#include "game/platformer/campaign.h"
#include "game/platformer/loader.h"
#include "support/check.h"
#include "support/platformer_fixture.h"

#include <stdlib.h>

#define WITH_EXIT "...........................E./"

enum {
    FRAMES_PER_SECOND = 60,
    MOST_CALLS = 5000,
};

static const Vec SIZE = {30, 12};

typedef struct CheckedLevel {
    Design design;
    PlatformerChecker *checker;
    Findings findings;
} CheckedLevel;

static CheckedLevel open_level(Design design)
{
    design_commit(&design, NULL);
    return (CheckedLevel){design, memory_zeroed(PLATFORMER_KIT.checker_size)};
}

static void close_level(CheckedLevel *level)
{
    PLATFORMER_KIT.free_checker(level->checker);
    free(level->checker);
    findings_free(&level->findings);
    design_free(&level->design);
}

static void check_once(CheckedLevel *level)
{
    PLATFORMER_KIT.check(level->checker, &level->design, &level->findings);
}

/* Returns the calls that it took. */
static int check_fully(CheckedLevel *level)
{
    int calls = 0;
    do {
        check_once(level);
        assert_in_range(++calls, 1, MOST_CALLS);
    } while (level->findings.busy);
    return calls;
}

static void check_without_search(CheckedLevel *level)
{
    do {
        check_once(level);
    } while (level->checker->phase < CHECK_BUILT);
}

static const Finding *find(const CheckedLevel *level, const char *part)
{
    for (int i = 0; i < level->findings.count; i++) {
        if (strstr(level->findings.items[i].words.text, part)) {
            return &level->findings.items[i];
        }
    }
    return NULL;
}

static void assert_finding(const CheckedLevel *level, const char *part, Severity severity, Vec cell)
{
    const Finding *finding = find(level, part);
    if (!finding) {
        fail_msg("no \"%s\"; the first is \"%s\"", part, level->findings.items[0].words.text);
        return;
    }
    assert_int_equal(finding->severity, severity);
    assert_int_equal(finding->cell.x, cell.x);
    assert_int_equal(finding->cell.y, cell.y);
}

static Vec end_of_route(const CheckedLevel *level)
{
    const Buffer *route = &level->findings.route;
    assert_true(route->size > 0);
    return point_cell(((const Vec *)route->data)[BUFFER_COUNT(route, Vec) - 1]);
}

TEST(blank_level_is_solved_within_half_a_second)
{
    CheckedLevel level = open_level(PLATFORMER_KIT.start_blank());
    assert_in_range(check_fully(&level), 1, FRAMES_PER_SECOND / 2);
    assert_int_equal(level.findings.count, 1);
    assert_finding(&level, "can be finished in 6.", SEVERITY_PASSED, NO_PLACE);
    assert_true(level.findings.route_finishes);
    assert_in_range(end_of_route(&level).x, 55, 56);
    close_level(&level);
}

TEST(first_and_last_built_in_levels_are_solved_within_seconds_and_have_no_warning)
{
    for (int number = 1; number <= CAMPAIGN_LEVELS; number += CAMPAIGN_LEVELS - 1) {
        Buffer packed = {0};
        campaign_pack(number, &packed);
        CheckedLevel level = open_level(PLATFORMER_KIT.unpack(buffer_span(&packed)));
        int calls = check_fully(&level);
        print_message("level %d: %d calls\n", number, calls);
        assert_in_range(calls, 1, 10 * FRAMES_PER_SECOND);
        assert_int_equal(level.findings.count, 1);
        assert_true(level.findings.route_finishes);
        close_level(&level);
        buffer_free(&packed);
    }
}

TEST(missing_start_and_exit_are_known_at_once)
{
    CheckedLevel level = open_level(level_fixture_open(FLAT, SIZE, ""));
    check_once(&level);
    assert_finding(&level, "no start", SEVERITY_ERROR, NO_PLACE);
    assert_finding(&level, "no exit", SEVERITY_WARNING, NO_PLACE);
    check_fully(&level);
    assert_int_equal(level.findings.count, 2);
    close_level(&level);
}

TEST(each_problem_is_marked_at_its_cell)
{
    CheckedLevel level = open_level(level_fixture_open(
        "##..##/", SIZE,
        "player 2.2 3\nsavepoint 10 4\nthorns 10 1\nsavepoint 12 2\nspring 12 1\norb 15 0\n"
        "mush 29.5 1\nsavepoint 20 1\n"));
    check_fully(&level);
    assert_finding(&level, "start is over a pit", SEVERITY_WARNING, (Vec){2, 3});
    assert_finding(&level, "savepoint is over thorns", SEVERITY_WARNING, (Vec){10, 4});
    assert_finding(&level, "savepoint is over a spring", SEVERITY_WARNING, (Vec){12, 2});
    assert_finding(&level, "buried", SEVERITY_WARNING, (Vec){15, 0});
    assert_finding(&level, "past the right end", SEVERITY_WARNING, (Vec){29, 1});
    assert_int_equal(level.findings.count, 6);

    level_fixture_paint(&level.design, "Ground", 0, (Vec){2, 0});
    check_fully(&level);
    assert_null(find(&level, "over a pit"));
    close_level(&level);
}

TEST(pile_is_called_crowded_and_is_not_searched)
{
    CheckedLevel level = open_level(level_fixture_open(WITH_EXIT FLAT, SIZE, "player 1 1\n"));
    for (int i = 0; i <= MAX_LIVE_ENTITIES; i++) {
        design_add_piece(&level.design, (Piece){ENTITY_COLUMN, .at = {7 * TILE, 5 * TILE + i}});
    }
    check_fully(&level);
    assert_finding(&level, "too crowded", SEVERITY_WARNING, (Vec){7, 5});
    assert_finding(&level, "piled up", SEVERITY_OPEN, (Vec){7, 5});
    close_level(&level);
}

TEST(wall_that_no_jump_clears_is_certain_and_marked_at_its_foot)
{
    CheckedLevel level = open_level(level_fixture_open(WITH_EXIT FLAT, SIZE, "player 1 1\n"));
    for (int y = 1; y < 9; y++) {
        level_fixture_paint(&level.design, "Ground", 0, (Vec){12, y});
    }
    check_fully(&level);
    assert_finding(&level, "cannot be reached", SEVERITY_WARNING, (Vec){11, 1});
    assert_false(level.findings.route_finishes);
    close_level(&level);
}

static void assert_gives_up_without_a_verdict(CheckedLevel *level, int first_x, int last_x)
{
    do {
        check_once(level);
        assert_int_equal(level->findings.count, 1);
        assert_int_equal(level->findings.items[0].severity, SEVERITY_OPEN);
        assert_false(level->findings.route_finishes);
    } while (level->findings.busy);

    assert_finding(level, "there may be one", SEVERITY_OPEN, end_of_route(level));
    assert_in_range(end_of_route(level).x, first_x, last_x);
}

TEST(running_out_of_things_to_try_is_never_called_impossible)
{
    CheckedLevel level = open_level(
        level_fixture_open(WITH_EXIT "########................#/", SIZE, "player 1 1\n"));
    assert_gives_up_without_a_verdict(&level, 6, 8);
    assert_int_equal(level.checker->search.solver->verdict, VERDICT_EXHAUSTED);
    close_level(&level);
}

TEST(running_out_of_patience_is_never_called_impossible)
{
    CheckedLevel level =
        open_level(level_fixture_open(WITH_EXIT "##########..............#/", SIZE,
                                      "player 1 1\nflyer 3 8 DIR 4.3 0\nflyer 2 9 DIR 3.1 0\n"
                                      "arrow_trigger 0 10 DIR 1 0\nmush 26 1\nspiky 7 1\n"));
    assert_gives_up_without_a_verdict(&level, 8, 10);
    assert_int_equal(level.checker->search.solver->verdict, VERDICT_OPEN);
    close_level(&level);
}

TEST(findings_hold_still_while_a_stroke_is_drawn)
{
    CheckedLevel level =
        open_level(level_fixture_open(WITH_EXIT FLAT, SIZE, "player 1 1\norb 5 0\n"));
    check_fully(&level);
    size_t route_size = level.findings.route.size;

    PaintStroke stroke;
    stroke_begin(&stroke, &level.design, (Paint){PLATFORMER_KIT.palette}, STROKE_FREE,
                 cell_corner((Vec){3, 8}));
    for (int frame = 0; frame < 10 * FRAMES_PER_SECOND; frame++) {
        stroke_move(&stroke, &level.design, (Vec){3 * TILE + frame * TILE / 30, 8 * TILE});
        check_once(&level);
        assert_int_equal(level.findings.count, 2);
        assert_contains(level.findings.items[0].words.text, "buried");
        assert_string_equal(level.findings.items[1].words.text, "Looking for a way to the exit");
        assert_int_equal(level.findings.route.size, route_size);
        assert_false(level.findings.route_finishes);
    }
    stroke_end(&stroke, &level.design);
    design_commit(&level.design, NULL);
    check_fully(&level);
    assert_true(level.findings.route_finishes);
    close_level(&level);
}

TEST(new_look_starts_no_new_search)
{
    CheckedLevel level = open_level(PLATFORMER_KIT.start_blank());
    check_fully(&level);
    PLATFORMER_KIT.change_setting(&level.design, 0, LOOK_CAVE);
    assert_int_equal(check_fully(&level), 1);
    close_level(&level);
}

static void count_warning(void *context, const Error *warning)
{
    (void)warning;
    ++*(int *)context;
}

/* Its header aside. The loader moves unsafe savepoints, so there must be none. */
static void assert_stage_is_the_loaders(const PlatformerStage *stage, Span packed)
{
    size_t size = level_measure(packed);
    PlatformerStage *loaded = memory_zeroed(size);
    level_unpack(packed, loaded);
    assert_int_equal(stage_size(&stage->level, stage->solid_count), size);
    assert_memory_equal(stage + 1, loaded + 1, size - sizeof *stage);
    assert_memory_equal(&stage->level.start, &loaded->level.start, sizeof(Vec));
    assert_int_equal(stage->has_tracks, loaded->has_tracks);
    assert_int_equal(stage->has_blocks, loaded->has_blocks);
    free(loaded);
}

/* Returns whether the stages could be compared. */
static bool assert_agrees_with_the_loader(const CheckedLevel *level)
{
    int warnings = 0;
    LevelTexts texts = level_texts_write(&level->design, NULL);
    LevelSource source = {"",
                          {"", buffer_span(&texts.files[0])},
                          {"", buffer_span(&texts.files[1])},
                          .warn = count_warning,
                          .context = &warnings};
    Buffer packed = {0};
    bool loads = level_load(&source, &packed, &(Error){0});
    bool comparable = loads && !find(level, "savepoint");

    assert_int_equal(level->findings.items[0].severity != SEVERITY_ERROR, loads);
    if (loads) {
        assert_int_equal(level->findings.items[0].severity == SEVERITY_WARNING, warnings > 0);
    }
    if (comparable) {
        assert_stage_is_the_loaders(level->checker->builder.stage, buffer_span(&packed));
    }
    buffer_free(&packed);
    level_texts_free(&texts);
    return comparable;
}

TEST(checks_follow_any_edits_and_agree_with_the_loader)
{
    int compared = 0;
    for (int seed = 0; seed < SAMPLE_SIZE(30); seed++) {
        Random random = random_stream((uint64_t)seed, 1);
        CheckedLevel level = open_level(PLATFORMER_KIT.start_blank());
        for (int edit = 0; edit < 40; edit++) {
            level_fixture_edit(&level.design, &random);
            check_without_search(&level);
            if (level.checker->phase == CHECK_BUILT || !level.checker->survey.counts.exit_columns ||
                level.checker->survey.counts.starts != 1) {
                compared += assert_agrees_with_the_loader(&level);
            }
            for (int calls = edit % 8 == 0 ? 10 : 0; calls > 0; calls--) {
                check_once(&level);
            }
        }
        close_level(&level);
    }
    assert_true(compared > SAMPLE_SIZE(30) * 10);
}

TEST(search_after_edits_finds_the_same_route_as_a_fresh_one)
{
    CheckedLevel edited = open_level(PLATFORMER_KIT.start_blank());
    CheckedLevel fresh = open_level(PLATFORMER_KIT.start_blank());
    check_fully(&edited);
    level_fixture_paint(&edited.design, "Enemy", 1, (Vec){30, 3});
    level_fixture_paint(&fresh.design, "Enemy", 1, (Vec){30, 3});
    check_fully(&edited);
    check_fully(&fresh);
    assert_same_bytes(edited.findings.route, fresh.findings.route);
    close_level(&edited);
    close_level(&fresh);
}

TEST(long_level_shows_its_progress_and_is_solved_in_legs)
{
    CheckedLevel level = open_level(level_fixture_open(FLAT, (Vec){1100, 6}, "player 1 1\n"));
    level_fixture_paint(&level.design, "Exit", 0, (Vec){1098, 1});
    bool showed_progress = false;
    do {
        check_once(&level);
        showed_progress |= find(&level, "of 1100 columns so far") && end_of_route(&level).x > 100;
    } while (level.findings.busy);

    assert_true(showed_progress);
    assert_true(level.findings.route_finishes);
    assert_in_range(end_of_route(&level).x, 1097, 1098);
    close_level(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blank_level_is_solved_within_half_a_second),
        cmocka_unit_test(
            first_and_last_built_in_levels_are_solved_within_seconds_and_have_no_warning),
        cmocka_unit_test(missing_start_and_exit_are_known_at_once),
        cmocka_unit_test(each_problem_is_marked_at_its_cell),
        cmocka_unit_test(pile_is_called_crowded_and_is_not_searched),
        cmocka_unit_test(wall_that_no_jump_clears_is_certain_and_marked_at_its_foot),
        cmocka_unit_test(running_out_of_things_to_try_is_never_called_impossible),
        cmocka_unit_test(running_out_of_patience_is_never_called_impossible),
        cmocka_unit_test(findings_hold_still_while_a_stroke_is_drawn),
        cmocka_unit_test(new_look_starts_no_new_search),
        cmocka_unit_test(checks_follow_any_edits_and_agree_with_the_loader),
        cmocka_unit_test(search_after_edits_finds_the_same_route_as_a_fresh_one),
        cmocka_unit_test(long_level_shows_its_progress_and_is_solved_in_legs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
