find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(drawing "${PROJECT_SOURCE_DIR}/assets/package/snowstack.svg")
set(icon "${PROJECT_BINARY_DIR}/snowstack.ico")
foreach(size 16 24 32 48 64 256)
  list(APPEND draw_sizes COMMAND "${RSVG_CONVERT}" -w ${size} -o icon-${size}.png "${drawing}")
endforeach()
add_custom_command(OUTPUT "${icon}" DEPENDS "${drawing}" ${draw_sizes}
  COMMAND "${ICOTOOL}" -c -o "${icon}" icon-16.png icon-24.png icon-32.png icon-48.png icon-64.png
          --raw icon-256.png)

enable_language(RC)
set(manifest "${CMAKE_CURRENT_LIST_DIR}/snowstack.manifest")
set(script "${PROJECT_BINARY_DIR}/snowstack.rc")
configure_file("${CMAKE_CURRENT_LIST_DIR}/snowstack.rc" "${script}" @ONLY)
set_source_files_properties("${script}" PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
add_library(resources OBJECT "${script}")
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")

# A program is either windowed, and cmd.exe does not wait for it, or it opens a console. So there is
# one of each. Given the bare name, a terminal tries .com before .exe.
add_executable(snowstack_console src/cli/main.c)
target_link_libraries(snowstack_console PRIVATE cli)
set_target_properties(snowstack_console PROPERTIES OUTPUT_NAME snowstack SUFFIX .com)
set_target_properties(snowstack PROPERTIES WIN32_EXECUTABLE ON)
foreach(program snowstack snowstack_console)
  target_link_libraries(${program} PRIVATE resources)
  target_link_options(${program} PRIVATE LINKER:--stack,0x800000) # 8 MB, as on Linux
endforeach()

# MinGW's C runtime and threads are linked in.
add_licence(mingw-w64 /usr/share/doc/mingw-w64-common/copyright)
add_archive(ZIP snowstack snowstack_console)
