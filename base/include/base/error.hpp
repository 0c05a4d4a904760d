// The error that a running program meets. Any layer throws it; the VM adds the place.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ant {

/// QBasic's error numbers, as `ERR` reports them. `ERROR n` can raise any from 1 to 255.
enum class ErrorCode : std::uint8_t {
  Fatal = 0, ///< Ends the run whatever `ON ERROR` says: a limit, an interrupt, a diverged replay.
  NextWithoutFor = 1,
  Syntax = 2,
  ReturnWithoutGosub = 3,
  OutOfData = 4,
  IllegalFunctionCall = 5,
  Overflow = 6,
  OutOfMemory = 7,
  LabelNotDefined = 8,
  SubscriptOutOfRange = 9,
  DuplicateDefinition = 10,
  DivisionByZero = 11,
  TypeMismatch = 13,
  OutOfStringSpace = 14,
  NoResume = 19,
  ResumeWithoutError = 20,
  OutOfStackSpace = 28,
  FieldOverflow = 50,
  BadFileNumber = 52,
  FileNotFound = 53,
  BadFileMode = 54,
  FileAlreadyOpen = 55,
  DeviceIo = 57,
  FileAlreadyExists = 58,
  BadRecordLength = 59,
  DiskFull = 61,
  InputPastEnd = 62,
  BadRecordNumber = 63,
  BadFileName = 64,
  TooManyFiles = 67,
  PermissionDenied = 70,
  FeatureUnavailable = 73,
  PathFileAccess = 75,
  PathNotFound = 76,
};

/// The usual short text for an error number, such as "division by zero".
std::string_view describe(ErrorCode code);

class RuntimeError : public std::runtime_error {
public:
  RuntimeError(ErrorCode code, const std::string& message)
      : std::runtime_error(message), code_(code) {}

  [[nodiscard]] ErrorCode code() const { return code_; }

private:
  ErrorCode code_;
};

[[noreturn]] void throw_error(ErrorCode code, fmt::string_view format, fmt::format_args args);

/// Throws a RuntimeError. The message starts in lower case and names the cause.
template <typename... Args>
[[noreturn]] void fail(ErrorCode code, fmt::format_string<Args...> format, Args&&... args) {
  throw_error(code, format, fmt::make_format_args(args...));
}

} // namespace ant
