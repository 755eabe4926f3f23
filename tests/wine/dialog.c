/* Stands in for the settings dialog: starts a preview, prints its child's size and the screensaver's name, ends it
   by closing the child or by going itself, and exits with the preview's code. */
#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments) {
    HWND dialog = CreateWindowA("STATIC", "Dialog", WS_POPUP | WS_VISIBLE, 0, 0, 152, 112, NULL, NULL, NULL, NULL), child;
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION preview;
    MSG message;
    RECT size;
    DWORD code;
    char line[1000], name[99] = "";
    if (count != 3) return 90;
    snprintf(line, sizeof line, "\"%s\" /P:%lu", arguments[1], HandleToULong(dialog));
    if (!CreateProcessA(NULL, line, NULL, NULL, FALSE, 0, NULL, NULL, &start, &preview)) return 91;
    /* It is given another half second, in which it must not quit. */
    for (int later = 0; later < 50; later += (child = GetWindow(dialog, GW_CHILD)) != NULL) {
        while (PeekMessageA(&message, NULL, 0, 0, PM_REMOVE)) DispatchMessageA(&message);
        if (WaitForSingleObject(preview.hProcess, 10) == WAIT_OBJECT_0) return 92;
    }
    HMODULE saver = LoadLibraryExA(arguments[1], NULL, LOAD_LIBRARY_AS_DATAFILE);
    LoadStringA(saver, 1, name, sizeof name);
    GetClientRect(child, &size);
    printf("%ldx%ld %s, %s", size.right, size.bottom, name, LoadIconA(saver, MAKEINTRESOURCEA(1)) ? "icon" : "no icon");
    if (lstrcmpA(arguments[2], "close") == 0) PostMessageA(child, WM_CLOSE, 0, 0);
    else DestroyWindow(dialog);
    /* The child tells its parent as it goes, and waits for the answer. */
    for (int wait = 0; wait < 2000 && WaitForSingleObject(preview.hProcess, 10) != WAIT_OBJECT_0; wait++)
        while (PeekMessageA(&message, NULL, 0, 0, PM_REMOVE)) DispatchMessageA(&message);
    if (WaitForSingleObject(preview.hProcess, 0) != WAIT_OBJECT_0) return 93;
    GetExitCodeProcess(preview.hProcess, &code);
    return (int)code;
}
