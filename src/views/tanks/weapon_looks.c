#include "views/tanks/weapon_looks.h"

const WeaponLook WEAPON_LOOKS[WEAPON_COUNT] = {
    [WEAPON_CANNON] = {
        .hue = RGB(0x8f9bb3),
        /* TRANSLATORS: A headline: {name} has destroyed the tank of {other}. Both are names, of any gender. */
.kill = {N_("{name} hit {other}"), N_("You hit {other}"), N_("{name} got you")},
        .icon = {{
            {PART_WEDGE, INK_DARK, {2.5f, -2.5f, -7, 7, 6, 0.5f}},
            {PART_DISC, INK_DARK, {3, -3, 4.2f}},
        }},
        .gun = {{{PART_WEDGE, INK_OWNER, {0, 0, 15.2f, 0, 3.2f, 3.2f}}}},
        .tail = {22, 5},
        .fired = {&SOUND_SHOT, 17, {
            {TINT_SMOKE, {PARTICLE_GLOW, 3, 1.2f, 12, 0.6f, 4, 10}},
            {TINT_FIRE, {PARTICLE_GLOW, 1, 0, 3, 0.12f, 16, 9}},
            {TINT_FIRE, {PARTICLE_SPARK, 5, 0.9f, 14, 0.18f, 1.6f, 0.8f}},
            {TINT_WHITE, {PARTICLE_DISC, 1, 0, 2, 0.07f, 4.5f, 2}},
        }},
    },
    [WEAPON_LASER] = {
        .hue = RGB(0x7dffb0),
        /* TRANSLATORS: How to use a weapon. It follows its name and a colon. */
.tip = N_("aim along the line"),
        .kill = {N_("{name} zapped {other} with the laser"), N_("You zapped {other} with the laser"), N_("{name} got you with the laser")},
        .icon = {{
            {PART_LINE, INK_DARK, {-7, -5, -2, 6, 2.4f}},
            {PART_LINE, INK_DARK, {-2, 6, 4, -3, 2.4f}},
            {PART_WEDGE, INK_DARK, {3, -1.5f, 7.4f, -8, 8, 0}},
        }},
        .gun = {{
            {PART_WEDGE, INK_HUE, {0, 0, 20, 0, 4.4f, 1}},
            {PART_LINE, INK_LIGHT, {9, -3.6f, 9, 3.6f, 1.5f}},
            {PART_LINE, INK_LIGHT, {13, -2.6f, 13, 2.6f, 1.5f}},
        }},
        .tail = {24, 4, .beam = true},
        .fired = {&SOUND_LASER, 18, {
            {TINT_WEAPON, {PARTICLE_GLOW, 1, 0, 0, 0.3f, 22, 8}},
            {TINT_WHITE, {PARTICLE_RING, 1, 0, 4, 0.25f, 4, 13}},
        }},
    },
    [WEAPON_FRAG] = {
        .hue = RGB(0xffa24d),
        .tip = N_("fire, then fire again"),
        .kill = {N_("{name} shredded {other} with a frag"), N_("You shredded {other} with a frag"), N_("{name} got you with a frag")},
        .icon = {{
            {PART_DISC, INK_DARK, {-1.5f, 2, 6}},
            {PART_WEDGE, INK_DARK, {0, 0.5f, 4.4f, -4.2f, 4.4f, 4.4f}},
            {PART_LINE, INK_DARK, {4, -4, 7, -7, 1.5f}},
            {PART_ARC, INK_HUE, {-1.5f, 2, 3.6f, 1.2f, 0.48f, 0.2f}},
        }},
        .gun = {{
            {PART_WEDGE, INK_HUE, {0, 0, 15, 0, 8.5f, 8.5f}},
            {PART_LINE, INK_LIGHT, {14.5f, -4.4f, 14.5f, 4.4f, 2.2f}},
        }},
        .shot = {{
            {PART_LINE, INK_LIGHT, {0, 0, 1.45f, 0, 0.45f}},
            {PART_DISC, INK_HUE, {0, 0, 1.1f}},
            {PART_DISC, INK_DARK, {0, 0, 0.8f}},
            {PART_DISC, INK_OWNER, {0, 0, 0.35f}},
        }},
        .tail = {18, 8},
        .fired = {&SOUND_LOB, 17, {
            {TINT_SMOKE, {PARTICLE_GLOW, 6, 2, 16, 0.8f, 6, 14}},
            {TINT_WEAPON, {PARTICLE_RING, 1, 0, 5, 0.3f, 5, 14}},
        }},
    },
    [WEAPON_GATLING] = {
        .hue = RGB(0xffe066),
        .tip = N_("hold fire"),
        .kill = {N_("{name} mowed down {other} with the gatling"), N_("You mowed down {other} with the gatling"), N_("{name} got you with the gatling")},
        .icon = {{
            {PART_SPOKES, INK_DARK, {6, 5.6f, 5.6f, 4.6f}},
            {PART_DISC, INK_DARK, {0, 0, 1.7f}},
        }},
        .gun = {{
            {PART_LINE, INK_HUE, {0, -3, 17, -3, 1.8f}},
            {PART_LINE, INK_HUE, {0, 0, 18, 0, 1.8f}},
            {PART_LINE, INK_HUE, {0, 3, 17, 3, 1.8f}},
            {PART_LINE, INK_DARK, {13, -3.6f, 13, 3.6f, 1.6f}},
        }},
        .tail = {9, 3.4f},
        .fired = {&SOUND_RATTLE, 19, {
            {TINT_FIRE, {PARTICLE_GLOW, 1, 0, 2, 0.08f, 13, 7}},
            {TINT_WEAPON, {PARTICLE_SPARK, 2, 1.2f, 11, 0.12f, 1.4f, 0.7f}},
        }},
        .charging = &SOUND_SPIN_UP,
    },
    [WEAPON_SHOTGUN] = {
        .hue = RGB(0xe6c9a3),
        .tip = N_("get close"),
        .kill = {N_("{name} peppered {other} with the shotgun"), N_("You peppered {other} with the shotgun"), N_("{name} got you with the shotgun")},
        .icon = {{
            {PART_WEDGE, INK_DARK, {0, 8, 0, 0.5f, 2.6f, 8}},
            {PART_DISC, INK_DARK, {-6.2f, -3.4f, 1.9f}},
            {PART_DISC, INK_DARK, {-2.4f, -6.4f, 1.9f}},
            {PART_DISC, INK_DARK, {2.4f, -6.4f, 1.9f}},
            {PART_DISC, INK_DARK, {6.2f, -3.4f, 1.9f}},
            {PART_DISC, INK_DARK, {0, -2.4f, 1.5f}},
        }},
        .gun = {{
            {PART_WEDGE, INK_HUE, {0, 0, 9.5f, 0, 4, 4}},
            {PART_WEDGE, INK_HUE, {9, 0, 17, 0, 4, 11}},
        }},
        .tail = {4, 3},
        .fired = {&SOUND_BLAST, 17, {
            {TINT_SMOKE, {PARTICLE_GLOW, 6, 1, 26, 0.7f, 5, 14}},
            {TINT_FIRE, {PARTICLE_GLOW, 1, 0, 8, 0.15f, 24, 12}},
            {TINT_FIRE, {PARTICLE_SPARK, 9, 0.9f, 26, 0.2f, 2, 0.8f}},
        }, 2},
    },
    [WEAPON_HOMING] = {
        .hue = RGB(0xff7d8a),
        .tip = N_("fire, and keep away"),
        .kill = {N_("{name} hunted down {other} with a homing missile"), N_("You hunted down {other} with a homing missile"), N_("{name} got you with a homing missile")},
        .icon = {{
            {PART_WEDGE, INK_DARK, {-3.5f, 3.5f, 3.2f, -3.2f, 5, 5}},
            {PART_WEDGE, INK_DARK, {3, -3, 7.6f, -7.6f, 5, 0}},
            {PART_WEDGE, INK_DARK, {-4, 4, 0.5f, -0.5f, 11.5f, 3}},
            {PART_WEDGE, INK_DARK, {-5, 5, -8, 8, 3, 0}},
            {PART_DISC, INK_HUE, {2, -2, 1.2f}},
        }},
        .gun = {{
            {PART_WEDGE, INK_HUE, {5, 0, 11, 0, 11, 3}},
            {PART_WEDGE, INK_LIGHT, {0, 0, 14, 0, 4.4f, 4.4f}},
            {PART_WEDGE, INK_HUE, {14, 0, 20, 0, 4.4f, 0}},
        }},
        .shot = {{
            {PART_WEDGE, INK_HUE, {-2.4f, 0, -0.8f, 0, 3.2f, 1}},
            {PART_WEDGE, INK_LIGHT, {-2.2f, 0, 0.2f, 0, 1.4f, 1.4f}},
            {PART_WEDGE, INK_HUE, {0.2f, 0, 1.7f, 0, 1.4f, 0}},
        }},
        .smokes = true,
        .fired = {&SOUND_LAUNCH, 14, {
            {TINT_SMOKE, {PARTICLE_GLOW, 8, TAU, 16, 0.9f, 6, 14}},
            {TINT_FIRE, {PARTICLE_GLOW, 1, 0, 0, 0.2f, 18, 8}},
        }},
    },
    [WEAPON_REMOTE] = {
        .hue = RGB(0x8fb8ff),
        .tip = N_("fire, then steer it"),
        .kill = {N_("{name} picked off {other} with a remote missile"), N_("You picked off {other} with a remote missile"), N_("{name} got you with a remote missile")},
        .icon = {{
            {PART_DISC, INK_DARK, {0, 5, 2.5f}},
            {PART_ARC, INK_DARK, {0, 5, 6.2f, 2.3f, 0.63f, 0.24f}},
            {PART_ARC, INK_DARK, {0, 5, 10.6f, 2.3f, 0.63f, 0.24f}},
        }},
        .gun = {{
            {PART_LINE, INK_LIGHT, {0, 0, 16, 0, 1.6f}},
            {PART_ARC, INK_HUE, {17, 0, 8, 2.6f, 0.35f, 0.3f}},
            {PART_DISC, INK_HUE, {17, 0, 2}},
        }},
        .shot = {{
            {PART_WEDGE, INK_HUE, {-1.7f, 0, 1.5f, 0, 4.2f, 0}},
            {PART_LINE, INK_OWNER, {-1.7f, 0, 0.3f, 0, 1}},
        }},
        .smokes = true,
        .fired = {&SOUND_RADIO, 14, {
            {TINT_SMOKE, {PARTICLE_GLOW, 6, TAU, 14, 0.8f, 6, 12}},
            {TINT_WEAPON, {PARTICLE_RING, 1, 0, 0, 0.4f, 5, 26}},
        }},
    },
    [WEAPON_DEATH_RAY] = {
        .hue = RGB(0xd98cff),
        .tip = N_("fire through the walls"),
        .kill = {N_("{name} vaporized {other} with the death ray"), N_("You vaporized {other} with the death ray"), N_("{name} got you with the death ray")},
        .icon = {{
            {PART_DISC, INK_DARK, {0, -1.4f, 6.8f}},
            {PART_WEDGE, INK_DARK, {0, 2, 0, 8, 8.4f, 7.4f}},
            {PART_DISC, INK_HUE, {-2.8f, -0.8f, 2}},
            {PART_DISC, INK_HUE, {2.8f, -0.8f, 2}},
            {PART_LINE, INK_HUE, {-1.3f, 5.4f, -1.3f, 8, 0.9f}},
            {PART_LINE, INK_HUE, {1.3f, 5.4f, 1.3f, 8, 0.9f}},
        }},
        .gun = {{
            {PART_WEDGE, INK_HUE, {2, -4, 19, -5, 4.6f, 1.4f}},
            {PART_WEDGE, INK_HUE, {2, 4, 19, 5, 4.6f, 1.4f}},
            {PART_DISC, INK_LIGHT, {10, 0, 2.2f}},
        }},
        .fired = {&SOUND_RAY, 17, {
            {TINT_WEAPON, {PARTICLE_GLOW, 1, 0, 0, 0.5f, 40, 20}},
            {TINT_WHITE, {PARTICLE_SPARK, 12, 2.4f, 40, 0.4f, 2, 1}},
        }, 4},
        .charging = &SOUND_WARM_UP,
    },
    [WEAPON_MINES] = {
        .hue = RGB(0xb9d957),
        .tip = N_("fire drops one behind"),
        .kill = {N_("{name} blew up {other} with a mine"), N_("You blew up {other} with a mine"), N_("{name} got you with a mine")},
        .icon = {{
            {PART_SPOKES, INK_DARK, {8, 4, 8, 1.3f}},
            {PART_DISC, INK_DARK, {0, 0, 5}},
            {PART_DISC, INK_HUE, {0, 0, 1.4f}},
        }},
        .gun = {{
            {PART_WEDGE, INK_OWNER, {0, 0, 11, 0, 3.2f, 3.2f}},
            {PART_DISC, INK_HUE, {-13, -5.6f, 2.8f}},
            {PART_DISC, INK_HUE, {-14.5f, 0, 2.8f}},
            {PART_DISC, INK_HUE, {-13, 5.6f, 2.8f}},
        }},
        .shot = {{
            {PART_SPOKES, INK_HUE, {8, 0.6f, 1.3f, 0.2f}},
            {PART_DISC, INK_HUE, {0, 0, 0.8f}},
            {PART_DISC, INK_DARK, {0, 0, 0.5f}},
        }},
        .grounded = true,
        .fired = {&SOUND_CLUNK, -21, {{TINT_SMOKE, {PARTICLE_GLOW, 4, TAU, 9, 0.4f, 4, 8}}}},
    },
    [WEAPON_SHIELD] = {
        .hue = RGB(0x7fe9f5),
        .tip = N_("shots bounce off you"),
        .kill = {N_("{name} hit {other} off the shield"), N_("You hit {other} off the shield"), N_("{name} got you off the shield")},
        .icon = {{
            {PART_WEDGE, INK_DARK, {0, -8, 0, -5.6f, 2, 13}},
            {PART_WEDGE, INK_DARK, {0, -6, 0, 2.4f, 13, 12}},
            {PART_WEDGE, INK_DARK, {0, 2, 0, 8.4f, 12.2f, 0}},
            {PART_LINE, INK_HUE, {0, -4, 0, 4, 1.4f}},
        }},
    },
    [WEAPON_ROCKET] = {
        .hue = RGB(0xff6b6b),
        .tip = N_("aim straight"),
        .kill = {N_("{name} blasted {other} with a rocket"), N_("You blasted {other} with a rocket"), N_("{name} got you with a rocket")},
        .icon = {{
            {PART_WEDGE, INK_DARK, {-4, 0, 3.5f, 0, 5, 5}},
            {PART_WEDGE, INK_DARK, {3.4f, 0, 9, 0, 5, 0}},
            {PART_WEDGE, INK_DARK, {-6, 0, -1, 0, 12, 4}},
            {PART_LINE, INK_DARK, {-7.5f, 0, -9, 0, 1.6f}},
        }},
        .gun = {{
            {PART_WEDGE, INK_LIGHT, {0, 0, 13, 0, 4.6f, 4.6f}},
            {PART_WEDGE, INK_HUE, {13, 0, 20, 0, 6.4f, 0}},
        }},
        .shot = {{
            {PART_WEDGE, INK_OWNER, {-2.8f, 0, -1.2f, 0, 3, 1}},
            {PART_WEDGE, INK_LIGHT, {-2.6f, 0, 0, 0, 1.3f, 1.3f}},
            {PART_WEDGE, INK_HUE, {0, 0, 2, 0, 2, 0}},
        }},
        .tail = {12, 4},
        .smokes = true,
        .fired = {&SOUND_ROCKET, 14, {
            {TINT_SMOKE, {PARTICLE_GLOW, 7, TAU, 18, 0.7f, 6, 13}},
            {TINT_FIRE, {PARTICLE_GLOW, 1, 0, 4, 0.16f, 20, 9}},
            {TINT_FIRE, {PARTICLE_SPARK, 6, 0.7f, 22, 0.2f, 1.8f, 0.8f}},
        }},
    },
};
