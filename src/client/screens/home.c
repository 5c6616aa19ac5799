/* The home screen: a live card for the game, and the ways into it. */
#include "bot/registry.h"
#include "client/app.h"
#include "client/draw/shapes.h"
#include "client/play/demo.h"
#include "client/ui/page.h"

#include <stdio.h>

enum {
    BUTTON_HEIGHT = 80,
    BUTTON_GAP = 16,
    CARD_TEXT_WIDTH = 250,
    DEMO_SEATS = 4
};

typedef struct Home {
    Demo demo;
} Home;

/* The name, and a shell banking off an unseen wall above it. */
static void draw_logo(Canvas *canvas, Rect head)
{
    Point left = rect_west(head);
    float width =
        draw_label(canvas, left, (LabelStyle){.type = TYPE_LOGO, .color = COLOR_TEXT}, "Bankshot");

    Point start = {left.x + width + 14, left.y + 16};
    Point bank = {start.x + 32, left.y - 20};
    Point shell = {bank.x + 38, left.y + 18};
    for (int dot = 0; dot < 4; dot++) {
        float along = (float)dot / 4;
        draw_disc(canvas, point_mix(start, bank, along), 2, COLOR_ACCENT);
        draw_disc(canvas, point_mix(bank, shell, along * 0.9f), 2, COLOR_ACCENT);
    }
    draw_disc(canvas, shell, 7, COLOR_ACCENT);
}

static void draw_card_text(Canvas *canvas, Rect area, const Game *game)
{
    const View *view = view_of(game);
    Rect badges = cut_top(&area, 56);
    for (int seat = 0; seat < DEMO_SEATS; seat++) {
        view->draw_badge(canvas, (Spot){rect_centre(cut_left(&badges, 50)), 20}, seat);
    }

    LabelStyle quiet = {TYPE_BODY, COLOR_QUIET, .max_width = area.width};
    draw_labelf(canvas, rect_west(cut_bottom(&area, 28)), quiet, "%d to %d players",
                game->min_seats, game->max_seats);
    draw_label(canvas, rect_west(cut_bottom(&area, 28)), quiet, game->tagline);
    draw_label(canvas, rect_west(cut_bottom(&area, 56)),
               (LabelStyle){.type = TYPE_TITLE, .color = COLOR_TEXT}, game->title);
}

static bool game_card(Client *client, Home *home, Rect rect, const Game *game)
{
    Ui *ui = &client->ui;
    bool chosen = widget_card(ui, rect).chosen;
    Rect inside = rect_inset(rect, PANEL_PADDING, PANEL_PADDING - 4);
    draw_card_text(ui->canvas, cut_left(&inside, CARD_TEXT_WIDTH + PANEL_GAP), game);

    MatchConfig wanted = config_standard(game);
    wanted.seat_count = int_min(DEMO_SEATS, game->max_seats);
    view_of(game)->fit_rules(&wanted.rules, inside.width / inside.height);
    demo_advance(&home->demo, &wanted, ui->seconds);
    scene_draw(&home->demo.scene, ui->canvas, inside, true);
    return chosen;
}

/* Opens the set-up as it was left, but with two people if they are wanted and it has fewer. */
static void open_setup(Client *client, const Game *game, bool together)
{
    client->draft = client->settings.lineups[game_index(game)];
    if (together && lineup_people(&client->draft) < 2) {
        Lineup pair = lineup_standard(game, 2);
        pair.rules = client->draft.rules;
        pair.goal = client->draft.goal;
        lineup_assign_controls(&pair, &client->devices);
        client->draft = pair;
    }
    app_go(client, &SETUP_SCREEN);
}

/* Returns whether Play was chosen. */
static bool ways_to_play(Client *client, Rect row, const Game *game)
{
    Ui *ui = &client->ui;
    int count = client->hooks.wire.type ? 4 : 3;
    char duel[LABEL_SIZE];
    snprintf(duel, sizeof duel, "You against %s", roster_of(game)->usual->title);

    ui_prefer_next(ui);
    bool play = widget_button(ui, rect_column(row, 0, count, BUTTON_GAP),
                              (ButtonLook){"Play", duel, .primary = true});
    ButtonLook together = {.title = "Play together", .subtitle = "On one screen"};
    if (widget_button(ui, rect_column(row, 1, count, BUTTON_GAP), together)) {
        open_setup(client, game, true);
    }
    ButtonLook custom = {.title = "Custom match", .subtitle = "Seats, bots and rules"};
    if (widget_button(ui, rect_column(row, 2, count, BUTTON_GAP), custom)) {
        open_setup(client, game, false);
    }
    ButtonLook online = {.title = "Play online", .subtitle = "Host, or join by a link"};
    if (client->hooks.wire.type &&
        widget_button(ui, rect_column(row, 3, count, BUTTON_GAP), online)) {
        app_go(client, &CONNECT_SCREEN);
    }
    return play;
}

static void corner_links(Client *client, Page *page)
{
    Ui *ui = &client->ui;
    Rect quit = page_link_slot(ui, page, "Quit");
    Rect settings = page_link_slot(ui, page, "Settings");
    if (page_link(ui, page, "Replays")) {
        app_go(client, &REPLAYS_SCREEN);
    }
    if (widget_link(ui, settings, "Settings")) {
        app_go(client, &SETTINGS_SCREEN);
    }
    client->quitting |= widget_link(ui, quit, "Quit");
}

static void frame(Client *client, void *state)
{
    Ui *ui = &client->ui;
    const Game *game = GAMES[0];
    Page page = page_layout(ui);
    Rect buttons = cut_bottom(&page.body, BUTTON_HEIGHT);
    cut_bottom(&page.body, PANEL_GAP);

    bool play = game_card(client, state, page.body, game);
    if (ways_to_play(client, buttons, game) || play) {
        Lineup duel = lineup_standard(game, 1);
        client_play(client, &duel);
    }

    corner_links(client, &page);
    draw_logo(ui->canvas, page.head);
    page_foot(ui, &page, false);
}

static void enter(Client *client, void *state)
{
    Home *home = state;
    home->demo.seed = random_next(&client->random);
}

static void leave(void *state)
{
    Home *home = state;
    demo_stop(&home->demo);
}

const Screen HOME_SCREEN = {"Bankshot", sizeof(Home), enter, frame, leave};
