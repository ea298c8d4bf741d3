snowstack_module(campaign
  SOURCES audit.c crowd.c report.c sloppy.c steady.c
  USES solve)

add_executable(campaign_tool main.c)
target_link_libraries(campaign_tool PRIVATE campaign)
set_target_properties(campaign_tool PROPERTIES OUTPUT_NAME campaign)
