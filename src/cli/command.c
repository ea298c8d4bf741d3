#include "cli/command.h"

#include "base/number.h"
#include "base/os.h"
#include "base/path.h"
#include "level/read.h"
#include "store/pack_info.h"
#include "store/snowpack.h"
#include "view/coverage.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const Strings *call_values(const Call *call, const char *name) {
    const CommandOption *options = call->command->options;
    int i = 0;
    while (i < COMMAND_MAX_OPTIONS && options[i].name && strcmp(options[i].name, name) != 0) i++;
    assert(i < COMMAND_MAX_OPTIONS && options[i].name);
    return &call->values[i];
}

const char *call_option(const Call *call, const char *name) {
    const Strings *values = call_values(call, name);
    return values->count ? values->items[values->count - 1] : NULL;
}

static bool read_number(const Call *call, const char *name, double low, double high, bool whole,
                        double *result) {
    const char *text = call_option(call, name);
    if (!text) return true;
    double value = 0;
    if (number_parse(text, strlen(text), &value) == NUMBER_OK && value >= low && value <= high &&
        (!whole || value == floor(value))) {
        *result = value;
        return true;
    }
    call_refuse(call, "--%s must be a %snumber from %s to %s, not '%s'", name,
                whole ? "whole " : "", number_text(low, 3).chars, number_text(high, 3).chars, text);
    return false;
}

bool call_int(const Call *call, const char *name, int low, int high, int *result) {
    double value = *result;
    bool good = read_number(call, name, low, high, true, &value);
    *result = (int)value;
    return good;
}

bool call_real(const Call *call, const char *name, double low, double high, double *result) {
    return read_number(call, name, low, high, false, result);
}

bool call_would_replace(const Call *call, const char *name, const char *extension) {
    const char *path = call_option(call, name);
    if (!path) return false;
    char *real = os_real_path(path); /* a link's own name may hide what it leads to */
    bool named =
        path_has_extension(path, extension) || (real && path_has_extension(real, extension));
    free(real);
    if (!named) return false;
    call_refuse(call, "%s writes no %s files, and would replace '%s'; choose another name",
                call->command->name, extension, path);
    return true;
}

bool call_would_lose(const Call *call, const char *output, const char *input) {
    /* A terminal may well be both, and loses nothing by it. */
    if (!output || !input || os_file_kind(input) != FILE_PLAIN || !path_same_file(output, input))
        return false;
    call_refuse(call, "writing '%s' would replace '%s', which %s reads; choose another name",
                output, input, call->command->name);
    return true;
}

Level *cli_read_level(const char *path, Diagnostics *diagnostics) {
    Document *document = document_open_input(path, LEVEL_MAX_BYTES, diagnostics);
    Level *level = document ? level_read_document(document) : NULL;
    if (level) coverage_check(document, level);
    document_free(document);
    return level;
}

bool cli_read_replay(const char *path, ReplayFile *file, Diagnostics *diagnostics) {
    *file = (ReplayFile){0};
    Document *document = document_open_input(path, REPLAY_MAX_BYTES, diagnostics);
    bool good = document && replay_read_document(document, NULL, file);
    document_free(document);
    return good;
}

Recording *cli_read_recording(const char *path, Diagnostics *diagnostics) {
    return recording_read(document_open_input(path, REPLAY_MAX_BYTES, diagnostics));
}

PRINTF_LIKE(1, 0) static void complain(const char *format, va_list arguments) {
    char *message = string_visible_vformat(format, arguments);
    fprintf(stderr, "snowstack: %s\n", message);
    free(message);
}

void cli_complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
}

int call_refuse(const Call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    const char *name = call->command->name;
    fprintf(stderr, "Try 'snowstack %s%s--help'.\n", name, *name ? " " : "");
    return STATUS_WRONG_CALL;
}

static int find_in_folder(const char *folder, const char *const *extensions, Strings *paths) {
    size_t before = paths->count;
    int error = 0;
    for (int i = 0; extensions[i] && !error; i++)
        error = path_find_files(folder, extensions[i], paths);
    if (error)
        cli_complain("cannot read all of %s: %s", folder, strerror(error));
    else if (paths->count == before)
        cli_complain("there are no %s files in %s", extensions[0], folder);
    return error || paths->count == before ? STATUS_WRONG_CALL : STATUS_YES;
}

/* False for a .snowpack with errors. */
static bool mount_if_packed(const char *path, Diagnostics *diagnostics) {
    return !path_has_extension(path, SNOWPACK_EXTENSION) || os_file_kind(path) == FILE_FOLDER ||
           snowpack_mount(path, diagnostics);
}

bool cli_is_pack(const char *path) {
    return os_file_kind(path) == FILE_FOLDER || path_has_extension(path, SNOWPACK_EXTENSION);
}

int cli_open_pack(const char *path) {
    Diagnostics diagnostics = {0};
    mount_if_packed(path, &diagnostics);
    return cli_report(&diagnostics);
}

int call_gather_files(const Call *call, const char *const *extensions, Strings *paths,
                      Diagnostics *of_packs) {
    int status = STATUS_YES;
    for (int i = 0; i < call->operand_count; i++) {
        const char *operand = call->operands[i];
        if (!mount_if_packed(operand, of_packs)) continue;
        if (os_file_kind(operand) == FILE_FOLDER) {
            PackInfo info = pack_info_read(operand, of_packs);
            pack_info_free(&info);
            status = status_worse(status, find_in_folder(operand, extensions, paths));
        } else {
            strings_push(paths, string_copy(operand));
        }
    }
    return status;
}

int call_find_files(const Call *call, const char *const *extensions, Strings *paths) {
    Diagnostics of_packs = {0};
    int status = call_gather_files(call, extensions, paths, &of_packs);
    return status_worse(status, cli_report(&of_packs));
}

int cli_report_write(const char *path, int error) {
    if (error) cli_complain("cannot write %s: %s", path, strerror(error));
    return error ? STATUS_WRONG_CALL : STATUS_YES;
}

int cli_status(const Diagnostics *diagnostics) {
    if (diagnostics->unreadable) return STATUS_WRONG_CALL;
    return diagnostics->errors ? STATUS_NO : STATUS_YES;
}

int cli_report(Diagnostics *diagnostics) {
    int status = cli_status(diagnostics);
    fflush(stdout); /* so that results and messages stay in order where they share a file */
    diagnostics_print(diagnostics, stderr);
    diagnostics_free(diagnostics);
    return status;
}
