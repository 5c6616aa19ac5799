#include "views/common/teams.h"

#include "base/translation.h"
#include "media/shapes.h"

#include <assert.h>

static const float PANEL_TINT = 0.17f;
static const float EMBLEM_RIM = 1.35f;

static const struct {
    const char *name;
    int sides;
    float radians;
    float size; /* which makes them look equally large */
} TEAMS[] = {
    {N_("Orange team"), 3, -TAU / 4, 1.2f},
    {N_("Blue team"), 4, TAU / 8, 1.05f},
    {N_("Green team"), 16, 0, 0.85f},
    {N_("Yellow team"), 4, 0, 1.1f},
};

const char *color_name(int color)
{
    static const char *const NAMES[SEAT_COLOR_COUNT] = {
        NC_("colour", "Orange"), NC_("colour", "Blue"), NC_("colour", "Green"),
        NC_("colour", "Yellow"), NC_("colour", "Pink"), NC_("colour", "Violet"),
        NC_("colour", "White"),  NC_("colour", "Brown")};
    return _(NAMES[color]);
}

const char *team_name(int team)
{
    assert(team < COUNT_OF(TEAMS));
    return _(TEAMS[team].name);
}

void draw_team_emblem(Canvas *canvas, Point centre, float radius, int team)
{
    assert(team < COUNT_OF(TEAMS));
    radius *= TEAMS[team].size;
    draw_polygon(canvas, centre, radius * EMBLEM_RIM, TEAMS[team].sides, TEAMS[team].radians,
                 COLOR_SHADOW);
    draw_polygon(canvas, centre, radius, TEAMS[team].sides, TEAMS[team].radians, SEAT_COLORS[team]);
}

Color team_panel_color(int seat, int teams)
{
    return color_mix(COLOR_PANEL, SEAT_COLORS[team_of(seat, teams)], teams > 0 ? PANEL_TINT : 0);
}
