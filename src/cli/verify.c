#include "base/mem.h"
#include "base/os.h"
#include "cli/command.h"
#include "cli/ranking.h"
#include "cli/verdicts.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/stamp.h"

#include <stdlib.h>

typedef struct Request {
    const Level *level; /* to play every replay on, or NULL */
    bool json, stamp;
    Roster official;
    const char *course_path; /* NULL without --course */
    Roster course;
    Ranking *ranking; /* NULL without --rank */
} Request;

static void blame_physics(Diagnostic *error) {
    if (!sim_physics_is_reference())
        diagnostic_help(error, "this build of Chipmunk computes differently from the reference, "
                               "which is the likely cause; see 'snowstack --version'");
}

static void explain_divergence(Document *document, Verdict verdict) {
    Diagnostic *error = document_error(
        document, document_line(document, verdict.failed.line),
        "the replay diverges: the check at tick %d (%s) fails, as the world's hash is %s",
        verdict.failed.tick, ticks_text(verdict.failed.tick).chars,
        number_hex(verdict.found).chars);
    if (verdict.last_agreed > 0)
        diagnostic_help(
            error,
            "all agreed at tick %d; if the level or the inputs were changed on purpose, "
            "--stamp writes the checks anew",
            verdict.last_agreed);
    else
        diagnostic_help(
            error,
            "if the level or the inputs were changed on purpose, --stamp writes the checks anew");
    blame_physics(error);
}

static void stamp(Document *document, const Replay *replay, const Level *level) {
    Text text = {0};
    int error = 0;
    if (replay_stamp(document, replay, level, &text))
        error = replay_write_text(document->path, &text);
    if (error) {
        document_error(document, (Span){0}, "cannot write the checks: %s", os_error_text(error));
        document->diagnostics->unreadable = true;
    }
    text_free(&text);
}

static void report(const Request *request, Submission submission) {
    if (request->ranking)
        ranking_add(request->ranking, &submission);
    else
        verdict_print(&submission, request->json);
    submission_free(&submission);
}

static void hold_level_to_course(Document *document, const Request *request, const Level *level) {
    Identity identity = identify_level(&request->course, level);
    if (!identity.same) {
        Diagnostic *error = document_error(document, (Span){0}, "its level, %s, is not one of %s",
                                           level->title, request->course_path);
        Text changes = {0};
        identity_add_changes(&identity, &changes);
        if (identity.modified)
            diagnostic_help(error, "it differs from %s: %s", identity.modified->id, changes.chars);
        text_free(&changes);
    }
    identity_free(&identity);
}

static void hold_run_to_course(Document *document, const Request *request, const Run *run) {
    if (identify_course(&request->course, run)) return;
    Text why = {0};
    course_explain_fault(&request->course, run, &why);
    document_error(document, (Span){0}, "this is not a run of %s: %s", request->course_path,
                   why.chars);
    text_free(&why);
}

static void verify_replay(Document *document, const Request *request) {
    ReplayFile file;
    if (!replay_read_document(document, request->level, &file)) return;
    const Level *level = request->level ? request->level : file.level;
    if (request->stamp) stamp(document, &file.replay, level);
    if (request->stamp && document_ok(document)) file.replay.check_count = 0;

    Verdict verdict = replay_verify(&file.replay, level);
    report(request,
           submission_of_replay(document->path, &file.replay, level, verdict, &request->official));
    if (request->course_path) hold_level_to_course(document, request, level);
    if (verdict.diverged)
        explain_divergence(document, verdict);
    else if (!verdict.finished)
        blame_physics(document_error(document, (Span){0},
                                     "the inputs end at tick %d, and the level is not finished",
                                     verdict.ticks));
    replay_file_free(&file);
}

static void explain_stage(Document *document, const Level *level, size_t index,
                          StageVerdict stage) {
    if (stage.verdict.diverged)
        explain_divergence(document, stage.verdict);
    else if (!stage.verdict.finished)
        blame_physics(document_error(document, (Span){0}, "level %d, %s, is not finished",
                                     (int)index + 1, level->title));
    else if (!stage.passed)
        document_error(document, (Span){0}, "level %d, %s, is finished without all of its presents",
                       (int)index + 1, level->title);
}

static void verify_run(Document *document, const Request *request) {
    Run run;
    if (!run_read_document(document, &run)) return;
    if (request->stamp || request->level)
        document_warning(document, (Span){0}, "--level and --stamp do not apply to a full run");
    StageVerdict *stages = mem_alloc(run.stage_count, sizeof *stages);
    for (size_t i = 0; i < run.stage_count; i++) {
        stages[i] = run_verify_stage(&run, i);
        bool given_up_here = run.unfinished && i + 1 == run.stage_count;
        if (!given_up_here || stages[i].verdict.diverged)
            explain_stage(document, run.stages[i].level, i, stages[i]);
    }
    if (run.unfinished)
        document_error(document, (Span){0},
                       "the run is unfinished: it was given up at level %d, %s",
                       (int)run.stage_count, run.stages[run.stage_count - 1].level->title);
    if (request->course_path) hold_run_to_course(document, request, &run);
    report(request, submission_of_run(document->path, &run, stages, &request->official));
    free(stages);
    run_free(&run);
}

static int verify_file(const char *path, const Request *request) {
    Diagnostics diagnostics = {0};
    Document *document = document_open_input(path, REPLAY_MAX_BYTES, &diagnostics);
    size_t rows = request->ranking ? request->ranking->count : 0;
    if (document) (run_is_document(document) ? verify_run : verify_replay)(document, request);
    if (request->ranking && request->ranking->count == rows)
        ranking_add_unread(request->ranking, path);
    document_free(document);
    return cli_report(&diagnostics);
}

static Level *read_level_quietly(const char *path, Diagnostics *diagnostics) {
    Document *document = document_open_input(path, LEVEL_MAX_BYTES, diagnostics);
    if (!document) return NULL;
    document->quiet = true;
    Level *level = level_read_document(document);
    document_free(document);
    return level;
}

static int read_course(const char *folder, Roster *roster) {
    int status = cli_open_pack(folder);
    if (status != STATUS_YES) return status;
    Pack pack = pack_open(folder, "");
    Diagnostics diagnostics = {0};
    if (pack_load(&pack, &diagnostics)) *roster = roster_of_pack(&pack);
    pack_free(&pack);
    return cli_report(&diagnostics);
}

static int verify_all(const Call *call, Request request) {
    Ranking ranking = {.roster = request.course_path ? &request.course : &request.official};
    if (call_option(call, "rank")) request.ranking = &ranking;
    Strings paths = {0};
    int status = call_find_files(call, (const char *[]){".replay", ".run", NULL}, &paths);
    for (size_t i = 0; i < paths.count; i++)
        status = status_worse(status, verify_file(paths.items[i], &request));
    ranking_print(&ranking, request.json);
    ranking_free(&ranking);
    strings_free(&paths);
    return status;
}

static int run(const Call *call) {
    if (call_option(call, "stamp") && call_option(call, "rank"))
        return call_refuse(call, "--stamp would rewrite the very checks that --rank judges by");
    Level *level = NULL;
    if (call_option(call, "level")) {
        Diagnostics diagnostics = {0};
        level = read_level_quietly(call_option(call, "level"), &diagnostics);
        if (!level) return cli_report(&diagnostics);
    }
    Request request = {.level = level,
                       .json = call_option(call, "json"),
                       .stamp = call_option(call, "stamp"),
                       .official = roster_official(),
                       .course_path = call_option(call, "course")};
    int status =
        request.course_path ? read_course(request.course_path, &request.course) : STATUS_YES;
    if (status == STATUS_YES) status = verify_all(call, request);
    roster_free(&request.official);
    roster_free(&request.course);
    level_free(level);
    return status;
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .operands = "PATH...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Play replays and full runs at full speed, and check them",
    .details = "A folder stands for the .replay and .run files in it and below it.\n"
               "The exit status is 0 only if each one finishes and all its checks hold.",
    .options =
        {
            {.name = "level",
             .value = "LEVEL",
             .help = "Play them on this level instead of their own"},
            {.name = "course",
             .value = "DIR",
             .help = "Fail any that is not of this folder or .snowpack"},
            {.name = "rank", .help = "Print tables by level, rules and category"},
            {.name = "json", .help = "Print a line of JSON for each"},
            {.name = "stamp", .help = "Write their checks anew, keeping every other line"},
        },
    .run = run,
};
