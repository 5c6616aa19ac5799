#include "views/platformer/view.h"

#include "base/translation.h"
#include "game/platformer/platformer.h"
#include "views/platformer/render.h"
#include "views/platformer/sounds.h"
#include "views/platformer/sprites.h"
#include "views/platformer/visuals.h"
#include "views/platformer/words.h"

/* Only a pointer that is far off pushes hard enough to run. A gamepad has a button for it. */
static const float WALKING_PUSH = 0.35f;
static const float RUNNING_PUSH = 1.5f;

static void draw_badge(Canvas *canvas, Spot spot, int seat, int teams, SeatColors colors)
{
    (void)teams;
    float scale = spot.radius / 18;
    Transform outside =
        canvas_place(canvas, (Point){spot.centre.x, spot.centre.y + 15.5f * scale}, 0, scale);
    sprite_hero(canvas, (HeroLook){seat, .facing = 1, .colors = colors});
    canvas->transform = outside;
}

static const Hero *hero_in(const World *world, int seat)
{
    return &((const PlatformerState *)world->state)->heroes[seat];
}

/* A heart for each life, and then the upgrades. */
static void draw_status(Canvas *canvas, Rect area, const World *world, int seat)
{
    static const int KINDS_OF_POWER[] = {POWER_SHOT | POWER_TWIN_SHOT, POWER_HIGH_JUMP};
    const Hero *hero = hero_in(world, seat);
    int hearts = hero->lives + hero->deaths;
    float pitch = fminf(18, area.width / (float)(hearts + COUNT_OF(KINDS_OF_POWER)));

    for (int i = 0; i < hearts; i++) {
        sprite_heart(canvas, rect_centre(cut_left(&area, pitch)), 0.8f * pitch,
                     i < hero->lives ? COLOR_DANGER : COLOR_OUTLINE);
    }
    for (int i = 0; i < COUNT_OF(KINDS_OF_POWER); i++) {
        if (hero->powers & KINDS_OF_POWER[i]) {
            sprite_power(canvas, rect_centre(cut_left(&area, pitch + 2)), pitch,
                         hero->powers & KINDS_OF_POWER[i]);
        }
    }
}

static bool is_out(const World *world, int seat)
{
    return hero_in(world, seat)->lives == 0;
}

static int ticks_left(const World *world)
{
    const PlatformerStage *stage = world->stage;
    return world->over ? 0 : int_max(stage->limit_ticks - world->tick, 0);
}

static int score(const World *world, int seat)
{
    return hero_in(world, seat)->score;
}

static Buttons steer(const World *world, int seat, Point push)
{
    (void)world;
    (void)seat;
    if (fabsf(push.x) < WALKING_PUSH) {
        return 0;
    }
    return (push.x > 0 ? BUTTON_RIGHT : BUTTON_LEFT) |
           (fabsf(push.x) > RUNNING_PUSH ? BUTTON_RUN : 0);
}

static void deadline(const World *world, int seconds, char text[LABEL_SIZE])
{
    (void)world;
    /* TRANSLATORS: {seconds} counts down, and has no unit. */
    text_say(text, LABEL_SIZE, "Time runs out in {seconds}", ARG("seconds", seconds));
}

static bool explain(const void *self, Explanation *explanation)
{
    const PlatformerVisuals *visuals = self;
    return platformer_introduction(&visuals->introductions, visuals->clock.ticks, explanation);
}

const View PLATFORMER_VIEW = {
    .game = &PLATFORMER_GAME,
    .move_verb = NC_("control", "Move"),
    /* TRANSLATORS: What a key does, and a small round button on a touch screen. */
    .jump_verb = NC_("control", "Jump"),
    .fire_verb = NC_("control", "Shoot"),
    .primary = BUTTON_UP,
    .secondary = BUTTON_FIRE,
    .touch =
        {
            .steering = STEERING_ROCKER,
            .buttons = {{NC_("control", "Jump"), BUTTON_UP},
                        {NC_("control", "Shoot"), BUTTON_FIRE}},
            .prompt = N_("Slide outward to run"),
            .help =
                N_("Hold an arrow to walk, and slide out to the double arrow to run. Tap anywhere "
                   "around Jump; roll your thumb onto Shoot to do both."),
        },
    .demo_seats = 1,
    .guide = &PLATFORMER_GUIDE,
    .sounds = PLATFORMER_SOUNDS,
    .visuals_size = sizeof(PlatformerVisuals),
    .start = platformer_visuals_start,
    .observe = platformer_visuals_observe,
    .draw = platformer_render,
    .measure = platformer_render_size,
    .draw_badge = draw_badge,
    .draw_status = draw_status,
    .is_out = is_out,
    .ticks_left = ticks_left,
    .deadline = deadline,
    .aim = platformer_aim,
    .explain = explain,
    .narrate = platformer_narrate,
    .caption = platformer_caption,
    .name_level = platformer_name_level,
    .score = score,
    .sum_up = platformer_sum_up,
    .name_record = platformer_name_record,
    .steer = steer,
};
