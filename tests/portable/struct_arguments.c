/* Checks that a struct which is passed by value is still a copy, after the link step that changes
 * who makes that copy (scripts/wasm/struct_arguments.py). */
#include <stdarg.h>
#include <stdio.h>

typedef struct Values {
    int items[8];
} Values;

static int write_to_copy(Values copy, int index)
{
    copy.items[index] += 10;
    return copy.items[index] + copy.items[0];
}

static int write_to_original(Values copy, Values *original, int index)
{
    original->items[index] = 0;
    return copy.items[index];
}

static Values reverse(Values copy)
{
    Values reversed;
    for (int i = 0; i < 8; i++) {
        reversed.items[i] = copy.items[7 - i];
    }
    return reversed;
}

static int pick_twice(Values first, Values second, ...)
{
    va_list arguments;
    va_start(arguments, second);
    int index = va_arg(arguments, int);
    va_end(arguments);
    first.items[index] *= 10;
    return first.items[index] + second.items[index];
}

/* Calls through these cannot be inlined or folded away. */
static const volatile struct {
    int (*write_to_copy)(Values, int);
    int (*write_to_original)(Values, Values *, int);
    Values (*reverse)(Values);
    int (*pick_twice)(Values, Values, ...);
} CALLS = {write_to_copy, write_to_original, reverse, pick_twice};

static int count_fault(const char *what, int found, int expected)
{
    if (found != expected) {
        fprintf(stderr, "%s is %d, not %d\n", what, found, expected);
    }
    return found != expected;
}

int main(void)
{
    Values values = {{1, 2, 3, 4, 5, 6, 7, 8}};
    int faults = count_fault("a changed copy", CALLS.write_to_copy(values, 1), 13);
    faults += count_fault("its original", values.items[1], 2);
    faults +=
        count_fault("a changed original's copy", CALLS.write_to_original(values, &values, 2), 3);
    faults += count_fault("two copies of one", CALLS.pick_twice(values, values, 3), 44);
    values = CALLS.reverse(values);
    faults += count_fault("a result that replaces its argument", values.items[7], 1);
    return faults;
}
