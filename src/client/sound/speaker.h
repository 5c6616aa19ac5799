/* Every sound in the game. A Speaker borrows its platform, and owns the clips that it makes in
 * speaker_create until speaker_destroy. */
#pragma once

#include "client/platform.h"

typedef enum Sound {
    SOUND_MOVE,
    SOUND_CHOOSE,
    SOUND_COUNT_DOWN,
    SOUND_GO,
    SOUND_SCORE,
    SOUND_DRAW,
    SOUND_FANFARE,
    SOUND_SHOT,
    SOUND_DRY_SHOT,
    SOUND_BOUNCE,
    SOUND_FIZZLE,
    SOUND_TREAD,
    SOUND_EXPLOSION,
    SOUND_SWERVE,
    SOUND_GULP,
    SOUND_CRASH,
    SOUND_JUMP,
    SOUND_LANDING,
    SOUND_PEW,
    SOUND_CHIME,
    SOUND_STOMP,
    SOUND_POWER,
    SOUND_LASER,
    SOUND_LOB,
    SOUND_BURST,
    SOUND_SPIN_UP,
    SOUND_RATTLE,
    SOUND_BLAST,
    SOUND_LAUNCH,
    SOUND_LOCK_ON,
    SOUND_RADIO,
    SOUND_WARM_UP,
    SOUND_RAY,
    SOUND_CLUNK,
    SOUND_ARM,
    SOUND_TRIP,
    SOUND_DEFLECT,
    SOUND_POWER_DOWN,
    SOUND_DROP,
    SOUND_SIREN,
    SOUND_ALARM,
    SOUND_KINDS,
} Sound;

typedef struct Speaker {
    const Platform *platform;
    Clip clips[SOUND_KINDS];
    float gain;
    bool played[SOUND_KINDS];
} Speaker;

Speaker speaker_create(const Platform *platform);
void speaker_destroy(Speaker *speaker);

/* `volume` runs from 0 to 100. */
void speaker_begin_frame(Speaker *speaker, int volume);

/* A sound starts once a frame at most, since copies in step only get louder. `pan` runs from -1 on
 * the left to 1 on the right. A NULL speaker is silent. */
void speaker_play(Speaker *speaker, Sound sound, float pan);

/* The pan for something that is that far across the picture, from 0 to 1. */
static inline float speaker_pan(float across)
{
    return 0.7f * (2 * across - 1);
}
