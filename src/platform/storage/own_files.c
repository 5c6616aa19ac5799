#include "platform/storage/own_files.h"

#include "platform/os/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXPORT_FOLDER "exported"

_Static_assert((int)FILE_PATH_SIZE == (int)PATH_SIZE, "paths pass between the two layers");

static bool exists(void *self, const char *path)
{
    (void)self;
    struct stat status;
    return lstat(path, &status) == 0;
}

/* A pipe could hold up the window for ever. */
static bool read_file(void *self, const char *path, size_t limit, Buffer *contents, Error *error)
{
    (void)self;
    return file_is_stream(path)
               ? error_say(error, "{path} is not a regular file", ARG_CUT("path", path, 300))
               : file_read(path, limit, contents, error);
}

static bool write_file(void *self, const char *path, const Buffer *contents, Error *error)
{
    (void)self;
    return file_replace(path, contents, error);
}

/* The file itself need not exist, and keeps its name if it is a link. */
static void resolve(void *self, const char *path, char absolute[FILE_PATH_SIZE])
{
    (void)self;
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);
    if (!realpath(folder, absolute)) {
        snprintf(absolute, FILE_PATH_SIZE, "%s", path);
        return;
    }
    size_t length = strlen(absolute);
    snprintf(absolute + length, FILE_PATH_SIZE - length, "%s%s", length > 1 ? "/" : "", name);
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcasecmp((*a)->d_name, (*b)->d_name);
}

static bool is_folder(const char *parent, const struct dirent *entry)
{
    if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN) {
        return entry->d_type == DT_DIR;
    }
    char path[PATH_SIZE];
    struct stat status;
    snprintf(path, sizeof path, "%.3800s/%s", parent, entry->d_name);
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool list(void *self, const char *folder, Buffer *names, Error *error)
{
    (void)self;
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_shown, compare_names);
    if (count < 0) {
        return file_fail(error, FILE_READ, folder);
    }
    for (int i = 0; i < count; i++) {
        buffer_append_text(names, entries[i]->d_name);
        buffer_append_text(names, is_folder(folder, entries[i]) ? "/" : "");
        buffer_put_u8(names, '\0');
        free(entries[i]);
    }
    free((void *)entries);
    return true;
}

static bool export_folder(void *self, char folder[FILE_PATH_SIZE], Error *error)
{
    (void)self;
    return path_in_data(EXPORT_FOLDER "/", folder, error) && file_make_parents(folder, error);
}

const FileAccess OWN_FILES = {
    .exists = exists,
    .read = read_file,
    .write = write_file,
    .resolve = resolve,
    .list = list,
    .export_folder = export_folder,
};
