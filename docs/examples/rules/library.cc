// Makes the examples a library for `playspace --rules`.
#include "example_rules.h"

PLAYSPACE_RULES(example::AllRules())
