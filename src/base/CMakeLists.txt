if(WIN32)
  set(system os_windows.c)
else()
  set(system os_posix.c)
endif()
snowstack_module(base
  SOURCES diagnostics.c document.c encoding.c hash.c mem.c number.c os.c ${system} path.c span.c
          splice.c text.c value.c
  USES m PRIVATE_USES Iconv::Iconv PkgConfig::utf8proc PkgConfig::xxhash)
