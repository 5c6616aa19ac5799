#include "game/platformer/loader.h"
#include "tours.h"

static void tour_other_setups(Tour *tour)
{
    app_store(tour->app, (StoredValue){"snake", "seats", "keys1 mouse pad1 rival3"});
    tour_relaunch(tour);
    tour_press(tour, "Snake");
    tour_press(tour, "Custom match");
    tour_shoot(tour, "setup-snake");
    tour_shoot_the_end(tour, "setup-snake-end");
    tour_press(tour, "Back");
    tour_press(tour, "Platformer");
    tour_shoot(tour, "home-platformer");
    tour_press(tour, "Play together");
    tour_shoot(tour, "setup-platformer");
    tour_shoot_the_end(tour, "setup-platformer-end");
    tour_press(tour, "Back");
}

static void tour_level_error(Tour *tour)
{
    static const char TILES[] = "2 1\n0 9\n";
    LevelSource source = {"", .tiles = {"hill.lvl", {(const uint8_t *)TILES, sizeof TILES - 1}}};
    Error error;
    level_load(&source, &(Buffer){0}, &error);
    client_show_level_error(tour->app->client, &error);
    tour_run(tour, 0.1f);
    tour_shoot(tour, "level-error");
    tour_press(tour, "Home");
}

void tour_menus(Tour *tour)
{
    tour_shoot(tour, "home");
    tour_press(tour, "Replays");
    tour_shoot(tour, "replays-empty");
    tour_press(tour, "Back");
    tour_press(tour, "Settings");
    tour_shoot(tour, "settings");
    tour_shoot_the_end(tour, "settings-end");
    tour_press(tour, "Back");
    tour_press(tour, "Play together");
    tour_shoot(tour, "together");
    tour_press(tour, "Back");

    app_store(tour->app, (StoredValue){"tanks", "seats", "keys1 keys2 neo smith cadet idle"});
    app_store(tour->app, (StoredValue){"tanks", "teams", "2"});
    app_store(tour->app, (StoredValue){"tanks", "crates", "on"});
    app_store(tour->app, (StoredValue){"platformer.best", "level1", "120 in 4321"});
    tour_relaunch(tour);
    tour_press(tour, "Custom match");
    tour_shoot(tour, "setup");
    tour_shoot_the_end(tour, "setup-end");
    tour_press(tour, "More");
    tour_shoot(tour, "setup-more");
    tour_shoot_the_end(tour, "setup-more-end");
    tour_press(tour, "Guide");
    tour_shoot(tour, "guide");
    tour_shoot_the_end(tour, "guide-end");

    tour_other_setups(tour);
    tour_press(tour, "Levels");
    tour_shoot(tour, "levels");
    tour_level_error(tour);
    client_notify(tour->app->client, _("A gamepad was unplugged. Plug it in again, then resume."));
    tour_run(tour, 0.1f);
    tour_shoot(tour, "notice");
    tour_relaunch(tour);
}
