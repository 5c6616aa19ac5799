#include "media/speaker.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct LoadedSound {
    const Sound *sound;
    Clip clip;
    bool played; /* in this frame */
} LoadedSound;

void speaker_destroy(Speaker *speaker)
{
    for (int i = 0; i < speaker->count; i++) {
        free(speaker->loaded[i].clip.samples);
    }
    free(speaker->loaded);
}

static LoadedSound *load(Speaker *speaker, const Sound *sound)
{
    for (int i = 0; i < speaker->count; i++) {
        if (speaker->loaded[i].sound == sound) {
            return &speaker->loaded[i];
        }
    }
    speaker->count++;
    speaker->loaded = memory_resize(speaker->loaded, (size_t)speaker->count * sizeof(LoadedSound));
    speaker->loaded[speaker->count - 1] = (LoadedSound){sound, synth_render(sound)};
    return &speaker->loaded[speaker->count - 1];
}

bool speaker_load_next(Speaker *speaker, const Sound *const sounds[])
{
    int before = speaker->count;
    for (int i = 0; sounds[i] && speaker->count == before; i++) {
        load(speaker, sounds[i]);
    }
    return speaker->count > before;
}

void speaker_begin_frame(Speaker *speaker, int volume)
{
    /* Squared, so that equal steps sound about equal. */
    speaker->gain = (float)(volume * volume) / (100 * 100);
    for (int i = 0; i < speaker->count; i++) {
        speaker->loaded[i].played = false;
    }
}

void speaker_play(Speaker *speaker, const Sound *sound, float pan)
{
    if (!speaker || !sound || speaker->gain == 0) {
        return;
    }
    LoadedSound *loaded = load(speaker, sound);
    if (!loaded->played) {
        loaded->played = true;
        speaker->output->play_clip(speaker->output->self, loaded->clip, speaker->gain, pan);
    }
}
