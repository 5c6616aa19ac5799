#include "tours.h"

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
    tour_press(tour, "Guide");
    tour_shoot(tour, "guide");
    tour_press(tour, "Back");
    tour_press(tour, "Back");

    tour_press(tour, "Platformer");
    tour_shoot(tour, "home-platformer");
    tour_press(tour, "Levels");
    tour_shoot(tour, "levels");
    client_show_level_error(tour->app->client, &(Error){"hill.lvl, line 3: \"x\" is not a tile"});
    tour_run(tour, 0.1f);
    tour_shoot(tour, "level-error");
    tour_press(tour, "Home");
    client_notify(tour->app->client, "A gamepad was unplugged. Plug it in again, then resume.");
    tour_run(tour, 0.1f);
    tour_shoot(tour, "notice");
    tour_relaunch(tour);
}
