// Includes the whole C++ interface except the OpenXR adapter, which is in openxr.h. Start reading
// at world.h.
#pragma once

#include "playspace/axes.h"
#include "playspace/bench.h"
#include "playspace/explore.h"
#include "playspace/harness.h"
#include "playspace/narrative.h"
#include "playspace/network.h"
#include "playspace/portable_math.h"
#include "playspace/recording.h"
#include "playspace/script.h"
#include "playspace/suite.h"
#include "playspace/summary.h"
#include "playspace/world.h"
