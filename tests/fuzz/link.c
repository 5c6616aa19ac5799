/* A level's link. The first byte says what the rest is: the link's text, what its digits hold, or
 * the packed level itself, so that the search gets past the checksum and the compression. A level
 * that opens must survive a link of its own, and be safe to show. */
#include "design/link.h"
#include "app/own_levels.h"
#include "design/link_text.h"
#include "fuzz/pieces.h"
#include "fuzz/target.h"
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "support/check.h"
#include "support/sample_levels.h"

typedef enum InputForm {
    INPUT_AS_TEXT,
    INPUT_AS_CONTENTS,
    INPUT_AS_MAP,
    INPUT_AS_COURSE,
    INPUT_FORMS,
} InputForm;

static Buffer link_of(InputForm form, Span input)
{
    Buffer link = {0};
    if (form == INPUT_AS_TEXT) {
        buffer_append(&link, input.data, input.size);
    } else if (form == INPUT_AS_CONTENTS) {
        link_text_write(input, &link);
    } else {
        link_write("", form == INPUT_AS_MAP ? &TANKS_GAME : &PLATFORMER_GAME, input, &link,
                   &(Error){0});
    }
    buffer_put_u8(&link, '\0');
    return link;
}

static void assert_survives_link(const Game *game, const Buffer *packed)
{
    Buffer link = {0};
    Buffer again = {0};
    assert_true(game->levels->measure(buffer_span(packed)) > 0);
    if (link_write("", game, buffer_span(packed), &link, &(Error){0})) {
        assert_ptr_equal(link_read((const char *)link.data, &again, &(Error){0}), game);
        assert_int_equal(again.size, packed->size);
        assert_memory_equal(again.data, packed->data, packed->size);
    }
    buffer_free(&link);
    buffer_free(&again);
}

static void run(Span input, AppFixture *app)
{
    InputForm form = span_take_byte(&input) % INPUT_FORMS;
    Buffer link = link_of(form, input);
    Buffer packed = {0};
    Error error = {""};
    const Game *game = link_read((const char *)link.data, &packed, &error);
    if (game) {
        assert_true(link_is_meant((const char *)link.data));
        assert_survives_link(game, &packed);
        client_open_link(app->client, (const char *)link.data);
        app_frame(app, 0);
        navigation_go_home(app->client);
    } else {
        assert_contains(error.text, "link");
    }
    buffer_free(&packed);
    buffer_free(&link);
}

static void plant(Seedbed *bed, InputForm form, const Buffer *bytes)
{
    Buffer seed = {0};
    buffer_put_u8(&seed, (uint8_t)form);
    buffer_append(&seed, bytes->data, bytes->size);
    seedbed_plant(bed, &seed);
}

/* Frees the level. */
static void plant_each_form(Seedbed *bed, InputForm form, Buffer packed)
{
    Buffer link = link_of(form, buffer_span(&packed));
    Buffer contents = {0};
    assert_true(link_text_read((const char *)link.data, &contents, &(Error){0}));
    plant(bed, form, &packed);
    plant(bed, INPUT_AS_CONTENTS, &contents);
    plant(bed, INPUT_AS_TEXT, &link);
    buffer_free(&contents);
    buffer_free(&link);
    buffer_free(&packed);
}

static void sow(Seedbed *bed)
{
    Buffer mission = {0};
    TANKS_GAME.levels->pack_built_in(9, &mission);
    plant_each_form(bed, INPUT_AS_MAP, mission);
    plant_each_form(bed, INPUT_AS_MAP, sample_map("title Yard\nset shells=2\n"));
    plant_each_form(bed, INPUT_AS_COURSE, sample_course((CourseShape){"Run", 40, 8, 5, 10}));
}

const Target LINK_TARGET = {"link", run, sow, .has_ints = true};
