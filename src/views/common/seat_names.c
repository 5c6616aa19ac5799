#include "views/common/seat_names.h"

#include "base/text.h"
#include "bot/registry.h"

#include <stdio.h>
#include <string.h>

enum {
    FEWEST_CHARACTERS = 2,
    HEAD_CHARACTERS = 3, /* enough to know a name by, so the rest goes to what differs */
};

/* Splits "Smith 2" into its stem and the digits, which it returns. NULL if it has no number. */
static const char *split_number(const char *name, char stem[NAME_SIZE])
{
    const char *space = strrchr(name, ' ');
    if (!space || space[1] == '\0' || space[1 + strspn(space + 1, "0123456789")] != '\0') {
        return NULL;
    }
    snprintf(stem, NAME_SIZE, "%.*s", (int)(space - name), name);
    return space + 1;
}

/* TRANSLATORS: The name of the only person in a match. It stands alone, on a card. */
static const char YOU[] = N_("You");
/* TRANSLATORS: The name of an empty seat, which someone may take during a match. */
static const char EMPTY_SEAT[] = N_("Latecomer");

/* The message of a name that a match gives, or NULL. */
static const char *find_message(const MatchConfig *config, const char *name)
{
    if (strcmp(name, YOU) == 0 && !config->named_by_server) {
        return YOU;
    }
    if (strcmp(name, EMPTY_SEAT) == 0) {
        return EMPTY_SEAT;
    }

    const Roster *roster = roster_of(config->game);
    for (int i = 0; roster_at(roster, i); i++) {
        if (strcmp(name, roster_at(roster, i)->title) == 0) {
            return roster_at(roster, i)->title;
        }
    }
    return NULL;
}

/* Returns false for a name that the game did not give. With no match, it gives only guests'. */
static bool translate_given(char text[LABEL_SIZE], const MatchConfig *config, const char *name)
{
    const char *message = config ? find_message(config, name) : NULL;
    if (message) {
        text_copy(text, LABEL_SIZE, _(message));
        return true;
    }

    char stem[NAME_SIZE];
    char shown[LABEL_SIZE];
    const char *number = split_number(name, stem);
    if (!number) {
        return false;
    }
    if (strcmp(stem, VERBATIM("Guest")) == 0) {
        text_say(text, LABEL_SIZE, "Guest {number}", ARG("number", number));
    } else if (config && !config->named_by_server && strcmp(stem, VERBATIM("Player")) == 0) {
        text_say(text, LABEL_SIZE, "Player {number}", ARG("number", number));
    } else if (translate_given(shown, config, stem)) {
        /* TRANSLATORS: The second or a later one of that name in a match, as in "Smith 2". */
        text_say(text, LABEL_SIZE, NC_("namesake", "{name} {number}"), ARG("name", shown),
                 ARG("number", number));
    } else {
        return false;
    }
    return true;
}

const char *holder_name_translate(char text[LABEL_SIZE], const MatchConfig *config, int seat,
                                  const char *name)
{
    if ((config->typed_names & seat_bit(seat)) || !translate_given(text, config, name)) {
        text_copy(text, LABEL_SIZE, name);
    }
    return text;
}

const char *seat_name_translate(char text[LABEL_SIZE], const MatchConfig *config, int seat)
{
    return holder_name_translate(text, config, seat, config->names[seat]);
}

const char *person_name_translate(char text[LABEL_SIZE], const char *name)
{
    if (!translate_given(text, NULL, name)) {
        text_copy(text, LABEL_SIZE, name);
    }
    return text;
}

bool seat_is_you(const MatchConfig *config, int seat)
{
    return !(config->typed_names & seat_bit(seat)) && !config->named_by_server &&
           strcmp(config->names[seat], YOU) == 0;
}

/* How many characters come before the first that tells a name from another, as no space does. */
static int count_alike(const char *name, const char *other)
{
    int count = 0;
    for (size_t start = 0; name[start] != '\0'; start = text_next(name, start), count++) {
        size_t end = text_next(name, start);
        if (strncmp(name + start, other + start, end - start) != 0) {
            return count + (int)strspn(name + start, " ");
        }
    }
    return count;
}

static const char *skip(const char *text, int characters)
{
    for (; characters > 0; characters--) {
        text += text_next(text, 0);
    }
    return text;
}

/* Keeps that many characters, with the first that is not `alike` among them. */
static void shorten(const char *name, int alike, int kept, char text[LABEL_SIZE])
{
    const char *rest = skip(name, alike);
    int room = int_max(kept / 2, kept - HEAD_CHARACTERS);
    int from_rest = kept > alike ? 0 : int_min(text_characters(rest), room);
    snprintf(text, LABEL_SIZE, "%.*s…%.*s", (int)(skip(name, kept - from_rest) - name), name,
             (int)(skip(rest, from_rest) - rest), rest);
}

void seat_name_fit(const Canvas *canvas, const MatchConfig *config, int seat, LabelStyle style,
                   char text[LABEL_SIZE])
{
    const char *name = SEAT_NAME(config, seat);
    int alike = 0;
    for (int other = 0; other < config->seat_count; other++) {
        alike = int_max(alike, other != seat ? count_alike(name, SEAT_NAME(config, other)) : 0);
    }

    const LabelStyle unlimited = {.type = style.type};
    float width = label_size(canvas, name, unlimited).x;
    snprintf(text, LABEL_SIZE, "%s", name);
    /* A label gives up the enlargement of text before it gives up any letters. */
    float room = style.max_width * (float)int_max(canvas->text_percent, 100) / 100;
    if (alike == 0 || width <= room) {
        return;
    }

    int kept = (int)((float)text_characters(name) * room / width);
    do {
        shorten(name, alike, int_max(kept, FEWEST_CHARACTERS), text);
    } while (kept-- > FEWEST_CHARACTERS && label_size(canvas, text, unlimited).x > room);
}

void draw_seat_name(Canvas *canvas, Point anchor, LabelStyle style, const MatchConfig *config,
                    int seat)
{
    char text[LABEL_SIZE];
    seat_name_fit(canvas, config, seat, style, text);
    draw_label(canvas, anchor, style, text);
}
