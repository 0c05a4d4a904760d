// Sound files: libsndfile reads them, and soxr brings them to the mixer's rate.
#include "base/error.hpp"
#include "base/plugin.hpp"
#include "base/text.hpp"
#include "host/owned.hpp"
#include "host/sound_plugins.hpp"

#include <ogg/ogg.h>
#include <sndfile.h>
#include <soxr.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace ant::host {
namespace {

constexpr std::size_t block_frames = 4096;
constexpr int lowest_rate = 1000;
constexpr int highest_rate = 768'000;

/// Bytes, as a file that libsndfile can read.
struct Memory {
  std::string_view bytes;
  sf_count_t at = 0;

  static Memory& of(void* self) { return *static_cast<Memory*>(self); }
  static sf_count_t size(void* self) { return static_cast<sf_count_t>(of(self).bytes.size()); }
  static sf_count_t tell(void* self) { return of(self).at; }

  static sf_count_t seek(sf_count_t offset, int whence, void* self) {
    const sf_count_t base = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? tell(self) : size(self));
    return of(self).at = base + std::clamp(offset, -base, size(self) - base);
  }

  static sf_count_t read(void* into, sf_count_t count, void* self) {
    const std::size_t copied = of(self).bytes.copy(static_cast<char*>(into), count, tell(self));
    of(self).at += static_cast<sf_count_t>(copied);
    return static_cast<sf_count_t>(copied);
  }
};

/// libsndfile takes whatever is left of a WAV file. A size near 2^31 or 2^32 means "not known".
bool is_cut_wav(std::string_view bytes) {
  for (std::size_t at = 12; bytes.starts_with("RIFF") && at + 8 <= bytes.size();) {
    std::uint32_t size = 0;
    std::memcpy(&size, bytes.data() + at + 4, sizeof size);
    if (bytes.substr(at, 4) == "data") {
      // Some writers count the header in too.
      return size > bytes.size() && size < 0x7FF0'0000;
    }
    at += std::size_t{8} + size + size % 2;
  }
  return false;
}

/// It also passes over the bad pages of an Ogg file. What follows the last page may be a tag.
bool is_cut_ogg(std::string_view bytes) {
  if (!bytes.starts_with("OggS")) {
    return false;
  }
  ogg_sync_state state{};
  const Owned<ogg_sync_state, ogg_sync_clear> owner(&state);
  char* const buffer = ogg_sync_buffer(&state, static_cast<long>(bytes.size()));
  if (buffer == nullptr) {
    throw std::bad_alloc();
  }
  ogg_sync_wrote(&state, static_cast<long>(bytes.copy(buffer, bytes.size())));
  bool is_whole = false;
  for (ogg_page page; ogg_sync_pageseek(&state, &page) > 0;) {
    is_whole = ogg_page_eos(&page) != 0;
  }
  return !is_whole;
}

/// How much of each channel goes to the left and to the right.
std::vector<std::array<float, 2>> stereo_shares(const SF_INFO& info) {
  // The usual layouts, from 3 channels up: capitals are in front, and '.' is the subwoofer.
  static constexpr std::array wav{"LRC", "LRlr", "LRClr", "LRC.lr", "LRC.Clr", "LRC.lrlr"};
  static constexpr std::array ogg{"LCR", "LRlr", "LCRlr", "LCRlr.", "LCRlrC.", "LCRlrlr."};
  const bool is_ogg = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
  std::vector<std::array<float, 2>> shares;
  float total = 0;
  for (int channel = 0; channel < info.channels; ++channel) {
    const char place = info.channels <= 8 ? (is_ogg ? ogg : wav).at(info.channels - 3)[channel]
                                          : (channel % 2 == 0 ? 'L' : 'R');
    const float share = place == 'L' || place == 'R' ? 1 : 0.7071F;
    const auto share_of = [&](char side) {
      return place == 'C' || to_upper(place) == side ? share : 0;
    };
    shares.push_back({share_of('L'), share_of('R')});
    total += share_of('L');
  }
  for (auto& [left, right] : shares) {
    left /= total;
    right /= total;
  }
  return shares;
}

class Decoder {
public:
  Decoder(std::string_view name, std::string_view bytes, audio::Clip& clip)
      : name_(name), memory_{bytes}, clip_(clip) {
    open();
    clip_.channels = std::min(info_.channels, 2);
    if (info_.channels > 2) {
      shares_ = stereo_shares(info_);
    }
    if (info_.samplerate != audio::sample_rate) {
      resampler_.reset(soxr_create(info_.samplerate, audio::sample_rate, clip_.channels, nullptr,
                                   nullptr, nullptr, nullptr));
      if (!resampler_) {
        throw std::bad_alloc();
      }
    }
  }

  void read() {
    std::vector<float> block(block_frames * info_.channels);
    sf_count_t frames = 0;
    while (const sf_count_t count = sf_readf_float(file_.get(), block.data(), block_frames)) {
      frames += count;
      check_length(frames);
      for (float& value : block) {
        value = std::isfinite(value) ? std::clamp(value, -2.0F, 2.0F) : 0;
      }
      mix_down(block, count);
      convert(block.data(), count);
    }
    if (sf_error(file_.get()) != 0 || (frames < info_.frames && info_.frames != SF_COUNT_MAX)) {
      refuse("it is damaged");
    }
    convert(nullptr, 0);
  }

private:
  [[noreturn]] void refuse(std::string_view reason) const {
    fail(ErrorCode::IllegalFunctionCall, "cannot use the sound \"{}\": {}", name_, reason);
  }

  void open() {
    // A stranger's program is not to reach the library's two dozen other parsers.
    static constexpr std::array marks{"RIFF", "RIFX", "RF64", "OggS", "fLaC"};
    const std::string_view bytes = memory_.bytes;
    if (std::ranges::none_of(marks, [&](const char* mark) { return bytes.starts_with(mark); })) {
      refuse(bytes.empty() ? "it is empty" : "it is not a WAV, Ogg or FLAC file");
    }
    if (is_cut_wav(bytes) || is_cut_ogg(bytes)) {
      refuse("it is damaged or cut short");
    }
    SF_VIRTUAL_IO calls{Memory::size, Memory::seek, Memory::read, nullptr, Memory::tell};
    file_.reset(sf_open_virtual(&calls, SFM_READ, &info_, &memory_));
    if (!file_) {
      refuse(fmt::format("it is damaged ({})", trim(sf_strerror(nullptr))));
    }
    if (info_.samplerate < lowest_rate || info_.samplerate > highest_rate) {
      refuse(fmt::format("its rate is {} Hz, and must be from {} to {}", info_.samplerate,
                         lowest_rate, highest_rate));
    }
    if (info_.frames != SF_COUNT_MAX) {
      check_length(info_.frames);
      clip_.values.reserve((info_.frames * audio::sample_rate / info_.samplerate + 1) *
                           std::min(info_.channels, 2));
    }
  }

  void check_length(sf_count_t frames) const {
    if (frames > max_clip_minutes * 60 * info_.samplerate) {
      refuse(fmt::format("it is longer than the limit of {} minutes", max_clip_minutes));
    }
  }

  /// In place.
  void mix_down(std::vector<float>& block, std::size_t frames) const {
    for (std::size_t frame = 0; frame < frames && !shares_.empty(); ++frame) {
      std::array<float, 2> sum{};
      const float* value = &block[frame * shares_.size()];
      for (const auto& [left, right] : shares_) {
        sum = {sum[0] + *value * left, sum[1] + *value * right};
        ++value;
      }
      std::ranges::copy(sum, &block[frame * 2]);
    }
  }

  /// Null says that there is no more.
  void convert(const float* values, std::size_t frames) {
    if (!resampler_) {
      keep({values, frames * clip_.channels});
      return;
    }
    std::array<float, block_frames * 2> converted{};
    for (std::size_t made = 1; frames > 0 || made > 0;) {
      std::size_t taken = 0;
      if (const soxr_error_t error = soxr_process(resampler_.get(), values, frames, &taken,
                                                  converted.data(), block_frames, &made)) {
        refuse(error);
      }
      keep(std::span(converted).first(made * clip_.channels));
      values += taken * clip_.channels;
      frames -= taken;
    }
  }

  void keep(std::span<const float> values) {
    for (const float value : values) {
      clip_.values.push_back(
          static_cast<std::int16_t>(std::lrint(std::clamp(value * 32768, -32768.0F, 32767.0F))));
    }
  }

  std::string_view name_;
  Memory memory_;
  audio::Clip& clip_;
  SF_INFO info_{};
  Owned<SNDFILE, sf_close> file_;
  Owned<soxr, soxr_delete> resampler_;
  std::vector<std::array<float, 2>> shares_;
};

} // namespace
} // namespace ant::host

ANT_PLUGIN_ENTRY void antbasic_plugin(std::string_view name, std::string_view bytes,
                                      ant::audio::Clip& clip) {
  ant::host::Decoder(name, bytes, clip).read();
}
