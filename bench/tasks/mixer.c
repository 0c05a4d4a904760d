// The twin of mixer.bas, on SDL2's mixing routine.
#include <SDL2/SDL_audio.h>
#include <stdio.h>
#include <stdlib.h>

constexpr int tick_bytes = 800 * 4;
constexpr int ticks_in_clip = 30;

int main(int argc, char** argv) {
  const long voices = argc > 1 ? strtol(argv[1], nullptr, 10) : 0;
  SDL_AudioSpec spec;
  Uint8* clip = nullptr;
  Uint32 size = 0;
  FILE* out = fopen("/dev/null", "wb");
  if (out == nullptr || SDL_LoadWAV("noise.wav", &spec, &clip, &size) == nullptr) {
    return 1;
  }
  long cues = 0;
  for (long tick = 0; tick < 3600; ++tick) {
    Uint8 sum[tick_bytes] = {};
    for (long voice = 0; voice < voices; ++voice) {
      const long age = tick - voice % ticks_in_clip;
      if (age >= 0) {
        SDL_MixAudioFormat(sum, clip + age % ticks_in_clip * tick_bytes, spec.format, tick_bytes,
                           SDL_MIX_MAXVOLUME / 64);
        cues += age % ticks_in_clip == 0;
      }
    }
    fwrite(sum, 1, tick_bytes, out);
  }
  printf("%ld\n", cues);
  return fclose(out);
}
