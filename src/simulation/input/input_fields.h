// Field lists for all input: frames and profiles here, and the commands that are included.
#pragma once

#include "playspace/input.h"
#include "simulation/input/command_fields.h"

namespace playspace {

PS_FIELDS(DevicePose, tracking, position, orientation, has_linear_velocity, has_angular_velocity,
          linear_velocity, angular_velocity);

PS_FIELDS(Controller, pose, aim, grip, trigger, stick_x, stick_y, buttons);

PS_FIELDS(SpaceChange, announced, time_ns, has_pose, position, orientation);

PS_FIELDS(HandJoint, position, orientation, radius);

PS_FIELDS(Frame, time_ns, player, head, hands, space_change, joints);

PS_FIELDS(Advance, time_ns, one_tick);

PS_FIELDS(Preferences, seated, height_offset, left_handed, turn, direction, speed);

PS_FIELDS(Profile, space, floor_height, eye_height, seated_eye_height, assumed, preferences);

}  // namespace playspace
