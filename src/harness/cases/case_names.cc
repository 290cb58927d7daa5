#include "harness/cases/case_names.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "harness/cases/event_fields.h"
#include "harness/cases/expectations.h"
#include "harness/compare/event_text.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t kMostFreeDetails = 1000;

bool AnyContains(const Texts& texts, const std::string& part) {
  return std::any_of(texts.begin(), texts.end(),
                     [&](const std::string& text) { return text.find(part) != std::string::npos; });
}

Texts WordsOf(const std::string& text) {
  return absl::StrSplit(text, absl::ByAnyChar(" \",:0123456789"), absl::SkipEmpty());
}

EventFields FieldsOfEvent(const schema::Expectation& e) {
  return FieldsOf(EventTypeNamed(e.event()).value_or(EventType{})).value_or(EventFields{});
}

// Whether it can be met with no such event at all.
bool PassesWithNone(const schema::Expectation& e) {
  return e.has_count() ? e.count() == 0 : e.has_at_most() && e.at_least() == 0;
}

}  // namespace

CaseNameCheck::CaseNameCheck(const Case& played, const Simulation& simulation)
    : played_(played), simulation_(simulation), matched_(played.message.expect_size()) {
  known_.Add(simulation);
}

void CaseNameCheck::Add(const Input& input) {
  if (const auto* command = std::get_if<Command>(&input)) known_.Add(*command);
}

void CaseNameCheck::AfterTick(std::span<const Event> events) {
  // What the rules have just submitted is in no input.
  if (simulation_.pending().rules_ran) {
    for (const Command& command : simulation_.pending().commands) known_.Add(command);
  }
  for (const Event& event : events) {
    known_.Add(event);
    const bool is_free =
        event.type == EventType::kCommandRefused || event.type == EventType::kGameEvent;
    if (is_free && free_details_.size() < kMostFreeDetails) free_details_.insert(event.detail);
    for (int i = 0; i < played_.message.expect_size(); ++i)
      matched_[i] = matched_[i] || Matches(played_.message.expect(i), event);
  }
}

void CaseNameCheck::Note(const std::string& path, const std::string& text) {
  notes_.push_back(played_.ErrorAt(path, text).message);
}

Status CaseNameCheck::CheckName(const std::string& name, std::string_view what, const Texts& names,
                                const std::string& path) const {
  if (name.empty() || std::find(names.begin(), names.end(), name) != names.end()) return {};
  return played_.ErrorAt(path,
                         fmt::format("there is no {} {}{}", what, Quoted(name),
                                     names.empty() ? ", nor any other" : DidYouMean(name, names)));
}

Status CaseNameCheck::CheckPlayer(int player, const std::string& path) const {
  const std::set<int>& players = known_.players();
  if (players.contains(player)) return {};
  if (players.empty()) return played_.ErrorAt(path, "no player ever joins");
  const int nearest = *std::min_element(players.begin(), players.end(), [&](int a, int b) {
    return std::abs(a - player) < std::abs(b - player);
  });
  return played_.ErrorAt(
      path, fmt::format("player {} never joins; did you mean player {}?", player, nearest));
}

Status CaseNameCheck::CheckBeforeRun() const {
  for (int i = 0; i < played_.message.start_size(); ++i) {
    const schema::Start& start = played_.message.start(i);
    PS_TRY(CheckName(start.seat(), "seat", known_.Of(KnownNames::kSeat),
                     fmt::format("start[{}].seat", i)));
    PS_TRY(CheckName(start.rope(), "rope", known_.Of(KnownNames::kRope),
                     fmt::format("start[{}].rope", i)));
  }
  return {};
}

Status CaseNameCheck::CheckStart(const schema::Start& start, const std::string& path) {
  PS_TRY(CheckPlayer(start.player(), path + ".player"));
  for (int i = 0; i < start.holds_size(); ++i) {
    const schema::HeldItem& held = start.holds(i);
    const std::string at = fmt::format("{}.holds[{}]", path, i);
    PS_TRY(CheckName(held.item(), "item", known_.Of(KnownNames::kItem), at + ".item"));
    PS_TRY(CheckName(held.component(), "component", known_.ComponentsOf(held.item(), simulation_),
                     at + ".component"));
  }
  if (start.feet().empty() && (start.has_heading() || !start.velocity().empty() ||
                               !start.lean().empty() || !start.up().empty()))
    Note(path, "without feet, its heading, velocity, lean and up do nothing");
  return {};
}

Status CaseNameCheck::CheckDetail(const schema::Expectation& e, const std::string& path) {
  const EventFields fields = FieldsOfEvent(e);
  const std::string& wanted = e.detail();
  Texts texts = fields.phrases;
  for (std::string& name : known_.Of(fields.detail)) texts.push_back(std::move(name));
  const auto refuse = [&](const std::string& part, const Texts& like) {
    return played_.ErrorAt(path, fmt::format("{} never has {} in its detail{}", e.event(),
                                             Quoted(part), DidYouMean(part, like)));
  };
  if (fields.detail_is == EventFields::Detail::kOneOf)
    return AnyContains(texts, wanted) ? Status() : refuse(wanted, texts);
  if (fields.detail_is == EventFields::Detail::kSentence) {
    for (const std::string& word : WordsOf(wanted)) {
      if (!AnyContains(texts, word)) return refuse(word, WordsOf(absl::StrJoin(texts, " ")));
    }
    return {};
  }
  for (const std::string& seen : free_details_) {
    const std::size_t at = absl::AsciiStrToLower(seen).find(absl::AsciiStrToLower(wanted));
    if (at == std::string::npos) continue;
    const std::string like = seen.substr(at, wanted.size());
    return like == wanted ? Status() : refuse(wanted, {like});
  }
  if (PassesWithNone(e))
    Note(
        path,
        fmt::format(
            "no event had this text, and its spelling cannot be checked; without it, any {} counts",
            e.event() == "command.refused" ? "refused command" : e.event()));
  return {};
}

// Each filter has a name that exists, but one event has to match them all.
Status CaseNameCheck::CheckTogether(const schema::Expectation& e, const std::string& path) const {
  const std::uint32_t kinds = FieldsOfEvent(e).actor;
  if (!e.tag().empty() && known_.Is(e.actor(), kinds & KnownNames::kActor) &&
      !known_.Is(e.actor(), kinds & ~KnownNames::kActor)) {
    Texts tags = known_.TagsOf(e.actor());
    std::erase(tags, "");
    if (std::find(tags.begin(), tags.end(), e.tag()) == tags.end()) {
      return played_.ErrorAt(
          path + ".tag", fmt::format("{} has {}", Quoted(e.actor()),
                                     tags.empty() ? "no tag" : "the tag " + Quoted(tags.front())));
    }
  }
  if (e.other().empty()) return {};
  if (e.other() == e.actor() && !known_.Is(e.other(), KnownNames::kActor | KnownNames::kPawn))
    return played_.ErrorAt(path + ".other", "an item cannot hit itself");
  Texts details;
  for (const auto& [kind, word] : {std::pair{KnownNames::kActor, "actor"},
                                   {KnownNames::kItem, "item"},
                                   {KnownNames::kPawn, "pawn"}}) {
    if (known_.Is(e.other(), kind)) details.emplace_back(word);
  }
  if (AnyContains(details, e.detail())) return {};
  return played_.ErrorAt(path + ".detail", fmt::format("for an impact on {} it is {}",
                                                       Quoted(e.other()), Quoted(details.at(0))));
}

Status CaseNameCheck::CheckEvent(const schema::Expectation& e, const std::string& path) {
  const EventFields fields = FieldsOfEvent(e);
  const auto check = [&](const char* field, const std::string& name,
                         std::uint32_t kinds) -> Status {
    const std::string at = fmt::format("{}.{}", path, field);
    if (name.empty()) return {};
    if (kinds == 0) return played_.ErrorAt(at, fmt::format("{} never has one", e.event()));
    if (known_.Is(name, kinds)) return {};
    return played_.ErrorAt(
        at, fmt::format("nothing that {} could have as its {} is named {}{}", e.event(), field,
                        Quoted(name), DidYouMean(name, known_.Of(kinds))));
  };
  if (e.has_player() && !fields.has_player)
    return played_.ErrorAt(path + ".player", fmt::format("{} never has one", e.event()));
  PS_TRY(check("actor", e.actor(), fields.actor));
  PS_TRY(check("tag", e.tag(), fields.tag));
  PS_TRY(check("other", e.other(), fields.other));
  if (!e.detail().empty()) PS_TRY(CheckDetail(e, path + ".detail"));
  PS_TRY(CheckTogether(e, path));
  // A scene may have been mended by taking the thing out, so this is no error.
  const bool needs_thing = fields.actor != 0 && (fields.actor & KnownNames::kActor) == 0 &&
                           !e.event().starts_with("pawn.");
  if (needs_thing && PassesWithNone(e) && known_.Of(fields.actor).empty())
    Note(path, fmt::format("this run has nothing that could raise {}", e.event()));
  return {};
}

Status CaseNameCheck::CheckExpectation(const schema::Expectation& e, const std::string& path) {
  if (e.has_player()) PS_TRY(CheckPlayer(e.player(), path + ".player"));
  if (e.has_event()) return CheckEvent(e, path);
  if (e.has_comfort() && known_.players().empty()) return CheckPlayer(0, path);
  PS_TRY(CheckName(e.item(), "item", known_.Of(KnownNames::kItem), path + ".item"));
  PS_TRY(CheckName(e.drone(), "drone", known_.Of(KnownNames::kDrone), path + ".drone"));
  if ((e.has_never_inside() || e.has_never_mode()) && !e.has_player() &&
      known_.players().size() > 1)
    Note(path, "without `player` it is about player 0 alone, and there are others");
  for (const auto& [mode, kind, thing] :
       {std::tuple{schema::Expectation::SEATED, KnownNames::kSeat, "seat"},
        {schema::Expectation::ROPED, KnownNames::kRope, "rope"}}) {
    if (e.has_never_mode() && e.never_mode() == mode && known_.Of(kind).empty())
      Note(path, fmt::format("the scene has no {}, so no pawn could be in that mode", thing));
  }
  return {};
}

Result<Texts> CaseNameCheck::Finish() {
  known_.Add(simulation_);
  const schema::Case& message = played_.message;
  for (int i = 0; i < message.start_size(); ++i)
    PS_TRY(CheckStart(message.start(i), fmt::format("start[{}]", i)));
  for (int i = 0; i < message.expect_size(); ++i) {
    if (!matched_[i]) PS_TRY(CheckExpectation(message.expect(i), fmt::format("expect[{}]", i)));
  }
  if (message.mover_time() > 0 && simulation_.config().level.movers.empty())
    Note("mover_time", "the scene has no mover");
  return notes_;
}

}  // namespace playspace
