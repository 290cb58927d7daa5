extends "case.gd"
## Plays with the mouse and keys.

const RADIANS_PER_PIXEL = 0.003


func press(key, pressed = true):
	var event = InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = pressed
	Input.parse_input_event(event)


func hold(key, seconds):
	press(key)
	await wait(seconds)
	press(key, false)


func click(button, pressed):
	var event = InputEventMouseButton.new()
	event.button_index = button
	event.pressed = pressed
	Input.parse_input_event(event)
	await wait(0.7 if pressed else 0.2)


## To the left and up, in radians.
func turn(yaw, pitch, frames = 20):
	for frame in frames:
		var event = InputEventMouseMotion.new()
		event.screen_relative = -Vector2(yaw, pitch) / RADIANS_PER_PIXEL / frames
		Input.parse_input_event(event)
		await get_tree().process_frame


func look_at_point(point):
	await click(MOUSE_BUTTON_LEFT, false)
	var wanted = Basis.looking_at(point - camera().global_position).get_euler()
	var now = camera().global_rotation
	await turn(wanted.y - now.y, wanted.x - now.x)
	await wait(0.1)
