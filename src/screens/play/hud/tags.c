#include "screens/play/hud/tags.h"

#include "media/pill.h"
#include "media/shapes.h"
#include "screens/common/control_hints.h"
#include "views/common/seat_names.h"
#include "views/common/teams.h"

enum {
    TAG_HEIGHT = 28,
    TAG_KEYS_HEIGHT = 20,
    TAG_PADDING = 10,
    RING_WIDTH = 3,
    TAG_EMBLEM_WIDTH = 17,
    TAG_EMBLEM_RADIUS = 5,
    OWN_NAME_PADDING = 4,
    MAX_OWN_NAME_WIDTH = 100,
};

static const float MAX_NAME_WIDTHS[FORM_COUNT] = {
    [FORM_WIDE] = 180, [FORM_NARROW] = 100, [FORM_SHORT] = 100};

/* The ring around a person's piece. Its sizes are in radii of the piece. */
static const float RING_SIZE = 1.25f;
static const float RING_PULSE = 0.06f;
static const float PULSE_RATE = 7; /* radians a second */

static const float EDGE = 1.25f;
/* A piece that has come back is pointed out in full until it is only this fresh. */
static const float FRESH_FADE = 0.2f;

static const float TAG_OPACITY = 0.94f;
static const float ADVICE_OPACITY = 0.8f;
static const float OWN_NAME_OPACITY = 0.7f;

static void draw_tag_name(Canvas *canvas, Rect line, LabelStyle style, const char *name, int seat,
                          int teams)
{
    if (teams > 0) {
        line = rect_around(rect_centre(line), label_size(canvas, name, style).x + TAG_EMBLEM_WIDTH,
                           line.height);
        Point edge = rect_west(cut_left(&line, TAG_EMBLEM_WIDTH));
        draw_team_emblem(canvas, (Point){edge.x + TAG_EMBLEM_RADIUS, edge.y}, TAG_EMBLEM_RADIUS,
                         team_of(seat, teams));
    }
    draw_label(canvas, rect_centre(line), style, name);
}

/* The dark edge is for light floors. */
static void draw_own_ring(const Hud *hud, int seat)
{
    const Scene *scene = &hud->session->scene;
    Spot spot = scene->spots[seat];
    float pulse = hud_reduces_motion(hud) ? 0 : sinf(hud->ui->age * PULSE_RATE);
    float radius = spot.radius * (RING_SIZE + RING_PULSE * pulse) + SPACE_HAIR;
    draw_ring(hud->ui->canvas, spot.centre, radius, RING_WIDTH + 2 * EDGE, COLOR_BACKGROUND);
    draw_ring(hud->ui->canvas, spot.centre, radius, RING_WIDTH, scene_side_color(scene, seat));
}

void tags_draw_name(const Hud *hud, Obstacles *obstacles, int seat)
{
    Canvas *canvas = hud->ui->canvas;
    const PlaySession *session = hud->session;
    const Scene *scene = &session->scene;
    Color color = scene_side_color(scene, seat);
    Spot spot = scene->spots[seat];
    bool person = session_has_person(session, seat);
    if (spot.centre.x < 0 || spot.centre.x > hud->ui->screen.width) {
        return;
    }

    /* A lone player's keys are in the top bar, and touch controls are plain to see. */
    char keys[LABEL_SIZE] = "";
    const SeatInput *input = &session->inputs[seat];
    if (person && scene->match->round == 1 && !input->alone &&
        !seat_input_is_touch(input, hud->ui->devices)) {
        control_summary(hud->ui, &hud->profile->settings.bindings, scene->view, input->control,
                        keys);
    }

    LabelStyle name_style = {TYPE_KEY, person ? COLOR_BACKGROUND : color, ALIGN_CENTRE,
                             MAX_NAME_WIDTHS[hud->ui->form]};
    LabelStyle keys_style = {TYPE_KEY, COLOR_BACKGROUND, ALIGN_CENTRE};
    char name[LABEL_SIZE];
    seat_name_fit(canvas, &scene->match->config, seat, name_style, name);
    float name_width = label_size(canvas, name, name_style).x +
                       (float)(scene_teams(scene) > 0 ? TAG_EMBLEM_WIDTH : 0);
    Point size = {
        fmaxf(name_width, label_size(canvas, keys, keys_style).x) + 2 * TAG_PADDING,
        keys[0] != '\0' ? TAG_HEIGHT + TAG_KEYS_HEIGHT : TAG_HEIGHT,
    };
    Rect tag = obstacles_place_tag(spot, size, obstacles);

    if (person) {
        draw_own_ring(hud, seat);
        draw_box(canvas, rect_inset(tag, -EDGE, -EDGE), CONTROL_RADIUS + EDGE, COLOR_BACKGROUND);
    }
    draw_box(canvas, tag, CONTROL_RADIUS,
             person ? color : color_fade(COLOR_BACKGROUND, TAG_OPACITY));
    draw_tag_name(canvas, cut_top(&tag, TAG_HEIGHT), name_style, name, seat, scene_teams(scene));
    if (keys[0] != '\0') {
        draw_label(canvas, (Point){rect_centre(tag).x, tag.y + SPACE_TIGHT}, keys_style, keys);
    }
}

void tags_draw_titles(const Hud *hud, Obstacles *obstacles)
{
    Canvas *canvas = hud->ui->canvas;
    const Spot *spots = hud->session->scene.spots;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bool is_first = spots[seat].title != NULL;
        for (int earlier = 0; earlier < seat; earlier++) {
            is_first &= spots[earlier].title != spots[seat].title;
        }
        if (is_first) {
            LabelStyle style = {TYPE_KEY, spots[seat].color, ALIGN_CENTRE};
            Point size = label_size(canvas, _(spots[seat].title), style);
            Rect tag = obstacles_place_tag(
                spots[seat], (Point){size.x + 2 * SPACE_TIGHT, size.y + SPACE_TINY}, obstacles);
            draw_box(canvas, tag, SPACE_TIGHT, color_fade(COLOR_BACKGROUND, TAG_OPACITY));
            draw_label(canvas, rect_centre(tag), style, _(spots[seat].title));
        }
    }
}

/* It keeps off the line that the piece aims along. It dodges nothing else, since it moves with the
 * piece, and would flit from side to side. Returns whether there was any. */
static bool draw_advice(const Hud *hud, const Obstacles *obstacles, int seat)
{
    Canvas *canvas = hud->ui->canvas;
    const Scene *scene = &hud->session->scene;
    char text[LABEL_SIZE];
    float opacity = scene->view->advise(scene->visuals, &scene->match->world, seat, text);
    if (opacity <= 0) {
        return false;
    }

    Spot spot = scene->spots[seat];
    LabelStyle style = {TYPE_KEY, COLOR_TEXT, .max_width = obstacles->bounds.width, .wrap = true};
    Point size = pill_size(canvas, style, text);
    Obstacles aim = obstacles_along_aim(obstacles->bounds, spot);
    Rect pill = obstacles_place_tag(spot, size, &aim);

    canvas->opacity = opacity;
    draw_pill(canvas, rect_centre(pill), style, color_fade(COLOR_BACKGROUND, ADVICE_OPACITY), text);
    canvas->opacity = 1;
    return true;
}

/* Teammates look alike, so a person's piece keeps its name. Shots show through its plate. */
static void draw_own_name(const Hud *hud, const Obstacles *obstacles, int seat)
{
    const Scene *scene = &hud->session->scene;
    LabelStyle style = {TYPE_KEY, COLOR_TEXT, ALIGN_CENTRE, MAX_OWN_NAME_WIDTH};
    char name[LABEL_SIZE];
    seat_name_fit(hud->ui->canvas, &scene->match->config, seat, style, name);
    Point size = label_size(hud->ui->canvas, name, style);
    Spot spot = scene->spots[seat];
    Point centre = {spot.centre.x, spot.centre.y + spot.radius + size.y / 2};

    Rect plate =
        obstacles_confine(rect_around(centre, size.x + 2 * OWN_NAME_PADDING, size.y), obstacles);
    draw_box(hud->ui->canvas, plate, OWN_NAME_PADDING,
             color_fade(COLOR_BACKGROUND, OWN_NAME_OPACITY));
    draw_label(hud->ui->canvas, rect_centre(plate), style, name);
}

void tags_draw_in_play(const Hud *hud, const Obstacles *obstacles, int seat, bool tagged)
{
    const Scene *scene = &hud->session->scene;
    bool advised = scene->view->advise && draw_advice(hud, obstacles, seat);
    float fresh = fminf(scene->spots[seat].fresh / FRESH_FADE, 1);
    if (tagged || scene_is_out(scene, seat)) {
        return;
    }

    if (fresh > 0) {
        hud->ui->canvas->opacity = fresh;
        draw_own_ring(hud, seat);
    }
    hud->ui->canvas->opacity = scene_teams(scene) > 0 ? 1 : fresh;
    if (!advised && hud->ui->canvas->opacity > 0) {
        draw_own_name(hud, obstacles, seat);
    }
    hud->ui->canvas->opacity = 1;
}
