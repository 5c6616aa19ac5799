/* Tank maps as designs, files and packed bytes. */
#pragma once

#include "base/random.h"
#include "design/stroke.h"
#include "design/tanks/kit.h"
#include "design/tanks/palette.h"

#define BORDER "+---+---+---+\n"
#define POSTS "+   +   +   +\n"
#define CELLS "|           |\n"

Span span_of_text(const char *text);
void assert_same_bytes(Span one, Span other);

/* It is committed, and has no title unless its file has. */
Design map_open(const char *text);
/* The text of its file. The caller frees it. */
char *map_save(const Design *design, const char *original);

/* Both return the refusal, which is empty if there is none, and commit. */
Error map_tap(Design *design, MapEntry entry, int variant, Vec cell);
Error map_tap_mirrored(Design *design, MapEntry entry, int variant, Vec cell, Mirror mirror);
void map_erase(Design *design, Vec cell);

/* One stroke, paste, resize or setting, which is committed. */
void map_edit_at_random(Design *design, Random *random);

Findings map_findings(const Design *design);
