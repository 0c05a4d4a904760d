#include "core/files.hpp"

#include "core/number_text.hpp"

#include <algorithm>

namespace ant::stdlib::core {
namespace {

constexpr std::int64_t max_record_length = 32767;
constexpr std::size_t longest_piece = 1U << 16U;
/// How much output may go by before the program hears that the disk is full.
constexpr std::int64_t bytes_between_saves = 1 << 16;

/// As OPEN spells it.
std::string_view name_of(FileMode mode) {
  constexpr std::string_view names[] = {"RANDOM", "INPUT", "OUTPUT", "APPEND", "BINARY"};
  return names[static_cast<std::size_t>(mode)];
}

void check_number(std::int64_t number) {
  if (number < 1 || number > max_file_number) {
    fail(ErrorCode::BadFileNumber, "bad file number: #{} is not from 1 to {}", number,
         max_file_number);
  }
}

/// In capitals, if the name is like "SCRN:" or "COM1:300,N,8".
std::string device_name(vm::Text name) {
  const std::string device = to_upper(name.slice(0, 5).utf8());
  return device.size() == 5 && device.back() == ':' ? device : "";
}

} // namespace

void fail_on_mode(const OpenFile& file, std::string_view statement) {
  fail(ErrorCode::BadFileMode, "bad file mode: {} cannot use #{}, as \"{}\" is open FOR {}",
       statement, file.number, file.name, name_of(file.mode));
}

void fail_past_end(const OpenFile& file) {
  fail(ErrorCode::InputPastEnd, "input past the end of file \"{}\"", file.name);
}

std::string Files::full_name(vm::Text name) const {
  std::string text = name.utf8();
  text.erase(text.find_last_not_of(' ') + 1); // As a STRING * n leaves them.
  if (text.empty() || text.contains('\0')) {
    fail(ErrorCode::BadFileName, "bad file name: it {}",
         text.empty() ? "is empty" : "holds CHR$(0)");
  }
  std::replace(text.begin(), text.end(), '\\', '/');
  return text.front() == '/' ? text : state_.folder + text;
}

void Files::open(std::int64_t number, vm::Text name, FileMode mode, std::int64_t record_length) {
  check_number(number);
  if (const OpenFile* other = find(number)) {
    fail(ErrorCode::FileAlreadyOpen, "file already open: #{} is \"{}\"", number, other->name);
  }
  if (record_length < 1 || record_length > max_record_length) {
    fail(ErrorCode::IllegalFunctionCall, "the record length must be from 1 to {}, not {}",
         max_record_length, record_length);
  }
  OpenFile file{.number = number, .name = full_name(name), .mode = mode};
  const std::string device = device_name(name);
  if (device == "SCRN:" || device == "CONS:" ||
      (mode == FileMode::Output && name.utf8() == "CON")) {
    file.mode = FileMode::Output;
    file.is_screen = true;
  } else if (device == "KYBD:" || device.starts_with("COM") || device.starts_with("LPT")) {
    fail(ErrorCode::FeatureUnavailable, "the device {} is not supported", device);
  } else {
    disk_.drop(number);
    if (mode == FileMode::Input) {
      outside_.ask(Source::FileAction, [&](std::string& /*answer*/) { disk_.open(file); });
    } else {
      outside_.change([&] { disk_.open(file); });
    }
  }
  if (file.mode == FileMode::Append) {
    file.position = length(file);
  }
  file.record.resize(file.mode == FileMode::Random ? record_length : 0);
  state_.files.push_back(std::move(file));
}

void Files::close(std::int64_t number) {
  check_number(number);
  const OpenFile* file = find(number);
  if (file == nullptr) {
    return;
  }
  const bool may_have_written = file->mode != FileMode::Input && !file->is_screen;
  std::erase_if(state_.files, [&](const OpenFile& open) { return open.number == number; });
  std::erase_if(state_.fields, [&](const FieldBinding& field) { return field.file == number; });
  try {
    if (may_have_written) {
      outside_.change([&] { disk_.save(number); });
    }
  } catch (const RuntimeError&) {
    disk_.drop(number);
    throw;
  }
  disk_.drop(number);
}

void Files::close_all() {
  while (!state_.files.empty()) {
    close(state_.files.front().number);
  }
}

OpenFile& Files::get(std::int64_t number) const {
  OpenFile* file = find(number);
  if (file == nullptr) {
    fail(ErrorCode::BadFileNumber, "bad file number: #{} is not open", number);
  }
  return *file;
}

std::string_view Files::read(OpenFile& file, std::size_t count) {
  const std::string_view bytes =
      outside_
          .ask(Source::FileRead,
               [&](std::string& out) { disk_.read(file, file.position, count, false, out); })
          .substr(0, count);
  seek(file, file.position + static_cast<std::int64_t>(bytes.size()));
  return bytes;
}

bool Files::read_ahead(OpenFile& file) {
  if (file.taken == file.ahead.size() || file.taken >= longest_piece) {
    file.ahead.erase(0, file.taken);
    file.taken = 0;
  }
  const auto position = file.position + static_cast<std::int64_t>(file.ahead.size() - file.taken);
  const std::string_view bytes = outside_.ask(Source::FileRead, [&](std::string& out) {
    disk_.read(file, position, longest_piece, true, out);
  });
  file.ahead += bytes;
  return !bytes.empty();
}

void Files::write(OpenFile& file, std::string_view bytes) {
  if (outside_.muting() == Muting::None) {
    disk_.write(file, bytes);
  }
  if (!file.is_sequential_output()) {
    forget_read_ahead();
  }
  file.position += static_cast<std::int64_t>(bytes.size());
  file.unsaved += static_cast<std::int64_t>(bytes.size());
  if (file.unsaved >= bytes_between_saves) {
    file.unsaved = 0;
    outside_.change([&] { disk_.save(file.number); });
  }
}

void Files::print(OpenFile& file, std::string_view bytes) {
  if (file.mode != FileMode::Random) {
    write(file, bytes);
    return;
  }
  const std::size_t room = file.record.size() - file.record_used;
  if (bytes.size() > room) {
    fail(ErrorCode::FieldOverflow, "FIELD overflow: this text does not fit \"{}\", with LEN = {}",
         file.name, file.record.size());
  }
  // Blanks follow the text, in place of what the record held before.
  file.record.replace(file.record_used, room, std::string(bytes).append(room - bytes.size(), ' '));
  file.record_used += bytes.size();
}

/// Any number may be open on the file that has just changed.
void Files::forget_read_ahead() {
  for (OpenFile& file : state_.files) {
    seek(file, file.position);
  }
}

void Files::seek(OpenFile& file, std::int64_t position) {
  file.position = position;
  file.after_comma = false;
  file.ahead.clear();
  file.taken = 0;
}

void Files::seek_unit(OpenFile& file, std::int64_t position) {
  if (position < 1 || position > max_position / file.unit()) {
    fail(ErrorCode::BadRecordNumber, "bad record number: {} is {}", position,
         position < 1 ? "before the first, which is 1" : "too far into the file");
  }
  seek(file, (position - 1) * file.unit());
  file.sought = true;
  file.last_read = OpenFile::LastRead::Text;
}

std::int64_t Files::length(const OpenFile& file) {
  if (file.is_screen) {
    return 0;
  }
  const std::string_view answer = outside_.ask(Source::FileStatus, [&](std::string& out) {
    const bool pretends = outside_.muting() != Muting::None && file.is_sequential_output();
    out = NumberText(pretends ? file.position : disk_.length(file)).bare();
  });
  return std::clamp<std::int64_t>(leading_number(answer).exact.value_or(0), 0, max_position);
}

void Files::save_all() {
  for (const OpenFile& file : state_.files) {
    disk_.save(file.number);
  }
}

void Files::drop_all() {
  for (std::int64_t number = 1; number <= max_file_number; ++number) {
    disk_.drop(number);
  }
}

} // namespace ant::stdlib::core
