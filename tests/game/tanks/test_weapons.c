/* Each weapon by itself. Numbers that are open to tuning are read from the table. */
#include "game/tanks/beams.h"
#include "game/tanks/mines.h"
#include "game/tanks/missiles.h"
#include "game/tanks/shields.h"
#include "game/tanks/weapons.h"
#include "game/tanks/zone.h"
#include "support/arena.h"
#include "support/check.h"

#include <stdlib.h>

enum {
    FRAGMENTS = 30,
    PELLETS = 15,
    /* The wall on the left of this column is half a cell ahead of seat 0. */
    NEXT_COLUMN = FIELD_X / CELL_SIZE + 1,
    A_WHILE = 20 * TICKS_PER_SECOND,
};

static Arena just_fired(int seat_count, WeaponKind weapon)
{
    Arena arena = arena_armed(seat_count, weapon);
    arena_run(&arena, BUTTON_FIRE, 1);
    return arena;
}

static bool alive(const Arena *arena, int seat)
{
    return tank_alive(&arena->state.tanks[seat]);
}

static bool stands_at_its_start(const Arena *arena)
{
    Pose pose = arena->state.tanks[0].pose;
    return vec_equal(pose.position, vec_at(FIELD_X, FIELD_Y)) && pose.heading == 0;
}

/* Has the last seat's shell destroy a tank on the next tick. */
static void shoot_dead(Arena *arena, int seat)
{
    arena_add_shell(arena, arena->stage.seat_count - 1, arena->state.tanks[seat].pose.position, 90);
    arena_run(arena, 0, 1);
    assert_false(alive(arena, seat));
}

TEST(weapons_have_the_numbers_that_the_rules_promise)
{
    const Ballistics *beam = &WEAPONS[WEAPON_LASER].shot;
    assert_int_equal(beam->speed, FIXED(10));
    assert_int_equal(beam->speed * beam->ticks, FIXED(11 * CELL_SIZE));
    assert_int_equal(GATLING_SPIN_TICKS, 50);
    assert_int_equal(WEAPONS[WEAPON_GATLING].charges, 20);
    assert_int_equal(WEAPONS[WEAPON_SHOTGUN].charges, 3);
    assert_int_equal(HOMING_STRAIGHT_TICKS, 200);
    assert_int_equal(WEAPONS[WEAPON_HOMING].shot.ticks, 1000);
    assert_int_equal(WEAPONS[WEAPON_REMOTE].shot.ticks, 1000);
    assert_int_equal(WEAPONS[WEAPON_MINES].charges, 3);
    assert_int_equal(MINE_ARMING_TICKS, 100);
    assert_int_equal(SHIELD_TICKS, 600);
}

TEST(every_weapon_runs_out_and_leaves_the_cannon_with_all_its_shells)
{
    for (WeaponKind weapon = FIRST_CRATED_WEAPON; weapon < WEAPON_COUNT; weapon++) {
        if (WEAPONS[weapon].collect) {
            continue;
        }

        Arena arena = arena_armed(2, weapon);
        Tank *tank = &arena.state.tanks[0];
        for (int tick = 0; tank->weapon != WEAPON_CANNON; tick++) {
            assert_true(tick < A_WHILE);
            shield_raise(tank);
            arena_run(&arena, tick % 200 < 199 ? BUTTON_FIRE : 0, 1);
        }
        assert_true(alive(&arena, 0));
        assert_true(arena.state.launched > 0);
        assert_int_equal(tank->ammo, arena.stage.rules.shells);
    }
}

TEST(laser_fires_one_beam_that_ends_at_its_range)
{
    const Ballistics *shot = &WEAPONS[WEAPON_LASER].shot;
    Arena arena = just_fired(2, WEAPON_LASER);
    assert_int_equal(arena.state.tanks[0].weapon, WEAPON_CANNON);
    arena_run(&arena, BUTTON_FIRE, shot->ticks);
    assert_int_equal(arena.state.projectile_count, 1);
    assert_int_equal(arena.state.projectiles[0].position.x,
                     FIXED(FIELD_X) + MUZZLE_DISTANCE + shot->speed * shot->ticks);
    arena_run(&arena, 0, 1);
    assert_int_equal(arena.state.projectile_count, 0);
}

TEST(laser_bounces_back_onto_its_owner)
{
    Arena arena = arena_armed(2, WEAPON_LASER);
    arena_divide(&arena, NEXT_COLUMN + 2);
    arena_run(&arena, BUTTON_FIRE, 1);
    Event death = arena_await(&arena, TANKS_DESTROYED, A_WHILE);
    assert_int_equal(death.seat, 0);
    assert_int_equal(death.item, WEAPON_LASER);
    assert_int_equal(death.detail, 1);
}

/* Turned by 45 degrees, a hull shows the beam a corner that reaches 15.6 from its centre. */
TEST(laser_does_not_skip_the_corner_of_a_hull)
{
    for (int distance = 100; distance < 120; distance++) {
        Arena arena = just_fired(2, WEAPON_LASER);
        arena_place(&arena, 1, FIELD_X + distance, FIELD_Y + 16, 45);
        assert_int_equal(arena_await(&arena, TANKS_DESTROYED, 50).seat, 1);
    }
}

TEST(frag_bursts_all_around_on_a_second_press)
{
    Arena arena = just_fired(2, WEAPON_FRAG);
    arena_run(&arena, BUTTON_FIRE, 50);
    arena_run(&arena, 0, 1);
    assert_int_equal(arena.state.projectile_count, 1);

    arena_run(&arena, BUTTON_FIRE, 1);
    assert_int_equal(arena_count_events(&arena, TANKS_BURST), 1);
    assert_int_equal(arena.state.tanks[0].weapon, WEAPON_CANNON);
    assert_int_equal(arena.state.projectile_count, FRAGMENTS);
    for (int i = 0; i < FRAGMENTS; i++) {
        assert_true(arena.state.projectiles[i].fragment);
        assert_int_equal(arena.state.projectiles[i].heading * FRAGMENTS / FULL_TURN, i);
    }
}

TEST(frag_bursts_when_its_time_runs_out)
{
    Arena arena = just_fired(2, WEAPON_FRAG);
    arena_await(&arena, TANKS_BURST, A_WHILE);
    assert_int_equal(arena.state.tick, WEAPONS[WEAPON_FRAG].shot.ticks + 2);
    assert_int_equal(arena.state.projectile_count, FRAGMENTS);
    assert_int_equal(arena.state.tanks[0].weapon, WEAPON_CANNON);
}

TEST(frag_that_hits_a_tank_destroys_it_and_bursts)
{
    Arena arena = just_fired(2, WEAPON_FRAG);
    arena_place(&arena, 1, FIELD_X + 100, FIELD_Y, 0);
    assert_int_equal(arena_await(&arena, TANKS_DESTROYED, A_WHILE).seat, 1);
    assert_int_equal(arena.state.projectile_count, FRAGMENTS);
}

TEST(fragments_stop_at_walls_and_do_not_spare_their_owner)
{
    Arena arena = arena_armed(2, WEAPON_FRAG);
    arena_divide(&arena, NEXT_COLUMN);
    arena_place(&arena, 1, FIELD_X + 46, FIELD_Y, 0);
    arena_run(&arena, BUTTON_FIRE, 1);
    arena_run(&arena, 0, 1);
    arena_run(&arena, BUTTON_FIRE, 1);
    while (arena.state.projectile_count > 0) {
        for (int i = 0; i < arena.state.projectile_count; i++) {
            assert_int_equal(arena.state.projectiles[i].bounces, 0);
        }
        arena_run(&arena, 0, 1);
    }
    assert_int_equal(arena.state.tanks[0].killer, 0);
    assert_true(alive(&arena, 1));
}

TEST(crate_taken_while_a_frag_flies_leaves_it_to_its_fuse)
{
    for (WeaponKind weapon = WEAPON_LASER; weapon <= WEAPON_FRAG; weapon++) {
        Arena arena = just_fired(2, WEAPON_FRAG);
        arena_run(&arena, 0, 20);
        int cell = maze_cell_at(&arena.stage.maze, vec_at(FIELD_X, FIELD_Y));
        arena.state.crates[arena.state.crate_count++] = (Crate){cell, weapon};
        arena_await(&arena, TANKS_CRATE_TAKEN, 1);

        arena_run(&arena, BUTTON_FIRE, 1);
        assert_int_equal(arena.state.projectile_count, 2);
        assert_int_equal(arena.state.projectiles[1].weapon, weapon);
        arena_await(&arena, TANKS_BURST, A_WHILE);
        assert_int_equal(arena.state.tick, WEAPONS[WEAPON_FRAG].shot.ticks + 2);
    }
}

TEST(gatling_spins_up_and_then_sprays_its_rounds_while_fire_is_held)
{
    Arena arena = arena_armed(2, WEAPON_GATLING);
    arena_run(&arena, BUTTON_FIRE, GATLING_SPIN_TICKS - 1);
    assert_int_equal(arena.state.launched, 0);

    int strays = 0;
    for (int round = 1; round <= WEAPONS[WEAPON_GATLING].charges; round++) {
        arena_run(&arena, BUTTON_FIRE, round == 1 ? 1 : GATLING_INTERVAL);
        assert_int_equal(arena.state.launched, round);
        int turn = angle_turn(0, arena.state.projectiles[arena.state.projectile_count - 1].heading);
        assert_true(abs(turn) <= 15);
        strays += turn != 0;
    }
    assert_true(strays > 5);
    arena_run(&arena, BUTTON_FIRE, 100);
    assert_int_equal(arena.state.launched, WEAPONS[WEAPON_GATLING].charges);
}

TEST(gatling_that_is_let_go_keeps_its_rounds_and_must_spin_up_again)
{
    Arena arena = arena_armed(2, WEAPON_GATLING);
    arena_run(&arena, BUTTON_FIRE, GATLING_SPIN_TICKS);
    arena_run(&arena, 0, 1);
    arena_run(&arena, BUTTON_FIRE, GATLING_SPIN_TICKS - 1);
    assert_int_equal(arena.state.tanks[0].charges, WEAPONS[WEAPON_GATLING].charges - 1);
    arena_run(&arena, BUTTON_FIRE, 1);
    assert_int_equal(arena.state.launched, 2);
}

TEST(shotgun_fires_an_even_fan_of_short_lived_pellets)
{
    Arena arena = just_fired(2, WEAPON_SHOTGUN);
    const Projectile *pellets = arena.state.projectiles;
    assert_int_equal(arena.state.projectile_count, PELLETS);
    for (int i = 1; i < PELLETS; i++) {
        assert_true(angle_turn(pellets[i - 1].heading, pellets[i].heading) > 0);
    }
    assert_int_equal(angle_turn(pellets[0].heading, 0),
                     angle_turn(0, pellets[PELLETS - 1].heading));

    arena_run(&arena, 0, WEAPONS[WEAPON_SHOTGUN].shot.ticks + 1);
    assert_int_equal(arena.state.projectile_count, 0);
    assert_true(alive(&arena, 0));
}

TEST(shotgun_ignores_a_press_while_it_reloads)
{
    Arena arena = just_fired(2, WEAPON_SHOTGUN);
    arena_run(&arena, 0, SHOTGUN_RELOAD_TICKS - 3);
    arena_run(&arena, BUTTON_FIRE, 1);
    arena_run(&arena, 0, 1);
    assert_int_equal(arena.state.launched, PELLETS);
    arena_run(&arena, BUTTON_FIRE, 1);
    assert_int_equal(arena.state.launched, 2 * PELLETS);
}

/* A missile of seat 0 that is one tick from its search, at the place where seat 0 began. */
static Arena about_to_lock_on(int seat_count)
{
    Arena arena = just_fired(seat_count, WEAPON_HOMING);
    arena_run(&arena, 0, HOMING_STRAIGHT_TICKS - 1);
    Projectile *missile = &arena.state.projectiles[0];
    assert_int_equal(missile->heading, 0);
    assert_int_equal(missile->marked, 0);

    *missile = (Projectile){vec_at(FIELD_X, FIELD_Y), .id = 1, .weapon = WEAPON_HOMING,
                            .age = missile->age};
    arena_place(&arena, 0, 30, 30, 0);
    return arena;
}

TEST(homing_missile_flies_straight_and_then_chases_the_nearest_by_path)
{
    Arena arena = about_to_lock_on(3);
    arena_divide(&arena, NEXT_COLUMN);
    maze_set_wall(&arena.stage.maze, NEXT_COLUMN, SIDE_WEST, false);
    arena_place(&arena, 1, FIELD_X + 60, FIELD_Y, 0);
    arena_place(&arena, 2, FIELD_X - 180, FIELD_Y + 120, 0);
    assert_int_equal(arena_await(&arena, TANKS_LOCKED_ON, 5).seat, 2);

    Event death = arena_await(&arena, TANKS_DESTROYED, A_WHILE);
    assert_int_equal(death.seat, 2);
    assert_int_equal(death.other, 0);
    assert_int_equal(death.item, WEAPON_HOMING);
}

TEST(homing_missile_finds_its_way_round_a_wall)
{
    Arena arena = about_to_lock_on(2);
    arena_divide(&arena, NEXT_COLUMN);
    int door = maze_cell_at(&arena.stage.maze, vec_at(FIELD_X, FIELD_Y - 120));
    maze_set_wall(&arena.stage.maze, door, SIDE_EAST, false);
    arena_place(&arena, 1, FIELD_X + 60, FIELD_Y, 0);
    assert_int_equal(arena_await(&arena, TANKS_DESTROYED, A_WHILE).seat, 1);
}

TEST(homing_missile_turns_on_its_owner)
{
    Arena arena = just_fired(2, WEAPON_HOMING);
    assert_int_equal(arena_await(&arena, TANKS_LOCKED_ON, A_WHILE).seat, 0);
    arena_await(&arena, TANKS_DESTROYED, A_WHILE);
    assert_int_equal(arena.state.tanks[0].killer, 0);
}

TEST(homing_missile_whose_target_dies_takes_the_next)
{
    Arena arena = about_to_lock_on(4);
    arena_place(&arena, 1, FIELD_X + 120, FIELD_Y, 0);
    arena_place(&arena, 2, FIELD_X, FIELD_Y + 240, 0);
    assert_int_equal(arena_await(&arena, TANKS_LOCKED_ON, 5).seat, 1);
    shoot_dead(&arena, 1);
    assert_int_equal(arena_await(&arena, TANKS_LOCKED_ON, 10).seat, 2);
    assert_int_equal(arena_await(&arena, TANKS_DESTROYED, A_WHILE).seat, 2);
}

TEST(homing_missile_whose_owner_dies_hunts_on_in_its_name)
{
    Arena arena = about_to_lock_on(3);
    arena_place(&arena, 1, FIELD_X, FIELD_Y + 240, 0);
    shoot_dead(&arena, 0);
    arena_run(&arena, 0, 1);
    arena_await(&arena, TANKS_DESTROYED, A_WHILE);
    assert_int_equal(arena.state.tanks[1].killer, 0);
}

TEST(homing_missile_with_nobody_left_flies_out_its_time)
{
    Arena arena = about_to_lock_on(2);
    arena_run(&arena, 0, 10);
    arena.state.tanks[0].killer = 1;
    arena.state.tanks[1].killer = 0;
    arena_run(&arena, 0, 10);
    assert_int_equal(arena.state.projectiles[0].marked, 0);
    arena_await(&arena, TANKS_SPENT, A_WHILE);
    assert_int_equal(arena.state.tick, WEAPONS[WEAPON_HOMING].shot.ticks + 2);
}

TEST(remote_missile_takes_the_keys_while_its_tank_stands_still)
{
    Arena arena = just_fired(2, WEAPON_REMOTE);
    arena_run(&arena, BUTTON_UP | BUTTON_LEFT, 10);
    assert_int_equal(arena.state.projectiles[0].heading, 10 * REMOTE_TURN_RATE);
    arena_run(&arena, BUTTON_DOWN | BUTTON_RIGHT, 10);
    assert_int_equal(arena.state.projectiles[0].heading, 0);

    arena_run(&arena, BUTTON_UP, WEAPONS[WEAPON_REMOTE].shot.ticks - 20);
    assert_int_equal(arena.state.projectile_count, 1);
    assert_true(stands_at_its_start(&arena));
    arena_run(&arena, BUTTON_UP, 2);
    assert_int_equal(arena.state.projectile_count, 0);
    assert_false(stands_at_its_start(&arena));
}

TEST(second_press_gives_a_remote_missile_up)
{
    Arena arena = just_fired(2, WEAPON_REMOTE);
    arena_run(&arena, 0, 10);
    arena_run(&arena, BUTTON_FIRE, 5);
    assert_int_equal(arena.state.projectile_count, 0);
    assert_false(tank_locked(&arena.state.tanks[0]));
}

TEST(remote_missile_can_be_steered_into_its_owner)
{
    Arena arena = just_fired(2, WEAPON_REMOTE);
    const Projectile *missile = &arena.state.projectiles[0];
    arena_run(&arena, 0, 100);
    while (arena.state.projectile_count > 0) {
        Angle home = angle_of(vec_subtract(vec_at(FIELD_X, FIELD_Y), missile->position));
        arena_run(&arena, angle_turn(missile->heading, home) > 0 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
    }
    assert_int_equal(arena.state.tanks[0].killer, 0);
}

TEST(remote_missile_whose_owner_dies_flies_straight_on)
{
    Arena arena = just_fired(3, WEAPON_REMOTE);
    arena_place(&arena, 1, FIELD_X + 300, FIELD_Y, 0);
    shoot_dead(&arena, 0);
    arena_run(&arena, BUTTON_LEFT | BUTTON_FIRE, 20);
    assert_int_equal(arena.state.projectiles[0].heading, 0);
    arena_await(&arena, TANKS_DESTROYED, A_WHILE);
    assert_int_equal(arena.state.tanks[1].killer, 0);
}

TEST(death_ray_warms_up_and_then_destroys_all_in_line_through_walls)
{
    Arena arena = arena_armed(5, WEAPON_DEATH_RAY);
    arena_divide(&arena, NEXT_COLUMN);
    arena_place(&arena, 1, FIELD_X + 120, FIELD_Y, 0);
    arena_place(&arena, 2, 1890, FIELD_Y + 9, 90);
    arena_place(&arena, 3, FIELD_X + 120, FIELD_Y + 10 + fixed_to_double(RAY_RADIUS), 0);
    arena_place(&arena, 4, FIELD_X - 60, FIELD_Y, 0);
    arena_run(&arena, BUTTON_FIRE, 1);
    assert_int_equal(arena_count_events(&arena, TANKS_CHARGING), 1);

    arena_await(&arena, TANKS_DESTROYED, A_WHILE);
    assert_int_equal(arena.state.tick, RAY_WARM_TICKS);
    arena_run(&arena, 0, RAY_BURN_TICKS + 1);
    assert_int_equal(living_seats(&arena.stage, &arena.state),
                     seat_bit(0) | seat_bit(3) | seat_bit(4));
    assert_int_equal(arena.state.projectile_count, 0);
}

TEST(death_ray_locks_its_tank_and_burns_whoever_comes_in_until_it_ends)
{
    Arena arena = just_fired(2, WEAPON_DEATH_RAY);
    arena_run(&arena, BUTTON_UP | BUTTON_LEFT, RAY_WARM_TICKS + RAY_BURN_TICKS - 2);
    arena_place(&arena, 1, FIELD_X + 300, FIELD_Y, 0);
    arena_run(&arena, BUTTON_UP, 1);
    assert_false(alive(&arena, 1));
    assert_true(stands_at_its_start(&arena));

    arena_run(&arena, BUTTON_UP, 1);
    assert_false(stands_at_its_start(&arena));
    assert_int_equal(arena.state.projectile_count, 0);
}

TEST(death_ray_whose_tank_dies_warming_up_never_fires)
{
    Arena arena = just_fired(3, WEAPON_DEATH_RAY);
    arena_place(&arena, 1, FIELD_X + 300, FIELD_Y, 0);
    arena_run(&arena, 0, RAY_WARM_TICKS - 3);
    shoot_dead(&arena, 0);
    arena_run(&arena, BUTTON_FIRE, RAY_BURN_TICKS);
    assert_true(alive(&arena, 1));
    assert_int_equal(arena.state.tanks[0].busy_ticks, 0);
}

/* Seat 0 has laid it, and is gone. */
static Arena with_hidden_mine(int seat_count)
{
    Arena arena = just_fired(seat_count, WEAPON_MINES);
    arena_place(&arena, 0, 30, 30, 0);
    arena_run(&arena, 0, MINE_HIDDEN_TICKS);
    return arena;
}

static void put_on_mine(Arena *arena, int seat)
{
    arena->state.tanks[seat].pose = (Pose){arena->state.projectiles[0].position, 0};
}

TEST(mine_is_laid_behind_and_arms_and_fades)
{
    Arena arena = just_fired(2, WEAPON_MINES);
    const Projectile *mine = &arena.state.projectiles[0];
    Vec place = mine->position;
    assert_true(place.x < FIXED(FIELD_X - HULL_HALF_LENGTH));

    arena_await(&arena, TANKS_MINE_ARMED, A_WHILE);
    assert_int_equal(arena.state.tick, 1 + MINE_ARMING_TICKS);
    assert_true(mine_visible(mine));
    arena_run(&arena, 0, MINE_HIDDEN_TICKS - MINE_ARMING_TICKS);
    assert_false(mine_visible(mine));
    arena_run(&arena, BUTTON_UP, 200);
    assert_int_equal(arena.state.projectile_count, 1);
    assert_true(vec_equal(mine->position, place));
}

TEST(mine_that_is_not_yet_armed_can_be_driven_over)
{
    Arena arena = just_fired(2, WEAPON_MINES);
    arena_run(&arena, BUTTON_DOWN, MINE_ARMING_TICKS + 10);
    assert_int_equal(arena.state.projectile_count, 1);
    assert_true(alive(&arena, 0));
}

TEST(mine_shows_under_any_tank_and_bursts_only_when_that_drives_off)
{
    for (int seat = 0; seat < 2; seat++) {
        Arena arena = with_hidden_mine(2);
        put_on_mine(&arena, seat);
        assert_int_equal(arena_await(&arena, TANKS_MINE_TRIPPED, 1).seat, seat);
        arena_run(&arena, 0, 300);
        assert_true(mine_visible(&arena.state.projectiles[0]));
        assert_int_equal(arena.state.projectile_count, 1);

        for (int tick = 0; tick < 60; tick++) {
            arena_step(&arena, (Buttons[MAX_SEATS]){BUTTON_UP, BUTTON_UP});
        }
        assert_int_equal(arena.state.tanks[seat].killer, 0);
    }
}

TEST(mine_bursts_when_the_tank_on_it_is_destroyed)
{
    Arena arena = with_hidden_mine(3);
    put_on_mine(&arena, 1);
    shoot_dead(&arena, 1);
    assert_int_equal(arena_await(&arena, TANKS_BURST, 1).item, WEAPON_MINES);
}

TEST(mine_bursts_when_the_zone_reaches_it)
{
    Arena arena = with_hidden_mine(2);
    Vec place = arena.state.projectiles[0].position;
    arena_place(&arena, 0, 930, 930, 0);
    arena_place(&arena, 1, 990, 990, 0);
    arena.stage.rules.zone_tick = arena.state.tick;

    arena_await(&arena, TANKS_BURST, ZONE_CLOSING_TICKS);
    assert_true(zone_covers(&arena.stage, &arena.state, place));
    assert_true(box_contains(zone_safe_at(&arena.stage, arena.state.tick - 1), place));
}

/* Seat 1 stands that far ahead with its shield up, and seat 0 holds fire until something flies. */
static Arena fired_at_shield(WeaponKind weapon, int distance)
{
    Arena arena = arena_armed(2, weapon);
    arena_place(&arena, 1, FIELD_X + distance, FIELD_Y, 0);
    while (arena.state.launched == 0) {
        arena_run(&arena, BUTTON_FIRE, 1);
    }
    shield_raise(&arena.state.tanks[1]);
    return arena;
}

TEST(shield_sends_a_shell_back_and_its_bearer_gets_the_credit)
{
    Arena arena = fired_at_shield(WEAPON_CANNON, 100);
    assert_int_equal(arena_await(&arena, TANKS_DEFLECTED, A_WHILE).heading, HALF_TURN);
    Event death = arena_await(&arena, TANKS_DESTROYED, A_WHILE);
    assert_int_equal(death.seat, 0);
    assert_int_equal(death.other, 1);
    assert_int_equal(death.item, WEAPON_SHIELD);
    assert_int_equal(arena.state.tanks[0].ammo, arena.stage.rules.shells);
}

TEST(shield_turns_every_kind_that_flies)
{
    for (WeaponKind weapon = WEAPON_CANNON; weapon < WEAPON_COUNT; weapon++) {
        if (weapon != WEAPON_CANNON && WEAPONS[weapon].shot.speed == 0) {
            continue;
        }

        Arena arena = fired_at_shield(weapon, 70);
        bool turned = false;
        while (arena.state.tanks[1].shield_ticks > 1) {
            arena_run(&arena, 0, 1);
            for (int i = 0; i < arena.state.projectile_count; i++) {
                turned |= arena.state.projectiles[i].turned_by == seat_bit(1);
            }
        }
        assert_true(turned);
        assert_true(alive(&arena, 1));
    }
}

TEST(shield_does_not_stop_the_death_ray)
{
    Arena arena = just_fired(2, WEAPON_DEATH_RAY);
    arena_place(&arena, 1, FIELD_X + 100, FIELD_Y, 0);
    shield_raise(&arena.state.tanks[1]);
    assert_int_equal(arena_await(&arena, TANKS_DESTROYED, RAY_WARM_TICKS).seat, 1);
    assert_int_equal(arena.state.tanks[1].shield_ticks, 0);
}

TEST(shield_trips_a_mine_and_soaks_up_its_fragments)
{
    Arena arena = with_hidden_mine(2);
    put_on_mine(&arena, 0);
    shield_raise(&arena.state.tanks[0]);
    arena_run(&arena, BUTTON_UP, 200);
    assert_int_equal(arena.state.launched, 1 + FRAGMENTS);
    assert_int_equal(arena.state.projectile_count, 0);
    assert_true(alive(&arena, 0));
}

TEST(shield_lets_its_bearers_shots_out)
{
    Arena arena = arena_armed(2, WEAPON_CANNON);
    arena_place(&arena, 1, FIELD_X + 100, FIELD_Y, 0);
    shield_raise(&arena.state.tanks[0]);
    arena_run(&arena, BUTTON_FIRE, 1);
    Event death = arena_await(&arena, TANKS_DESTROYED, A_WHILE);
    assert_int_equal(death.seat, 1);
    assert_int_equal(death.item, WEAPON_CANNON);
}

TEST(shield_does_nothing_beyond_a_wall)
{
    Arena arena = arena_armed(2, WEAPON_CANNON);
    arena_divide(&arena, NEXT_COLUMN);
    arena_place(&arena, 0, FIELD_X + 18, FIELD_Y, 90);
    shield_raise(&arena.state.tanks[0]);
    const Projectile *shell = arena_add_shell(&arena, 1, vec_at(FIELD_X + 35, FIELD_Y + 50), 90);
    arena_run(&arena, 0, 100);
    assert_int_equal(shell->bounces, 0);
}

TEST(shell_with_no_bounce_left_ends_at_a_shield)
{
    Arena arena = fired_at_shield(WEAPON_CANNON, 100);
    arena.state.projectiles[0].bounces = arena.stage.rules.shell.bounces;
    arena_await(&arena, TANKS_DEFLECTED, A_WHILE);
    assert_int_equal(arena.state.projectile_count, 0);
    assert_int_equal(arena.state.tanks[0].ammo, arena.stage.rules.shells);
}

TEST(shield_runs_out)
{
    Arena arena = arena_armed(2, WEAPON_CANNON);
    shield_raise(&arena.state.tanks[0]);
    arena_await(&arena, TANKS_SHIELD_FELL, A_WHILE);
    assert_int_equal(arena.state.tick, SHIELD_TICKS);
    shoot_dead(&arena, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(weapons_have_the_numbers_that_the_rules_promise),
        cmocka_unit_test(every_weapon_runs_out_and_leaves_the_cannon_with_all_its_shells),
        cmocka_unit_test(laser_fires_one_beam_that_ends_at_its_range),
        cmocka_unit_test(laser_bounces_back_onto_its_owner),
        cmocka_unit_test(laser_does_not_skip_the_corner_of_a_hull),
        cmocka_unit_test(frag_bursts_all_around_on_a_second_press),
        cmocka_unit_test(frag_bursts_when_its_time_runs_out),
        cmocka_unit_test(frag_that_hits_a_tank_destroys_it_and_bursts),
        cmocka_unit_test(fragments_stop_at_walls_and_do_not_spare_their_owner),
        cmocka_unit_test(crate_taken_while_a_frag_flies_leaves_it_to_its_fuse),
        cmocka_unit_test(gatling_spins_up_and_then_sprays_its_rounds_while_fire_is_held),
        cmocka_unit_test(gatling_that_is_let_go_keeps_its_rounds_and_must_spin_up_again),
        cmocka_unit_test(shotgun_fires_an_even_fan_of_short_lived_pellets),
        cmocka_unit_test(shotgun_ignores_a_press_while_it_reloads),
        cmocka_unit_test(homing_missile_flies_straight_and_then_chases_the_nearest_by_path),
        cmocka_unit_test(homing_missile_finds_its_way_round_a_wall),
        cmocka_unit_test(homing_missile_turns_on_its_owner),
        cmocka_unit_test(homing_missile_whose_target_dies_takes_the_next),
        cmocka_unit_test(homing_missile_whose_owner_dies_hunts_on_in_its_name),
        cmocka_unit_test(homing_missile_with_nobody_left_flies_out_its_time),
        cmocka_unit_test(remote_missile_takes_the_keys_while_its_tank_stands_still),
        cmocka_unit_test(second_press_gives_a_remote_missile_up),
        cmocka_unit_test(remote_missile_can_be_steered_into_its_owner),
        cmocka_unit_test(remote_missile_whose_owner_dies_flies_straight_on),
        cmocka_unit_test(death_ray_warms_up_and_then_destroys_all_in_line_through_walls),
        cmocka_unit_test(death_ray_locks_its_tank_and_burns_whoever_comes_in_until_it_ends),
        cmocka_unit_test(death_ray_whose_tank_dies_warming_up_never_fires),
        cmocka_unit_test(mine_is_laid_behind_and_arms_and_fades),
        cmocka_unit_test(mine_that_is_not_yet_armed_can_be_driven_over),
        cmocka_unit_test(mine_shows_under_any_tank_and_bursts_only_when_that_drives_off),
        cmocka_unit_test(mine_bursts_when_the_tank_on_it_is_destroyed),
        cmocka_unit_test(mine_bursts_when_the_zone_reaches_it),
        cmocka_unit_test(shield_sends_a_shell_back_and_its_bearer_gets_the_credit),
        cmocka_unit_test(shield_turns_every_kind_that_flies),
        cmocka_unit_test(shield_does_not_stop_the_death_ray),
        cmocka_unit_test(shield_trips_a_mine_and_soaks_up_its_fragments),
        cmocka_unit_test(shield_lets_its_bearers_shots_out),
        cmocka_unit_test(shield_does_nothing_beyond_a_wall),
        cmocka_unit_test(shell_with_no_bounce_left_ends_at_a_shield),
        cmocka_unit_test(shield_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
