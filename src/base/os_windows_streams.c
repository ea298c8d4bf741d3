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

/* It is deleted when the game ends. */
static int open_temporary_file(void) {
    char *folder = os_temporary_folder();
    char *name = string_format("snowstack-%lu.log", GetCurrentProcessId());
    char *path = path_join(folder, name);
    int file = system_open_file(path, O_RDWR | O_CREAT | O_TRUNC | O_TEMPORARY);
    free(path);
    free(name);
    free(folder);
    return file;
}

/* Under Wine, freopen() refuses a stream that was never open. */
static void lead_to(FILE *stream, int file) {
    if (file >= 0) stream->_file = file;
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
    if (!has_errors && !borrowed) unseen_errors = open_temporary_file();
    if (!has_output) lead_to(stdout, system_open_file(device, O_RDWR));
    if (!has_errors) lead_to(stderr, borrowed ? system_open_file(device, O_RDWR) : unseen_errors);

    /* Lines end in LF alone, as on every other system. */
    if (leads_somewhere(STD_INPUT_HANDLE)) _setmode(_fileno(stdin), O_BINARY);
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
