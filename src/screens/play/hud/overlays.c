#include "screens/play/hud/overlays.h"

#include "base/translation.h"
#include "media/shapes.h"
#include "screens/play/hud/banner.h"
#include "screens/play/hud/briefing.h"
#include "screens/play/hud/tags.h"
#include "ui/access.h"

#include <stdio.h>

enum {
    COUNT_RADIUS = 46,
    COUNT_POP = 8,
    COUNT_RING_WIDTH = 3
};

/* The side of the square around a piece that tags keep out of, in radii. */
static const float TAG_CLEARANCE = 2.4f;

static const float FADE_SECONDS = 0.3f;
static const float COUNT_OPACITY = 0.85f;
static const float COUNT_SWELL = 0.3f;
static const float BRIEFING_COUNT_SCALE = 0.6f;
static const float POP_SHARE = 1.0f / 3; /* of a beat */

/* `left` is the part of the count that is still to come. */
static void draw_count(const Hud *hud, Point centre, float left)
{
    Canvas *canvas = hud->ui->canvas;
    int beat = int_clamp((int)ceilf(left * COUNTDOWN_BEATS), 1, COUNTDOWN_BEATS);
    float into_beat = (float)beat - left * COUNTDOWN_BEATS;
    float pop = hud_reduces_motion(hud) ? 0 : 1 - ease_out(into_beat / POP_SHARE);

    draw_disc(canvas, centre, COUNT_RADIUS, color_fade(COLOR_BACKGROUND, COUNT_OPACITY));
    draw_ring(canvas, centre, COUNT_RADIUS + COUNT_POP * pop, COUNT_RING_WIDTH, COLOR_ACCENT);
    char digits[DECIMAL_SIZE];
    snprintf(digits, sizeof digits, "%d", beat);
    draw_label(canvas, centre,
               (LabelStyle){TYPE_LOGO, COLOR_TEXT, ALIGN_CENTRE, .swell = COUNT_SWELL * pop},
               digits);
    access_interrupt(hud->ui, digits);
}

static void place_count(const Hud *hud, Rect area, const Obstacles *obstacles, float left)
{
    const float side = 2 * (COUNT_RADIUS + COUNT_POP);
    if (!briefing_is_due(hud)) {
        draw_count(hud, rect_centre(obstacles_place_notice(area, (Point){side, side}, obstacles)),
                   left);
        return;
    }

    Point centre = briefing_draw_card(hud, area, obstacles, BRIEFING_COUNT_SCALE * side);
    Transform outside = canvas_place(hud->ui->canvas, centre, 0, BRIEFING_COUNT_SCALE);
    draw_count(hud, (Point){0, 0}, left);
    hud->ui->canvas->transform = outside;
}

void overlays_draw(const Hud *hud, Rect area, Rect taken)
{
    const Scene *scene = &hud->session->scene;
    MatchPhase phase = scene->match->phase;
    if (phase != PHASE_COUNTDOWN && phase != PHASE_PLAYING) {
        banner_draw(hud, area);
        return;
    }

    float left = hud->session->held_seconds / COUNT_IN_SECONDS;
    if (phase == PHASE_COUNTDOWN) {
        left = 1 - scene_phase_seconds(scene) * TICKS_PER_SECOND /
                       (float)match_countdown_ticks(scene->match->round);
    }
    bool counting = phase == PHASE_COUNTDOWN || left > 0;
    float fading = counting ? 0 : scene_phase_seconds(scene) / FADE_SECONDS;
    Obstacles obstacles = obstacles_find(hud, area, TAG_CLEARANCE);
    obstacles.items[obstacles.count++] = taken;
    hud->ui->canvas->opacity = 1 - fading;
    for (int seat = 0; seat < scene->match->config.seat_count && fading < 1; seat++) {
        if (!scene_is_out(scene, seat)) {
            tags_draw_name(hud, &obstacles, seat);
        }
    }
    if (fading < 1) {
        tags_draw_titles(hud, &obstacles);
    }
    hud->ui->canvas->opacity = 1;

    for (int seat = 0; seat < scene->match->config.seat_count; seat++) {
        if (session_has_person(hud->session, seat)) {
            tags_draw_in_play(hud, &obstacles, seat, fading < 1);
        }
    }
    if (counting) {
        place_count(hud, area, &obstacles, left);
    } else if (fading < 1) {
        /* TRANSLATORS: Spoken after "3, 2, 1". */
        access_interrupt(hud->ui, C_("countdown", "Go"));
    }
}
