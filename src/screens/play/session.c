#include "screens/play/session.h"

#include "screens/common/ladder.h"

/* A stick aims from this much of its travel, and drives from that much. */
static const float STICK_AIMS = 0.3f;
static const float STICK_DRIVES = 0.75f;
/* The pointer aims from this many radii of a player's piece, and drives from that many. */
static const float POINTER_AIMS = 0.4f;
static const float POINTER_DRIVES = 2.5f;
static const float NEAR_PUSH = 0.5f;
static const float FAR_PUSH = 2;

static const float HURRY_SPEED = 5;

enum {
    HURRY_AFTER_TICKS = 3 * TICKS_PER_SECOND / 2
};

static SeatInput input_for(const Lineup *lineup, int seat)
{
    const View *view = view_of(lineup->game);
    return (SeatInput){lineup->seats[seat].control, lineup_people(lineup) == 1, view->primary,
                       view->secondary, .touch.scheme = &view->touch};
}

/* Its author knows the level, and tries it again and again. */
static void shorten_countdown(Scene *scene)
{
    while (scene->match->phase == PHASE_COUNTDOWN && scene_beat(scene) > 1) {
        scene_tick(scene, NULL, NULL);
    }
}

bool session_play(PlaySession *session, const MatchSetup *setup, const Profile *profile,
                  uint64_t seed, ProgramLauncher launcher, Error *error)
{
    *session = (PlaySession){.lineup = setup->lineup, .setup = *setup, .speed = 1};
    Lineup *lineup = &session->lineup;
    lineup_fit_seats(lineup);
    session->rung = ladder_rung_of(profile, lineup);

    MatchConfig config = lineup_config(lineup, &profile->settings.nicknames, seed);
    Player players[MAX_SEATS] = {0};
    bool seated = lineup_create_players(lineup, launcher, players, error);
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        session->inputs[seat] = input_for(lineup, seat);
    }

    session->scene = scene_open(local_controller(&config, players));
    for (int seat = 0; seat < lineup->seat_count && session->scene.view->draw_thought_sample;
         seat++) {
        const Entrant *entrant = &lineup->seats[seat];
        inspector_offer(&session->scene.inspector, seat,
                        entrant->kind == ENTRANT_BOT ? entrant->bot : NULL);
    }
    if (!seated) {
        session_close(session);
    } else if (setup->is_trial) {
        shorten_countdown(&session->scene);
    }
    return seated;
}

void session_join(PlaySession *session, Controller controller)
{
    *session = (PlaySession){scene_open(controller), .speed = 1};
}

bool session_watch(PlaySession *session, const Buffer *replay_file, Error *error)
{
    Controller controller;
    if (!replay_controller(replay_file, &controller, error)) {
        return false;
    }
    *session = (PlaySession){.scene = scene_open(controller), .speed = 1};
    if (session->scene.view->draw_thought_sample) {
        inspector_offer_by_name(&session->scene.inspector, controller);
    }
    return true;
}

void session_close(PlaySession *session)
{
    review_close(&session->review);
    scene_close(&session->scene);
    buffer_free(&session->offered_replay);
    *session = (PlaySession){0};
}

SeatSet session_people(const PlaySession *session)
{
    SeatSet people = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        people |= session_has_person(session, seat) ? seat_bit(seat) : 0;
    }
    return people;
}

SeatSet session_touching(const PlaySession *session, const Devices *devices)
{
    SeatSet touching = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        touching |= seat_input_is_touch(&session->inputs[seat], devices) ? seat_bit(seat) : 0;
    }
    return touching & session_people(session);
}

bool session_is_own_run(const PlaySession *session)
{
    const Match *match = session->scene.match;
    return match_is_run(match) &&
           seats_count(session_people(session) | match->absent) == match->config.seat_count;
}

void session_resume(PlaySession *session, SessionIo io)
{
    session->paused = false;
    session->typing = false;
    session->question = QUESTION_NONE;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (session_has_person(session, seat)) {
            seat_input_resume(&session->inputs[seat], io.devices, io.bindings);
        }
    }
}

static bool is_finger_taken(const PlaySession *session, int finger)
{
    bool gripped = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        gripped |= session->inputs[seat].touch.grips[finger].role != GRIP_NONE;
    }
    return gripped;
}

/* A finger stays with the seat that it began on, even if it strays into the other's half. */
static void handle_finger(PlaySession *session, const InputEvent *event, Finger *finger)
{
    bool available = !session->paused && !session->typing && !is_finger_taken(session, event->code);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        TouchPad *pad = &session->inputs[seat].touch;
        bool offered = available && session_has_person(session, seat);
        if (offered || pad->grips[event->code].role != GRIP_NONE) {
            finger->strayed |= touch_handle_event(pad, event, !finger->touch.held);
        }
    }
}

void session_handle_event(PlaySession *session, const InputEvent *event, Devices *devices)
{
    if (event->kind == INPUT_TOUCH) {
        handle_finger(session, event, &devices->fingers[event->code]);
    }
    for (int seat = 0; seat < MAX_SEATS && event->kind == INPUT_FOCUS_LOST; seat++) {
        touch_let_go(&session->inputs[seat].touch);
    }
}

/* Where on the screen a seat's swipe, stick or pointer pushes it. False if none does. */
static bool find_push(PlaySession *session, int seat, const Devices *devices, Point *push)
{
    SeatInput *input = &session->inputs[seat];
    if (touch_take_swipe(&input->touch, push)) {
        return true;
    }

    Point stick = seat_input_stick(input, devices);
    if (point_length(stick) >= STICK_AIMS) {
        *push = point_scale(stick, 1 / STICK_DRIVES);
        return true;
    }

    Spot spot = session->scene.spots[seat];
    Point offset = point_subtract(devices->pointer, spot.centre);
    float distance = point_length(offset);
    if (!input->follows_mouse || devices->points_by_touch ||
        distance <= POINTER_AIMS * spot.radius) {
        return false;
    }
    float strength = distance > POINTER_DRIVES * spot.radius ? FAR_PUSH : NEAR_PUSH;
    *push = point_scale(offset, strength / distance);
    return true;
}

static Buttons person_buttons(PlaySession *session, int seat, SessionIo io)
{
    Buttons buttons = seat_input_next(&session->inputs[seat], io.devices, io.bindings);
    Point push;
    if (!find_push(session, seat, io.devices, &push)) {
        return buttons;
    }

    push = session->scene.turned ? point_turn_right(push) : push;

    /* Reversing overrules the push's wish to go forward, and leaves it the steering. */
    Buttons steering = session->scene.view->steer(&session->scene.match->world, seat, push);
    return buttons | (buttons & BUTTON_DOWN ? steering & (Buttons)~BUTTON_UP : steering);
}

/* In a game of turns, the last tap of the countdown is the first of the round. */
static Buttons keep_early_tap(PlaySession *session, int seat, Buttons buttons)
{
    const Match *match = session->scene.match;
    Buttons *early = &session->early[seat];
    if (match->phase == PHASE_COUNTDOWN && match->config.game->next_decision) {
        *early = buttons != 0 ? buttons : *early;
        return buttons;
    }
    buttons = buttons != 0 ? buttons : *early;
    *early = 0;
    return buttons;
}

void session_count_in(PlaySession *session)
{
    const Match *match = session->scene.match;
    if (match->config.game->next_decision && match->phase == PHASE_PLAYING &&
        !scene_keeps_own_time(&session->scene) && session_people(session) != 0) {
        session->held_seconds = COUNT_IN_SECONDS;
    }
}

/* A program could not keep up. The headline about the last one out can be read first. */
bool session_is_hurrying(const PlaySession *session)
{
    const Scene *scene = &session->scene;
    bool hurrying = scene->match->phase == PHASE_PLAYING && match_has_rivals(scene->match) &&
                    !scene_keeps_own_time(scene) && session_people(session) != 0 &&
                    scene->headline_ticks > HURRY_AFTER_TICKS;
    for (int seat = 0; seat < session->lineup.seat_count; seat++) {
        hurrying &= session->lineup.seats[seat].kind == ENTRANT_BOT ||
                    (session_has_person(session, seat) && scene_is_out(scene, seat));
    }
    return hurrying;
}

void session_advance(PlaySession *session, float seconds, SessionIo io)
{
    bool stopped =
        session->held_seconds > 0 || (session->paused && !scene_keeps_own_time(&session->scene));
    float speed = session_is_hurrying(session) ? HURRY_SPEED : session->speed;
    session->held_seconds = fmaxf(session->held_seconds - seconds, 0);
    if (stopped) {
        return;
    }

    for (int due = scene_ticks_due(&session->scene, seconds * speed);
         due > 0 && !session->scene.failed; due--) {
        Buttons people[MAX_SEATS] = {0};
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            if (session_has_person(session, seat) && !session->paused && !session->typing) {
                people[seat] = keep_early_tap(session, seat, person_buttons(session, seat, io));
            }
        }
        scene_tick(&session->scene, people, io.speaker);
    }
}

void session_run_unattended(PlaySession *session, float seconds)
{
    for (int due = scene_ticks_due(&session->scene, seconds); due > 0; due--) {
        scene_tick(&session->scene, NULL, NULL);
    }
}

void session_reseat(PlaySession *session, const Lineup *lineup, SessionIo io)
{
    bool alone = lineup_people(lineup) == 1;
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        SeatInput *input = &session->inputs[seat];
        const Entrant *entrant = &lineup->seats[seat];
        bool same = session_has_person(session, seat) && input->control == entrant->control &&
                    input->alone == alone;
        if (entrant->kind == ENTRANT_PERSON && !same) {
            *input = input_for(lineup, seat);
            seat_input_resume(input, io.devices, io.bindings);
        }
    }
    session->lineup = *lineup;
}
