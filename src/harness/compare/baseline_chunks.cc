// Reads a baseline of version 1, which has every field on every tick, and no events.
#include "harness/compare/baseline.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

class ChunkBaseline final : public BaselineReader {
 public:
  ChunkBaseline(ChunkReader chunks, schema::BaselineHeader header)
      : BaselineReader(std::move(chunks), std::move(header)) {}

  Result<bool> Next() override {
    if (++row_ >= chunk_.hashes_size()) {
      PS_ASSIGN(const bool more, ReadChunk(chunk_));
      if (!more) return false;
      if (!Unpack()) return Malformed();
      row_ = 0;
    }
    SetTick(chunk_.first_tick() + row_);
    hash = chunk_.hashes(row_);
    unit = row_ + 1 < chunk_.hashes_size() ? 1 / StepsPerUnit(false) : 0;
    return true;
  }

  StateTable& Values() override {
    const auto stored = [&](int field) {
      return chunk_.steps(field * chunk_.hashes_size() + row_);
    };
    cells_.clear();
    for (int field = 0; field < std::ssize(names_); ++field) {
      cells_.push_back({unit > 0 ? static_cast<double>(stored(field)) / StepsPerUnit(false)
                                 : chunk_.last_values(field)});
    }
    for (const std::uint32_t field : chunk_.text_fields()) {
      cells_[field] = {.text = chunk_.texts(static_cast<int>(stored(static_cast<int>(field)))),
                       .is_text = true};
    }
    table_.SetAll({names_, cells_});
    return table_;
  }

 private:
  // Decodes the chunk's deltas into values, in place. Returns false if the chunk is malformed.
  bool Unpack() {
    if (!chunk_.field_names().empty())
      names_.assign(chunk_.field_names().begin(), chunk_.field_names().end());
    const int ticks = chunk_.hashes_size();
    if (ticks == 0 || chunk_.last_values_size() != std::ssize(names_) ||
        chunk_.steps_size() != std::ssize(names_) * ticks ||
        chunk_.first_tick() > std::int64_t{1} << 60U) {
      return false;
    }
    auto& values = *chunk_.mutable_steps();
    for (int field = 0; field < std::ssize(names_); ++field) {
      std::uint64_t sum = 0;
      for (int at = field * ticks; at < (field + 1) * ticks; ++at) {
        sum += static_cast<std::uint64_t>(values[at]);
        values[at] = static_cast<std::int64_t>(sum);
      }
    }
    return std::all_of(
        chunk_.text_fields().begin(), chunk_.text_fields().end(), [&](std::int64_t field) {
          return field < std::ssize(names_) &&
                 std::all_of(
                     values.begin() + field * ticks, values.begin() + (field + 1) * ticks,
                     [&](std::int64_t text) { return text >= 0 && text < chunk_.texts_size(); });
        });
  }

  schema::BaselineChunk chunk_;
  int row_ = 0;
  std::vector<std::string> names_;
  std::vector<Cell> cells_;
  StateTable table_;
};

}  // namespace

std::unique_ptr<BaselineReader> ReaderOfChunks(ChunkReader chunks, schema::BaselineHeader header) {
  return std::make_unique<ChunkBaseline>(std::move(chunks), std::move(header));
}

}  // namespace playspace
