#include "views/platformer/sounds.h"

const Sound SOUND_JUMP = {{{WAVE_BELL, NOTE_C4, NOTE_E5, 0.15f, 0.16f}}};
const Sound SOUND_LANDING = {
    {{WAVE_NOISE, 900, 200, 0.07f, 0.22f}, {WAVE_SINE, 120, 70, 0.07f, 0.16f}}};
const Sound SOUND_PEW = {{{WAVE_BELL, NOTE_C6, NOTE_E4, 0.12f, 0.14f}}};
const Sound SOUND_CHIME = {{BELL(NOTE_G5, 0.08f, 0.12f, 0), BELL(NOTE_C6, 0.26f, 0.12f, 0.05f)}};
const Sound SOUND_STOMP = {
    {{WAVE_NOISE, 2400, 300, 0.09f, 0.4f}, {WAVE_SINE, 110, NOTE_C5, 0.2f, 0.3f, 0.02f}}};
const Sound SOUND_REAPPEAR = {{BELL(NOTE_C5, 0.1f, 0.14f, 0), BELL(NOTE_G5, 0.16f, 0.14f, 0.05f)}};
const Sound SOUND_BOING = {
    {{WAVE_SINE, 90, NOTE_G4, 0.12f, 0.3f}, {WAVE_BELL, NOTE_C4, NOTE_C6, 0.32f, 0.16f, 0.04f}}};
const Sound SOUND_RUBBLE = {{{WAVE_NOISE, 3200, 500, 0.1f, 0.4f},
                             {WAVE_SINE, 150, 60, 0.12f, 0.26f},
                             {WAVE_NOISE, 1600, 300, 0.2f, 0.2f, 0.08f}}};
const Sound SOUND_KNOCK = {
    {{WAVE_NOISE, 1800, 500, 0.03f, 0.2f}, {WAVE_SINE, 300, 210, 0.07f, 0.2f}}};
const Sound SOUND_CLANK = {{{WAVE_NOISE, 2600, 700, 0.04f, 0.18f}, BELL(NOTE_G4, 0.14f, 0.1f, 0)}};
const Sound SOUND_SQUEAK = {
    {{WAVE_NOISE, 2400, 300, 0.07f, 0.3f}, {WAVE_SINE, NOTE_G5, 1568, 0.14f, 0.16f, 0.02f}}};
const Sound SOUND_SHATTER = {
    {{WAVE_NOISE, 6000, 900, 0.14f, 0.34f}, {WAVE_BELL, 1568, NOTE_C5, 0.18f, 0.12f}}};

const Sound *const PLATFORMER_SOUNDS[] = {
    &SOUND_JUMP,     &SOUND_LANDING, &SOUND_PEW,    &SOUND_CHIME, &SOUND_STOMP,
    &SOUND_REAPPEAR, &SOUND_BOING,   &SOUND_RUBBLE, &SOUND_KNOCK, &SOUND_CLANK,
    &SOUND_SQUEAK,   &SOUND_SHATTER, NULL};
