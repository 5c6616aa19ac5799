/* Verifies a stored replay and compares its hash, using nothing but the C library, so that it also
 * runs as WebAssembly.
 *
 *     replay_hash FILE HASH
 */
#include "match/playback.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static Buffer read_all(const char *path)
{
    Buffer file = {0};
    FILE *stream = fopen(path, "rb");
    if (stream) {
        for (int byte = getc(stream); byte != EOF; byte = getc(stream)) {
            buffer_put_u8(&file, (uint8_t)byte);
        }
        fclose(stream);
    }
    return file;
}

int main(int argc, char *argv[])
{
    if (argc != 3) {
        fprintf(stderr, "usage: replay_hash FILE HASH\n");
        return 2;
    }

    Buffer file = read_all(argv[1]);
    Replay replay;
    Error error;
    bool verified =
        replay_open(&replay, file.data, file.size, &error) && playback_verify(&replay, &error);
    Hash hash = replay.standings.hash;
    replay_close(&replay);
    buffer_free(&file);

    if (!verified) {
        fprintf(stderr, "%s: %s\n", argv[1], error.text);
        return 1;
    }
    printf("%016" PRIx64 ", expected %s\n", hash, argv[2]);
    return hash == strtoull(argv[2], NULL, 16) ? 0 : 1;
}
