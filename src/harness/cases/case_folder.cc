#include "harness/cases/case_folder.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "harness/cases/case_file.h"
#include "simulation/base/try.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

namespace fs = std::filesystem;

// Whoever renames their hidden folder to this may move their files in.
constexpr std::string_view kClaimName = ".playspace-claim.tmp";

std::vector<std::string> NamesIn(const Path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error))
    names.push_back(PathText(entry->path().filename()));
  return names;
}

bool IsTemporary(std::string_view name) {
  return name.starts_with(".playspace-") && name.ends_with(".tmp");
}

}  // namespace

Path Absolute(const Path& path) {
  std::error_code error;
  const Path absolute = fs::absolute(path, error).lexically_normal();
  return absolute.has_filename() ? absolute : absolute.parent_path();
}

CaseFolder::CaseFolder(const Path& folder) : folder_(folder), target_(Absolute(folder)) {
  std::error_code error;
  existed_ = fs::exists(target_, error);
  prefix_ = ".playspace-" + HashText(HashBytes(PathText(target_.filename())));
  // An empty folder that is there already may be someone's working directory, so it is kept.
  scratch_ = (existed_ ? target_ : target_.parent_path()) /
             (prefix_ + PathText(TemporaryBeside(target_).filename()));
}

CaseFolder::~CaseFolder() {
  std::error_code ignored;
  fs::remove_all(scratch_, ignored);
}

Status CaseFolder::CheckFree() const {
  std::error_code error;
  const std::vector<std::string> names = NamesIn(target_);
  if (!fs::exists(target_, error) ||
      (fs::is_directory(target_, error) && std::all_of(names.begin(), names.end(), IsTemporary)))
    return {};
  return FileError(folder_, "is there already, and is not an empty folder");
}

Status CaseFolder::Begin() {
  std::error_code error;
  // A process that was killed may have had the same number.
  for (const Path& stale : {scratch_, target_ / kClaimName}) fs::remove_all(stale, error);
  fs::create_directories(scratch_, error);
  return error ? FileError(folder_, "cannot be made: " + error.message()) : Status();
}

Status CaseFolder::MoveIntoExisting() {
  std::error_code error;
  fs::rename(scratch_, target_ / kClaimName, error);
  if (error) return FileError(folder_, "is being made by another process");
  scratch_ = target_ / kClaimName;
  PS_TRY(CheckFree());
  std::vector<std::string> names = NamesIn(scratch_);
  // Last, since it is what makes the folder a case.
  std::erase(names, kCaseName);
  names.emplace_back(kCaseName);
  for (const std::string& name : names) {
    if (!error) fs::rename(scratch_ / PathFromText(name), target_ / PathFromText(name), error);
  }
  return error ? FileError(folder_, "cannot be made: " + error.message()) : Status();
}

void CaseFolder::RemoveLeftovers(const Path& place) const {
  std::error_code ignored;
  for (const std::string& name : NamesIn(place)) {
    if (IsTemporary(name) && (place == target_ || name.starts_with(prefix_)))
      fs::remove_all(place / PathFromText(name), ignored);
  }
}

Status CaseFolder::Finish() {
  if (existed_) {
    PS_TRY(MoveIntoExisting());
  } else {
    // This fails if another has made the folder meanwhile.
    std::error_code error;
    fs::rename(scratch_, target_, error);
    if (error) return FileError(folder_, "cannot be made: " + error.message());
  }
  // Any other attempt at this folder has now lost, or was killed.
  RemoveLeftovers(target_);
  RemoveLeftovers(target_.parent_path());
  return {};
}

Error CaseFolder::Explain(Error error) const {
  if (std::error_code unknown; fs::exists(target_ / kCaseName, unknown))
    return FileError(folder_, "was made by another process meanwhile; choose another name");
  absl::StrReplaceAll({{PathText(scratch_), PathText(folder_)}}, &error.message);
  return error;
}

}  // namespace playspace
