#include "client/screens/overlays.h"

#include "client/draw/pill.h"
#include "client/draw/shapes.h"
#include "client/draw/teams.h"
#include "client/screens/control_hints.h"
#include "client/screens/verdict.h"

enum {
    TAG_HEIGHT = 28,
    TAG_KEYS_HEIGHT = 20,
    TAG_PADDING = 10,
    TAG_EMBLEM_WIDTH = 17,
    TAG_EMBLEM_RADIUS = 5,
    OWN_NAME_PADDING = 4,
    MAX_TAG_NAME = 180,
    MAX_PHONE_TAG_NAME = 100,
    BOUNDS_MARGIN = 4,
    COUNT_RADIUS = 46,
    COUNT_POP = 8
};

static const float FADE_SECONDS = 0.3f;
/* By then every piece has come to rest. */
static const float BANNER_DELAY_SECONDS = 0.15f;
static const float TAG_CLEARANCE = 2.4f;
static const float BANNER_CLEARANCE = 4;
static const float BANNER_EMBLEM_SHARE = 0.75f;
static const float ADVICE_OPACITY = 0.8f;
static const float OWN_NAME_OPACITY = 0.65f;

typedef struct BannerSize {
    Type type;
    float badge_radius;
    Point padding;
    float margin; /* at least, to either side of the screen */
} BannerSize;

static const BannerSize WIDE_BANNER = {TYPE_SCORE, 24, {32, 22}, 54};
static const BannerSize PHONE_BANNER = {TYPE_HEADING, 18, {18, 16}, 12};

/* What a tag should not cover: the pieces, and the tags placed before it. */
typedef struct Obstacles {
    Rect bounds; /* what it must stay within */
    int count;
    Rect items[2 * MAX_SEATS];
} Obstacles;

static float overlap_area(Rect a, Rect b)
{
    float width = fminf(rect_right(a), rect_right(b)) - fmaxf(a.x, b.x);
    float height = fminf(rect_bottom(a), rect_bottom(b)) - fmaxf(a.y, b.y);
    return fmaxf(width, 0) * fmaxf(height, 0);
}

static float nuisance(Rect tag, const Obstacles *obstacles)
{
    float area = 0;
    for (int i = 0; i < obstacles->count; i++) {
        area += overlap_area(tag, obstacles->items[i]);
    }
    return area;
}

static Rect keep_in_bounds(Rect rect, const Obstacles *obstacles)
{
    Rect room = rect_inset(obstacles->bounds, BOUNDS_MARGIN, BOUNDS_MARGIN);
    rect.x = clamp(rect.x, room.x, rect_right(room) - rect.width);
    rect.y = clamp(rect.y, room.y, rect_bottom(room) - rect.height);
    return rect;
}

/* Above the piece, unless another side, or a step farther out, is less in the way. */
static Rect place_tag(Spot spot, Point size, Obstacles *obstacles)
{
    static const Point SIDES[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {0, -2.2f}, {0, 2.2f}};
    float clearance = spot.radius * 1.25f + 6;
    Rect best = {0};
    float least = INFINITY;

    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        Point shift = {SIDES[i].x * (clearance + size.x / 2),
                       SIDES[i].y * (clearance + size.y / 2)};
        Rect tag =
            keep_in_bounds(rect_around(point_add(spot.centre, shift), size.x, size.y), obstacles);
        bool on_tail = SIDES[i].x * spot.tail.x + SIDES[i].y * spot.tail.y > 0.7f;
        if (!on_tail && nuisance(tag, obstacles) + 1 < least) {
            least = nuisance(tag, obstacles);
            best = tag;
        }
    }
    obstacles->items[obstacles->count++] = best;
    return best;
}

static void draw_tag_name(Canvas *canvas, Rect line, LabelStyle style, const Scene *scene, int seat)
{
    const char *name = scene->match->config.names[seat];
    int teams = scene_teams(scene);
    if (teams > 0) {
        line = rect_around(rect_centre(line), label_size(canvas, name, style).x + TAG_EMBLEM_WIDTH,
                           line.height);
        Point edge = rect_west(cut_left(&line, TAG_EMBLEM_WIDTH));
        draw_team_emblem(canvas, (Point){edge.x + TAG_EMBLEM_RADIUS, edge.y}, TAG_EMBLEM_RADIUS,
                         team_of(seat, teams));
    }
    draw_label(canvas, rect_centre(line), style, name);
}

static void draw_tag(Client *client, Obstacles *obstacles, int seat)
{
    Canvas *canvas = &client->canvas;
    const Session *session = &client->session;
    const Scene *scene = &session->scene;
    Color color = side_color(seat, scene_teams(scene));
    Spot spot = scene->spots[seat];
    bool person = session_has_person(session, seat);
    if (spot.centre.x < 0 || spot.centre.x > client->ui.screen.width) {
        return;
    }

    /* A lone player's keys are in the top bar, and touch controls are plain to see. */
    char keys[LABEL_SIZE] = "";
    const SeatInput *input = &session->inputs[seat];
    if (person && scene->match->round == 1 && !input->alone &&
        !seat_input_is_touch(input, &client->devices)) {
        control_summary(client, scene->view, input->control, keys);
    }

    LabelStyle name_style = {TYPE_KEY, person ? COLOR_BACKGROUND : color, ALIGN_CENTRE,
                             client->ui.form == FORM_WIDE ? MAX_TAG_NAME : MAX_PHONE_TAG_NAME};
    LabelStyle keys_style = {TYPE_KEY, COLOR_BACKGROUND, ALIGN_CENTRE};
    float name_width = label_size(canvas, scene->match->config.names[seat], name_style).x +
                       (float)(scene_teams(scene) > 0 ? TAG_EMBLEM_WIDTH : 0);
    Point size = {
        fmaxf(name_width, label_size(canvas, keys, keys_style).x) + 2 * TAG_PADDING,
        keys[0] != '\0' ? TAG_HEIGHT + TAG_KEYS_HEIGHT : TAG_HEIGHT,
    };
    Rect tag = place_tag(spot, size, obstacles);

    if (person) {
        float pulse = app_prefers(client, PREFERENCE_REDUCED_MOTION) ? 0 : sinf(client->ui.age * 7);
        draw_ring(canvas, spot.centre, spot.radius * (1.15f + 0.06f * pulse) + 2, 3, color);
    }
    draw_box(canvas, tag, CONTROL_RADIUS, person ? color : color_fade(COLOR_BACKGROUND, 0.9f));
    draw_tag_name(canvas, cut_top(&tag, TAG_HEIGHT), name_style, scene, seat);
    draw_label(canvas, (Point){rect_centre(tag).x, tag.y + 6}, keys_style, keys);
}

/* Each counts as a square of that many radii. */
static Obstacles find_pieces(const Client *client, Rect area, float radii)
{
    const Scene *scene = &client->session.scene;
    Obstacles obstacles = {.bounds = {0, area.y - 8, client->ui.screen.width, area.height + 16}};
    for (int seat = 0; seat < scene->match->config.seat_count; seat++) {
        Spot spot = scene->spots[seat];
        obstacles.items[obstacles.count++] =
            rect_around(spot.centre, radii * spot.radius, radii * spot.radius);
    }
    return obstacles;
}

/* Of a few places around the middle, the one where something of that size is least in the way. */
static Rect place_notice(Rect area, Point size, const Obstacles *obstacles)
{
    static const Point PLACES[] = {{0.5f, 0.5f}, {0.5f, 0.25f}, {0.5f, 0.75f}, {0.5f, 0.1f},
                                   {0.5f, 0.9f}, {0.3f, 0.5f},  {0.7f, 0.5f},  {0.12f, 0.5f}};
    Rect best = {0};
    float least = INFINITY;

    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Point place = {area.x + area.width * PLACES[i].x, area.y + area.height * PLACES[i].y};
        Rect rect = keep_in_bounds(rect_around(place, size.x, size.y), obstacles);
        if (nuisance(rect, obstacles) + 1 < least) {
            least = nuisance(rect, obstacles);
            best = rect;
        }
    }
    return best;
}

/* `left` is the part of the count that is still to come. */
static void draw_count(Client *client, Point centre, float left)
{
    Canvas *canvas = &client->canvas;
    int beat = int_clamp((int)ceilf(left * COUNTDOWN_BEATS), 1, COUNTDOWN_BEATS);
    float into_beat = (float)beat - left * COUNTDOWN_BEATS;
    float pop = app_prefers(client, PREFERENCE_REDUCED_MOTION) ? 0 : 1 - ease_out(into_beat * 3);

    draw_disc(canvas, centre, COUNT_RADIUS, color_fade(COLOR_BACKGROUND, 0.85f));
    draw_ring(canvas, centre, COUNT_RADIUS + COUNT_POP * pop, 3, COLOR_ACCENT);
    draw_labelf(canvas, centre,
                (LabelStyle){TYPE_LOGO, COLOR_TEXT, ALIGN_CENTRE, .swell = 0.3f * pop}, "%d", beat);
}

/* It waits a moment and keeps clear of the pieces, so that the end of the round can be seen. */
static void draw_banner(Client *client, Rect area)
{
    Canvas *canvas = &client->canvas;
    const Scene *scene = &client->session.scene;
    Verdict verdict = scene->match->phase == PHASE_FINISHED ? verdict_on_match(&client->session)
                                                            : verdict_on_round(&client->session);
    bool won = verdict.winners != 0;
    int winner = seats_first(verdict.winners);

    BannerSize look = client->ui.form == FORM_WIDE ? WIDE_BANNER : PHONE_BANNER;
    float badge_width = won ? 2.8f * look.badge_radius : 0;
    float detail_height = verdict.detail[0] != '\0' ? 24 : 0;
    float beside = badge_width + 2 * look.padding.x;
    LabelStyle style = {look.type, COLOR_TEXT, ALIGN_CENTRE,
                        client->ui.screen.width - beside - 2 * look.margin,
                        .wrap = client->ui.form == FORM_NARROW};
    Point size = point_add(label_size(canvas, verdict.text, style),
                           (Point){beside, 2 * look.padding.y + detail_height});
    Obstacles obstacles = find_pieces(client, area, BANNER_CLEARANCE);
    Rect banner = place_notice(area, size, &obstacles);

    canvas->opacity = ease_out((scene_phase_seconds(scene) - BANNER_DELAY_SECONDS) / FADE_SECONDS);
    draw_box(canvas, banner, PANEL_RADIUS, color_fade(COLOR_BACKGROUND, 0.92f));
    draw_border(canvas, banner, PANEL_RADIUS, FOCUS_WIDTH,
                won ? side_color(winner, scene_teams(scene)) : COLOR_OUTLINE);
    banner = rect_inset(banner, look.padding.x - 6, look.padding.y - 10);
    Spot badge = {rect_centre(cut_left(&banner, badge_width)), look.badge_radius};
    if (won && scene_teams(scene) > 0) {
        draw_team_emblem(canvas, badge.centre, BANNER_EMBLEM_SHARE * badge.radius,
                         team_of(winner, scene_teams(scene)));
    } else if (won) {
        scene_draw_badge(scene, canvas, badge, winner);
    }
    draw_label(canvas, rect_centre(cut_bottom(&banner, 1.4f * detail_height)),
               (LabelStyle){TYPE_STRONG, COLOR_ACCENT, ALIGN_CENTRE}, verdict.detail);
    draw_label(canvas, rect_centre(banner), style, verdict.text);
    canvas->opacity = 1;
}

/* Above the piece, or below it at the top of the game. It dodges nothing else, since it moves with
 * the piece, and would flit from side to side. Returns whether there was any. */
static bool draw_advice(Client *client, const Obstacles *obstacles, int seat)
{
    Canvas *canvas = &client->canvas;
    const Scene *scene = &client->session.scene;
    char text[LABEL_SIZE];
    float opacity = scene->view->advise(scene->visuals, &scene->match->world, seat, text);
    if (opacity <= 0) {
        return false;
    }

    Spot spot = scene->spots[seat];
    LabelStyle style = {TYPE_KEY, COLOR_TEXT, .max_width = obstacles->bounds.width};
    float lift = TAG_CLEARANCE / 2 * spot.radius + TAG_HEIGHT;
    bool above = spot.centre.y - lift - TAG_HEIGHT / 2.0f >= obstacles->bounds.y;
    Rect pill = rect_around((Point){spot.centre.x, spot.centre.y + (above ? -lift : lift)},
                            label_size(canvas, text, style).x + 2 * TAG_PADDING, TAG_HEIGHT);

    canvas->opacity = opacity;
    draw_pill(canvas, rect_centre(keep_in_bounds(pill, obstacles)), style,
              color_fade(COLOR_BACKGROUND, ADVICE_OPACITY), text);
    canvas->opacity = 1;
    return true;
}

/* Teammates look alike, so a person's piece keeps its name. Shots show through its plate. */
static void draw_own_name(Client *client, const Obstacles *obstacles, int seat)
{
    const Scene *scene = &client->session.scene;
    const char *name = scene->match->config.names[seat];
    LabelStyle style = {TYPE_KEY, COLOR_TEXT, ALIGN_CENTRE, MAX_PHONE_TAG_NAME};
    Point size = label_size(&client->canvas, name, style);
    Spot spot = scene->spots[seat];
    Point centre = {spot.centre.x, spot.centre.y + spot.radius + size.y / 2};

    Rect plate =
        keep_in_bounds(rect_around(centre, size.x + 2 * OWN_NAME_PADDING, size.y), obstacles);
    draw_box(&client->canvas, plate, OWN_NAME_PADDING,
             color_fade(COLOR_BACKGROUND, OWN_NAME_OPACITY));
    draw_label(&client->canvas, rect_centre(plate), style, name);
}

/* What goes along with a person's piece during play. */
static void draw_escort(Client *client, const Obstacles *obstacles, int seat, bool tagged)
{
    const Scene *scene = &client->session.scene;
    bool advised = scene->view->advise && draw_advice(client, obstacles, seat);
    if (scene_teams(scene) > 0 && !tagged && !advised &&
        !scene->view->is_out(&scene->match->world, seat)) {
        draw_own_name(client, obstacles, seat);
    }
}

void overlays_draw(Client *client, Rect area)
{
    const Scene *scene = &client->session.scene;
    MatchPhase phase = scene->match->phase;
    if (phase != PHASE_COUNTDOWN && phase != PHASE_PLAYING) {
        draw_banner(client, area);
        return;
    }

    float left = client->session.held_seconds / COUNT_IN_SECONDS;
    if (phase == PHASE_COUNTDOWN) {
        left = 1 - scene_phase_seconds(scene) * TICKS_PER_SECOND /
                       (float)match_countdown_ticks(scene->match->round);
    }
    bool counting = phase == PHASE_COUNTDOWN || left > 0;
    float fading = counting ? 0 : scene_phase_seconds(scene) / FADE_SECONDS;
    Obstacles obstacles = find_pieces(client, area, TAG_CLEARANCE);
    client->canvas.opacity = 1 - fading;
    for (int seat = 0; seat < scene->match->config.seat_count && fading < 1; seat++) {
        if (!scene->view->is_out(&scene->match->world, seat)) {
            draw_tag(client, &obstacles, seat);
        }
    }
    client->canvas.opacity = 1;

    for (int seat = 0; seat < scene->match->config.seat_count; seat++) {
        if (session_has_person(&client->session, seat)) {
            draw_escort(client, &obstacles, seat, fading < 1);
        }
    }
    if (counting) {
        Point size = {2 * (COUNT_RADIUS + COUNT_POP), 2 * (COUNT_RADIUS + COUNT_POP)};
        draw_count(client, rect_centre(place_notice(area, size, &obstacles)), left);
    }
}
