#include "client/views/tanks/effects.h"

#include "client/draw/shapes.h"
#include "client/views/camera.h"
#include "client/views/tanks/art.h"

static const double TRACK_SECONDS = 3.5;
static const float SHAKE_DISTANCE = 5;

typedef enum Tint {
    TINT_SEAT,
    TINT_FIRE,
    TINT_WHITE,
    TINT_SMOKE
} Tint;

typedef struct Reaction {
    Sound sound;
    float ahead; /* of the event's position */
    struct {
        Tint tint;
        Burst burst;
    } parts[7];
} Reaction;

/* A burst is: shape, count, spread, reach, seconds, first size, last size. */
static const Reaction REACTIONS[] = {
    [TANKS_FIRED] = {SOUND_SHOT,
                     17,
                     {
                         {TINT_SMOKE, {PARTICLE_GLOW, 3, 1.2f, 12, 0.6f, 4, 10}},
                         {TINT_FIRE, {PARTICLE_GLOW, 1, 0, 3, 0.12f, 16, 9}},
                         {TINT_FIRE, {PARTICLE_SPARK, 5, 0.9f, 14, 0.18f, 1.6f, 0.8f}},
                         {TINT_WHITE, {PARTICLE_DISC, 1, 0, 2, 0.07f, 4.5f, 2}},
                     }},
    [TANKS_DRY_FIRED] = {SOUND_DRY_SHOT,
                         17,
                         {
                             {TINT_SMOKE, {PARTICLE_GLOW, 2, 1, 6, 0.4f, 3, 7}},
                         }},
    [TANKS_BOUNCED] = {SOUND_BOUNCE,
                       0,
                       {
                           {TINT_SEAT, {PARTICLE_RING, 1, 0, 0, 0.25f, 3, 9}},
                           {TINT_FIRE, {PARTICLE_SPARK, 4, 1.8f, 12, 0.28f, 1.3f, 0.7f}},
                       }},
    [TANKS_SPENT] = {SOUND_FIZZLE,
                     0,
                     {
                         {TINT_SMOKE, {PARTICLE_GLOW, 4, TAU, 6, 0.6f, 4, 9}},
                         {TINT_SEAT, {PARTICLE_DISC, 1, 0, 0, 0.25f, 3, 0.5f}},
                     }},
    [TANKS_DESTROYED] = {SOUND_EXPLOSION,
                         0,
                         {
                             {TINT_SMOKE, {PARTICLE_GLOW, 10, TAU, 24, 1.8f, 10, 26}},
                             {TINT_FIRE, {PARTICLE_GLOW, 1, 0, 0, 0.5f, 30, 58}},
                             {TINT_FIRE, {PARTICLE_DISC, 7, TAU, 15, 0.5f, 12, 3}},
                             {TINT_WHITE, {PARTICLE_RING, 1, 0, 0, 0.45f, 10, 52}},
                             {TINT_SEAT, {PARTICLE_SHARD, 16, TAU, 46, 1.6f, 4, 2.5f}},
                             {TINT_FIRE, {PARTICLE_SPARK, 22, TAU, 58, 0.7f, 2.2f, 1}},
                             {TINT_WHITE, {PARTICLE_DISC, 1, 0, 0, 0.2f, 16, 4}},
                         }},
};

static void play_at(Venue venue, Sound sound, Point position)
{
    float across = position.x / (float)(venue.maze->width * CELL_SIZE);
    speaker_play(venue.speaker, sound, speaker_pan(across));
}

void effects_react(Effects *effects, const Event *event, Venue venue)
{
    if (event->kind >= COUNT_OF(REACTIONS)) {
        return;
    }
    const Color tints[] = {
        [TINT_SEAT] = SEAT_COLORS[event->seat],
        [TINT_FIRE] = COLOR_ACCENT,
        [TINT_WHITE] = COLOR_TEXT,
        [TINT_SMOKE] = color_fade(COLOR_QUIET, 0.35f),
    };
    const Reaction *reaction = &REACTIONS[event->kind];
    Emitter emitter = {.radians = radians_from_degrees((float)event->heading), .now = venue.now};
    emitter.origin =
        point_toward(point_from_vec(event->position), emitter.radians, reaction->ahead);

    for (int i = 0; i < COUNT_OF(reaction->parts); i++) {
        emitter.color = tints[reaction->parts[i].tint];
        particles_emit(&effects->particles, &reaction->parts[i].burst, emitter);
    }
    play_at(venue, reaction->sound, emitter.origin);
    if (event->kind == TANKS_DESTROYED) {
        effects->blasted_at = venue.now;
    }
}

void effects_lay_track(Effects *effects, Pose pose, Venue venue)
{
    Point position = point_from_vec(pose.position);
    effects->marks[effects->next_mark] = (TrackMark){
        position, point_from_vec(angle_direction(pose.heading)), venue.now + TRACK_SECONDS};
    effects->next_mark = (effects->next_mark + 1) % MAX_TRACK_MARKS;
    play_at(venue, SOUND_TREAD, position);
}

static void draw_track_mark(const TrackMark *mark, Canvas *canvas, Color color)
{
    Point across = {-mark->forward.y, mark->forward.x};
    for (int side = -1; side <= 1; side += 2) {
        Point inner = point_add(mark->position, point_scale(across, 5.2f * (float)side));
        Point outer = point_add(mark->position, point_scale(across, 9.8f * (float)side));
        draw_streak(canvas, (StreakEnd){inner, 2, color}, (StreakEnd){outer, 2, color});
    }
}

void effects_draw_tracks(const Effects *effects, Canvas *canvas, double now)
{
    for (int i = 0; i < MAX_TRACK_MARKS; i++) {
        float left = (float)((effects->marks[i].fades_at - now) / TRACK_SECONDS);
        if (left > 0) {
            draw_track_mark(&effects->marks[i], canvas, color_fade(COLOR_SHADOW, 0.4f * left));
        }
    }
}

Point effects_shake(const Effects *effects, double now)
{
    return view_shake((float)(now - effects->blasted_at),
                      effects->blasted_at > 0 ? SHAKE_DISTANCE : 0);
}
