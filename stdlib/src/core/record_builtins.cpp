// What GET, PUT and FIELD compile to, for random and binary files.

#include "builtin_tables.hpp"
#include "core/devices.hpp"
#include "core/strings.hpp"

#include <algorithm>

namespace ant::stdlib {
namespace core {
namespace {

using vm::Heap;
using vm::String;
using vm::Text;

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
  devices.files.seek_unit(direct_file(devices, number, "GET or PUT"), position);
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

constexpr vm::Builtin record_table[] = {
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

BuiltinTable record_builtins() {
  return core::record_table;
}

} // namespace ant::stdlib
