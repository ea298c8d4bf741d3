add_library(campaign_checks STATIC audit.c crowd.c sloppy.c steady.c)
target_link_libraries(campaign_checks PUBLIC solve)

add_executable(campaign main.c report.c)
target_link_libraries(campaign PRIVATE campaign_checks)
set_target_properties(campaign PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

snowstack_script_test(campaign_tool test_tool.py)
snowstack_test(campaign SOURCES test_campaign.c USES campaign_checks)
