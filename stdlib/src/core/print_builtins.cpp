// What PRINT, PRINT USING and WRITE compile to. A `channel` is 0 for the screen.

#include "builtin_tables.hpp"
#include "core/print_using.hpp"
#include "core/printer.hpp"

namespace ant::stdlib {
namespace core {
namespace {

std::int64_t channel_of(Devices& devices, std::int64_t file) {
  return Printer::writable(devices, file).is_screen ? screen_channel : file;
}

void print_text(Devices& devices, std::int64_t channel, vm::Text text, bool ends_line) {
  Printer printer(devices, channel);
  printer.put(text);
  if (ends_line) {
    printer.end_line();
  }
  printer.commit();
}

template <typename Number>
void print_number(Devices& devices, std::int64_t channel, Number value, bool ends_line) {
  Printer printer(devices, channel);
  printer.put_unbroken(NumberText(value).padded());
  if (ends_line) {
    printer.end_line();
  }
  printer.commit();
}

void print_zone(Devices& devices, std::int64_t channel) {
  Printer printer(devices, channel);
  printer.next_zone();
  printer.commit();
}

template <auto Move> void print_gap(Devices& devices, std::int64_t channel, std::int64_t amount) {
  Printer printer(devices, channel);
  (printer.*Move)(amount);
  printer.commit();
}

/// Gives the place in the format for the next value.
template <typename Value>
std::int64_t print_using(Devices& devices, std::int64_t channel, vm::Text format,
                         std::int64_t position, Value value) {
  UsingFormat walk(format, std::min(static_cast<std::size_t>(position), format.size()));
  walk.put(value);
  print_text(devices, channel, vm::Text(walk.output), false);
  return static_cast<std::int64_t>(walk.position());
}

void end_item(Printer& printer, bool last) {
  last ? printer.end_line() : printer.put_plain(",");
  printer.commit();
}

template <typename Number>
void write_number(Devices& devices, std::int64_t channel, Number value, bool last) {
  Printer printer(devices, channel);
  printer.put_plain(NumberText(value).bare());
  end_item(printer, last);
}

/// In a file a quote is doubled, so that INPUT # reads the same string back.
void write_text(Devices& devices, std::int64_t channel, vm::Text text, bool last) {
  Printer printer(devices, channel);
  printer.put_plain("\"");
  std::size_t start = 0;
  for (std::size_t index = 0; channel != screen_channel && index < text.size(); ++index) {
    if (text[index] == '"') {
      printer.put(text.slice(start, index + 1 - start));
      start = index;
    }
  }
  printer.put(text.slice(start));
  printer.put_plain("\"");
  end_item(printer, last);
}

constexpr vm::Builtin print_table[] = {
    outside<channel_of>("FUNCTION @CHANNEL(file%) AS INTEGER"),
    outside<print_text>("SUB @PRINT(channel%, s$, ends%)"),
    outside<print_number<double>>("SUB @PRINT(channel%, x, ends%)"),
    outside<print_number<std::int64_t>>("SUB @PRINT(channel%, n%, ends%)"),
    outside<print_zone>("SUB @PRINT_ZONE(channel%)"),
    outside<print_gap<&Printer::tab>>("SUB @PRINT_TAB(channel%, column%)"),
    outside<print_gap<&Printer::space>>("SUB @PRINT_SPC(channel%, count%)"),
    outside<print_using<vm::Text>>("FUNCTION @PRINT_USING(channel%, format$, at%, s$) AS INTEGER"),
    outside<print_using<double>>("FUNCTION @PRINT_USING(channel%, format$, at%, x) AS INTEGER"),
    outside<print_using<std::int64_t>>(
        "FUNCTION @PRINT_USING(channel%, format$, at%, n%) AS INTEGER"),
    outside<write_text>("SUB @WRITE(channel%, s$, last%)"),
    outside<write_number<double>>("SUB @WRITE(channel%, x, last%)"),
    outside<write_number<std::int64_t>>("SUB @WRITE(channel%, n%, last%)"),
};

} // namespace
} // namespace core

BuiltinTable print_builtins() {
  return core::print_table;
}

} // namespace ant::stdlib
