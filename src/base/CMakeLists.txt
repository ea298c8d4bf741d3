snowstack_module(base
  SOURCES diagnostics.c document.c encoding.c hash.c mem.c number.c os.c path.c span.c
          splice.c text.c value.c
  USES m PRIVATE_USES PkgConfig::xxhash)
