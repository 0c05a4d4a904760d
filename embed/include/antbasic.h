// The whole interface for embedding AntBASIC, in C99 and C++. docs/embedding.md is the guide.
//
//   AntBasic* basic = antbasic_new(NULL);
//   if (antbasic_load(basic, "game.bas", text, size)) {
//     while (antbasic_step(basic) == ANTBASIC_RUNNING) {}
//   }
//   antbasic_free(basic);
//
// Instances share nothing, so each may run on a thread of its own. One instance takes one call at a
// time, from any thread; only antbasic_interrupt may overlap another. The library installs no
// signal handler and lets no exception out.
//
// A function that can fail returns false, NULL or ANTBASIC_FAILED, and antbasic_error says why.
// All text is UTF-8. The library copies whatever text it is given. Text that it gives out is its
// own, ends in a zero byte, and lasts until the same function is next called on that instance.
#ifndef ANTBASIC_H
#define ANTBASIC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define ANTBASIC_API __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

/// The library's version, such as "0.1.0".
ANTBASIC_API const char* antbasic_version(void);

// ---- Instances ----

/// One program and its stage.
typedef struct AntBasic AntBasic;

typedef enum AntBasicJit {
  ANTBASIC_JIT_AUTO, ///< Compiles hot code on a second thread, if the JIT is installed.
  ANTBASIC_JIT_OFF,
  ANTBASIC_JIT_ALWAYS
} AntBasicJit;

/// Every field may be zero, which is its default.
typedef struct AntBasicConfig {
  /// Is passed to the three functions below, which must not call the instance.
  void* user_data;
  /// Takes what the program prints, by the end of the step at the latest. The text does not end in
  /// a zero byte. By default it is dropped.
  void (*write)(void* user_data, const char* text, size_t size);
  /// Takes warnings and notes, such as the compiler's. By default they are dropped.
  void (*report)(void* user_data, const char* text);
  /// Gives INPUT a line, without its line end, or NULL if there is none. By default there is none.
  const char* (*read_line)(void* user_data);

  /// Seeds the generator, and stands in for whatever a bare RANDOMIZE would pick.
  int64_t seed;
  /// What PLAYERS gives, from 1 to 8. The default is 1.
  int players;
  AntBasicJit jit;
  /// The bytes that the program's data may take. The default is 256 MiB.
  uint64_t max_memory;
  /// A step that takes longer than this fails. By default there is no limit.
  double max_step_seconds;

  /// Where to record the run's inputs, and a replay to take them from. These are the host's own
  /// files, so they need not lie in an allowed folder.
  const char* record_file;
  const char* replay_file;
} AntBasicConfig;

/// `config` may be NULL. Returns NULL if memory has run out.
ANTBASIC_API AntBasic* antbasic_new(const AntBasicConfig* config);
/// Closes the program's files too. Accepts NULL. It must not be called from a callback.
ANTBASIC_API void antbasic_free(AntBasic* basic);

typedef struct AntBasicError {
  const char* message; ///< One line, with no place: the first, if there were several errors.
  const char* file;    ///< Empty, and the next two 0, if the error has no place in the program.
  int line;            ///< From 1.
  int column;          ///< From 1, in characters.
  int code;            ///< What ERR would give; 0 for a compile error or a limit.
  const char* report;  ///< All that the command would print, with source lines and calls.
} AntBasicError;

/// About the last call that failed. It lasts until another fails, and is never NULL.
ANTBASIC_API const AntBasicError* antbasic_error(const AntBasic* basic);

// ---- Values ----

/// A handle that is safe to keep: once its target is gone it is refused. 0 is NOTHING.
typedef uint64_t AntBasicTarget;

typedef enum AntBasicType {
  ANTBASIC_NUMBER,
  ANTBASIC_INTEGER,
  ANTBASIC_STRING,
  ANTBASIC_TARGET
} AntBasicType;

/// Either numeric type is accepted for the other, and rounds as in BASIC. The library fills in both
/// `number` and `integer` for either; an `integer` that would not fit is 0.
typedef struct AntBasicValue {
  AntBasicType type;
  double number;
  int64_t integer;
  const char* string;
  size_t size; ///< Of `string`, in bytes.
  AntBasicTarget target;
} AntBasicValue;

static inline AntBasicValue antbasic_number(double number) {
  const AntBasicValue value = {ANTBASIC_NUMBER, number, 0, "", 0, 0};
  return value;
}

static inline AntBasicValue antbasic_integer(int64_t integer) {
  const AntBasicValue value = {ANTBASIC_INTEGER, 0, integer, "", 0, 0};
  return value;
}

static inline AntBasicValue antbasic_string(const char* string) {
  const AntBasicValue value = {ANTBASIC_STRING, 0, 0, string, string ? strlen(string) : 0, 0};
  return value;
}

static inline AntBasicValue antbasic_target(AntBasicTarget target) {
  const AntBasicValue value = {ANTBASIC_TARGET, 0, 0, "", 0, target};
  return value;
}

// ---- Before loading ----

/// Lets the program use the files in a folder and below it; at first it may use none. Relative
/// paths, as in INCLUDE, OPEN and SPRITE, start at the first folder that is allowed.
ANTBASIC_API bool antbasic_allow_folder(AntBasic* basic, const char* folder);

/// `arguments` has one value of the declared type for each parameter, and lasts for the call. It
/// may use the functions under "Input" and "The stage", and antbasic_interrupt.
typedef void AntBasicBuiltin(AntBasic* basic, const AntBasicValue* arguments, void* data);

/// Adds a function or a command, against whose signature the compiler checks every call:
///
///   "FUNCTION NOISE(x, octaves% = 4)"   "FUNCTION NEAREST(tag$) AS TARGET"   "SUB LOG_LINE(text$)"
///
/// A type is a suffix, or AS and one of DOUBLE, INTEGER, STRING and TARGET; with neither it is
/// DOUBLE. Signatures that share a name are overloads. The name must not be one of the language's.
/// An instance takes 1024 builtins, of 16 parameters each. `data` is passed to each call.
ANTBASIC_API bool antbasic_add_builtin(AntBasic* basic, const char* signature,
                                       AntBasicBuiltin* builtin, void* data);

/// Within a builtin: sets its result, which is otherwise 0, "" or NOTHING.
ANTBASIC_API void antbasic_return(AntBasic* basic, AntBasicValue result);
/// The same for a number, and quicker.
ANTBASIC_API void antbasic_return_number(AntBasic* basic, double result);
/// Within a builtin: makes the call fail once the builtin returns. ON ERROR can trap a `code` from
/// 1 to 255, and no other.
ANTBASIC_API void antbasic_raise(AntBasic* basic, int code, const char* message);

// ---- Running ----

/// Compiles source, or verifies bytecode, and runs nothing. `name` is the file's name for messages.
/// An instance loads one program; after a failure it may try again.
ANTBASIC_API bool antbasic_load(AntBasic* basic, const char* name, const void* bytes, size_t size);
/// The loaded program as the bytes of a `.abc` file.
ANTBASIC_API const void* antbasic_bytecode(AntBasic* basic, size_t* size);

typedef enum AntBasicStatus {
  ANTBASIC_RUNNING, ///< There is more to do.
  ANTBASIC_IDLE,    ///< Nothing more will happen without input. Stepping on is fine.
  ANTBASIC_ENDED,   ///< By END. Later steps do nothing.
  ANTBASIC_FAILED   ///< By an error, a limit or an interrupt. Later steps fail the same way.
} AntBasicStatus;

/// Runs one tick. The first step runs tick 0, in which the main program starts.
ANTBASIC_API AntBasicStatus antbasic_step(AntBasic* basic);
/// Makes the step under way, or else the next one, fail soon. It may be called from any thread or a
/// signal handler, once a program is loaded.
ANTBASIC_API void antbasic_interrupt(AntBasic* basic);
/// Ends the run, and closes its files and its recording. Unlike antbasic_free, it tells of a loss.
ANTBASIC_API bool antbasic_finish(AntBasic* basic);

typedef struct AntBasicState {
  int64_t tick; ///< The one that ran last.
  int width;    ///< Of the stage, in pixels.
  int height;
  int rate;      ///< How many steps a second the program expects.
  int exit_code; ///< The n of `END n`.
} AntBasicState;

/// All zero until a program is loaded.
ANTBASIC_API AntBasicState antbasic_state(const AntBasic* basic);
/// What `antbasic run --hash` prints: it covers the stage and the module's variables. 0 on failure.
ANTBASIC_API uint64_t antbasic_hash(AntBasic* basic);

/// Reads a module variable, or a part of one: "score", "name$", "board(3, 4).owner".
ANTBASIC_API bool antbasic_get_variable(AntBasic* basic, const char* name, AntBasicValue* value);
ANTBASIC_API bool antbasic_set_variable(AntBasic* basic, const char* name, AntBasicValue value);

// ---- Input, for the next step. Players count from 1, and names are those of docs/input.md. ----

/// A key or a button, such as "space", "mouse:left" or "pad:a".
ANTBASIC_API bool antbasic_feed_button(AntBasic* basic, int player, const char* name, bool down);
/// In the stage's pixels.
ANTBASIC_API bool antbasic_feed_pointer(AntBasic* basic, int player, double x, double y);
/// A stick or a trigger, such as "pad:x", from -1 to 1; or notches of "mouse:wheel".
ANTBASIC_API bool antbasic_feed_axis(AntBasic* basic, int player, const char* name, double value);
/// Raises an event, as EMIT does. `value` may be NULL.
ANTBASIC_API bool antbasic_emit(AntBasic* basic, const char* event, const AntBasicValue* value);

// ---- The stage ----

/// The oldest live target with that `name`, or 0.
ANTBASIC_API AntBasicTarget antbasic_find_target(AntBasic* basic, const char* name);
/// Counts the live targets with a tag, or all of them if `tag` is NULL, and puts the oldest
/// `capacity` of them in `targets`.
ANTBASIC_API size_t antbasic_list_targets(AntBasic* basic, const char* tag, AntBasicTarget* targets,
                                          size_t capacity);
ANTBASIC_API bool antbasic_is_alive(const AntBasic* basic, AntBasicTarget target);

/// These two do what `target.property` does in a script, so a colour is a string.
ANTBASIC_API bool antbasic_get_property(AntBasic* basic, AntBasicTarget target,
                                        const char* property, AntBasicValue* value);
ANTBASIC_API bool antbasic_set_property(AntBasic* basic, AntBasicTarget target,
                                        const char* property, AntBasicValue value);
/// Reads one numeric property of `count` targets at once. A colour is the number 0xRRGGBB.
ANTBASIC_API bool antbasic_get_numbers(AntBasic* basic, const AntBasicTarget* targets, size_t count,
                                       const char* property, double* numbers);

/// Draws the stage at any size, with black bars if the shape differs. Pixels are 0xAARRGGBB, in
/// rows from the top with nothing between them. They last until the next frame is rendered.
ANTBASIC_API const uint32_t* antbasic_render(AntBasic* basic, int width, int height);

#define ANTBASIC_SAMPLE_RATE 48000

/// Mixes the next `frames` of sound into twice as many samples, left then right. Call it after each
/// step, for ANTBASIC_SAMPLE_RATE / rate frames or however many the device has room for.
ANTBASIC_API bool antbasic_mix(AntBasic* basic, int16_t* samples, size_t frames);

// ---- Snapshots ----

/// The whole run between two steps: targets, timelines, variables, waiting scripts and fed input.
typedef struct AntBasicSnapshot AntBasicSnapshot;

/// The host frees it, before or after the instance.
ANTBASIC_API AntBasicSnapshot* antbasic_snapshot(AntBasic* basic);
/// Takes this instance's own snapshots, in any order and any number of times, even after the run
/// has ended or failed. It is refused while recording or replaying.
ANTBASIC_API bool antbasic_restore(AntBasic* basic, const AntBasicSnapshot* snapshot);
/// Accepts NULL.
ANTBASIC_API void antbasic_free_snapshot(AntBasicSnapshot* snapshot);

#ifdef __cplusplus
}
#endif

#endif
