/* First a few calls for each system, under the same names; then what is built on them. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "base/os.h"

#include "base/hash.h"
#include "base/mem.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096, READ_CHUNK = 1 << 14, WRITE_CHUNK = 1 << 24 };

static int error_if(bool failed) { return failed ? errno : 0; }

#ifdef _WIN32

#include <direct.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

static const char NULL_DEVICE[] = "NUL";
static const double FILETIME_SECONDS = 1e-7;

typedef struct _stat64 Status;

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

static int open_file(const char *path, int flags) {
    return _wopen(wide(path).chars, flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}
static int get_status(const char *path, Status *status) {
    return _wstat64(wide(path).chars, status);
}
static int make_folder(const char *path) { return _wmkdir(wide(path).chars); }
static int flush_to_disk(int file) { return _commit(file); }
static void flush_folder_of(const char *path) { (void)path; /* os_rename() writes through */ }
static void keep_permissions(const char *path, const Status *old) {
    _wchmod(wide(path).chars, old->st_mode);
}

static int wait_for_lock(int file) {
    OVERLAPPED from_start = {0};
    HANDLE handle = (HANDLE)_get_osfhandle(file);
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_start) ? 0 : EACCES;
}

static void hash_change_times(Hash *hash, const char *path, const Status *status) {
    WIN32_FILE_ATTRIBUTE_DATA data = {0};
    GetFileAttributesExW(wide(path).chars, GetFileExInfoStandard, &data);
    hash_int(hash, join_halves(data.ftLastWriteTime));
    hash_int(hash, status->st_ctime);
}

static int read_folder(const char *path, Strings *names) {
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

bool os_is_separator(char byte) { return byte == '/' || byte == '\\'; }
bool os_is_absolute(const char *path) {
    return os_is_separator(*path) || (*path && path[1] == ':');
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
    return found ? narrow(full.chars) : NULL;
}

char *os_data_folder(void) {
    const wchar_t *roaming = _wgetenv(L"APPDATA");
    char *parent = roaming ? narrow(roaming) : NULL;
    char *folder = parent ? path_join(parent, "Snowstack") : NULL;
    free(parent);
    return folder;
}

char *os_executable_path(void) {
    Wide path;
    DWORD length = GetModuleFileNameW(NULL, path.chars, LONGEST_PATH);
    return length > 0 && length < LONGEST_PATH ? narrow(path.chars) : NULL;
}

static void add_arguments(Strings *arguments, int argc, char **argv) {
    (void)argv;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &argc);
    for (int i = 0; words && i < argc; i++) strings_push(arguments, narrow(words[i]));
    LocalFree(words);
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
    HANDLE console = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#else

#include <dirent.h>
#include <sched.h>
#include <sys/file.h>
#include <time.h>

static const char NULL_DEVICE[] = "/dev/null";

typedef struct stat Status;

static int open_file(const char *path, int flags) { return open(path, flags | O_CLOEXEC, 0666); }
static int get_status(const char *path, Status *status) { return stat(path, status); }
static int make_folder(const char *path) { return mkdir(path, 0777); }
static int flush_to_disk(int file) { return fsync(file); }
static void keep_permissions(const char *path, const Status *old) {
    chmod(path, old->st_mode & 0777);
}

/* Makes a rename outlast a power cut. Not every file system can, so a failure is no error. */
static void flush_folder_of(const char *path) {
    char *name = path_folder(path);
    int folder = open_file(name, O_RDONLY);
    free(name);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

static int wait_for_lock(int file) {
    while (flock(file, LOCK_EX) != 0)
        if (errno != EINTR) return errno;
    return 0;
}

/* The inode tells of a save by renaming, even where the editor keeps the old time. */
static void hash_change_times(Hash *hash, const char *path, const Status *status) {
    (void)path;
    hash_int(hash, (int64_t)status->st_ino);
    hash_int(hash, status->st_ctim.tv_sec);
    hash_int(hash, status->st_ctim.tv_nsec);
}

static int read_folder(const char *path, Strings *names) {
    DIR *folder = opendir(path);
    if (!folder) return errno;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.') strings_push(names, string_copy(entry->d_name));
    closedir(folder);
    return 0;
}

bool os_is_separator(char byte) { return byte == '/'; }
bool os_is_absolute(const char *path) { return *path == '/'; }
int os_rename(const char *from, const char *to) { return error_if(rename(from, to)); }
int os_remove(const char *path) { return error_if(remove(path)); }
char *os_real_path(const char *path) { return realpath(path, NULL); }
char *os_executable_path(void) { return os_real_path("/proc/self/exe"); }
bool os_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

char *os_data_folder(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && os_is_absolute(data)) return path_join(data, "snowstack");
    return home && *home ? path_join(home, ".local/share/snowstack") : NULL;
}

static void add_arguments(Strings *arguments, int argc, char **argv) {
    for (int i = 0; i < argc; i++) strings_push(arguments, string_copy(argv[i]));
}

bool os_may_have_gpu(void) {
#ifdef __linux__
    /* The open drivers, Nvidia's own, and Windows' as its Linux subsystem offers it. */
    return !access("/dev/dri", F_OK) || !access("/dev/nvidiactl", F_OK) ||
           !access("/dev/dxg", F_OK);
#else
    return true;
#endif
}

int os_cpu_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

static double read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double os_seconds(void) { return read_clock(CLOCK_MONOTONIC); }
double os_cpu_seconds(void) { return read_clock(CLOCK_PROCESS_CPUTIME_ID); }

#endif

FileKind os_file_kind(const char *path) {
    Status status;
    if (get_status(path, &status) != 0) return FILE_MISSING;
    return S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_PLAIN;
}

uint64_t os_file_stamp(const char *path) {
    Status status;
    if (get_status(path, &status) != 0) return 0;
    Hash hash = {0};
    hash_int(&hash, status.st_size);
    hash_change_times(&hash, path, &status);
    return hash.value | 1;
}

/* The limit is checked here as well, since a pipe does not tell its size. */
static int read_all(int file, size_t limit, Text *contents) {
    char chunk[READ_CHUNK];
    for (size_t total = 0;;) {
        ssize_t count = read(file, chunk, sizeof chunk);
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return error_if(count < 0);
        total += (size_t)count;
        if (total > limit) return EFBIG;
        text_add_bytes(contents, chunk, (size_t)count);
    }
}

int os_read_file(const char *path, size_t limit, Text *contents) {
    Status status;
    if (get_status(path, &status) != 0) return errno;
    if (S_ISDIR(status.st_mode)) return EISDIR;
    if ((uint64_t)status.st_size > limit) return EFBIG;
    int file = open_file(path, O_RDONLY);
    if (file < 0) return errno;
    int error = read_all(file, limit, contents);
    close(file);
    return error;
}

static int write_and_close(int file, const char *bytes, size_t size, bool flush) {
    int error = 0;
    for (size_t done = 0; done < size && !error;) {
        unsigned wanted = size - done < WRITE_CHUNK ? (unsigned)(size - done) : WRITE_CHUNK;
        ssize_t count = write(file, bytes + done, wanted);
        if (count >= 0) done += (size_t)count;
        error = error_if(count < 0 && errno != EINTR);
    }
    if (!error && flush) error = error_if(flush_to_disk(file));
    int closing_error = error_if(close(file));
    return error ? error : closing_error;
}

int os_create_file(const char *path, const void *bytes, size_t size) {
    int file = open_file(path, O_WRONLY | O_CREAT | O_EXCL);
    if (file < 0) return errno;
    int error = write_and_close(file, bytes, size, true);
    if (error) os_remove(path);
    return error;
}

static int replace_file(const char *path, const Status *old, const void *bytes, size_t size) {
    static atomic_uint serial; /* with the process id, it keeps writers out of each other's way */
    char *name = string_format(".snowstack-%ld-%u.tmp", (long)getpid(), serial++);
    char *beside = path_beside(path, name);
    os_remove(beside); /* left by a killed process that had the same id */
    int error = os_create_file(beside, bytes, size);
    if (!error && old) keep_permissions(beside, old);
    if (!error) error = os_rename(beside, path);
    if (error)
        os_remove(beside);
    else
        flush_folder_of(path);
    free(beside);
    free(name);
    return error;
}

int os_write_file(const char *path, const void *bytes, size_t size) {
    Status old;
    if (get_status(path, &old) != 0) return replace_file(path, NULL, bytes, size);
    /* Opening it honours a read-only file, and a device or a pipe must be written in place. */
    int file = open_file(path, O_WRONLY);
    if (file < 0) return errno;
    if (!S_ISREG(old.st_mode)) return write_and_close(file, bytes, size, false);
    close(file);
    char *real = os_real_path(path);
    int error = replace_file(real ? real : path, &old, bytes, size);
    free(real);
    return error;
}

int os_make_folders(const char *path) {
    if (os_file_kind(path) == FILE_FOLDER) return 0;
    char *parent = path_folder(path);
    int error = strlen(parent) < strlen(path) ? os_make_folders(parent) : 0;
    free(parent);
    if (!error) error = error_if(make_folder(path));
    if (error == EEXIST) return os_file_kind(path) == FILE_FOLDER ? 0 : ENOTDIR;
    return error;
}

static int compare_names(const void *a, const void *b) {
    return path_compare(*(char *const *)a, *(char *const *)b);
}

int os_list_folder(const char *path, Strings *names) {
    size_t first = names->count;
    int error = read_folder(path, names);
    if (names->count > first)
        qsort(names->items + first, names->count - first, sizeof(char *), compare_names);
    return error;
}

int os_lock(const char *path, FileLock *lock) {
    int file = open_file(path, O_RDWR | O_CREAT);
    if (file < 0) return errno;
    int error = wait_for_lock(file);
    if (error)
        close(file);
    else
        lock->handle = file;
    return error;
}

void os_unlock(FileLock lock) { close((int)lock.handle); }

Strings os_arguments(int argc, char **argv) {
    Strings arguments = {0};
    add_arguments(&arguments, argc, argv);
    strings_push(&arguments, NULL);
    arguments.count--;
    return arguments;
}

void os_run_muted(void (*action)(void)) {
    fflush(stdout);
    int saved = dup(STDOUT_FILENO), null = open_file(NULL_DEVICE, O_WRONLY);
    if (saved >= 0 && null >= 0) dup2(null, STDOUT_FILENO);
    action();
    fflush(stdout);
    if (null >= 0) close(null);
    if (saved < 0) return;
    dup2(saved, STDOUT_FILENO);
    close(saved);
}

static atomic_bool interrupted;

static void note_interrupt(int number) {
    (void)number;
    interrupted = true;
}

void os_catch_interrupt(void) { signal(SIGINT, note_interrupt); }
bool os_interrupted(void) { return interrupted; }
