/* cmocka, with the headers that it wants first and a few conveniences. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Opens a test function. */
#define TEST(name) static void name(void **unused __attribute__((unused)))

/* The size of a long random test, or a count that grows with it. The sanitizers run several times
 * slower, so they get a fifth. Every other build runs it in full. */
#define SAMPLE_SIZE(full) (BANKSHOT_SANITIZED ? (full) / 5 : (full))

/* The rounds of a trial of how well a bot plays. Play is the same in every build, so the sanitizers
 * get a tenth, which reaches the same code, and only the other builds judge the result. */
#define TRIAL_SIZE(full) (BANKSHOT_SANITIZED ? ((full) + 9) / 10 : (full))
#define assert_strength(condition) assert_true((condition) || BANKSHOT_SANITIZED)
#define assert_strength_in_range(value, least, most)         \
    assert_in_range(value, BANKSHOT_SANITIZED ? 0 : (least), \
                    BANKSHOT_SANITIZED ? INT32_MAX : (most))

#define assert_contains(text, part)                                     \
    do {                                                                \
        if (!strstr((text), (part))) {                                  \
            fail_msg("\"%s\" does not contain \"%s\"", (text), (part)); \
        }                                                               \
    } while (0)
