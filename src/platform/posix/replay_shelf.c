#include "platform/posix/replay_shelf.h"

#include "match/replay.h"
#include "platform/posix/files.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* In UTC, so that names sort by age whatever the clocks do. Nanoseconds follow. */
#define TIME_FORMAT "%Y%m%d-%H%M%S"
#define DIGITS_3 "[0-9][0-9][0-9]"
#define NAME_PATTERN \
    "2[0-9]" DIGITS_3 DIGITS_3 "-" DIGITS_3 DIGITS_3 "-" DIGITS_3 DIGITS_3 DIGITS_3 ".replay"

typedef struct Listing {
    struct dirent **entries; /* oldest first */
    int count;
} Listing;

static int is_ours(const struct dirent *entry)
{
    return fnmatch(NAME_PATTERN, entry->d_name, 0) == 0;
}

static Listing listing_of(const char *folder)
{
    Listing listing = {0};
    listing.count = int_max(scandir(folder, &listing.entries, is_ours, alphasort), 0);
    return listing;
}

static void listing_free(Listing *listing)
{
    for (int i = 0; i < listing->count; i++) {
        free(listing->entries[i]);
    }
    free((void *)listing->entries);
}

static void remove_oldest(const char *folder)
{
    Listing listing = listing_of(folder);
    for (int i = 0; i < listing.count - KEPT_REPLAYS; i++) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s", folder, listing.entries[i]->d_name);
        unlink(path);
    }
    listing_free(&listing);
}

bool shelf_keep(const char *folder, const Buffer *file, Error *error)
{
    struct timespec now;
    struct tm utc;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, TIME_FORMAT, gmtime_r(&now.tv_sec, &utc));

    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s-%09ld.replay", folder, stamp, now.tv_nsec);
    if (!file_make_parents(path, error) || !file_replace(path, file, error)) {
        return false;
    }
    remove_oldest(folder);
    return true;
}

static void describe(KeptReplay *replay, const char *name)
{
    struct tm parts = {0};
    strptime(name, TIME_FORMAT, &parts);
    time_t when = timegm(&parts);
    strftime(replay->when, sizeof replay->when, "%e %b %Y, %H:%M", localtime_r(&when, &parts));
    snprintf(replay->name, sizeof replay->name, "%.63s", name);
}

int shelf_list(const char *folder, KeptReplay replays[KEPT_REPLAYS])
{
    Listing listing = listing_of(folder);
    int count = int_min(listing.count, KEPT_REPLAYS);
    for (int i = 0; i < count; i++) {
        describe(&replays[i], listing.entries[listing.count - 1 - i]->d_name);
    }
    listing_free(&listing);
    return count;
}

bool shelf_read(const char *folder, const char *name, Buffer *file, Error *error)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return file_read(path, REPLAY_MAX_SIZE, file, error);
}
