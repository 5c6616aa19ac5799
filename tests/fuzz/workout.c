#include "fuzz/workout.h"

#include "bot/registry.h"
#include "fuzz/pieces.h"
#include "lab/bot_protocol.h"
#include "match/snapshot.h"
#include "support/check.h"

enum {
    MAX_THINKING_TICKS = 32,
    PREDICTED_TICKS = 4,
    BUTTON_CHANGE_PERCENT = 10,
};

typedef enum PictureBit {
    PICTURE_REDUCED_MOTION = 1,
    PICTURE_CLOSE_UP = 2,
    PICTURE_TURNED = 4,
    PICTURE_FOLLOWED = 8,
    PICTURE_FIRST_TICK = 16,
    PICTURE_LAST_TICK = 32,
} PictureBit;

Workout workout_take(Span *input)
{
    Workout workout;
    workout.ticks = span_take_byte(input);
    workout.bot = span_take_byte(input);
    workout.thought = span_take_byte(input) % MAX_THINKING_TICKS;
    workout.buttons = span_take_byte(input);
    workout.picture = span_take_byte(input);
    return workout;
}

void workout_put(Buffer *seed, int number)
{
    buffer_put_u8(seed, 20);
    buffer_put_u8(seed, (uint8_t)(number * (MAX_SEATS + 1)));
    buffer_put_u8(seed, 4);
    buffer_put_u8(seed, (uint8_t)number);
    buffer_put_u8(seed, (uint8_t)(PICTURE_FIRST_TICK | number));
}

void assert_survives_snapshot(const Match *match)
{
    Buffer saved = {0};
    match_save(match, &saved);
    Reader in = reader_over(saved.data, saved.size);
    Match restored;
    assert_true(match_restore(&restored, &in, ALL_GAMES, &(Missing){0}));
    assert_int_equal(match_hash(&restored), match_hash(match));
    match_destroy(&restored);
    buffer_free(&saved);
}

static bool tick_match(void *self, const Buttons people[], EventList *events, Error *error)
{
    (void)error;
    match_tick(self, people, events);
    return true;
}

static void leave_match_alone(void *self)
{
    (void)self;
}

static const ControllerType BORROWED = {.tick = tick_match, .destroy = leave_match_alone};

static void predict(const Match *match, const Buttons buttons[], SeatSet known)
{
    Match guess = {.world = world_create(match->config.game)};
    match_copy(&guess, match);
    for (int tick = 0; tick < PREDICTED_TICKS; tick++) {
        match_predict(&guess, buttons, known, NULL);
    }
    match_destroy(&guess);
}

static void describe(const Match *match)
{
    Buffer lines = {0};
    bot_protocol_open_tick(match, &lines);
    bot_protocol_close_tick(&lines);
    bot_protocol_write_end(match, &lines);
    buffer_free(&lines);
}

static void draw_seat(const Scene *scene, Canvas *canvas, int seat)
{
    const View *view = scene->view;
    const World *world = &scene->match->world;
    char text[LABEL_SIZE];
    view->draw_status(canvas, (Rect){0, 0, 160, 24}, world, seat);
    view->is_out(world, seat);
    view->steer(world, seat, (Point){1, 0});
    if (view->advise) {
        view->advise(scene->visuals, world, seat, text);
    }
}

static void draw(Scene *scene, AppFixture *app, int picture)
{
    const View *view = scene->view;
    const World *world = &scene->match->world;
    Canvas *canvas = &app->client->canvas;
    app->text_count = 0;
    canvas_begin(canvas, 1);
    scene_draw(scene, canvas,
               (ViewFrame){{0, 0, 640, 480},
                           .reduced_motion = picture & PICTURE_REDUCED_MOTION,
                           .close_up = picture & PICTURE_CLOSE_UP,
                           .turned = view->can_turn && picture & PICTURE_TURNED,
                           .followed = picture & PICTURE_FOLLOWED ? ALL_SEATS : 0});
    for (int seat = 0; seat < scene->match->config.seat_count; seat++) {
        draw_seat(scene, canvas, seat);
    }
    if (view->has_objective && view->has_objective(world)) {
        view->draw_objective(canvas, (Rect){0, 0, 640, 32}, world, &scene->match->config);
        view->brief(world, &scene->match->config, &(Briefing){0});
    }
    canvas_flush(canvas);

    char text[LABEL_SIZE];
    view->measure(world);
    view->ticks_left(world);
    view->aim(world);
    if (view->warn) {
        view->warn(world, text);
    }
    if (view->sum_up && world->over) {
        view->sum_up(world, text);
    }
}

static void press(Buttons buttons[], const MatchConfig *config, Random *random)
{
    for (int seat = 0; seat < config_all_seats(config); seat++) {
        if (random_chance(random, BUTTON_CHANGE_PERCENT)) {
            buttons[seat] = (Buttons)random_next(random) & config->game->buttons;
        }
    }
}

static Brain hire(const MatchConfig *config, int choice)
{
    const Roster *roster = roster_of(config->game);
    Brain brain = brain_create(roster->bots[choice / MAX_SEATS % roster->count]);
    brain_reset(&brain, choice % MAX_SEATS % config->seat_count, config->seed);
    return brain;
}

static Buttons think(Brain *brain, const World *world)
{
    Buttons buttons = brain_think(brain, world);
    if (brain->bot->reveal) {
        brain_reveal(brain, world, &(Thoughts){0});
    }
    return buttons;
}

void workout_run(Workout workout, Match *match, AppFixture *app)
{
    Scene scene = scene_open((Controller){&BORROWED, match, match});
    Brain brain = hire(&match->config, workout.bot);
    Random random = random_stream(workout.buttons, 0);
    Buttons buttons[MAX_SEATS] = {0};
    int round = match->round;

    describe(match);
    predict(match, buttons, seat_bit(brain.seat));
    if (workout.picture & PICTURE_FIRST_TICK) {
        draw(&scene, app, workout.picture);
    }

    for (int tick = 0; tick < workout.ticks; tick++) {
        press(buttons, &match->config, &random);
        if (tick < workout.thought && match->phase == PHASE_PLAYING && match->round == round) {
            buttons[brain.seat] = think(&brain, &match->world);
        }
        speaker_begin_frame(&app->client->speaker, 100);
        scene_tick(&scene, buttons, &app->client->speaker);
    }

    if (workout.picture & PICTURE_LAST_TICK) {
        draw(&scene, app, workout.picture);
    }
    brain_destroy(&brain);
    scene_close(&scene);
}
