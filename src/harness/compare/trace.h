// What a run writes for other tools: the trace, a CSV row per tick and player, the same for items,
// and the events.
#pragma once

#include <memory>
#include <string>

#include "harness/compare/tick_record.h"
#include "io/files/file.h"

namespace playspace {

std::string TraceHeader();
std::string TraceRows(const World& world);
Result<std::unique_ptr<TickReader>> OpenTrace(const Path& file);

std::string ItemTraceHeader();
// A row for each item and drone.
std::string ItemTraceRows(const World& world);

// A JSON object and a line end for each event of the last tick.
std::string EventLines(const World& world);

}  // namespace playspace
