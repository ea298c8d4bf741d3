snowstack_module(base SOURCES hash.c mem.c USES m PRIVATE_USES PkgConfig::xxhash)
