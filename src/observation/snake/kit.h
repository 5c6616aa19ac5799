#pragma once

#include "observation/kit.h"

extern const ObservationKit SNAKE_OBSERVATIONS;
