// Other people's recordings: the pose CSV, Questset, mappings, BSOR, A-Frame and IWER.
#include "playspace/recording.h"
#include "target.h"

namespace playspace::fuzz {
namespace {

std::string AsUtf16(std::string_view ascii) {
  std::string bytes = "\xff\xfe";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

void ReadMotion(std::string_view bytes) { Accepted(Inspect(Put("motion", bytes))); }

void ReadMapped(std::string_view bytes) {
  const auto [mapping, csv] = Halves(bytes);
  Accepted(Inspect(Put("mapped.csv", csv), {Put("mapping.txtpb", mapping)}));
}

}  // namespace

Target MotionTarget() {
  const std::string typed = Source("tests/fuzz/seeds/typed.csv");
  return {
      {ReadMotion,
       {Frozen("motion/poses.csv"), typed, AsUtf16(typed), Frozen("motion/questset.csv"),
        Frozen("motion/aframe.json"), Frozen("motion/three-frames.bsor"),
        Source("tests/frozen/v2/iwer.json")}},
      {ReadMapped,
       {Joined(Frozen("mapping.txtpb"), Frozen("unity.csv")),
        Joined("length_unit: CENTIMETRES columns { from: 'Fire' to: 'right_trigger' }", typed)}}};
}

}  // namespace playspace::fuzz
