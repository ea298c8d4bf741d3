# Any Linux with this machine's processor. SDL is compiled against the machine's headers for X11,
# Wayland and sound, and loads whichever of them the player has when it runs.
set(CMAKE_C_COMPILER gcc)
set(CMAKE_CXX_COMPILER g++)
