// A host that flies lander.bas twice from one snapshot, without and with an autopilot, and saves
// the last frame: lander PROGRAM PICTURE.ppm
#include <antbasic.h>

#include <stdio.h>
#include <stdlib.h>

static void require(AntBasic* basic, bool succeeded) {
  if (!succeeded) {
    fputs(antbasic_error(basic)->report, stderr);
    exit(1);
  }
}

static FILE* open_file(const char* path, const char* mode) {
  FILE* file = fopen(path, mode);
  if (file == nullptr) {
    perror(path);
    exit(1);
  }
  return file;
}

static void write_text(void* stream, const char* text, size_t size) {
  fwrite(text, 1, size, stream);
}

static void gravity(AntBasic* basic, const AntBasicValue* arguments, void*) {
  if (strcmp(arguments[0].string, "moon") == 0) {
    antbasic_return_number(basic, 16.2);
  } else {
    antbasic_raise(basic, 5, "GRAVITY knows only the moon");
  }
}

static void load(AntBasic* basic, const char* path) {
  static char bytes[1 << 20];
  FILE* file = open_file(path, "rb");
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  require(basic, antbasic_load(basic, path, bytes, size));
}

static void fly(AntBasic* basic, double top_speed) {
  const AntBasicTarget ship = antbasic_find_target(basic, "ship");
  AntBasicValue value;
  AntBasicStatus status = ANTBASIC_RUNNING;
  while (status == ANTBASIC_RUNNING) {
    require(basic, antbasic_get_property(basic, ship, "vy", &value));
    require(basic, antbasic_feed_button(basic, 1, "space", value.number > top_speed));
    status = antbasic_step(basic);
  }
  require(basic, status != ANTBASIC_FAILED);
  require(basic, antbasic_get_variable(basic, "fuel", &value));
  printf("tick %d, fuel %g\n", (int)antbasic_state(basic).tick, value.number);
}

static void save_frame(AntBasic* basic, const char* path) {
  const AntBasicState state = antbasic_state(basic);
  const uint32_t* pixels = antbasic_render(basic, state.width, state.height);
  require(basic, pixels != nullptr);
  FILE* file = open_file(path, "wb");
  fprintf(file, "P6 %d %d 255\n", state.width, state.height);
  for (int at = 0; at < state.width * state.height; ++at) {
    for (int shift = 16; shift >= 0; shift -= 8) {
      fputc((int)(pixels[at] >> shift & 0xff), file);
    }
  }
  fclose(file);
}

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("usage: lander PROGRAM PICTURE.ppm\n", stderr);
    return 2;
  }
  const AntBasicConfig config = {.user_data = stdout, .write = write_text, .max_step_seconds = 30};
  AntBasic* basic = antbasic_new(&config);
  if (basic == nullptr) {
    return 1;
  }
  require(basic, antbasic_add_builtin(basic, "FUNCTION GRAVITY(place$)", gravity, nullptr));
  load(basic, argv[1]);
  require(basic, antbasic_step(basic) != ANTBASIC_FAILED);
  require(basic, antbasic_set_variable(basic, "fuel", antbasic_number(100)));

  AntBasicSnapshot* start = antbasic_snapshot(basic);
  fly(basic, 1000);
  require(basic, antbasic_restore(basic, start));
  fly(basic, 15);
  save_frame(basic, argv[2]);

  antbasic_free_snapshot(start);
  antbasic_free(basic);
  return 0;
}
