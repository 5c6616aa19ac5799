#include "client/screens/overlays.h"

#include "client/draw/shapes.h"
#include "client/screens/control_hints.h"
#include "client/screens/verdict.h"

enum {
    TAG_HEIGHT = 28,
    TAG_KEYS_HEIGHT = 20,
    TAG_PADDING = 10,
    MAX_TAG_NAME = 180,
    COUNT_RADIUS = 46
};

/* Names stay up this long into the round, and then fade. */
static const float TAG_SECONDS = 0.7f;
static const float FADE_SECONDS = 0.25f;

/* Above the piece if there is room, and always within the screen's sides. */
static Rect place_tag(Spot spot, Point size, Rect arena, Rect screen)
{
    float clearance = spot.radius * 1.25f + 6;
    Rect tag = rect_around(spot.centre, size.x, size.y);
    tag.x = clamp(tag.x, 4, screen.width - size.x - 4);
    tag.y = spot.centre.y - clearance - size.y;
    if (tag.y < arena.y - 8) {
        tag.y = spot.centre.y + clearance;
    }
    return tag;
}

static void draw_tag(Client *client, Rect arena, int seat)
{
    Canvas *canvas = &client->canvas;
    const Session *session = &client->session;
    const Scene *scene = &session->scene;
    const char *name = scene->match->config.names[seat];
    Spot spot = scene->view->locate(scene->visuals, seat);
    bool person = session_has_person(session, seat);

    /* A lone player's keys are in the top bar. */
    char keys[LABEL_SIZE] = "";
    if (person && scene->match->round == 1 && !session->inputs[seat].alone) {
        control_summary(client, scene->view, session->inputs[seat].control, keys);
    }

    LabelStyle name_style = {TYPE_KEY, person ? COLOR_BACKGROUND : SEAT_COLORS[seat], ALIGN_CENTRE,
                             MAX_TAG_NAME};
    LabelStyle keys_style = {TYPE_KEY, COLOR_BACKGROUND, ALIGN_CENTRE};
    Point size = {
        fmaxf(label_size(canvas, name, name_style).x, label_size(canvas, keys, keys_style).x) +
            2 * TAG_PADDING,
        keys[0] != '\0' ? TAG_HEIGHT + TAG_KEYS_HEIGHT : TAG_HEIGHT,
    };
    Rect tag = place_tag(spot, size, arena, client->ui.screen);

    if (person) {
        float pulse = app_prefers(client, PREFERENCE_REDUCED_MOTION) ? 0 : sinf(client->ui.age * 7);
        draw_ring(canvas, spot.centre, spot.radius * (1.15f + 0.06f * pulse) + 2, 3,
                  SEAT_COLORS[seat]);
    }
    draw_box(canvas, tag, CONTROL_RADIUS,
             person ? SEAT_COLORS[seat] : color_fade(COLOR_BACKGROUND, 0.9f));
    draw_label(canvas, rect_centre(cut_top(&tag, TAG_HEIGHT)), name_style, name);
    draw_label(canvas, (Point){rect_centre(tag).x, tag.y + 6}, keys_style, keys);
}

static void draw_tags(Client *client, Rect arena, float opacity)
{
    client->canvas.opacity = clamp(opacity, 0, 1);
    /* People come last, so that no bot's tag hides theirs. */
    for (int pass = 0; pass < 2 && opacity > 0; pass++) {
        for (int seat = 0; seat < client->session.scene.match->config.seat_count; seat++) {
            if (session_has_person(&client->session, seat) == (pass == 1)) {
                draw_tag(client, arena, seat);
            }
        }
    }
    client->canvas.opacity = 1;
}

/* Of a few places around the middle, the first that covers nobody. */
static Point clear_place(const Scene *scene, Rect arena)
{
    static const Point PLACES[] = {
        {0.5f, 0.5f}, {0.5f, 0.25f}, {0.5f, 0.75f}, {0.25f, 0.5f}, {0.75f, 0.5f}};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Point place = {arena.x + arena.width * PLACES[i].x, arena.y + arena.height * PLACES[i].y};
        bool clear = true;
        for (int seat = 0; seat < scene->match->config.seat_count; seat++) {
            Spot spot = scene->view->locate(scene->visuals, seat);
            clear &=
                point_length(point_subtract(spot.centre, place)) > COUNT_RADIUS + spot.radius + 40;
        }
        if (clear) {
            return place;
        }
    }
    return rect_centre(arena);
}

static void draw_count(Client *client, Rect arena)
{
    Canvas *canvas = &client->canvas;
    const Scene *scene = &client->session.scene;
    Point centre = clear_place(scene, arena);
    float beat_seconds =
        (float)match_countdown_ticks(scene->match->round) / (COUNTDOWN_BEATS * TICKS_PER_SECOND);
    float into_beat =
        scene_phase_seconds(scene) - beat_seconds * (float)(COUNTDOWN_BEATS - scene_beat(scene));
    float pop = app_prefers(client, PREFERENCE_REDUCED_MOTION) ? 0 : 1 - ease_out(into_beat * 4);

    draw_disc(canvas, centre, COUNT_RADIUS, color_fade(COLOR_BACKGROUND, 0.85f));
    draw_ring(canvas, centre, COUNT_RADIUS + 8 * pop, 3, COLOR_ACCENT);
    draw_labelf(canvas, centre,
                (LabelStyle){TYPE_LOGO, COLOR_TEXT, ALIGN_CENTRE, .swell = 0.3f * pop}, "%d",
                scene_beat(scene));
}

static void draw_banner(Client *client, Rect arena)
{
    Canvas *canvas = &client->canvas;
    const Scene *scene = &client->session.scene;
    char text[LABEL_SIZE];
    int winner = scene->match->phase == PHASE_FINISHED ? verdict_on_match(scene->match, text)
                                                       : verdict_on_round(scene->match, text);

    LabelStyle style = {TYPE_SCORE, COLOR_TEXT, ALIGN_CENTRE, client->ui.screen.width - 240};
    float badge_width = winner != NO_SEAT ? 68 : 0;
    Rect banner =
        rect_around(rect_centre(arena), label_size(canvas, text, style).x + badge_width + 64, 84);

    canvas->opacity = ease_out(scene_phase_seconds(scene) / FADE_SECONDS);
    draw_box(canvas, banner, PANEL_RADIUS, color_fade(COLOR_BACKGROUND, 0.92f));
    draw_border(canvas, banner, PANEL_RADIUS, FOCUS_WIDTH,
                winner != NO_SEAT ? SEAT_COLORS[winner] : COLOR_OUTLINE);
    banner = rect_inset(banner, 26, 0);
    if (winner != NO_SEAT) {
        scene->view->draw_badge(canvas, (Spot){rect_centre(cut_left(&banner, badge_width)), 24},
                                winner);
    }
    draw_label(canvas, rect_centre(banner), style, text);
    canvas->opacity = 1;
}

void overlays_draw(Client *client, Rect arena)
{
    const Scene *scene = &client->session.scene;
    if (scene->match->phase == PHASE_COUNTDOWN) {
        draw_count(client, arena);
        draw_tags(client, arena, 1);
    } else if (scene->match->phase == PHASE_PLAYING) {
        draw_tags(client, arena, 1 - (scene_phase_seconds(scene) - TAG_SECONDS) / FADE_SECONDS);
    } else {
        draw_banner(client, arena);
    }
}
