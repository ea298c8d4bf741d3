snowstack_module(campaign TARGET campaign_checks
  SOURCES audit.c crowd.c report.c sloppy.c steady.c
  USES solve)

add_executable(campaign main.c)
target_link_libraries(campaign PRIVATE campaign_checks)
