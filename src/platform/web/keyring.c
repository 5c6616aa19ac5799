#include "platform/web/keyring.h"

#include "platform/web/no_storage.h"
#include "platform/web/page.h"

static void list_keys(void *self, const PublicKey *server, const char *name, Buffer *keys)
{
    (void)self;
    page_list_keys(server, name, keys);
}

static bool add_key(void *self, const PublicKey *server, const char *name, const SecretKey *key,
                    Error *error)
{
    (void)self;
    return page_add_key(server, name, key) || error_no_storage(error);
}

static bool load_token(void *self, const Address *address, const char *name, Token *token)
{
    (void)self;
    char link[ADDRESS_SIZE];
    address_link(address, "", link);
    return page_load_token(link, name, token);
}

static void recall_guest(void *self, SecretKey *key)
{
    (void)self;
    page_recall_guest(key);
}

static void describe(void *self, char label[DEVICE_LABEL_SIZE])
{
    (void)self;
    page_describe_browser(label, DEVICE_LABEL_SIZE);
}

static const KeyringType KEYRING = {list_keys, add_key, load_token, recall_guest, describe};

Keyring browser_keyring(void)
{
    return (Keyring){&KEYRING, NULL};
}
