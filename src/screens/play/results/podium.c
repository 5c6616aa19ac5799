#include "screens/play/results/podium.h"

#include "media/shapes.h"
#include "ui/access.h"
#include "ui/panel.h"
#include "views/common/seat_names.h"
#include "views/common/teams.h"

/* A smaller panel shrinks what is on it. */
enum {
    FULL_SIDE = 300,
    MIN_HEIGHT = 150,
    GLOW_RADIUS = 140,
    WINNER_RADIUS = 76,
    HONOUR_DROP = 40,
    NAME_RISE = 44,
};

static const float GLOW_OPACITY = 0.4f;

/* Of the radius of a lone winner. */
static const float RING_SHARE = 0.8f;
static const float MEMBER_SHARE = 0.48f;

static const Burst CONFETTI = {PARTICLE_SHARD, 14, TAU, 140, 2.6f, 7, 5};
static const float CONFETTI_INTERVAL = 0.7f;
static const float CONFETTI_SECONDS = 4;

/* They stand in a ring, which takes about as much room as one alone. */
static void draw_winners(const Scene *scene, Canvas *canvas, Spot spot, SeatSet winners)
{
    int count = seats_count(winners);
    float distance = count > 1 ? RING_SHARE * spot.radius : 0;
    float radius = count > 1 ? MEMBER_SHARE * spot.radius : spot.radius;
    for (int place = 0; place < count; place++) {
        int seat = seats_first(winners);
        float radians = TAU * ((float)place + 0.5f) / (float)count + TAU / 4;
        scene_draw_badge(scene, canvas,
                         (Spot){point_toward(spot.centre, radians, distance), radius}, seat);
        winners &= (SeatSet)~seat_bit(seat);
    }
}

static const char *name_of_winners(char text[LABEL_SIZE], const Scene *scene, int first)
{
    const Match *match = scene->match;
    if (scene_teams(scene) > 0) {
        return team_name(team_of(first, scene_teams(scene)));
    }
    bool alone = match->config.seat_count - seats_count(match->absent) == 1;
    return match_has_rivals(match) || alone ? seat_name_translate(text, &match->config, first)
                                            : _("The team");
}

typedef struct Backdrop {
    Color color;
    Confetti *confetti;
    float age;
} Backdrop;

typedef struct PodiumFrame {
    Podium podium;
    float age;
} PodiumFrame;

static void draw_confetti(Canvas *canvas, Confetti *confetti, Emitter emitter, float age)
{
    if (age >= confetti->next_burst && age < CONFETTI_SECONDS) {
        confetti->next_burst = age + CONFETTI_INTERVAL;
        particles_emit(&confetti->particles, &CONFETTI, emitter);
        emitter.color = COLOR_ACCENT;
        particles_emit(&confetti->particles, &CONFETTI, emitter);
    }
    particles_draw(&confetti->particles, canvas, (double)age);
}

static float size_of(Rect area)
{
    return fminf(fminf(area.width, area.height) / FULL_SIDE, 1);
}

static void paint_backdrop(Canvas *canvas, Rect area, const void *data)
{
    const Backdrop *backdrop = data;
    Emitter emitter = {rect_centre(area), 0, backdrop->color, (double)backdrop->age};
    draw_glow(canvas, emitter.origin, GLOW_RADIUS * size_of(area),
              color_fade(backdrop->color, GLOW_OPACITY));
    if (backdrop->confetti) {
        draw_confetti(canvas, backdrop->confetti, emitter, backdrop->age);
    }
}

static void paint(Canvas *canvas, Rect area, const void *data)
{
    const PodiumFrame *frame = data;
    const Podium *podium = &frame->podium;
    int first = seats_first(podium->winners);
    Point centre = rect_centre(area);
    float size = size_of(area);

    paint_backdrop(
        canvas, area,
        &(Backdrop){scene_side_color(podium->scene, first), podium->confetti, frame->age});
    draw_winners(podium->scene, canvas, (Spot){centre, WINNER_RADIUS * size}, podium->winners);

    char text[LABEL_SIZE];
    const char *name = name_of_winners(text, podium->scene, first);
    float room = area.width - 2 * SPACE_SMALL;
    draw_label(canvas, (Point){centre.x, rect_bottom(area) - NAME_RISE * size},
               (LabelStyle){label_fitting(canvas, name, room, TYPE_HEADING, TYPE_STRONG),
                            COLOR_TEXT, ALIGN_CENTRE, room},
               name);
    draw_label(canvas, (Point){centre.x, area.y + HONOUR_DROP * size},
               (LabelStyle){TYPE_STRONG, COLOR_ACCENT, ALIGN_CENTRE, room}, podium->honour);
}

void podium_panel(Ui *ui, Podium podium)
{
    ui_picture(ui, panel_plate((UiBox){.height = FILL_WITHIN(MIN_HEIGHT, 0)}), paint,
               &(PodiumFrame){podium, ui->age}, sizeof(PodiumFrame));
    char name[LABEL_SIZE];
    access_text(ui, podium.honour);
    access_text(ui, name_of_winners(name, podium.scene, seats_first(podium.winners)));
}

void podium_open_plate(Ui *ui, Color color, Confetti *confetti)
{
    ui_open(ui, panel_plate((UiBox){.height = FILL_WITHIN(MIN_HEIGHT, 0),
                                    .justify = JUSTIFY_CENTRE,
                                    .gap = SPACE_TIGHT,
                                    .padding = PAD(SPACE_SMALL, SPACE_SMALL)}));
    layout_set_painter(&ui->layout, paint_backdrop, &(Backdrop){color, confetti, ui->age},
                       sizeof(Backdrop));
}

void podium_open_words(Ui *ui)
{
    ui_open(ui, (UiBox){.gap = SPACE_TINY,
                        .padding = PAD(SPACE_TINY, SPACE_SMALL),
                        .background = COLOR_BACKGROUND,
                        .radius = CONTROL_RADIUS});
}
