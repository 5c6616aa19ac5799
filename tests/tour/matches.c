#include "bot/registry.h"
#include "game/platformer/platformer.h"
#include "game/snake/snake.h"
#include "game/tanks/tanks.h"
#include "support/tanks_fixture.h"
#include "tours.h"
#include "views/tanks/themes.h"

static void play(Tour *tour, const Game *game, int people, const char *bots, const char *rules)
{
    Lineup lineup = lineup_standard(game, people);
    Error error;
    lineup.seat_count = people;
    lineup.goal.count = 1;
    for (const char *letter = bots; *letter != '\0'; letter++) {
        const Bot *bot = roster_find(roster_of(game), *letter == 'n' ? "neo" : "smith", &error);
        lineup_add_seat(&lineup, (Entrant){ENTRANT_BOT, .bot = bot});
    }
    lineup.goal = goal_for(game, &lineup.rules, lineup.seat_count, lineup.goal);
    if (rules) {
        lineup.rules = tanks_rules(rules);
    }
    client_play(tour->app->client, &lineup);
    tour_run(tour, 0.5f);
}

/* What shows for only a moment: the sign of an empty cannon, a weapon's tip, a long headline, and
 * the banner of a round. */
static void show_passing_words(Tour *tour)
{
    Lineup lineup = lineup_standard(&TANKS_GAME, 1);
    lineup.seat_count = 1;
    lineup_add_seat(&lineup, (Entrant){ENTRANT_BOT, .bot = &IDLE_BOT});
    lineup.rules = tanks_rules("time_limit=15 crates=on");
    client_play(tour->app->client, &lineup);
    tour_run(tour, 3.5f);

    Scene *scene = app_scene(tour->app);
    const Match *match = scene->match;
    TanksState *state = match->world.state;
    state->tanks[0].ammo = 0;
    app_tap(tour->app, KEY_SPACE);
    tour_shoot(tour, "match-empty");

    const Maze *maze = &((const TanksStage *)match->world.stage)->maze;
    int cell = maze_cell_at(maze, state->tanks[0].pose.position);
    state->tanks[0].pose.position = maze_cell_centre(maze, cell);
    state->crates[state->crate_count++] = (Crate){cell, WEAPON_HOMING};
    scene->view->narrate(&(Event){TANKS_DESTROYED, 1, 0, .item = WEAPON_HOMING}, &match->world,
                         &match->config, scene->waiting[scene->waiting_count++]);
    tour_run(tour, 0.3f);
    tour_shoot(tour, "match-tip");

    while (match->phase == PHASE_PLAYING) {
        app_frame(tour->app, 0.25f);
    }
    tour_run(tour, 0.5f);
    tour_shoot(tour, "match-banner");
}

void tour_matches(Tour *tour)
{
    show_passing_words(tour);
    play(tour, &TANKS_GAME, 1, "n", "");
    tour_shoot(tour, "match-countdown");
    tour_send(tour, INPUT_PAUSE);
    tour_shoot(tour, "pause");
    app_tap(tour->app, KEY_MIND);
    tour_send(tour, INPUT_BACK);
    tour_shoot(tour, "leave-question");
    tour_press(tour, "Stay");
    tour_press(tour, "Resume");
    tour_run(tour, 2.6f);
    tour_shoot(tour, "match-mind");
    tour_run_until(tour, "Results - Bankshot");
    tour_run(tour, 6);
    tour_shoot(tour, "results");
    tour_press(tour, "Watch the replay");
    tour_run(tour, 3);
    tour_shoot(tour, "replay");

    play(tour, &TANKS_GAME, 2, "ssssss", "teams=2 crates=on");
    tour_shoot(tour, "match-party");
    tour_send(tour, INPUT_PAUSE);
    tour_shoot(tour, "pause-party");
    tour_press(tour, "Resume");
    tour_run_until(tour, "Results - Bankshot");
    tour_run(tour, 6);
    tour_shoot(tour, "results-party");

    play(tour, &SNAKE_GAME, 1, "", NULL);
    tour_shoot(tour, "match-snake");
    tour_run_until(tour, "Results - Bankshot");
    tour_run(tour, 6);
    tour_shoot(tour, "results-snake");
    play(tour, &PLATFORMER_GAME, 1, "", NULL);
    tour_run(tour, 3);
    tour_shoot(tour, "match-platformer");

    tour_relaunch(tour);
    tour_press(tour, "Replays");
    tour_shoot(tour, "replays");
    tour_press(tour, "Back");
}

/* One person among smiths, in each mode and each theme. */
void tour_modes(Tour *tour)
{
    static const struct {
        const char *name;
        const char *bots;
        const char *rules;
        ThemeKind theme;
        float seconds;
    } ROUNDS[] = {
        {"deathmatch", "sssssss", "preset=deathmatch crates=on breakable=25 fences=15", THEME_PAPER,
         14},
        {"flag", "sss", "preset=flag map=yards", THEME_DESERT, 12},
        {"hill", "ss", "preset=hill map=quarry", THEME_SNOW, 16.5f},
        {"hill-crowded", "sssssss", "preset=hill", THEME_SLATE, 13},
        {"waves", "nn", "preset=waves", THEME_SLATE, 17},
        {"mission-3", "n", "preset=missions mission=3", THEME_CIRCUIT, 3},
        {"mission-14", "n", "preset=missions mission=14", THEME_PAPER, 3},
        {"mission-16", "n", "preset=missions mission=16", THEME_DESERT, 5},
        {"mission-24", "n", "preset=missions mission=24", THEME_SNOW, 5},
    };
    for (int i = 0; i < COUNT_OF(ROUNDS); i++) {
        char name[LABEL_SIZE];
        play(tour, &TANKS_GAME, 1, ROUNDS[i].bots, ROUNDS[i].rules);
        Scene *scene = app_scene(tour->app);
        ((Match *)scene->match)->world.scenery = (int)ROUNDS[i].theme;
        snprintf(name, sizeof name, "%s-opening", ROUNDS[i].name);
        tour_shoot(tour, name);
        tour_run(tour, 2.5f + ROUNDS[i].seconds);
        tour_shoot(tour, ROUNDS[i].name);
    }

    play(tour, &TANKS_GAME, 1, "", "preset=missions");
    tour_send(tour, INPUT_PAUSE);
    tour_shoot(tour, "pause-mission");
    tour_press(tour, "Guide");
    tour_shoot(tour, "guide-enemies");
    tour_relaunch(tour);
}

/* Matches between bots, each played until one ends in a shot with that title, if it has one. */
void tour_endings(Tour *tour)
{
    static const struct {
        const char *name;
        const char *bots;
        const char *rules;
        ThemeKind theme;
        const char *title;
    } MATCHES[] = {
        {"duel", "ss", "", THEME_PAPER, N_("Two-wall bank shot")},
        {"crowd", "ssssssss", "preset=deathmatch points=6 crates=on breakable=25", THEME_DESERT,
         ""},
        {"teams", "ssss", "preset=party teams=2", THEME_CIRCUIT, N_("Homing missile")},
        {"frag", "sss", "preset=party", THEME_SLATE, "Frag"},
        {"mission", "n", "preset=missions mission=3", THEME_SNOW, ""},
    };
    Highlight *highlight = &tour->app->client->match.review.highlight;
    for (int i = 0; i < COUNT_OF(MATCHES); i++) {
        do {
            play(tour, &TANKS_GAME, 0, MATCHES[i].bots, MATCHES[i].rules);
            while (strcmp(tour->app->title, _("Playing - Bankshot")) == 0) {
                app_frame(tour->app, 0.25f);
            }
        } while (!highlight->visuals ||
                 (MATCHES[i].title[0] != '\0' &&
                  strcmp(highlight->summary.title, _(MATCHES[i].title)) != 0));
        highlight->playback.match.world.scenery = (int)MATCHES[i].theme;

        static const char *const MOMENTS[] = {"shot", "hit", "awards"};
        const int ticks[] = {highlight->summary.hit_tick - TICKS_PER_SECOND / 4,
                             highlight->summary.hit_tick + TICKS_PER_SECOND / 2, INT32_MAX};
        for (int moment = 0; moment < COUNT_OF(MOMENTS); moment++) {
            while (highlight->tick < ticks[moment] &&
                   strcmp(tour->app->title, _("Results - Bankshot")) != 0) {
                tour_run(tour, 0.1f);
            }
            tour_run(tour, highlight->visuals ? 0 : 2);
            char name[LABEL_SIZE];
            snprintf(name, sizeof name, "%s-%s", MATCHES[i].name, MOMENTS[moment]);
            tour_shoot(tour, name);
        }
    }
    tour_relaunch(tour);
}
