// Puts runs on a page. Each is played a second time for it, which determinism makes safe, so a run
// without a report pays nothing.
#pragma once

#include <optional>

#include "replay/case_file.h"
#include "report/film.h"

namespace playspace {

// Empty for an empty path.
Result<std::optional<Page>> CreatePage(const Path& file);
// An error if an output would replace one of the case's files.
Status CheckNotInput(const Path& output, const Case& played);

// Each returns the number of the run's blob.
Result<int> FilmCase(Page& page, const Case& played, const Scene& scene, const Verdict& verdict,
                     std::size_t budget, const Progress& progress);
Result<int> FilmDiff(Page& page, const std::array<Path, 2>& files,
                     const std::optional<Divergence>& divergence, const Path& scene);

}  // namespace playspace
