#include "game/tanks/map_rules.h"

static const Rulebook BOOK = {TANKS_OPTIONS, TANKS_OPTION_COUNT, TANKS_PRESETS, TANKS_PRESET_COUNT};

Rules map_rules_of_mode(TankMode mode)
{
    const Preset *preset = preset_find(&BOOK, MODE_NAMES[mode], &(Error){0});
    return rules_of_preset(&BOOK, mode == MODE_LAST_TANK ? BOOK.presets : preset);
}

static TankMode choose_mode(const TankMap *map, TankMode asked)
{
    if (map->set_options >> TANKS_MODE & 1) {
        return (TankMode)map->set_values[TANKS_MODE];
    }
    if (asked == MODE_LAST_TANK || asked == MODE_MISSION) {
        return map->enemy_count > 0 ? MODE_MISSION : MODE_LAST_TANK;
    }
    return asked;
}

void map_set_defaults(const TankMap *map, Rules *rules, OptionSet kept)
{
    TankMode asked = tank_rules_mode(rules);
    bool is_fixed = kept & (1U << TANKS_MODE | 1U << TANKS_MISSION);
    TankMode mode = is_fixed ? asked : choose_mode(map, asked);
    Rules preset = map_rules_of_mode(mode);
    for (int option = 0; option < TANKS_OPTION_COUNT; option++) {
        if ((map->set_options & ~kept) >> option & 1) {
            rules->values[option] = map->set_values[option];
        } else if (mode != asked && !(kept >> option & 1) &&
                   !TANKS_OPTIONS[option].with_any_preset) {
            rules->values[option] = preset.values[option];
        }
    }
}
