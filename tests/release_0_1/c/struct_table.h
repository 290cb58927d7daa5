// Every struct of 0.1's C interface, field by field. A FIXED one never changes, and a SIZED one may
// have more fields at its end. structs.c includes this once for each thing that it checks.

FIXED(ps_vec3, FIELD(double, x), FIELD(double, y), FIELD(double, z));
FIXED(ps_quat, FIELD(double, x), FIELD(double, y), FIELD(double, z), FIELD(double, w));
FIXED(ps_transform, FIELD(ps_vec3, position), FIELD(ps_quat, rotation));
FIXED(ps_vec3f, FIELD(float, x), FIELD(float, y), FIELD(float, z));
FIXED(ps_quatf, FIELD(float, x), FIELD(float, y), FIELD(float, z), FIELD(float, w));
FIXED(ps_vec3_list, FIELD(const ps_vec3*, items), FIELD(uint32_t, count));
FIXED(ps_vec3f_list, FIELD(const ps_vec3f*, items), FIELD(uint32_t, count));
FIXED(ps_index_list, FIELD(const uint32_t*, items), FIELD(uint32_t, count));
FIXED(ps_int_list, FIELD(const int32_t*, items), FIELD(uint32_t, count));
FIXED(ps_text_list, FIELD(const char* const*, items), FIELD(uint32_t, count));
FIXED(ps_optional_double, FIELD(bool, present), FIELD(double, value));
FIXED(ps_optional_vec3, FIELD(bool, present), FIELD(ps_vec3, value));
FIXED(ps_triangles, FIELD(ps_vec3_list, vertices), FIELD(ps_index_list, indices));
FIXED(ps_preferences, FIELD(bool, seated), FIELD(double, height_offset), FIELD(bool, left_handed),
      FIELD(ps_turn_style, turn), FIELD(ps_move_direction, direction), FIELD(double, speed));
FIXED(ps_profile, FIELD(ps_tracking_space, space), FIELD(double, floor_height),
      FIELD(double, eye_height), FIELD(double, seated_eye_height), FIELD(bool, assumed),
      FIELD(ps_preferences, preferences));
FIXED(ps_optional_profile, FIELD(bool, present), FIELD(ps_profile, value));
FIXED(ps_device_pose, FIELD(ps_tracking, tracking), FIELD(ps_vec3f, position),
      FIELD(ps_quatf, orientation), FIELD(bool, has_linear_velocity),
      FIELD(bool, has_angular_velocity), FIELD(ps_vec3f, linear_velocity),
      FIELD(ps_vec3f, angular_velocity));
FIXED(ps_controller, FIELD(ps_device_pose, pose), FIELD(ps_device_pose, aim), FIELD(float, grip),
      FIELD(float, trigger), FIELD(float, stick_x), FIELD(float, stick_y),
      FIELD(ps_buttons, buttons));
FIXED(ps_space_change, FIELD(bool, announced), FIELD(int64_t, time_ns), FIELD(bool, has_pose),
      FIELD(ps_vec3f, position), FIELD(ps_quatf, orientation));
SIZED(ps_frame, FIELD(uint32_t, size), FIELD(int64_t, time_ns), FIELD(int32_t, player),
      FIELD(ps_device_pose, head), ARRAY(ps_controller, hands, 2),
      FIELD(ps_space_change, space_change));
SIZED(ps_scene_options, FIELD(uint32_t, size), FIELD(ps_optional_vec3, spawn),
      FIELD(ps_text_list, settings));
FIXED(ps_named_mesh, FIELD(const char*, name), FIELD(ps_triangles, triangles));
FIXED(ps_named_mesh_list, FIELD(const ps_named_mesh*, items), FIELD(uint32_t, count));
SIZED(ps_recording_header, FIELD(uint32_t, size), FIELD(const char*, device),
      FIELD(const char*, source), FIELD(ps_optional_profile, profile));
SIZED(ps_probe, FIELD(uint32_t, size), FIELD(ps_probe_kind, kind), FIELD(ps_vec3, extent),
      FIELD(ps_transform, from), FIELD(ps_vec3, move), FIELD(uint32_t, layers), FIELD(bool, items),
      FIELD(const char*, ignore));
SIZED(ps_probe_hit, FIELD(uint32_t, size), FIELD(double, distance), FIELD(ps_vec3, point),
      FIELD(ps_vec3, normal), FIELD(const char*, actor), FIELD(const char*, tag),
      FIELD(const char*, item), FIELD(const char*, component));
FIXED(ps_function_status, FIELD(bool, on), FIELD(bool, available));
FIXED(ps_link, FIELD(ps_link_by, by), FIELD(const char*, target), FIELD(const char*, function));
FIXED(ps_shape, FIELD(ps_shape_kind, kind), FIELD(ps_vec3, extent), FIELD(ps_vec3_list, vertices),
      FIELD(ps_index_list, indices));
SIZED(ps_add_actor, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(const char*, name),
      FIELD(ps_shape, shape), FIELD(ps_transform, pose), FIELD(const char*, tag),
      FIELD(uint32_t, layers), FIELD(bool, climbable));
SIZED(ps_move_actor, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(const char*, name),
      FIELD(ps_transform, pose));
SIZED(ps_remove_actor, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(const char*, name));
SIZED(ps_set_setting, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(const char*, path),
      FIELD(double, value));
SIZED(ps_set_gravity, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(ps_vec3, gravity));
SIZED(ps_seek_movers, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(double, seconds),
      FIELD(const char*, actor));
SIZED(ps_join, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(ps_optional_profile, profile), FIELD(const char*, spawn));
SIZED(ps_leave, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player));
SIZED(ps_possess, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(const char*, pawn));
SIZED(ps_teleport, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(ps_vec3, feet), FIELD(ps_optional_double, heading_degrees), FIELD(ps_vec3, velocity),
      FIELD(ps_vec3, lean), FIELD(ps_vec3, up));
SIZED(ps_impulse, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(ps_vec3, velocity));
SIZED(ps_set_speed_scale, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(int32_t, player), FIELD(double, scale));
SIZED(ps_allow_locomotion, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(int32_t, player), FIELD(ps_locomotion, kind), FIELD(bool, allowed));
SIZED(ps_sit, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(const char*, seat));
SIZED(ps_leave_seat, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player));
SIZED(ps_menu_choice, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(ps_menu_key, key), FIELD(double, value));
FIXED(ps_component_setting, FIELD(const char*, name), FIELD(const char*, logic),
      FIELD(ps_vec3, values));
FIXED(ps_component_setting_list, FIELD(const ps_component_setting*, items), FIELD(uint32_t, count));
SIZED(ps_put_item, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(const char*, name),
      FIELD(const char*, kind), FIELD(ps_transform, pose), FIELD(ps_vec3, velocity),
      FIELD(ps_vec3, spin), FIELD(ps_component_setting_list, components),
      FIELD(const char*, attached_to), FIELD(const char*, point), FIELD(ps_vec3, crush),
      FIELD(bool, crushed));
SIZED(ps_remove_item, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(const char*, name));
SIZED(ps_give_item, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(ps_side, hand), FIELD(const char*, item), FIELD(const char*, component),
      FIELD(bool, sticky));
SIZED(ps_request_item, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(const char*, item), FIELD(const char*, component), FIELD(int32_t, by_player),
      FIELD(ps_side, hand));
SIZED(ps_set_flag, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(const char*, name),
      FIELD(bool, on));
FIXED(ps_function_default, FIELD(const char*, name), FIELD(ps_function_status, status));
FIXED(ps_function_default_list, FIELD(const ps_function_default*, items), FIELD(uint32_t, count));
SIZED(ps_add_target, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(const char*, name),
      FIELD(const char*, nickname), FIELD(ps_function_default_list, functions), FIELD(bool, asks));
SIZED(ps_remove_target, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(const char*, name));
FIXED(ps_optional_wish, FIELD(bool, present), FIELD(ps_wish, value));
SIZED(ps_set_status, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(const char*, target), FIELD(const char*, function), FIELD(ps_optional_wish, on),
      FIELD(ps_optional_wish, available));
SIZED(ps_set_remote, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(const char*, name),
      FIELD(ps_link, link));
SIZED(ps_call_function, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(const char*, remote), FIELD(int32_t, function_id), FIELD(ps_wish, wish),
      FIELD(int32_t, by_player));
SIZED(ps_answer_call, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, id),
      FIELD(bool, accept), FIELD(const char*, reason));
SIZED(ps_hurt, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(double, damage));
SIZED(ps_aim_sentry, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(const char*, name),
      FIELD(double, heading_degrees));
SIZED(ps_follow_player, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(const char*, drone), FIELD(int32_t, player), FIELD(bool, follows));
SIZED(ps_move_drone, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(const char*, name),
      FIELD(ps_vec3, position));
SIZED(ps_start_sequence, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(int32_t, player), FIELD(const char*, sequence), FIELD(int32_t, line));
SIZED(ps_stop_sequence, FIELD(uint32_t, size), FIELD(ps_command_type, type));
SIZED(ps_take_rope, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(const char*, rope));
SIZED(ps_request_action, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(int32_t, player), FIELD(const char*, action));
SIZED(ps_finish_action, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(bool, played));
SIZED(ps_set_action_state, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(int32_t, player), FIELD(const char*, state), FIELD(const char*, action));
SIZED(ps_set_stat, FIELD(uint32_t, size), FIELD(ps_command_type, type), FIELD(int32_t, player),
      FIELD(const char*, stat), FIELD(double, value));
SIZED(ps_set_time_of_day, FIELD(uint32_t, size), FIELD(ps_command_type, type),
      FIELD(double, hours));
SIZED(ps_event, FIELD(uint32_t, size), FIELD(int64_t, tick), FIELD(double, time),
      FIELD(ps_event_type, type), FIELD(int32_t, player), FIELD(int32_t, hand),
      FIELD(ps_vec3, position), FIELD(double, value), FIELD(const char*, actor),
      FIELD(const char*, tag), FIELD(const char*, detail));
FIXED(ps_velocity, FIELD(ps_vec3, linear), FIELD(ps_vec3, angular));
FIXED(ps_hand_view, FIELD(bool, tracked), FIELD(ps_transform, ghost), FIELD(ps_transform, solid),
      FIELD(ps_velocity, velocity), FIELD(ps_hand_pose, pose), ARRAY(double, curls, 5));
FIXED(ps_skeleton, FIELD(ps_transform, neck), FIELD(ps_transform, torso), FIELD(ps_transform, hips),
      ARRAY(ps_transform, feet, 2));
FIXED(ps_teleport_aim, FIELD(ps_vec3_list, arc), FIELD(bool, valid), FIELD(ps_vec3, landing),
      FIELD(ps_vec3, facing));
FIXED(ps_optional_teleport_aim, FIELD(bool, present), FIELD(ps_teleport_aim, value));
SIZED(ps_player_view, FIELD(uint32_t, size), FIELD(int32_t, player), FIELD(const char*, pawn),
      FIELD(ps_mode, mode), FIELD(bool, grounded), FIELD(ps_transform, rig), FIELD(ps_vec3, feet),
      FIELD(ps_vec3, up), FIELD(double, height), FIELD(ps_velocity, body_velocity),
      FIELD(ps_transform, head), FIELD(ps_velocity, head_velocity), FIELD(double, fade),
      ARRAY(ps_hand_view, hands, 2), FIELD(ps_skeleton, skeleton),
      FIELD(ps_optional_teleport_aim, teleport), FIELD(ps_calibration_step, calibration),
      FIELD(ps_optional_profile, profile), FIELD(double, health));
SIZED(ps_menu_item, FIELD(uint32_t, size), FIELD(ps_menu_key, key), FIELD(ps_menu_item_kind, kind),
      FIELD(const char*, label), FIELD(double, value), FIELD(double, min), FIELD(double, max));
FIXED(ps_component_view, FIELD(const char*, name), FIELD(const char*, logic),
      FIELD(ps_component_state, state), FIELD(ps_transform, pose), FIELD(double, value),
      FIELD(ps_vec3, values), FIELD(int32_t, player), FIELD(int32_t, hand));
FIXED(ps_component_view_list, FIELD(const ps_component_view*, items), FIELD(uint32_t, count));
SIZED(ps_item_view, FIELD(uint32_t, size), FIELD(const char*, name), FIELD(const char*, kind),
      FIELD(ps_transform, pose), FIELD(ps_velocity, velocity), FIELD(bool, asleep),
      FIELD(const char*, parent), FIELD(ps_component_view_list, components));
SIZED(ps_grab_view, FIELD(uint32_t, size), FIELD(const char*, item), FIELD(const char*, component));
FIXED(ps_support_view, FIELD(const char*, item), FIELD(double, share));
FIXED(ps_support_view_list, FIELD(const ps_support_view*, items), FIELD(uint32_t, count));
SIZED(ps_box_view, FIELD(uint32_t, size), FIELD(ps_support_view_list, rests_on),
      FIELD(double, load), FIELD(ps_vec3, crush), FIELD(bool, crushed));
SIZED(ps_crush_mesh, FIELD(uint32_t, size), FIELD(ps_vec3f_list, vertices),
      FIELD(ps_vec3f_list, normals), FIELD(ps_index_list, indices), FIELD(uint64_t, revision));
SIZED(ps_snap_preview, FIELD(uint32_t, size), FIELD(ps_transform, pose), FIELD(const char*, onto));
SIZED(ps_stack_summary, FIELD(uint32_t, size), FIELD(int32_t, boxes), FIELD(double, height),
      FIELD(double, mass), FIELD(ps_vec3, centre_of_mass), FIELD(ps_text_list, crushed));
SIZED(ps_function_view, FIELD(uint32_t, size), FIELD(int32_t, id), FIELD(int32_t, target_id),
      FIELD(ps_function_status, status));
FIXED(ps_optional_function_status, FIELD(bool, present), FIELD(ps_function_status, value));
SIZED(ps_remote_view, FIELD(uint32_t, size), FIELD(int32_t, id), FIELD(int32_t, function_id),
      FIELD(ps_optional_function_status, status), FIELD(const char*, refusal),
      FIELD(ps_transform, pose), FIELD(double, depth), FIELD(bool, down));
SIZED(ps_sentry_view, FIELD(uint32_t, size), FIELD(ps_sentry_mode, mode), FIELD(ps_transform, base),
      FIELD(double, sweep_radius), FIELD(ps_transform, eye), FIELD(ps_vec3, gaze),
      FIELD(double, sight_radius), FIELD(const char*, target));
SIZED(ps_drone_view, FIELD(uint32_t, size), FIELD(ps_drone_mode, mode), FIELD(ps_transform, pose),
      FIELD(ps_vec3, velocity), FIELD(int32_t, player));
SIZED(ps_line_view, FIELD(uint32_t, size), FIELD(const char*, sequence), FIELD(int32_t, line),
      FIELD(int32_t, player), FIELD(const char*, subtitle), FIELD(const char*, audio),
      FIELD(double, seconds));
SIZED(ps_rope_view, FIELD(uint32_t, size), FIELD(ps_rope_mode, mode), FIELD(const char*, rope),
      FIELD(double, progress));
FIXED(ps_stat_view, FIELD(const char*, name), FIELD(double, value));
FIXED(ps_stat_view_list, FIELD(const ps_stat_view*, items), FIELD(uint32_t, count));
SIZED(ps_actions_view, FIELD(uint32_t, size), FIELD(const char*, state), FIELD(double, seconds),
      FIELD(const char*, action), FIELD(const char*, focus), FIELD(ps_stat_view_list, stats));
SIZED(ps_day_view, FIELD(uint32_t, size), FIELD(double, hours), FIELD(ps_vec3, sun));
SIZED(ps_debug_shape, FIELD(uint32_t, size), FIELD(ps_debug_shape_kind, kind),
      FIELD(const char*, label), FIELD(uint32_t, color), FIELD(ps_transform, pose),
      FIELD(ps_vec3, extent), FIELD(ps_triangles, mesh));
SIZED(ps_system_cost, FIELD(uint32_t, size), FIELD(const char*, system), FIELD(int64_t, last_ns),
      FIELD(int64_t, mean_ns), FIELD(int64_t, worst_ns));
SIZED(ps_field_difference, FIELD(uint32_t, size), FIELD(const char*, field),
      FIELD(const char*, first), FIELD(const char*, second));
FIXED(ps_scene, FIELD(uint64_t, id));
FIXED(ps_world, FIELD(uint64_t, id));
FIXED(ps_snapshot, FIELD(uint64_t, id));
FIXED(ps_flight, FIELD(uint64_t, id));
FIXED(ps_recorder, FIELD(uint64_t, id));
FIXED(ps_replay, FIELD(uint64_t, id));
