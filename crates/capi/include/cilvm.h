// The C interface of cilvm. docs/c-api.md explains it.
//
// - A function that can fail returns a `cilvm_error *`, which is NULL on success. Only then are its outputs written.
// - Pointers must not be NULL, unless a function says so or they lead to zero elements. Names are UTF-8.
// - Inputs are borrowed for the call. Outputs and errors are yours, to free with the `_delete` function of their type.
// - An instance is used by one thread at a time. All other handles may be shared once they are set up.

#ifndef CILVM_H
#define CILVM_H

// Written by crates/capi/generate-header. Edit the Rust sources instead.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// As fuel or a timeout: no limit.
#define CILVM_UNLIMITED 18446744073709551615ull

// The result of a `void` method. A zeroed value is this.
#define CILVM_VOID 0

// A null reference.
#define CILVM_NULL 1

// `of.boolean`
#define CILVM_BOOL 2

// `of.integer`: any integer, `char` or enum, within the range of the guest's type.
#define CILVM_INT 3

// `of.unsigned_integer`: the same, and how a `ulong` comes from the guest.
#define CILVM_UINT 4

// `of.real`: a `double` or a `float`.
#define CILVM_FLOAT 5

// `of.text`
#define CILVM_STRING 6

// `of.list`: the fields in order.
#define CILVM_STRUCT 7

// `of.list`: the elements of a span, or of a new array. An array comes from the guest as an object.
#define CILVM_ARRAY 8

// `of.object`
#define CILVM_OBJECT 9

// How far a coroutine got.
typedef enum cilvm_step {
  // It returned.
  CILVM_STEP_DONE,
  // A host function suspended it. Resume it with that function's result.
  CILVM_STEP_SUSPENDED,
  // Give the instance more fuel, and resume it with NULL.
  CILVM_STEP_OUT_OF_FUEL,
  // Move the deadline, and resume it with NULL.
  CILVM_STEP_TIMEOUT,
  // Resume it with NULL.
  CILVM_STEP_INTERRUPTED,
  // It and all the guest's threads wait. Resume it with NULL, after `cilvm_instance_next_turn` at the latest.
  CILVM_STEP_WAITING,
} cilvm_step;

// What kind of failure an error is.
typedef enum cilvm_error_kind {
  // The text or image was refused.
  CILVM_ERROR_KIND_REFUSED,
  // An import is missing or has another signature.
  CILVM_ERROR_KIND_LINK,
  // There is no such type, method or field.
  CILVM_ERROR_KIND_NOT_FOUND,
  // A value does not fit the guest's type.
  CILVM_ERROR_KIND_MISMATCH,
  // A handle belongs to another instance, or a coroutine is not suspended in this one.
  CILVM_ERROR_KIND_WRONG_INSTANCE,
  // The guest threw an exception.
  CILVM_ERROR_KIND_EXCEPTION,
  // The fuel is used up.
  CILVM_ERROR_KIND_OUT_OF_FUEL,
  // The deadline has passed.
  CILVM_ERROR_KIND_TIMEOUT,
  // The call was interrupted.
  CILVM_ERROR_KIND_INTERRUPTED,
  // The call went past the stack limit.
  CILVM_ERROR_KIND_STACK_OVERFLOW,
  // A guest pointer led outside the sandbox.
  CILVM_ERROR_KIND_MEMORY_FAULT,
  // A value does not fit the memory limit.
  CILVM_ERROR_KIND_OUT_OF_MEMORY,
  // The guest called `Environment.Exit`.
  CILVM_ERROR_KIND_EXIT,
  // Anything else: see the message.
  CILVM_ERROR_KIND_OTHER,
} cilvm_error_kind;

// A call that can be suspended. It works in the instance that made it, and in later forks of that.
typedef struct cilvm_coroutine cilvm_coroutine;

// The choices that hold for all instances of a module.
typedef struct cilvm_engine cilvm_engine;

// A failure.
typedef struct cilvm_error cilvm_error;

// The folders that a guest may use, and its quota.
typedef struct cilvm_files cilvm_files;

// A guest method. It works in every instance of its module.
typedef struct cilvm_func cilvm_func;

// A module's heap, statics and calls; or, as a host function's `caller`, a view of them.
typedef struct cilvm_instance cilvm_instance;

// Interrupts an instance from any thread.
typedef struct cilvm_interrupt cilvm_interrupt;

// The host's functions and limits, and the maker of instances.
typedef struct cilvm_linker cilvm_linker;

// A loaded program, for any number of instances.
typedef struct cilvm_module cilvm_module;

// A handle that keeps a guest object alive. It works in the instance that made it, and in later forks of that.
typedef struct cilvm_object cilvm_object;

// An instance as it was at some moment.
typedef struct cilvm_snapshot cilvm_snapshot;

// UTF-8. When it comes from cilvm, a NUL follows it.
typedef struct cilvm_text {
  // The first byte.
  const char *bytes;
  // In bytes.
  size_t length;
} cilvm_text;

// Several values.
typedef struct cilvm_list {
  // The first value.
  const struct cilvm_value *items;
  // How many there are.
  size_t length;
} cilvm_list;

// The content of a value.
typedef union cilvm_payload {
  bool boolean;
  int64_t integer;
  uint64_t unsigned_integer;
  double real;
  struct cilvm_text text;
  struct cilvm_list list;
  struct cilvm_object *object;
} cilvm_payload;

// An argument, a result or the content of a field.
typedef struct cilvm_value {
  // `CILVM_VOID`, `CILVM_INT` and so on.
  uint32_t kind;
  // The field that `kind` names.
  union cilvm_payload of;
} cilvm_value;

// Frees a pointer that cilvm has kept. It may be called on any thread that uses or deletes the pointer's owner.
typedef void (*cilvm_finalizer)(void *data);

// A function that the guest calls. It gives its result with `cilvm_return` or suspends with `cilvm_suspend`, and
// returns NULL or an error, which cilvm takes over. `caller` and the arguments are good only until it returns. It must
// not unwind or `longjmp` out.
typedef struct cilvm_error *(*cilvm_host_function)(void *data,
                                                   struct cilvm_instance *caller,
                                                   const struct cilvm_value *arguments,
                                                   size_t count);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Finds `Namespace.Type::Method`. An overloaded one is named with its parameter types: `Math::Add(int32, int32)`.
struct cilvm_error *cilvm_module_func(const struct cilvm_module *module, const char *method, struct cilvm_func **func);

// Calls a method and waits for it. `result` may be NULL.
struct cilvm_error *cilvm_func_call(const struct cilvm_func *func,
                                    struct cilvm_instance *instance,
                                    const struct cilvm_value *arguments,
                                    size_t count,
                                    struct cilvm_value *result);

// Its calls and coroutines go on without it.
void cilvm_func_delete(struct cilvm_func *func);

// Prepares a call that can be suspended. Nothing runs until it is first resumed.
struct cilvm_error *cilvm_coroutine_new(const struct cilvm_func *func,
                                        struct cilvm_instance *instance,
                                        const struct cilvm_value *arguments,
                                        size_t count,
                                        struct cilvm_coroutine **coroutine);

// Runs a coroutine until it ends or is suspended again. `value` is the result of the host function that suspended it,
// or NULL for void. `result`, which may be NULL, is void until the step is `CILVM_STEP_DONE`.
struct cilvm_error *cilvm_coroutine_resume(const struct cilvm_coroutine *coroutine,
                                           struct cilvm_instance *instance,
                                           const struct cilvm_value *value,
                                           enum cilvm_step *step,
                                           struct cilvm_value *result);

// Resumes a coroutine by throwing an `ExternalException` where it stands.
struct cilvm_error *cilvm_coroutine_throw(const struct cilvm_coroutine *coroutine,
                                          struct cilvm_instance *instance,
                                          const char *message,
                                          enum cilvm_step *step,
                                          struct cilvm_value *result);

// If the call is still suspended, the next collection drops it without running its `finally` blocks. One that is
// running goes on to its next suspension.
void cilvm_coroutine_delete(struct cilvm_coroutine *coroutine);

// An error for a host function to return. The guest gets an `ExternalException` with this message.
struct cilvm_error *cilvm_error_new(const char *message);

// What kind of failure it is.
enum cilvm_error_kind cilvm_error_get_kind(const struct cilvm_error *error);

// What went wrong. The text lives as long as the error.
const char *cilvm_error_message(const struct cilvm_error *error);

// The guest's frames, one to a line, or an empty string. The text lives as long as the error.
const char *cilvm_error_backtrace(const struct cilvm_error *error);

// The class of the guest's exception, or an empty string. The text lives as long as the error.
const char *cilvm_error_exception_type(const struct cilvm_error *error);

// The code that the guest exited with, or 0.
int32_t cilvm_error_exit_code(const struct cilvm_error *error);

// Like every `_delete` function of a handle, it accepts NULL.
void cilvm_error_delete(struct cilvm_error *error);

// No folders, the working directory `/`, and a quota of 256 MiB and 256 open files.
struct cilvm_files *cilvm_files_new(void);

// Grants a real folder, which the guest finds at `guest_path`. The folder is opened now.
struct cilvm_error *cilvm_files_grant_folder(struct cilvm_files *files,
                                             const char *folder,
                                             const char *guest_path,
                                             bool may_write);

// Sets where the guest's relative paths start. That grants nothing.
struct cilvm_error *cilvm_files_set_working_directory(struct cilvm_files *files, const char *guest_path);

// Sets how many bytes the guest may add, which may be `CILVM_UNLIMITED`, and how many files it may have open.
void cilvm_files_set_quota(struct cilvm_files *files, uint64_t bytes, uint64_t open_files);

// The instances that were granted its folders keep them.
void cilvm_files_delete(struct cilvm_files *files);

// Grants folders, in place of any granted before, with a fresh quota.
struct cilvm_error *cilvm_instance_set_files(struct cilvm_instance *instance, const struct cilvm_files *files);

// Grants an environment variable. The guest takes a copy of them all when it first asks for one.
struct cilvm_error *cilvm_instance_set_variable(struct cilvm_instance *instance,
                                                const char *variable,
                                                const char *value);

// In a host function: copies its result. Write `return cilvm_return(caller, &value);`.
struct cilvm_error *cilvm_return(struct cilvm_instance *caller, const struct cilvm_value *result);

// In a host function: suspends the coroutine once the function has returned. Write `return cilvm_suspend(caller);`.
struct cilvm_error *cilvm_suspend(struct cilvm_instance *caller);

// The pointer that the instance was made with.
void *cilvm_instance_data(const struct cilvm_instance *instance);

// Sets the fuel for all its calls together, in units of about one instruction, or `CILVM_UNLIMITED`.
struct cilvm_error *cilvm_instance_set_fuel(struct cilvm_instance *instance, uint64_t units);

// The fuel that is left, or `CILVM_UNLIMITED`.
struct cilvm_error *cilvm_instance_fuel(struct cilvm_instance *instance, uint64_t *units);

// Sets the deadline this many microseconds from now, or lifts it for `CILVM_UNLIMITED`.
struct cilvm_error *cilvm_instance_set_timeout(struct cilvm_instance *instance, uint64_t micros);

// Grants `Console.Out` and `Console.Error`. If `write` returns false, the guest gets an `IOException`. `finalizer` may
// be NULL.
struct cilvm_error *cilvm_instance_set_output(struct cilvm_instance *instance,
                                              bool (*write)(void *data, bool is_error, const char *bytes, size_t length),
                                              void *data,
                                              cilvm_finalizer finalizer);

// Grants a clock, which gives nanoseconds since the Unix epoch. `finalizer` may be NULL.
struct cilvm_error *cilvm_instance_set_clock(struct cilvm_instance *instance,
                                             uint64_t (*now)(void *data),
                                             void *data,
                                             cilvm_finalizer finalizer);

// Makes waits take no real time though there is a clock.
struct cilvm_error *cilvm_instance_set_virtual_time(struct cilvm_instance *instance, bool is_virtual);

// Runs the guest's own threads, tasks and timers until all of them wait.
struct cilvm_error *cilvm_instance_run_threads(struct cilvm_instance *instance);

// Gives the microseconds until a thread or timer has something to do, or `CILVM_UNLIMITED` if none will.
struct cilvm_error *cilvm_instance_next_turn(struct cilvm_instance *instance, uint64_t *micros);

// Sets the number from which the guest's random numbers derive.
struct cilvm_error *cilvm_instance_set_random_seed(struct cilvm_instance *instance, uint64_t seed);

// Sets the culture, such as `de-CH`, and the IANA time zone. Empty names give the defaults, the invariant culture and
// UTC. In invariant mode there is no other culture, and text is compared by code unit. Call it before the guest runs.
struct cilvm_error *cilvm_instance_set_locale(struct cilvm_instance *instance,
                                              const char *culture,
                                              const char *time_zone,
                                              bool is_invariant_mode);

// Copies an instance, suspended calls included. The objects and coroutines that you hold now work in both.
struct cilvm_error *cilvm_instance_fork(const struct cilvm_instance *instance,
                                        void *data,
                                        struct cilvm_instance **fork);

// Saves an instance, to go back to any number of times.
struct cilvm_error *cilvm_instance_snapshot(const struct cilvm_instance *instance, struct cilvm_snapshot **snapshot);

// Goes back to a snapshot. The instance keeps its fuel, deadline, grants and data pointer.
struct cilvm_error *cilvm_instance_restore(struct cilvm_instance *instance, const struct cilvm_snapshot *snapshot);

// Frees its memory.
void cilvm_snapshot_delete(struct cilvm_snapshot *snapshot);

// Frees its memory, suspended calls included. It must not be running, and must not be a `caller`.
void cilvm_instance_delete(struct cilvm_instance *instance);

// A handle for another thread or a signal handler. It may outlive the instance.
struct cilvm_error *cilvm_interrupt_new(const struct cilvm_instance *instance, struct cilvm_interrupt **interrupt);

// Stops the running call, or the next one if none is running. A coroutine is suspended instead.
void cilvm_interrupt_raise(const struct cilvm_interrupt *interrupt);

// It does not take back an interrupt.
void cilvm_interrupt_delete(struct cilvm_interrupt *interrupt);

// An engine with the defaults, which `cilvm_module_new` and `cilvm_module_from_file` use.
struct cilvm_engine *cilvm_engine_new(void);

// Chooses the back end: `"stack"`, `"register"` or `"jit"`. It is an error if that one is not built in.
struct cilvm_error *cilvm_engine_set_backend(struct cilvm_engine *engine, const char *backend);

// Whether a module may start a thread to compile on, as it may by default. That thread can outlive the module for a
// moment, so refuse it if the library is to be unloaded. Calls then do the compiling themselves.
void cilvm_engine_set_compiler_thread(struct cilvm_engine *engine, bool is_allowed);

// Sets how many bytes a module's loaded types and translated code may take. The default is 512 MiB.
void cilvm_engine_set_max_code(struct cilvm_engine *engine, uint64_t bytes);

// Sets how many bytes each instance has for static fields, on top of its memory limit. The default is 4 MiB.
void cilvm_engine_set_max_statics(struct cilvm_engine *engine, uint32_t bytes);

// As `cilvm_module_new`, with the engine's settings.
struct cilvm_error *cilvm_engine_load(const struct cilvm_engine *engine,
                                      const char *file_name,
                                      const void *bytes,
                                      size_t length,
                                      struct cilvm_module **module);

// As `cilvm_module_from_file`, with the engine's settings.
struct cilvm_error *cilvm_engine_load_file(const struct cilvm_engine *engine,
                                           const char *path,
                                           struct cilvm_module **module);

// Its modules go on without it.
void cilvm_engine_delete(struct cilvm_engine *engine);

// Loads an image or ILAsm text. `file_name` is only what diagnostics and backtraces call it.
struct cilvm_error *cilvm_module_new(const char *file_name,
                                     const void *bytes,
                                     size_t length,
                                     struct cilvm_module **module);

// Loads an image or ILAsm text from a file.
struct cilvm_error *cilvm_module_from_file(const char *path, struct cilvm_module **module);

// Its instances and functions keep what they need of it.
void cilvm_module_delete(struct cilvm_module *module);

// A linker with no functions, 256 MiB of memory for each instance and 8 MiB of stack for each call.
struct cilvm_linker *cilvm_linker_new(void);

// Sets the limits, in bytes, of the instances that it makes from now on.
void cilvm_linker_set_limits(struct cilvm_linker *linker, uint64_t max_memory, uint64_t max_stack);

// Defines an import. `signature` is as in ILAsm, such as `int32(string, float64[])`, and is checked at instantiation.
// `finalizer`, which may be NULL, gets `data` when the linker and all its instances are gone, or at once on failure.
struct cilvm_error *cilvm_linker_define(struct cilvm_linker *linker,
                                        const char *library,
                                        const char *import,
                                        const char *signature,
                                        cilvm_host_function function,
                                        void *data,
                                        cilvm_finalizer finalizer);

// Makes an instance, which has no console, no clock and no limit on fuel or time. `data` is for `cilvm_instance_data`.
struct cilvm_error *cilvm_linker_instantiate(const struct cilvm_linker *linker,
                                             const struct cilvm_module *module,
                                             void *data,
                                             struct cilvm_instance **instance);

// Its instances keep what they need of it.
void cilvm_linker_delete(struct cilvm_linker *linker);

// Creates an object with all its fields zero. Call its method `.ctor` to construct it.
struct cilvm_error *cilvm_object_new(struct cilvm_instance *instance,
                                     const char *type_name,
                                     struct cilvm_object **object);

// Another handle to the same object: how a host function keeps an argument.
struct cilvm_object *cilvm_object_clone(const struct cilvm_object *object);

// Reads a field.
struct cilvm_error *cilvm_object_get(const struct cilvm_object *object,
                                     struct cilvm_instance *instance,
                                     const char *field,
                                     struct cilvm_value *value);

// Writes a field.
struct cilvm_error *cilvm_object_set(const struct cilvm_object *object,
                                     struct cilvm_instance *instance,
                                     const char *field,
                                     const struct cilvm_value *value);

// Copies the elements of an array, as a `CILVM_ARRAY`.
struct cilvm_error *cilvm_object_elements(const struct cilvm_object *array,
                                          struct cilvm_instance *instance,
                                          struct cilvm_value *elements);

// A method of the object's class, bound to the object. A delegate's is `Invoke`.
struct cilvm_error *cilvm_object_method(const struct cilvm_object *object,
                                        struct cilvm_instance *instance,
                                        const char *method,
                                        struct cilvm_func **func);

// The object goes once the guest has let go of it too.
void cilvm_object_delete(struct cilvm_object *object);

// An `object` that stands for a pointer, which the guest cannot see or forge. `size` bytes count against the memory
// limit. `finalizer`, which may be NULL, runs once the instance and its forks have all let go, or at once on failure.
struct cilvm_error *cilvm_host_object_new(struct cilvm_instance *instance,
                                          void *data,
                                          size_t size,
                                          cilvm_finalizer finalizer,
                                          struct cilvm_object **object);

// The pointer that a host object stands for. The guest may pass any host object where you expect one kind, so if
// there are several kinds, start each with a tag and check it.
struct cilvm_error *cilvm_host_object_data(const struct cilvm_object *object,
                                           struct cilvm_instance *instance,
                                           void **data);

// Frees what a value from cilvm points to, an object's handle included, and leaves it void.
void cilvm_value_delete(struct cilvm_value *value);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CILVM_H */
