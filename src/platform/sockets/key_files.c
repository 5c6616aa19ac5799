#include "platform/sockets/key_files.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/os/files.h"
#include "platform/storage/ini_store.h"
#include "seal/box.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

#define FOLDER "tokens/"
#define EXTENSION ".ini"

/* A key's file is SERVER-NAME-DEVICE.ini: this many bytes of each key, and a hash of the name. */
enum {
    SERVER_BYTES = 16,
    DEVICE_BYTES = 4,
    FILE_NAME_SIZE = 2 * ADDRESS_SIZE,
};

_Static_assert((int)KEY_SIZE == (int)TOKEN_SIZE, "a file holds either in the same way");

typedef struct SecretField {
    const char *key;
    uint8_t *bytes;
    bool found;
} SecretField;

static bool accept_secret(void *context, const StoredValue *value, Error *error)
{
    SecretField *field = context;
    if (!text_same(value->key, field->key)) {
        return true;
    }

    size_t size = 0;
    field->found = sodium_hex2bin(field->bytes, KEY_SIZE, value->text, strlen(value->text), NULL,
                                  &size, NULL) == 0 &&
                   size == KEY_SIZE;
    return field->found ||
           error_set(error, VERBATIM("a %s is %d hexadecimal digits"), field->key, 2 * KEY_SIZE);
}

/* A mistake elsewhere in the file is reported, and does not matter. */
static bool load_secret(const char *file, const char *key, uint8_t bytes[KEY_SIZE])
{
    char relative[sizeof FOLDER + FILE_NAME_SIZE];
    char path[PATH_SIZE];
    SecretField field = {key};
    Error error;
    field.bytes = bytes;
    snprintf(relative, sizeof relative, FOLDER "%s", file);
    if (path_in_config(relative, path, &error)) {
        ini_store_load(path, accept_secret, &field, &error);
    }
    return field.found;
}

/* How the files of that name start, or with NULL those of any name. */
static void write_file_prefix(const PublicKey *server, const char *name,
                              char prefix[FILE_NAME_SIZE])
{
    sodium_bin2hex(prefix, FILE_NAME_SIZE, server->bytes, SERVER_BYTES);
    if (name) {
        size_t used = strlen(prefix);
        snprintf(prefix + used, FILE_NAME_SIZE - used, "-%016" PRIx64 "-",
                 hash_add_bytes(HASH_START, name, strlen(name)));
    }
}

static bool is_key_file(const char *file, const char *prefix)
{
    const char *extension = strrchr(file, '.');
    return strncmp(file, prefix, strlen(prefix)) == 0 && extension &&
           strcmp(extension, EXTENSION) == 0;
}

static void list_keys(void *self, const PublicKey *server, const char *name, Buffer *keys)
{
    (void)self;
    char path[PATH_SIZE];
    Error error;
    DIR *folder = path_in_config(FOLDER, path, &error) ? opendir(path) : NULL;
    if (!folder) {
        return;
    }

    char prefix[FILE_NAME_SIZE];
    write_file_prefix(server, name, prefix);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        SecretKey key;
        if (is_key_file(entry->d_name, prefix) && load_secret(entry->d_name, "key", key.bytes)) {
            buffer_append(keys, &key, sizeof key);
        }
    }
    closedir(folder);
}

/* An empty file for its owner alone. Saving into it keeps those permissions. */
static bool create_private(const char *path, Error *error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return error_say(error, "cannot write {path}: {cause}", ARG_CUT("path", path, 300),
                         ARG("cause", strerror(errno)));
    }
    close(file);
    return true;
}

/* A new file survives a power cut only once its folder has been written too. */
static void sync_folder(char *path)
{
    int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool add_key(void *self, const PublicKey *server, const char *name, const SecretKey *key,
                    Error *error)
{
    (void)self;
    StoredValue values[] = {{"device", "server"}, {"device", "name"}, {"device", "key"}};
    sodium_bin2hex(values[0].text, STORED_TEXT_SIZE, server->bytes, KEY_SIZE);
    text_copy_line(values[1].text, STORED_TEXT_SIZE, name, NAME_CHARACTERS);
    sodium_bin2hex(values[2].text, STORED_TEXT_SIZE, key->bytes, KEY_SIZE);

    char prefix[FILE_NAME_SIZE];
    char device[2 * DEVICE_BYTES + 1];
    char relative[2 * FILE_NAME_SIZE];
    KeyPair pair = key_pair_from(key);
    write_file_prefix(server, name, prefix);
    sodium_bin2hex(device, sizeof device, pair.public.bytes, DEVICE_BYTES);
    snprintf(relative, sizeof relative, FOLDER "%s%s" EXTENSION, prefix, device);

    char path[PATH_SIZE];
    bool saved = path_in_config(relative, path, error) && file_make_parents(path, error) &&
                 create_private(path, error) &&
                 ini_store_save(path, values, COUNT_OF(values), error);
    if (saved) {
        sync_folder(path);
    }
    return saved;
}

/* A token's file is HOST-PORT-HASH.ini. The hash is of the path, and of the nickname's words in one
 * case and normal form. */
static bool load_token(void *self, const Address *address, const char *name, Token *token)
{
    (void)self;
    errno = 0;
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name);
    if (!folded && errno == ENOMEM) {
        memory_exhausted();
    }
    Hash hash = hash_add_bytes(HASH_START, address->prefix, strlen(address->prefix) + 1);
    char *rest = NULL;
    for (const char *word = folded ? strtok_r(folded, " ", &rest) : NULL; word;
         word = strtok_r(NULL, " ", &rest)) {
        hash = hash_add_bytes(hash, word, strlen(word) + 1);
    }
    free(folded);

    char file[FILE_NAME_SIZE];
    snprintf(file, sizeof file, "%s-%d-%016" PRIx64 EXTENSION, address->host, address->port, hash);
    return load_secret(file, "token", token->bytes);
}

static void describe(void *self, char label[DEVICE_LABEL_SIZE])
{
    (void)self;
    snprintf(label, DEVICE_LABEL_SIZE, VERBATIM("Bankshot on Linux"));
}

static const KeyringType KEY_FILES = {list_keys, add_key, load_token, .describe = describe};

Keyring key_files(void)
{
    return (Keyring){&KEY_FILES, NULL};
}
