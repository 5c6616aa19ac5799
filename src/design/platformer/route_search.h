/* The solver as the editor runs it: in little memory, with the route so far to show, and giving up
 * when it gets no farther. Zeroed, a RouteSearch is ready to begin. It owns its memory until
 * route_search_free, and borrows the stage. */
#pragma once

#include "bot/platformer/solver.h"

typedef enum RouteVerdict {
    ROUTE_SEARCHING,
    ROUTE_FINISHES,
    ROUTE_WALLED_OFF, /* which is certain */
    ROUTE_GIVEN_UP,   /* which says nothing of whether there is one */
} RouteVerdict;

typedef struct RouteSearch {
    RouteVerdict verdict;
    Buffer route;  /* as Findings has it; the best that has been traced so far */
    int revision;  /* goes up when the route is replaced */
    int ticks;     /* of one that finishes */
    int last_open; /* if it is walled off: the last column that a player could be in */

    Solver *solver;
    int farthest_x;
    int64_t farthest_at; /* in the solver's steps, */
    int64_t traced_at;   /* like this */
    bool giving_up;

    /* The way to the search's best node is played again, to see where it goes. */
    bool tracing;
    Buffer buttons;
    Span rest; /* of those */
    Buffer trail;
    PlatformerState state;
} RouteSearch;

void route_search_free(RouteSearch *search);

/* The stage must have a start and an exit. This sets its seats and rules. */
void route_search_begin(RouteSearch *search, PlatformerStage *stage);
void route_search_resume(RouteSearch *search, int budget);
