#include "client/sound/sounds.h"

#include "game/tanks/weapons.h"

#define NOTE(hertz, seconds, gain, delay)             \
    {                                                 \
        WAVE_BELL, hertz, hertz, seconds, gain, delay \
    }

/* These sounds peak at the moment that the weapon fires. */
#define SPIN_SECONDS ((float)GATLING_SPIN_TICKS / TICKS_PER_SECOND)
#define WARM_SECONDS ((float)RAY_WARM_TICKS / TICKS_PER_SECOND)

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

const Recipe SOUND_RECIPES[SOUND_KINDS] = {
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
    [SOUND_LASER] = {{{WAVE_BELL, 2600, 180, 0.4f, 0.3f}, {WAVE_SINE, 3300, 420, 0.3f, 0.14f}}},
    [SOUND_LOB] = {{{WAVE_SINE, 90, 240, 0.22f, 0.6f}, {WAVE_NOISE, 1200, 200, 0.16f, 0.35f}}},
    [SOUND_BURST] = {{{WAVE_NOISE, 8000, 500, 0.45f, 0.7f},
                      {WAVE_SINE, 190, 45, 0.25f, 0.5f},
                      {WAVE_NOISE, 9000, 4000, 0.2f, 0.2f, 0.09f}}},
    [SOUND_SPIN_UP] = {{{WAVE_BELL, 70, 480, SPIN_SECONDS, 0.16f, .swells = true},
                        {WAVE_NOISE, 300, 2600, SPIN_SECONDS, 0.1f, .swells = true}}},
    [SOUND_RATTLE] = {{{WAVE_NOISE, 6500, 900, 0.06f, 0.38f}, {WAVE_BELL, 260, 110, 0.06f, 0.26f}}},
    [SOUND_BLAST] = {{{WAVE_NOISE, 6000, 220, 0.38f, 0.85f},
                      {WAVE_SINE, 150, 42, 0.22f, 0.55f},
                      {WAVE_NOISE, 3500, 1800, 0.04f, 0.2f, 0.4f},
                      {WAVE_NOISE, 2200, 1200, 0.05f, 0.24f, 0.52f}}},
    [SOUND_LAUNCH] = {{{WAVE_NOISE, 500, 5000, 0.8f, 0.5f}, {WAVE_SINE, 130, 60, 0.2f, 0.4f}}},
    [SOUND_LOCK_ON] = {{NOTE(C6, 0.08f, 0.14f, 0), NOTE(C6, 0.08f, 0.14f, 0.09f),
                        NOTE(C6, 0.14f, 0.14f, 0.18f)}},
    [SOUND_RADIO] = {{{WAVE_NOISE, 700, 3500, 0.55f, 0.36f},
                      NOTE(G5, 0.08f, 0.13f, 0.05f),
                      NOTE(E5, 0.08f, 0.13f, 0.13f),
                      NOTE(C6, 0.12f, 0.13f, 0.21f)}},
    [SOUND_WARM_UP] = {{{WAVE_BELL, 110, C6, WARM_SECONDS, 0.2f, .swells = true},
                        {WAVE_SINE, 113, C6 + 30, WARM_SECONDS, 0.14f, .swells = true}}},
    [SOUND_RAY] = {{{WAVE_BELL, 116, 82, 0.9f, 0.5f},
                    {WAVE_BELL, 123, 86, 0.9f, 0.4f},
                    {WAVE_NOISE, 7000, 900, 0.7f, 0.36f}}},
    [SOUND_CLUNK] = {{{WAVE_BELL, 170, 95, 0.12f, 0.4f}, {WAVE_NOISE, 1800, 500, 0.04f, 0.2f}}},
    [SOUND_ARM] = {{{WAVE_SINE, 2 * G5, 2 * G5, 0.09f, 0.1f}}},
    [SOUND_TRIP] = {{{WAVE_NOISE, 8000, 4000, 0.02f, 0.4f},
                     {WAVE_BELL, C6, 2 * C6, 0.3f, 0.18f, 0.04f}}},
    [SOUND_DEFLECT] = {{{WAVE_BELL, C5, 2 * G5, 0.2f, 0.2f},
                        {WAVE_SINE, 2 * C6, 2 * C6, 0.25f, 0.07f}}},
    [SOUND_POWER_DOWN] = {{{WAVE_BELL, G5, 110, 0.45f, 0.18f}}},
    [SOUND_DROP] = {{{WAVE_SINE, 2 * G5, G5, 0.3f, 0.05f, .swells = true},
                     {WAVE_SINE, 150, 70, 0.14f, 0.3f, 0.3f},
                     {WAVE_NOISE, 1400, 300, 0.08f, 0.2f, 0.3f}}},
    [SOUND_SIREN] = {{{WAVE_BELL, C4, C5, 0.5f, 0.2f, .swells = true},
                      {WAVE_BELL, C5, C4, 0.9f, 0.22f, 0.48f},
                      {WAVE_SINE, 65, 55, 1.3f, 0.3f}}},
    [SOUND_ALARM] = {{{WAVE_BELL, E5, C5, 0.14f, 0.15f}}},
};
