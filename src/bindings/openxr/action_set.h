// The action set, with each action made for both hands. It lives as long as the instance.
#pragma once

#include "bindings/openxr/bindings.h"
#include "bindings/openxr/calls.h"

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
  Owned<XrActionSet> set_{xrDestroyActionSet};  // Destroying it destroys the actions.
  std::array<XrPath, 2> hands_{};
  std::array<XrAction, kActionSpecs.size()> actions_{};
};

}  // namespace playspace::openxr
