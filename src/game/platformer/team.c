#include "game/platformer/team.h"

#include "game/platformer/blocks.h"
#include "game/platformer/hero.h"
#include "game/platformer/streaming.h"
#include "game/platformer/terrain.h"

/* In a tall level, the view keeps the leader between these heights above its lower edge. */
enum {
    LOWEST_IN_VIEW = 7 * TILE,
    HIGHEST_IN_VIEW = 12 * TILE
};

/* A tie goes by height and then by footing, never by seat. */
static bool is_ahead_of(const Hero *hero, const Hero *other)
{
    if (hero->position.x != other->position.x) {
        return hero->position.x > other->position.x;
    }
    return hero->position.y != other->position.y ? hero->position.y > other->position.y
                                                 : hero->footing.x > other->footing.x;
}

/* The living hero who is farthest right, or NULL. */
static const Hero *find_leader(const PlatformerStage *stage, const PlatformerState *state)
{
    const Hero *leader = NULL;
    for (const Hero *hero = state->heroes; hero < state->heroes + stage->seat_count; hero++) {
        leader = hero_alive(hero) && (!leader || is_ahead_of(hero, leader)) ? hero : leader;
    }
    return leader;
}

/* Upward and downward it is no faster than a player, so a change of leader does not jolt it. */
static void follow(const Tick *tick, Vec leader, int max_step)
{
    Vec *camera = &tick->state->camera;
    int top = int_max(tick->stage->level.height * TILE - SCREEN_HEIGHT, 0);
    int wanted = int_clamp(camera->y, leader.y - HIGHEST_IN_VIEW, leader.y - LOWEST_IN_VIEW);
    int before = camera->x;
    camera->x = int_max(camera->x, leader.x - LEADER_OFFSET);
    blocks_follow_view(tick->state, before);
    camera->y += int_clamp(int_clamp(wanted, 0, top) - camera->y, -max_step, max_step);
}

static void reappear(const Tick *tick, int seat, Vec position)
{
    Hero *hero = &tick->state->heroes[seat];
    hero_place(hero, position);
    hero->safe_ticks = SAFE_TICKS;
    tick_report(tick, (Event){PLATFORMER_REAPPEARED, seat}, hero_box(hero));
}

void team_restart(const Tick *tick)
{
    PlatformerState *state = tick->state;
    blocks_restore(state);
    state->camera = (Vec){0, 0};
    follow(tick, state->savepoint, LEVEL_MAX_HEIGHT * TILE);
    streaming_restart(tick);

    for (int seat = 0; seat < tick->stage->seat_count; seat++) {
        if (state->heroes[seat].standing == HERO_DOWN && state->heroes[seat].lives > 0) {
            reappear(tick, seat, state->savepoint);
        }
    }
}

void team_lose_life(const Tick *tick, int seat, EntityKind cause)
{
    Hero *hero = &tick->state->heroes[seat];
    if (!tick->tentative) {
        hero->standing = HERO_DOWN;
        hero->down_ticks = DOWN_TICKS;
        hero->lives--;
        hero->deaths++;
        tick_report(tick, (Event){PLATFORMER_HURT, seat, .detail = (int)cause}, hero_box(hero));
    }
}

void team_admit(const PlatformerStage *stage, PlatformerState *state, int seat, bool fresh)
{
    Hero *hero = &state->heroes[seat];
    if (fresh) {
        *hero = (Hero){.lives = stage->lives};
        hero_place(hero, state->savepoint);
    }
    hero->standing = HERO_DOWN;
}

void team_withdraw(PlatformerState *state, int seat)
{
    state->heroes[seat].standing = HERO_ABSENT;
    state->heroes[seat].down_ticks = 0;
}

static bool is_left_behind(const Tick *tick, Hero *hero)
{
    Vec camera = tick->state->camera;
    Box box = hero_box(hero);
    bool has_sky = camera.y + SCREEN_HEIGHT >= tick->stage->level.height * TILE;
    bool unseen = box.max.y < camera.y || (box.min.y > camera.y + SCREEN_HEIGHT && !has_sky);
    hero->lost_ticks = unseen ? int_min(hero->lost_ticks + 1, LOST_TICKS) : 0;
    return box.max.x <= camera.x || hero->lost_ticks == LOST_TICKS;
}

/* A footing on a block lasts only as long as the block. */
static bool has_footing_in_view(const Tick *tick, const Hero *leader)
{
    Box box = box_at(ENTITY_TYPES[ENTITY_PLAYER].box, leader->footing);
    return leader->footing.x >= tick->state->camera.x &&
           (tick->state->broken_rows == 0 || terrain_sweep_y(tick_terrain(tick), box, -1) == 0);
}

/* Returns the x of the last player. Nobody comes back until the leader has a footing in view. */
static int gather(const Tick *tick, const Hero *leader)
{
    PlatformerState *state = tick->state;
    bool has_footing = has_footing_in_view(tick, leader);
    int last = leader->position.x;

    for (int seat = 0; seat < tick->stage->seat_count; seat++) {
        Hero *hero = &state->heroes[seat];
        bool recovered = hero->standing == HERO_DOWN && hero->down_ticks == 0 && hero->lives > 0;
        bool lost = hero != leader && hero_alive(hero) && is_left_behind(tick, hero);
        if (has_footing && (recovered || lost)) {
            reappear(tick, seat, leader->footing);
        }
        last = hero_alive(hero) ? int_min(last, hero->position.x) : last;
    }
    return last;
}

bool team_regroup(const Tick *tick)
{
    PlatformerState *state = tick->state;
    int lives = 0;
    int waiting = 0;
    for (Hero *hero = state->heroes; hero < state->heroes + tick->stage->seat_count; hero++) {
        hero->down_ticks = int_max(hero->down_ticks - 1, 0);
        lives += hero->standing != HERO_ABSENT ? hero->lives : 0;
        waiting += hero->down_ticks;
    }

    const Hero *leader = find_leader(tick->stage, state);
    if (leader) {
        follow(tick, leader->position, MAX_SPEED);
        streaming_follow(tick, gather(tick, leader), leader->position.x);
    } else if (waiting == 0 && lives > 0) {
        team_restart(tick);
    } else {
        streaming_follow(tick, state->camera.x, state->camera.x);
    }
    return lives > 0 || waiting > 0;
}
