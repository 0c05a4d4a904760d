// Opening and closing files, and their positions.

#include "builtin_tables.hpp"
#include "core/text_reader.hpp"

namespace ant::stdlib {
namespace core {
namespace {

using vm::Text;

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

std::int64_t next_position(const Devices& devices, std::int64_t number) {
  const OpenFile& file = devices.files.get(number);
  return file.position / file.unit() + 1;
}

std::int64_t last_position(const Devices& devices, std::int64_t number) {
  const OpenFile& file = devices.files.get(number);
  if (file.mode == FileMode::Input) {
    return (file.position + 127) / 128;
  }
  return file.position / (file.is_sequential_output() ? 128 : file.unit());
}

void seek(Devices& devices, std::int64_t number, std::int64_t position) {
  devices.files.seek_unit(devices.files.get(number), position);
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

constexpr std::string_view file_topic = "Files";

constexpr vm::Builtin file_table[] = {
    outside<close_all>("SUB CLOSE()", file_topic,
                       "Saves and closes the files that are listed, or all of them.",
                       "OPEN \"log.txt\" FOR APPEND AS #1\nPRINT #1, \"done\"\nCLOSE #1"),
    outside<close>("SUB CLOSE(file%)"),
    outside<close_all>("SUB RESET()", file_topic, "Closes all files.", "RESET"),
    outside<free_file>("FUNCTION FREEFILE() AS INTEGER", file_topic,
                       "The lowest file number that is not open.",
                       "f = FREEFILE\nOPEN \"out.txt\" FOR OUTPUT AS #f"),
    outside<at_end>(
        "FUNCTION EOF(file%) AS INTEGER", file_topic,
        "Whether there is nothing more to read. After a GET: whether that GET ran past "
        "the end.",
        "OPEN \"list.txt\" FOR OUTPUT AS #1: WRITE #1, 3, 4: CLOSE\n"
        "OPEN \"list.txt\" FOR INPUT AS #1\nDO UNTIL EOF(1)\n  INPUT #1, n: PRINT n\nLOOP"),
    outside<length>("FUNCTION LOF(file%) AS INTEGER", file_topic, "The file's length in bytes.",
                    "OPEN \"out.txt\" FOR OUTPUT AS #1\nPRINT #1, \"abc\"\nPRINT LOF(1)"),
    outside<last_position>("FUNCTION LOC(file%) AS INTEGER", file_topic,
                           "The last record read or written in a random file, the last byte in a "
                           "binary one, or the number of 128-byte blocks so far in any other.",
                           "OPEN \"data.bin\" FOR BINARY AS #1\nPUT #1, 1, n&\nPRINT LOC(1)"),
    outside<seek>("SUB SEEK(file%, position%)", file_topic,
                  "Sets where the next read or write goes, from 1: a record in a random file, and "
                  "a byte in any other. The function gives that position.",
                  "OPEN \"data.bin\" FOR BINARY AS #1\nSEEK #1, 10\nPUT #1, , n%\nPRINT SEEK(1)"),
    outside<next_position>("FUNCTION SEEK(file%) AS INTEGER"),
    outside<attribute>("FUNCTION FILEATTR(file%, which% = 1) AS INTEGER", file_topic,
                       "The file's mode: 1 INPUT, 2 OUTPUT, 4 RANDOM, 8 APPEND or 32 BINARY. If "
                       "which is 2, its number.",
                       "OPEN \"out.txt\" FOR OUTPUT AS #1\nPRINT FILEATTR(1, 1)"),
    outside<require_open>("SUB LOCK(file%)", file_topic,
                          "Checks that the file is open, and locks nothing. Any records after the "
                          "number are ignored.",
                          "OPEN \"data.bin\" FOR RANDOM AS #1\nLOCK #1, 1 TO 2"),
    outside<require_open>("SUB UNLOCK(file%)", file_topic, "As LOCK.",
                          "OPEN \"data.bin\" FOR RANDOM AS #1\nUNLOCK #1"),

    outside<open>("SUB @OPEN(mode$, file%, name$, length%)"),
};

} // namespace
} // namespace core

BuiltinTable file_builtins() {
  return core::file_table;
}

} // namespace ant::stdlib
