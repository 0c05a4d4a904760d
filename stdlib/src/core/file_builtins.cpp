// Opening and closing files, their positions, and what GET, PUT and FIELD compile to.

#include "builtin_tables.hpp"
#include "core/records.hpp"
#include "core/strings.hpp"
#include "core/text_reader.hpp"

#include <algorithm>

namespace ant::stdlib {
namespace core {
namespace {

using vm::Heap;
using vm::String;
using vm::Text;

// ---- Files ----

void open(Devices& devices, Text mode, std::int64_t number, Text name, std::int64_t record_length) {
  // In the order of FileMode.
  const std::size_t index = std::u32string_view(U"rioab").find(mode.empty() ? 0 : mode[0] | 0x20U);
  if (index == std::u32string_view::npos) {
    fail(ErrorCode::BadFileMode, "bad file mode: \"{}\" is none of I, O, A, R and B", mode.utf8());
  }
  devices.files.open(number, name, static_cast<FileMode>(index), record_length);
}

void close(Devices& devices, std::int64_t number) {
  devices.files.close(number);
}

void close_all(Devices& devices) {
  devices.files.close_all();
}

void require_open(const Devices& devices, std::int64_t number) {
  static_cast<void>(devices.files.get(number));
}

std::int64_t free_file(const Devices& devices) {
  for (std::int64_t number = 1; number <= max_file_number; ++number) {
    if (devices.files.find(number) == nullptr) {
      return number;
    }
  }
  fail(ErrorCode::TooManyFiles, "too many files: all {} numbers are in use", max_file_number);
}

std::int64_t length(Devices& devices, std::int64_t number) {
  return devices.files.length(devices.files.get(number));
}

bool at_end(Devices& devices, std::int64_t number) {
  const OpenFile& file = devices.files.get(number);
  if (file.last_read == OpenFile::LastRead::WholeRecord ||
      file.last_read == OpenFile::LastRead::ShortRecord) {
    return file.last_read == OpenFile::LastRead::ShortRecord;
  }
  return file.mode == FileMode::Random ? file.position >= devices.files.length(file)
                                       : TextReader(devices, number, "EOF").at_end();
}

/// What SEEK counts in.
std::int64_t unit_of(const OpenFile& file) {
  return std::max<std::int64_t>(static_cast<std::int64_t>(file.record.size()), 1);
}

std::int64_t next_position(const Devices& devices, std::int64_t number) {
  const OpenFile& file = devices.files.get(number);
  return file.position / unit_of(file) + 1;
}

std::int64_t last_position(const Devices& devices, std::int64_t number) {
  const OpenFile& file = devices.files.get(number);
  if (file.mode == FileMode::Input) {
    return (file.position + 127) / 128;
  }
  return file.position / (file.is_sequential_output() ? 128 : unit_of(file));
}

void seek(Devices& devices, std::int64_t number, std::int64_t position) {
  OpenFile& file = devices.files.get(number);
  if (position < 1 || position > max_position / unit_of(file)) {
    fail(ErrorCode::BadRecordNumber, "bad record number: {} is {}", position,
         position < 1 ? "before the first, which is 1" : "too far into the file");
  }
  devices.files.seek(file, (position - 1) * unit_of(file));
  file.sought = true;
  file.last_read = OpenFile::LastRead::Text;
}

std::int64_t attribute(const Devices& devices, std::int64_t number, std::int64_t which) {
  constexpr std::int64_t codes[] = {4, 1, 2, 8, 32}; // In the order of FileMode.
  const OpenFile& file = devices.files.get(number);
  if (which != 1 && which != 2) {
    fail(ErrorCode::IllegalFunctionCall, "FILEATTR's second argument must be 1 or 2, not {}",
         which);
  }
  return which == 1 ? codes[static_cast<std::size_t>(file.mode)] : number;
}

// ---- GET and PUT ----

OpenFile& direct_file(const Devices& devices, std::int64_t number, std::string_view statement) {
  OpenFile& file = devices.files.get(number);
  if (file.mode != FileMode::Random && file.mode != FileMode::Binary) {
    fail_on_mode(file, statement);
  }
  return file;
}

OpenFile& random_file(const Devices& devices, std::int64_t number, std::string_view statement) {
  OpenFile& file = devices.files.get(number);
  if (file.mode != FileMode::Random) {
    fail_on_mode(file, statement);
  }
  return file;
}

/// After a GET or PUT, text starts again at the front of the record.
void rewind_record(OpenFile& file) {
  file.record_used = 0;
  file.carriage.column = file.mode == FileMode::Random ? 0 : file.carriage.column;
}

void seek_direct(Devices& devices, std::int64_t number, std::int64_t position) {
  seek(devices, direct_file(devices, number, "GET or PUT").number, position);
}

void check_fits(const OpenFile& file, std::size_t size) {
  if (file.mode == FileMode::Random && size > file.record.size()) {
    fail(ErrorCode::BadRecordLength,
         "bad record length: this takes {} bytes, but \"{}\" has LEN = {}", size, file.name,
         file.record.size());
  }
}

/// What lies past the end reads as zeros.
void read_padded(Devices& devices, OpenFile& file, std::size_t size, std::string& out) {
  const std::int64_t end = file.position + static_cast<std::int64_t>(size);
  out = devices.files.read(file, size);
  file.last_read =
      out.size() < size ? OpenFile::LastRead::ShortRecord : OpenFile::LastRead::WholeRecord;
  out.resize(size);
  devices.files.seek(file, end);
  rewind_record(file);
}

void get_record(Devices& devices, std::int64_t number) {
  OpenFile& file = random_file(devices, number, "GET without a variable");
  read_padded(devices, file, file.record.size(), file.record);
}

void put_record(Devices& devices, std::int64_t number) {
  OpenFile& file = random_file(devices, number, "PUT without a variable");
  devices.files.write(file, file.record);
  rewind_record(file);
}

String get_bytes(Heap& heap, Devices& devices, std::int64_t number, std::int64_t count) {
  OpenFile& file = direct_file(devices, number, "GET");
  if (count < 0 || count > vm::max_string_length) {
    fail(ErrorCode::BadRecordLength, "bad record length: GET cannot read {} bytes", count);
  }
  const auto size = static_cast<std::size_t>(count);
  check_fits(file, size);
  std::string& bytes = file.mode == FileMode::Random ? file.record : devices.scratch;
  read_padded(devices, file, file.mode == FileMode::Random ? bytes.size() : size, bytes);
  return string_from_bytes(heap, std::string_view(bytes).substr(0, size), devices.state.code_page);
}

/// In a random file a string has its length before it, in two bytes.
String get_string(Heap& heap, Devices& devices, std::int64_t number, Text old) {
  OpenFile& file = direct_file(devices, number, "GET");
  if (file.mode == FileMode::Binary) {
    return get_bytes(heap, devices, number, static_cast<std::int64_t>(old.size()));
  }
  check_fits(file, 2);
  get_record(devices, number);
  const std::size_t size = static_cast<unsigned char>(file.record[0]) +
                           256U * static_cast<unsigned char>(file.record[1]);
  check_fits(file, 2 + size);
  return string_from_bytes(heap, std::string_view(file.record).substr(2, size),
                           devices.state.code_page);
}

template <bool Counted> void put_text(Devices& devices, std::int64_t number, Text text) {
  OpenFile& file = direct_file(devices, number, "PUT");
  std::string& bytes = devices.scratch;
  bytes.clear();
  if (Counted && file.mode == FileMode::Random) {
    bytes = {static_cast<char>(text.size() & 0xFFU), static_cast<char>(text.size() >> 8U)};
  }
  append_bytes(bytes, text, devices.state.code_page);
  check_fits(file, bytes.size());
  if (file.mode == FileMode::Random) {
    bytes.resize(file.record.size());
    file.record = bytes;
  }
  devices.files.write(file, bytes);
  rewind_record(file);
}

// ---- FIELD ----

FieldBinding* find_field(Devices& devices, std::int64_t variable, std::int64_t subscript) {
  for (FieldBinding& field : devices.state.fields) {
    if (field.variable == variable && field.subscript == subscript) {
      return &field;
    }
  }
  return nullptr;
}

/// Gives the offset of the next field.
std::int64_t bind_field(Devices& devices, std::int64_t number, std::int64_t variable,
                        std::int64_t subscript, std::int64_t offset, std::int64_t width) {
  const OpenFile& file = random_file(devices, number, "FIELD");
  if (offset < 0 || width < 0) {
    fail(ErrorCode::IllegalFunctionCall, "a FIELD cannot be {} bytes wide", width);
  }
  const FieldBinding binding{variable,
                             subscript,
                             number,
                             static_cast<std::size_t>(offset),
                             static_cast<std::size_t>(width),
                             {}};
  if (binding.offset + binding.width > file.record.size()) {
    fail(ErrorCode::FieldOverflow,
         "FIELD overflow: the fields take {} bytes, but \"{}\" has LEN = {}",
         binding.offset + binding.width, file.name, file.record.size());
  }
  if (FieldBinding* old = find_field(devices, variable, subscript)) {
    *old = binding;
  } else {
    devices.state.fields.push_back(binding);
  }
  return offset + width;
}

std::int64_t field_count(const Devices& devices, std::int64_t number, std::int64_t variable) {
  const std::vector<FieldBinding>& fields = devices.state.fields;
  return std::count_if(fields.begin(), fields.end(), [&](const FieldBinding& field) {
    return field.file == number && field.variable == variable;
  });
}

std::int64_t field_subscript(const Devices& devices, std::int64_t number, std::int64_t variable,
                             std::int64_t index) {
  for (const FieldBinding& field : devices.state.fields) {
    if (field.file == number && field.variable == variable && index-- == 0) {
      return field.subscript;
    }
  }
  return 0;
}

String field_value(Heap& heap, Devices& devices, std::int64_t variable, std::int64_t subscript) {
  FieldBinding* field = find_field(devices, variable, subscript);
  if (field == nullptr) {
    return {};
  }
  field->known.assign(devices.files.get(field->file).record, field->offset, field->width);
  return string_from_bytes(heap, field->known, devices.state.code_page);
}

void overwrite_field(Devices& devices, FieldBinding& field, std::string bytes) {
  devices.files.get(field.file).record.replace(field.offset, field.width, bytes);
  field.known = std::move(bytes);
}

/// Takes up what was changed in place: by MID$, or by LSET through a parameter.
void save_field(Devices& devices, std::int64_t variable, std::int64_t subscript, Text value) {
  FieldBinding* field = find_field(devices, variable, subscript);
  if (field != nullptr && value.size() == field->width) {
    if (std::string bytes = bytes_of(value, devices.state.code_page); bytes != field->known) {
      overwrite_field(devices, *field, std::move(bytes));
    }
  }
}

String set_field(Heap& heap, Devices& devices, std::int64_t variable, std::int64_t subscript,
                 Text old, Text text, bool to_right) {
  FieldBinding* field = find_field(devices, variable, subscript);
  if (field == nullptr) {
    return justified(heap, text, static_cast<std::int64_t>(old.size()), to_right);
  }
  std::string bytes = bytes_of(text.slice(0, field->width), devices.state.code_page);
  bytes.insert(to_right ? 0 : bytes.size(), field->width - bytes.size(), ' ');
  overwrite_field(devices, *field, std::move(bytes));
  return string_from_bytes(heap, field->known, devices.state.code_page);
}

constexpr std::string_view topic = "Files";

constexpr vm::Builtin table[] = {
    outside<close_all>("SUB CLOSE()", topic,
                       "Saves and closes the files that are listed, or all of them.",
                       "OPEN \"log.txt\" FOR APPEND AS #1\nPRINT #1, \"done\"\nCLOSE #1"),
    outside<close>("SUB CLOSE(file%)"),
    outside<close_all>("SUB RESET()", topic, "Closes all files.", "RESET"),
    outside<free_file>("FUNCTION FREEFILE() AS INTEGER", topic,
                       "The lowest file number that is not open.",
                       "f = FREEFILE\nOPEN \"out.txt\" FOR OUTPUT AS #f"),
    outside<at_end>(
        "FUNCTION EOF(file%) AS INTEGER", topic,
        "Whether there is nothing more to read. After a GET: whether that GET ran past "
        "the end.",
        "OPEN \"list.txt\" FOR OUTPUT AS #1: WRITE #1, 3, 4: CLOSE\n"
        "OPEN \"list.txt\" FOR INPUT AS #1\nDO UNTIL EOF(1)\n  INPUT #1, n: PRINT n\nLOOP"),
    outside<length>("FUNCTION LOF(file%) AS INTEGER", topic, "The file's length in bytes.",
                    "OPEN \"out.txt\" FOR OUTPUT AS #1\nPRINT #1, \"abc\"\nPRINT LOF(1)"),
    outside<last_position>("FUNCTION LOC(file%) AS INTEGER", topic,
                           "The last record read or written in a random file, the last byte in a "
                           "binary one, or the number of 128-byte blocks so far in any other.",
                           "OPEN \"data.bin\" FOR BINARY AS #1\nPUT #1, 1, n&\nPRINT LOC(1)"),
    outside<seek>("SUB SEEK(file%, position%)", topic,
                  "Sets where the next read or write goes, from 1: a record in a random file, and "
                  "a byte in any other. The function gives that position.",
                  "OPEN \"data.bin\" FOR BINARY AS #1\nSEEK #1, 10\nPUT #1, , n%\nPRINT SEEK(1)"),
    outside<next_position>("FUNCTION SEEK(file%) AS INTEGER"),
    outside<attribute>("FUNCTION FILEATTR(file%, which% = 1) AS INTEGER", topic,
                       "The file's mode: 1 INPUT, 2 OUTPUT, 4 RANDOM, 8 APPEND or 32 BINARY. If "
                       "which is 2, its number.",
                       "OPEN \"out.txt\" FOR OUTPUT AS #1\nPRINT FILEATTR(1, 1)"),
    outside<require_open>("SUB LOCK(file%)", topic,
                          "Checks that the file is open, and locks nothing. Any records after the "
                          "number are ignored.",
                          "OPEN \"data.bin\" FOR RANDOM AS #1\nLOCK #1, 1 TO 2"),
    outside<require_open>("SUB UNLOCK(file%)", topic, "As LOCK.",
                          "OPEN \"data.bin\" FOR RANDOM AS #1\nUNLOCK #1"),

    outside<open>("SUB @OPEN(mode$, file%, name$, length%)"),
    outside<seek_direct>("SUB @SEEK(file%, position%)"),
    outside<get_record>("SUB @GET_RECORD(file%)"),
    outside<put_record>("SUB @PUT_RECORD(file%)"),
    outside<get_bytes>("FUNCTION @GET_BYTES$(file%, count%)"),
    outside<put_text<false>>("SUB @PUT_BYTES(file%, bytes$)"),
    outside<get_string>("FUNCTION @GET_STRING$(file%, old$)"),
    outside<put_text<true>>("SUB @PUT_STRING(file%, s$)"),
    outside<bind_field>(
        "FUNCTION @FIELD(file%, variable%, subscript%, offset%, width%) AS INTEGER"),
    outside<field_count>("FUNCTION @FIELD_COUNT(file%, variable%) AS INTEGER"),
    outside<field_subscript>("FUNCTION @FIELD_SUBSCRIPT(file%, variable%, index%) AS INTEGER"),
    outside<field_value>("FUNCTION @FIELD_VALUE$(variable%, subscript%)"),
    outside<save_field>("SUB @FIELD_SAVE(variable%, subscript%, value$)"),
    outside<set_field>("FUNCTION @FIELD_SET$(variable%, subscript%, old$, s$, right%)"),
};

} // namespace
} // namespace core

BuiltinTable file_builtins() {
  return core::table;
}

} // namespace ant::stdlib
