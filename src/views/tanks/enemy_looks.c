#include "views/tanks/enemy_looks.h"

#include "media/theme.h"

const EnemyLook ENEMY_LOOKS[ENEMY_KIND_COUNT] = {
    /* For an enemy's seat that has had no tank yet. */
    /* TRANSLATORS: A headline: an enemy has destroyed the tank of {name}. */
[ENEMY_NONE] = {.hue = RGB(0x8f9bb3), .kill = {N_("An enemy got {name}"), N_("An enemy got you")}},
    [ENEMY_TURRET] = {
        .hue = RGB(0xb4bfd4),
        .kill = {N_("A turret got {name}"), N_("A turret got you")},
        .body = {{{PART_POLYGON, INK_OWNER, {0, 0, 11.5f, 6, 1 / 12.0f}}}},
        .trim = {{{PART_SPOKES, INK_HUE, {6, 7.6f, 7.6f, 2}}}},
    },
    [ENEMY_ROVER] = {
        .hue = RGB(0xe8b96a),
        .kill = {N_("A rover got {name}"), N_("A rover got you")},
        .body = {{
            {PART_DISC, INK_HUE, {-7.5f, -7.5f, 1.6f}},
            {PART_DISC, INK_HUE, {-7.5f, 7.5f, 1.6f}},
            {PART_DISC, INK_HUE, {7.5f, -7.5f, 1.6f}},
            {PART_DISC, INK_HUE, {7.5f, 7.5f, 1.6f}},
            {PART_LINE, INK_OWNER, {-4.5f, 0, 4.5f, 0, 14}},
        }},
    },
    [ENEMY_BANKER] = {
        .hue = RGB(0x45dcc8),
        .kill = {N_("A banker got {name}"), N_("A banker got you")},
        .body = {{
            {PART_WEDGE, INK_OWNER, {-0.2f, 0, 13, 0, 21, 1}},
            {PART_WEDGE, INK_OWNER, {0.2f, 0, -13, 0, 21, 1}},
        }},
        .trim = {{
            {PART_LINE, INK_HUE, {-4.5f, -4.2f, -9, 0, 1.5f}},
            {PART_LINE, INK_HUE, {-4.5f, 4.2f, -9, 0, 1.5f}},
        }},
    },
    [ENEMY_SAPPER] = {
        .hue = RGB(0xb9d957),
        .kill = {N_("A sapper got {name}"), N_("A sapper got you")},
        .body = {{
            {PART_LINE, INK_OWNER, {-8, -10, 2, 10, 1}},
            {PART_LINE, INK_OWNER, {-8, 10, 2, -10, 1}},
            {PART_DISC, INK_OWNER, {-4.5f, 0, 8}},
            {PART_DISC, INK_OWNER, {7, 0, 4.6f}},
        }},
        .trim = {{
            {PART_DISC, INK_HUE, {-7, -3.6f, 1.5f}},
            {PART_DISC, INK_HUE, {-7, 3.6f, 1.5f}},
            {PART_DISC, INK_HUE, {-9.8f, 0, 1.5f}},
        }},
    },
    [ENEMY_ROCKETEER] = {
        .hue = RGB(0xff6b6b),
        .kill = {N_("A rocketeer got {name}"), N_("A rocketeer got you")},
        .body = {{
            {PART_WEDGE, INK_OWNER, {-12, -8, 3, -8, 4, 4}},
            {PART_WEDGE, INK_OWNER, {-12, 8, 3, 8, 4, 4}},
            {PART_WEDGE, INK_HUE, {3, -8, 10, -8, 4, 0}},
            {PART_WEDGE, INK_HUE, {3, 8, 10, 8, 4, 0}},
            {PART_WEDGE, INK_OWNER, {-7, 0, 5, 0, 13, 7}},
        }},
    },
    [ENEMY_CHARGER] = {
        .hue = RGB(0xffd23f),
        .kill = {N_("A charger got {name}"), N_("A charger got you")},
        .body = {{
            {PART_WEDGE, INK_OWNER, {-12, 0, 7, 0, 6, 19}},
            {PART_WEDGE, INK_HUE, {6, -7.5f, 15, -9.5f, 3.4f, 0}},
            {PART_WEDGE, INK_HUE, {6, 7.5f, 15, 9.5f, 3.4f, 0}},
        }},
        .trim = {{{PART_LINE, INK_HUE, {-8, -2.6f, -8, 2.6f, 1.5f}}}},
    },
    [ENEMY_GUARD] = {
        .hue = RGB(0x7fe9f5),
        .kill = {N_("A guard got {name}"), N_("A guard got you")},
        .body = {{
            {PART_POLYGON, INK_OWNER, {-3.5f, 0, 9, 5, 0.5f}},
            {PART_ARC, INK_HUE, {0, 0, 12, 1.2f, -0.17f, 0.34f}},
        }},
    },
    [ENEMY_SNIPER] = {
        .hue = RGB(0x7dffb0),
        .kill = {N_("A sniper got {name}"), N_("A sniper got you")},
        .body = {{
            {PART_LINE, INK_OWNER, {0, 0, -13, 0, 1.8f}},
            {PART_LINE, INK_OWNER, {0, 0, 6, -10.5f, 1.8f}},
            {PART_LINE, INK_OWNER, {0, 0, 6, 10.5f, 1.8f}},
            {PART_DISC, INK_OWNER, {0, 0, 6.6f}},
        }},
    },
    [ENEMY_GHOST] = {
        .hue = RGB(0xcdbfff),
        .kill = {N_("A ghost got {name}"), N_("A ghost got you")},
        .body = {{
            {PART_DISC, INK_OWNER, {2.5f, 0, 9}},
            {PART_WEDGE, INK_OWNER, {1, -5.4f, -13, -8, 7, 0}},
            {PART_WEDGE, INK_OWNER, {1, 0, -14, 0, 8, 0}},
            {PART_WEDGE, INK_OWNER, {1, 5.4f, -13, 8, 7, 0}},
        }},
    },
    [ENEMY_HUNTER] = {
        .hue = RGB(0xff5fd2),
        .kill = {N_("A hunter got {name}"), N_("A hunter got you")},
        .body = {{
            {PART_WEDGE, INK_OWNER, {-4, 0, 13, 0, 14, 1}},
            {PART_WEDGE, INK_OWNER, {2, -1.5f, -13, -10.5f, 8, 0}},
            {PART_WEDGE, INK_OWNER, {2, 1.5f, -13, 10.5f, 8, 0}},
        }},
    },
    [ENEMY_WARDEN] = {
        .hue = RGB(0xffc247),
        .kill = {N_("The Warden got {name}"), N_("The Warden got you")},
        .body = {{
            {PART_WEDGE, INK_OWNER, {-11, 0, 11, 0, 18, 18}},
            {PART_POLYGON, INK_OWNER, {-11, -9, 5.2f, 4, 0}},
            {PART_POLYGON, INK_OWNER, {-11, 9, 5.2f, 4, 0}},
            {PART_POLYGON, INK_OWNER, {11, -9, 5.2f, 4, 0}},
            {PART_POLYGON, INK_OWNER, {11, 9, 5.2f, 4, 0}},
        }},
        .trim = {{
            {PART_DISC, INK_HUE, {-11, -9, 1.7f}},
            {PART_DISC, INK_HUE, {-11, 9, 1.7f}},
            {PART_DISC, INK_HUE, {11, -9, 1.7f}},
            {PART_DISC, INK_HUE, {11, 9, 1.7f}},
            {PART_SPOKES, INK_HUE, {8, 6.8f, 7.4f, 1.4f}},
        }},
    },
    [ENEMY_BOMBARD] = {
        .hue = RGB(0xff5468),
        .kill = {N_("The Bombard got {name}"), N_("The Bombard got you")},
        .body = {{
            {PART_DISC, INK_OWNER, {0, 0, 12.5f}},
            {PART_DISC, INK_OWNER, {-7, -9.5f, 5.4f}},
            {PART_DISC, INK_OWNER, {-7, 9.5f, 5.4f}},
            {PART_WEDGE, INK_OWNER, {4, 0, 15, 0, 15, 13}},
        }},
        .trim = {{
            {PART_DISC, INK_HUE, {-7, -9.5f, 3.4f}},
            {PART_DISC, INK_HUE, {-7, 9.5f, 3.4f}},
            {PART_DISC, INK_DARK, {-7, -9.5f, 2}},
            {PART_DISC, INK_DARK, {-7, 9.5f, 2}},
            {PART_ARC, INK_HUE, {0, 0, 9, 1.4f, 0.42f, 0.16f}},
        }},
    },
    [ENEMY_OVERLORD] = {
        .hue = RGB(0xd98cff),
        .kill = {N_("The Overlord got {name}"), N_("The Overlord got you")},
        .body = {{
            {PART_POLYGON, INK_OWNER, {0, 0, 16, 4, 0}},
            {PART_POLYGON, INK_OWNER, {0, 0, 16, 4, 0.125f}},
        }},
        .trim = {{
            {PART_SPOKES, INK_HUE, {8, 7.5f, 11.5f, 1.5f}},
            {PART_SPOKES, INK_LIGHT, {8, 12, 12, 1.8f}},
        }},
    },
};
