/* The ladder. A rival plays in spells of a few moves: in some it thinks ahead as neo does, though
 * less far, and in the rest it follows its impulse. */
#include "bot/snake/bots.h"
#include "bot/snake/impulse.h"
#include "bot/snake/neo.h"

enum {
    SPELL_MOVES = 6
};

typedef struct RivalSkill {
    int attention; /* per cent of the spells in which it thinks ahead, */
    int depth;     /* and by how many moves */
    Alertness alertness;
} RivalSkill;

typedef struct SnakeRival {
    int spell_end; /* in its own moves */
    bool attentive;
    Impulse impulse;
    SnakeNeo neo;
} SnakeRival;

/* `scripts/bench snake_ladder` measures each against the one below. */
static const RivalSkill SKILLS[SNAKE_RIVAL_COUNT - 1] = {
    {0, 0, {.room_seen = 14, .delay = 6, .wariness = 93}},
    {31, 1, {.room_seen = 24, .delay = 3, .wariness = 95}},
    {69, 1, {.room_seen = 40, .delay = 2, .wariness = 98}},
    {86, 2, {.room_seen = 48, .delay = 1, .wariness = 100}},
};

static Buttons think_with(const RivalSkill *skill, SnakeRival *rival, const Senses *senses)
{
    SnakeSight sight = snake_sight_from(senses);
    TapTimer *timer = &rival->neo.timer;
    if (!tap_timer_is_waiting(timer, &sight)) {
        return 0;
    }

    impulse_watch(&rival->impulse, &sight);
    if (sight.self->moves >= rival->spell_end) {
        rival->spell_end = sight.self->moves + SPELL_MOVES;
        rival->attentive = random_chance(sight.random, skill->attention);
    }

    if (rival->attentive) {
        return snake_neo_think(&rival->neo, &sight, skill->depth);
    }
    if (!tap_timer_is_due(timer, &sight)) {
        return 0;
    }
    return tap_timer_tap(timer, &sight, impulse_choose(&rival->impulse, &sight, skill->alertness));
}

static Buttons think_1(void *mind, const Senses *senses)
{
    return think_with(&SKILLS[0], mind, senses);
}

static Buttons think_2(void *mind, const Senses *senses)
{
    return think_with(&SKILLS[1], mind, senses);
}

static Buttons think_3(void *mind, const Senses *senses)
{
    return think_with(&SKILLS[2], mind, senses);
}

static Buttons think_4(void *mind, const Senses *senses)
{
    return think_with(&SKILLS[3], mind, senses);
}

/* The last is neo under another name. */
static Buttons think_5(void *mind, const Senses *senses)
{
    return SNAKE_NEO_BOT.think(mind, senses);
}

const Bot SNAKE_RIVAL_BOTS[SNAKE_RIVAL_COUNT] = {
    {
        .name = "rival1",
        /* TRANSLATORS: A bot's name. */
        .title = N_("Noodle"),
        .help = N_("Just hatched, and sees only apples"),
        .mind_size = sizeof(SnakeRival),
        .think = think_1,
    },
    {
        .name = "rival2",
        /* TRANSLATORS: A bot's name. */
        .title = N_("Pretzel"),
        .help = N_("Eats first, and looks for a way out later"),
        .mind_size = sizeof(SnakeRival),
        .weight = NEO_WEIGHT,
        .peak_cost = snake_neo_peak_cost,
        .think = think_2,
    },
    {
        .name = "rival3",
        /* TRANSLATORS: A bot's name. */
        .title = N_("Rattle"),
        .help = N_("Quick on the draw, until its mind wanders"),
        .mind_size = sizeof(SnakeRival),
        .weight = NEO_WEIGHT,
        .peak_cost = snake_neo_peak_cost,
        .think = think_3,
    },
    {
        .name = "rival4",
        /* TRANSLATORS: A bot's name. */
        .title = N_("Duchess"),
        .help = N_("Cuts you off, and seldom slips"),
        .mind_size = sizeof(SnakeRival),
        .weight = NEO_WEIGHT,
        .peak_cost = snake_neo_peak_cost,
        .think = think_4,
    },
    {
        .name = "rival5",
        /* TRANSLATORS: A bot's name. */
        .title = N_("Basilisk"),
        .help = N_("Has seen your next move already"),
        .mind_size = sizeof(SnakeNeo),
        .weight = NEO_WEIGHT,
        .peak_cost = snake_neo_peak_cost,
        .think = think_5,
    },
};
