/* Plays sounds. A Speaker borrows its platform, and owns its clips until speaker_destroy. */
#pragma once

#include "client/sound/sounds.h"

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
