#include "server/store/bans.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *name;
    int64_t seconds;
    const char *messages[2]; /* by Banned */
} UNITS[] = {
    {"day",
     86400,
     {NP_("this account is banned from this server for another {count} day",
          "this account is banned from this server for another {count} days"),
      NP_("this address is banned from this server for another {count} day",
          "this address is banned from this server for another {count} days")}},
    {"hour",
     3600,
     {NP_("this account is banned from this server for another {count} hour",
          "this account is banned from this server for another {count} hours"),
      NP_("this address is banned from this server for another {count} hour",
          "this address is banned from this server for another {count} hours")}},
    {"minute",
     60,
     {NP_("this account is banned from this server for another {count} minute",
          "this account is banned from this server for another {count} minutes"),
      NP_("this address is banned from this server for another {count} minute",
          "this address is banned from this server for another {count} minutes")}},
    {"second",
     1,
     {NP_("this account is banned from this server for another {count} second",
          "this account is banned from this server for another {count} seconds"),
      NP_("this address is banned from this server for another {count} second",
          "this address is banned from this server for another {count} seconds")}},
};

static int choose_unit(int64_t seconds)
{
    int unit = 0;
    while (unit + 1 < COUNT_OF(UNITS) &&
           seconds <= 2 * UNITS[unit].seconds - UNITS[unit + 1].seconds) {
        unit++;
    }
    return unit;
}

static int64_t count_units(int64_t seconds, int unit)
{
    return (seconds + UNITS[unit].seconds - 1) / UNITS[unit].seconds;
}

DurationText ban_time_left(int64_t seconds)
{
    DurationText duration;
    int unit = choose_unit(seconds);
    int64_t count = count_units(seconds, unit);
    snprintf(duration.text, sizeof duration.text, "%" PRId64 " %s%s", count, UNITS[unit].name,
             count == 1 ? "" : "s");
    return duration;
}

void ban_explain(Banned who, const BanTerms *terms, Error *text)
{
    if (terms->seconds_left > 0) {
        int unit = choose_unit(terms->seconds_left);
        error_say(text, UNITS[unit].messages[who],
                  ARG("count", count_units(terms->seconds_left, unit)));
    } else if (who == BANNED_ACCOUNT) {
        error_say(text, "this account is banned from this server");
    } else {
        error_say(text, "this address is banned from this server");
    }
    if (terms->reason[0] != '\0') {
        /* TRANSLATORS: The cause tells of a ban, and the reason is in the operator's own words. */
        error_say(text, "{cause}: {reason}", ARG_CAUSE(text), ARG("reason", terms->reason));
    }
}
