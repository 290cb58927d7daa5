// Buttons, and the functions that they call through the router. docs/router.md describes them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "playspace/transform.h"

namespace playspace {

struct FunctionStatus {
  bool on = false;
  bool available = true;

  bool operator==(const FunctionStatus&) const = default;
};

// What a request asks a function to be.
enum class Wish : std::uint8_t { kOn, kOff, kFlip };

// How a remote finds its function.
struct Link {
  enum class By : std::uint8_t {
    kOwnActor,      // The target with the name of the actor that the button is on.
    kPawn,          // The target with the name of the pawn that pressed it.
    kActorName,     // The target with the name `target`.
    kFunctionName,  // The only target that has the function.
    kNickname,      // The target with the nickname `target`.
    kManual,        // As by name, but straight to the target: no status and no checks.
  };
  By by = By::kActorName;
  std::string target{};
  std::string function{};
};

// Ids start at 1 and are never used again.
struct FunctionView {
  int id = 0;
  int target_id = 0;
  FunctionStatus status{};
};

struct RemoteView {
  int id = 0;
  int function_id = 0;                     // 0 while it is not connected.
  std::optional<FunctionStatus> status{};  // Its copy, for a button to show.
  std::string refusal{};                   // Why its last request was refused, if it was.
  // For a button:
  Transform pose{};  // Of its face, pushed in as far as it is.
  double depth = 0;  // From 0 to 1.
  bool down = false;
};

}  // namespace playspace
