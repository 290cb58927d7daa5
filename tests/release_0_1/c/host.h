// What the parts of the C host share: checks, guarded memory, and a game's loop.
#pragma once

#include <stddef.h>
#include <string.h>

#include "playspace/c.h"

// A check that fails prints where it is, and ends the program.
void Check(bool holds, const char* what, const char* where, int line);
#define CHECK(condition) Check(condition, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == PS_OK)

bool Same(const char* text, const char* expected);
bool Near(double value, double expected, double within);
bool At(ps_vec3 point, double x, double y, double z);  // To within 3 cm.

// Memory for the library to fill or read, followed by guard bytes. Until it is filled it holds
// nonsense, apart from a `size` in SIZED_ARRAY and OUT. ReleaseGuarded checks each guard.
enum { kGuardByte = 0xA5 };
void* Guarded(size_t size);
void* GuardedSized(size_t size, size_t count);
void* GuardedCommand(size_t size, ps_command_type type);
void ReleaseGuarded(void);
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in parentheses.
#define PLAIN_OUT(Type, name) Type* name = Guarded(sizeof(Type))
#define SIZED_ARRAY(Type, name, count) Type* name = GuardedSized(sizeof(Type), count)
#define OUT(Type, name) SIZED_ARRAY(Type, name, 1)
#define COMMAND(Type, name, type) Type* name = GuardedCommand(sizeof(Type), type)
// NOLINTEND(bugprone-macro-parentheses)

// The one game that is being played, at 90 frames a second.
extern const char* scene_file;
extern ps_world world;
extern ps_frame frame;
ps_world NewWorld(ps_recorder recorder);
// Starts it afresh, with player 0 standing at the origin.
void StartGame(ps_recorder recorder);
// Plays a story in a new game.
void Play(void (*story)(void));
void Run(double seconds);
// Submits the command, runs, and checks that it was not refused.
void Do(const void* command, double seconds);
// The first of that type in the last Run.
const ps_event* Raised(ps_event_type type);
const ps_player_view* Player(void);
void TeleportTo(double x, double y, double z);

void CheckStructs(void);
void CheckEnums(void);
void CheckRules(void);
void CheckPlayers(void);
void CheckThings(void);
void CheckStory(void);
void CheckSessions(void);
