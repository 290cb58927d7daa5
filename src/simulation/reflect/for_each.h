// The preprocessor's part of PS_FIELDS.
#pragma once

// PS_FOR_EACH(F, a, b) is F(a), F(b). It takes up to 80 entries: each rescan expands one more.
#define PS_FOR_EACH(F, ...) PS_RESCAN(PS_EACH(F, __VA_ARGS__))
#define PS_EACH(F, entry, ...) F(entry) __VA_OPT__(, PS_EACH_AGAIN PS_NO_ARGUMENTS(F, __VA_ARGS__))
#define PS_EACH_AGAIN() PS_EACH
#define PS_NO_ARGUMENTS ()
#define PS_RESCAN(...) PS_RESCAN_16(PS_RESCAN_16(PS_RESCAN_16(PS_RESCAN_16(__VA_ARGS__))))
#define PS_RESCAN_16(...) PS_RESCAN_4(PS_RESCAN_4(PS_RESCAN_4(PS_RESCAN_4(__VA_ARGS__))))
#define PS_RESCAN_4(...) PS_RESCAN_1(PS_RESCAN_1(PS_RESCAN_1(PS_RESCAN_1(__VA_ARGS__))))
#define PS_RESCAN_1(...) __VA_ARGS__

#define PS_FIRST(first, second) first
#define PS_SECOND(first, second) second

// Only an entry in parentheses calls PS_PROBE, whose comma moves `yes` into third place.
#define PS_IF_PARENTHESISED(entry, yes, no) PS_THIRD_OF(PS_PROBE entry, yes, no, )
#define PS_PROBE(...) ,
#define PS_THIRD_OF(...) PS_THIRD(__VA_ARGS__)
#define PS_THIRD(first, second, third, ...) third
