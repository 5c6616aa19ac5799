/* A temporary folder that is the working directory for a group of tests. */
#pragma once

/* For cmocka_run_group_tests. */
int scratch_enter(void **state);
int scratch_leave(void **state);

void write_text(const char *path, const char *text);
void assert_file_is(const char *path, const char *text);
