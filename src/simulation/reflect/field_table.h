// A struct as a flat row of named values, for diffs and baselines.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/reflect/fields.h"

namespace playspace {

struct FieldDifference;

struct Cell {
  double number = 0;
  std::string_view text;  // Points into the source struct, which must outlive the cell.
  bool is_text = false;

  // The shortest text that reads back exactly.
  std::string ToString() const;
  bool SameBits(const Cell& other) const;
};

class FieldTable {
 public:
  // Names are slow to make, so they are made again only when a list grows or shrinks.
  template <class T>
  void Fill(const T& value) {
    const std::vector<std::size_t>& old_shape = shapes_[newest_shape_];
    newest_shape_ ^= 1U;
    FillCells(value);
    reshaped_ = names_.empty() || shape() != old_shape;
    if (reshaped_) FillNames(value);
  }

  // The two halves of Fill, for a caller that keeps the names of each shape.
  template <class T>
  void FillCells(const T& value) {
    cells_.clear();
    shapes_[newest_shape_].clear();
    Add(value);
  }
  template <class T>
  void FillNames(const T& value) {
    names_.clear();
    naming_ = true;
    FillCells(value);
    naming_ = false;
  }

  // Each cell's path, such as "pawns[0].body.feet.y".
  const std::vector<std::string>& names() const { return names_; }
  const std::vector<Cell>& cells() const { return cells_; }
  // The length of every list in it. Two values of one type and shape have the same names.
  const std::vector<std::size_t>& shape() const { return shapes_[newest_shape_]; }
  // Whether the last Fill changed the names.
  bool reshaped() const { return reshaped_; }

  template <class T>
  void operator()(std::string_view name, const T& value) {
    if (!naming_) return Add(value);
    const std::size_t parent = path_.size();
    path_.append(parent == 0 ? "" : ".").append(name);
    Add(value);
    path_.resize(parent);
  }

 private:
  template <class T>
  void Add(const T& value) {
    if constexpr (std::same_as<T, std::string>) {
      AddCell({.text = value, .is_text = true});
    } else if constexpr (std::is_enum_v<T> && requires { Name(value); }) {
      AddCell({.text = Name(value), .is_text = true});
    } else if constexpr (Scalar<T>) {
      AddCell({.number = static_cast<double>(value)});
    } else if constexpr (kIsA<T, std::optional>) {
      shapes_[newest_shape_].push_back(value ? 1 : 0);
      if (value) Add(*value);
    } else if constexpr (kIsArray<T> || kIsA<T, std::vector>) {
      shapes_[newest_shape_].push_back(value.size());
      const std::size_t parent = path_.size();
      for (std::size_t i = 0; i < value.size(); ++i) {
        if (naming_) path_.append("[").append(std::to_string(i)).append("]");
        Add(value[i]);
        if (naming_) path_.resize(parent);
      }
    } else {
      Fields(value, *this);
    }
  }

  void AddCell(const Cell& cell) {
    cells_.push_back(cell);
    if (naming_) names_.push_back(path_);
  }

  std::vector<std::string> names_;
  std::vector<Cell> cells_;
  std::array<std::vector<std::size_t>, 2> shapes_;  // Every list's length, now and last time.
  unsigned newest_shape_ = 0;
  std::string path_;
  bool naming_ = false;
  bool reshaped_ = false;
};

struct Row {
  std::span<const std::string> names;
  std::span<const Cell> cells;
};

// The fields that differ, matched by name. Numbers closer than `resolution` count as equal; at 0
// they must have the same bits.
std::vector<FieldDifference> DiffRows(const Row& first, const Row& second, double resolution);

}  // namespace playspace
