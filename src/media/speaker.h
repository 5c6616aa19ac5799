/* Plays sounds through a platform's audio output. Zeroed, with `output` set, a Speaker is ready. It
 * owns the clips that it renders until speaker_destroy. */
#pragma once

#include "media/synth.h"

typedef struct AudioOutput {
    void *self;
    /* The clip stays valid until speaker_destroy. `pan` runs from -1 on the left to 1 on the right.
     */
    void (*play_clip)(void *self, Clip clip, float gain, float pan);
} AudioOutput;

typedef struct Speaker {
    const AudioOutput *output; /* borrowed */
    float gain;
    int count;
    struct LoadedSound *loaded;
} Speaker;

void speaker_destroy(Speaker *speaker);

/* Renders one more of a list of sounds that ends with NULL, ahead of its first use. Returns false
 * if it has them all. A sound is known by its address, and must outlive the speaker. */
bool speaker_load_next(Speaker *speaker, const Sound *const sounds[]);

/* `volume` runs from 0 to 100. */
void speaker_begin_frame(Speaker *speaker, int volume);

/* A sound starts once a frame at most, since copies in step only get louder. A NULL speaker or
 * sound is silent. */
void speaker_play(Speaker *speaker, const Sound *sound, float pan);

/* The pan for something that is that far across the picture, from 0 to 1. */
static inline float speaker_pan(float across)
{
    return 0.7f * (2 * across - 1);
}
