// Every struct of the C interface, beside the C++ one. docs/c.md says how to add to them.
#pragma once

#include "capi/mirror.h"
#include "playspace/recording.h"
#include "playspace/world.h"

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

// In C, `size` is the struct's own. So these three have `extent`.

void Members(Is<ps_shape> auto& in_c, Is<Shape> auto& in_cpp, auto& visit) {
  auto& [kind, size, vertices, indices] = in_cpp;
  visit("extent", in_c.extent, size);
  PS_RESCAN(PS_VISIT(kind, vertices, indices, ))
}

void Members(Is<ps_probe> auto& in_c, Is<Probe> auto& in_cpp, auto& visit) {
  auto& [kind, size, from, move, layers, items, ignore] = in_cpp;
  visit("extent", in_c.extent, size);
  PS_RESCAN(PS_VISIT(kind, from, move, layers, items, ignore, ))
}

void Members(Is<ps_debug_shape> auto& in_c, Is<DebugShape> auto& in_cpp, auto& visit) {
  auto& [kind, label, color, pose, size, mesh] = in_cpp;
  visit("extent", in_c.extent, size);
  PS_RESCAN(PS_VISIT(kind, label, color, pose, mesh, ))
}

// Input.
PS_MIRROR(ps_preferences, Preferences, seated, height_offset, left_handed, turn, direction, speed)
PS_MIRROR(ps_profile, Profile, space, floor_height, eye_height, seated_eye_height, assumed,
          preferences)
PS_MIRROR(ps_device_pose, DevicePose, tracking, position, orientation, has_linear_velocity,
          has_angular_velocity, linear_velocity, angular_velocity)
PS_MIRROR(ps_controller, Controller, pose, aim, grip, trigger, stick_x, stick_y, buttons)
PS_MIRROR(ps_space_change, SpaceChange, announced, time_ns, has_pose, position, orientation)
PS_MIRROR(ps_frame, Frame, time_ns, player, head, hands, space_change)
PS_MIRROR(ps_scene_options, SceneOptions, spawn, settings)
PS_MIRROR(ps_named_mesh, NamedMesh, name, triangles)
PS_MIRROR(ps_recording_header, RecordingHeader, device, source, profile)
PS_MIRROR(ps_function_status, FunctionStatus, on, available)
PS_MIRROR(ps_link, Link, by, target, function)
PS_MIRROR(ps_component_setting, ComponentSetting, name, logic, values)
PS_MIRROR(ps_function_default, FunctionDefault, name, status)

// Commands.
PS_MIRROR(ps_add_actor, AddActor, name, shape, pose, tag, layers, climbable)
PS_MIRROR(ps_move_actor, MoveActor, name, pose)
PS_MIRROR(ps_remove_actor, RemoveActor, name)
PS_MIRROR(ps_set_setting, SetSetting, path, value)
PS_MIRROR(ps_set_gravity, SetGravity, gravity)
PS_MIRROR(ps_seek_movers, SeekMovers, seconds, actor)
PS_MIRROR(ps_join, Join, player, profile, spawn)
PS_MIRROR(ps_leave, Leave, player)
PS_MIRROR(ps_possess, Possess, player, pawn)
PS_MIRROR(ps_teleport, Teleport, player, feet, heading_degrees, velocity, lean, up)
PS_MIRROR(ps_impulse, Impulse, player, velocity)
PS_MIRROR(ps_set_speed_scale, SetSpeedScale, player, scale)
PS_MIRROR(ps_allow_locomotion, AllowLocomotion, player, kind, allowed)
PS_MIRROR(ps_sit, Sit, player, seat)
PS_MIRROR(ps_leave_seat, LeaveSeat, player)
PS_MIRROR(ps_menu_choice, MenuChoice, player, key, value)
PS_MIRROR(ps_put_item, PutItem, name, kind, pose, velocity, spin, components, attached_to, point,
          crush, crushed)
PS_MIRROR(ps_remove_item, RemoveItem, name)
PS_MIRROR(ps_give_item, GiveItem, player, hand, item, component, sticky)
PS_MIRROR(ps_request_item, RequestItem, item, component, by_player, hand)
PS_MIRROR(ps_set_flag, SetFlag, name, on)
PS_MIRROR(ps_add_target, AddTarget, name, nickname, functions, asks)
PS_MIRROR(ps_remove_target, RemoveTarget, name)
PS_MIRROR(ps_set_status, SetStatus, target, function, on, available)
PS_MIRROR(ps_set_remote, SetRemote, name, link)
PS_MIRROR(ps_call_function, CallFunction, remote, function_id, wish, by_player)
PS_MIRROR(ps_answer_call, AnswerCall, id, accept, reason)
PS_MIRROR(ps_hurt, Hurt, player, damage)
PS_MIRROR(ps_aim_sentry, AimSentry, name, heading_degrees)
PS_MIRROR(ps_follow_player, FollowPlayer, drone, player, follows)
PS_MIRROR(ps_move_drone, MoveDrone, name, position)
PS_MIRROR(ps_start_sequence, StartSequence, player, sequence, line)
PS_MIRROR(ps_take_rope, TakeRope, player, rope)
PS_MIRROR(ps_request_action, RequestAction, player, action)
PS_MIRROR(ps_finish_action, FinishAction, player, played)
PS_MIRROR(ps_set_action_state, SetActionState, player, state, action)
PS_MIRROR(ps_set_stat, SetStat, player, stat, value)
PS_MIRROR(ps_set_time_of_day, SetTimeOfDay, hours)

template <>
struct Mirrored<StopSequence> {
  using Type = ps_stop_sequence;
};
void Members(Is<ps_stop_sequence> auto& /*in_c*/, auto& /*in_cpp*/, auto& /*visit*/) {
  static_assert(std::is_empty_v<StopSequence>);
}

// Views.
PS_MIRROR(ps_event, Event, tick, time, type, player, hand, position, value, actor, tag, detail)
PS_MIRROR(ps_velocity, Velocity, linear, angular)
PS_MIRROR(ps_hand_view, HandView, tracked, ghost, solid, velocity, pose, curls)
PS_MIRROR(ps_skeleton, Skeleton, neck, torso, hips, feet)
PS_MIRROR(ps_teleport_aim, TeleportAim, arc, valid, landing, facing)
PS_MIRROR(ps_player_view, PlayerView, player, pawn, mode, grounded, rig, feet, up, height,
          body_velocity, head, head_velocity, fade, hands, skeleton, teleport, calibration, profile,
          health)
PS_MIRROR(ps_menu_item, MenuItem, key, kind, label, value, min, max)
PS_MIRROR(ps_component_view, ComponentView, name, logic, state, pose, value, values, player, hand)
PS_MIRROR(ps_item_view, ItemView, name, kind, pose, velocity, asleep, parent, components)
PS_MIRROR(ps_grab_view, GrabView, item, component)
PS_MIRROR(ps_support_view, SupportView, item, share)
PS_MIRROR(ps_box_view, BoxView, rests_on, load, crush, crushed)
PS_MIRROR(ps_crush_mesh, CrushMesh, vertices, normals, indices, revision)
PS_MIRROR(ps_snap_preview, SnapPreview, pose, onto)
PS_MIRROR(ps_stack_summary, StackSummary, boxes, height, mass, centre_of_mass, crushed)
PS_MIRROR(ps_function_view, FunctionView, id, target_id, status)
PS_MIRROR(ps_remote_view, RemoteView, id, function_id, status, refusal, pose, depth, down)
PS_MIRROR(ps_sentry_view, SentryView, mode, base, sweep_radius, eye, gaze, sight_radius, target)
PS_MIRROR(ps_drone_view, DroneView, mode, pose, velocity, player)
PS_MIRROR(ps_line_view, LineView, sequence, line, player, subtitle, audio, seconds)
PS_MIRROR(ps_rope_view, RopeView, mode, rope, progress)
PS_MIRROR(ps_stat_view, StatView, name, value)
PS_MIRROR(ps_actions_view, ActionsView, state, seconds, action, focus, stats)
PS_MIRROR(ps_day_view, DayView, hours, sun)
PS_MIRROR(ps_probe_hit, ProbeHit, distance, point, normal, actor, tag, item, component)
PS_MIRROR(ps_system_cost, SystemCost, system, last_ns, mean_ns, worst_ns)
PS_MIRROR(ps_field_difference, FieldDifference, field, first, second)

}  // namespace playspace::capi
