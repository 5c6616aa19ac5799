#include "platform/os/child.h"
#include "platform/os/clock.h"
#include "platform/os/interrupts.h"
#include "platform/os/process.h"
#include "support/check.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TIMEOUT_MILLISECONDS = 60 * 1000,
    SHORT_WAIT_MILLISECONDS = 20,
    LINE_SIZE = 256,
    MORE_THAN_A_PIPE_HOLDS = 1024 * 1024,
};

static Child *start(const char *command)
{
    Error error;
    Child *child = child_start(command, &error);
    assert_non_null(child);
    return child;
}

static void exchange_before(Child *child, int64_t deadline)
{
    assert_in_range(clock_milliseconds(), 0, deadline);
    child_exchange(child, SHORT_WAIT_MILLISECONDS);
}

static void read_line(Child *child, char line[LINE_SIZE])
{
    int64_t deadline = clock_milliseconds() + TIMEOUT_MILLISECONDS;
    while (child_line_size(child) == 0) {
        exchange_before(child, deadline);
    }
    size_t size = child_line_size(child);
    snprintf(line, LINE_SIZE, "%.*s", (int)size - 1, (const char *)child_received(child).data);
    child_drop_received(child, size);
}

static void send_a_lot(Child *child)
{
    for (int i = 1; i < MORE_THAN_A_PIPE_HOLDS; i++) {
        buffer_put_u8(child_outgoing(child), 'x');
    }
    buffer_put_u8(child_outgoing(child), '\n');
}

static Error explain_end(const char *command)
{
    Child *child = start(command);
    int64_t deadline = clock_milliseconds() + TIMEOUT_MILLISECONDS;
    while (!child_output_ended(child)) {
        exchange_before(child, deadline);
    }
    Error error;
    assert_false(child_explain_end(child, &error));
    child_stop(child, 0);
    return error;
}

/* An orphan may stay a zombie, where nothing adopts it. */
static bool is_running(const char *pid)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "/proc/%.20s/stat", pid);
    FILE *status = fopen(text, "re");
    bool running = status && fgets(text, sizeof text, status) && !strstr(text, ") Z ");
    if (status) {
        fclose(status);
    }
    return running;
}

static void assert_ends(const char *pid)
{
    int64_t deadline = clock_milliseconds() + TIMEOUT_MILLISECONDS;
    while (is_running(pid)) {
        assert_in_range(clock_milliseconds(), 0, deadline);
        poll(NULL, 0, 1);
    }
}

TEST(child_can_open_its_streams_by_name)
{
    Child *child = start("head -n 1 /dev/stdin >/dev/stdout");
    char line[LINE_SIZE];
    buffer_append(child_outgoing(child), "hello\n", strlen("hello\n"));
    read_line(child, line);
    assert_string_equal(line, "hello");
    assert_true(child_stop(child, TIMEOUT_MILLISECONDS));
}

TEST(more_than_a_pipe_holds_arrives_whole)
{
    Child *child = start("head -n 1 | wc -c");
    char line[LINE_SIZE];
    send_a_lot(child);
    read_line(child, line);
    assert_int_equal(strtol(line, NULL, 10), MORE_THAN_A_PIPE_HOLDS);
    assert_int_equal(child_unsent_size(child), 0);
    assert_true(child_stop(child, TIMEOUT_MILLISECONDS));
}

TEST(child_that_does_not_read_holds_nobody_up)
{
    Child *child = start("sleep 100");
    send_a_lot(child);
    child_exchange(child, SHORT_WAIT_MILLISECONDS);
    assert_in_range(child_unsent_size(child), 1, MORE_THAN_A_PIPE_HOLDS - 1);
    assert_false(child_stop(child, SHORT_WAIT_MILLISECONDS));
}

TEST(input_for_a_child_that_has_closed_it_is_dropped)
{
    Child *child = start("head -c 1 >/dev/null; exec <&-; echo closed; sleep 100");
    char line[LINE_SIZE];
    send_a_lot(child);
    read_line(child, line);
    assert_string_equal(line, "closed");

    send_a_lot(child);
    int64_t deadline = clock_milliseconds() + TIMEOUT_MILLISECONDS;
    while (child_unsent_size(child) > 0) {
        exchange_before(child, deadline);
    }
    assert_false(child_stop(child, 0));
}

TEST(stopping_kills_the_whole_group_whether_or_not_the_shell_has_exited)
{
    static const char *const COMMANDS[] = {"sleep 100 & echo $!", "sleep 100 & echo $!; wait"};
    for (int waits = 0; waits < COUNT_OF(COMMANDS); waits++) {
        Child *child = start(COMMANDS[waits]);
        char pid[LINE_SIZE];
        read_line(child, pid);
        assert_true(is_running(pid));
        assert_int_equal(child_stop(child, waits ? 0 : TIMEOUT_MILLISECONDS), !waits);
        assert_ends(pid);
    }
}

TEST(child_that_only_closes_its_output_is_not_said_to_have_exited)
{
    assert_string_equal(explain_end("exec >&-; sleep 100").text, "closed its output");
}

TEST(child_gets_the_signals_that_we_block_or_ignore)
{
    Interrupts interrupts = interrupts_block();
    assert_string_equal(explain_end("kill -TERM $$").text, "exited on a signal (Terminated)");
    assert_string_equal(explain_end("kill -PIPE $$").text, "exited on a signal (Broken pipe)");
    interrupts_unblock(&interrupts);
}

TEST(words_of_a_command_are_unquoted_and_split_at_operators)
{
    static const char EXPECTED[] = "cd\0my bots\0python3\0a.py\0log";
    Buffer words = {0};
    child_command_words("cd 'my bots'&&python3 a.py>log", &words);
    assert_int_equal(words.size, sizeof EXPECTED);
    assert_memory_equal(words.data, EXPECTED, sizeof EXPECTED);
    buffer_free(&words);
}

static void input_that_is_still_unsent_at_the_stop_arrives_whole(void **state)
{
    (void)state;
    char command[LINE_SIZE];
    snprintf(command, sizeof command, "test $(wc -c) = %d || exec sleep 100",
             2 * MORE_THAN_A_PIPE_HOLDS);
    Child *child = start(command);
    send_a_lot(child);
    child_exchange(child, 0);
    send_a_lot(child);
    assert_true(child_stop(child, TIMEOUT_MILLISECONDS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(child_can_open_its_streams_by_name),
        cmocka_unit_test(more_than_a_pipe_holds_arrives_whole),
        cmocka_unit_test(input_that_is_still_unsent_at_the_stop_arrives_whole),
        cmocka_unit_test(child_that_does_not_read_holds_nobody_up),
        cmocka_unit_test(input_for_a_child_that_has_closed_it_is_dropped),
        cmocka_unit_test(stopping_kills_the_whole_group_whether_or_not_the_shell_has_exited),
        cmocka_unit_test(child_that_only_closes_its_output_is_not_said_to_have_exited),
        cmocka_unit_test(child_gets_the_signals_that_we_block_or_ignore),
        cmocka_unit_test(words_of_a_command_are_unquoted_and_split_at_operators),
    };
    process_ignore_write_signals();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
