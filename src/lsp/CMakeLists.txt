pkg_check_modules(cjson REQUIRED IMPORTED_TARGET libcjson)
snowstack_module(lsp
  SOURCES actions.c buffer.c colours.c completion.c describe.c hover.c messages.c rpc.c server.c uri.c
  PUBLIC server.h
  PRIVATE_USES replay view PkgConfig::cjson)
