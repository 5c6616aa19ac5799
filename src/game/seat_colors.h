/* The colours that seats wear, as 0xRRGGBB, for the screens and for the pictures that agents see.
 */
#pragma once

/* Applies a macro to each, in order, to fill an array of SEAT_COLOR_COUNT. */
#define EACH_SEAT_COLOR(apply)                                                           \
    apply(0xff7a45), apply(0x56b4e9), apply(0x2fd19b), apply(0xf0e442), apply(0xe08ac4), \
        apply(0x7d8cff), apply(0xf2f5fa), apply(0xb98b5e)
