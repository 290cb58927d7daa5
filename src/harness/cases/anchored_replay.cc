#include "harness/cases/anchored_replay.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "harness/compare/comparison.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr double kStretchTolerance = 0.01;
constexpr double kLongestStretch = 1e8;
constexpr std::size_t kEventsNamed = 3;
constexpr std::size_t kEditsNamed = 6;

std::string SubjectOf(const PointGap& gap) {
  if (!gap.field.starts_with("pawns")) return Quoted(gap.name);
  if (gap.field.ends_with("feet")) return gap.name + "'s feet";
  if (gap.field.ends_with("head")) return gap.name + "'s head";
  return gap.name + (gap.field.ends_with("[0].position") ? "'s left hand" : "'s right hand");
}

// Such as "missing item.pickup, ball (2 times)" and "new pawn.contact, wall".
std::vector<std::string> EventPhrases(const std::vector<LoneEvent>& lone) {
  std::vector<std::pair<std::string, int>> counts;
  int others = 0;
  for (const LoneEvent& event : lone) {
    const std::string text = (event.in_first ? "missing " : "new ") + event.text;
    const auto known = std::find_if(counts.begin(), counts.end(),
                                    [&](const auto& count) { return count.first == text; });
    if (known != counts.end()) {
      ++known->second;
    } else if (counts.size() < kEventsNamed) {
      counts.emplace_back(text, 1);
    } else {
      ++others;
    }
  }
  std::vector<std::string> phrases;
  for (const auto& [text, count] : counts)
    phrases.push_back(count == 1 ? text : absl::StrFormat("%s (%d times)", text, count));
  if (others > 0) phrases.push_back(absl::StrFormat("%d more", others));
  return phrases;
}

std::string EditsText(const std::vector<FieldDifference>& edits) {
  std::vector<std::string> phrases;
  for (const auto& [field, then, now] : std::span(edits).first(std::min(edits.size(), kEditsNamed)))
    phrases.push_back(absl::StrFormat("%s was %s, and is %s", field, then, now));
  if (edits.size() > kEditsNamed)
    phrases.push_back(absl::StrFormat("%d more", edits.size() - kEditsNamed));
  return "the scene differs from the baseline's: " + absl::StrJoin(phrases, "; ");
}

}  // namespace

Status CheckAnchor(const VerifyOptions& options) {
  if (!options.anchor) return {};
  if (!(*options.anchor > 0 && *options.anchor <= kLongestStretch))
    return Error{absl::StrFormat("the anchor must be over 0 seconds, not %g", *options.anchor)};
  return options.bless ? Error{"a run in anchored stretches cannot be blessed"} : Status();
}

Result<std::unique_ptr<AnchoredReplay>> AnchoredReplay::Open(const Case& played, const Scene& scene,
                                                             const VerifyOptions& options) {
  const Path file = played.folder / kBaselineName;
  PS_ASSIGN(auto baseline, BaselineReader::Open(file));
  const schema::BaselineHeader& header = baseline->header();
  if (header.ticks_per_anchor() <= 0) {
    return FileError(file,
                     "is of version 1, which has no states to restart from. Bless the case first, "
                     "in the level as it was");
  }
  if (header.tick_rate() != scene.tick_rate()) {
    return FileError(file, absl::StrFormat("is at %d Hz, so it cannot anchor a run at %d Hz",
                                           header.tick_rate(), scene.tick_rate()));
  }
  const double tolerance = options.tolerance.value_or(
      played.message.has_tolerance() ? played.message.tolerance() : kStretchTolerance);
  return std::make_unique<AnchoredReplay>(file, std::move(baseline), scene,
                                          options.anchor.value_or(0), tolerance);
}

AnchoredReplay::AnchoredReplay(Path file, std::unique_ptr<BaselineReader> baseline,
                               const Scene& scene, double seconds, double tolerance)
    : file_(std::move(file)),
      baseline_(std::move(baseline)),
      grafter_(baseline_->header().anchor_scene(), scene),
      points_(tolerance) {
  baseline_->anchors = &anchor_pieces_;
  notes_ = grafter_.Notes();
  const auto edits = DiffFacts(baseline_->facts(), Internals::Of(scene)->facts);
  if (!edits.empty()) notes_.insert(notes_.begin(), EditsText(edits));
  const int step = baseline_->header().ticks_per_anchor();
  const double apart = static_cast<double>(step) / scene.tick_rate();
  const double anchors = std::max(std::floor(seconds / apart + 0.5), 1.0);
  ticks_per_stretch_ = static_cast<std::int64_t>(anchors) * step;
  if (anchors * apart == seconds) return;
  notes_.push_back(
      absl::StrFormat("the baseline has a state every %g s, so the stretches are %g s long", apart,
                      anchors * apart));
}

void AnchoredReplay::AfterTick(LiveTick& live) {
  if (status_ && !other_length_) status_ = Step(live);
}

Status AnchoredReplay::Step(LiveTick& live) {
  PS_ASSIGN(const bool more, baseline_->Next());
  if (!more || baseline_->tick != live.tick) {
    other_length_ = OnlyOneHas(live, false);
    return {};
  }
  if (live.tick == 0) points_.ExcuseItems(*baseline_, live);
  events_.Add(baseline_->events.value_or(std::span<const Event>()), live.world().events());
  stretch_.to = live.time;
  const bool same = SameHash(*baseline_, live);
  if (!same && baseline_->sampled) {
    points_.Update(*baseline_, live);
    NoteGaps(live);
    NoteLone(live);
  }
  if (live.tick == 0 || live.tick % ticks_per_stretch_ != 0) return {};

  EndStretch();
  if (const Status read = anchor_.ReadUpTo(live.tick, anchor_pieces_); !read)
    return FileError(file_, read.error().message);
  if (!same) grafter_.Graft(anchor_, Internals::Of(live.world()));
  points_.ExcuseItems(*baseline_, live.Update());
  return {};
}

void AnchoredReplay::Begin(const LiveTick& live, const Vec3& position) {
  if (begun_ && stretch_.tick < live.tick) return;
  begun_ = true;
  stretch_.tick = live.tick;
  stretch_.time = live.time;
  stretch_.position = ToPublic(position);
}

void AnchoredReplay::NoteGaps(const LiveTick& live) {
  for (const PointGap& gap : points_.gaps()) {
    stretch_.metres = std::max(stretch_.metres, gap.metres);
    // The feet stand for the head and the hands that go along with them.
    const double weight = gap.metres * (gap.field.ends_with("feet") ? 2 : 1);
    if (weight <= heaviest_) continue;
    Begin(live, gap.second);
    farthest_ = SubjectOf(gap);
    heaviest_ = weight;
  }
}

// One that lies still is no difference to the player.
void AnchoredReplay::NoteLone(const LiveTick& live) {
  for (const LonePoint& point : points_.lone()) {
    std::optional<Vec3>& start = lone_.try_emplace(point.name, point.position).first->second;
    if (!start || (point.position - *start).norm() < kSettling) continue;
    start.reset();
    if (!begun_) Begin(live, point.position);
    if (lone_phrases_.size() == kEventsNamed) continue;
    lone_phrases_.push_back(
        absl::StrFormat("%s %s", Quoted(point.name),
                        point.in_first ? "moved, and is now gone" : "is new, and moves"));
  }
}

void AnchoredReplay::EndStretch() {
  const std::vector<LoneEvent> lone = events_.Take();
  for (const LoneEvent& event : lone) {
    if (std::exchange(begun_, true) && event.tick >= stretch_.tick) continue;
    stretch_.tick = event.tick;
    stretch_.time = event.time;
    stretch_.position = event.position;
  }
  std::vector<std::string> phrases = std::exchange(lone_phrases_, {});
  if (!farthest_.empty()) {
    phrases.insert(phrases.begin(),
                   absl::StrFormat("%s off by up to %.3f m", farthest_, stretch_.metres));
  }
  for (std::string& phrase : EventPhrases(lone)) phrases.push_back(std::move(phrase));
  stretch_.text = absl::StrJoin(phrases, "; ");
  stretch_.events = static_cast<int>(lone.size());
  if (!phrases.empty()) different_.push_back(stretch_);
  ++stretches_;
  stretch_ = {.from = stretch_.to, .to = stretch_.to};
  farthest_.clear();
  heaviest_ = 0;
  lone_.clear();
  begun_ = false;
}

Status AnchoredReplay::Finish(Verdict& verdict) {
  PS_TRY(status_);
  if (!other_length_) {
    PS_ASSIGN(const bool more, baseline_->Next());
    if (more) other_length_ = OnlyOneHas(*baseline_, true);
  }
  if (stretch_.to > stretch_.from || stretches_ == 0) EndStretch();
  std::stable_sort(different_.begin(), different_.end(), [](const Stretch& a, const Stretch& b) {
    // To the centimetre, so that rounding does not outweigh the events.
    return std::pair(std::floor(a.metres * 100 + 0.5), a.events) >
           std::pair(std::floor(b.metres * 100 + 0.5), b.events);
  });
  verdict.divergence = other_length_;
  verdict.stretches = stretches_;
  verdict.different_stretches = different_;
  verdict.run.notes.insert(verdict.run.notes.end(), notes_.begin(), notes_.end());
  return {};
}

}  // namespace playspace
