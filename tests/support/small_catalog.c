#include "support/small_catalog.h"

#include <string.h>

enum {
    PLURAL_COUNTS = 200
};

Buffer small_catalog(const CatalogText texts[])
{
    Buffer catalog = {0};
    for (int count = 0; count < PLURAL_COUNTS; count++) {
        buffer_put_u8(&catalog, count != 1);
    }

    uint32_t count = 0;
    while (texts[count].message) {
        count++;
    }
    /* With a multiplier of 0, a key is the first three bytes of its code. */
    buffer_put_u8(&catalog, 0);
    buffer_put_u32(&catalog, count);
    for (const CatalogText *text = texts; text->message; text++) {
        buffer_put_u32(&catalog, message_code(text->message) + (uint32_t)text->form);
        catalog.size--;
    }
    for (const CatalogText *text = texts; text->message; text++) {
        buffer_append(&catalog, text->text, strlen(text->text) + 1);
    }
    return catalog;
}
