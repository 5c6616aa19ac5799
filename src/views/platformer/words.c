#include "views/platformer/words.h"

#include "base/text.h"
#include "game/platformer/round.h"
#include "game/platformer/rules.h"
#include "views/common/deeds.h"

#include <inttypes.h>
#include <stdio.h>

/* By the kind of entity. */
static const Deed MISHAPS[ENTITY_KINDS] = {
    /* TRANSLATORS: A headline of the platformer. {name} is a name, of any gender. */
    [ENTITY_PLAYER] = {N_("{name} fell"), N_("You fell")},
    [ENTITY_MUSH] = {N_("{name} ran into a mush"), N_("You ran into a mush")},
    [ENTITY_THORNS] = {N_("{name} touched the thorns"), N_("You touched the thorns")},
    [ENTITY_ARROW] = {N_("{name} met an arrow"), N_("You met an arrow")},
    [ENTITY_FLYER] = {N_("{name} ran into a flyer"), N_("You ran into a flyer")},
    [ENTITY_SPIKY] = {N_("{name} touched a spiky"), N_("You touched a spiky")},
};
static const Deed GAINS[ENTITY_KINDS] = {
    [ENTITY_FLORET] = {N_("{name} can shoot now"), N_("You can shoot now")},
    [ENTITY_SINGLESHOT] = {N_("{name} can shoot now"), N_("You can shoot now")},
    [ENTITY_TWINSHOT] = {N_("{name} can shoot two at a time now"),
                         N_("You can shoot two at a time now")},
    [ENTITY_HIGHER_JUMP] = {N_("{name} can jump higher now"), N_("You can jump higher now")},
};
static const Deed SAVED = {N_("{name} reached a savepoint"), N_("You reached a savepoint")};
static const Deed FINISHED = {N_("{name} reached the exit"), N_("You reached the exit")};

static const Deed *deed_of(const Event *event)
{
    switch (event->kind) {
    case PLATFORMER_HURT:
        return &MISHAPS[event->detail];
    case PLATFORMER_COLLECTED:
        return &GAINS[event->detail];
    case PLATFORMER_SAVED:
        return &SAVED;
    case PLATFORMER_FINISHED:
        return &FINISHED;
    default:
        return NULL;
    }
}

const char *platformer_aim(const World *world)
{
    (void)world;
    return _(
        "Reach the glowing exit. Hold jump to go higher, land on mushes to stomp them, and find "
        "an upgrade to shoot.");
}

bool platformer_narrate(const Event *event, const World *world, const MatchConfig *config,
                        char text[LABEL_SIZE])
{
    (void)world;
    const Deed *deed = deed_of(event);
    return deed && deed->named && deed_say(text, deed, config, (Parties){event->seat});
}

static const char *title_of(const LevelHeader *level)
{
    return level->number > 0 ? _(level->title) : level->title;
}

const char *platformer_caption(const World *world)
{
    return title_of(&((const PlatformerStage *)world->stage)->level);
}

void platformer_name_level(const MatchConfig *config, char text[LABEL_SIZE])
{
    LevelHeader header = level_header(config->level);
    text_copy(text, LABEL_SIZE, title_of(&header));
}

void platformer_sum_up(const World *world, char text[LABEL_SIZE])
{
    Outcome outcome = platformer_outcome(world->stage, world->state);
    if (outcome.winners) {
        text_say(text, LABEL_SIZE, "{level} is cleared", ARG("level", platformer_caption(world)));
    } else {
        text_copy(text, LABEL_SIZE, outcome.timed_out ? _("Time ran out") : _("Out of lives"));
    }
}

static Hash hash_without_title(Span packed)
{
    char title[LEVEL_TITLE_SIZE];
    Reader in = reader_over(packed.data, packed.size);
    reader_string(&in, title, sizeof title);
    return hash_add_bytes(HASH_START, packed.data + in.position, reader_remaining(&in));
}

/* A level that is not built in is known by its content, so a change to it starts a new record. */
void platformer_name_record(const MatchConfig *config, char name[RECORD_NAME_SIZE])
{
    int number = config->level.size > 0 ? level_header(config->level).number
                                        : config->rules.values[PLATFORMER_LEVEL];
    int lives = config->rules.values[PLATFORMER_LIVES];
    if (number == 0) {
        Hash hash = hash_add_int(hash_add_int(hash_without_title(config->level), lives),
                                 config->seat_count);
        snprintf(name, RECORD_NAME_SIZE, "own_%016" PRIx64, hash);
    } else if (config->seat_count == 1 && lives == PLATFORMER_OPTIONS[PLATFORMER_LIVES].standard) {
        snprintf(name, RECORD_NAME_SIZE, "level%d", number);
    } else {
        snprintf(name, RECORD_NAME_SIZE, "level%d_seats%d_lives%d", number, config->seat_count,
                 lives);
    }
}
