#include "solve/improve/improve.h"

#include "base/mem.h"
#include "base/os.h"
#include "replay/playback.h"
#include "replay/verify.h"
#include "solve/improve/tidy.h"
#include "solve/improve/tries.h"
#include "solve/table.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

static const double SEARCH_SHARE = 0.96; /* of the time or the work; the rest is for tidying */
static const double REPORT_SECONDS = 0.1;
enum { OTHER_RULES_FIRST_TRIES = 8, OTHER_RULES_ONE_IN = 6 };

typedef struct Team {
    const Level *level;
    const ImproveOptions *options;
    int threads;
    const World *first_finish;
    double stop_at, report_at; /* by os_seconds(), and for the caller's thread alone */
    bool called_off;           /* likewise */
    atomic_bool stop;

    pthread_mutex_t lock; /* guards the rest */
    Replay best;
    int version;  /* how often that has changed */
    int failures; /* tries since then */
} Team;

typedef struct Member {
    Team *team;
    pthread_t thread;
    Worker worker;
    Trail route; /* the team's best, at that version */
    int version;
} Member;

static bool until_stopped(void *context) { return !atomic_load(&((Team *)context)->stop); }

/* The caller's thread searches as the others do, and also keeps the time and reports. */
static bool keep_watch(void *context) {
    Team *team = context;
    double now = os_seconds();
    if (team->options->report && now >= team->report_at) {
        team->report_at = now + REPORT_SECONDS;
        pthread_mutex_lock(&team->lock);
        int ticks = replay_ticks(&team->best);
        pthread_mutex_unlock(&team->lock);
        team->called_off |= !team->options->report(ticks, team->options->context);
    }
    if (team->called_off || now >= team->stop_at) atomic_store(&team->stop, true);
    return until_stopped(team);
}

/* Brings the member's route up to date, and returns the team's failures. */
static int catch_up(Member *member) {
    Team *team = member->team;
    pthread_mutex_lock(&team->lock);
    int version = team->version, failures = team->failures;
    Replay best = replay_copy(&team->best);
    pthread_mutex_unlock(&team->lock);
    if (version != member->version) {
        trail_free(&member->route);
        member->route = trail_of_replay(member->worker.pilot.sim, &best);
        member->version = version;
    }
    replay_free(&best);
    return failures;
}

/* Keeps a copy if it is the best. The level's own rules win a tie, and are never left again. */
static void offer(Team *team, const Replay *replay) {
    pthread_mutex_lock(&team->lock);
    int gain = replay_ticks(&team->best) - replay_ticks(replay);
    bool better = replay->setup.rules == team->best.setup.rules
                      ? gain >= 0
                      : gain >= 0 && replay->setup.rules == team->level->rules;
    if (better) {
        replay_free(&team->best);
        team->best = replay_copy(replay);
        team->version++;
    }
    team->failures = gain > 0 ? 0 : team->failures + 1;
    pthread_mutex_unlock(&team->lock);
}

/* Another thread has gained too meanwhile, perhaps elsewhere: tries to have both gains. */
static void join_gains(Member *member, const Found *found) {
    Worker *worker = &member->worker;
    Trail own = trail_of_replay(worker->pilot.sim, &found->replay);
    Found joined;
    if (try_joined(worker, &member->route, found->from, &own, &joined) ||
        try_joined(worker, &own, found->until, &member->route, &joined)) {
        offer(member->team, &joined.replay);
        replay_free(&joined.replay);
    }
    trail_free(&own);
}

static void try_once(Member *member) {
    Team *team = member->team;
    Worker *worker = &member->worker;
    int failures = catch_up(member), before = member->route.ticks, rules = team->level->rules;
    const Trail *route = &member->route;
    Found found;
    /* The sooner the better: a route is harder to match once it has been made tight. */
    bool converts = route->replay.setup.rules != rules &&
                    ((member->version == 0 && failures < OTHER_RULES_FIRST_TRIES) ||
                     rng_one_in(&worker->rng, OTHER_RULES_ONE_IN));
    worker->may_tuck = !team->options->no_tuck &&
                       buttons_under(BUTTON_TUCK, converts ? rules : route->replay.setup.rules);
    bool gained = converts ? try_other_rules(worker, route, rules, failures, &found)
                           : try_faster(worker, route, failures, &found);
    if (!gained) {
        pthread_mutex_lock(&team->lock);
        team->failures++;
        pthread_mutex_unlock(&team->lock);
        return;
    }
    catch_up(member);
    offer(team, &found.replay);
    if (route->ticks < before && replay_ticks(&found.replay) < before &&
        route->replay.setup.rules == found.replay.setup.rules)
        join_gains(member, &found);
    replay_free(&found.replay);
}

static void *run_member(void *context) {
    Member *member = context;
    while (!worker_must_stop(&member->worker)) try_once(member);
    return NULL;
}

static Member member_new(Team *team, int number) {
    const ImproveOptions *options = team->options;
    Worker worker = {
        .pilot = {.level = team->level, .sim = sim_new(team->level), .world = world_new()},
        .rng = {key_with(options->seed, number)},
        .first_finish = team->first_finish,
        .ball_limit = options->ball_limit,
        .memory = options->memory ? options->memory / (size_t)team->threads : SIZE_MAX,
        .work_limit = options->work ? (int64_t)(SEARCH_SHARE * (double)options->work) : INT64_MAX,
        .goes_on = number ? until_stopped : keep_watch,
        .context = team};
    return (Member){.team = team, .worker = worker, .version = -1};
}

static void member_free(Member *member) {
    trail_free(&member->route);
    sim_free(member->worker.pilot.sim);
    free(member->worker.pilot.world);
}

static void search_together(Member *members, int count) {
    /* The system may grant fewer threads than were asked for, and those will do. */
    int started = 1;
    while (started < count &&
           !pthread_create(&members[started].thread, NULL, run_member, &members[started]))
        started++;
    run_member(&members[0]);
    for (int i = 1; i < started; i++) pthread_join(members[i].thread, NULL);
}

/* Spends what the search has left of the time and the work. */
static void tidy_best(Member *member, double stop_at) {
    Team *team = member->team;
    team->stop_at = stop_at;
    atomic_store(&team->stop, false);
    if (team->options->work) member->worker.work_limit = team->options->work;
    catch_up(member);
    replay_free(&team->best);
    team->best = tidy_route(&member->worker, &member->route);
}

static void run_team(Team *team) {
    double started = os_seconds();
    double seconds = team->options->seconds > 0 ? team->options->seconds : HUGE_VAL;
    team->stop_at = started + SEARCH_SHARE * seconds;
    pthread_mutex_init(&team->lock, NULL);
    Member *members = mem_alloc((size_t)team->threads, sizeof(Member));
    for (int i = 0; i < team->threads; i++) members[i] = member_new(team, i);
    search_together(members, team->threads);
    if (team->version) tidy_best(&members[0], started + seconds);
    for (int i = 0; i < team->threads; i++) member_free(&members[i]);
    free(members);
    pthread_mutex_destroy(&team->lock);
}

Replay improve_route(const Level *level, const Replay *route, const ImproveOptions *options) {
    Sim *sim = sim_new(level);
    Playback first = playback_start(sim, route);
    playback_reach(&first, replay_ticks(route));
    assert(first.world->finished && playback_tick(&first) <= IMPROVE_MAX_TICKS);
    assert(options->seconds > 0 || options->work > 0);
    Team team = {.level = level,
                 .options = options,
                 .threads = options->threads > 1 ? options->threads : 1,
                 .first_finish = first.world,
                 .best = replay_copy(route)};
    replay_renew_checks(&team.best, level);
    run_team(&team);
    team.best.assists = route->assists | ASSIST_SOLVER;
    replay_renew_checks(&team.best, level);
    playback_end(&first);
    sim_free(sim);
    return team.best;
}
