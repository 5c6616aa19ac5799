#include "screens/play/hud/scoreboard.h"

#include "net/connection_match.h"
#include "screens/common/pictures.h"
#include "ui/access.h"
#include "views/common/seat_names.h"
#include "views/common/teams.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_CARD_WIDTH = 250,
    ROOMY_CARD_WIDTH = 200,
    USUAL_CHIP_WIDTH = 156,
    TEAM_CHIP_WIDTH = 190, /* a team's scores are long */
    ROOMY_CHIP_WIDTH = 120,
    NAMED_CHIP_WIDTH = 84,
    MIN_NAME_WIDTH = 36,
};

static const float POP_SECONDS = 0.6f;
/* The score is wholly in the accent's colour until this much of its pop is left. */
static const float ACCENT_SHARE = 1.0f / 8;
static const float SCORER_TINT = 0.35f;
static const float OUT_FADE = 0.5f;

typedef enum Slot {
    SLOT_FULL_HEIGHT, /* beside both lines */
    SLOT_NAME_LINE,
    SLOT_STATUS_LINE,
} Slot;

/* A card has two lines, the name and the status, with a badge before them and the score after. */
typedef struct CardLook {
    Insets padding;
    float name_height;
    Type name;
    Slot badge_slot;
    float badge_width;
    float badge_radius;
    float badge_gap;
    Slot score_slot;
    Type score;
    float score_gap;
    float swell; /* of a fresh score; less on a chip, which may lie at the top of the screen */
} CardLook;

static const CardLook ROOMY_CARD = {
    .padding = {0, 9, 16, 9},
    .name_height = 29,
    .name = TYPE_STRONG,
    .badge_slot = SLOT_FULL_HEIGHT,
    .badge_width = 70,
    .badge_radius = 22,
    .score_slot = SLOT_FULL_HEIGHT,
    .score = TYPE_SCORE,
    .score_gap = 6,
    .swell = 1,
};
static const CardLook NARROW_CARD = {
    .padding = PAD(10, 6),
    .name_height = 22,
    .name = TYPE_KEY,
    .badge_slot = SLOT_STATUS_LINE,
    .badge_width = 28,
    .badge_radius = 14,
    .badge_gap = 5,
    .score_slot = SLOT_STATUS_LINE,
    .score = TYPE_HEADING,
    .score_gap = 3,
    .swell = 1,
};
static const CardLook ROOMY_CHIP = {
    .padding = PAD(8, 3),
    .name_height = 20,
    .name = TYPE_KEY,
    .badge_slot = SLOT_FULL_HEIGHT,
    .badge_width = 28,
    .badge_radius = 14,
    .badge_gap = 6,
    .score_slot = SLOT_NAME_LINE,
    .score = TYPE_STRONG,
    .score_gap = 4,
    .swell = 0.5f,
};
/* It leaves most of its upper line to the name. */
static const CardLook NAMED_CHIP = {
    .padding = PAD(5, 3),
    .name_height = 20,
    .name = TYPE_KEY,
    .badge_slot = SLOT_STATUS_LINE,
    .badge_width = 17,
    .badge_radius = 8.5f,
    .badge_gap = 3,
    .score_slot = SLOT_NAME_LINE,
    .score = TYPE_STRONG,
    .score_gap = 4,
    .swell = 0.5f,
};
/* It has no room for a name. */
static const CardLook NARROW_CHIP = {
    .padding = PAD(4, 3),
    .name_height = 20,
    .name = TYPE_KEY,
    .badge_slot = SLOT_NAME_LINE,
    .badge_width = 17,
    .badge_radius = 8.5f,
    .score_slot = SLOT_NAME_LINE,
    .score = TYPE_STRONG,
    .swell = 0.5f,
};

typedef struct ScoreCard {
    const Hud *hud;
    const CardLook *look;
    int seat;
} ScoreCard;

/* From 1 at the moment that a seat scores, down to 0. */
static float freshness(const Scene *scene, int seat)
{
    const Match *match = scene->match;
    bool scored =
        match->phase == PHASE_INTERMISSION && (match->latest.outcome.winners & seat_bit(seat));
    return scored ? 1 - ease_out(scene_phase_seconds(scene) / POP_SECONDS) : 0;
}

static void open_slot(const ScoreCard *card, Slot slot, Size height)
{
    Ui *ui = card->hud->ui;
    const CardLook *look = card->look;
    ui_open(ui, (UiBox){.height = height, .flow = FLOW_ROW});
    if (look->badge_slot == slot) {
        picture_badge(
            ui,
            (UiBox){EXACTLY(look->badge_width + look->badge_gap), .padding.right = look->badge_gap},
            scene_badge(&card->hud->session->scene, card->seat, look->badge_radius));
    }
}

static int score_of(const Hud *hud, int seat)
{
    const Scene *scene = &hud->session->scene;
    bool for_score =
        match_is_run(scene->match) || (hud_has_objective(hud) && !hud_counts_rounds(hud));
    return for_score ? scene->view->score(&scene->match->world, seat)
                     : scene->match->standings.wins[seat];
}

static void score(const ScoreCard *card)
{
    const Scene *scene = &card->hud->session->scene;
    const CardLook *look = card->look;
    float fresh = freshness(scene, card->seat);
    bool long_score =
        look->score == TYPE_SCORE && config_contest(&scene->match->config).cooperative;
    TextStyle style = {long_score ? TYPE_HEADING : look->score,
                       color_mix(COLOR_TEXT, COLOR_ACCENT, fminf(fresh / ACCENT_SHARE, 1)),
                       ALIGN_RIGHT, .smaller = TYPE_BIT(TYPE_KEY),
                       .swell = hud_reduces_motion(card->hud) ? 0 : look->swell * fresh};
    ui_textf(card->hud->ui, (UiBox){.padding.left = look->score_gap}, style, "%d",
             score_of(card->hud, card->seat));
}

static void close_slot(const ScoreCard *card, Slot slot)
{
    if (card->look->score_slot == slot) {
        score(card);
    }
    ui_close(card->hud->ui);
}

static void paint_name(Canvas *canvas, Rect area, const void *data)
{
    const ScoreCard *card = data;
    if (card->look != &NARROW_CHIP && area.width >= MIN_NAME_WIDTH) {
        draw_seat_name(canvas, rect_west(area),
                       (LabelStyle){card->look->name, COLOR_TEXT, .max_width = area.width},
                       &card->hud->session->scene.match->config, card->seat);
    }
}

static bool has_left(const Match *match, int seat)
{
    return (match->departed | match->vacant) & seat_bit(seat);
}

/* In the fullest words that fit. */
static void draw_dropped(Canvas *canvas, Rect area, int seconds)
{
    static const char *const WORDINGS[] = {
        /* TRANSLATORS: Of a player's connection, with the time for which their seat is kept. The
         * next two are the same for ever less room. */
        N_("Dropped · {seconds} s"), N_("Lost · {seconds} s"), N_("{seconds} s")};
    char text[LABEL_SIZE];
    for (int i = 0; i < COUNT_OF(WORDINGS); i++) {
        text_say(text, sizeof text, WORDINGS[i], ARG("seconds", seconds));
        if (label_size(canvas, text, (LabelStyle){.type = TYPE_KEY}).x <= area.width) {
            break;
        }
    }
    draw_label(canvas, rect_west(area),
               (LabelStyle){TYPE_KEY, COLOR_DANGER, .max_width = area.width}, text);
}

static void paint_status(Canvas *canvas, Rect area, const void *data)
{
    const ScoreCard *card = data;
    const Scene *scene = &card->hud->session->scene;
    const ServerConnection *server = card->hud->server;
    LabelStyle style = {TYPE_KEY, COLOR_TEXT, .max_width = area.width};
    if (has_left(scene->match, card->seat)) {
        draw_label(canvas, rect_west(area), style, C_("has left the match", "Left"));
    } else if (server && server->room.seats[card->seat].dropped) {
        draw_dropped(canvas, area, connection_seconds_kept(server, card->seat));
    } else {
        scene->view->draw_status(canvas, area, &scene->match->world, card->seat);
    }
}

static void score_card(const ScoreCard *card, float radius)
{
    Ui *ui = card->hud->ui;
    const Scene *scene = &card->hud->session->scene;
    int teams = scene_teams(scene);
    Color color = scene_side_color(scene, card->seat);
    ui_open(
        ui,
        (UiBox){.padding = card->look->padding,
                .background = color_mix(team_panel_color(card->seat, teams), color,
                                        SCORER_TINT * freshness(scene, card->seat)),
                .border = session_has_person(card->hud->session, card->seat) ? color : (Color){0},
                .border_width = FOCUS_WIDTH,
                .radius = radius,
                .fade = scene_is_out(scene, card->seat) || has_left(scene->match, card->seat)
                            ? OUT_FADE
                            : 0});

    access_mark(ui, MARK_LINE, NULL);

    open_slot(card, SLOT_FULL_HEIGHT, (Size)FILL);
    ui_open(ui, (UiBox){.width = FILL});
    open_slot(card, SLOT_NAME_LINE, (Size)EXACTLY(card->look->name_height));
    ui_picture(ui, (UiBox){.width = FILL}, paint_name, card, sizeof *card);
    if (access_is_wanted(ui)) {
        access_text(ui, SEAT_NAME(&scene->match->config, card->seat));
    }
    close_slot(card, SLOT_NAME_LINE);
    open_slot(card, SLOT_STATUS_LINE, (Size)FILL);
    ui_picture(ui, (UiBox){.width = FILL}, paint_status, card, sizeof *card);
    close_slot(card, SLOT_STATUS_LINE);
    ui_close(ui);
    close_slot(card, SLOT_FULL_HEIGHT);
    ui_close(ui);
}

/* Team by team. Returns how many seats have a card. */
static int list_seats(const Scene *scene, int shown[MAX_SEATS])
{
    int teams = scene_teams(scene);
    int count = 0;
    for (int team = 0; team < MAX_SEATS; team++) {
        for (int seat = 0; seat < scene->match->config.seat_count; seat++) {
            if (team_of(seat, teams) == team && !match_seat_is_empty(scene->match, seat)) {
                shown[count++] = seat;
            }
        }
    }
    return count;
}

float scoreboard_chips_width(const Scene *scene)
{
    int shown[MAX_SEATS];
    int width =
        config_contest(&scene->match->config).cooperative ? TEAM_CHIP_WIDTH : USUAL_CHIP_WIDTH;
    return (float)(list_seats(scene, shown) * width);
}

static const CardLook *look_for(bool chip, float width)
{
    if (chip && width < NAMED_CHIP_WIDTH) {
        return &NARROW_CHIP;
    }
    if (chip) {
        return width >= ROOMY_CHIP_WIDTH ? &ROOMY_CHIP : &NAMED_CHIP;
    }
    return width >= ROOMY_CARD_WIDTH ? &ROOMY_CARD : &NARROW_CARD;
}

void scoreboard_draw(const Hud *hud, Rect row)
{
    int shown[MAX_SEATS];
    int count = list_seats(&hud->session->scene, shown);
    if (count == 0) {
        return;
    }
    bool chip = row.height < SCOREBOARD_HEIGHT;
    float gap = chip ? SPACE_TINY : SPACE_CONTROLS;
    float width = fminf((row.width + gap) / (float)count - gap, MAX_CARD_WIDTH);

    ui_begin_layout(hud->ui, row);
    ui_open(hud->ui, (UiBox){EXACTLY((float)count * (width + gap) - gap), EXACTLY(row.height),
                             .flow = FLOW_GRID, .columns = count, .gap = gap});
    for (int i = 0; i < count; i++) {
        score_card(&(ScoreCard){hud, look_for(chip, width), shown[i]},
                   chip ? CONTROL_RADIUS : PANEL_RADIUS);
    }
    ui_close(hud->ui);
    ui_end_layout(hud->ui);
}

/* A team has the wins of any of its seats. Points are each seat's own. */
void scoreboard_announce(const Hud *hud)
{
    const Scene *scene = &hud->session->scene;
    int teams = hud_counts_rounds(hud) ? scene_teams(scene) : 0;
    int shown[MAX_SEATS];
    int count = access_is_wanted(hud->ui) ? list_seats(scene, shown) : 0;
    char text[MAX_SEATS * LABEL_SIZE] = "";
    for (int i = 0; i < count; i++) {
        int side = team_of(shown[i], teams);
        if (i == 0 || side != team_of(shown[i - 1], teams)) {
            const char *name = teams > 0 ? team_name(side) : SEAT_NAME(&scene->match->config, side);
            const char *line =
                F_("{name}: {score}", ARG("name", name), ARG("score", score_of(hud, shown[i])));
            size_t used = strlen(text);
            snprintf(text + used, sizeof text - used, "%s%s", i > 0 ? " · " : "", line);
        }
    }
    access_announce(hud->ui, text);
}
