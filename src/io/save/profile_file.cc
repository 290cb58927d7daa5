#include <google/protobuf/text_format.h>

#include "core/try.h"
#include "pawn/calibration.h"
#include "playspace/schema/recording.pb.h"
#include "scene/document.h"
#include "scene/message_fields.h"

namespace playspace {

Status SaveProfile(const Profile& profile, const Path& file) {
  if (const Status sound = CheckProfile(profile); !sound)
    return FileError(file, sound.error().message);
  schema::Profile message;
  ToMessage(profile, message);
  std::string text;
  google::protobuf::TextFormat::PrintToString(message, &text);
  return WriteWholeFile(file, text);
}

Result<Profile> LoadProfile(const Path& file) {
  schema::Profile message;
  PS_TRY(Document(file, message).Read());
  Profile profile;
  FromMessage(message, profile);
  if (const Status sound = CheckProfile(profile); !sound)
    return FileError(file, sound.error().message);
  return profile;
}

}  // namespace playspace
