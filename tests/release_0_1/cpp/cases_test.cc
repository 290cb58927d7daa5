// The cases that 0.1 shipped in replays/.
#include "support.h"

namespace playspace::release_0_1 {
namespace {

// Across behaviour revisions a baseline is judged to within 1 cm. The solver has been corrected
// since, so a case with items is held only to its expectations.
TEST(Release01Cases, All26MeetTheirExpectationsAndThoseWithNoItemsTheirBaselines) {
  const std::vector<Path> cases = Must(FindCases(Frozen("replays")));
  EXPECT_EQ(cases.size(), 26U);
  for (const Path& folder : cases) {
    SCOPED_TRACE(folder.filename().string());
    const Verdict verdict = Must(VerifyCase(folder));
    EXPECT_GT(verdict.run.expectations, 0);
    for (const Failure& unmet : verdict.run.unmet_expectations) ADD_FAILURE() << unmet.text;
    for (const Failure& broken : verdict.run.broken_invariants) ADD_FAILURE() << broken.text;
    if (!World(Must(Scene::Load(folder / "scene.txtpb"))).Items().empty()) continue;
    EXPECT_FALSE(verdict.divergence)
        << "at tick " << verdict.divergence->tick << ": " << verdict.divergence->reason;
  }
}

}  // namespace
}  // namespace playspace::release_0_1
