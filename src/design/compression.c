#include "design/compression.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/reader.h"

#include <stdlib.h>

enum {
    /* A probability is out of CERTAIN, and its logit is in 256ths. */
    CERTAIN = 1 << 12,
    MAX_LOGIT = 2047,
    COUNTER_BITS = 18,
    MAX_SEEN = 30,
    CONFIDENCES = 4,
    WEIGHT_ONE = 1 << 16,
    MAX_WEIGHT = 8 * WEIGHT_ONE,
    LEARNING_DIVISOR = 1 << 9,
    REMEMBERED_NUMBERS = 6,
    /* Of a byte that does not end its number, as buffer_put_int writes them. */
    CONTINUES = 0x80,
};

/* For each context, a bit for each of the earlier numbers that it looks at. */
static const unsigned CONTEXTS[] = {0x00, 0x01, 0x02, 0x04, 0x03, 0x07, 0x3f};

enum {
    CONTEXT_COUNT = COUNT_OF(CONTEXTS)
};

/* What has followed one context. Zeroed, it has seen nothing. */
typedef struct Counter {
    int16_t lean; /* from -32768 for zeros to 32767 for ones */
    uint8_t seen;
} Counter;

/* Predicts each bit by a weighted sum of the logits that the contexts give it. */
typedef struct Model {
    int16_t probabilities[2 * MAX_LOGIT + 1];
    int16_t logits[CERTAIN];
    Counter counters[1 << COUNTER_BITS];
    int weights[CONTEXT_COUNT][CONFIDENCES];

    Hash numbers[REMEMBERED_NUMBERS]; /* the latest first */
    Hash number;                      /* so far */
    Hash contexts[CONTEXT_COUNT];
} Model;

/* A binary arithmetic coder, which has either `out` or `in`. */
typedef struct Coder {
    Buffer *out;
    Reader in;
    uint32_t low;
    uint32_t high;
    uint32_t code; /* the four bytes that have last been read */
} Coder;

static void fill_tables(Model *model)
{
    /* Each step multiplies the odds by 256 / 255. */
    const int64_t one = 1 << 24;
    int64_t odds_against = one;
    for (int logit = 0; logit <= MAX_LOGIT; logit++) {
        int probability = (int)(CERTAIN * one / (one + odds_against));
        model->probabilities[MAX_LOGIT + logit] = (int16_t)probability;
        model->probabilities[MAX_LOGIT - logit] = (int16_t)(CERTAIN - probability);
        odds_against -= odds_against / 256;
    }

    for (int probability = 0, logit = -MAX_LOGIT; probability < CERTAIN; probability++) {
        while (logit < MAX_LOGIT && model->probabilities[MAX_LOGIT + logit] < probability) {
            logit++;
        }
        model->logits[probability] = (int16_t)logit;
    }
}

static Model *model_create(void)
{
    Model *model = memory_zeroed(sizeof *model);
    fill_tables(model);
    for (int i = 0; i < CONTEXT_COUNT; i++) {
        model->contexts[i] = (Hash)i << 8;
        for (int confidence = 0; confidence < CONFIDENCES; confidence++) {
            model->weights[i][confidence] = WEIGHT_ONE / 4;
        }
    }
    return model;
}

static void model_take_byte(Model *model, uint8_t byte)
{
    model->number = hash_add(model->number, byte);
    if (!(byte & CONTINUES)) {
        for (int age = REMEMBERED_NUMBERS - 1; age > 0; age--) {
            model->numbers[age] = model->numbers[age - 1];
        }
        model->numbers[0] = model->number;
        model->number = 0;
    }

    for (int i = 0; i < CONTEXT_COUNT; i++) {
        Hash context = hash_add_int(model->number, i);
        for (int age = 0; age < REMEMBERED_NUMBERS; age++) {
            context = CONTEXTS[i] >> age & 1 ? hash_add(context, model->numbers[age]) : context;
        }
        model->contexts[i] = context;
    }
}

/* Returns the bit that was written or read. */
static bool code_bit(Coder *coder, int probability, bool bit)
{
    uint32_t middle = coder->low + (coder->high - coder->low) / CERTAIN * (uint32_t)probability;
    bit = coder->out ? bit : coder->code <= middle;
    if (bit) {
        coder->high = middle;
    } else {
        coder->low = middle + 1;
    }

    while (coder->low >> 24 == coder->high >> 24) {
        if (coder->out) {
            buffer_put_u8(coder->out, (uint8_t)(coder->low >> 24));
        }
        coder->low <<= 8;
        coder->high = coder->high << 8 | UINT8_MAX;
        coder->code = coder->code << 8 | reader_u8(&coder->in);
    }
    return bit;
}

static void count_bit(Counter *counter, bool bit)
{
    int distance = (bit ? INT16_MAX : INT16_MIN) - counter->lean;
    counter->lean = (int16_t)(counter->lean + 2 * distance / (2 * counter->seen + 3));
    counter->seen = (uint8_t)int_min(counter->seen + 1, MAX_SEEN);
}

/* `bits` has a 1, followed by the bits of this byte so far. */
static bool predict_and_code(Model *model, Coder *coder, unsigned bits, bool bit)
{
    Counter *counters[CONTEXT_COUNT];
    int *weights[CONTEXT_COUNT];
    int logits[CONTEXT_COUNT];
    int64_t sum = 0;
    for (int i = 0; i < CONTEXT_COUNT; i++) {
        counters[i] = &model->counters[hash_add(model->contexts[i], bits) >> (64 - COUNTER_BITS)];
        weights[i] = &model->weights[i][int_min(counters[i]->seen, CONFIDENCES - 1)];
        logits[i] = model->logits[(counters[i]->lean - INT16_MIN) >> 4];
        sum += (int64_t)*weights[i] * logits[i];
    }

    int logit = int_clamp((int)(sum / WEIGHT_ONE), -MAX_LOGIT, MAX_LOGIT);
    int probability = model->probabilities[MAX_LOGIT + logit];
    bit = code_bit(coder, probability, bit);

    int miss = bit * CERTAIN - probability;
    for (int i = 0; i < CONTEXT_COUNT; i++) {
        int weight = *weights[i] + miss * logits[i] / LEARNING_DIVISOR;
        *weights[i] = int_clamp(weight, -MAX_WEIGHT, MAX_WEIGHT);
        count_bit(counters[i], bit);
    }
    return bit;
}

static uint8_t code_byte(Model *model, Coder *coder, uint8_t byte)
{
    unsigned bits = 1;
    for (int place = 7; place >= 0; place--) {
        bits = bits << 1 | predict_and_code(model, coder, bits, byte >> place & 1);
    }
    model_take_byte(model, (uint8_t)bits);
    return (uint8_t)bits;
}

void compression_encode(Span plain, Buffer *out)
{
    Model *model = model_create();
    Coder coder = {out, .high = UINT32_MAX};
    for (size_t i = 0; i < plain.size; i++) {
        code_byte(model, &coder, plain.data[i]);
    }
    /* With the zeros that a reader supplies, this lies between `low` and `high`. */
    buffer_put_u8(out, (uint8_t)(coder.high >> 24));
    free(model);
}

void compression_decode(Span compressed, size_t size, Buffer *out)
{
    Model *model = model_create();
    Coder coder = {.in = reader_over(compressed.data, compressed.size), .high = UINT32_MAX};
    for (size_t i = 0; i < sizeof coder.code; i++) {
        coder.code = coder.code << 8 | reader_u8(&coder.in);
    }
    for (size_t i = 0; i < size; i++) {
        buffer_put_u8(out, code_byte(model, &coder, 0));
    }
    free(model);
}
