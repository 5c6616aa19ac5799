#include "client/sound/speaker.h"

#include "client/sound/synth.h"

#include <stdlib.h>
#include <string.h>

#define NOTE(hertz, seconds, gain, delay)             \
    {                                                 \
        WAVE_BELL, hertz, hertz, seconds, gain, delay \
    }

/* The tunes are all in C major, so that they can overlap. */
enum {
    C4 = 262,
    E4 = 330,
    G4 = 392,
    C5 = 523,
    E5 = 659,
    G5 = 784,
    C6 = 1047
};

static const Recipe RECIPES[SOUND_KINDS] = {
    [SOUND_MOVE] = {{{WAVE_SINE, G5, E5, 0.05f, 0.1f}}},
    [SOUND_CHOOSE] = {{NOTE(C5, 0.1f, 0.14f, 0), NOTE(G5, 0.16f, 0.14f, 0.05f)}},
    [SOUND_COUNT_DOWN] = {{NOTE(G4, 0.22f, 0.22f, 0)}},
    [SOUND_GO] = {{NOTE(G5, 0.45f, 0.2f, 0), NOTE(C5, 0.45f, 0.14f, 0)}},
    [SOUND_SCORE] = {{NOTE(C5, 0.25f, 0.2f, 0), NOTE(E5, 0.25f, 0.2f, 0.08f),
                      NOTE(G5, 0.5f, 0.2f, 0.16f)}},
    [SOUND_DRAW] = {{NOTE(E4, 0.3f, 0.22f, 0), NOTE(C4, 0.5f, 0.22f, 0.16f)}},
    [SOUND_FANFARE] = {{
        NOTE(G4, 0.3f, 0.2f, 0),
        NOTE(C5, 0.3f, 0.2f, 0.12f),
        NOTE(E5, 0.3f, 0.2f, 0.24f),
        NOTE(G5, 1.3f, 0.16f, 0.4f),
        NOTE(C6, 1.3f, 0.14f, 0.4f),
        NOTE(C4, 1.3f, 0.2f, 0.4f),
    }},
    [SOUND_SHOT] = {{{WAVE_BELL, 320, 55, 0.2f, 0.5f}, {WAVE_NOISE, 5000, 400, 0.14f, 0.5f}}},
    [SOUND_DRY_SHOT] = {{{WAVE_NOISE, 6000, 3000, 0.02f, 0.3f},
                         {WAVE_SINE, 420, 300, 0.05f, 0.15f, 0.03f}}},
    [SOUND_BOUNCE] = {{{WAVE_SINE, 1250, 880, 0.07f, 0.13f},
                       {WAVE_NOISE, 7000, 3000, 0.015f, 0.12f}}},
    [SOUND_FIZZLE] = {{{WAVE_NOISE, 3000, 500, 0.16f, 0.16f}}},
    [SOUND_TREAD] = {{{WAVE_NOISE, 420, 160, 0.11f, 0.06f}, {WAVE_SINE, 78, 62, 0.1f, 0.04f}}},
    [SOUND_EXPLOSION] = {{
        {WAVE_NOISE, 2600, 70, 1.1f, 1.0f},
        {WAVE_SINE, 120, 30, 0.7f, 0.7f},
        {WAVE_NOISE, 7000, 1500, 0.12f, 0.4f},
    }},
    [SOUND_SWERVE] = {{{WAVE_SINE, C4, E4, 0.05f, 0.06f}}},
    [SOUND_GULP] = {{{WAVE_NOISE, 5000, 1800, 0.04f, 0.2f},
                     {WAVE_BELL, G4, G5, 0.13f, 0.22f, 0.02f}}},
    [SOUND_CRASH] = {{
        {WAVE_NOISE, 3200, 160, 0.35f, 0.7f},
        {WAVE_SINE, 170, 45, 0.3f, 0.6f},
        {WAVE_BELL, G4, 110, 0.5f, 0.16f, 0.08f},
    }},
    [SOUND_JUMP] = {{{WAVE_BELL, C4, E5, 0.15f, 0.16f}}},
    [SOUND_LANDING] = {{{WAVE_NOISE, 900, 200, 0.07f, 0.22f}, {WAVE_SINE, 120, 70, 0.07f, 0.16f}}},
    [SOUND_PEW] = {{{WAVE_BELL, C6, E4, 0.12f, 0.14f}}},
    [SOUND_CHIME] = {{NOTE(G5, 0.08f, 0.12f, 0), NOTE(C6, 0.26f, 0.12f, 0.05f)}},
    [SOUND_STOMP] = {{{WAVE_NOISE, 2400, 300, 0.09f, 0.4f},
                      {WAVE_SINE, 110, C5, 0.2f, 0.3f, 0.02f}}},
    [SOUND_POWER] = {{NOTE(C5, 0.14f, 0.16f, 0), NOTE(E5, 0.14f, 0.16f, 0.06f),
                      NOTE(G5, 0.14f, 0.16f, 0.12f), NOTE(C6, 0.45f, 0.16f, 0.18f)}},
};

Speaker speaker_create(const Platform *platform)
{
    Speaker speaker = {.platform = platform};
    for (int sound = 0; sound < SOUND_KINDS; sound++) {
        speaker.clips[sound] = synth_render(&RECIPES[sound]);
    }
    return speaker;
}

void speaker_destroy(Speaker *speaker)
{
    for (int sound = 0; sound < SOUND_KINDS; sound++) {
        free(speaker->clips[sound].samples);
    }
}

void speaker_begin_frame(Speaker *speaker, int volume)
{
    /* Squared, so that equal steps sound about equal. */
    speaker->gain = (float)(volume * volume) / (100 * 100);
    memset(speaker->played, 0, sizeof speaker->played);
}

void speaker_play(Speaker *speaker, Sound sound, float pan)
{
    if (speaker && speaker->gain > 0 && !speaker->played[sound]) {
        const Platform *platform = speaker->platform;
        speaker->played[sound] = true;
        platform->play_clip(platform->self, speaker->clips[sound], speaker->gain, pan);
    }
}
