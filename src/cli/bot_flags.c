#include "cli/bot_flags.h"

#include <stdio.h>

enum {
    MAX_LIMIT_MILLISECONDS = 24 * 60 * 60 * 1000
};

bool bot_flags_read_limits(const Arguments *arguments, ProgramLimits *limits, Error *error)
{
    int64_t think = 0;
    int64_t startup = 0;
    bool valid =
        arguments_integer(arguments, FLAG_THINK, 1, MAX_LIMIT_MILLISECONDS, &think, error) &&
        arguments_integer(arguments, FLAG_STARTUP, 1, MAX_LIMIT_MILLISECONDS, &startup, error);
    *limits = (ProgramLimits){.think = (int)think, .startup = (int)startup};
    return valid;
}

static bool check_request(ObservationRequest request, const MatchConfig *config, Error *error)
{
    Match match = match_create(config);
    Observer observer = {0};
    bool valid = observer_request(&observer, request, &match, error);
    observer_free(&observer);
    match_destroy(&match);
    return valid;
}

bool bot_flags_read_observation(const Arguments *arguments, const MatchConfig *config,
                                ObservationRequest *request, Error *error)
{
    const char *kind = arguments_value(arguments, FLAG_OBSERVE);
    *request = (ObservationRequest){0};
    if (!kind) {
        return !arguments_have(arguments, FLAG_VIEW) || error_set(error, "--view needs --observe");
    }
    if (!arguments_have(arguments, FLAG_TRACE)) {
        return error_set(error, "--observe needs --trace");
    }

    int64_t view = 0;
    if (!arguments_integer(arguments, FLAG_VIEW, 0, INT32_MAX, &view, error)) {
        return false;
    }
    request->view = (int)view;
    snprintf(request->kind, sizeof request->kind, "%s", kind);
    return check_request(*request, config, error);
}
