/* What a BankshotBatch is, for the files that implement bankshot.h. */
#pragma once

#include "batch/environment.h"
#include "batch/workers.h"

struct BankshotBatch {
    BatchSetup setup;
    Environment *envs;
    Workers *workers;
};

/* Hands an error to the library's caller, who may have passed NULL. Returns false. */
bool batch_fail(const Error *cause, BankshotError *error);
bool batch_check_env(const BankshotBatch *batch, int env, BankshotError *error);
