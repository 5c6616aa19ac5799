#include "lab/tournament/ratings.h"

#include <assert.h>
#include <math.h>

enum {
    MAX_PLAYERS = MAX_TOURNAMENT_PLAYERS,
    MAX_STEPS = 200,
    /* The spread between seeds is estimated as if this many more had shown the widest likely. */
    ASSUMED_SEEDS = 2,
};

static const double ELO_PER_STRENGTH = 400 / M_LN10;
static const double NORMAL_QUANTILE_95 = 1.96;
static const double LONGEST_STEP = 1;
static const double TOLERANCE = 1e-9;

typedef struct Matrix {
    double at[MAX_PLAYERS][MAX_PLAYERS];
} Matrix;

/* Strengths are log odds, and add up to 0. */
typedef struct Model {
    int count;
    double prior;  /* rounds that each pair is given, half won by each, so that no odds are 0 */
    Matrix points; /* that the row has taken from the column */
    double strengths[MAX_PLAYERS];
} Model;

static double chance(const Model *model, int player, int opponent)
{
    return 1 / (1 + exp(model->strengths[opponent] - model->strengths[player]));
}

/* Adds the variance of something that one player gains and the other loses. */
static void add_variance(Matrix *matrix, int a, int b, double variance)
{
    matrix->at[a][a] += variance;
    matrix->at[b][b] += variance;
    matrix->at[a][b] -= variance;
    matrix->at[b][a] -= variance;
}

/* The Fisher information of the rounds played, and of `extra` more for each pair. */
static Matrix information(const Model *model, double extra)
{
    Matrix matrix = {0};
    for (int a = 0; a < model->count; a++) {
        for (int b = 0; b < a; b++) {
            double rounds = model->points.at[a][b] + model->points.at[b][a] + extra;
            add_variance(&matrix, a, b, rounds * chance(model, a, b) * chance(model, b, a));
        }
    }
    return matrix;
}

/* Gauss-Jordan in place. A positive definite matrix needs no pivoting. */
static void invert(Matrix *matrix, int count)
{
    for (int pivot = 0; pivot < count; pivot++) {
        double *pivot_row = matrix->at[pivot];
        double scale = 1 / pivot_row[pivot];
        pivot_row[pivot] = 1;
        for (int column = 0; column < count; column++) {
            pivot_row[column] *= scale;
        }
        for (int row = 0; row < count; row++) {
            if (row == pivot) {
                continue;
            }
            double factor = matrix->at[row][pivot];
            matrix->at[row][pivot] = 0;
            for (int column = 0; column < count; column++) {
                matrix->at[row][column] -= factor * pivot_row[column];
            }
        }
    }
}

/* How the strengths move with each player's points. Results say nothing about the sum of the
 * strengths; adding 1 everywhere fixes it, and changes nothing for points that add up to 0. */
static Matrix sensitivity(const Model *model)
{
    Matrix matrix = information(model, model->prior);
    for (int a = 0; a < model->count; a++) {
        for (int b = 0; b < model->count; b++) {
            matrix.at[a][b] += 1;
        }
    }
    invert(&matrix, model->count);
    return matrix;
}

static double dot(const double a[], const double b[], int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

/* One step of Newton's method. Returns how far it wanted to go. */
static double improve(Model *model)
{
    double surplus[MAX_PLAYERS] = {0};
    for (int a = 0; a < model->count; a++) {
        for (int b = 0; b < model->count; b++) {
            double won = model->points.at[a][b] + model->prior / 2;
            double lost = model->points.at[b][a] + model->prior / 2;
            surplus[a] += won * chance(model, b, a) - lost * chance(model, a, b);
        }
    }

    Matrix inverse = sensitivity(model);
    double steps[MAX_PLAYERS] = {0};
    double longest = 0;
    for (int player = 0; player < model->count; player++) {
        steps[player] = dot(inverse.at[player], surplus, model->count);
        longest = fmax(longest, fabs(steps[player]));
    }
    for (int player = 0; player < model->count; player++) {
        model->strengths[player] += steps[player] * LONGEST_STEP / fmax(longest, LONGEST_STEP);
    }
    return longest;
}

/* Adds up the products of the players' surplus points on each seed. Returns how many seeds. */
static int sum_by_seed(const Model *model, const Comparison comparisons[], int count, Matrix *sums)
{
    int seeds = 0;
    for (int next = 0; next < count; seeds++) {
        double surplus[MAX_PLAYERS] = {0};
        for (int seed = comparisons[next].seed_number;
             next < count && comparisons[next].seed_number == seed; next++) {
            Comparison one = comparisons[next];
            double residual = one.score - chance(model, one.first, one.second);
            surplus[one.first] += residual;
            surplus[one.second] -= residual;
        }
        for (int a = 0; a < model->count; a++) {
            for (int b = 0; b < model->count; b++) {
                sums->at[a][b] += surplus[a] * surplus[b];
            }
        }
    }
    return seeds;
}

/* The covariance of the players' points, measured from seed to seed, so that draws and whatever the
 * rounds on a seed share are allowed for. The prior's rounds count too: they are all the doubt that
 * there is about a player who has won everything. */
static Matrix covariance_of_points(const Model *model, const Comparison comparisons[], int count)
{
    Matrix matrix = {0};
    int seeds = sum_by_seed(model, comparisons, count, &matrix);

    /* A seed's two rounds may go alike, which doubles the variance. A player's form on a seed may
     * show against every opponent, which multiplies it as for a rank among that many. */
    double widest = fmax(2, (model->count + 1) / 3.0);
    Matrix independent = information(model, 0);
    for (int a = 0; a < model->count; a++) {
        for (int b = 0; b < model->count; b++) {
            double assumed = ASSUMED_SEEDS * widest * independent.at[a][b];
            matrix.at[a][b] = (seeds * matrix.at[a][b] + assumed) / (seeds - 1 + ASSUMED_SEEDS);
        }
    }

    for (int a = 0; a < model->count; a++) {
        for (int b = 0; b < a; b++) {
            double squares = pow(chance(model, a, b), 2) + pow(chance(model, b, a), 2);
            add_variance(&matrix, a, b, model->prior / 2 * squares);
        }
    }
    return matrix;
}

/* After lopsided results the likelihood falls more slowly on their far side. This stretches an
 * error to reach that side, by the likelihood's third derivative. */
static double allow_for_skew(const Model *model, int player, double error)
{
    double second = 0;
    double third = 0;
    for (int other = 0; other < model->count; other++) {
        double rounds = model->points.at[player][other] + model->points.at[other][player];
        double wins = chance(model, player, other);
        double weight = other == player ? 0 : (rounds + model->prior) * wins * (1 - wins);
        second += weight;
        third += weight * (1 - 2 * wins);
    }
    double against_the_rest = error * model->count / (model->count - 1);
    return error * (1 + fabs(third / second) * against_the_rest / 6);
}

void ratings_fit(const Comparison comparisons[], int count, int player_count, Rating ratings[])
{
    assert(player_count >= 2 && player_count <= MAX_PLAYERS);
    Model model = {player_count, .prior = 1.0 / (player_count - 1)};
    for (int i = 0; i < count; i++) {
        Comparison one = comparisons[i];
        model.points.at[one.first][one.second] += one.score;
        model.points.at[one.second][one.first] += 1 - one.score;
    }
    for (int step = 0; step < MAX_STEPS && improve(&model) > TOLERANCE; step++) {
    }

    Matrix inverse = sensitivity(&model);
    Matrix covariance = covariance_of_points(&model, comparisons, count);
    for (int player = 0; player < player_count; player++) {
        const double *weights = inverse.at[player];
        double variance = 0;
        for (int other = 0; other < player_count; other++) {
            variance += weights[other] * dot(covariance.at[other], weights, player_count);
        }
        double error = allow_for_skew(&model, player, NORMAL_QUANTILE_95 * sqrt(variance));
        ratings[player] = (Rating){MEAN_RATING + ELO_PER_STRENGTH * model.strengths[player],
                                   ELO_PER_STRENGTH * error};
    }
}
