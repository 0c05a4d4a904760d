// The plug-in's entry point, and the packed forms of a layer's tiles.
#include "base/plugin.hpp"
#include "xml.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
extern "C" {
#include <b64/cdecode.h>
}

namespace ant::tilemap {

namespace {

std::string decode_base64(std::string_view text) {
  // libb64 writes one byte past what it has decoded.
  std::string bytes(text.size() / 4 * 3 + 4, '\0');
  base64_decodestate state;
  base64_init_decodestate(&state);
  bytes.resize(
      base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
  return bytes;
}

bool inflate_into(std::string_view packed, std::string& out) {
  constexpr int either_header = MAX_WBITS + 32;
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  const bool ended =
      inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return ended && stream.avail_out == 0;
}

bool unpack(std::string_view base64, std::string_view compression, std::string& out) {
  std::string packed = decode_base64(base64);
  if (compression.empty()) {
    out.swap(packed);
    return out.size() == packed.size();
  }
  if (compression == "zstd") {
    return ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size()) == out.size();
  }
  return inflate_into(packed, out);
}

} // namespace

ANT_PLUGIN_ENTRY const Formats* antbasic_plugin() {
  static constexpr Formats offered{parse_xml, unpack};
  return &offered;
}

} // namespace ant::tilemap
