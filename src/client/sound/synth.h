/* Makes a sound out of a few gliding tones and bursts of noise. */
#pragma once

#include "client/platform.h"

enum {
    MAX_LAYERS = 6
};

typedef enum Wave {
    WAVE_SINE,
    WAVE_BELL,  /* a sine with overtones that die away first */
    WAVE_NOISE, /* through a low-pass filter, whose cut-off is the pitch */
} Wave;

/* Starts sharply and dies away over its length. Times are in seconds. */
typedef struct Layer {
    Wave wave;
    float first_hertz;
    float last_hertz;
    float seconds;
    float gain;
    float delay;
    bool swells; /* the other way about: it grows, and ends sharply */
} Layer;

/* The first layer with no length ends it. */
typedef struct Recipe {
    Layer layers[MAX_LAYERS];
} Recipe;

/* The caller frees the samples. */
Clip synth_render(const Recipe *recipe);
