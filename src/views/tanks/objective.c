#include "views/tanks/objective.h"

#include "game/tanks/flags.h"
#include "game/tanks/missions.h"
#include "game/tanks/modes.h"
#include "game/tanks/waves.h"
#include "views/common/deeds.h"
#include "views/common/duration.h"
#include "views/tanks/gauges.h"
#include "views/tanks/picture.h"

enum {
    HURRY_TICKS = 10 * TICKS_PER_SECOND,
    MIN_FLAG_WORDS_WIDTH = 62,
    MAX_FLAG_WORDS_WIDTH = 130,
    MIN_BAR_WIDTH = 18,
    MIN_ROOMY_BAR_WIDTH = 48,
    MAX_BAR_WIDTH = 112,
};

/* What a row is made from. */
typedef struct Standing {
    const TanksStage *stage;
    const TanksState *state;
    const MatchConfig *config;
    SeatColors colors;
    bool is_brief; /* there is no room for all the words */
} Standing;

/* A seat of each side. Returns how many there are. */
static int list_sides(const TanksStage *stage, int seats[MAX_SEATS])
{
    int count = 0;
    for (int side = 0; side < MAX_SEATS; side++) {
        int seat = side_first_seat(stage, side);
        if (seat != NO_SEAT) {
            seats[count++] = seat;
        }
    }
    return count;
}

static Gauge side_gauge(const Standing *standing, int seat)
{
    int teams = standing->stage->teams;
    return (Gauge){teams > 0 ? SIGN_TEAM : SIGN_SEAT, team_of(seat, teams),
                   side_color(standing->colors, seat, teams), TYPE_HEADING};
}

static void add_goal(Gauges *row, const Standing *standing)
{
    gauges_add(row, (Gauge){.color = COLOR_QUIET, .type = TYPE_SMALL}, "%s",
               /* TRANSLATORS: Between the scores: how many points win. Very short. */
               F_(NC_("goal", "to {points}"), ARG("points", mode_points_to_win(standing->stage))));
}

static void add_clock(Gauges *row, const Standing *standing)
{
    int left = int_max(standing->stage->rules.limit_ticks - standing->state->tick, 0);
    if (standing->stage->rules.limit_ticks > 0) {
        char time[DURATION_SIZE];
        duration_format(left + TICKS_PER_SECOND - 1, time);
        Gauge clock = {standing->is_brief ? SIGN_NONE : SIGN_CLOCK,
                       .color = left <= HURRY_TICKS ? COLOR_DANGER : COLOR_TEXT, .type = TYPE_KEY,
                       .stands_apart = true};
        gauges_add(row, clock, "%s", time);
    }
}

static void list_kills(Gauges *row, const Standing *standing)
{
    int seats[MAX_SEATS];
    int count = list_sides(standing->stage, seats);
    for (int i = 0; i < count; i++) {
        Gauge kills = side_gauge(standing, seats[i]);
        kills.type = standing->is_brief ? TYPE_STRONG : TYPE_HEADING;
        gauges_add(row, kills, "%d", mode_points(standing->stage, standing->state, seats[i]));
        if (i == (count == 2 ? 0 : count - 1)) {
            add_goal(row, standing);
        }
    }
    add_clock(row, standing);
}

static void add_flag(Gauges *row, const Standing *standing, int side)
{
    const TeamFlag *flag = &standing->state->mode.flags[side];
    Gauge gauge = {
        SIGN_FLAG,
        side,
        flag_is_home(flag) ? COLOR_QUIET : COLOR_ACCENT,
        TYPE_KEY,
        .sign_color = flag_color(standing->stage, standing->colors, side),
        .min_width = standing->is_brief ? MIN_FLAG_WORDS_WIDTH : MAX_FLAG_WORDS_WIDTH * 3 / 4,
        .max_width = MAX_FLAG_WORDS_WIDTH,
        .stands_apart = side > 0,
        .is_whole = flag->carrier == NO_SEAT || seat_is_you(standing->config, flag->carrier)};
    if (flag->carrier != NO_SEAT) {
        /* TRANSLATORS: Beside the sign of a flag: who carries it. Very short. */
        static const Deed CARRIES = {N_("{name} has it"), N_("You have it")};
        char words[LABEL_SIZE];
        deed_say(words, &CARRIES, standing->config, (Parties){flag->carrier});
        gauges_add(row, gauge, "%s",
                   standing->is_brief ? SEAT_NAME(standing->config, flag->carrier) : words);
    } else {
        gauges_add(row, gauge, "%s",
                   flag_is_home(flag) ? C_("flag", "At home") : C_("flag", "Dropped"));
    }
}

static void list_flags(Gauges *row, const Standing *standing)
{
    add_flag(row, standing, 0);
    for (int side = 0; side < FLAG_SIDES; side++) {
        Gauge captures = {.color = flag_color(standing->stage, standing->colors, side),
                          .type = TYPE_HEADING,
                          .stands_apart = side == 0};
        gauges_add(row, captures, "%d", standing->state->mode.points[side]);
        if (side == 0) {
            add_goal(row, standing);
        }
    }
    add_flag(row, standing, 1);
    add_clock(row, standing);
}

static void list_hill(Gauges *row, const Standing *standing)
{
    const TanksStage *stage = standing->stage;
    const ModeState *mode = &standing->state->mode;
    int seats[MAX_SEATS];
    int count = list_sides(stage, seats);
    for (int i = 0; i < count; i++) {
        int side = stage->sides[seats[i]];
        Gauge bar = side_gauge(standing, seats[i]);
        bar.sign = side == mode->hill_holder ? SIGN_CROWN : bar.sign;
        bar.is_bar = true;
        bar.fill =
            (float)mode->points[side] / (float)(mode_points_to_win(stage) * TICKS_PER_SECOND);
        bar.min_width = standing->is_brief ? MIN_BAR_WIDTH : MIN_ROOMY_BAR_WIDTH;
        bar.max_width = MAX_BAR_WIDTH;
        gauges_add(row, bar, "%s", "");
    }
    if (!standing->is_brief) {
        gauges_add(row, (Gauge){.color = COLOR_QUIET, .type = TYPE_SMALL}, "%s",
                   F_(NC_("goal", "to {seconds} s"), ARG("seconds", mode_points_to_win(stage))));
    }
    add_clock(row, standing);
}

static void add_enemies(Gauges *row, const Standing *standing, Gauge gauge, int left)
{
    gauges_add(row, gauge, "%s",
               standing->is_brief
                   /* TRANSLATORS: Of enemies, where there is little room. */
                   ? P_("{count} left", "{count} left", left)
                   : P_("{count} enemy left", "{count} enemies left", left));
}

static void list_waves(Gauges *row, const Standing *standing)
{
    const ModeState *mode = &standing->state->mode;
    gauges_add(row, (Gauge){.color = COLOR_ACCENT, .type = TYPE_STRONG}, "%s",
               F_("Wave {wave}", ARG("wave", mode->wave)));
    Gauge words = {.color = COLOR_TEXT, .type = TYPE_KEY, .stands_apart = true};
    if (mode->wave_wait > 0) {
        /* TRANSLATORS: Of the next wave. {seconds} counts down, and has no unit. */
        gauges_add(
            row, words, "%s",
            F_("Starts in {seconds}", ARG("seconds", duration_seconds_left(mode->wave_wait))));
    } else {
        add_enemies(row, standing, words, waves_enemies_left(standing->stage, standing->state));
    }
    add_clock(row, standing);
}

static Gauge star_gauge(bool is_in_reach)
{
    return (Gauge){is_in_reach ? SIGN_STAR : SIGN_LOST_STAR,
                   .color = is_in_reach ? COLOR_TEXT : COLOR_QUIET, .type = TYPE_KEY,
                   .stands_apart = true};
}

/* Each star stands by what earns it. */
static void list_mission(Gauges *row, const Standing *standing)
{
    const TanksStage *stage = standing->stage;
    const TanksState *state = standing->state;
    bool has_failed = state->decided_tick > 0 && state->mode.winners == 0;
    unsigned stars = has_failed ? 0 : mission_stars_in_reach(stage, state);
    add_enemies(row, standing, star_gauge(stars & STAR_CLEARED),
                mission_enemies_left(stage, state));

    char time[DURATION_SIZE];
    char par[DURATION_SIZE];
    duration_format(state->tick, time);
    duration_format((int64_t)mission_par_seconds(&stage->map) * TICKS_PER_SECOND, par);
    gauges_add(row, star_gauge(stars & STAR_IN_TIME), "%s / %s", time, par);
    gauges_add(row, star_gauge(stars & STAR_FEW_SHOTS), "%s",
               P_("{fired} / {count} shot", "{fired} / {count} shots",
                  mission_par_shots(&stage->map), ARG("fired", mission_shots(stage, state))));
}

bool tanks_has_objective(const World *world)
{
    return stage_has_mode(world->stage);
}

void tanks_draw_objective(Canvas *canvas, Rect area, const World *world, const MatchConfig *config)
{
    static void (*const LISTS[MODE_COUNT])(Gauges *, const Standing *) = {
        [MODE_DEATHMATCH] = list_kills, [MODE_FLAG] = list_flags,      [MODE_HILL] = list_hill,
        [MODE_WAVES] = list_waves,      [MODE_MISSION] = list_mission,
    };
    Standing standing = {world->stage, world->state, config, world->colors};
    Gauges row;
    row.count = 0;
    LISTS[standing.stage->rules.mode](&row, &standing);
    if (gauges_width(canvas, &row) > area.width) {
        standing.is_brief = true;
        row.count = 0;
        LISTS[standing.stage->rules.mode](&row, &standing);
    }
    gauges_draw(canvas, area, &row);
}
