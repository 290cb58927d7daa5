#include "harness/compare/baseline.h"

#include <fmt/format.h>

#include <cmath>

#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr int kTicksPerChunk = 256;
constexpr std::size_t kValuesPerChunk = 1U << 20U;
// The scene's facts have to fit in one chunk. A larger scene stores none, so a divergence cannot
// name its edits.
constexpr std::size_t kMostFacts = 50'000;

std::int64_t Millionths(double number) {
  return std::isnan(number)
             ? 0
             : static_cast<std::int64_t>(std::floor(std::clamp(number, -1e12, 1e12) * 1e6 + 0.5));
}

}  // namespace

BaselineWriter::BaselineWriter(OutputFile file, const Scene& scene,
                               std::uint32_t behaviour_revision)
    : chunks_(std::move(file), kBaselineFormat) {
  schema::BaselineHeader header;
  header.set_behaviour_revision(behaviour_revision);
  header.set_tick_rate(scene.tick_rate());
  const std::vector<SceneFact>& facts = Internals::Of(scene)->facts;
  for (std::size_t i = 0; i < facts.size() && facts.size() <= kMostFacts; ++i) {
    schema::SceneFact& fact = *header.add_scene();
    fact.set_name(facts[i].name);
    fact.set_value(facts[i].value);
  }
  chunks_.Write(header);
}

void BaselineWriter::Add(TickRecord& record) {
  const Row row = record.Values();
  if (!std::equal(names_.begin(), names_.end(), row.names.begin(), row.names.end())) {
    Flush();
    names_.assign(row.names.begin(), row.names.end());
    for (const std::string& name : names_) chunk_.add_field_names(name);
  }
  const bool first = chunk_.hashes().empty();
  if (first) chunk_.set_first_tick(record.tick);
  chunk_.add_hashes(record.hash);
  chunk_.clear_last_values();
  for (std::uint32_t i = 0; i < row.cells.size(); ++i) {
    const Cell& cell = row.cells[i];
    chunk_.add_last_values(cell.number);
    if (!cell.is_text) {
      values_.push_back(Millionths(cell.number));
      continue;
    }
    if (first) chunk_.add_text_fields(i);
    const auto& texts = chunk_.texts();
    values_.push_back(std::find(texts.begin(), texts.end(), cell.text) - texts.begin());
    if (values_.back() == texts.size()) chunk_.add_texts(std::string(cell.text));
  }
  if (chunk_.hashes_size() == kTicksPerChunk || values_.size() > kValuesPerChunk) Flush();
}

void BaselineWriter::Flush() {
  if (chunk_.hashes().empty()) return;
  for (std::size_t field = 0; field < names_.size(); ++field) {
    std::int64_t last = 0;
    for (std::size_t at = field; at < values_.size(); at += names_.size()) {
      chunk_.add_steps(values_[at] - std::exchange(last, values_[at]));
    }
  }
  chunks_.Write(chunk_);
  chunk_.Clear();
  values_.clear();
}

Status BaselineWriter::Close() {
  Flush();
  return chunks_.Close();
}

Result<std::unique_ptr<BaselineReader>> BaselineReader::Open(const Path& file) {
  PS_ASSIGN(ChunkReader chunks, ChunkReader::Open(file, kBaselineFormat));
  auto reader = std::make_unique<BaselineReader>(std::move(chunks));
  PS_TRY(reader->ReadChunk(reader->header_));
  if (reader->header_.tick_rate() <= 0) return FileError(file, "has no tick rate");
  return reader;
}

Result<bool> BaselineReader::ReadChunk(google::protobuf::Message& message) {
  PS_ASSIGN(const bool more, chunks_.Next());
  if (!chunks_.losses().empty()) return Error{chunks_.losses()[0]};
  if (more) PS_TRY(chunks_.Parse(message));
  return more;
}

// Decodes the chunk's deltas into values, in place. Returns false if the chunk is malformed.
bool BaselineReader::Unpack() {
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

Result<bool> BaselineReader::Next() {
  if (++row_ >= chunk_.hashes_size()) {
    PS_ASSIGN(const bool more, ReadChunk(chunk_));
    if (!more) return false;
    if (!Unpack())
      return FileError(chunks_.path(), fmt::format("chunk {} is malformed", chunks_.index()));
    row_ = 0;
  }
  tick = chunk_.first_tick() + row_;
  time = static_cast<double>(tick) / header_.tick_rate();
  hash = chunk_.hashes(row_);
  rounded = row_ + 1 < chunk_.hashes_size();
  return true;
}

std::vector<SceneFact> BaselineReader::facts() const {
  std::vector<SceneFact> facts;
  for (const schema::SceneFact& fact : header_.scene())
    facts.push_back({fact.name(), fact.value()});
  return facts;
}

Row BaselineReader::Values() {
  const auto stored = [&](int field) { return chunk_.steps(field * chunk_.hashes_size() + row_); };
  cells_.clear();
  for (int field = 0; field < std::ssize(names_); ++field) {
    cells_.push_back(
        {rounded ? static_cast<double>(stored(field)) / 1e6 : chunk_.last_values(field)});
  }
  for (const std::uint32_t field : chunk_.text_fields()) {
    cells_[field] = {.text = chunk_.texts(static_cast<int>(stored(static_cast<int>(field)))),
                     .is_text = true};
  }
  return {names_, cells_};
}

}  // namespace playspace
