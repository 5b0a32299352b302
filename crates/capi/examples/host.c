// A host in C: loading, calls both ways, errors, limits, objects, suspension and fork. Run it with script.dll.
#include <cilvm.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(cilvm_error *error) {
    if (error) {
        fprintf(stderr, "%s\n%s\n", cilvm_error_message(error), cilvm_error_backtrace(error));
        exit(1);
    }
}

static void expect(cilvm_error *error, cilvm_error_kind kind) {
    if (!error || cilvm_error_get_kind(error) != kind) {
        check(error ? error : cilvm_error_new("an error was expected"));
    }
    printf("error: %s\n", cilvm_error_message(error));
    cilvm_error_delete(error);
}

static cilvm_value integer(int64_t number) { return (cilvm_value){CILVM_INT, {.integer = number}}; }
static cilvm_value string(const char *text) { return (cilvm_value){CILVM_STRING, {.text = {text, strlen(text)}}}; }

static cilvm_error *call(cilvm_module *module, cilvm_instance *instance, const char *name, const cilvm_value *arguments,
                         size_t count, cilvm_value *result) {
    cilvm_func *func;
    check(cilvm_module_func(module, name, &func));
    cilvm_error *error = cilvm_func_call(func, instance, arguments, count, result);
    cilvm_func_delete(func);
    return error;
}

// The host's functions. Their signatures were checked at instantiation, but a reference may still be null.

static cilvm_error *translate(void *data, cilvm_instance *caller, const cilvm_value *arguments, size_t count) {
    if (arguments[0].kind != CILVM_STRING || strcmp(arguments[0].of.text.bytes, "hello") != 0) {
        return cilvm_error_new("no such word");
    }
    cilvm_value result = string(data);
    return cilvm_return(caller, &result);
}

static cilvm_error *apply(void *data, cilvm_instance *caller, const cilvm_value *arguments, size_t count) {
    if (arguments[0].kind != CILVM_OBJECT) return cilvm_error_new("no function");
    cilvm_func *function;
    cilvm_error *error = cilvm_object_method(arguments[0].of.object, caller, "Invoke", &function);
    if (error) return error;
    cilvm_value result;
    error = cilvm_func_call(function, caller, &arguments[1], 1, &result);
    cilvm_func_delete(function);
    return error ? error : cilvm_return(caller, &result);
}

static cilvm_error *ask(void *data, cilvm_instance *caller, const cilvm_value *arguments, size_t count) {
    return cilvm_suspend(caller);
}

static bool print(void *data, bool is_error, const char *bytes, size_t length) {
    return fwrite(bytes, 1, length, is_error ? stderr : stdout) == length;
}

static void announce(void *data) { printf("released: %s\n", (const char *)data); }

static void show_calls(cilvm_module *module, cilvm_instance *instance) {
    cilvm_value name = string("Ada"), result, elements;
    check(call(module, instance, "Script::Greet", &name, 1, &result));
    puts(result.of.text.bytes);
    cilvm_value_delete(&result);

    check(call(module, instance, "Script::TryTranslate", &name, 1, &result));
    printf("caught: %s\n", result.of.text.bytes);
    cilvm_value_delete(&result);

    cilvm_value numbers[] = {integer(3), integer(0)}, array = {CILVM_ARRAY, {.list = {numbers, 2}}};
    check(call(module, instance, "Script::Squares", &array, 1, &result));
    check(cilvm_object_elements(result.of.object, instance, &elements));
    printf("first square: %d\n", (int)elements.of.list.items[0].of.integer);
    cilvm_value_delete(&elements);
    cilvm_value_delete(&result);

    expect(call(module, instance, "Script::Divide", numbers, 2, NULL), CILVM_ERROR_KIND_EXCEPTION);
    expect(call(module, instance, "Script::Wager", &name, 1, NULL), CILVM_ERROR_KIND_MISMATCH);
}

static void show_limits(cilvm_module *module, cilvm_instance *instance) {
    check(cilvm_instance_set_fuel(instance, 10000));
    expect(call(module, instance, "Script::Spin", NULL, 0, NULL), CILVM_ERROR_KIND_OUT_OF_FUEL);
    check(cilvm_instance_set_fuel(instance, CILVM_UNLIMITED));

    check(cilvm_instance_set_timeout(instance, 1000));
    expect(call(module, instance, "Script::Spin", NULL, 0, NULL), CILVM_ERROR_KIND_TIMEOUT);
    check(cilvm_instance_set_timeout(instance, CILVM_UNLIMITED));

    cilvm_interrupt *interrupt;
    check(cilvm_interrupt_new(instance, &interrupt));
    cilvm_interrupt_raise(interrupt);
    expect(call(module, instance, "Script::Spin", NULL, 0, NULL), CILVM_ERROR_KIND_INTERRUPTED);
    cilvm_interrupt_delete(interrupt);
}

static void show_objects(cilvm_module *module, cilvm_instance *instance) {
    cilvm_value arguments[] = {{CILVM_OBJECT, {0}}, integer(7)}, content = {CILVM_OBJECT, {0}}, number, opened;
    check(cilvm_object_new(instance, "Locker", &arguments[0].of.object));
    cilvm_object *locker = arguments[0].of.object;
    check(call(module, instance, "Locker::.ctor", arguments, 2, NULL));
    check(cilvm_host_object_new(instance, "an umbrella", 0, announce, &content.of.object));
    check(cilvm_object_set(locker, instance, "Content", &content));
    cilvm_value_delete(&content);

    void *data;
    check(cilvm_object_get(locker, instance, "Number", &number));
    check(call(module, instance, "Locker::Open", arguments, 1, &opened));
    check(cilvm_host_object_data(opened.of.object, instance, &data));
    printf("locker %d holds %s\n", (int)number.of.integer, (const char *)data);
    cilvm_value_delete(&opened);
    cilvm_object_delete(locker);
}

static void settle(cilvm_coroutine *wager, cilvm_instance *instance, int64_t odds) {
    cilvm_value answer = integer(odds), result;
    cilvm_step step;
    check(cilvm_coroutine_resume(wager, instance, &answer, &step, &result));
    if (step == CILVM_STEP_DONE) printf("won %d\n", (int)result.of.integer);
}

static void show_fork(cilvm_module *module, cilvm_instance *instance) {
    cilvm_func *func;
    cilvm_coroutine *wager;
    cilvm_value stake = integer(10);
    cilvm_step step;
    check(cilvm_module_func(module, "Script::Wager", &func));
    check(cilvm_coroutine_new(func, instance, &stake, 1, &wager));
    check(cilvm_coroutine_resume(wager, instance, NULL, &step, NULL));
    if (step == CILVM_STEP_SUSPENDED) puts("suspended");

    cilvm_instance *fork;
    cilvm_snapshot *snapshot;
    check(cilvm_instance_fork(instance, NULL, &fork));
    check(cilvm_instance_snapshot(instance, &snapshot));
    settle(wager, instance, 2);
    settle(wager, fork, 3);
    check(cilvm_instance_restore(instance, snapshot));
    expect(cilvm_coroutine_throw(wager, instance, "all bets are off", &step, NULL), CILVM_ERROR_KIND_EXCEPTION);

    cilvm_snapshot_delete(snapshot);
    cilvm_instance_delete(fork);
    cilvm_coroutine_delete(wager);
    cilvm_func_delete(func);
}

int main(int argc, char **argv) {
    cilvm_module *module;
    cilvm_engine *engine = cilvm_engine_new();
    cilvm_engine_set_compiler_thread(engine, false);
    check(cilvm_engine_load_file(engine, argc > 1 ? argv[1] : "script.dll", &module));
    cilvm_engine_delete(engine);

    cilvm_instance *instance;
    cilvm_linker *linker = cilvm_linker_new();
    cilvm_linker_set_limits(linker, 16 << 20, 1 << 20);
    check(cilvm_linker_define(linker, "host", "Translate", "string(string)", translate, "grüezi", NULL));
    check(cilvm_linker_define(linker, "host", "Apply", "int32(System.Func`2<int32, int32>, int32)", apply, NULL, NULL));
    expect(cilvm_linker_instantiate(linker, module, NULL, &instance), CILVM_ERROR_KIND_LINK);
    check(cilvm_linker_define(linker, "host", "Ask", "int32()", ask, NULL, NULL));
    check(cilvm_linker_instantiate(linker, module, NULL, &instance));
    check(cilvm_instance_set_output(instance, print, NULL, NULL));

    show_calls(module, instance);
    show_limits(module, instance);
    show_objects(module, instance);
    show_fork(module, instance);

    cilvm_instance_delete(instance);
    cilvm_linker_delete(linker);
    cilvm_module_delete(module);
    return 0;
}
