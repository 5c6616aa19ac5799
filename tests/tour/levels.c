/* My levels, and the ways in and out of it. */
#include "app/own_levels.h"
#include "base/text.h"
#include "design/commits.h"
#include "design/link.h"
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "tours.h"

#include <string.h>

static void keep_built_in(Tour *tour, const Game *game, int number)
{
    Buffer packed = {0};
    game->levels->pack_built_in(number, &packed);
    const KeptLevel *level =
        library_keep_packed(tour->app->client->library, game, buffer_span(&packed));
    tour_own_text(tour, level->title);
    buffer_free(&packed);
}

/* The open level's link, as far as its box holds it. */
static void own_link(Tour *tour)
{
    const KeptLevel *level = library_open_level(tour->app->client->library);
    Buffer link = {0};
    const char *server = tour->app->client->profile.settings.servers[0];
    link_write(server[0] != '\0' ? server : LINK_USUAL_BASE, level->kit->game,
               buffer_span(&level->packed), &link, &(Error){0});
    char start[LABEL_SIZE / 2 + 1];
    text_copy(start, sizeof start, (const char *)link.data);
    tour_own_text(tour, start);
    buffer_free(&link);
}

static void tour_starts(Tour *tour)
{
    tour_press(tour, "My levels");
    tour_shoot(tour, "my-levels-empty");
    tour_press(tour, "New level");
    tour_run(tour, 0.5f);
    tour_shoot(tour, "new-map");
    tour_press(tour, design_kit_of(&PLATFORMER_GAME)->title);
    tour_run(tour, 0.5f);
    tour_shoot(tour, "new-level");
    tour_press(tour, "Back");

    memory_write(&tour->app->levels, "/home/arena.map", "");
    memory_write(&tour->app->levels, "/home/hill.lvl", "");
    memory_write(&tour->app->levels, "/home/Documents/notes.txt", "");
    tour_own_text(tour, "arena.map");
    tour_own_text(tour, "hill.lvl");
    tour_press(tour, "Open a file");
    tour_shoot(tour, "file-chooser");
    tour_press(tour, "Back");
    tour_press(tour, "Back");
}

static void tour_list(Tour *tour)
{
    for (int number = 10; number <= design_kit_of(&TANKS_GAME)->built_in_count; number++) {
        keep_built_in(tour, &TANKS_GAME, number);
    }
    memory_write(&tour->app->levels, "levels/0/1", "damaged");
    keep_built_in(tour, &PLATFORMER_GAME, 3);
    keep_built_in(tour, &PLATFORMER_GAME, 1);

    tour_press(tour, "My levels");
    tour_run(tour, 0.5f);
    tour_shoot(tour, "my-levels");
    tour_press(tour, "First Steps");
    tour_shoot(tour, "level-page");
    tour_press(tour, "Share");
    own_link(tour);
    tour_shoot(tour, "share-level");
    tour_press(tour, "Back");
    tour_press(tour, "Delete");
    tour_press(tour, NC_("page", "Next"));
    tour_run(tour, 0.5f);
    tour_shoot(tour, "my-levels-deleted");
    tour_press(tour, "Untitled");
    tour_shoot(tour, "unreadable-level");
    tour_press(tour, "Keep it");
}

static void tour_links(Tour *tour)
{
    Buffer packed = {0};
    Buffer link = {0};
    TANKS_GAME.levels->pack_built_in(9, &packed);
    link_write(LINK_USUAL_BASE, &TANKS_GAME, buffer_span(&packed), &link, &(Error){0});
    snprintf(tour->app->clipboard, CLIPBOARD_SIZE, "%.60s", (const char *)link.data);
    tour_press(tour, "Paste a link");
    tour_shoot(tour, "bad-link");
    tour_press(tour, "Close");

    memcpy(tour->app->clipboard, link.data, link.size);
    tour_press(tour, "Paste a link");
    const DesignHead *head = &library_open_level(tour->app->client->library)->design.head;
    tour_own_text(tour, head->title);
    tour_own_text(tour, head->hint);
    tour_shoot(tour, "linked-level");
    tour->app->levels.is_full = true;
    tour_own_text(tour, "The disk is full");
    tour_press(tour, "Keep a copy");
    tour_shoot(tour, "level-unsaved");
    client_may_quit(tour->app->client);
    tour->app->client->ui.notice.seconds_left = 0;
    tour_run(tour, 0.1f);
    tour_shoot(tour, "quit-question");
    tour->app->levels.is_full = false;
    buffer_free(&packed);
    buffer_free(&link);
}

/* As `bankshot edit` opens a new file, whose level then gets an error. */
static void tour_own_file(Tour *tour)
{
    Client *client = tour->app->client;
    Design design;
    LevelOrigin *origin =
        origin_open(&tour->app->platform.storage, "yard.lvl", true, &design, &(Error){0});
    tour_own_text(tour, "yard.lvl");
    client_edit(client, design, origin);
    design_remove_pieces(library_design(client->library), design_cells(&design), NULL, NULL);
    design_commit(library_design(client->library), NULL);
    library_save(client->library);
    tour_run(tour, 0.5f);
    tour_shoot(tour, "editor-file");

    client->ui.notice.seconds_left = 0;
    tour_press(tour, "Share");
    tour_shoot(tour, "share-broken-level");
    client_may_quit(client);
    tour_run(tour, 0.1f);
    tour_shoot(tour, "quit-question-file");
}

void tour_levels(Tour *tour)
{
    tour_relaunch(tour);
    tour_starts(tour);
    tour_list(tour);
    tour_links(tour);
    tour_relaunch(tour);
    tour_own_file(tour);
    tour_relaunch(tour);
}
