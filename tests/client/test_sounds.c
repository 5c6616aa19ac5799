#include "client/sound/speaker.h"
#include "support/check.h"

TEST(every_sound_is_audible_within_range_and_free_of_clicks_at_its_ends)
{
    Speaker speaker = speaker_create(NULL);
    for (int sound = 0; sound < SOUND_KINDS; sound++) {
        Clip clip = speaker.clips[sound];
        float peak = 0;
        for (int i = 0; i < clip.count; i++) {
            peak = fmaxf(peak, fabsf(clip.samples[i]));
        }
        assert_true(peak > 0.03f && peak < 1);
        assert_true(fabsf(clip.samples[0]) + fabsf(clip.samples[clip.count - 1]) < 0.001f);
    }
    speaker_destroy(&speaker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_audible_within_range_and_free_of_clicks_at_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
