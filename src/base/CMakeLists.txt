if(WIN32)
  set(system child_windows.c os_windows.c os_windows_streams.c recode_windows.c)
elseif(EMSCRIPTEN)
  set(system child_web.c os_posix.c os_web.c recode_iconv.c)
else()
  find_package(Iconv REQUIRED)
  set(system child_posix.c os_posix.c os_disk.c recode_iconv.c)
  set(system_libraries Iconv::Iconv)
endif()
snowstack_module(base
  SOURCES child.c date.c diagnostics.c document.c draft.c encoding.c endings.c hash.c mem.c mount.c number.c
          os.c ${system} path.c span.c splice.c text.c value.c
  USES m PRIVATE_USES ${system_libraries} PkgConfig::utf8proc PkgConfig::xxhash)
