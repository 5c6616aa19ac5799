#include "platform/sdl/events.h"
#include "support/check.h"

#include <stdio.h>

typedef struct Received {
    int count;
    InputEvent last;
    char text[128];
} Received;

static void receive(void *context, const InputEvent *event)
{
    Received *received = context;
    received->count++;
    received->last = *event;
    snprintf(received->text, sizeof received->text, "%s", event->text ? event->text : "");
}

static Received translate(const SDL_Event *event)
{
    Received received = {0};
    events_translate(event, &(EventSink){receive, &received, 1});
    return received;
}

TEST(wheel_gives_one_event_for_each_notch)
{
    Received received = translate(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -3}});
    assert_int_equal(received.count, 3);
    assert_int_equal(received.last.kind, INPUT_WHEEL);
    assert_int_equal(received.last.code, -1);

    received = translate(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .x = 2}});
    assert_int_equal(received.count, 2);
    assert_int_equal(received.last.kind, INPUT_SIDE_WHEEL);
    assert_int_equal(received.last.code, 1);
}

TEST(long_composition_arrives_whole)
{
    char text[] = "これはとてもながいなまえのれいです";
    Received received =
        translate(&(SDL_Event){.editExt = {.type = SDL_TEXTEDITING_EXT, .text = text}});
    assert_int_equal(received.count, 1);
    assert_int_equal(received.last.kind, INPUT_COMPOSITION);
    assert_string_equal(received.text, text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wheel_gives_one_event_for_each_notch),
        cmocka_unit_test(long_composition_arrives_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
