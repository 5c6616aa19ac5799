#include "platform/os/files.h"

#include "platform/os/clock.h"
#include "platform/os/system_error.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LOCK_WAIT_MILLISECONDS = 2000,
    /* So that a long path cannot crowd out the cause. */
    QUOTED_PATH_BYTES = 240,
};

enum {
    MAX_LINKS = 40 /* in a row, as Linux allows */
};

bool file_fail(Error *error, FileAction action, const char *path)
{
    static const char *const FAILURES[] = {
        [FILE_READ] = N_("cannot read {path}: {cause}"),
        [FILE_WRITE] = N_("cannot write {path}: {cause}"),
        [FILE_CREATE] = N_("cannot create {path}: {cause}"),
        [FILE_DELETE] = N_("cannot delete {path}: {cause}"),
    };
    error_set_system(error, errno);
    return error_say(error, FAILURES[action], ARG_CUT("path", path, QUOTED_PATH_BYTES),
                     ARG_CAUSE(error));
}

static bool too_large(Error *error, const char *path, size_t limit)
{
    error_say(error, "the file is larger than the limit of {size} MiB",
              ARG("size", (int64_t)limit >> 20));
    return error_wrap(error, "%s", path);
}

static bool read_stream(FILE *stream, const char *path, size_t limit, Buffer *contents,
                        Error *error)
{
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && (size_t)status.st_size > limit) {
        return too_large(error, path, limit);
    }

    /* A pipe has no size to ask for. */
    while (!feof(stream) && !ferror(stream)) {
        char chunk[BUFSIZ];
        buffer_append(contents, chunk, fread(chunk, 1, sizeof chunk, stream));
        if (contents->size > limit) {
            return too_large(error, path, limit);
        }
    }
    return !ferror(stream) || file_fail(error, FILE_READ, path);
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error)
{
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        return file_fail(error, FILE_READ, path);
    }
    bool read = read_stream(stream, path, limit, contents, error);
    fclose(stream);
    return read;
}

/* The file gets the permissions of the one that it is `replacing`, unless that is NULL. */
static bool write_whole(const char *path, const Buffer *contents, const struct stat *replacing,
                        bool durably)
{
    FILE *stream = fopen(path, "wbe");
    if (!stream) {
        return false;
    }
    if (replacing) {
        (void)fchmod(fileno(stream), replacing->st_mode & ACCESSPERMS);
    }
    bool written = fwrite(contents->data, 1, contents->size, stream) == contents->size &&
                   fflush(stream) == 0 && (!durably || fsync(fileno(stream)) == 0);
    return fclose(stream) == 0 && written;
}

bool file_is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool file_has_contents(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool file_replace(const char *path, const Buffer *contents, Error *error)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    bool broken_link = !exists && lstat(path, &status) == 0;
    if (file_is_stream(path) || broken_link) {
        return write_whole(path, contents, NULL, false) || file_fail(error, FILE_WRITE, path);
    }
    if (exists && access(path, W_OK) != 0) {
        return file_fail(error, FILE_WRITE, path);
    }

    char resolved[PATH_SIZE];
    const char *target = realpath(path, resolved) ? resolved : path;
    char temporary[PATH_SIZE + 32];
    snprintf(temporary, sizeof temporary, "%s.%ld" TEMPORARY_SUFFIX, target, (long)getpid());
    if (write_whole(temporary, contents, exists ? &status : NULL, true) &&
        rename(temporary, target) == 0) {
        return true;
    }

    file_fail(error, FILE_WRITE, path);
    unlink(temporary);
    return false;
}

/* Where a write to a missing file would create it: at the end of any broken links. */
static void follow_links(const char *path, char end[PATH_SIZE])
{
    char target[PATH_SIZE];
    snprintf(end, PATH_SIZE, "%s", path);
    for (int links = 0; links < MAX_LINKS; links++) {
        ssize_t length = readlink(end, target, sizeof target);
        if (length <= 0) {
            return;
        }
        const char *slash = strrchr(end, '/');
        size_t folder = slash && target[0] != '/' ? (size_t)(slash + 1 - end) : 0;
        snprintf(end + folder, PATH_SIZE - folder, "%.*s", (int)length, target);
    }
}

/* Describes the file and empties `name`, or if there is no file yet, describes its folder and gives
 * its name there. Fails if there is no such folder either. */
static bool locate(const char *path, struct stat *status, char name[PATH_SIZE])
{
    name[0] = '\0';
    if (stat(path, status) == 0) {
        return true;
    }
    char end[PATH_SIZE];
    follow_links(path, end);
    const char *slash = strrchr(end, '/');
    snprintf(name, PATH_SIZE, "%s", slash ? slash + 1 : end);
    return stat(dirname(end), status) == 0;
}

bool file_is_same(const char *path, const char *other_path)
{
    struct stat status;
    struct stat other;
    char name[PATH_SIZE];
    char other_name[PATH_SIZE];
    return locate(path, &status, name) && locate(other_path, &other, other_name) &&
           strcmp(name, other_name) == 0 && status.st_dev == other.st_dev &&
           status.st_ino == other.st_ino && !S_ISCHR(status.st_mode);
}

bool file_check_writable(const char *path, Error *error)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return file_fail(error, FILE_WRITE, path);
    }
    if (!exists && (errno != ENOENT || path[0] == '\0')) {
        return file_fail(error, FILE_WRITE, path);
    }

    char copy[PATH_SIZE];
    snprintf(copy, sizeof copy, "%s", path);
    return access(exists ? path : dirname(copy), W_OK) == 0 || file_fail(error, FILE_WRITE, path);
}

bool file_make_parents(const char *path, Error *error)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s", path);

    for (char *slash = strchr(folder + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) {
            return file_fail(error, FILE_CREATE, folder);
        }
        *slash = '/';
    }
    return true;
}

bool folder_lock(const char *path, int *lock, Error *error)
{
    char copy[PATH_SIZE];
    snprintf(copy, sizeof copy, "%s", path);
    *lock = open(dirname(copy), O_RDONLY | O_CLOEXEC);

    /* Any other failure means that the file system has no locks, which must not prevent saving. */
    for (int waited = 0; flock(*lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; waited++) {
        if (waited == LOCK_WAIT_MILLISECONDS) {
            close(*lock);
            return error_say(error, "cannot write {path}: another program has locked its folder",
                             ARG_CUT("path", path, QUOTED_PATH_BYTES));
        }
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_PER_MILLISECOND}, NULL);
    }
    return true;
}

void folder_unlock(int lock)
{
    if (lock >= 0) {
        close(lock);
    }
}

static bool xdg_path(const char *variable, const char *under_home, const char *name,
                     char path[PATH_SIZE], Error *error)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/') {
        snprintf(path, PATH_SIZE, "%s/bankshot/%s", base, name);
    } else if (home && home[0] != '\0') {
        snprintf(path, PATH_SIZE, "%s/%s/bankshot/%s", home, under_home, name);
    } else {
        return error_say(error, "neither {variable} nor HOME is set", ARG("variable", variable));
    }
    return true;
}

bool path_in_config(const char *name, char path[PATH_SIZE], Error *error)
{
    return xdg_path("XDG_CONFIG_HOME", ".config", name, path, error);
}

bool path_in_data(const char *name, char path[PATH_SIZE], Error *error)
{
    return xdg_path("XDG_DATA_HOME", ".local/share", name, path, error);
}
