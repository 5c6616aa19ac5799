/* The program in bankshot.wasm, whose sections hold the client packed by LZMA. That is a sixth
 * smaller than gzip, which is all that a browser accepts over plain HTTP. page/unpacker.js calls
 * these functions, and the decoder is the LZMA SDK's. */
#include <LzmaDec.h>
#include <stdint.h>

#define EXPORTED(name) __attribute__((export_name(#name))) unpacker_##name

enum {
    WASM_PAGE_SIZE = 64 * 1024
};

void *EXPORTED(reserve)(size_t size);
const uint8_t *EXPORTED(unpack)(const uint8_t *packed, size_t packed_size, size_t size);

/* NULL if there is no room. Nothing is freed, since an instance is dropped after one use. */
void *unpacker_reserve(size_t size)
{
    size_t first_page = __builtin_wasm_memory_grow(0, size / WASM_PAGE_SIZE + 1);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): a page's number gives its address. */
    return first_page == SIZE_MAX ? NULL : (void *)(first_page * WASM_PAGE_SIZE);
}

static void *allocate(void *allocator, size_t size)
{
    (void)allocator;
    return unpacker_reserve(size);
}

static void release(void *allocator, void *address)
{
    (void)allocator;
    (void)address;
}

/* `packed` is LZMA's properties and then its stream. NULL unless that gives `size` bytes. */
const uint8_t *unpacker_unpack(const uint8_t *packed, size_t packed_size, size_t size)
{
    uint8_t *bytes = unpacker_reserve(size);
    if (!bytes || packed_size < LZMA_PROPS_SIZE) {
        return NULL;
    }

    size_t written = size;
    size_t stream_size = packed_size - LZMA_PROPS_SIZE;
    ELzmaStatus status;
    SRes result =
        LzmaDecode(bytes, &written, packed + LZMA_PROPS_SIZE, &stream_size, packed, LZMA_PROPS_SIZE,
                   LZMA_FINISH_END, &status, &(ISzAlloc){allocate, release});
    return result == SZ_OK && written == size ? bytes : NULL;
}
