#include "io/scene/document.h"
#include "io/schema/message_fields.h"
#include "playspace/io/schema/recording.pb.h"
#include "simulation/base/try.h"
#include "simulation/pawn/calibration.h"

namespace playspace {

Status SaveProfile(const Profile& profile, const Path& file) {
  if (const Status valid = CheckProfile(profile); !valid)
    return FileError(file, valid.error().message);
  schema::Profile message;
  ToMessage(profile, message);
  return WriteWholeFile(file, MessageText(message));
}

Result<Profile> LoadProfile(const Path& file) {
  schema::Profile message;
  PS_TRY(Document(file, message).Read());
  Profile profile;
  FromMessage(message, profile);
  if (const Status valid = CheckProfile(profile); !valid)
    return FileError(file, valid.error().message);
  return profile;
}

}  // namespace playspace
