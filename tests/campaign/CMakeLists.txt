snowstack_script_test(campaign_tool test_tool.py)
snowstack_test(campaign SOURCES test_campaign.c USES campaign)
