/* The ladder: Neo's method, with more skill on each rung. `scripts/bench ladder` measures it. */
#include "bot/tanks/bots.h"
#include "bot/tanks/neo/neo.h"

/* After the weight comes the skill: reaction ticks, aim error, bounces, craft. */
#define RIVAL(number, its_title, its_help, its_weight, ...)           \
    static Buttons think_##number(void *mind, const Senses *senses)   \
    {                                                                 \
        static const Skill SKILL = {__VA_ARGS__};                     \
        return neo_think(mind, senses, &SKILL);                       \
    }                                                                 \
    static const Bot RIVAL_##number = {.name = "rival" #number,       \
                                       .title = (its_title),          \
                                       .help = (its_help),            \
                                       .mind_size = sizeof(TanksNeo), \
                                       .weight = (its_weight),        \
                                       .peak_cost = neo_peak_cost,    \
                                       .think = think_##number}

/* TRANSLATORS: A rival's name, and how it plays. It is a chick. */
RIVAL(1, N_("Peep"), N_("Means well, and mostly misses"), 4, 130, 33, 1, 0);
/* TRANSLATORS: A rival's name, and how it plays. It is a puppy. */
RIVAL(2, N_("Biscuit"), N_("Eager, but looks up too late"), 4, 85, 24, 1, 0);
/* TRANSLATORS: A rival's name, and how it plays. It is a rabbit. */
RIVAL(3, N_("Nibbles"), N_("Hops clear of a slow shot"), 4, 55, 18, 1, 10);
/* TRANSLATORS: A rival's name, and how it plays. It is a frog. */
RIVAL(4, N_("Puddle"), N_("Takes its time, then hits"), 4, 38, 14, 1, 20);
/* TRANSLATORS: A rival's name, and how it plays. It is a raccoon. */
RIVAL(5, N_("Bandit"), N_("Sneaks shots around corners"), 4, 26, 10, 1, 35);
/* TRANSLATORS: A rival's name, and how it plays. It is a bear, and a sergeant. */
RIVAL(6, N_("Sarge"), N_("Marches up, and wastes little"), 5, 17, 7, 2, 50);
/* TRANSLATORS: A rival's name, and how it plays. It is a fox. */
RIVAL(7, N_("Foxtrot"), N_("Quick, and hard to corner"), 5, 11, 5, 2, 65);
/* TRANSLATORS: A rival's name, and how it plays. It is an owl. */
RIVAL(8, N_("Hoot"), N_("Sees three bounces ahead"), 6, 6, 3, 3, 80);
/* TRANSLATORS: A rival's name, and how it plays. It is a panther. */
RIVAL(9, N_("Prowler"), N_("Herds you, then pounces"), 6, 3, 0, 0, 90);
/* TRANSLATORS: A rival's name, and how it plays. It is a robot. */
RIVAL(10, N_("Zero"), N_("Every bit as strong as Neo"), 6, 0, 0, 0, FULL_CRAFT);

const Bot *const TANKS_RIVALS[TANKS_RIVAL_COUNT] = {
    &RIVAL_1, &RIVAL_2, &RIVAL_3, &RIVAL_4, &RIVAL_5,
    &RIVAL_6, &RIVAL_7, &RIVAL_8, &RIVAL_9, &RIVAL_10,
};
