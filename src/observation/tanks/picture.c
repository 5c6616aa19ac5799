/* The `picture` of tanks: the whole maze from above. The observer's tank has a white turret. */
#include "game/tanks/breakables.h"
#include "game/tanks/flags.h"
#include "game/tanks/hill.h"
#include "game/tanks/mines.h"
#include "game/tanks/shields.h"
#include "game/tanks/walls.h"
#include "game/tanks/zone.h"
#include "observation/raster.h"
#include "observation/tanks/lookout.h"
#include "observation/tanks/methods.h"

enum {
    /* A wall is exactly one pixel thick. */
    PIXEL = 4,
    RGB_BREAKABLE = 0xd99a62,
    RGB_FENCE = 0x5b6882,
    TURRET_RADIUS = 6,
    BARREL_LENGTH = 20,
    CRATE_SIDE = 20,
    FLAG_SIZE = 16,
};

typedef struct TanksScene {
    const TanksStage *stage;
    const TanksState *state;
    int seat;
    Raster raster;
} TanksScene;

static Point centre_of_cell(const TanksScene *scene, int cell)
{
    return point_in_units(maze_cell_centre(&scene->stage->maze, cell));
}

static Rgb rgb_of_side(const TanksScene *scene, int side)
{
    bool is_enemy = scene->stage->player_count < scene->stage->seat_count && side > 0;
    return is_enemy ? RGB_QUIET : rgb_of_seat(side, scene->stage->teams);
}

static Rgb rgb_of_tank(const TanksScene *scene, int seat)
{
    const TanksStage *stage = scene->stage;
    bool is_with_enemies = stage->player_count < stage->seat_count && seat < stage->player_count;
    return is_with_enemies ? rgb_of_seat(seat, 0) : rgb_of_side(scene, stage->sides[seat]);
}

static Rect rect_of_box(Box box)
{
    Point size = point_between(box.min, box.max);
    return (Rect){units_of(box.min.x), units_of(box.min.y), size.x, size.y};
}

static void draw_ground(const TanksScene *scene)
{
    const TanksStage *stage = scene->stage;
    raster_box(&scene->raster, rect_of_box(zone_safe(stage, scene->state)), RGB_FLOOR);
    if (stage->rules.mode == MODE_HILL) {
        int holder = scene->state->mode.hill_holder;
        Rgb color = holder == NO_SIDE ? RGB_ACCENT : rgb_of_side(scene, holder);
        raster_disc(&scene->raster, centre_of_cell(scene, hill_cell(stage, scene->state, 0)),
                    units_of(HILL_RADIUS), rgb_mix(RGB_FLOOR, color, 0.35f));
    }
    for (int side = 0; stage->rules.mode == MODE_FLAG && side < FLAG_SIDES; side++) {
        raster_disc(&scene->raster, centre_of_cell(scene, stage->map.flags[side]),
                    units_of(FLAG_REACH), rgb_mix(RGB_FLOOR, rgb_of_side(scene, side), 0.3f));
    }
}

static void draw_run(const TanksScene *scene, WallRun run, Rgb color)
{
    Rect line = {(float)run.x1, (float)run.y1, (float)(run.x2 - run.x1), (float)(run.y2 - run.y1)};
    float half = units_of(WALL_HALF_THICKNESS);
    raster_box(&scene->raster, rect_inset(line, -half, -half), color);
}

static void draw_wall(void *scene, WallRun run)
{
    draw_run(scene, run, RGB_WALL);
}

static void draw_walls(TanksScene *scene)
{
    const TanksStage *stage = scene->stage;
    int special_edges = stage->has_special_walls ? 2 * maze_cell_count(&stage->maze) : 0;
    for (int edge = 0; edge < special_edges; edge++) {
        if (stage->map.edges[edge] == EDGE_FENCE) {
            draw_run(scene, maze_edge_run(&stage->maze, edge), RGB_FENCE);
        }
    }
    maze_each_run(tanks_walls(stage, scene->state), draw_wall, scene);
    for (int edge = 0; edge < special_edges; edge++) {
        int left = breakable_hits_left(stage, scene->state, edge);
        if (left > 0) {
            draw_run(scene, maze_edge_run(&stage->maze, edge),
                     rgb_mix(RGB_FLOOR, RGB_BREAKABLE, share_of(left + 1, BREAKABLE_HITS + 1)));
        }
    }
}

static void draw_tank(const TanksScene *scene, int seat)
{
    const Tank *tank = &scene->state->tanks[seat];
    Point centre = point_in_units(tank->pose.position);
    Point forward = heading_direction(tank->pose.heading);
    Rgb color = rgb_of_tank(scene, seat);
    if (tank->shield_ticks > 0) {
        raster_disc(&scene->raster, centre, units_of(SHIELD_RADIUS),
                    rgb_mix(RGB_FLOOR, RGB_WHITE, 0.22f));
    }

    Point corners[] = {{HULL_HALF_LENGTH, HULL_HALF_WIDTH},
                       {HULL_HALF_LENGTH, -HULL_HALF_WIDTH},
                       {-HULL_HALF_LENGTH, -HULL_HALF_WIDTH},
                       {-HULL_HALF_LENGTH, HULL_HALF_WIDTH}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = point_add(centre, point_rotate(corners[i], forward));
    }
    raster_polygon(&scene->raster, corners, COUNT_OF(corners), color);

    Rgb barrel = tank->weapon == WEAPON_CANNON ? RGB_WALL : RGB_ACCENT;
    raster_line(&scene->raster, centre, point_add(centre, point_scale(forward, BARREL_LENGTH)),
                PIXEL + 1, barrel);
    raster_disc(&scene->raster, centre, TURRET_RADIUS,
                seat == scene->seat ? RGB_WHITE : rgb_mix(color, RGB_SHADOW, 0.6f));
}

static void draw_flag(const TanksScene *scene, int side)
{
    Point foot = point_in_units(scene->state->mode.flags[side].position);
    Point top = point_add(foot, (Point){0, -1.5f * FLAG_SIZE});
    const Point cloth[] = {top, point_add(top, (Point){1.25f * FLAG_SIZE, FLAG_SIZE / 2.0f}),
                           point_add(top, (Point){0, FLAG_SIZE})};
    raster_polygon(&scene->raster, cloth, COUNT_OF(cloth), rgb_of_side(scene, side));
    raster_line(&scene->raster, foot, top, PIXEL, RGB_WHITE);
}

static void draw_projectile(const TanksScene *scene, const Projectile *shot)
{
    const Ballistics *ballistics = projectile_ballistics(shot, &scene->stage->rules);
    Point centre = point_in_units(shot->position);
    float radius = fmaxf(units_of(ballistics->radius), PIXEL);
    if (projectile_is_mine(shot)) {
        if (mine_visible(shot)) {
            raster_disc(&scene->raster, centre, radius, RGB_DANGER);
        }
    } else if (ballistics->speed == 0) {
        float reach = point_length(point_in_units(maze_size(&scene->stage->maze)));
        Point end = point_add(centre, point_scale(heading_direction(shot->heading), reach));
        raster_line(&scene->raster, centre, end, 2 * radius, RGB_DANGER);
    } else {
        raster_disc(&scene->raster, centre, radius,
                    shot->weapon == WEAPON_CANNON ? RGB_WHITE : RGB_ACCENT);
    }
}

ObservationFormat tanks_picture_format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)view;
    const Maze *maze = &((const TanksStage *)stage)->maze;
    return raster_format(maze->width * CELL_SIZE / PIXEL + 1, maze->height * CELL_SIZE / PIXEL + 1);
}

void tanks_observe_picture(const Viewpoint *viewpoint, void *out)
{
    const TanksStage *stage = viewpoint->stage;
    const TanksState *state = viewpoint->state;
    Rect maze = rect_of_box((Box){.max = maze_size(&stage->maze)});
    TanksScene scene = {stage, state, viewpoint->seat,
                        raster_begin(out, viewpoint->format,
                                     rect_inset(maze, -PIXEL / 2.0f, -PIXEL / 2.0f),
                                     rgb_mix(RGB_FLOOR, RGB_DANGER, 0.35f))};

    draw_ground(&scene);
    for (int i = 0; i < state->crate_count; i++) {
        Point centre = centre_of_cell(&scene, state->crates[i].cell);
        raster_box(&scene.raster, rect_around(centre, CRATE_SIDE, CRATE_SIDE), RGB_ACCENT);
    }
    for (int i = 1; i <= stage->seat_count; i++) {
        int seat = (viewpoint->seat + i) % stage->seat_count;
        if (tank_shows(stage, state, seat)) {
            draw_tank(&scene, seat);
        }
    }
    draw_walls(&scene);
    for (int side = 0; stage->rules.mode == MODE_FLAG && side < FLAG_SIDES; side++) {
        draw_flag(&scene, side);
    }
    for (int i = 0; i < state->projectile_count; i++) {
        draw_projectile(&scene, &state->projectiles[i]);
    }
}
