/* What an HTTP GET gives. None of it changes anything. */
#include "server/io/parts.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define TEXT "text/plain; charset=utf-8"
#define FRONT_PAGE "index.html"

enum {
    OK = 200,
    MOVED = 301,
    BAD_REQUEST = 400,
    NOT_FOUND = 404
};

static void PRINTF_LIKE(2) print(Page *page, const char *format, ...)
{
    char line[2 * sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    buffer_append(&page->body, line, strlen(line));
}

static Page text_page(int status, const char *text)
{
    Page page = {status, TEXT};
    print(&page, "%s\n", text);
    return page;
}

static Page json_page(json_t *root)
{
    Page page = {OK, "application/json"};
    char *text = json_dumps(root, JSON_COMPACT);
    buffer_append(&page.body, text, text ? strlen(text) : 0);
    free(text);
    json_decref(root);
    return page;
}

static Page rooms_page(const Hall *hall)
{
    RoomList list;
    hall_list_rooms(hall, &list);
    json_t *rooms = json_array();
    for (int i = 0; i < list.count; i++) {
        const RoomListing *room = &list.rooms[i];
        json_array_append_new(rooms,
                              json_pack("{s:s, s:s, s:s, s:i, s:i, s:i, s:b}", "code", room->code,
                                        "name", room->name, "game", room->game->name, "seats",
                                        room->seat_count, "players", room->players, "spectators",
                                        room->spectators, "playing", room->playing));
    }
    return json_page(rooms);
}

static Page leaderboard_page(Hall *hall, const char *game_name)
{
    Error error;
    const Game *game = game_name ? game_find(game_name, &error) : GAMES[0];
    if (!game) {
        return text_page(BAD_REQUEST, error.text);
    }

    const Board *board = &hall_boards(hall)->games[game_index(game)];
    json_t *entries = json_array();
    for (int i = 0; i < board->count; i++) {
        const BoardEntry *entry = &board->entries[i];
        json_array_append_new(entries, json_pack("{s:s, s:i, s:i}", "name", entry->name, "wins",
                                                 entry->wins, "rounds", entry->rounds));
    }
    return json_page(entries);
}

static Page missing_page(void)
{
    return text_page(NOT_FOUND, "There is no such page.");
}

static Page file_page(const char *name)
{
    const SiteFile *file = site_find(name);
    return file ? (Page){OK, file->type, .file = file} : missing_page();
}

/* The place is relative, since a proxy may have taken a prefix off the path. */
static Page PRINTF_LIKE(1) redirect(const char *format, ...)
{
    Page page = text_page(MOVED, "The page has moved.");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(page.location, sizeof page.location, format, arguments);
    va_end(arguments);
    return page;
}

/* The page names its files relative to itself, so they are also found beside a room's code. */
static Page room_page(const char *name)
{
    char text[CODE_SIZE + 1];
    char code[CODE_SIZE];
    Error error;
    size_t length = strcspn(name, "/");
    snprintf(text, sizeof text, "%.*s", (int)length, name);
    if (!room_code_parse(text, code, &error)) {
        return file_page(name);
    }
    if (name[length] == '\0') {
        return file_page(FRONT_PAGE);
    }
    return name[length + 1] == '\0' ? redirect("../%s", code) : missing_page();
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static Page route(Service *service, const char *path, const char *game)
{
    if (strcmp(path, "/healthz") == 0) {
        return text_page(OK, "ok");
    }
    if (strcmp(path, "/api/rooms") == 0) {
        return rooms_page(service->hall);
    }
    if (strcmp(path, "/api/leaderboard") == 0) {
        return leaderboard_page(service->hall, game);
    }
    if (starts_with(path, ROOM_PATH)) {
        return room_page(path + strlen(ROOM_PATH));
    }
    if (path[0] != '/') {
        return missing_page();
    }
    return file_page(path[1] == '\0' ? FRONT_PAGE : path + 1);
}

/* A proxy may or may not have taken the public URL's prefix off, so the path is tried both ways. */
Page route_public(Service *service, const char *path, const char *game)
{
    const char *prefix = service->options.public_url.prefix;
    Page page = route(service, path, game);
    if (page.status != NOT_FOUND || prefix[0] == '\0' || !starts_with(path, prefix)) {
        return page;
    }

    buffer_free(&page.body);
    const char *rest = path + strlen(prefix);
    return rest[0] == '\0' ? redirect(".%s/", strrchr(prefix, '/')) : route(service, rest, game);
}

static void print_lateness(Page *page, const HallFigures *hall)
{
    static const char NAME[] = "bankshot_tick_lateness_seconds";
    print(page, "# HELP %s How late ticks began\n# TYPE %s histogram\n", NAME, NAME);

    int64_t within = 0;
    for (int i = 0; i < COUNT_OF(LATENESS_LIMITS); i++) {
        within += hall->lateness[i];
        print(page, "%s_bucket{le=\"%g\"} %.15g\n", NAME, LATENESS_LIMITS[i] / 1000.0,
              (double)within);
    }
    print(page, "%s_bucket{le=\"+Inf\"} %.15g\n", NAME, (double)hall->ticks);
    print(page, "%s_sum %.15g\n%s_count %.15g\n", NAME, (double)hall->lateness_sum / 1000, NAME,
          (double)hall->ticks);
}

Page route_metrics(Service *service, const char *path)
{
    if (strcmp(path, "/metrics") != 0) {
        return text_page(NOT_FOUND, "There is only /metrics here.");
    }

    HallFigures hall = hall_figures(service->hall);
    const Traffic *traffic = &service->traffic;
    struct rusage usage = {0};
    size_t resident = 0;
    getrusage(RUSAGE_SELF, &usage);
    uv_resident_set_memory(&resident);
    double cpu = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                 (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;

    const struct {
        const char *name;
        const char *help;
        double value;
    } metrics[] = {
        {"bankshot_clients", "Open connections", hall.clients},
        {"bankshot_players", "Seats that people hold", hall.players},
        {"bankshot_spectators", "Clients that are watching", hall.spectators},
        {"bankshot_bots", "Seats that bots hold", hall.bots},
        {"bankshot_rooms", "Open rooms", hall.rooms},
        {"bankshot_matches", "Rooms that are playing", hall.matches},
        {"bankshot_ticks_total", "Ticks of the clock that all matches share", (double)hall.ticks},
        {"bankshot_late_ticks_total", "Ticks that began 5 ms late or more",
         (double)hall.late_ticks},
        {"bankshot_wakeups_total", "Turns of the event loop", (double)service->wakeups},
        {"bankshot_rounds_total", "Rounds finished", (double)hall.rounds},
        {"bankshot_unsaved_rounds", "Rounds that are waiting to be saved",
         service->clerk.changes.rounds + service->clerk.batch_changes.rounds},
        {"bankshot_snapshots_total", "Snapshots sent", (double)hall.snapshots},
        {"bankshot_expelled_total", "Connections ended for breaking the protocol",
         (double)hall.expelled},
        {"bankshot_websocket_messages_total", "Messages sent by WebSocket",
         (double)traffic->messages[LANE_RELIABLE]},
        {"bankshot_websocket_bytes_total", "Payload sent by WebSocket",
         (double)traffic->bytes[LANE_RELIABLE]},
        {"bankshot_udp_messages_total", "Datagrams sent", (double)traffic->messages[LANE_FAST]},
        {"bankshot_udp_bytes_total", "Payload sent by UDP, seals included",
         (double)traffic->bytes[LANE_FAST]},
        {"bankshot_udp_refused_total", "Datagrams that were forged, repeated or out of order",
         (double)traffic->datagrams_refused},
        {"process_cpu_seconds_total", "User and system CPU time", cpu},
        {"process_resident_memory_bytes", "Resident memory", (double)resident},
    };

    Page page = {OK, "text/plain; version=0.0.4; charset=utf-8"};
    for (int i = 0; i < COUNT_OF(metrics); i++) {
        const char *name = metrics[i].name;
        print(&page, "# HELP %s %s\n# TYPE %s %s\n%s %.15g\n", name, metrics[i].help, name,
              strstr(name, "_total") ? "counter" : "gauge", name, metrics[i].value);
    }
    print_lateness(&page, &hall);
    return page;
}
