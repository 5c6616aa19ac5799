#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/game_help.h"
#include "cli/level_files.h"
#include "cli/match_flags.h"
#include "cli/report.h"
#include "match/replay.h"
#include "platform/posix/files.h"

#include <errno.h>
#include <string.h>

static const MatchDefaults DEFAULTS = {.people = 0, .goal = {GOAL_ROUNDS, 1}};

static void print_help(const Arguments *arguments)
{
    printf("Usage: bankshot match GAME [FLAGS]\n\n"
           "Plays a match between bots with no window, as fast as it can: by default one round\n"
           "by the usual bot in each seat. The result depends on the seed, and not on --jobs.\n");
    flags_print_help(MATCH_COMMAND.flags);
    game_help_print(arguments->operand);
}

static bool read_plan(const Arguments *arguments, BatchPlan *plan, Error *error)
{
    uint64_t seed = 0;
    int64_t jobs = 1;
    if (!match_flags_read(arguments, DEFAULTS, &plan->lineup, error) ||
        !arguments_seed(arguments, &seed, error) ||
        !arguments_integer(arguments, FLAG_JOBS, 1, MAX_JOBS, &jobs, error)) {
        return false;
    }
    if (lineup_people(&plan->lineup) > 0) {
        return error_set(error, "match has no window for a human; use \"bankshot play\"");
    }

    const char *record = arguments_value(arguments, FLAG_RECORD);
    const char *trace = arguments_value(arguments, FLAG_TRACE);
    if (record && trace && strcmp(record, trace) == 0 && strcmp(record, "/dev/null") != 0) {
        return error_set(error, "--record and --trace need different files");
    }

    plan->config = lineup_config(&plan->lineup, NULL, seed);
    plan->jobs = (int)jobs;
    plan->record = record != NULL;
    return true;
}

static bool open_outputs(const Arguments *arguments, BatchPlan *plan, Error *error)
{
    if (plan->record && !file_check_writable(arguments_value(arguments, FLAG_RECORD), error)) {
        return false;
    }

    const char *trace_path = arguments_value(arguments, FLAG_TRACE);
    plan->trace = trace_path ? fopen(trace_path, "we") : NULL;
    if (trace_path && !plan->trace) {
        return error_set(error, "cannot write %.300s: %s", trace_path, strerror(errno));
    }
    return true;
}

static bool save_replay(const char *path, const MatchConfig *config, const Buffer *stream,
                        Error *error)
{
    Buffer file = {0};
    replay_encode(config, stream, &file);
    bool saved = file_replace(path, &file, error);
    buffer_free(&file);
    return saved;
}

static void print_result(const BatchPlan *plan, const BatchResult *result, bool json)
{
    Report report = {&plan->config, &result->standings, .thinking = result->thinking};
    for (int seat = 0; seat < plan->lineup.seat_count; seat++) {
        const Entrant *entrant = &plan->lineup.seats[seat];
        report.names[seat] = entrant->kind == ENTRANT_BOT ? entrant->bot->name : entrant->spec;
    }
    report_print(&report, json);
}

static Status play(const Arguments *arguments, const BatchPlan *plan)
{
    BatchResult result = {0};
    Error error;
    Status status = batch_run(plan, &result, &error) ? STATUS_DONE : status_failed(&error);
    if (status == STATUS_DONE) {
        print_result(plan, &result, arguments_have(arguments, FLAG_JSON));
    }

    /* Whatever was played before a failure is still worth having. */
    if (result.stream.size > 0 && !save_replay(arguments_value(arguments, FLAG_RECORD),
                                               &plan->config, &result.stream, &error)) {
        status = status_failed(&error);
    }
    buffer_free(&result.stream);
    return status;
}

static Status run(const Arguments *arguments)
{
    Error error;
    BatchPlan plan = {0};
    if (!read_plan(arguments, &plan, &error)) {
        return status_wrong_usage(&error);
    }

    Buffer level = {0};
    const char *level_path = arguments_value(arguments, FLAG_LEVEL);
    if (level_path && !level_files_load(level_path, &level, NULL, &error)) {
        return STATUS_FAILED;
    }
    plan.config.level = buffer_span(&level);

    Status status =
        open_outputs(arguments, &plan, &error) ? play(arguments, &plan) : status_failed(&error);
    if (plan.trace) {
        fclose(plan.trace);
    }
    buffer_free(&level);
    return status;
}

const Command MATCH_COMMAND = {
    .name = "match",
    .flags = MATCH_FLAGS | FLAG_BIT(FLAG_JOBS) | FLAG_BIT(FLAG_TRACE) | FLAG_BIT(FLAG_JSON),
    .print_help = print_help,
    .run = run,
};
