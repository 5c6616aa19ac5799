#include "views/common/deeds.h"

const char *deed_say(char text[LABEL_SIZE], const Deed *deed, const MatchConfig *config,
                     Parties parties)
{
    int other = deed->to_you ? parties.other : parties.seat;
    const char *message = seat_is_you(config, other) ? deed->to_you : deed->named;
    return text_say(text, LABEL_SIZE, seat_is_you(config, parties.seat) ? deed->by_you : message,
                    ARG("name", SEAT_NAME(config, parties.seat)),
                    ARG("other", SEAT_NAME(config, other)), ARG("count", parties.count));
}
