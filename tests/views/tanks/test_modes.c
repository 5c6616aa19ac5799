/* What the view of tanks shows, plays and says of modes, special walls and enemies. */
#include "arena_fixture.h"
#include "game/tanks/breakables.h"
#include "game/tanks/flags.h"
#include "game/tanks/hill.h"
#include "game/tanks/lives.h"
#include "game/tanks/weapons.h"
#include "support/check.h"
#include "views/tanks/enemy_looks.h"

#include <stdio.h>

#define YARD                  \
    "+---+---+---+---+---+\n" \
    "| 1 #     H     | 3 |\n" \
    "+   +   +   +   +   +\n" \
    "| 2 : A   H   B   4 |\n" \
    "+---+---+---+---+---+\n"

enum {
    BREAKABLE_EDGE = 0,
    ENEMY = 2, /* the seat of mark 3 */
};

static Arena *mission_against(const char *enemies)
{
    char map[2 * LABEL_SIZE];
    snprintf(map, sizeof map, "title Yard\nhint Mind the gap\n%s\n" YARD, enemies);
    return arena_create(1, "preset=missions", map);
}

static void destroy(Arena *arena, int seat, int killer)
{
    TanksState *state = arena->state;
    state->projectiles[state->projectile_count++] = (Projectile){
        state->tanks[seat].pose.position, .id = ++state->launched, .owner = killer, .armed = true};
    arena_run_without_events(arena, 1);
    assert_false(tank_alive(&state->tanks[seat]));
}

static void assert_all_differ(const Hash pictures[], int count)
{
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < i; other++) {
            if (pictures[i] == pictures[other]) {
                fail_msg("pictures %d and %d are the same", other, i);
            }
        }
    }
}

/* Of the latest picture, as if it had no colours. */
static Hash shapes_of(Arena *arena)
{
    Hash hash = HASH_START;
    arena_draw(arena);
    for (size_t at = 0; at < arena->vertices.size; at += sizeof(Vertex)) {
        hash = hash_add_bytes(hash, arena->vertices.data + at, sizeof(Point));
    }
    return hash;
}

TEST(a_wall_has_a_shape_for_each_number_of_hits)
{
    Arena *arena = arena_create(2, "", YARD);
    Hash pictures[BREAKABLE_HITS + 1];
    for (int hits = 0; hits <= BREAKABLE_HITS; hits++) {
        arena->state->special.hits[BREAKABLE_EDGE] = (uint8_t)hits;
        pictures[hits] = shapes_of(arena);
    }
    assert_all_differ(pictures, COUNT_OF(pictures));
    arena_destroy(arena);
}

TEST(a_laser_aims_through_where_a_wall_has_fallen)
{
    Arena *arena = arena_create(2, "", YARD);
    Tank *tank = &arena->state->tanks[0];
    tank->pose.heading = 0;
    tank_equip(tank, WEAPON_LASER);
    arena->state->special.hits[BREAKABLE_EDGE] = BREAKABLE_HITS;
    Hash blocked = arena_draw(arena);
    breakables_raise_walls(arena->stage, arena->state);
    assert_int_not_equal(arena_draw(arena), blocked);
    arena_destroy(arena);
}

TEST(each_kind_of_enemy_has_a_shape_of_its_own)
{
    Arena *arena = mission_against("enemy 3 turret");
    Hash pictures[ENEMY_KIND_COUNT - 1];
    arena->state->mode.seats[ENEMY].seen_ticks = SEEN_TICKS;
    for (int kind = ENEMY_TURRET; kind < ENEMY_KIND_COUNT; kind++) {
        assert_int_not_equal(ENEMY_LOOKS[kind].body.parts[0].shape, PART_END);
        arena->state->mode.seats[ENEMY].kind = kind;
        pictures[kind - 1] = shapes_of(arena);
        assert_string_equal(arena->spots[ENEMY].title, ENEMY_TYPES[kind].title);
    }
    assert_all_differ(pictures, COUNT_OF(pictures));
    arena_destroy(arena);
}

TEST(a_boss_shows_each_hit_that_it_has_left)
{
    Arena *arena = mission_against("enemy 3 warden");
    Hash pictures[3];
    for (int armor = 0; armor < COUNT_OF(pictures); armor++) {
        arena->state->mode.seats[ENEMY].armor = armor;
        pictures[armor] = arena_draw(arena);
    }
    assert_all_differ(pictures, COUNT_OF(pictures));
    arena_destroy(arena);
}

TEST(an_enemy_shows_how_near_it_is_to_firing)
{
    Arena *arena = mission_against("enemy 3 turret");
    Hash pictures[3];
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        arena->state->mode.seats[ENEMY].aim_ticks = i * ENEMY_TYPES[ENEMY_TURRET].aim_ticks / 2;
        pictures[i] = shapes_of(arena);
    }
    assert_all_differ(pictures, COUNT_OF(pictures));
    arena_destroy(arena);
}

TEST(an_unseen_ghost_shows_nothing_but_its_tracks)
{
    Arena *arena = mission_against("enemy 3 ghost");
    Tank *ghost = &arena->state->tanks[ENEMY];
    arena_run_without_events(arena, 2 * SEEN_TICKS);
    assert_true(tank_is_unseen(arena->stage, arena->state, ENEMY));
    tank_equip(ghost, WEAPON_LASER);
    ghost->shield_ticks = TICKS_PER_SECOND;
    arena_observe(arena, &(Event){TANKS_DRY_FIRED, ENEMY, .position = ghost->pose.position}, NULL);
    Hash unseen = arena_draw(arena);
    assert_true(arena->spots[ENEMY].radius == 0 && arena->spots[ENEMY].centre.x == 0);
    assert_null(arena->spots[ENEMY].title);

    ghost->killer = TANK_ABSENT;
    arena_restart_view(arena);
    assert_int_equal(arena_draw(arena), unseen);

    ghost->killer = NO_SEAT;
    for (int tick = 0; tick < 12; tick++) {
        ghost->pose.position = vec_add(ghost->pose.position, angle_direction(ghost->pose.heading));
        arena_observe(arena, NULL, NULL);
    }
    assert_int_not_equal(arena_draw(arena), unseen);
    arena_destroy(arena);
}

TEST(a_tank_is_counted_back_in_and_does_not_glide_there)
{
    Arena *arena = arena_create(2, "preset=deathmatch", NULL);
    const World *world = &arena->match.world;
    char text[LABEL_SIZE];
    destroy(arena, 0, 1);
    assert_false(TANKS_VIEW.is_out(world, 0));
    assert_true(TANKS_VIEW.advise(arena->visuals, world, 0, text) > 0);
    assert_string_equal(text, "Back in 2");
    arena_run_without_events(arena, TICKS_PER_SECOND);
    assert_true(TANKS_VIEW.advise(arena->visuals, world, 0, text) > 0);
    assert_string_equal(text, "Back in 1");

    arena_draw(arena);
    Spot wreck = arena->spots[0];
    arena_run_without_events(arena, TICKS_PER_SECOND);
    arena_draw(arena);
    Spot first = arena->spots[0];
    assert_true(point_length(point_subtract(first.centre, wreck.centre)) > first.radius);
    assert_true(first.fresh > 0.9f);

    arena_run_without_events(arena, 2 * TICKS_PER_SECOND);
    arena_draw(arena);
    assert_memory_equal(&arena->spots[0].centre, &first.centre, sizeof(Point));
    assert_true(arena->spots[0].fresh == 0);
    arena_destroy(arena);
}

TEST(a_flag_is_drawn_from_the_state_alone)
{
    Arena *arena = arena_create(2, "preset=flag", YARD);
    TeamFlag *flag = &arena->state->mode.flags[1];
    Hash pictures[4] = {shapes_of(arena)};
    flag->carrier = 0;
    pictures[1] = shapes_of(arena);
    *flag = (TeamFlag){flag->position, NO_SEAT, .dropped_ticks = 1};
    pictures[2] = shapes_of(arena);
    flag->dropped_ticks = FLAG_RETURN_TICKS / 2;
    pictures[3] = shapes_of(arena);
    assert_all_differ(pictures, COUNT_OF(pictures));
    arena_destroy(arena);
}

TEST(a_carrier_at_its_base_is_told_why_it_cannot_score)
{
    Arena *arena = arena_create(2, "preset=flag", YARD);
    char text[LABEL_SIZE];
    arena->state->tanks[0].pose.position = flag_home(arena->stage, 0);
    arena->state->mode.flags[1].carrier = 0;
    assert_true(TANKS_VIEW.advise(arena->visuals, &arena->match.world, 0, text) == 0);
    arena->state->mode.flags[0].carrier = 1;
    assert_true(TANKS_VIEW.advise(arena->visuals, &arena->match.world, 0, text) > 0);
    assert_string_equal(text, "Get your own flag back to score");
    arena_destroy(arena);
}

/* The view's tanks stay where they were, so only the hill and its signs can differ. */
TEST(an_empty_a_held_and_a_contested_hill_differ_in_more_than_colour)
{
    Arena *arena = arena_create(2, "preset=hill", YARD);
    Vec hill = maze_cell_centre(&arena->stage->maze, hill_cell(arena->stage, arena->state, 0));
    char text[LABEL_SIZE];
    Hash pictures[4] = {shapes_of(arena)};
    arena->state->tanks[0].pose.position = hill;
    pictures[1] = shapes_of(arena);
    assert_false(TANKS_VIEW.warn(&arena->match.world, text));

    arena->state->tanks[1].pose.position = hill;
    pictures[2] = shapes_of(arena);
    assert_true(TANKS_VIEW.warn(&arena->match.world, text));
    assert_contains(text, "contested");

    arena->state->tick = HILL_MOVE_TICKS - 3 * TICKS_PER_SECOND;
    pictures[3] = shapes_of(arena);
    assert_true(TANKS_VIEW.warn(&arena->match.world, text));
    assert_string_equal(text, "The hill moves in 3");
    assert_all_differ(pictures, COUNT_OF(pictures));
    arena_destroy(arena);
}

TEST(with_reduced_motion_flags_and_the_next_hill_keep_still)
{
    static const char *const MODES_THAT_MOVE[] = {"preset=flag", "preset=hill"};
    for (int i = 0; i < 2 * COUNT_OF(MODES_THAT_MOVE); i++) {
        Arena *arena = arena_create(2, MODES_THAT_MOVE[i / 2], YARD);
        arena->state->tick = HILL_MOVE_TICKS - TICKS_PER_SECOND;
        arena->frame.reduced_motion = i % 2;
        Hash first = arena_draw(arena);
        for (int tick = 0; tick < 17; tick++) {
            arena_observe(arena, NULL, NULL);
        }
        assert_int_equal(arena_draw(arena) == first, arena->frame.reduced_motion);
        arena_destroy(arena);
    }
}

static void note_clip(void *self, Clip clip, float gain, float pan)
{
    (void)gain;
    (void)pan;
    *(Hash *)self = hash_add_bytes(HASH_START, clip.samples, (size_t)clip.count * sizeof(float));
}

TEST(each_event_of_the_modes_is_seen_and_has_a_sound_of_its_own)
{
    Arena *arena = arena_create(2, "preset=flag", YARD);
    Hash sounds[TANKS_EVENT_COUNT - TANKS_WALL_CRACKED + 1] = {0};
    Hash quiet = arena_draw(arena);
    for (int kind = TANKS_WALL_CRACKED; kind < TANKS_EVENT_COUNT; kind++) {
        AudioOutput output = {&sounds[TANKS_EVENT_COUNT - kind], note_clip};
        Speaker speaker = {&output};
        bool is_of_wall = kind <= TANKS_WALL_BROKEN;
        speaker_begin_frame(&speaker, 100);
        arena_restart_view(arena);
        arena_observe(arena,
                      &(Event){kind, .position = {FIXED(90), FIXED(30)},
                               .item = is_of_wall ? MAZE_MAX_EDGES - 1 : 0},
                      &speaker);
        assert_int_not_equal(arena_draw(arena), quiet);
        speaker_destroy(&speaker);
    }
    assert_all_differ(sounds, COUNT_OF(sounds));
    arena_destroy(arena);
}

static void assert_headline(const Arena *arena, Event event, const char *expected)
{
    char text[LABEL_SIZE];
    bool told = TANKS_VIEW.narrate(&event, &arena->match.world, &arena->match.config, text);
    assert_string_equal(told ? text : "", expected);
}

TEST(headlines_name_enemies_by_their_kind)
{
    Arena *arena = mission_against("enemy 3 warden\nenemy 4 rover");
    assert_headline(arena, (Event){TANKS_DESTROYED, 0, ENEMY + 1}, "A rover got Ann");
    assert_headline(arena, (Event){TANKS_DESTROYED, ENEMY + 1, 0}, "");
    assert_headline(arena, (Event){TANKS_ARMOR_HIT, ENEMY, 0, 2}, "The Warden needs 2 more hits");
    assert_headline(arena, (Event){TANKS_ARMOR_HIT, ENEMY, 0, 1}, "The Warden needs one more hit");
    assert_headline(arena, (Event){TANKS_DESTROYED, ENEMY, 0}, "The Warden is destroyed");
    assert_headline(arena, (Event){TANKS_WAVE_CLEARED, .detail = 4}, "Wave 4 is cleared");
    arena_destroy(arena);
}

TEST(headlines_follow_a_flag_and_a_hill_that_is_nearly_won)
{
    Arena *arena = arena_create(2, "preset=hill", YARD);
    assert_headline(arena, (Event){TANKS_FLAG_TAKEN, 1, 1}, "Bo has the flag");
    assert_headline(arena, (Event){TANKS_FLAG_RETURNED, 1, 1}, "Bo returned the flag");
    assert_headline(arena, (Event){TANKS_FLAG_RETURNED, 0, NO_SEAT}, "The dropped flag went home");
    assert_headline(arena, (Event){TANKS_HILL_TAKEN, 1}, "");
    arena->state->mode.points[1] = 16 * TICKS_PER_SECOND;
    assert_headline(arena, (Event){TANKS_HILL_TAKEN, 1}, "Bo holds the hill, with 4 s to go");
    arena_destroy(arena);
}

TEST(headlines_speak_to_a_lone_player_in_the_second_person)
{
    Arena *arena = arena_create(2, "preset=hill", YARD);
    snprintf(arena->match.config.names[0], NAME_SIZE, "You");
    arena->state->mode.points[0] = 16 * TICKS_PER_SECOND;
    assert_headline(arena, (Event){TANKS_HILL_TAKEN, 0}, "You hold the hill, with 4 s to go");
    assert_headline(arena, (Event){TANKS_FLAG_TAKEN, 0, 0}, "You have the flag");
    assert_headline(arena, (Event){TANKS_DESTROYED, 0, 1}, "Bo got you");
    assert_headline(arena, (Event){TANKS_DESTROYED, 0, 0}, "You scored an own goal");
    arena_destroy(arena);
}

static void assert_explains(const Arena *arena, EnemyKind kind)
{
    Explanation explanation;
    assert_true(TANKS_VIEW.explain(arena->visuals, &explanation));
    assert_contains(explanation.text, ENEMY_TYPES[kind].help);
    Topic pictured = TANKS_VIEW.guide->topic(&arena->match.config.rules, explanation.topic);
    assert_string_equal(pictured.title, ENEMY_TYPES[kind].title);
}

TEST(each_kind_of_enemy_explains_itself_once)
{
    Arena *arena = mission_against("enemy 2 turret\nenemy 3 turret\nenemy 4 guard");
    arena_run_without_events(arena, 4 * TICKS_PER_SECOND);
    assert_explains(arena, ENEMY_GUARD);
    arena_run_without_events(arena, 4 * TICKS_PER_SECOND);
    assert_explains(arena, ENEMY_TURRET);
    arena_run_without_events(arena, 4 * TICKS_PER_SECOND);
    assert_false(TANKS_VIEW.explain(arena->visuals, &(Explanation){0}));
    arena_destroy(arena);
}

TEST(a_mission_from_a_file_opens_with_its_title_and_hint_and_no_number)
{
    Arena *arena = mission_against("enemy 3 turret");
    Briefing briefing;
    char text[LABEL_SIZE];
    TANKS_VIEW.brief(&arena->match.world, &arena->match.config, &briefing);
    assert_string_equal(briefing.heading, "");
    assert_string_equal(briefing.title, "Yard");
    assert_string_equal(briefing.text, "Mind the gap");
    TANKS_VIEW.name_level(&arena->match.config, text);
    assert_string_equal(text, "Yard");

    destroy(arena, ENEMY, 0);
    TANKS_VIEW.sum_up(&arena->match.world, text);
    assert_string_equal(text, "Cleared, with three stars");
    arena_destroy(arena);
}

static void name_record(int seats, const char *settings, const char *map,
                        char name[RECORD_NAME_SIZE])
{
    Arena *arena = arena_create(seats, settings, map);
    TANKS_VIEW.name_record(&arena->match.config, name);
    arena_destroy(arena);
}

TEST(only_waves_by_the_same_rules_share_a_record)
{
    char name[RECORD_NAME_SIZE];
    char other[RECORD_NAME_SIZE];
    name_record(1, "preset=waves", NULL, name);
    assert_string_equal(name, "waves");
    name_record(3, "preset=waves", NULL, name);
    assert_string_equal(name, "waves_seats3");

    name_record(1, "preset=waves shells=9", NULL, name);
    name_record(1, "preset=waves map=yards", NULL, other);
    assert_contains(name, "waves_seats1_");
    assert_contains(other, "waves_seats1_");
    assert_string_not_equal(name, other);

    name_record(1, "preset=missions", NULL, name);
    assert_string_equal(name, "");
}

TEST(a_map_of_ones_own_has_a_record_by_its_drawing_and_rules_and_not_by_its_words)
{
#define OPEN_YARD "+---+---+---+\n| 1         |\n+   +   +   +\n|           |\n+---+---+---+\n"
#define WALLED_YARD "+---+---+---+\n| 1 |       |\n+   +   +   +\n|           |\n+---+---+---+\n"
    char name[RECORD_NAME_SIZE];
    char other[RECORD_NAME_SIZE];
    name_record(1, "preset=waves", OPEN_YARD, name);
    assert_contains(name, "own_");
    name_record(1, "preset=waves", "title Renamed\nhint Run\n" OPEN_YARD, other);
    assert_string_equal(other, name);

    name_record(1, "preset=waves", WALLED_YARD, other);
    assert_string_not_equal(other, name);
    name_record(1, "preset=waves shells=9", OPEN_YARD, other);
    assert_string_not_equal(other, name);
    name_record(2, "preset=waves", OPEN_YARD, other);
    assert_string_not_equal(other, name);
    name_record(2, "preset=classic", OPEN_YARD, other);
    assert_string_equal(other, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_has_a_shape_for_each_number_of_hits),
        cmocka_unit_test(a_laser_aims_through_where_a_wall_has_fallen),
        cmocka_unit_test(each_kind_of_enemy_has_a_shape_of_its_own),
        cmocka_unit_test(a_boss_shows_each_hit_that_it_has_left),
        cmocka_unit_test(an_enemy_shows_how_near_it_is_to_firing),
        cmocka_unit_test(an_unseen_ghost_shows_nothing_but_its_tracks),
        cmocka_unit_test(a_tank_is_counted_back_in_and_does_not_glide_there),
        cmocka_unit_test(a_flag_is_drawn_from_the_state_alone),
        cmocka_unit_test(a_carrier_at_its_base_is_told_why_it_cannot_score),
        cmocka_unit_test(an_empty_a_held_and_a_contested_hill_differ_in_more_than_colour),
        cmocka_unit_test(with_reduced_motion_flags_and_the_next_hill_keep_still),
        cmocka_unit_test(each_event_of_the_modes_is_seen_and_has_a_sound_of_its_own),
        cmocka_unit_test(headlines_name_enemies_by_their_kind),
        cmocka_unit_test(headlines_follow_a_flag_and_a_hill_that_is_nearly_won),
        cmocka_unit_test(headlines_speak_to_a_lone_player_in_the_second_person),
        cmocka_unit_test(each_kind_of_enemy_explains_itself_once),
        cmocka_unit_test(a_mission_from_a_file_opens_with_its_title_and_hint_and_no_number),
        cmocka_unit_test(only_waves_by_the_same_rules_share_a_record),
        cmocka_unit_test(
            a_map_of_ones_own_has_a_record_by_its_drawing_and_rules_and_not_by_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
