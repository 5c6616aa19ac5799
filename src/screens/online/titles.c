#include "screens/online/titles.h"

#include "net/rooms.h"
#include "views/common/seat_names.h"

#include <string.h>

const char *room_title(char text[TRANSLATION_SIZE], const char *name)
{
    char owner[NAME_SIZE] = "";
    int length = (int)strlen(name) - (int)strlen(ROOM_SUFFIX);
    if (length <= 0 || length >= NAME_SIZE || strcmp(name + length, ROOM_SUFFIX) != 0) {
        return name;
    }

    memcpy(owner, name, (size_t)length);
    /* TRANSLATORS: A room that is named after the player who made it. Keep it short. */
    return text_say(text, TRANSLATION_SIZE, "{name}'s room", ARG("name", PERSON_NAME(owner)));
}

const char *room_level_title(const char *title)
{
    return strcmp(title, UNTITLED_LEVEL) == 0 ? _(UNTITLED_LEVEL) : title;
}
