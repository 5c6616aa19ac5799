#include "design/platformer/survey.h"

#include <string.h>

enum {
    STEPS_PER_STRIP = 8,
    PIECES_PER_STEP = 32,
    UNCOUNTED = -1,
};

typedef struct StripSurvey {
    int revision;
    SurveyCounts counts;
} StripSurvey;

void survey_free(Survey *survey)
{
    buffer_free(&survey->strips);
    *survey = (Survey){0};
}

static void count_column(const Design *design, int x, SurveyCounts *counts)
{
    const uint8_t *column = design_column(design, x);
    const uint8_t *exit = column ? memchr(column, TILE_EXIT, (size_t)design->head.size.y) : NULL;
    if (exit) {
        counts->exit_columns++;
        counts->exit = (Vec){x, (int)(exit - column)};
    }

    PieceList pieces = design_pieces_in_column(design, x);
    for (int i = 0, pile = 0; i < pieces.count; i++) {
        const Piece *piece = &pieces.items[i];
        if (piece->kind == ENTITY_PLAYER) {
            counts->starts++;
            counts->start = piece->at;
        } else if (++pile <= MAX_PILE) {
            counts->placements++;
            counts->solids += ENTITY_TYPES[piece->kind].solid;
        } else if (pile == MAX_PILE + 1) {
            counts->piles++;
            counts->pile = piece_cell(*piece);
        }
    }
}

static void add_counts(SurveyCounts *sum, const SurveyCounts *more)
{
    sum->start = more->starts > 0 ? more->start : sum->start;
    sum->exit = more->exit_columns > 0 ? more->exit : sum->exit;
    sum->pile = more->piles > 0 ? more->pile : sum->pile;
    sum->starts += more->starts;
    sum->exit_columns += more->exit_columns;
    sum->piles += more->piles;
    sum->placements += more->placements;
    sum->solids += more->solids;
}

bool survey_update(Survey *survey, const Design *design, int *budget)
{
    bool changed = !vec_equal(survey->size, design->head.size);
    survey->size = design->head.size;
    while (BUFFER_COUNT(&survey->strips, StripSurvey) < design_strip_count(design)) {
        buffer_append(&survey->strips, &(StripSurvey){UNCOUNTED}, sizeof(StripSurvey));
    }

    SurveyCounts sum = {0};
    for (int i = 0; i < design_strip_count(design); i++) {
        const Strip *strip = design_strip(design, i);
        StripSurvey *known = (StripSurvey *)survey->strips.data + i;
        if (known->revision != strip->revision) {
            if (*budget <= 0) {
                survey->current = false;
                return true;
            }
            *known = (StripSurvey){strip->revision};
            for (int x = i * STRIP_CELLS; x < (i + 1) * STRIP_CELLS; x++) {
                count_column(design, x, &known->counts);
            }
            *budget -= STEPS_PER_STRIP + strip_pieces(strip).count / PIECES_PER_STEP;
            changed = true;
        }
        add_counts(&sum, &known->counts);
    }

    survey->counts = sum;
    survey->current = true;
    return changed;
}
