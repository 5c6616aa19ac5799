#include "views/platformer/guide.h"

#include "base/translation.h"
#include "game/platformer/terrain.h"
#include "views/platformer/sprites.h"

enum {
    TELLING_TICKS = 4 * TICKS_PER_SECOND,
    FADE_TICKS = TICKS_PER_SECOND / 3,
    TICKS_BETWEEN_LOOKS = 10,
    /* From the view's left edge: about what a phone that is held upright shows. */
    NOTICED_COLUMNS = 25,
};

/* It is a tile, or else an entity. */
typedef struct Subject {
    const char *title;
    const char *text;
    EntityKind kind;
    Tile tile;
    /* The one level of the campaign that introduces it. Any other level does too, unless this is 0.
     */
    int taught_in;
} Subject;

static const Subject SUBJECTS[] = {
    {N_("Ledge"), N_("Jump up through it, and stand on it"), .tile = TILE_LEDGE, .taught_in = 6},
    /* TRANSLATORS: A coil that throws the player up. */
    {N_("Spring"), N_("Step on it to be thrown high"), ENTITY_SPRING, .taught_in = 6},
    {N_("Block"), N_("Break it with your head, or with a shot"), .tile = TILE_BLOCK,
     .taught_in = 7},
    {N_("Platform"), N_("Wait for it, and ride"), ENTITY_PLATFORM, .taught_in = 8},

    /* TRANSLATORS: An enemy that looks like a mushroom. */
    {N_("Mush"), N_("Land on it to stomp it, and bounce"), ENTITY_MUSH},
    {N_("Flyer"), N_("Bounce off it, or pass under"), ENTITY_FLYER, .taught_in = 9},
    /* TRANSLATORS: An enemy with spikes on its back. */
    {N_("Spiky"), N_("Never land on it. Jump over, or shoot"), ENTITY_SPIKY, .taught_in = 7},
    {N_("Thorns"), N_("They cost a life"), ENTITY_THORNS},
    {N_("Arrow"), N_("Its trigger glows before it shoots"), ENTITY_ARROW},

    {N_("Orb"), N_("Worth points. They often show the way"), ENTITY_ORB},
    {N_("Savepoint"), N_("After a lost life, you start again here"), ENTITY_SAVEPOINT},
    /* TRANSLATORS: A flower, which is an upgrade. */
    {N_("Floret"), N_("It lets you shoot"), ENTITY_FLORET},
    {N_("Twin shot"), N_("It lets you shoot two at a time"), ENTITY_TWINSHOT},
    {N_("Higher jump"), N_("You clear four tiles, and not three"), ENTITY_HIGHER_JUMP},
};

static Topic topic_at(const Rules *rules, int index)
{
    (void)rules;
    return (Topic){SUBJECTS[index].title, SUBJECTS[index].text, true};
}

static void draw_topic(Canvas *canvas, Spot spot, int index)
{
    const Subject *subject = &SUBJECTS[index];
    float span = subject->kind == ENTITY_SAVEPOINT ? 54 : 40;
    Transform outside = canvas_place(canvas, spot.centre, 0, 2 * spot.radius / span);
    if (subject->tile != TILE_EMPTY) {
        float top = subject->tile == TILE_LEDGE ? -8 : -TILE_SIDE / 2;
        canvas_place(canvas, (Point){-TILE_SIDE / 2, top + TILE_SIDE}, 0, 1);
        scenery_tile_alone(canvas, palette_of_look(LOOK_CLASSIC), subject->tile);
    } else {
        Entity entity = entity_create((EntityPlacement){subject->kind, .aim = {1, 0}});
        Box box = entity_box(&entity);
        float height = point_from_place((Vec){0, box.min.y - box.max.y}).y;
        canvas_place(canvas, (Point){0, (height + span - 40) / 2}, 0, 1);
        sprite_entity(canvas, (EntityLook){&entity, .lit = true});
    }
    canvas->transform = outside;
}

static bool always(const Rules *rules)
{
    (void)rules;
    return true;
}

static const GuideSection SECTIONS[] = {
    {N_("Ground"), N_("Ways up and across"), 0, 4, always},
    {N_("Dangers"), N_("Each costs a life"), 4, 5, always},
    /* TRANSLATORS: A noun: the things that can be picked up. */
    {N_("Finds"), N_("Touch them"), 9, COUNT_OF(SUBJECTS) - 9, always},
};

const Guide PLATFORMER_GUIDE = {
    .title = N_("Guide"),
    .subtitle = N_("What you meet in a level"),
    .sections = SECTIONS,
    .section_count = COUNT_OF(SECTIONS),
    .topic = topic_at,
    .draw_topic = draw_topic,
};

static bool is_in_view(const Subject *subject, const World *world)
{
    const PlatformerState *state = world->state;
    Box view = box_at((Box){{0, 0}, {NOTICED_COLUMNS * TILE, SCREEN_HEIGHT}}, state->camera);
    if (subject->tile != TILE_EMPTY) {
        return terrain_touches_tile(world->stage, view, subject->tile);
    }
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        if (entity->kind == subject->kind && boxes_overlap(view, entity_box(entity))) {
            return true;
        }
    }
    return false;
}

void platformer_introduce(PlatformerIntroductions *introductions, const World *world, int now)
{
    if (now < introductions->until || world->tick % TICKS_BETWEEN_LOOKS != 1) {
        return;
    }
    int level = ((const PlatformerStage *)world->stage)->level.number;
    for (int topic = 0; topic < COUNT_OF(SUBJECTS); topic++) {
        const Subject *subject = &SUBJECTS[topic];
        bool due = subject->taught_in != 0 && (level == 0 || level == subject->taught_in) &&
                   !(introductions->told >> topic & 1);
        if (due && is_in_view(subject, world)) {
            *introductions = (PlatformerIntroductions){introductions->told | 1U << topic, topic,
                                                       now + TELLING_TICKS};
            return;
        }
    }
}

bool platformer_introduction(const PlatformerIntroductions *introductions, int now,
                             Explanation *explanation)
{
    const Subject *subject = &SUBJECTS[introductions->topic];
    explanation->topic = introductions->topic;
    explanation->opacity = clamp((float)(introductions->until - now) / FADE_TICKS, 0, 1);
    text_say(explanation->text, LABEL_SIZE, NC_("term and meaning", "{title}: {text}"),
             ARG("title", _(subject->title)), ARG("text", _(subject->text)));
    return explanation->opacity > 0;
}
