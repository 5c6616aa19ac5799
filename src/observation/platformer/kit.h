#pragma once

#include "observation/kit.h"

extern const ObservationKit PLATFORMER_OBSERVATIONS;
