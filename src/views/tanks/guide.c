#include "views/tanks/guide.h"

#include "base/translation.h"
#include "game/tanks/modes.h"
#include "views/tanks/art.h"
#include "views/tanks/enemy_art.h"
#include "views/tanks/mode_art.h"
#include "views/tanks/mode_words.h"
#include "views/tanks/wall_art.h"
#include "views/tanks/zone_art.h"

/* The first topics are the weapons. */
enum {
    ZONE_TOPIC = CRATED_WEAPONS_END,
    FIRST_MODE_TOPIC,
    BREAKABLE_TOPIC = FIRST_MODE_TOPIC + MODE_COUNT,
    FENCE_TOPIC,
    FIRST_ENEMY_TOPIC,
    TOPIC_COUNT = FIRST_ENEMY_TOPIC + ENEMY_KIND_COUNT - ENEMY_TURRET,
};

int guide_topic_of_enemy(EnemyKind kind)
{
    return FIRST_ENEMY_TOPIC + (int)kind - ENEMY_TURRET;
}

static EnemyKind enemy_of_topic(int index)
{
    return (EnemyKind)(index - FIRST_ENEMY_TOPIC + ENEMY_TURRET);
}

static bool has_mode(const Rules *rules)
{
    return tank_rules_mode(rules) != MODE_LAST_TANK;
}

static bool has_enemies(const Rules *rules)
{
    return MODES[tank_rules_mode(rules)].contest.has_enemies;
}

static bool has_crates(const Rules *rules)
{
    return rules->values[TANKS_CRATES] != 0;
}

static bool has_special_walls(const Rules *rules)
{
    const int *values = rules->values;
    return values[TANKS_BREAKABLE] > 0 || values[TANKS_FENCES] > 0 || values[TANKS_MAP] > 0 ||
           values[TANKS_MISSION] > 0;
}

static Topic topic_at(const Rules *rules, int index)
{
    if (index >= FIRST_ENEMY_TOPIC) {
        const EnemyType *type = &ENEMY_TYPES[enemy_of_topic(index)];
        return (Topic){type->title, type->help, true};
    }
    if (index == FENCE_TOPIC) {
        return (Topic){N_("Fence"), N_("It stops tanks, and shells fly over it"), true};
    }
    if (index == BREAKABLE_TOPIC) {
        return (Topic){N_("Breakable wall"),
                       N_("It bounces two shells, cracking, and the third destroys it"), true};
    }
    if (index >= FIRST_MODE_TOPIC) {
        TankMode mode = (TankMode)(index - FIRST_MODE_TOPIC);
        return (Topic){MODES[mode].title, mode_summary(mode), true};
    }
    if (index == ZONE_TOPIC) {
        return (Topic){TANKS_OPTIONS[TANKS_ZONE].label,
                       N_("Creeps in from the border. Leave the red before your ring runs out"),
                       rules->values[TANKS_ZONE] > 0 && !has_mode(rules)};
    }
    const Option *words = weapon_words((WeaponKind)index);
    return (Topic){words->label, words->help,
                   index == WEAPON_CANNON || rules->values[TANKS_CRATES + index] != 0};
}

static void draw_topic(Canvas *canvas, Spot spot, int index)
{
    if (index >= FIRST_ENEMY_TOPIC) {
        enemy_draw_icon(canvas, spot, enemy_of_topic(index));
    } else if (index >= BREAKABLE_TOPIC) {
        walls_draw_icon(canvas, spot.centre, spot.radius,
                        index == FENCE_TOPIC ? EDGE_FENCE : EDGE_BREAKABLE);
    } else if (index >= FIRST_MODE_TOPIC) {
        mode_draw_icon(canvas, spot.centre, spot.radius, (TankMode)(index - FIRST_MODE_TOPIC));
    } else if (index == ZONE_TOPIC) {
        zone_draw_icon(canvas, spot.centre, spot.radius);
    } else {
        art_icon(canvas, spot.centre, spot.radius, (WeaponKind)index);
    }
}

static const GuideSection SECTIONS[] = {
    {N_("Enemies"), N_("In missions and waves"), FIRST_ENEMY_TOPIC, TOPIC_COUNT - FIRST_ENEMY_TOPIC,
     has_enemies},
    {N_("Modes"), N_("What wins a round"), FIRST_MODE_TOPIC, MODE_COUNT, has_mode},
    {N_("Weapons"), N_("Drive over a crate to take what is in it"), 0, FIRST_MODE_TOPIC,
     has_crates},
    {N_("Walls"), N_("Besides the solid ones"), BREAKABLE_TOPIC,
     FIRST_ENEMY_TOPIC - BREAKABLE_TOPIC, has_special_walls},
};

const Guide TANKS_GUIDE = {
    .title = N_("Guide"),
    .subtitle = N_("Weapons, modes, walls and enemies"),
    .sections = SECTIONS,
    .section_count = COUNT_OF(SECTIONS),
    .topic = topic_at,
    .draw_topic = draw_topic,
};
