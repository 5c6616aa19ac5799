#include "views/platformer/words.h"

#include "game/platformer/round.h"
#include "game/platformer/rules.h"

#include <inttypes.h>
#include <stdio.h>

/* What a player did, by the kind of entity. */
static const char *const MISHAPS[ENTITY_KINDS] = {
    [ENTITY_PLAYER] = "fell",
    [ENTITY_MUSH] = "ran into a mush",
    [ENTITY_THORNS] = "touched the thorns",
    [ENTITY_ARROW] = "met an arrow",
    [ENTITY_FLYER] = "ran into a flyer",
    [ENTITY_SPIKY] = "touched a spiky",
};
static const char *const GAINS[ENTITY_KINDS] = {
    [ENTITY_FLORET] = "can shoot now",
    [ENTITY_SINGLESHOT] = "can shoot now",
    [ENTITY_TWINSHOT] = "can shoot two at a time now",
    [ENTITY_HIGHER_JUMP] = "can jump higher now",
};

static const char *deed_of(const Event *event)
{
    switch (event->kind) {
    case PLATFORMER_HURT:
        return MISHAPS[event->detail];
    case PLATFORMER_COLLECTED:
        return GAINS[event->detail];
    case PLATFORMER_SAVED:
        return "reached a savepoint";
    case PLATFORMER_FINISHED:
        return "reached the exit";
    default:
        return NULL;
    }
}

const char *platformer_aim(const World *world)
{
    (void)world;
    return "Reach the glowing exit. Hold jump to go higher, land on mushes to stomp them, and find "
           "an upgrade to shoot.";
}

bool platformer_narrate(const Event *event, const World *world, const MatchConfig *config,
                        char text[LABEL_SIZE])
{
    (void)world;
    const char *deed = deed_of(event);
    if (deed) {
        snprintf(text, LABEL_SIZE, "%s %s", config->names[event->seat], deed);
    }
    return deed != NULL;
}

const char *platformer_caption(const World *world)
{
    return ((const PlatformerStage *)world->stage)->level.title;
}

void platformer_name_level(const MatchConfig *config, char text[LABEL_SIZE])
{
    LevelHeader header = level_header(config->level);
    snprintf(text, LABEL_SIZE, "%s", header.title);
}

void platformer_sum_up(const World *world, char text[LABEL_SIZE])
{
    Outcome outcome = platformer_outcome(world->stage, world->state);
    if (outcome.winners) {
        snprintf(text, LABEL_SIZE, "%s is cleared", platformer_caption(world));
    } else {
        snprintf(text, LABEL_SIZE, "%s", outcome.timed_out ? "Time ran out" : "Out of lives");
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
