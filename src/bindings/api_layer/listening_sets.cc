#include "bindings/api_layer/listening_sets.h"

#include <algorithm>
#include <utility>

namespace playspace::api_layer {
namespace {

// A direction on a stick is made from the stick by the runtime, and is no path of ours.
std::optional<std::string_view> PathForOurs(const GameBinding& binding) {
  if (!binding.control) return std::nullopt;
  const std::string_view path = binding.path;
  if (binding.control->part != Control::Part::kWhole) return path.substr(0, path.rfind('/'));
  const bool other_pose = binding.control->action == Action::kGripPose && SourceOf(path) != "grip";
  return other_pose ? std::nullopt : std::optional(path);
}

}  // namespace

Result<ListeningSets::Set> ListeningSets::SetFor(XrActionSet games, std::uint32_t priority) {
  if (std::exchange(frozen_, false)) sets_.clear();
  if (const auto found = sets_.find(games); found != sets_.end()) return found->second;
  auto set = std::make_shared<openxr::ActionSet>(instance_);
  const std::string number = std::to_string(++made_);
  PS_TRY(set->CreateActions("playspace_layer_" + number, "Playspace recorder " + number, priority));
  return sets_[games] = std::move(set);
}

Status ListeningSets::Bind(const Set& set, Action action, Side side, std::string_view path,
                           Suggested& all) const {
  PS_ASSIGN(const XrPath whole,
            openxr::ToPath(instance_, openxr::HandPath(side).append("/").append(path)));
  const auto same = [&](const XrActionSuggestedBinding& other) {
    return other.action == (*set)[action] && other.binding == whole;
  };
  if (std::none_of(all.begin(), all.end(), same)) all.push_back({(*set)[action], whole});
  return {};
}

Status ListeningSets::BindTwins(const std::string& profile, const GameActions& game,
                                Suggested& all) {
  const std::vector<GameBinding>& bindings = game.profiles.at(profile);
  const openxr::ControllerLayout* layout = openxr::FindLayout(profile);
  for (const GameBinding& binding : bindings) {
    const std::uint32_t priority = game.PriorityOf(binding.set, {});
    if (priority == 0 && !priorities_change_) continue;
    PS_ASSIGN(const Set twin, SetFor(binding.set, priority));
    if (const auto path = PathForOurs(binding))
      PS_TRY(Bind(twin, binding.control->action, binding.side, *path, all));
    // Some runtimes take a whole source with any part of it, and others only that part. So the twin
    // binds the other parts too, unless that could take them from another set of the game's.
    if (layout == nullptr) continue;
    for (const openxr::Suggestion& ours : layout->controls) {
      if (!ours.IsFor(binding.side) || SourceOf(ours.path) != SourceOf(binding.path)) continue;
      const bool in_use = std::ranges::any_of(bindings, [&](const GameBinding& other) {
        return other.set != binding.set && other.side == binding.side && other.control &&
               other.control->action == ours.action;
      });
      if (!in_use) PS_TRY(Bind(twin, ours.action, binding.side, ours.path, all));
    }
  }
  return {};
}

Status ListeningSets::SuggestBeside(const XrInteractionProfileSuggestedBinding& games,
                                    const std::string& profile, const GameActions& game) {
  if (!game.profiles.contains(profile)) return {};
  Suggested all(games.suggestedBindings, games.suggestedBindings + games.countSuggestedBindings);
  PS_ASSIGN(const Set base, SetFor(XR_NULL_HANDLE, 0));
  if (const openxr::ControllerLayout* layout = openxr::FindLayout(profile)) {
    for (const openxr::Suggestion& ours : layout->Suggestions()) {
      for (const Side side : {kLeft, kRight}) {
        if (ours.IsFor(side)) PS_TRY(Bind(base, ours.action, side, ours.path, all));
      }
    }
  } else {
    // Of a controller that we do not know, only the game's own paths are sure to exist.
    for (const GameBinding& binding : game.profiles.at(profile)) {
      PS_TRY(Bind(base, Action::kGripPose, binding.side, "input/grip/pose", all));
      if (const auto path = PathForOurs(binding))
        PS_TRY(Bind(base, binding.control->action, binding.side, *path, all));
    }
  }
  PS_TRY(BindTwins(profile, game, all));

  XrInteractionProfileSuggestedBinding both = games;
  both.countSuggestedBindings = static_cast<std::uint32_t>(all.size());
  both.suggestedBindings = all.data();
  return openxr::Check(openxr::xrSuggestInteractionProfileBindings(instance_, &both),
                       "xrSuggestInteractionProfileBindings for " + profile);
}

Status ListeningSets::SuggestAlone(openxr::Extensions extensions) {
  PS_ASSIGN(const Set base, SetFor(XR_NULL_HANDLE, 0));
  return base->SuggestBindings(extensions, {});
}

std::vector<ListeningSets::Set> ListeningSets::AttachBeside(std::span<const XrActionSet> games) {
  frozen_ = true;
  attached_ = sets_;
  std::erase_if(attached_, [&](const auto& set) {
    return set.first != XR_NULL_HANDLE && std::ranges::count(games, set.first) == 0;
  });
  std::vector<Set> ours;
  for (const auto& [twin_of, set] : attached_) ours.push_back(set);
  return ours;
}

XrResult ListeningSets::Sync(XrSession session, const XrActionsSyncInfo& games) {
  const auto twin_of = [&](XrActionSet set) -> XrActionSet {
    const auto found = attached_.find(set);
    return found != attached_.end() ? found->second->handle() : XR_NULL_HANDLE;
  };
  const std::span given(games.activeActionSets, games.countActiveActionSets);
  active_.assign(given.begin(), given.end());
  for (const auto& [set, subaction] : given) active_.push_back({twin_of(set), subaction});
  active_.push_back({twin_of(XR_NULL_HANDLE), XR_NULL_PATH});
  // Our actions are only for the hands.
  const auto not_ours = [&](const XrActiveActionSet& twin) {
    if (twin.actionSet == XR_NULL_HANDLE) return true;
    const openxr::ActionSet& any = *attached_.begin()->second;
    return twin.subactionPath != XR_NULL_PATH && twin.subactionPath != any.hand(kLeft) &&
           twin.subactionPath != any.hand(kRight);
  };
  active_.erase(std::remove_if(active_.begin() + std::ssize(given), active_.end(), not_ours),
                active_.end());
  XrActionsSyncInfo both{games.type, games.next, static_cast<std::uint32_t>(active_.size()),
                         active_.data()};

  openxr::SetPriorities changed;
  const auto* games_changed = static_cast<const openxr::SetPriorities*>(games.next);
  if (games_changed != nullptr && games_changed->type == changed.type) {
    priorities_.clear();
    for (const auto& entry : std::span(games_changed->entries, games_changed->count)) {
      priorities_.push_back(entry);
      if (twin_of(entry.set) != XR_NULL_HANDLE)
        priorities_.push_back({twin_of(entry.set), entry.priority});
    }
    changed = {changed.type, games_changed->next, static_cast<std::uint32_t>(priorities_.size()),
               priorities_.data()};
    both.next = &changed;
  }
  return openxr::xrSyncActions(session, &both);
}

}  // namespace playspace::api_layer
