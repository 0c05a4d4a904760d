// The field numbers below are the file format: add new ones, and never reuse one.
#include "bytecode/file.hpp"

#include "base/hasher.hpp"

#include <fmt/core.h>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <cstring>

namespace ant::bytecode {
namespace {

using protozero::pbf_reader;
using protozero::pbf_writer;

/// As PNG's does, it shows damage by a transfer in text mode.
constexpr std::string_view magic = "\211ABC\r\n\032\n";
constexpr std::uint32_t format_version = 1;
constexpr std::size_t header_size = magic.size() + sizeof(std::uint32_t) + sizeof(std::uint64_t);

// Each structure lists its fields once, for both Writer and Reader.

template <typename Io> void fields(Io& io, SourceFile& file) {
  io(1, file.name), io(2, file.hash);
}
template <typename Io> void fields(Io& io, Field& field) {
  io(1, field.name), io(2, field.type);
}
template <typename Io> void fields(Io& io, Type& type) {
  io(1, type.kind), io(2, type.name), io(3, type.fields);
  io(4, type.element), io(5, type.lower), io(6, type.count);
}
template <typename Io> void fields(Io& io, Constant& constant) {
  io(1, constant.type), io(2, constant.bits), io(3, constant.text);
}
template <typename Io> void fields(Io& io, Variable& variable) {
  io(1, variable.type), io(2, variable.name), io(3, variable.by_reference);
}
template <typename Io> void fields(Io& io, Import& import) {
  io(1, import.name), io(2, import.parameters), io(3, import.result);
}
template <typename Io> void fields(Io& io, Property& property) {
  io(1, property.name), io(2, property.type), io(3, property.declared);
}
template <typename Io> void fields(Io& io, InlineSite& site) {
  io(1, site.callee), io(2, site.call.line), io(3, site.call.column);
  io(4, site.call.file), io(5, site.call.site);
}
template <typename Io> void fields(Io& io, Function& function) {
  io(1, function.name), io(2, function.locals), io(3, function.parameter_count);
  io(4, function.result), io(5, function.blocks), io(6, function.sites);
}
template <typename Io> void fields(Io& io, Module& module) {
  io(1, module.files), io(2, module.types), io(3, module.constants), io(4, module.globals);
  io(5, module.imports), io(6, module.properties), io(7, module.functions), io(8, module.entry);
}

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

class Writer {
public:
  explicit Writer(pbf_writer& out) : out_(out) {}

  template <typename T> void message(const T& value) { fields(*this, const_cast<T&>(value)); }

  template <Number T> void operator()(std::uint32_t tag, T value) {
    out_.add_uint64(tag, static_cast<std::uint64_t>(value));
  }
  void operator()(std::uint32_t tag, const std::string& text) {
    if (!text.empty()) {
      out_.add_string(tag, text);
    }
  }
  void operator()(std::uint32_t tag, const std::optional<TypeId>& type) {
    if (type) {
      (*this)(tag, *type);
    }
  }
  template <typename T> void operator()(std::uint32_t tag, const std::vector<T>& list) {
    for (const T& item : list) {
      if constexpr (Number<T>) {
        (*this)(tag, item);
      } else {
        pbf_writer nested(out_, tag);
        Writer(nested).message(item);
      }
    }
  }
  /// One packed list. An instruction is: opcode, line less the last one's (zigzag), column, file,
  /// site, operand count, operands. One with the trait Ends closes its block.
  void operator()(std::uint32_t tag, const std::vector<Block>& blocks) {
    protozero::packed_field_uint32 packed(out_, tag);
    std::uint32_t line = 0;
    for (const Block& block : blocks) {
      for (const auto& [op, position, operands] : block.code) {
        for (const std::uint32_t word :
             {static_cast<std::uint32_t>(op),
              protozero::encode_zigzag32(static_cast<std::int32_t>(position.line - line)),
              position.column, position.file, position.site,
              static_cast<std::uint32_t>(operands.size())}) {
          packed.add_element(word);
        }
        line = position.line;
        for (const Operand operand : operands) {
          packed.add_element(operand.bits());
        }
      }
    }
  }

private:
  pbf_writer& out_;
};

/// Offered each field of a structure in turn, it fills the one that the file has next.
class Reader {
public:
  template <typename T> static void message(pbf_reader in, T& value) {
    while (in.next()) {
      Reader reader(in);
      fields(reader, value);
      if (!reader.taken_) {
        throw InvalidModule("it has a field that this version does not know");
      }
    }
  }

  template <typename T> void operator()(std::uint32_t tag, T& value) {
    if (!taken_ && in_.tag() == tag) {
      taken_ = true;
      read(value);
    }
  }

private:
  explicit Reader(pbf_reader& in) : in_(in) {}

  pbf_reader& expect(protozero::pbf_wire_type type) {
    if (in_.wire_type() != type) {
      throw InvalidModule("a field has the wrong form");
    }
    return in_;
  }
  pbf_reader& sized() { return expect(protozero::pbf_wire_type::length_delimited); }

  template <Number T> void read(T& value) {
    value = static_cast<T>(expect(protozero::pbf_wire_type::varint).get_uint64());
  }
  void read(std::string& text) { text = sized().get_string(); }
  void read(std::optional<TypeId>& type) { read(type.emplace()); }
  template <typename T> void read(std::vector<T>& list) {
    if constexpr (Number<T>) {
      read(list.emplace_back());
    } else {
      message(sized().get_message(), list.emplace_back());
    }
  }
  void read(std::vector<Block>& blocks) {
    auto words = sized().get_packed_uint32();
    const auto next = [&words] {
      if (words.empty()) {
        throw InvalidModule("an instruction is cut short");
      }
      const std::uint32_t word = words.front();
      words.drop_front();
      return word;
    };
    std::uint32_t line = 0;
    for (bool ended = true; !words.empty();) {
      const std::uint32_t op = next();
      if (op >= std::size(opcode_table)) {
        throw InvalidModule("it has an instruction that this version does not know");
      }
      Instruction& instruction =
          (ended ? blocks.emplace_back() : blocks.back()).code.emplace_back();
      instruction.op = static_cast<Op>(op);
      line += static_cast<std::uint32_t>(protozero::decode_zigzag32(next()));
      instruction.position = {line, next(), next(), next()};
      std::uint32_t count = next();
      instruction.operands.reserve(std::min(count, 8U));
      for (; count > 0; --count) {
        instruction.operands.push_back(Operand::from_bits(next()));
      }
      ended = info(instruction.op).traits == OpTraits::Ends;
    }
  }

  pbf_reader& in_;
  bool taken_ = false;
};

template <typename T> T number_at(std::string_view bytes, std::size_t offset) {
  T value{};
  std::memcpy(&value, bytes.data() + offset, sizeof value);
  return value;
}

template <typename T> void append_number(std::string& bytes, T value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

} // namespace

bool is_bytecode(std::string_view bytes) {
  return bytes.starts_with(magic.substr(0, 4));
}

std::string write_module(const Module& module) {
  std::string body;
  {
    pbf_writer out(body);
    Writer(out).message(module);
  }
  std::string bytes(magic);
  append_number(bytes, format_version);
  append_number(bytes, hash_bytes(body));
  return bytes + body;
}

Module read_module(std::string_view bytes) {
  if (!is_bytecode(bytes)) {
    throw InvalidModule("this is not an AntBASIC bytecode file");
  }
  if (bytes.size() < header_size) {
    throw InvalidModule("the bytecode file is damaged: it is cut short");
  }
  if (!bytes.starts_with(magic)) {
    throw InvalidModule("the bytecode file is damaged: its first bytes were changed, as copying "
                        "it as text does");
  }
  const auto version = number_at<std::uint32_t>(bytes, magic.size());
  if (version > format_version) {
    throw InvalidModule(fmt::format("the bytecode is of format version {}, which is newer than "
                                    "this antbasic reads ({}); upgrade, or compile it again",
                                    version, format_version));
  }
  const std::string_view body = bytes.substr(header_size);
  if (version == 0 ||
      number_at<std::uint64_t>(bytes, magic.size() + sizeof version) != hash_bytes(body)) {
    throw InvalidModule("the bytecode file is damaged: its checksum does not match");
  }
  Module module;
  module.types.clear();
  try {
    Reader::message(pbf_reader(body.data(), body.size()), module);
    verify(module);
  } catch (const protozero::exception& fault) {
    throw InvalidModule(fmt::format("the bytecode is not valid: {}", fault.what()));
  } catch (const InvalidModule& fault) {
    throw InvalidModule(fmt::format("the bytecode is not valid: {}", fault.what()));
  }
  return module;
}

} // namespace ant::bytecode
