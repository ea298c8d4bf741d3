#define _POSIX_C_SOURCE 200809L /* NOLINT: asks for clock_gettime() */

#include "solve/solve.h"

#include "base/mem.h"
#include "base/os.h"
#include "level/reach.h"
#include "replay/playback.h"
#include "replay/verify.h"
#include "solve/polish.h"
#include "solve/replan.h"
#include "solve/turn.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum {
    WORK_BETWEEN_NEWS = 5000, /* ticks that a thread simulates before it looks up */
    WALLED_IN_WORK = 50000,
    REPLAN_WORK = 400000,
    POLISH_WORK = 300000,
    CROWD = 10,       /* bodies */
    PART_BODIES = 10, /* that cost as much as one part of a machine */
    LINE_COST = 10,
    REPORT_NANOSECONDS = 100000000,
};

/* Searches differ in how much they trust the guide. See archive_new(). */
static const double GREEDS[] = {4, 1.5, 12};

typedef struct Team {
    const Level *level;
    const SolveOptions *options;
    Guide *guide;
    World *start;
    Replay opening;
    Goal goal;
    int threads;
    atomic_bool stop_searching, stop_polishing;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t thread_ended;
    int running;
    int searches; /* begun so far */
    double nearest_remaining;
    Solution solution;
} Team;

static Replay route_of(const Team *team, Search *search, const Plan *plan) {
    Replay route = replay_copy(&team->opening);
    Pilot pilot = search->pilot;
    pilot.record = &route;
    plan_play(plan, plan->count, &pilot, team->start);
    return route;
}

static Replay finishing_route(Team *team, Search *search) {
    Plan plan = search_plan(search, search->finish);
    /* A tick takes longer in a crowded world, and tidying should not. */
    const World *start = team->start;
    int crowding =
        1 + (start->ball_count + start->thing_body_count + PART_BODIES * start->part_count) / CROWD;
    if (!atomic_load(&team->stop_polishing))
        replan(&plan, &search->pilot, team->guide, team->start, team->goal, REPLAN_WORK / crowding);
    Replay route = route_of(team, search, &plan);
    free(plan.moves);
    polish_route(&route, team->level,
                 (PolishOptions){team->goal, replay_ticks(&team->opening), LINE_COST,
                                 POLISH_WORK / crowding, &team->stop_polishing});
    return route;
}

static Replay nearest_route(const Team *team, Search *search) {
    Plan plan = search_plan(search, search->nearest);
    Replay route = route_of(team, search, &plan);
    free(plan.moves);
    return route;
}

/* Adds what the search has done since `told` to the team's status. */
static void share_news(Team *team, const Search *search, SolveStatus *told) {
    SolveStatus *status = &team->solution.status;
    pthread_mutex_lock(&team->lock);
    status->work += search->pilot.work - told->work;
    status->states += archive_state_count(search->archive) - told->states;
    if (search->nearest_remaining < team->nearest_remaining) {
        const Step *step = archive_step(search->archive, search->nearest);
        team->nearest_remaining = search->nearest_remaining;
        status->nearest = vec(step->x, step->y);
        status->presents = search->nearest_presents;
    }
    pthread_mutex_unlock(&team->lock);
    told->work = search->pilot.work;
    told->states = archive_state_count(search->archive);
}

/* Gives the team the search's route, if that is the first to finish or else the nearest. */
static void hand_in(Team *team, Search *search) {
    bool finishes = search->finish != NO_STEP;
    pthread_mutex_lock(&team->lock);
    deeds_add(&team->solution.deeds, &search->deeds);
    bool wanted = !team->solution.status.found &&
                  (finishes || search->nearest_remaining <= team->nearest_remaining);
    team->solution.status.found |= finishes;
    pthread_mutex_unlock(&team->lock);
    if (!wanted) return;

    if (finishes) atomic_store(&team->stop_searching, true);
    Replay route = finishes ? finishing_route(team, search) : nearest_route(team, search);
    pthread_mutex_lock(&team->lock);
    if (finishes == team->solution.status.found) {
        Replay old = team->solution.route;
        team->solution.route = route;
        route = old;
    }
    pthread_mutex_unlock(&team->lock);
    replay_free(&route);
}

/* NULL where nothing can be played. */
static Search *next_search(Team *team) {
    pthread_mutex_lock(&team->lock);
    uint64_t number = team->options->seed + (uint64_t)team->searches++;
    pthread_mutex_unlock(&team->lock);
    return search_new(team->level, team->guide, team->start, team->goal, key_with(number, 0),
                      GREEDS[number % COUNT_OF(GREEDS)]);
}

static bool is_full(const Team *team, const Search *search) {
    size_t memory = team->options->memory;
    return memory && search_bytes(search) > memory / (size_t)team->threads;
}

/* Runs one search until it ends or fills its memory. Returns the work left for the next. */
static int64_t run_search(Team *team, int64_t work) {
    Search *search = next_search(team);
    if (!search) return 0;
    SolveStatus told = {0};
    while (search->finish == NO_STEP && search->pilot.work < work &&
           !atomic_load(&team->stop_searching)) {
        turn_take(search);
        if (is_full(team, search)) break;
        if (search->pilot.work - told.work > WORK_BETWEEN_NEWS) share_news(team, search, &told);
    }
    share_news(team, search, &told);
    work -= search->pilot.work + 1;
    hand_in(team, search);
    search_free(search);
    return work;
}

static void *run_thread(void *context) {
    Team *team = context;
    int64_t work = team->options->work ? team->options->work : INT64_MAX;
    if (team->solution.walled_in && work > WALLED_IN_WORK) work = WALLED_IN_WORK;
    do {
        work = run_search(team, work);
    } while (work > 0 && !atomic_load(&team->stop_searching));
    pthread_mutex_lock(&team->lock);
    team->running--;
    pthread_cond_signal(&team->thread_ended);
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

static struct timespec next_report_time(void) {
    enum { BILLION = 1000000000 };
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    time.tv_nsec += REPORT_NANOSECONDS;
    time.tv_sec += time.tv_nsec / BILLION;
    time.tv_nsec %= BILLION;
    return time;
}

static void supervise(Team *team) {
    const SolveOptions *options = team->options;
    double started = os_seconds();
    pthread_mutex_lock(&team->lock);
    while (team->running > 0) {
        struct timespec until = next_report_time();
        pthread_cond_timedwait(&team->thread_ended, &team->lock, &until);
        SolveStatus status = team->solution.status;
        pthread_mutex_unlock(&team->lock);
        if (options->seconds > 0 && os_seconds() - started >= options->seconds)
            atomic_store(&team->stop_searching, true);
        if (options->report && !options->report(&status, options->context)) {
            atomic_store(&team->stop_searching, true);
            atomic_store(&team->stop_polishing, true);
        }
        pthread_mutex_lock(&team->lock);
    }
    pthread_mutex_unlock(&team->lock);
}

static void run_team(Team *team) {
    pthread_t *threads = mem_alloc((size_t)team->threads, sizeof(pthread_t));
    pthread_cond_init(&team->thread_ended, NULL);
    /* The system may grant fewer threads than were asked for, and those will do. */
    int count = 0;
    pthread_mutex_lock(&team->lock);
    while (count < team->threads && !pthread_create(&threads[count], NULL, run_thread, team))
        count++;
    team->running = count;
    pthread_mutex_unlock(&team->lock);
    supervise(team);
    for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
    pthread_cond_destroy(&team->thread_ended);
    free(threads);
}

/* Plays the opening, and returns as much of it as comes before any finish. */
static Replay play_opening(const Level *level, const Replay *opening, World *world) {
    Replay played = opening ? replay_copy(opening) : (Replay){0};
    Sim *sim = sim_new(level);
    Playback playback = playback_start(sim, &played);
    playback_reach(&playback, replay_ticks(&played));
    world_copy(world, playback.world);
    playback_end(&playback);
    sim_free(sim);
    replay_truncate(&played, (int)world->tick);
    played.check_count = 0;
    return played;
}

static const Thing *find_walled_in(const Level *level, bool presents) {
    bool pole_walled_in = !level_can_reach_pole(level);
    bool *reachable = level_find_reachable(level);
    const Thing *found = NULL;
    for (int i = 0; i < level->thing_count && !found; i++) {
        ThingKind kind = level->things[i].kind;
        if (pole_walled_in ? kind == THING_POLE
                           : presents && kind == THING_PRESENT && !reachable[i])
            found = &level->things[i];
    }
    free(reachable);
    return found;
}

static void team_open(Team *team, const Level *level, const SolveOptions *options) {
    World *start = world_new();
    Replay opening = play_opening(level, options->opening, start);
    *team = (Team){
        .level = level,
        .options = options,
        .guide = guide_new(level, options->presents),
        .start = start,
        .opening = opening,
        .goal = {options->ball_limit, options->presents ? level_count(level, THING_PRESENT) : 0},
        .threads = options->threads > 1 ? options->threads : 1,
        .nearest_remaining = HUGE_VAL,
        .solution.route = replay_copy(&opening),
        /* Practice may start inside the walls. */
        .solution.walled_in = start->practice ? NULL : find_walled_in(level, options->presents),
    };
    pthread_mutex_init(&team->lock, NULL);
}

static Solution team_close(Team *team) {
    Replay *route = &team->solution.route;
    route->assists |= ASSIST_SOLVER;
    replay_renew_checks(route, team->level);
    play_log_free(&route->log); /* an opening's, which is not of this route */
    pthread_mutex_destroy(&team->lock);
    guide_free(team->guide);
    replay_free(&team->opening);
    free(team->start);
    return team->solution;
}

Solution solve_level(const Level *level, const SolveOptions *options) {
    Team team;
    team_open(&team, level, options);
    run_team(&team);
    return team_close(&team);
}

struct Stepwise {
    Team team;
    Search *search; /* NULL where nothing can be played */
    SolveStatus told;
};

Stepwise *stepwise_start(const Level *level, const SolveOptions *options) {
    Stepwise *stepwise = mem_alloc(1, sizeof *stepwise);
    team_open(&stepwise->team, level, options);
    atomic_store(&stepwise->team.stop_polishing, true);
    stepwise->search = next_search(&stepwise->team);
    return stepwise;
}

static bool has_more(const Stepwise *stepwise) {
    const Search *search = stepwise->search;
    return search && search->finish == NO_STEP && !is_full(&stepwise->team, search) &&
           !(stepwise->team.solution.walled_in && search->pilot.work > WALLED_IN_WORK);
}

bool stepwise_continue(Stepwise *stepwise, double seconds, SolveStatus *status) {
    for (double end = os_seconds() + seconds; has_more(stepwise) && os_seconds() < end;)
        turn_take(stepwise->search);
    if (stepwise->search) share_news(&stepwise->team, stepwise->search, &stepwise->told);
    *status = stepwise->team.solution.status;
    return has_more(stepwise);
}

Solution stepwise_finish(Stepwise *stepwise) {
    if (stepwise->search) {
        hand_in(&stepwise->team, stepwise->search);
        search_free(stepwise->search);
    }
    Solution solution = team_close(&stepwise->team);
    free(stepwise);
    return solution;
}
