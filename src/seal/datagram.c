#include "seal/datagram.h"

#include <sodium.h>
#include <string.h>

enum {
    WORD_SIZE = 4,
    TAG_SIZE = crypto_aead_chacha20poly1305_ietf_ABYTES,
    NONCE_SIZE = crypto_aead_chacha20poly1305_ietf_NPUBBYTES,
};

_Static_assert(LANE_KEY_SIZE == crypto_aead_chacha20poly1305_ietf_KEYBYTES, "the keys must fit");

static void put_word(uint8_t *bytes, uint32_t value)
{
    for (int i = 0; i < WORD_SIZE; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

static uint32_t get_word(const uint8_t *bytes)
{
    Reader in = reader_over(bytes, WORD_SIZE);
    return reader_u32(&in);
}

/* The counter is in the clear, after the lane's id if the server has to look the lane up. */
static size_t head_size(bool to_server)
{
    return to_server ? 2 * WORD_SIZE : WORD_SIZE;
}

static const uint8_t *key_for(const Sealer *sealer, bool to_server)
{
    return to_server ? sealer->keys.to_server : sealer->keys.to_client;
}

bool datagram_seal(Sealer *sealer, Contents contents, Datagram *datagram)
{
    bool to_server = !sealer->is_server;
    size_t head = head_size(to_server);
    datagram->size = head + 1 + contents.size + TAG_SIZE;
    if (datagram->size > MAX_DATAGRAM_SIZE || sealer->sent == UINT32_MAX) {
        return false;
    }

    uint8_t nonce[NONCE_SIZE] = {0};
    put_word(nonce, ++sealer->sent);
    put_word(datagram->bytes, sealer->keys.id);
    put_word(datagram->bytes + head - WORD_SIZE, sealer->sent);

    uint8_t *secret = datagram->bytes + head;
    secret[0] = (uint8_t)contents.kind;
    if (contents.size > 0) {
        memcpy(secret + 1, contents.body, contents.size);
    }
    crypto_aead_chacha20poly1305_ietf_encrypt(secret, NULL, secret, 1 + contents.size,
                                              datagram->bytes, head, NULL, nonce,
                                              key_for(sealer, to_server));
    return true;
}

bool datagram_open(Sealer *sealer, Datagram *datagram, Contents *contents)
{
    bool to_server = sealer->is_server;
    size_t head = head_size(to_server);
    if (datagram->size < head + 1 + TAG_SIZE) {
        return false;
    }

    uint32_t counter = get_word(datagram->bytes + head - WORD_SIZE);
    uint8_t nonce[NONCE_SIZE] = {0};
    uint8_t *secret = datagram->bytes + head;
    put_word(nonce, counter);
    if (counter <= sealer->received ||
        crypto_aead_chacha20poly1305_ietf_decrypt(secret, NULL, NULL, secret, datagram->size - head,
                                                  datagram->bytes, head, nonce,
                                                  key_for(sealer, to_server)) != 0) {
        return false;
    }

    sealer->received = counter;
    *contents =
        (Contents){(DatagramKind)secret[0], secret + 1, datagram->size - head - 1 - TAG_SIZE};
    return true;
}

uint32_t datagram_lane_id(const Datagram *datagram)
{
    return datagram->size >= WORD_SIZE ? get_word(datagram->bytes) : 0;
}
