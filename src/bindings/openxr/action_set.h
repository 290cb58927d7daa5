// What lives as long as an instance: the action set, with each action made for both hands.
#pragma once

#include "openxr/bindings.h"
#include "openxr/calls.h"

namespace playspace::openxr {

class ActionSet {
 public:
  explicit ActionSet(XrInstance instance) : instance_(instance) {}

  Status CreateActions();
  Status SuggestBindings(std::span<const Binding> host_bindings) const;

  XrInstance instance() const { return instance_; }
  XrActionSet handle() const { return set_.get(); }
  XrPath hand(Side side) const { return hands_[side]; }
  XrAction operator[](Action action) const { return actions_[static_cast<std::size_t>(action)]; }

 private:
  std::vector<Binding> OurBindings() const;

  XrInstance instance_;
  Owned<XrActionSet> set_{xrDestroyActionSet};  // The actions go with it.
  std::array<XrPath, 2> hands_{};
  std::array<XrAction, kActionSpecs.size()> actions_{};
};

}  // namespace playspace::openxr
