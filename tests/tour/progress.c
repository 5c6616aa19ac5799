#include "support/progress_fixture.h"
#include "tours.h"

static void finish(Tour *tour, SeatSet losers, const char *name)
{
    app_finish_by_destroying(tour->app, losers);
    tour_run(tour, 4);
    tour_shoot(tour, name);
}

static void tour_ladder(Tour *tour)
{
    tour_press(tour, "Modes");
    tour_shoot(tour, "modes");
    tour_press(tour, "Ladder");
    tour_shoot(tour, "ladder");
    tour_press(tour, "Back");
    tour_press(tour, "Back");
    tour_press(tour, "Play");
    tour_shoot(tour, "match-rival");
    finish(tour, seat_bit(0), "results-rival-lost");
    tour_press(tour, "Rematch");
    finish(tour, seat_bit(1), "results-rival-won");

    app_store(tour->app, (StoredValue){"tanks.best", "ladder", "9"});
    tour_press(tour, "Ladder");
    tour_shoot(tour, "ladder-top");
    tour_press(tour, "Back");
    tour_press(tour, "Snake");
    tour_press(tour, "Modes");
    tour_shoot(tour, "modes-snake");
    tour_press(tour, "Ladder");
    tour_shoot(tour, "ladder-snake");
}

void tour_progress(Tour *tour)
{
    app_store_cleared_missions(tour->app, 8);
    app_store(tour->app, (StoredValue){"tanks.best", "mission2_in_time", "1"});
    app_store(tour->app, (StoredValue){"tanks.best", "ladder", "4"});
    app_store(tour->app, (StoredValue){"snake.best", "ladder", "4"});
    tour_relaunch(tour);
    tour_shoot(tour, "home-later");
    tour_press(tour, "Modes");
    tour_press(tour, "Missions");
    tour_shoot(tour, "missions");
    tour_press(tour, "The Overlord");
    tour_shoot(tour, "missions-locked");
    tour_press(tour, NC_("of a tank", "Paint"));
    tour_shoot(tour, "paints");
    tour_relaunch(tour);
    tour_press(tour, F_("Mission {number}", ARG("number", 9)));
    finish(tour, seat_bit(0), "results-mission-failed");
    tour_press(tour, "Retry");
    finish(tour, (SeatSet)~seat_bit(0), "results-mission");

    tour_relaunch(tour);
    tour_press(tour, "Custom match");
    tour_press(tour, "Map");
    tour_shoot(tour, "maps");
    tour_press(tour, "Two yards");
    tour_press(tour, "Mode");
    tour_shoot(tour, "modes-pick");
    tour_press(tour, "Waves");
    tour_shoot(tour, "setup-waves");
    tour_relaunch(tour);
    tour_ladder(tour);
    tour_relaunch(tour);
}
