#include "platform/os/system_error.h"

#include <errno.h>
#include <string.h>

/* Those that a player may meet, in strerror's words. That cannot be asked to translate them, since
 * it would do so for the log too. */
static const struct {
    int number;
    const char *message;
} KNOWN[] = {
    /* TRANSLATORS: This and the next nine are errors. Translate each as a whole sentence. */
    {EACCES, N_("Permission denied")},         {EADDRINUSE, N_("Address already in use")},
    {EDQUOT, N_("Disk quota exceeded")},       {EFBIG, N_("File too large")},
    {EIO, N_("Input/output error")},           {EISDIR, N_("Is a directory")},
    {ENOENT, N_("No such file or directory")}, {ENOSPC, N_("No space left on device")},
    {ENOTDIR, N_("Not a directory")},          {EROFS, N_("Read-only file system")},
};

bool error_set_system(Error *error, int number)
{
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (KNOWN[i].number == number) {
            return error_say(error, KNOWN[i].message);
        }
    }
    return error_set(error, "%s", strerror(number));
}
