extends XROrigin3D
## Prints where its camera and controllers are, and each press. It quits when OpenXR asks it to, or
## after the seconds in its argument.

var _openxr = OpenXRAPIExtension.new()
var _focused = false


func _ready():
	var interface = XRServer.find_interface("OpenXR")
	get_viewport().use_xr = true
	get_viewport().scaling_3d_scale = 0.25
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	process_priority = 1
	interface.session_focussed.connect(func(): _focused = true)
	interface.session_stopping.connect(func(): _focused = false)
	interface.instance_exiting.connect(get_tree().quit)
	for hand in [$left, $right]:
		hand.button_pressed.connect(func(action): print(hand.name, "_", action))
	for seconds in OS.get_cmdline_user_args():
		get_tree().create_timer(float(seconds)).timeout.connect(get_tree().quit)


func _process(_delta):
	if not _focused:
		return
	for node in [$head, $left, $right]:
		if node != $head and not node.get_has_tracking_data():
			continue
		var p = node.position
		var q = node.quaternion
		print("%s %.9f %f %f %f %f %f %f %f" % [
			node.name, _openxr.get_predicted_display_time() / 1e9, p.x, p.y, p.z, q.x, q.y, q.z, q.w])
