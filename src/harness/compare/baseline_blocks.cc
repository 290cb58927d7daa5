// Reads a baseline of version 2, which has only the parts of the state that change.
#include "harness/compare/baseline.h"
#include "harness/compare/event_text.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

using Block = schema::BaselineBlock;

// A part that moves farther between two samples, in metres, has jumped and is not blended.
constexpr double kLongestBlend = 1.5;

class BlockBaseline final : public BaselineReader {
 public:
  BlockBaseline(ChunkReader chunks, schema::BaselineHeader own_header)
      : BaselineReader(std::move(chunks), std::move(own_header)) {
    compact = header().compact();
    events = events_;
  }

  Result<bool> Next() override {
    for (++row_; row_ >= TickCount(); row_ = 0) {
      PS_ASSIGN(const bool more, ReadChunk(block_));
      if (!more) return false;
      if (!BeginBlock()) return Malformed();
    }
    SetTick(block_.first_tick() + row_);
    hash = compact ? block_.short_hashes(row_) : block_.hashes(row_);
    if (tick > sample_tick_) BeginSample();
    sampled = tick == sample_tick_;
    unit = compact || row_ + 1 < TickCount() ? 1 / StepsPerUnit(compact) : 0;
    ReadEvents();
    return true;
  }

  StateTable& Values() override {
    std::erase_if(unshown_, [&](int number) {
      Show(parts_[number]);
      return !(parts_[number].unshown = Blends(parts_[number]));
    });
    return table_;
  }

 private:
  struct StoredLayout {
    const Layout* layout = nullptr;
    std::vector<bool> is_text;
  };
  struct Sample {
    const StoredLayout* stored = nullptr;  // Null for a part that is not there.
    std::vector<std::int64_t> steps{};
    std::vector<double> exact{};  // Empty unless the file has them.
  };
  struct Part {
    int number = 0;  // In the table.
    Sample next{};   // At `sample_tick_`.
    Sample last{};   // At the sample before, in a compact baseline.
    std::int64_t changed_at = -1;
    bool unshown = false;
  };

  int TickCount() const { return compact ? block_.short_hashes_size() : block_.hashes_size(); }

  bool BeginBlock() {
    for (const std::string& text : block_.texts()) texts_.push_back(table_.Keep(text));
    for (const std::string& path : block_.parts()) parts_.push_back({table_.PartAt(path)});
    for (const Block::Layout& given : block_.layouts()) {
      StoredLayout& stored = layouts_.emplace_back();
      stored.layout =
          table_.Keep(std::vector<std::string>(given.names().begin(), given.names().end()));
      stored.is_text.resize(given.names_size());
      for (const std::uint32_t field : given.text_fields()) {
        if (field >= stored.is_text.size()) return false;
        stored.is_text[field] = true;
      }
    }
    if (anchors != nullptr)
      anchors->insert(anchors->end(), block_.anchors().begin(), block_.anchors().end());
    sample_ = -1;
    next_run_ = next_event_ = 0;
    running_.clear();
    sample_tick_ = std::min(sample_tick_, block_.first_tick() - 1);
    return block_.first_tick() >= 0 && block_.first_tick() < std::int64_t{1} << 60U &&
           std::all_of(block_.runs().begin(), block_.runs().end(),
                       [&](const Block::Run& run) { return IsValid(run); });
  }

  bool IsValid(const Block::Run& run) const {
    if (run.part() >= parts_.size() || run.samples() == 0) return false;
    if (!run.has_layout()) return true;
    if (run.layout() >= layouts_.size()) return false;
    const auto fields = std::ssize(layouts_[run.layout()].is_text);
    return run.steps_size() == fields * run.samples() &&
           (run.last_values().empty() || run.last_values_size() == fields);
  }

  void BeginSample() {
    const std::int64_t stride = header().ticks_per_sample();
    last_sample_tick_ = sample_tick_;
    sample_tick_ =
        std::min((tick + stride - 1) / stride * stride, block_.first_tick() + TickCount() - 1);
    ++sample_;
    while (next_run_ < block_.runs_size() && block_.runs(next_run_).first_sample() <= sample_)
      running_.push_back(&block_.runs(next_run_++));
    std::erase_if(running_, [&](const Block::Run* run) {
      const std::int64_t at = sample_ - run->first_sample();
      if (at < run->samples()) Apply(*run, at);
      return at + 1 >= run->samples();
    });
  }

  void Apply(const Block::Run& run, std::int64_t at) {
    Part& part = parts_[run.part()];
    if (compact) part.last = part.next;
    part.changed_at = sample_tick_;
    if (!std::exchange(part.unshown, true)) unshown_.push_back(static_cast<int>(run.part()));
    Sample& next = part.next;
    next.stored = run.has_layout() ? &layouts_[run.layout()] : nullptr;
    next.steps.resize(next.stored != nullptr ? next.stored->is_text.size() : 0);
    for (int field = 0; field < std::ssize(next.steps); ++field) {
      // Unsigned, since a damaged file's sums may overflow.
      const auto step = run.steps(static_cast<int>(std::int64_t{field} * run.samples() + at));
      next.steps[field] = static_cast<std::int64_t>(static_cast<std::uint64_t>(next.steps[field]) +
                                                    static_cast<std::uint64_t>(step));
    }
    next.exact.clear();
    if (at + 1 == run.samples())
      next.exact.assign(run.last_values().begin(), run.last_values().end());
  }

  bool Blends(const Part& part) const { return !sampled && part.changed_at == sample_tick_; }

  double NumberOf(const Sample& sample, std::size_t field) const {
    return sample.exact.empty() ? static_cast<double>(sample.steps[field]) / StepsPerUnit(compact)
                                : sample.exact[field];
  }

  // Whether it went smoothly from its last sample to its next.
  bool IsSmooth(const Part& part) const {
    const StoredLayout* stored = part.last.stored;
    if (stored == nullptr || stored != part.next.stored) return false;
    for (std::size_t field = 0; field < stored->is_text.size(); ++field) {
      const double change = std::fabs(NumberOf(part.next, field) - NumberOf(part.last, field));
      if (change > (stored->is_text[field] ? 0 : kLongestBlend)) return false;
    }
    return true;
  }

  void Show(const Part& part) {
    const Sample& shown = Blends(part) ? part.last : part.next;
    const double blend = Blends(part) && IsSmooth(part)
                             ? static_cast<double>(tick - last_sample_tick_) /
                                   static_cast<double>(sample_tick_ - last_sample_tick_)
                             : 0;
    cells_.clear();
    for (std::size_t field = 0; field < shown.steps.size(); ++field) {
      if (shown.stored->is_text[field]) {
        cells_.push_back({.text = TextAt(shown.steps[field]), .is_text = true});
        continue;
      }
      const double from = NumberOf(shown, field);
      cells_.push_back({blend > 0 ? from + (NumberOf(part.next, field) - from) * blend : from});
    }
    table_.Set(part.number, shown.stored != nullptr ? shown.stored->layout : nullptr, cells_);
  }

  std::string_view TextAt(std::int64_t number) const {
    return number >= 0 && number < std::ssize(texts_) ? texts_[number] : "";
  }

  void ReadEvents() {
    events_.clear();
    for (; next_event_ < block_.events_size() &&
           block_.events(next_event_).tick() <= static_cast<std::uint32_t>(row_);
         ++next_event_) {
      const Block::Event& stored = block_.events(next_event_);
      const std::optional<EventType> type = EventTypeNamed(TextAt(stored.type()));
      if (!type) continue;  // From a later release.
      Event& event = events_.emplace_back(Event{tick, time, *type, stored.player(), stored.hand()});
      if (const auto& at = stored.position(); at.size() == 3)
        event.position = {at[0], at[1], at[2]};
      event.value = stored.value();
      event.actor = TextAt(stored.actor());
      event.tag = TextAt(stored.tag());
      event.detail = TextAt(stored.detail());
      event.other = TextAt(stored.other());
    }
    events = events_;
  }

  StateTable table_;
  std::vector<std::string_view> texts_;
  std::deque<StoredLayout> layouts_;
  std::vector<Part> parts_;
  std::vector<int> unshown_;  // The parts that the table does not have as they are now.

  Block block_;
  int row_ = 0;
  std::int64_t sample_ = -1;       // Counted from the block's first.
  std::int64_t sample_tick_ = -1;  // Of that sample: this tick or a later one.
  std::int64_t last_sample_tick_ = -1;
  int next_run_ = 0;
  int next_event_ = 0;
  std::vector<const Block::Run*> running_;
  std::vector<Event> events_;
  std::vector<Cell> cells_;
};

}  // namespace

std::unique_ptr<BaselineReader> ReaderOfBlocks(ChunkReader chunks, schema::BaselineHeader header) {
  return std::make_unique<BlockBaseline>(std::move(chunks), std::move(header));
}

}  // namespace playspace
