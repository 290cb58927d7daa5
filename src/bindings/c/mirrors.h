// The hand-written structs of the C interface, beside the C++ ones. The rest are generated.
#pragma once

#include "bindings/c/described_mirrors.h"
#include "harness/cases/case_results.h"
#include "playspace/recording.h"

namespace playspace::capi {

PS_MIRROR(ps_vec3, Vector3, x, y, z)
PS_MIRROR(ps_quat, Quaternion, x, y, z, w)
PS_MIRROR(ps_transform, Transform, position, rotation)
PS_MIRROR(ps_triangles, Triangles, vertices, indices)

void Members(Is<ps_vec3f> auto& in_c, auto& in_cpp, auto& visit) {
  auto& [x, y, z] = in_cpp;
  visit("x", in_c.x, x);
  visit("y", in_c.y, y);
  visit("z", in_c.z, z);
}

void Members(Is<ps_quatf> auto& in_c, auto& in_cpp, auto& visit) {
  auto& [x, y, z, w] = in_cpp;
  visit("x", in_c.x, x);
  visit("y", in_c.y, y);
  visit("z", in_c.z, z);
  visit("w", in_c.w, w);
}

PS_MIRROR(ps_preferences, Preferences, seated, height_offset, left_handed, turn, direction, speed)
PS_MIRROR(ps_profile, Profile, space, floor_height, eye_height, seated_eye_height, assumed,
          preferences)
PS_MIRROR(ps_device_pose, DevicePose, tracking, position, orientation, has_linear_velocity,
          has_angular_velocity, linear_velocity, angular_velocity)
PS_MIRROR(ps_controller, Controller, pose, aim, grip, trigger, stick_x, stick_y, buttons)
PS_MIRROR(ps_space_change, SpaceChange, announced, time_ns, has_pose, position, orientation)
PS_MIRROR(ps_hand_joint, HandJoint, position, orientation, radius)
PS_MIRROR(ps_frame, Frame, time_ns, player, head, hands, space_change, joints)
PS_MIRROR(ps_scene_options, SceneOptions, spawn, settings, default_revision)
PS_MIRROR(ps_rule_setting, RuleSetting, name, value, min, max)
PS_MIRROR(ps_verify_options, HostVerifyOptions, settings, tolerance, bless, scene, anchor,
          check_rules)
PS_MIRROR(ps_named_mesh, NamedMesh, name, triangles)
PS_MIRROR(ps_recording_header, RecordingHeader, device, source, profile, revision)
PS_MIRROR(ps_probe_hit, ProbeHit, distance, point, normal, actor, tag, item, component, pawn,
          player)
PS_MIRROR(ps_system_cost, SystemCost, system, last_ns, mean_ns, worst_ns)
PS_MIRROR(ps_field_difference, FieldDifference, field, first, second)

// In C, `size` is the struct's own size, so the C++ member `size` is named `extent` there.
PS_MIRROR(ps_probe, Probe, kind, (size, extent), from, move, layers, items, ignore, pawns,
          ignore_player)
PS_MIRROR(ps_debug_shape, DebugShape, kind, label, color, pose, (size, extent), mesh)

}  // namespace playspace::capi
