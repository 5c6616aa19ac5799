/* A tank map is the same level as a design, as a file and as packed bytes. */
#include "design/commits.h"
#include "game/tanks/map_faults.h"
#include "game/tanks/map_text.h"
#include "map_fixture.h"
#include "support/check.h"

#include <stdlib.h>

enum {
    EDITS = 25
};

static const char UNTIDY[] = "\xEF\xBB\xBF# first\r\n"
                             "  TITLE  Two yards \r\n"
                             "Set Shells = 2  bounces=3\r\n"
                             "enemy 5 ghost\r\n"
                             "# second\r\n"
                             "enemy 3 Rover\r\n"
                             "enemy 5 warden\r\n"
                             "\t+---+---+---+---+\r\n"
                             "\t|1c   a # c   2 |\r\n"
                             "\t+   +---+...+   +\r\n"
                             "  # third\r\n"
                             "\t| 3 : h c   b  5|\r\n"
                             "\t+---+---+---+---+\r\n"
                             "crate NONE\r\n"
                             "crate laser\r\n"
                             "set shells=4";

static Design built_in(int number)
{
    Buffer packed = {0};
    TANKS_KIT.game->levels->pack_built_in(number, &packed);
    Design design = TANKS_KIT.unpack(buffer_span(&packed));
    buffer_free(&packed);
    return design;
}

static void assert_packs_as(const Design *design, Span expected)
{
    Buffer packed = {0};
    Error error;
    if (!TANKS_KIT.pack(design, &packed, &error)) {
        fail_msg("%s", error.text);
    }
    assert_same_bytes(buffer_span(&packed), expected);
    buffer_free(&packed);
}

/* The loader, the checks and packing must agree on whether it has an error, and on what it is if
 * it has none. Returns whether it can be played. */
static bool assert_file_is(const char *text, const Design *design)
{
    TankMap map;
    Error error;
    Buffer packed = {0};
    Design reopened = map_open(text);
    bool loads = map_parse("a.map", span_of_text(text), &map, &error);
    assert_int_equal(map_findings(design).items[0].severity != SEVERITY_ERROR, loads);
    assert_int_equal(TANKS_KIT.pack(design, &packed, &error), loads);
    assert_int_equal(reopened.piece_count, design->piece_count);

    if (loads) {
        Buffer loaded = {0};
        map_pack(&map, &loaded);
        assert_same_bytes(buffer_span(&loaded), buffer_span(&packed));
        assert_packs_as(&reopened, buffer_span(&packed));
        assert_true(map_verify(buffer_span(&packed), &error));

        Design unpacked = TANKS_KIT.unpack(buffer_span(&packed));
        assert_packs_as(&unpacked, buffer_span(&packed));
        design_free(&unpacked);
        buffer_free(&loaded);
    }

    char *again = map_save(&reopened, text);
    assert_string_equal(again, text);
    free(again);
    buffer_free(&packed);
    design_free(&reopened);
    return loads;
}

static bool assert_saves_whole(const Design *design, const char *original)
{
    char *text = map_save(design, original);
    bool loads = assert_file_is(text, design);
    static const char *const COMMENTS[] = {"\xEF\xBB\xBF# first\r\n", "\n# second\r\n",
                                           "\n  # third\r\n"};
    for (int i = 0; original == UNTIDY && i < COUNT_OF(COMMENTS); i++) {
        assert_contains(text, COMMENTS[i]);
    }
    free(text);
    return loads;
}

TEST(each_built_in_map_and_mission_comes_back_whole)
{
    for (int number = 1; number <= TANKS_KIT.built_in_count; number++) {
        Buffer packed = {0};
        TANKS_KIT.game->levels->pack_built_in(number, &packed);
        Design design = built_in(number);
        assert_packs_as(&design, buffer_span(&packed));
        assert_true(assert_saves_whole(&design, ""));
        design_free(&design);
        buffer_free(&packed);
    }
}

TEST(every_way_to_start_has_no_error_and_no_warning)
{
    for (int number = -20; number <= TANKS_KIT.built_in_count; number++) {
        Design design = number > 0    ? built_in(number)
                        : number == 0 ? TANKS_KIT.start_blank()
                                      : TANKS_KIT.generate((uint64_t)-number);
        Finding worst = map_findings(&design).items[0];
        if (worst.severity != SEVERITY_PASSED) {
            fail_msg("%d: %s", number, worst.words.text);
        }
        design_free(&design);
    }
}

TEST(any_valid_file_opens_as_the_loader_reads_it)
{
    static const char *const FILES[] = {
        UNTIDY,
        BORDER CELLS POSTS CELLS BORDER,
        BORDER "|12HH    CCC|\n" POSTS "|AB      345|\n" BORDER
               "enemy 4 ghost\nenemy 2 rover\nenemy 3 turret\nenemy 4 guard\n"
               "crate frag\ncrate none\ncrate mines\n",
        "title a\ntitle b\ntheme any\npar 0 0\nset width=20 loops=5 mode=last_tank\r" BORDER CELLS
            POSTS CELLS BORDER,
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Design design = map_open(FILES[i]);
        assert_true(assert_file_is(FILES[i], &design));
        assert_true(assert_saves_whole(&design, ""));
        design_free(&design);
    }
}

TEST(after_any_edits_the_file_the_packed_map_and_the_saved_design_are_the_same_level)
{
    int playable = 0;
    int runs = SAMPLE_SIZE(100);
    for (int seed = 0; seed < runs; seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        const char *original = seed % 2 ? UNTIDY : "";
        Design design = seed % 2 ? map_open(UNTIDY)
                                 : built_in(1 + random_below(&random, TANKS_KIT.built_in_count));
        design_commit(&design, NULL);
        for (int edit = 0; edit < EDITS; edit++) {
            map_edit_at_random(&design, &random);
            playable += assert_saves_whole(&design, original);
        }

        Buffer bytes = {0};
        Design stored;
        design_write(&design, &bytes);
        assert_true(design_read(buffer_span(&bytes), &stored, &(Error){0}));
        char *text = map_save(&design, original);
        assert_file_is(text, &stored);
        free(text);
        buffer_free(&bytes);
        design_free(&stored);
        design_free(&design);
    }
    assert_in_range(playable, runs * EDITS / 5, runs * EDITS * 9 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_built_in_map_and_mission_comes_back_whole),
        cmocka_unit_test(every_way_to_start_has_no_error_and_no_warning),
        cmocka_unit_test(any_valid_file_opens_as_the_loader_reads_it),
        cmocka_unit_test(
            after_any_edits_the_file_the_packed_map_and_the_saved_design_are_the_same_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
