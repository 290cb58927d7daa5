#include "harness/compare/baseline_writer.h"

#include <cmath>

#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr int kSamplesPerBlock = 256;
constexpr std::size_t kValuesPerBlock = 1U << 20U;
constexpr int kCompactSamplesPerSecond = 10;
constexpr int kCompactAnchorSeconds = 5;
// The scene's facts have to fit in one chunk. A larger scene stores none, so a divergence cannot
// name its edits.
constexpr std::size_t kMostFacts = 50'000;

std::int64_t InSteps(double number, double steps_per_unit) {
  if (std::isnan(number)) return 0;
  return static_cast<std::int64_t>(
      std::floor(std::clamp(number, -1e12, 1e12) * steps_per_unit + 0.5));
}

// It divides the time between anchors, so that each of those is on a sample.
int CompactStride(int tick_rate) {
  int stride = std::max(tick_rate / kCompactSamplesPerSecond, 1);
  while (kCompactAnchorSeconds * tick_rate % stride != 0) ++stride;
  return stride;
}

}  // namespace

BaselineWriter::BaselineWriter(OutputFile file, const Scene& scene, bool compact,
                               std::uint32_t behaviour_revision)
    : chunks_(std::move(file), kBaselineFormat), table_(compact), anchors_(scene) {
  header_.set_behaviour_revision(behaviour_revision);
  header_.set_tick_rate(scene.tick_rate());
  header_.set_compact(compact);
  if (Internals::RulesOf(scene)) header_.set_with_rules(true);
  header_.set_ticks_per_sample(compact ? CompactStride(scene.tick_rate()) : 1);
  header_.set_ticks_per_anchor(scene.tick_rate() * (compact ? kCompactAnchorSeconds : 1));
  *header_.mutable_anchor_scene() = anchors_.scene();
  const std::vector<SceneFact>& facts = Internals::Of(scene)->facts;
  for (std::size_t i = 0; i < facts.size() && facts.size() <= kMostFacts; ++i) {
    schema::SceneFact& fact = *header_.add_scene();
    fact.set_name(facts[i].name);
    fact.set_value(facts[i].value);
  }
  chunks_.Write(header_);
  NumberOf("");  // So that an event need not store an empty one.
}

std::uint32_t BaselineWriter::NumberOf(std::string_view text) {
  if (const auto known = texts_.find(text); known != texts_.end()) return known->second;
  block_.add_texts(std::string(text));
  return texts_.emplace(text, texts_.size()).first->second;
}

std::uint32_t BaselineWriter::NumberOf(const StatePart& part) {
  const auto [entry, is_new] = layouts_.try_emplace(part.layout, layouts_.size());
  if (!is_new) return entry->second;
  schema::BaselineBlock::Layout& layout = *block_.add_layouts();
  for (std::uint32_t field = 0; field < part.cells.size(); ++field) {
    layout.add_names(part.layout->names[field]);
    if (part.cells[field].is_text) layout.add_text_fields(field);
  }
  return entry->second;
}

void BaselineWriter::AddEvent(const Event& event) {
  schema::BaselineBlock::Event& stored = *block_.add_events();
  stored.set_tick(ticks_);
  stored.set_type(NumberOf(Name(event.type)));
  stored.set_player(event.player);
  stored.set_hand(event.hand);
  // Few bits of each are worth keeping, and the zeros in the rest compress away.
  for (const double part : {event.position.x, event.position.y, event.position.z})
    stored.add_position(static_cast<float>(std::floor(part * 128 + 0.5) / 128));
  if (event.value != 0) stored.set_value(static_cast<float>(event.value));
  if (!event.actor.empty()) stored.set_actor(NumberOf(event.actor));
  if (!event.tag.empty()) stored.set_tag(NumberOf(event.tag));
  if (!event.detail.empty()) stored.set_detail(NumberOf(event.detail));
  if (!event.other.empty()) stored.set_other(NumberOf(event.other));
  values_ += 10;
}

void BaselineWriter::AddAnchor(LiveTick& tick) {
  anchors_.Write(Internals::Of(tick.world()), [&](const schema::Anchor& piece, bool last) {
    block_.add_anchors(piece.SerializeAsString());
    if (last) return;
    // More is to come than one chunk should hold.
    schema::BaselineBlock alone;
    alone.mutable_anchors()->Swap(block_.mutable_anchors());
    chunks_.Write(alone);
  });
}

void BaselineWriter::Add(LiveTick& tick) {
  if (ticks_ == 0) block_.set_first_tick(tick.tick);
  if (header_.compact()) {
    block_.add_short_hashes(static_cast<std::uint32_t>(tick.hash));
  } else {
    block_.add_hashes(tick.hash);
  }
  for (const Event& event : tick.world().events()) AddEvent(event);
  ++ticks_;
  // On every tick, since any may turn out to be the last.
  table_.Update(Internals::Of(tick.world()));
  if (tick.tick > 0 && tick.tick % header_.ticks_per_anchor() == 0) AddAnchor(tick);
  sampled_ = false;
  if (tick.tick % header_.ticks_per_sample() != 0) return;
  AddSample();
  if (samples_ == kSamplesPerBlock || values_ > kValuesPerBlock) Flush();
}

void BaselineWriter::AddSample() {
  StateTable& table = table_.table();
  while (parts_.size() < table.parts().size()) {
    block_.add_parts(table.parts()[parts_.size()].path);
    parts_.emplace_back();
  }
  for (const int number : table.TakeChanged()) {
    const StatePart& now = table.parts()[number];
    Part& part = parts_[number];
    const bool goes_on = part.run >= 0 && runs_[part.run].layout == now.layout &&
                         runs_[part.run].first_sample + runs_[part.run].samples == samples_;
    if (!goes_on) {
      part.run = static_cast<int>(runs_.size());
      runs_.push_back({number, now.layout, samples_});
      if (now.layout != nullptr) NumberOf(now);
    }
    OpenRun& run = runs_[part.run];
    ++run.samples;
    part.last.resize(now.cells.size());
    for (std::size_t field = 0; field < now.cells.size(); ++field) {
      const Cell& cell = now.cells[field];
      const std::int64_t value = cell.is_text
                                     ? NumberOf(cell.text)
                                     : InSteps(cell.number, StepsPerUnit(header_.compact()));
      run.steps.push_back(value - std::exchange(part.last[field], value));
    }
    values_ += now.cells.size();
  }
  ++samples_;
  sampled_ = true;
}

void BaselineWriter::Flush() {
  for (int index = 0; index < std::ssize(runs_); ++index) {
    const OpenRun& open = runs_[index];
    schema::BaselineBlock::Run& run = *block_.add_runs();
    run.set_part(open.part);
    if (open.layout != nullptr) run.set_layout(layouts_[open.layout]);
    run.set_first_sample(open.first_sample);
    run.set_samples(open.samples);
    const std::size_t fields = open.steps.size() / open.samples;
    for (std::size_t field = 0; field < fields; ++field) {
      for (std::size_t at = field; at < open.steps.size(); at += fields)
        run.add_steps(open.steps[at]);
    }
    if (parts_[open.part].run != index) continue;
    parts_[open.part].run = -1;
    if (header_.compact()) continue;
    for (const Cell& cell : table_.table().parts()[open.part].cells)
      run.add_last_values(cell.number);
  }
  chunks_.Write(block_);
  block_.Clear();
  runs_.clear();
  ticks_ = samples_ = 0;
  values_ = 0;
}

Status BaselineWriter::Close() {
  if (!sampled_) AddSample();
  if (ticks_ > 0) Flush();
  return chunks_.Close();
}

}  // namespace playspace
