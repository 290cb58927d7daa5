// Why something was refused. Refusals are part of ordinary play, so the text is kept off the heap.
#pragma once

#include <array>
#include <string_view>

namespace playspace {

// A name from the scene or a command, to be formatted as Quoted does.
struct InQuotes {
  std::string_view name;
};

// An empty Reason means that nothing was refused.
class Reason {
 public:
  Reason() = default;
  Reason(const char* text) { Append(text); }
  template <class... Parts>
  static Reason Of(const Parts&... parts) {
    Reason reason;
    (reason.Append(parts), ...);
    return reason;
  }

  bool empty() const { return size_ == 0; }
  std::string_view text() const { return {letters_.data(), size_}; }

 private:
  void Append(std::string_view text);
  void Append(InQuotes quoted);

  // Room for a sentence with two names in it, which Quoted cuts short.
  std::array<char, 248> letters_{};
  std::size_t size_ = 0;
};

}  // namespace playspace
