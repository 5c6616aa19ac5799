/* How a client words what its room tells it. */
#include "net/room_notice.h"
#include "support/check.h"

enum {
    SUBJECT = 1,
    OTHER = 2,
};

static void a_notice_about_someone_else_names_them(void **state)
{
    (void)state;
    for (RoomNoticeKind kind = 0; kind < NOTICE_KINDS; kind++) {
        RoomNotice notice = {kind, SUBJECT};
        const char *for_others = room_notice_message(&notice, OTHER);
        assert_non_null(for_others);
        if (for_others != room_notice_message(&notice, SUBJECT)) {
            assert_contains(for_others, "{name}");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_notice_about_someone_else_names_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
