// Adds runs to a report page. Each run is played a second time for that, which determinism makes
// safe, so a run without a report pays nothing.
#pragma once

#include <optional>

#include "harness/cases/case_file.h"
#include "harness/report/track.h"

namespace playspace {

// Returns no page if `file` is empty.
Result<std::optional<Page>> CreatePage(const Path& file);

// Each returns the number of the run's blob.
Result<int> AddCaseTrack(Page& page, const Case& played, const Scene& scene, const Verdict& verdict,
                         std::size_t budget, const VerifyOptions& options);
Result<int> AddDiffTrack(Page& page, const std::array<Path, 2>& files,
                         const std::optional<Divergence>& divergence, const Path& scene);

}  // namespace playspace
