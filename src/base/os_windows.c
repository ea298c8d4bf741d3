#include "base/mem.h"
#include "base/os_system.h"
#include "base/path.h"

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

const char SYSTEM_NULL_DEVICE[] = "NUL";
const int SYSTEM_NO_WAITING = 0; /* no pipe lives in a folder here */
const int SYSTEM_HANG_UP = SIGBREAK;

static const double FILETIME_SECONDS = 1e-7;

typedef struct Wide {
    wchar_t chars[LONGEST_PATH];
} Wide;

static Wide wide(const char *path) {
    Wide result;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, result.chars, LONGEST_PATH)) result.chars[0] = 0;
    return result;
}

static char *narrow(const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *result = mem_alloc((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, result, size, NULL, NULL);
    return result;
}

static int64_t join_halves(FILETIME time) {
    return (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

static HANDLE handle_of(int file) {
    return (HANDLE)_get_osfhandle(file); /* NOLINT(performance-no-int-to-ptr) */
}

int system_open_file(const char *path, int flags) {
    return _wopen(wide(path).chars, flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

/* _wstat64() refuses a folder whose name ends in a separator, as PowerShell completes it. */
int system_get_status(const char *path, Status *status) {
    bool open_ended = *path && os_is_separator(path[strlen(path) - 1]);
    char *whole = string_format("%s%s", path, open_ended ? "." : "");
    Wide name = wide(whole);
    free(whole);
    return _wstat64(name.chars, status);
}

int system_make_folder(const char *path) { return _wmkdir(wide(path).chars); }
int system_flush_to_disk(int file) { return _commit(file); }
void system_flush_folder_of(const char *path) { (void)path; /* os_rename() writes through */ }
void system_keep_permissions(const char *path, const Status *old) {
    _wchmod(wide(path).chars, old->st_mode);
}

int system_wait_for_lock(int file) {
    OVERLAPPED from_start = {0};
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_start) ? 0 : EACCES;
}

void system_hash_change_times(Hash *hash, const char *path, const Status *status) {
    WIN32_FILE_ATTRIBUTE_DATA data = {0};
    GetFileAttributesExW(wide(path).chars, GetFileExInfoStandard, &data);
    hash_int(hash, join_halves(data.ftLastWriteTime));
    hash_int(hash, status->st_ctime);
}

int system_read_folder(const char *path, Strings *names) {
    char *pattern = path_join(path, "*");
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide(pattern).chars, &found);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE) return ENOENT;
    for (bool more = true; more; more = FindNextFileW(search, &found))
        if (found.cFileName[0] != '.') strings_push(names, narrow(found.cFileName));
    FindClose(search);
    return 0;
}

/* Links are rare here, and no file's name stands for a descriptor. */
char *system_read_link(const char *path) {
    (void)path;
    return NULL;
}

int system_named_descriptor(const char *path) {
    (void)path;
    return -1;
}

bool os_file_id(const char *path, FileId *id) {
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileW(wide(path).chars, 0, sharing, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    BY_HANDLE_FILE_INFORMATION info = {0};
    bool known = GetFileInformationByHandle(file, &info);
    CloseHandle(file);
    *id = (FileId){info.dwVolumeSerialNumber,
                   (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow};
    return known;
}

bool os_is_separator(char byte) { return byte == '/' || byte == '\\'; }
bool os_is_absolute(const char *path) {
    return os_is_separator(*path) || (*path && path[1] == ':');
}

bool os_is_link(const char *path) {
    DWORD attributes = GetFileAttributesW(wide(path).chars);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
}

int os_rename(const char *from, const char *to) {
    DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    if (MoveFileExW(wide(from).chars, wide(to).chars, flags)) return 0;
    return os_file_kind(from) == FILE_MISSING ? ENOENT : EACCES;
}

int os_remove(const char *path) {
    return error_if((os_file_kind(path) == FILE_FOLDER ? _wrmdir : _wremove)(wide(path).chars));
}

char *os_real_path(const char *path) {
    Wide full;
    bool found = os_file_kind(path) && _wfullpath(full.chars, wide(path).chars, LONGEST_PATH);
    if (!found) return NULL;
    /* Parts of it are written into replays and saves, which must read the same on every system. */
    for (wchar_t *at = full.chars; *at; at++)
        if (*at == L'\\') *at = L'/';
    return narrow(full.chars);
}

char *os_data_folder(void) {
    const wchar_t *roaming = _wgetenv(L"APPDATA");
    char *parent = roaming ? narrow(roaming) : NULL;
    char *folder = parent ? path_join(parent, "Snowstack") : NULL;
    free(parent);
    return folder;
}

char *os_home_folder(void) {
    const wchar_t *home = _wgetenv(L"USERPROFILE");
    return home ? narrow(home) : NULL;
}

char *os_temporary_folder(void) {
    Wide path;
    return GetTempPathW(LONGEST_PATH, path.chars) ? narrow(path.chars) : string_copy(".");
}

char *os_executable_path(void) {
    Wide path;
    DWORD length = GetModuleFileNameW(NULL, path.chars, LONGEST_PATH);
    return length > 0 && length < LONGEST_PATH ? narrow(path.chars) : NULL;
}

/* The C runtime's own reader of the command line, which no header of MinGW declares. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expand, int *new_mode);

void system_add_arguments(Strings *arguments, int argc, char **argv) {
    (void)argv;
    wchar_t **words = NULL, **environment = NULL;
    __wgetmainargs(&argc, &words, &environment, true, &(int){0});
    for (int i = 0; words && i < argc; i++) strings_push(arguments, narrow(words[i]));
}

bool os_may_have_gpu(void) { return true; }

int os_cpu_count(void) {
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}

double os_seconds(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

double os_cpu_seconds(void) {
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    return (double)(join_halves(kernel) + join_halves(user)) * FILETIME_SECONDS;
}

/* A console obeys colour codes only once it is asked to. */
bool os_is_terminal(FILE *stream) {
    HANDLE console = handle_of(_fileno(stream));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
