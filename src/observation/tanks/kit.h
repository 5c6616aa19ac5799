#pragma once

#include "observation/kit.h"

extern const ObservationKit TANKS_OBSERVATIONS;
