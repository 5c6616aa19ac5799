#include "views/platformer/effects.h"

#include "game/platformer/platforms.h"
#include "media/label.h"
#include "media/shapes.h"
#include "views/common/teams.h"
#include "views/platformer/scenery.h"
#include "views/platformer/sounds.h"

static const float PRIZE_SECONDS = 0.8f;
static const float RECOIL_SECONDS = 0.45f;
static const Color RUBBLE = RGB(0xd9824b);
static const Color DUST = {0xf2, 0xf5, 0xfa, 0x70};
/* Stands for the colour of the event's seat. */
static const Color OWN = {0};

/* Stepping down is no landing. */
enum {
    SOFT_LANDING = 6 * TILE_A_SECOND
};

typedef struct EventEffect {
    const Sound *sound;
    float drop; /* from the event's position */
    struct {
        const Color *color;
        Burst burst;
    } parts[2];
} EventEffect;

/* A burst is: shape, count, spread, reach, seconds, first size, last size. Its middle is upward. */
static const EventEffect REACTIONS[PLATFORMER_EVENT_KINDS] = {
    [PLATFORMER_JUMPED] = {&SOUND_JUMP, 13, {{&DUST, {PARTICLE_DISC, 4, 3.4f, 14, 0.35f, 4, 1}}}},
    [PLATFORMER_LANDED] = {&SOUND_LANDING,
                           13,
                           {{&DUST, {PARTICLE_DISC, 7, 3.4f, 24, 0.45f, 5, 1}}}},
    [PLATFORMER_BUMPED] = {&SOUND_LANDING, -14, {{&DUST, {PARTICLE_DISC, 4, TAU, 10, 0.3f, 3, 1}}}},
    [PLATFORMER_FIRED] = {&SOUND_PEW, 0, {{&OWN, {PARTICLE_RING, 1, 0, 0, 0.2f, 4, 14}}}},
    [PLATFORMER_COLLECTED] = {&SOUND_CHIME,
                              0,
                              {{&COLOR_ACCENT, {PARTICLE_SPARK, 7, TAU, 22, 0.4f, 2.2f, 1}},
                               {&COLOR_TEXT, {PARTICLE_RING, 1, 0, 0, 0.3f, 6, 20}}}},
    [PLATFORMER_STOMPED] = {&SOUND_STOMP,
                            0,
                            {{&COLOR_DANGER, {PARTICLE_DISC, 8, 4, 34, 0.5f, 4, 1}},
                             {&COLOR_TEXT, {PARTICLE_RING, 1, 0, 0, 0.3f, 8, 30}}}},
    [PLATFORMER_SHOT] = {&SOUND_STOMP,
                         0,
                         {{&COLOR_DANGER, {PARTICLE_SHARD, 9, TAU, 34, 0.6f, 4.5f, 2}},
                          {&DUST, {PARTICLE_DISC, 6, TAU, 14, 0.45f, 10, 3}}}},
    [PLATFORMER_SAVED] = {&SOUND_SCORE,
                          -22,
                          {{&COLOR_ACCENT, {PARTICLE_SHARD, 16, 4, 60, 1.1f, 4, 2}},
                           {&COLOR_TEXT, {PARTICLE_RING, 1, 0, 0, 0.5f, 8, 48}}}},
    [PLATFORMER_HURT] = {&SOUND_CRASH,
                         0,
                         {{&OWN, {PARTICLE_SHARD, 12, TAU, 52, 0.9f, 4.5f, 2}},
                          {&COLOR_TEXT, {PARTICLE_RING, 1, 0, 0, 0.4f, 10, 48}}}},
    [PLATFORMER_REAPPEARED] = {&SOUND_REAPPEAR,
                               0,
                               {{&OWN, {PARTICLE_RING, 1, 0, 0, 0.5f, 44, 12}},
                                {&OWN, {PARTICLE_GLOW, 1, 0, 0, 0.5f, 44, 20}}}},
    [PLATFORMER_LOOSED] = {&SOUND_DRY_SHOT, 0, {{&DUST, {PARTICLE_DISC, 4, TAU, 14, 0.3f, 4, 1}}}},
    [PLATFORMER_SPENT] = {&SOUND_FIZZLE, 0, {{&DUST, {PARTICLE_DISC, 5, TAU, 14, 0.35f, 5, 1}}}},
    [PLATFORMER_FINISHED] = {&SOUND_POWER,
                             0,
                             {{&COLOR_ACCENT, {PARTICLE_SHARD, 30, 4, 150, 1.6f, 6, 3}},
                              {&OWN, {PARTICLE_SHARD, 30, 4, 130, 1.6f, 6, 3}}}},
    [PLATFORMER_SPRUNG] = {&SOUND_BOING,
                           -8,
                           {{&COLOR_TEXT, {PARTICLE_SPARK, 6, 1.2f, 44, 0.35f, 2.2f, 1}},
                            {&DUST, {PARTICLE_RING, 1, 0, 0, 0.3f, 8, 26}}}},
    [PLATFORMER_BROKE] =
        {&SOUND_RUBBLE,
         0,
         {{&RUBBLE, {PARTICLE_SHARD, 10, TAU, 44, 0.6f, 7, 3}},
          {&DUST, {PARTICLE_DISC, 5, TAU, 16, 0.45f, 11, 3}}}},
};

static const Sound *sound_of_landing(const World *world, int seat)
{
    const PlatformerState *state = world->state;
    Box box = hero_box(&state->heroes[seat]);
    int middle = box.min.x + (box.max.x - box.min.x) / 2;
    if (platform_stood_on(state, box)) {
        return &SOUND_CLANK;
    }
    Tile ground = stage_tile(world->stage, tile_of(middle), tile_of(box.min.y - 1));
    return ground == TILE_LEDGE ? &SOUND_KNOCK : &SOUND_LANDING;
}

static const Sound *sound_of(const Event *event, const World *world)
{
    bool kill = event->kind == PLATFORMER_STOMPED || event->kind == PLATFORMER_SHOT;
    if (kill && event->detail == ENTITY_FLYER) {
        return &SOUND_SQUEAK;
    }
    if (kill && event->detail == ENTITY_SPIKY) {
        return &SOUND_SHATTER;
    }
    if (event->kind == PLATFORMER_COLLECTED && ENTITY_TYPES[event->detail].powers != 0) {
        return &SOUND_POWER;
    }
    return event->kind == PLATFORMER_LANDED ? sound_of_landing(world, event->seat)
                                            : REACTIONS[event->kind].sound;
}

void platformer_effects_react(PlatformerEffects *effects, const Event *event, const World *world,
                              Speaker *speaker, double now)
{
    const PlatformerState *state = world->state;
    float across = (float)(event->position.x - state->camera.x) / SCREEN_WIDTH;
    const EventEffect *reaction = &REACTIONS[event->kind];
    Point position = point_from_place(event->position);
    if (across < 0 || across > 1 ||
        (event->kind == PLATFORMER_LANDED && event->detail < SOFT_LANDING)) {
        return;
    }

    for (int i = 0; i < COUNT_OF(reaction->parts) && reaction->parts[i].color; i++) {
        const Color *color = reaction->parts[i].color;
        Emitter emitter = {{position.x, position.y + reaction->drop},
                           -TAU / 4,
                           color == &OWN ? seat_color(world->colors, event->seat) : *color,
                           now};
        particles_emit(&effects->particles, &reaction->parts[i].burst, emitter);
    }
    speaker_play(speaker, sound_of(event, world), speaker_pan(across));

    if (event->other > 0) {
        effects->prizes[effects->next_prize] =
            (Prize){position, event->other,
                    event->kind == PLATFORMER_STOMPED && event->detail == ENTITY_MUSH, now};
        effects->next_prize = (effects->next_prize + 1) % MAX_PRIZES;
    }
    if (event->kind == PLATFORMER_SPRUNG) {
        effects->recoils[effects->next_recoil] =
            (Recoil){event->position, now + (double)RECOIL_SECONDS};
        effects->next_recoil = (effects->next_recoil + 1) % MAX_RECOILS;
    }
}

float platformer_effects_recoil(const PlatformerEffects *effects, const Entity *spring, double now)
{
    float recoil = 0;
    for (int i = 0; i < MAX_RECOILS; i++) {
        Vec middle = effects->recoils[i].middle;
        if (boxes_overlap((Box){middle, middle}, entity_box(spring))) {
            recoil = fmaxf(recoil, (float)(effects->recoils[i].ends - now) / RECOIL_SECONDS);
        }
    }
    return recoil;
}

void platformer_effects_kick_dust(PlatformerEffects *effects, Point feet, float facing, double now)
{
    static const Burst PUFF = {PARTICLE_DISC, 2, 0.8f, 12, 0.4f, 3.6f, 1};
    particles_emit(&effects->particles, &PUFF,
                   (Emitter){feet, -TAU / 4 - 1.1f * facing, DUST, now});
}

static void draw_prize(const Prize *prize, Canvas *canvas, float age)
{
    Point position = prize->position;
    Color color = color_fade(COLOR_TEXT, 3 * (1 - age));
    if (prize->squashed) {
        draw_box(canvas, (Rect){position.x - 17, position.y + 7.4f, 34, 7}, 3.5f,
                 color_fade(COLOR_DANGER, 2 - 3 * age));
    }
    draw_labelf(canvas, (Point){position.x, position.y - 16 - 26 * ease_out(age)},
                (LabelStyle){TYPE_STRONG, color, ALIGN_CENTRE}, "%d", prize->points);
}

void platformer_effects_draw(const PlatformerEffects *effects, Canvas *canvas, double now)
{
    particles_draw(&effects->particles, canvas, now);
    for (int i = 0; i < MAX_PRIZES; i++) {
        const Prize *prize = &effects->prizes[i];
        float age = (float)(now - prize->born) / PRIZE_SECONDS;
        if (prize->points > 0 && age < 1) {
            draw_prize(prize, canvas, age);
        }
    }
}
