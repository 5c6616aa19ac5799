/* The platformer's level select and guide, and neo on its way through the levels with a look. */
#include "game/platformer/platformer.h"
#include "bot/registry.h"
#include "game/platformer/campaign.h"
#include "game/platformer/round.h"
#include "screens/common/campaign.h"
#include "tours.h"

enum {
    FIRST_LEVEL_WITH_A_LOOK = 6,
    PICTURES_PER_LEVEL = 3
};

static void watch_level(Tour *tour, int level)
{
    Lineup lineup = campaign_lineup(&PLATFORMER_GAME, level);
    lineup.seat_count = 0;
    lineup_add_seat(&lineup, (Entrant){ENTRANT_BOT, .bot = roster_of(&PLATFORMER_GAME)->usual});
    client_play(tour->app->client, &lineup);
    for (int picture = 0; picture < PICTURES_PER_LEVEL; picture++) {
        char name[LABEL_SIZE];
        snprintf(name, sizeof name, "level-%d-%d", level, picture);
        tour_run(tour, picture == 0 ? 4 : 11);
        tour_shoot(tour, name);
    }
}

void tour_platformer(Tour *tour)
{
    for (int level = 1; level < FIRST_LEVEL_WITH_A_LOOK; level++) {
        StoredValue best = {"platformer.best", "", "12480 in 7321"};
        snprintf(best.key, sizeof best.key, "level%d", level);
        app_store(tour->app, best);
    }
    tour_relaunch(tour);
    tour_press(tour, "Platformer");
    tour_press(tour, "Levels");
    tour_shoot(tour, "levels-later");
    tour_shoot_the_end(tour, "levels-end");

    tour_press(tour, CAMPAIGN_TITLES[7]);
    tour_run(tour, 3.5f);
    PlatformerState *state = app_scene(tour->app)->match->world.state;
    Vec far_right = vec_add(state->camera, (Vec){SCREEN_WIDTH - 2 * TILE, 6 * TILE});
    state->entities[state->entity_count++] =
        entity_create((EntityPlacement){ENTITY_ARROW, far_right, {-1, 0}});
    tour_shoot(tour, "level-explanation");
    tour_send(tour, INPUT_PAUSE);
    tour_shoot(tour, "pause-platformer");
    tour_press(tour, "Guide");
    tour_shoot(tour, "guide-platformer");

    for (int level = FIRST_LEVEL_WITH_A_LOOK; level <= CAMPAIGN_LEVELS; level++) {
        watch_level(tour, level);
    }
    tour_relaunch(tour);
}
