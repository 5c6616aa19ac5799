#include "views/tanks/path_art.h"

#include "media/shapes.h"
#include "views/tanks/art.h"
#include "views/tanks/deciding_shot.h"
#include "views/tanks/render.h"
#include "views/tanks/visuals.h"

/* These are in the screen's units, so that they can be read however large the arena is. */
static const float DOT_SPACING = 9;
static const float DOT_RADIUS = 2.3f;
static const float BADGE_RADIUS = 11;
static const float BADGE_SPACING = 19;
static const float BADGE_EDGE = 2;

/* And these in those of the rules. */
static const float TARGET_RADIUS = 25;
static const float STAR_RADIUS = 20;
static const float PATH_MARGIN = 50;

/* An arena that would be smaller than this is shown only around the path, if that gains enough. */
static const float CLOSE_SCALE = 1.5f;
static const float MIN_ZOOM = 1.4f;
static const float AHEAD_OPACITY = 0.3f;
static const float POP_TICKS = 6;
/* A flash is seen before the sign that marks its place. */
static const float FLASH_TICKS = 14;

enum {
    MAX_NUDGES = 4
};

typedef struct PathPicture {
    Canvas *canvas;
    const DecidingShot *shot;
    Framing framing;
    Color color;
    float tick; /* of the round, as if that went on after its end */
    bool calm;
} PathPicture;

static Point place_of(Framing framing, Vec position)
{
    return framing_spot(framing, point_from_vec(position), 0).centre;
}

static Rect path_bounds(const DecidingShot *shot, Framing framing)
{
    Point low = place_of(framing, shot->kill.event.position);
    Point high = low;
    for (int i = 0; i < shot->point_count; i++) {
        Point place = place_of(framing, shot->points[i].position);
        low = (Point){fminf(low.x, place.x), fminf(low.y, place.y)};
        high = (Point){fmaxf(high.x, place.x), fmaxf(high.y, place.y)};
    }
    float margin = -PATH_MARGIN * framing.scale;
    return rect_inset((Rect){low.x, low.y, high.x - low.x, high.y - low.y}, margin, margin);
}

/* The area to fit the arena into, so that the path fills the frame's. */
static Rect close_in(const DecidingShot *shot, const World *world, ViewFrame frame)
{
    Rect area = frame.area;
    Framing whole = tanks_render_framing(world, frame);
    Rect path = path_bounds(shot, whole);
    float zoom =
        fminf(CLOSE_SCALE / whole.scale, fminf(area.width / path.width, area.height / path.height));
    if (zoom < MIN_ZOOM) {
        return area;
    }

    Point centre = rect_centre(area);
    Point corner = point_subtract(whole.corner, centre);
    Point size = {2 * zoom * fabsf(corner.x), 2 * zoom * fabsf(corner.y)};
    Point slack = {fmaxf(size.x - area.width, 0) / 2, fmaxf(size.y - area.height, 0) / 2};
    Point shift = point_scale(point_subtract(centre, rect_centre(path)), zoom);
    shift = (Point){clamp(shift.x, -slack.x, slack.x), clamp(shift.y, -slack.y, slack.y)};
    return rect_around(point_add(centre, shift), size.x, size.y);
}

/* Faint where the shot has yet to go. */
static void draw_dots(const PathPicture *picture)
{
    const DecidingShot *shot = picture->shot;
    float along = DOT_SPACING;
    for (const PathPoint *to = shot->points + 1; to < shot->points + shot->point_count; to++) {
        const PathPoint *from = to - 1;
        Point start = place_of(picture->framing, from->position);
        Point end = place_of(picture->framing, to->position);
        float length = point_length(point_subtract(end, start));
        while (along < length) {
            float part = along / length;
            bool is_ahead = mix((float)from->tick, (float)to->tick, part) > picture->tick;
            draw_disc(picture->canvas, point_mix(start, end, part), DOT_RADIUS,
                      color_fade(picture->color, is_ahead ? AHEAD_OPACITY : 1));
            along += DOT_SPACING;
        }
        along -= length;
    }
}

/* From 0 to 1, for something that appears on that tick. */
static float grown_since(const PathPicture *picture, float tick)
{
    float age = picture->tick - tick;
    return age < 0 ? 0 : picture->calm ? 1 : ease_out(age / POP_TICKS);
}

/* The tank may have driven on. */
static void draw_origin(const PathPicture *picture)
{
    const PathPoint *first = picture->shot->points;
    float grown = grown_since(picture, (float)first->tick + FLASH_TICKS);
    if (grown > 0) {
        draw_ring(picture->canvas, place_of(picture->framing, first->position),
                  (DOT_SPACING - DOT_RADIUS) * grown, BADGE_EDGE, picture->color);
    }
}

static bool is_taken(Point place, const Point taken[], int count)
{
    for (int i = 0; i < count; i++) {
        if (point_length(point_subtract(place, taken[i])) < BADGE_SPACING) {
            return true;
        }
    }
    return false;
}

/* A shot may bounce twice in one place, so a badge moves on along the path to clear the others. */
static Point place_badge(const PathPicture *picture, const PathPoint *point, const Point taken[],
                         int count)
{
    Point place = place_of(picture->framing, point->position);
    Point way = point_subtract(place_of(picture->framing, point[1].position), place);
    Point step = point_scale(way, BADGE_RADIUS / fmaxf(point_length(way), 1));
    for (int nudges = 0; nudges < MAX_NUDGES && is_taken(place, taken, count); nudges++) {
        place = point_add(place, step);
    }
    return place;
}

static void draw_badges(const PathPicture *picture)
{
    const DecidingShot *shot = picture->shot;
    Canvas *canvas = picture->canvas;
    Point taken[MAX_PATH_POINTS];
    int count = 0;
    int bounces = 0;
    for (const PathPoint *point = shot->points; point < shot->points + shot->point_count - 1;
         point++) {
        float grown = grown_since(picture, (float)point->tick);
        if (point->mark == MARK_NONE || grown == 0) {
            continue;
        }

        Point place = place_badge(picture, point, taken, count);
        taken[count++] = place;
        if (point->mark != MARK_BOUNCE) {
            WeaponKind weapon = (WeaponKind)shot->kill.flight.projectile.weapon;
            art_icon(canvas, place, BADGE_RADIUS * grown,
                     point->mark == MARK_SHIELD ? WEAPON_SHIELD : weapon);
            continue;
        }
        draw_disc(canvas, place, BADGE_RADIUS * grown, picture->color);
        draw_disc(canvas, place, (BADGE_RADIUS - BADGE_EDGE) * grown, COLOR_TEXT);
        draw_labelf(canvas, place,
                    (LabelStyle){TYPE_KEY, color_fade(COLOR_SHADOW, grown), ALIGN_CENTRE}, "%d",
                    ++bounces);
    }
}

/* A ring shows which tank to watch, even an unseen one. A star takes its place. */
static void draw_target(const PathPicture *picture, Point tank)
{
    enum {
        DASHES = 10
    };
    const Kill *kill = &picture->shot->kill;
    Spot spot = framing_spot(picture->framing, tank, TARGET_RADIUS);
    if (picture->tick < (float)kill->tick) {
        draw_dashed_ring(picture->canvas, spot.centre, spot.radius, DASHES, BADGE_EDGE,
                         picture->color);
    }

    float radius = fmaxf(STAR_RADIUS * picture->framing.scale, 1.5f * BADGE_RADIUS) *
                   grown_since(picture, (float)kill->tick + FLASH_TICKS);
    if (radius > 0) {
        Point centre = place_of(picture->framing, kill->event.position);
        draw_star(picture->canvas, centre, radius, COLOR_ACCENT);
        draw_star(picture->canvas, centre, 0.62f * radius, COLOR_DANGER);
    }
}

void path_draw_round(const void *self, const void *visuals, const World *world, Canvas *canvas,
                     ViewFrame frame, int tick)
{
    const DecidingShot *shot = self;
    const TanksVisuals *seen = visuals;
    const Event *hit = &shot->kill.event;
    Rect clip = frame.area;
    frame.area = rect_inset(clip, BADGE_RADIUS, BADGE_RADIUS);
    frame.area = close_in(shot, world, frame);

    Color color = tank_color(world->stage, world->state, world->colors, hit->other);
    PathPicture picture = {canvas,
                           shot,
                           tanks_render_framing(world, frame),
                           theme_mark(theme_on(canvas, theme_of(world)), color),
                           (float)(tick - 1) + frame.between,
                           frame.reduced_motion};

    Spot spots[MAX_SEATS];
    canvas_clip(canvas, &clip);
    tanks_render(visuals, world, canvas, frame, spots);
    draw_dots(&picture);
    draw_origin(&picture);
    draw_target(&picture, tank_motion_look(&seen->tanks[hit->seat], frame.between, 0).position);
    draw_badges(&picture);
    canvas_clip(canvas, NULL);
}
