/* What the platformer shows of its sounds, with reduced motion. */
#include "game/platformer/platformer.h"
#include "game/platformer/round.h"
#include "match/match.h"
#include "support/check.h"
#include "views/platformer/view.h"

#include <stdlib.h>

static void hash_mesh(void *self, Mesh mesh)
{
    Hash *hash = self;
    *hash = hash_add_bytes(*hash, mesh.vertices, (size_t)mesh.vertex_count * sizeof(Vertex));
}

static void ignore_clip(void *self, const Rect *clip)
{
    (void)self;
    (void)clip;
}

/* The first level on an upright phone, a moment after any event, and with any arrow in it. */
static Hash picture_with(const Event *event, const EntityPlacement *arrow)
{
    MatchConfig config = config_standard(&PLATFORMER_GAME);
    config_add_seat(&config, "Ann");
    Match match = match_create(&config);
    match_skip_wait(&match);
    PlatformerState *state = match.world.state;
    if (arrow) {
        state->entities[state->entity_count++] = entity_create(*arrow);
    }

    void *visuals = calloc(1, PLATFORMER_VIEW.visuals_size);
    PLATFORMER_VIEW.start(visuals, &match.world);
    for (int tick = 0; tick < 10; tick++) {
        EventList events;
        events.count = 0;
        if (event && tick == 0) {
            events_add(&events, *event);
        }
        PLATFORMER_VIEW.observe(visuals, &match.world, &events, NULL);
    }

    Hash picture = HASH_START;
    Renderer renderer = {.self = &picture, .draw_mesh = hash_mesh, .set_clip = ignore_clip};
    Canvas canvas = {.renderer = &renderer};
    canvas_begin(&canvas, 1);
    ViewFrame frame = {{0, 0, 400, 500}, .reduced_motion = true, .followed = seat_bit(0)};
    PLATFORMER_VIEW.draw(visuals, &match.world, &canvas, frame, (Spot[MAX_SEATS]){0});
    canvas_flush(&canvas);
    free(visuals);
    match_destroy(&match);
    return picture;
}

TEST(every_event_changes_the_picture)
{
    Hash quiet = picture_with(NULL, NULL);
    for (int kind = 0; kind < PLATFORMER_EVENT_KINDS; kind++) {
        Event event = {kind, .position = {5 * TILE, 5 * TILE}};
        event.detail = kind == PLATFORMER_LANDED ? 10 * TILE_A_SECOND : 0;
        if (picture_with(&event, NULL) == quiet) {
            fail_msg("event %d is only heard", kind);
        }
    }
}

TEST(an_arrow_outside_a_narrow_picture_is_marked_while_it_flies_toward_it)
{
    Hash quiet = picture_with(NULL, NULL);
    EntityPlacement arrow = {ENTITY_ARROW, {SCREEN_WIDTH - 2 * TILE, 5 * TILE}, {-1, 0}};
    assert_int_not_equal(picture_with(NULL, &arrow), quiet);

    arrow.aim.x = 1;
    assert_int_equal(picture_with(NULL, &arrow), quiet);

    /* There it is not heard, and no wider picture shows it. */
    arrow = (EntityPlacement){ENTITY_ARROW, {SCREEN_WIDTH + 4 * TILE, 5 * TILE}, {-1, 0}};
    assert_int_equal(picture_with(NULL, &arrow), quiet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_changes_the_picture),
        cmocka_unit_test(an_arrow_outside_a_narrow_picture_is_marked_while_it_flies_toward_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
