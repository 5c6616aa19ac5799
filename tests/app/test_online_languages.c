/* People on one server, each in a language of their own. */
#include "online/requests.h"
#include "support/pair_fixture.h"
#include "support/small_catalog.h"
#include "ui/outline.h"

#define NO_SUCH_TEAM "these rules have no such team"

static const CatalogText POLISH[] = {
    {"{name} is now watching", "{name} teraz ogląda"},
    {"You locked the room: nobody new gets in", "Pokój zamknięty"},
    {NO_SUCH_TEAM, "Nie ma takiej drużyny."},
    {"{name}'s room", "Pokój: {name}"},
    {0},
};

static const CatalogText CHINESE[] = {
    {"{name} locked the room", "{name}锁定了房间"},
    {NO_SUCH_TEAM, "没有这支队伍。"},
    {"{name}'s room", "{name}的房间"},
    {"{name}: {text}", "{name}：{text}"},
    {0},
};

static CatalogState fetch_catalog(void *self, const char *code, Buffer *catalog)
{
    (void)self;
    *catalog = small_catalog(strcmp(code, "pl") == 0 ? POLISH : CHINESE);
    return CATALOG_HERE;
}

static SystemWishes system_wishes(void *languages)
{
    return (SystemWishes){languages};
}

static void speak(Pair *pair, AppFixture *app, const char *language)
{
    app->platform.locale = (Locale){(void *)language, system_wishes, fetch_catalog};
    pair_run(pair, 0.1f);
}

/* Ann has Polish, and Bo Chinese. */
static void meet(Pair *pair)
{
    pair_meet(pair, 3);
    online_hold_start(pair->ann->client->online, true);
    speak(pair, pair->ann, "pl");
    speak(pair, pair->bo, "zh-CN");
}

static void each_reads_a_notice_in_their_own_language(void **state)
{
    Pair *pair = *state;
    meet(pair);
    pair_click(pair, pair->ann, "Lock the room");
    pair_click(pair, pair->bo, "Watch");
    app_assert_shown(pair->ann, "Pokój zamknięty");
    app_assert_shown(pair->ann, "Bo teraz ogląda");
    app_assert_shown(pair->bo, "Ann锁定了房间");

    speak(pair, pair->bo, "en");
    app_assert_shown(pair->bo, "Ann locked the room");
}

static void each_reads_a_refusal_in_their_own_language(void **state)
{
    Pair *pair = *state;
    meet(pair);
    online_choose_team(pair->ann->client->online, 0, 1);
    online_choose_team(pair->bo->client->online, 0, 1);
    pair_run(pair, 0.5f);
    app_assert_shown(pair->ann, "Nie ma takiej drużyny.");
    app_assert_shown(pair->bo, "没有这支队伍。");
    assert_string_equal(online_server(pair->bo->client->online)->refusal.error.text, NO_SUCH_TEAM);
}

static void a_refusal_that_the_catalogue_lacks_is_shown_in_english(void **state)
{
    Pair *pair = *state;
    meet(pair);
    online_lock_room(pair->bo->client->online, true);
    pair_run(pair, 0.5f);
    app_assert_shown(pair->bo, "Only the room's host may do that.");
}

static void a_room_that_nobody_has_named_is_translated(void **state)
{
    Pair *pair = *state;
    meet(pair);
    app_assert_shown(pair->ann, "Pokój: Ann");
    app_assert_shown(pair->bo, "Ann的房间");

    pair_click(pair, pair->ann, "Room name");
    app_tap(pair->ann, KEY_ENTER);
    pair_run(pair, 1.5f);
    app_assert_shown(pair->bo, "Ann的房间");
}

static int count_announced(const Outline *outline, const char *text)
{
    int count = 0;
    for (size_t at = 0; at < outline->announcements.size;) {
        const char *line = (const char *)outline->announcements.data + at;
        count += strcmp(line, text) == 0;
        at += strlen(line) + 1;
    }
    return count;
}

static void a_screen_reader_says_each_line_and_notice_once(void **state)
{
    Pair *pair = *state;
    Outline outline = {0};
    meet(pair);
    pair->bo->platform.window.outline = &outline;
    online_chat(pair->ann->client->online, "Cześć");
    online_lock_room(pair->ann->client->online, true);
    pair_run(pair, 1);
    pair->bo->platform.window.outline = NULL;

    assert_int_equal(count_announced(&outline, "Ann：Cześć"), 1);
    assert_int_equal(count_announced(&outline, "Ann锁定了房间"), 1);
    outline_free(&outline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAIR_TEST(each_reads_a_notice_in_their_own_language),
        PAIR_TEST(each_reads_a_refusal_in_their_own_language),
        PAIR_TEST(a_refusal_that_the_catalogue_lacks_is_shown_in_english),
        PAIR_TEST(a_room_that_nobody_has_named_is_translated),
        PAIR_TEST(a_screen_reader_says_each_line_and_notice_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
