#include "views/tanks/mode_words.h"

#include "base/text.h"
#include "base/translation.h"
#include "game/tanks/built_in_maps.h"
#include "game/tanks/map.h"
#include "game/tanks/missions.h"
#include "game/tanks/modes.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *summary;
    const char *aim;
    const char *deadline;
} MODE_WORDS[MODE_COUNT] = {
    [MODE_LAST_TANK] =
        {N_("One life each, and the last tank left wins"),
         N_("Be the last tank left. Shells bounce, and any shell kills any tank, your own too."),
         /* TRANSLATORS: {seconds} counts down, and has no unit. */
         N_("A draw in {seconds}")},
    [MODE_DEATHMATCH] =
        {N_("Race for kills. Tanks come back, and an own goal costs one"),
         N_("Get the most kills. Tanks come back after two seconds, and an own goal costs a point."),
         /* TRANSLATORS: {seconds} counts down, and has no unit. */
         N_("The leader wins in {seconds}")},
    [MODE_FLAG] =
        {N_("Bring their flag to your base while yours is at home"),
         N_("Bring their flag to your base while yours is at home. A carrier is slower. Touch your own "
            "dropped flag to return it."),
         N_("The leader wins in {seconds}")},
    [MODE_HILL] =
        {N_("Stay in the ring, with no rival in it, to fill your bar"),
         N_("Stay in the ring, with no rival in it, to fill your bar. The hill moves to the dotted ring."),
         N_("The leader wins in {seconds}")},
    [MODE_WAVES] =
        {N_("Outlast wave after wave of ever harder enemies"),
         N_("Destroy each wave of enemies. While one of you lives, the fallen come back for the next."),
         N_("Time runs out in {seconds}")},
    [MODE_MISSION] =
        {N_("Destroy every enemy. Be quick and spare your shots for more stars"),
         N_("Destroy every enemy. Clearing the mission earns a star, and so do being quick and firing "
            "few shots."),
         N_("Time runs out in {seconds}")},
};

const char *mode_summary(TankMode mode)
{
    return MODE_WORDS[mode].summary;
}

/* The map is looked up only if that makes a difference. */
static const char *translate_words(const TankMap *map, const char *words)
{
    return _(words) != words && built_in_has_words_of(map) ? _(words) : words;
}

const char *tanks_map_title(const TanksStage *stage)
{
    return translate_words(&stage->map, stage->map.title);
}

const char *tanks_map_hint(const TanksStage *stage)
{
    return translate_words(&stage->map, stage->map.hint);
}

const char *tanks_aim(const World *world)
{
    const TanksStage *stage = world->stage;
    if (!stage_has_mode(stage) && stage->teams > 0) {
        return _(
            "Be the last team left. Shells bounce, and any shell kills any tank, a friend too.");
    }
    return _(MODE_WORDS[stage->rules.mode].aim);
}

/* A mission from a file has a number in its rules too, which is not its own. */
static bool is_numbered(const TankMap *map, int mission)
{
    TankMap built_in;
    built_in_mission(mission, &built_in);
    return strcmp(built_in.title, map->title) == 0;
}

void tanks_brief(const World *world, const MatchConfig *config, Briefing *briefing)
{
    const TanksStage *stage = world->stage;
    const TankMap *map = &stage->map;
    int mission = config->rules.values[TANKS_MISSION];
    bool has_hint = mission > 0 && map->hint[0] != '\0';
    text_copy(briefing->title, LABEL_SIZE, tanks_caption(world));
    text_copy(briefing->text, LABEL_SIZE,
              has_hint ? tanks_map_hint(stage) : _(mode_summary(stage->rules.mode)));
    if (mission > 0 && is_numbered(map, mission)) {
        text_say(briefing->heading, LABEL_SIZE, "Mission {number}", ARG("number", mission));
    } else {
        text_copy(briefing->heading, LABEL_SIZE, mission > 0 ? "" : tanks_map_title(stage));
    }
}

void tanks_deadline(const World *world, int seconds, char text[LABEL_SIZE])
{
    const TanksStage *stage = world->stage;
    text_say(text, LABEL_SIZE, MODE_WORDS[stage->rules.mode].deadline, ARG("seconds", seconds));
}

const char *tanks_caption(const World *world)
{
    const TanksStage *stage = world->stage;
    bool is_titled = stage->rules.mode == MODE_MISSION && stage->map.title[0] != '\0';
    return is_titled ? tanks_map_title(stage) : _(stage_mode(stage)->title);
}

void tanks_name_level(const MatchConfig *config, char text[LABEL_SIZE])
{
    TankMap map;
    Buffer scratch = {0};
    Span level = level_or_built_in(&TANKS_LEVELS, &config->rules, config->level, &scratch);
    bool is_titled = tank_rules_mode(&config->rules) == MODE_MISSION && map_unpack(level, &map);
    text_copy(text, LABEL_SIZE, is_titled ? translate_words(&map, map.title) : "");
    buffer_free(&scratch);
}

void tanks_sum_up(const World *world, char text[LABEL_SIZE])
{
    static const char *const CLEARED[MAX_STARS + 1] = {
        N_("Mission failed"), N_("Cleared, with one star"), N_("Cleared, with two stars"),
        N_("Cleared, with three stars")};
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    if (stage->rules.mode == MODE_WAVES) {
        text_say(text, LABEL_SIZE, "The run ended in wave {wave}", ARG("wave", state->mode.wave));
    } else if (state->decided_tick == 0) {
        text_say(text, LABEL_SIZE, "Time ran out");
    } else {
        const Mode *mode = stage_mode(stage);
        text_copy(text, LABEL_SIZE,
                  _(mode->score ? CLEARED[mode->score(stage, state)] : mode->title));
    }
}

/* Of the options that differ from the preset's, by name; 0 if none does. */
static uint32_t hash_changes(const Rulebook *book, const Rules *rules, const char *preset)
{
    Rules usual = rules_of_preset(book, preset_find(book, preset, &(Error){0}));
    uint32_t sum = 0;
    for (int i = 0; i < TANKS_OPTION_COUNT; i++) {
        const char *name = TANKS_OPTIONS[i].name;
        if (i != TANKS_TEAMS && rules->values[i] != usual.values[i]) {
            sum += (uint32_t)hash_add_int(hash_add_bytes(HASH_START, name, strlen(name)),
                                          rules->values[i]);
        }
    }
    return sum;
}

/* A match on a server carries its map, even a built-in one. */
static bool has_own_map(const MatchConfig *config)
{
    if (config->level.size == 0) {
        return false;
    }
    Buffer packed = {0};
    Span built_in = level_or_built_in(config->game->levels, &config->rules, (Span){0}, &packed);
    bool differs = !built_in.data || built_in.size != config->level.size ||
                   memcmp(built_in.data, config->level.data, built_in.size) != 0;
    buffer_free(&packed);
    return differs;
}

static Hash hash_without_words(Span packed)
{
    TankMap map;
    Buffer bare = {0};
    map_unpack(packed, &map);
    map.title[0] = '\0';
    map.hint[0] = '\0';
    map_pack(&map, &bare);
    Hash hash = hash_add_bytes(HASH_START, bare.data, bare.size);
    buffer_free(&bare);
    return hash;
}

/* A built-in mission has stars instead. Any other map is known by its content, so a change to it
 * starts a new record. */
void tanks_name_record(const MatchConfig *config, char name[RECORD_NAME_SIZE])
{
    const Rules *rules = &config->rules;
    uint32_t changes = hash_changes(&config->game->rulebook, rules, MODE_NAMES[MODE_WAVES]);
    if (config_contest(config).score_name && has_own_map(config)) {
        Hash hash =
            hash_add_int(hash_add(hash_without_words(config->level), changes), config->seat_count);
        snprintf(name, RECORD_NAME_SIZE, "own_%016" PRIx64, hash);
    } else if (tank_rules_mode(rules) != MODE_WAVES) {
        name[0] = '\0';
    } else if (changes != 0) {
        snprintf(name, RECORD_NAME_SIZE, "waves_seats%d_%08x", config->seat_count,
                 (unsigned)changes);
    } else if (config->seat_count > 1) {
        snprintf(name, RECORD_NAME_SIZE, "waves_seats%d", config->seat_count);
    } else {
        snprintf(name, RECORD_NAME_SIZE, "waves");
    }
}
