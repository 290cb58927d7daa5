// Errors are returned as values. The library never reports one by throwing, printing or exiting.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace playspace {

// Why a call failed.
struct Error {
  std::string message;  // Text for a person. It names the cause, and the file and place if any.
};

// The result of a call that returns no value: success, or an Error. The default is success.
class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(Error error) : error_(std::move(error)) {}

  // Returns true on success, as does the conversion to bool.
  bool ok() const { return !error_.has_value(); }
  explicit operator bool() const { return ok(); }
  // Returns the error. Calling this when ok() is true is undefined behaviour.
  const Error& error() const { return *error_; }

 private:
  std::optional<Error> error_;
};

// The result of a call that returns a value: either a T, or an Error.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  // Returns true if there is a value, as does the conversion to bool.
  bool ok() const { return value_.has_value(); }
  explicit operator bool() const { return ok(); }
  // Returns the error. Its message is empty when ok() is true.
  const Error& error() const { return error_; }

  // These give access to the value. Calling one when ok() is false is undefined behaviour.
  T& operator*() & { return *value_; }
  const T& operator*() const& { return *value_; }
  T operator*() && { return *std::move(value_); }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }

 private:
  std::optional<T> value_;
  Error error_;
};

}  // namespace playspace
