// The whole public interface. Start reading at world.h.
#pragma once

#include "playspace/harness.h"
#include "playspace/recording.h"
#include "playspace/script.h"
#include "playspace/world.h"
