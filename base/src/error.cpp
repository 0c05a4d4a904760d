#include "base/error.hpp"

namespace ant {

std::string_view describe(ErrorCode code) {
  switch (code) {
  case ErrorCode::Fatal: return "fatal error";
  case ErrorCode::NextWithoutFor: return "NEXT without FOR";
  case ErrorCode::Syntax: return "syntax error";
  case ErrorCode::ReturnWithoutGosub: return "RETURN without GOSUB";
  case ErrorCode::OutOfData: return "out of DATA";
  case ErrorCode::IllegalFunctionCall: return "illegal function call";
  case ErrorCode::Overflow: return "overflow";
  case ErrorCode::OutOfMemory: return "out of memory";
  case ErrorCode::LabelNotDefined: return "label not defined";
  case ErrorCode::SubscriptOutOfRange: return "subscript out of range";
  case ErrorCode::DuplicateDefinition: return "duplicate definition";
  case ErrorCode::DivisionByZero: return "division by zero";
  case ErrorCode::TypeMismatch: return "type mismatch";
  case ErrorCode::OutOfStringSpace: return "out of string space";
  case ErrorCode::NoResume: return "no RESUME";
  case ErrorCode::ResumeWithoutError: return "RESUME without error";
  case ErrorCode::OutOfStackSpace: return "out of stack space";
  case ErrorCode::FieldOverflow: return "FIELD overflow";
  case ErrorCode::BadFileNumber: return "bad file name or number";
  case ErrorCode::FileNotFound: return "file not found";
  case ErrorCode::BadFileMode: return "bad file mode";
  case ErrorCode::FileAlreadyOpen: return "file already open";
  case ErrorCode::DeviceIo: return "device I/O error";
  case ErrorCode::FileAlreadyExists: return "file already exists";
  case ErrorCode::BadRecordLength: return "bad record length";
  case ErrorCode::DiskFull: return "disk full";
  case ErrorCode::InputPastEnd: return "input past end of file";
  case ErrorCode::BadRecordNumber: return "bad record number";
  case ErrorCode::BadFileName: return "bad file name";
  case ErrorCode::TooManyFiles: return "too many files";
  case ErrorCode::PermissionDenied: return "permission denied";
  case ErrorCode::FeatureUnavailable: return "feature unavailable";
  case ErrorCode::PathFileAccess: return "path or file access error";
  case ErrorCode::PathNotFound: return "path not found";
  }
  return "unprintable error";
}

void throw_error(ErrorCode code, fmt::string_view format, fmt::format_args args) {
  throw RuntimeError(code, fmt::vformat(format, args));
}

} // namespace ant
