// The action set, with each action made for both hands. It lives as long as the instance.
#pragma once

#include "bindings/openxr/bindings.h"
#include "bindings/openxr/calls.h"

namespace playspace::openxr {

class ActionSet {
 public:
  explicit ActionSet(XrInstance instance) : instance_(instance) {}

  // At priority 0, a host's set shares a control at 0 and takes it over above that.
  Status CreateActions(std::string_view name, std::string_view label, std::uint32_t priority = 0);
  // Suggests every profile that an instance with those extensions has.
  Status SuggestBindings(Extensions extensions, std::span<const Binding> host_bindings) const;

  XrInstance instance() const { return instance_; }
  XrActionSet handle() const { return set_.get(); }
  XrPath hand(Side side) const { return hands_[side]; }
  XrAction operator[](Action action) const { return actions_[static_cast<std::size_t>(action)]; }

 private:
  std::vector<Binding> OurBindings(Extensions extensions) const;

  XrInstance instance_;
  Owned<XrActionSet> set_{xrDestroyActionSet};  // Destroying it destroys the actions.
  std::array<XrPath, 2> hands_{};
  std::array<XrAction, kActionSpecs.size()> actions_{};
};

}  // namespace playspace::openxr
