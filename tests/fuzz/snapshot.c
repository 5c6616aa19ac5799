/* A snapshot of any game, after a workout's bytes. One that is taken must be safe to play. */
#include "match/snapshot.h"

#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "fuzz/workout.h"

enum {
    SEEDS_A_SAMPLE = 6,
    TICKS_APART = 190
};

static void run(Span input, Rig *rig)
{
    Workout workout = workout_take(&input);
    Reader in = reader_over(input.data, input.size);
    Match match;
    if (match_restore(&match, &in)) {
        assert_survives_snapshot(&match);
        workout_run(workout, &match, rig);
        match_destroy(&match);
    }
}

static void sow(Seedbed *bed)
{
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        Referee referee = sample_start(&SAMPLES[i]);
        for (int number = 0; number < SEEDS_A_SAMPLE; number++) {
            Buffer seed = {0};
            sample_play(&referee, TICKS_APART);
            workout_put(&seed, number);
            match_save(&referee.match, &seed);
            seedbed_plant(bed, &seed);
        }
        referee_destroy(&referee);
    }
}

const Target SNAPSHOT_TARGET = {"snapshot", run, sow, .has_ints = true};
