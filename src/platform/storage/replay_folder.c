#include "platform/storage/replay_folder.h"

#include "base/memory.h"
#include "match/replay.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A name is the serial number, the time in UTC, and nanoseconds, which keep two windows apart.
 * A name without a serial number counts as older than all that have one. */
#define TIME_FORMAT "%Y%m%d-%H%M%S"
#define DIGITS_3 "[0-9][0-9][0-9]"
#define SERIAL_PATTERN DIGITS_3 DIGITS_3 DIGITS_3 "_"
#define TIME_PATTERN \
    "[0-9][0-9]" DIGITS_3 DIGITS_3 "-" DIGITS_3 DIGITS_3 "-" DIGITS_3 DIGITS_3 DIGITS_3 ".replay"

typedef struct FolderListing {
    struct dirent **entries; /* oldest first */
    int count;
} FolderListing;

static const char *time_in(const char *name)
{
    return fnmatch(SERIAL_PATTERN "*", name, 0) == 0 ? strchr(name, '_') + 1 : name;
}

static long serial_of(const char *name)
{
    return time_in(name) == name ? 0 : strtol(name, NULL, 10);
}

static int is_kept_replay(const struct dirent *entry)
{
    return fnmatch(TIME_PATTERN, time_in(entry->d_name), 0) == 0;
}

static int compare_age(const struct dirent **a, const struct dirent **b)
{
    long difference = serial_of((*a)->d_name) - serial_of((*b)->d_name);
    return difference != 0 ? (int)difference : strcmp((*a)->d_name, (*b)->d_name);
}

static FolderListing listing_of(const char *folder, int (*wanted)(const struct dirent *entry))
{
    FolderListing listing = {0};
    listing.count = scandir(folder, &listing.entries, wanted, compare_age);
    if (listing.count < 0 && errno == ENOMEM) {
        memory_exhausted();
    }
    listing.count = int_max(listing.count, 0);
    return listing;
}

static void listing_free(FolderListing *listing)
{
    for (int i = 0; i < listing->count; i++) {
        free(listing->entries[i]);
    }
    free((void *)listing->entries);
}

static int is_temporary(const struct dirent *entry)
{
    return fnmatch(SERIAL_PATTERN TIME_PATTERN ".*" TEMPORARY_SUFFIX, entry->d_name, 0) == 0;
}

static void remove_file(const char *folder, const char *name)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    unlink(path);
}

/* Removes what a crash in the middle of a write has left of replays up to that serial number. */
static void remove_temporaries(const char *folder, long last_serial)
{
    FolderListing temporaries = listing_of(folder, is_temporary);
    for (int i = 0; i < temporaries.count; i++) {
        if (serial_of(temporaries.entries[i]->d_name) <= last_serial) {
            remove_file(folder, temporaries.entries[i]->d_name);
        }
    }
    listing_free(&temporaries);
}

static void remove_oldest(const char *folder)
{
    FolderListing listing = listing_of(folder, is_kept_replay);
    for (int i = 0; i < listing.count - KEPT_REPLAYS; i++) {
        remove_file(folder, listing.entries[i]->d_name);
        remove_temporaries(folder, serial_of(listing.entries[i]->d_name));
    }
    listing_free(&listing);
}

static void choose_name(const char *folder, char name[REPLAY_NAME_SIZE])
{
    FolderListing listing = listing_of(folder, is_kept_replay);
    long newest = listing.count > 0 ? serial_of(listing.entries[listing.count - 1]->d_name) : 0;
    listing_free(&listing);

    struct timespec now;
    struct tm utc;
    char stamp[sizeof "YYYYMMDD-HHMMSS"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, TIME_FORMAT, gmtime_r(&now.tv_sec, &utc));
    snprintf(name, REPLAY_NAME_SIZE, "%09d_%s-%09d.replay", (int)newest + 1, stamp,
             (int)now.tv_nsec);
}

bool replay_folder_save(const char *folder, FileWriter *writer, char name[REPLAY_NAME_SIZE],
                        const Buffer *file, bool complete, Error *error)
{
    if (name[0] == '\0') {
        choose_name(folder, name);
    }
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    if (!file_make_parents(path, error)) {
        return false;
    }

    if (!complete) {
        file_writer_start(writer, path, file);
    } else {
        file_writer_wait(writer);
        if (!file_replace(path, file, error)) {
            return false;
        }
    }
    remove_oldest(folder);
    return true;
}

static void describe(KeptReplay *replay, const char *name)
{
    struct tm parts = {0};
    strptime(time_in(name), TIME_FORMAT, &parts);
    time_t when = timegm(&parts);
    /* Digits read the same in every language. */
    strftime(replay->when, sizeof replay->when, "%Y-%m-%d %H:%M", localtime_r(&when, &parts));
    snprintf(replay->name, sizeof replay->name, "%.63s", name);
}

int replay_folder_list(const char *folder, KeptReplay replays[KEPT_REPLAYS])
{
    FolderListing listing = listing_of(folder, is_kept_replay);
    int count = int_min(listing.count, KEPT_REPLAYS);
    for (int i = 0; i < count; i++) {
        describe(&replays[i], listing.entries[listing.count - 1 - i]->d_name);
    }
    listing_free(&listing);
    return count;
}

bool replay_folder_read(const char *folder, const char *name, Buffer *file, Error *error)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return file_read(path, REPLAY_MAX_SIZE, file, error);
}
