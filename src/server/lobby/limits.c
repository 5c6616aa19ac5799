#include "server/lobby/limits.h"

enum {
    MAX_LIMIT = 1000000
};

static const Option LIMIT_OPTIONS[LIMIT_COUNT] = {
    [LIMIT_CLIENTS] = {"clients", .help = VERBATIM("Connections in all"), .min = 1,
                       .max = MAX_LIMIT, .standard = 4000},
    [LIMIT_BOTS] = {"bots", .help = VERBATIM("Bots in all running matches"), .max = MAX_LIMIT,
                    .standard = 1000},
    [LIMIT_LEVELS] = {"levels", .help = VERBATIM("MiB for the levels that hosts bring"),
                      .max = MAX_LIMIT, .standard = 128},
    [LIMIT_CONNECTIONS] = {"connections", .help = VERBATIM("Connections from one address"),
                           .min = 1, .max = MAX_LIMIT, .standard = 64},
    [LIMIT_ROOMS] = {"rooms", .help = VERBATIM("Open rooms made from one address"),
                     .max = MAX_LIMIT, .standard = 64},
    [LIMIT_JOINS] = {"joins", .help = VERBATIM("Joins, and logins, a minute from one address"),
                     .min = 1, .max = MAX_LIMIT, .standard = 120},
    [LIMIT_ACCOUNTS] = {"accounts", .help = VERBATIM("New accounts an hour from one address"),
                        .max = MAX_LIMIT, .standard = 60},
    [LIMIT_SHARE] = {"share",
                     .help = VERBATIM("Per cent of a busy server that one address may use"),
                     .max = 100, .standard = 5},
};

const Rulebook LIMITS = {.options = LIMIT_OPTIONS, .option_count = LIMIT_COUNT};
