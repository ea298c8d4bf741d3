#include "base/child_system.h"
#include "base/mem.h"
#include "base/os_system.h"
#include "base/path.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

enum { PIPE_BYTES = 1 << 20 };

static HANDLE handle_of(intptr_t number) {
    return (HANDLE)number; /* NOLINT(performance-no-int-to-ptr) */
}

/* For free(). Unlike a path, a command line or the PATH may be of any length. */
static wchar_t *widen(const char *text) {
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *result = mem_alloc((size_t)size + 1, sizeof *result);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, result, size);
    return result;
}

int system_open_pipe(int ends[PIPE_ENDS]) {
    return error_if(_pipe(ends, PIPE_BYTES, O_BINARY | O_NOINHERIT));
}

int system_open_scratch(const char *path, int *file) {
    *file = system_open_file(path, O_RDWR | O_CREAT | O_EXCL | O_TEMPORARY);
    return error_if(*file < 0);
}

/* Beside the game, or on the PATH. Windows by itself would try the working folder too, and that
 * may hold files from anyone. */
static bool find_program(const char *name, wchar_t found[LONGEST_PATH]) {
    char *game = os_executable_path(), *folder = game ? path_folder(game) : string_copy("");
    wchar_t *beside = widen(folder), *wanted = widen(name);
    const wchar_t *places[] = {beside, _wgetenv(L"PATH")};
    DWORD length = 0;
    for (int i = 0; i < COUNT_OF(places) && !length; i++)
        if (places[i] && *places[i])
            length = SearchPathW(places[i], wanted, L".exe", LONGEST_PATH, found, NULL);
    free(wanted);
    free(beside);
    free(folder);
    free(game);
    return length > 0 && length < LONGEST_PATH;
}

/* A program is given one line, which its C runtime splits. Backslashes stand for themselves there,
 * except in a row that leads up to a quote, where each must be doubled. */
static void add_word(Text *line, const char *word) {
    text_add(line, line->length ? " \"" : "\"");
    for (int backslashes = 0;; word++) {
        int escapes = *word == '"' ? backslashes + 1 : *word ? 0 : backslashes;
        for (int i = 0; i < escapes; i++) text_add_char(line, '\\');
        if (!*word) break;
        text_add_char(line, *word);
        backslashes = *word == '\\' ? backslashes + 1 : 0;
    }
    text_add_char(line, '"');
}

static wchar_t *command_line(const char *const *words) {
    Text line = {0};
    for (; *words; words++) add_word(&line, *words);
    wchar_t *result = widen(line.chars);
    text_free(&line);
    return result;
}

int system_spawn(const char *const *words, const int streams[STANDARD_STREAMS], intptr_t *process) {
    wchar_t program[LONGEST_PATH];
    if (!find_program(words[0], program)) return ENOENT;
    HANDLE self = GetCurrentProcess(), shared[STANDARD_STREAMS] = {0};
    for (int i = 0; i < STANDARD_STREAMS; i++)
        DuplicateHandle(self, handle_of(_get_osfhandle(streams[i])), self, &shared[i], 0, TRUE,
                        DUPLICATE_SAME_ACCESS);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = shared[0],
                            .hStdOutput = shared[1],
                            .hStdError = shared[2]};
    PROCESS_INFORMATION started = {0};
    wchar_t *line = command_line(words);
    bool running = CreateProcessW(program, line, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL,
                                  &startup, &started);
    free(line);
    for (int i = 0; i < STANDARD_STREAMS; i++) CloseHandle(shared[i]);
    if (!running) return ENOEXEC;
    CloseHandle(started.hThread);
    *process = (intptr_t)started.hProcess;
    return 0;
}

void system_kill(intptr_t process) { TerminateProcess(handle_of(process), EXIT_FAILURE); }

bool system_wait(intptr_t process) {
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(handle_of(process), INFINITE);
    GetExitCodeProcess(handle_of(process), &status);
    CloseHandle(handle_of(process));
    return status == 0;
}
