/* Runs the command line in its one argument as Explorer would, from a process with no console and
 * with no streams to inherit, and returns its status. */
#include <windows.h>

int main(int argc, char **argv) {
    FreeConsole();
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION process;
    if (argc != 2 ||
        !CreateProcessA(NULL, argv[1], NULL, NULL, FALSE, 0, NULL, NULL, &start, &process))
        return -1;
    DWORD status = 0;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return (int)status;
}
