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

/* Shares of the time or the work. Until the first, a route that has gone stale is put aside, and
 * the search starts afresh. Until the second, it goes on with the best. The rest is for tidying. */
static const double ROUNDS_END = 0.7, SEARCH_END = 0.94;

static const double REPORT_SECONDS = 0.1;
static const double REAL_GAIN = 0.005; /* of a route's time; less leaves it as stale as it was */

enum {
    STALE_TRIES = 60,
    TICKS_FOR_ONE_MORE_TRY = 30,
    OTHER_RULES_FIRST_TRIES = 8,
    OTHER_RULES_ONE_IN = 6,
};

/* The search from one start. */
typedef struct Round {
    Replay route;
    int tries;
    int fresh_ticks, fresh_tries; /* the route's time and the tries at the last real gain */
} Round;

typedef struct Team {
    const Level *level;
    const ImproveOptions *options;
    int threads;
    const World *first_finish;
    bool ends_when_stale;
    double started, stop_at, report_at; /* by os_seconds(), and for the caller's thread alone */
    bool called_off;                    /* likewise */
    atomic_bool stop;

    pthread_mutex_t lock; /* guards the rest */
    Round round;
    int version; /* how often a round's route has changed */
    Replay best; /* of all rounds */
    bool improved;
} Team;

typedef struct Member {
    Team *team;
    pthread_t thread;
    Worker worker;
    Trail route; /* the round's, at that version */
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

static void replace(Replay *kept, const Replay *replay) {
    Replay copy = replay_copy(replay);
    replay_free(kept);
    *kept = copy;
}

static void catch_up(Member *member) {
    Team *team = member->team;
    pthread_mutex_lock(&team->lock);
    int version = team->version;
    Replay newest = replay_copy(&team->round.route);
    pthread_mutex_unlock(&team->lock);
    if (version != member->version) {
        trail_free(&member->route);
        member->route = trail_of_replay(member->worker.pilot.sim, &newest);
        member->version = version;
    }
    replay_free(&newest);
}

/* Whether it gains at least so many ticks. The level's rules win a tie, and are never left again.
 */
static bool beats(const Team *team, const Replay *replay, const Replay *other, int least) {
    int gain = replay_ticks(other) - replay_ticks(replay);
    if (replay->setup.rules == other->setup.rules) return gain >= least;
    return gain >= 0 && replay->setup.rules == team->level->rules;
}

/* A round takes an equal route too, since the next gain may lie beside it. */
static void offer(Team *team, const Replay *replay) {
    pthread_mutex_lock(&team->lock);
    Round *round = &team->round;
    if (beats(team, replay, &round->route, 0)) {
        replace(&round->route, replay);
        team->version++;
    }
    if (replay_ticks(&round->route) < round->fresh_ticks * (1 - REAL_GAIN)) {
        round->fresh_ticks = replay_ticks(&round->route);
        round->fresh_tries = round->tries;
    }
    if (beats(team, replay, &team->best, 1)) {
        replace(&team->best, replay);
        team->improved = true;
    }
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

/* Returns how many tries the round has had, and how many since its last real gain. */
static int count_try(Team *team, int *fruitless) {
    pthread_mutex_lock(&team->lock);
    int tries = team->round.tries++;
    *fruitless = tries - team->round.fresh_tries;
    int patience = STALE_TRIES + team->round.fresh_ticks / TICKS_FOR_ONE_MORE_TRY;
    if (team->ends_when_stale && *fruitless > patience) atomic_store(&team->stop, true);
    pthread_mutex_unlock(&team->lock);
    return tries;
}

static void try_once(Member *member) {
    Team *team = member->team;
    Worker *worker = &member->worker;
    const Trail *route = &member->route;
    catch_up(member);
    int fruitless, tries = count_try(team, &fruitless);
    int before = route->ticks, rules = route->replay.setup.rules;
    /* The sooner the better: a route is harder to match once it has been made tight. */
    bool converts = rules != team->level->rules && (tries < OTHER_RULES_FIRST_TRIES ||
                                                    rng_one_in(&worker->rng, OTHER_RULES_ONE_IN));
    if (converts) rules = team->level->rules;
    worker->may_tuck = !team->options->no_tuck && buttons_under(BUTTON_TUCK, rules);
    Found found;
    bool gained = converts ? try_other_rules(worker, route, rules, fruitless, &found)
                           : try_faster(worker, route, fruitless, &found);
    if (!gained) return;
    catch_up(member);
    offer(team, &found.replay);
    if (route->ticks < before && replay_ticks(&found.replay) < before &&
        route->replay.setup.rules == rules)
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
    Worker worker = {.pilot = pilot_new(team->level),
                     .rng = {key_with(options->seed, number)},
                     .first_finish = team->first_finish,
                     .ball_limit = options->ball_limit,
                     .memory = options->memory ? options->memory / (size_t)team->threads : SIZE_MAX,
                     .goes_on = number ? until_stopped : keep_watch,
                     .context = team};
    return (Member){.team = team, .worker = worker, .version = -1};
}

static void member_free(Member *member) {
    trail_free(&member->route);
    pilot_free(&member->worker.pilot);
}

/* Lets them work up to that share of the budget. Returns false where it is spent already. */
static bool allow(Team *team, Member *members, double share) {
    const ImproveOptions *options = team->options;
    team->stop_at = options->seconds > 0 ? team->started + share * options->seconds : HUGE_VAL;
    for (int i = 0; i < team->threads; i++)
        members[i].worker.work_limit =
            options->work ? (int64_t)(share * (double)options->work) : INT64_MAX;
    atomic_store(&team->stop, false);
    return !worker_must_stop(&members[0].worker);
}

static void start_round(Team *team, const Replay *route) {
    replay_free(&team->round.route);
    team->round = (Round){replay_copy(route), .fresh_ticks = replay_ticks(route)};
    team->version++;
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

static void run_team(Team *team, Member *members) {
    Replay given = replay_copy(&team->best);
    team->ends_when_stale = true;
    while (allow(team, members, ROUNDS_END)) {
        start_round(team, &given);
        search_together(members, team->threads);
    }
    replay_free(&given);

    team->ends_when_stale = false;
    if (!team->round.tries || beats(team, &team->best, &team->round.route, 1))
        start_round(team, &team->best);
    if (allow(team, members, SEARCH_END)) search_together(members, team->threads);

    if (!team->improved || !allow(team, members, 1)) return;
    Trail best = trail_of_replay(members[0].worker.pilot.sim, &team->best);
    Replay tidy = tidy_route(&members[0].worker, &best);
    replay_free(&team->best);
    team->best = tidy;
    trail_free(&best);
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
                 .started = os_seconds(),
                 .best = replay_copy(route)};
    replay_renew_checks(&team.best, level);
    pthread_mutex_init(&team.lock, NULL);
    Member *members = mem_alloc((size_t)team.threads, sizeof(Member));
    for (int i = 0; i < team.threads; i++) members[i] = member_new(&team, i);

    run_team(&team, members);
    team.best.assists = route->assists | ASSIST_SOLVER;
    replay_renew_checks(&team.best, level);

    for (int i = 0; i < team.threads; i++) member_free(&members[i]);
    free(members);
    pthread_mutex_destroy(&team.lock);
    replay_free(&team.round.route);
    playback_end(&first);
    sim_free(sim);
    return team.best;
}
