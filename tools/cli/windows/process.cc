#include "../process.h"

#include <windows.h>

#include <system_error>

namespace playspace::cli {
namespace {

std::wstring Wide(const std::string& text) { return PathOfWord(text).native(); }

// As the C runtime splits a command line: backslashes are doubled only before a quote.
std::wstring Quoted(const std::wstring& word) {
  if (!word.empty() && word.find_first_of(L" \t\n\"") == std::wstring::npos) return word;
  std::wstring quoted = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t letter : word) {
    if (letter == L'"') quoted.append(backslashes + 1, L'\\');
    backslashes = letter == L'\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, L'\\') + L'"';
}

BOOL WINAPI LeaveToChild(DWORD event) { return event == CTRL_C_EVENT; }

}  // namespace

Path OwnProgram() {
  std::wstring name(32768, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return name;
}

std::string Variable(const char* name) {
  std::wstring value(32768, L'\0');
  value.resize(
      GetEnvironmentVariableW(Wide(name).c_str(), value.data(), static_cast<DWORD>(value.size())));
  return WordOfPath(value);
}

void SetVariable(const char* name, const std::string& value) {
  SetEnvironmentVariableW(Wide(name).c_str(), value.empty() ? nullptr : Wide(value).c_str());
}

Result<Child> Child::Start(const std::vector<std::string>& words) {
  std::wstring line;
  for (const std::string& word : words) line += (line.empty() ? L"" : L" ") + Quoted(Wide(word));
  STARTUPINFOW startup{.cb = sizeof startup};
  PROCESS_INFORMATION process{};
  if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                      &process)) {
    return Error{words[0] + ": cannot start it: " +
                 std::system_category().message(static_cast<int>(GetLastError()))};
  }
  CloseHandle(process.hThread);
  SetConsoleCtrlHandler(LeaveToChild, TRUE);
  return Child(reinterpret_cast<std::intptr_t>(process.hProcess));
}

std::optional<int> Child::Wait(std::chrono::milliseconds longest) const {
  const auto process = reinterpret_cast<HANDLE>(id_);
  if (WaitForSingleObject(process, static_cast<DWORD>(longest.count())) == WAIT_TIMEOUT)
    return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(process, &status);
  return static_cast<int>(status);
}

void Child::Kill() const { TerminateProcess(reinterpret_cast<HANDLE>(id_), 1); }

Result<Library> Library::Open(const Path& file) {
  if (HMODULE handle = LoadLibraryExW(file.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH))
    return Library(handle);
  return Error{std::system_category().message(static_cast<int>(GetLastError()))};
}

void* Library::Address(const char* name) const {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
}

}  // namespace playspace::cli
