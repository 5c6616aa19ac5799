#include "client/sound/speaker.h"

#include <stdlib.h>
#include <string.h>

Speaker speaker_create(const Platform *platform)
{
    Speaker speaker = {.platform = platform};
    for (int sound = 0; sound < SOUND_KINDS; sound++) {
        speaker.clips[sound] = synth_render(&SOUND_RECIPES[sound]);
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
