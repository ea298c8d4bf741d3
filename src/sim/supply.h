/* Where balls come from: the map at tick 0, and then the igloos or a checkpoint. */
#pragma once

#include "sim/tick.h"

void supply_start(Sim *sim);

/* Gives new balls once there has been no active one for a moment, while the level's balls last. */
void supply_refill(Sim *sim);
