#include "platform/posix/files.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool failed(Error *error, const char *verb, const char *path)
{
    error_set(error, "%s", strerror(errno));
    return error_wrap(error, "cannot %s %s", verb, path);
}

static bool too_large(Error *error, const char *path, size_t limit)
{
    error_set(error, "the file is larger than the limit of %zu MiB", limit >> 20);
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
    return !ferror(stream) || failed(error, "read", path);
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error)
{
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        return failed(error, "read", path);
    }
    bool read = read_stream(stream, path, limit, contents, error);
    fclose(stream);
    return read;
}

static bool write_whole(const char *path, const Buffer *contents, bool durably)
{
    FILE *stream = fopen(path, "wbe");
    if (!stream) {
        return false;
    }
    bool written = fwrite(contents->data, 1, contents->size, stream) == contents->size &&
                   fflush(stream) == 0 && (!durably || fsync(fileno(stream)) == 0);
    return fclose(stream) == 0 && written;
}

bool file_replace(const char *path, const Buffer *contents, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return write_whole(path, contents, false) || failed(error, "write", path);
    }

    char resolved[PATH_SIZE];
    const char *target = realpath(path, resolved) ? resolved : path;
    char draft[PATH_SIZE + 32];
    snprintf(draft, sizeof draft, "%s.%ld.new", target, (long)getpid());
    if (write_whole(draft, contents, true) && rename(draft, target) == 0) {
        return true;
    }

    failed(error, "write", path);
    unlink(draft);
    return false;
}

bool file_check_writable(const char *path, Error *error)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return failed(error, "write", path);
    }
    if (!exists && (errno != ENOENT || path[0] == '\0')) {
        return failed(error, "write", path);
    }

    char copy[PATH_SIZE];
    snprintf(copy, sizeof copy, "%s", path);
    return access(exists ? path : dirname(copy), W_OK) == 0 || failed(error, "write", path);
}

bool file_make_parents(const char *path, Error *error)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s", path);

    for (char *slash = strchr(folder + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) {
            return failed(error, "create", folder);
        }
        *slash = '/';
    }
    return true;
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
        return error_set(error, "neither %s nor HOME is set", variable);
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
