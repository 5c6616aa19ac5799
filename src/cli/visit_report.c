#include "cli/visit_report.h"

#include "cli/output.h"
#include "client/play/visit.h"

#include <stdio.h>

static int wins_of(const Remote *remote, int seat)
{
    return remote->follower.earlier.wins[seat] + remote->follower.confirmed.standings.wins[seat];
}

static const char *transport_of(const Remote *remote)
{
    return remote->lane == LANE_FAST ? "udp" : "websocket";
}

static void print_json(const Remote *remote, int own_seat)
{
    const Match *match = &remote->follower.confirmed;
    json_t *scores = json_array();
    for (int seat = 0; seat < match->config.seat_count; seat++) {
        json_array_append_new(scores, json_integer(wins_of(remote, seat)));
    }

    bool seated = own_seat != NO_SEAT;
    HashText hash = output_hash(match->latest.hash);
    json_t *root = json_pack(
        "{s:s, s:o, s:i, s:o, s:s, s:i, s:s}", "role", seated ? "player" : "spectator", "seat",
        seated ? json_integer(own_seat) : json_null(), "rounds", visit_rounds(remote), "scores",
        scores, "hash", hash.text, "desyncs", remote->desyncs, "transport", transport_of(remote));
    output_json(root);
    json_decref(root);
}

static const char *verdict_for(const Remote *remote, int own_seat)
{
    static const char *const VERDICTS[] = {"you lost", "you drew", "you won"};
    int best_rival = 0;
    for (int seat = 0; seat < remote->follower.confirmed.config.seat_count; seat++) {
        if (seat != own_seat) {
            best_rival = int_max(best_rival, wins_of(remote, seat));
        }
    }
    return VERDICTS[1 + int_sign(wins_of(remote, own_seat) - best_rival)];
}

static void print_words(const Remote *remote, int own_seat)
{
    const Match *match = &remote->follower.confirmed;
    for (int seat = 0; seat < match->config.seat_count; seat++) {
        printf("%4d  %s%s\n", wins_of(remote, seat), match->config.names[seat],
               seat == own_seat ? " (you)" : "");
    }

    if (own_seat != NO_SEAT && match->config.seat_count > 1) {
        printf("%s; ", verdict_for(remote, own_seat));
    }
    HashText hash = output_hash(match->latest.hash);
    printf("rounds %d, hash %s, desyncs %d, by %s\n", visit_rounds(remote), hash.text,
           remote->desyncs, transport_of(remote));
}

void visit_report_print(const Remote *remote, int own_seat, bool json)
{
    if (json) {
        print_json(remote, own_seat);
    } else {
        print_words(remote, own_seat);
    }
}
