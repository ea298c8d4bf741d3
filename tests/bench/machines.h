#pragma once

/* Prints what a tick costs with ten machines in use, and with them at rest. */
void report_machines(void);
