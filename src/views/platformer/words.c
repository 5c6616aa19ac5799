#include "views/platformer/words.h"

#include "game/platformer/round.h"
#include "game/platformer/rules.h"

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

/* A level from a file has no record, as it may be another level by the next run. */
void platformer_name_record(const MatchConfig *config, char name[RECORD_NAME_SIZE])
{
    int number = config->level.size > 0 ? level_header(config->level).number
                                        : config->rules.values[PLATFORMER_LEVEL];
    int lives = config->rules.values[PLATFORMER_LIVES];
    if (number == 0) {
        name[0] = '\0';
    } else if (config->seat_count == 1 && lives == PLATFORMER_OPTIONS[PLATFORMER_LIVES].standard) {
        snprintf(name, RECORD_NAME_SIZE, "level%d", number);
    } else {
        snprintf(name, RECORD_NAME_SIZE, "level%d_seats%d_lives%d", number, config->seat_count,
                 lives);
    }
}
