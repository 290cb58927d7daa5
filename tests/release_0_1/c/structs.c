// Holds each struct of struct_table.h to its layout, and to the order of a positional initialiser.
#include "host.h"

enum { kMaxStructs = 128 };
static size_t last_offsets[kMaxStructs];  // Of each struct's last field in 0.1.
static int row;                           // Of the table.
static const char* struct_name;
static size_t next_free;  // The byte after the last field that was checked.

static void CheckPlace(const char* name, size_t offset, size_t size, size_t alignment) {
  Check(offset == (next_free + alignment - 1) / alignment * alignment, name, struct_name, 0);
  next_free = offset + size;
  last_offsets[row] = offset;
}

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression)

// Each field has its type, and follows the one before it. A pointer to another type would not
// compile as a Pointer.
// clang-format off
#define ALIGNMENT(Type) (sizeof(struct { char before; Type aligned; }) - sizeof(Type))
// clang-format on
#define PLACE(Type, name, Pointer)                                                          \
  CheckPlace("the place of " #name, offsetof(Struct, name), sizeof *(Pointer){&value.name}, \
             ALIGNMENT(Type))
#define FIELD(Type, name) PLACE(Type, name, Type*)
#define ARRAY(Type, name, count) PLACE(Type, name, Type(*)[count])
#define SIZED(Type, ...) \
  {                      \
    typedef Type Struct; \
    Struct value;        \
    struct_name = #Type; \
    next_free = 0;       \
    __VA_ARGS__;         \
    ++row;               \
  }
#define FIXED(Type, ...) \
  SIZED(Type, __VA_ARGS__, CheckPlace("its size", sizeof(Type), 0, ALIGNMENT(Type)))
static void CheckLayouts(void) {
  row = 0;
#include "struct_table.h"
}
#undef FIELD
#undef ARRAY
#undef SIZED
#undef FIXED

// A new field in the padding moves nothing, but it leaves the last field without an initialiser.
#define FIELD(Type, name) ones.name
#define ARRAY(Type, name, count) \
  { ones.name[0] }
#define POSITIONAL(Type, offset, ...)                                                    \
  {                                                                                      \
    Type ones;                                                                           \
    memset(&ones, 1, sizeof ones);                                                       \
    const Type positional = {__VA_ARGS__};                                               \
    Check(((const char*)&positional)[offset] == 1, "the order of its fields", #Type, 0); \
  }
#define SIZED(Type, ...) POSITIONAL(Type, last_offsets[row++], __VA_ARGS__)
#define FIXED(Type, ...) ++row
static void CheckSizedInitialisers(void) {
  row = 0;
#include "struct_table.h"
}
#undef SIZED
#undef FIXED

// For a struct that cannot grow, the compiler can tell.
#pragma GCC diagnostic error "-Wmissing-field-initializers"
#define SIZED(Type, ...)
#define FIXED(Type, ...) POSITIONAL(Type, 0, __VA_ARGS__)
static void CheckFixedInitialisers(void) {
#include "struct_table.h"
}

// NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression)

void CheckStructs(void) {
  CheckLayouts();
  CheckSizedInitialisers();
  CheckFixedInitialisers();
}
