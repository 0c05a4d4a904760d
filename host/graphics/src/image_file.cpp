#include "image_file.hpp"

#include "base/error.hpp"
#include "blend.hpp"
#include "exif.hpp"

#include <csetjmp>
#include <cstdio>
#include <memory>

#include <jpeglib.h>

#include <jerror.h>
#include <png.h>

namespace ant::host {
namespace {

static_assert(std::endian::native == std::endian::little,
              "a Pixel's bytes are taken as B, G, R, A");

[[noreturn]] void refuse(std::string_view name, std::string_view reason) {
  fail(ErrorCode::IllegalFunctionCall, "cannot use the image \"{}\": {}", name, reason);
}

[[noreturn]] void refuse_damaged(std::string_view name, const char* detail) {
  refuse(name, fmt::format("it is damaged ({})", detail));
}

Extent checked_size(std::string_view name, std::uint32_t width, std::uint32_t height) {
  if (!within_picture_limits(width, height)) {
    refuse(name, fmt::format("it is {} by {} pixels, and the limit is {} a side and {} in all",
                             width, height, max_picture_side, max_picture_pixels));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

Picture decode_png(std::string_view name, std::string_view bytes) {
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> cleanup(&image, png_image_free);
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) {
    refuse_damaged(name, image.message);
  }
  Picture picture(checked_size(name, image.width, image.height));
  image.format = PNG_FORMAT_BGRA;
  // As browsers do; libpng would take 16-bit samples without a gamma to be linear.
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  if (png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) == 0) {
    refuse_damaged(name, image.message);
  }
  for (Pixel& pixel : picture.pixels) {
    const Pixel alpha = pixel >> 24U;
    pixel = (faded(pixel, weight_of_byte(alpha)) & color_bits) | alpha << 24U;
  }
  return picture;
}

/// libjpeg reports a fault by a call that must not return, hence the jump. No frame that it skips
/// has anything to destroy.
class JpegReader {
public:
  explicit JpegReader(std::string_view name) : name_(name) {
    state_.err = jpeg_std_error(&errors_);
    state_.client_data = this;
    errors_.error_exit = give_up;
    errors_.emit_message = [](j_common_ptr state, int level) {
      // libjpeg only warns of these, and fills the rest of the picture with grey.
      const int code = state->err->msg_code;
      if (level < 0 &&
          (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE)) {
        give_up(state);
      }
    };
  }
  ~JpegReader() { jpeg_destroy_decompress(&state_); }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;

  Picture read(std::string_view bytes) {
    if (setjmp(escape_) != 0) {
      refuse_damaged(name_, message_);
    }
    jpeg_create_decompress(&state_);
    jpeg_mem_src(&state_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&state_, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&state_, TRUE);
    if (state_.jpeg_color_space == JCS_CMYK || state_.jpeg_color_space == JCS_YCCK) {
      refuse(name_, "it is a CMYK JPEG; save it as RGB");
    }
    picture_.resize(checked_size(name_, state_.image_width, state_.image_height));
    state_.out_color_space = JCS_EXT_BGRA;
    jpeg_start_decompress(&state_);
    for (int y = 0; y < picture_.size.height; ++y) {
      auto* row = reinterpret_cast<JSAMPROW>(picture_.row(y));
      jpeg_read_scanlines(&state_, &row, 1);
    }
    for (auto* marker = state_.marker_list; marker != nullptr; marker = marker->next) {
      turn_upright(picture_, {reinterpret_cast<const char*>(marker->data), marker->data_length});
    }
    return std::move(picture_);
  }

private:
  [[noreturn]] static void give_up(j_common_ptr state) {
    auto* reader = static_cast<JpegReader*>(state->client_data);
    state->err->format_message(state, reader->message_);
    std::longjmp(reader->escape_, 1);
  }

  std::string_view name_;
  jpeg_decompress_struct state_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf escape_{};
  char message_[JMSG_LENGTH_MAX]{};
  Picture picture_;
};

} // namespace

DecodedImage decode_image(std::string_view name, std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) {
    return {decode_png(name, bytes), false};
  }
  if (bytes.starts_with("\xff\xd8")) {
    return {JpegReader(name).read(bytes), true};
  }
  refuse(name, "it is not a PNG or JPEG file");
}

std::string encode_png(const Picture& picture) {
  std::string rgb;
  rgb.resize(picture.pixels.size() * 3);
  char* next = rgb.data();
  for (const Pixel pixel : picture.pixels) {
    for (const unsigned shift : {16U, 8U, 0U}) {
      *next++ = static_cast<char>(pixel >> shift);
    }
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.size.width),
                  .height = static_cast<png_uint_32>(picture.size.height),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, rgb.data(), 0, nullptr) == 0) {
    fail(ErrorCode::Fatal, "cannot make a PNG: {}", image.message);
  }
  bytes.resize(size);
  return bytes;
}

} // namespace ant::host
