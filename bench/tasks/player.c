// A host that runs a program to its end, and shows what it prints: player FILE
#include <antbasic.h>

#include <stdio.h>

static void write_text(void* stream, const char* text, size_t size) {
  fwrite(text, 1, size, stream);
}

int main(int argc, char** argv) {
  static char text[1U << 20U];
  FILE* file = argc == 2 ? fopen(argv[1], "rb") : nullptr;
  if (file == nullptr) {
    return 2;
  }
  const size_t size = fread(text, 1, sizeof text, file);
  fclose(file);

  const AntBasicConfig config = {.user_data = stdout, .write = write_text};
  AntBasic* basic = antbasic_new(&config);
  AntBasicStatus status = ANTBASIC_FAILED;
  if (antbasic_allow_folder(basic, ".") && antbasic_load(basic, argv[1], text, size)) {
    while ((status = antbasic_step(basic)) == ANTBASIC_RUNNING) {
    }
  }
  fputs(antbasic_error(basic)->report, stderr);
  antbasic_free(basic);
  return status == ANTBASIC_FAILED;
}
