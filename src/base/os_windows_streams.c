/* Standard output and error on Windows, where a program started by a double click has neither. */
#include "base/os_system.h"
#include "base/path.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

enum { LONGEST_MESSAGE = 2000 }; /* a message box cannot scroll */

static UINT old_code_page;     /* the console's, which outlives the game; 0 with no console */
static int unseen_errors = -1; /* a file that stands in for standard error, or -1 */

static bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static void keep_unseen_errors(void) {
    char *folder = os_temporary_folder();
    char *name = string_format("snowstack-%lu.log", GetCurrentProcessId());
    char *path = path_join(folder, name);
    unseen_errors = system_open_file(path, O_RDWR | O_CREAT | O_TRUNC | O_TEMPORARY);
    if (unseen_errors >= 0) _dup2(unseen_errors, _fileno(stderr));
    free(path);
    free(name);
    free(folder);
}

static void show_unseen_errors(void) {
    char bytes[LONGEST_MESSAGE];
    wchar_t message[LONGEST_MESSAGE + 1] = {0};
    _lseek(unseen_errors, 0, SEEK_SET);
    int size = _read(unseen_errors, bytes, sizeof bytes);
    if (size > 0 && MultiByteToWideChar(CP_UTF8, 0, bytes, size, message, LONGEST_MESSAGE))
        MessageBoxW(NULL, message, L"Snowstack cannot go on", MB_OK | MB_ICONERROR);
}

void os_open_streams(void) {
    bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
    /* The windowed program borrows the terminal that it was typed in, if there is one. */
    bool borrowed = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    const char *device = borrowed ? "CONOUT$" : SYSTEM_NULL_DEVICE;
    if (!has_output) freopen(device, "w", stdout);
    if (!has_errors && freopen(device, "w", stderr) && !borrowed) keep_unseen_errors();

    /* Lines end in LF alone, as on every other system. */
    _setmode(_fileno(stdout), O_BINARY);
    _setmode(_fileno(stderr), O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

void os_close_streams(bool failed) {
    if (old_code_page) SetConsoleOutputCP(old_code_page);
    if (failed && unseen_errors >= 0) show_unseen_errors();
}
