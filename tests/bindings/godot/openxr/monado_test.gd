extends "../case.gd"
## Moves a head and two controllers through Monado's remote driver, whose messages are the struct
## r_remote_data of its source.

const PORT = 4242
const MESSAGE_BYTES = 376
const HEAD = 104
const CONTROLLERS = [136, 256]
## Within a controller.
const CURLS = 52
const SQUEEZE = 76
const STICK_Y = 88
const JOINTS_ACTIVE = 104
const ACTIVE = 105

var _peer = StreamPeerTCP.new()
var _message


func _connect_to_driver():
	_peer.connect_to_host("127.0.0.1", PORT)
	# It sends its state after a reset, and then its present one.
	while _peer.poll() == OK and _peer.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		await get_tree().process_frame
	_message = _peer.get_data(2 * MESSAGE_BYTES)[1].slice(0, MESSAGE_BYTES)
	for controller in CONTROLLERS:
		_message[controller + ACTIVE] = 1


func _set_floats(offset, values):
	for index in values.size():
		_message.encode_float(offset + 4 * index, values[index])
	_peer.put_data(_message)


func _place(offset, position, yaw = 0.0):
	_set_floats(offset, [0, sin(yaw / 2), 0, cos(yaw / 2), position.x, position.y, position.z])


func _move(offset, from, to, seconds = 1.0):
	await create_tween().tween_method(func(at): _place(offset, at), from, to, seconds).finished
	await wait(0.5)


func test_the_pawn_follows_the_runtime_and_the_recording_replays():
	expect(XRServer.find_interface("OpenXR").is_initialized())
	await _connect_to_driver()
	var head = Vector3(0, 1.7, 0)
	var hand = Vector3(0.3, 1.1, -0.3)
	_place(HEAD, head)
	_place(CONTROLLERS[0], Vector3(-0.3, 1.1, -0.3))
	_place(CONTROLLERS[1], hand)
	# Software rendering is slow enough as it is.
	get_viewport().msaa_3d = Viewport.MSAA_DISABLED
	get_viewport().scaling_3d_scale = 0.25
	open_demo()
	level.get_node("Sun").shadow_enabled = false
	playspace.record = true
	var hashes = watch_hashes()
	await start()
	await playspace.player_calibrated
	await wait(0.5)
	expect(get_viewport().use_xr)
	expect_near(playspace.get_player().head.origin.y, 1.7, 0.001)

	var before = playspace.get_player()
	await _move(HEAD, head, head + Vector3(0.5, -0.2, -0.6))
	var moved = playspace.get_player().head.origin - before.head.origin
	expect_near(moved, Vector3(0.5, -0.2, -0.6), 0.001)
	expect_near(feet() - before.feet, Vector3(0.5, 0, -0.6), 0.3)
	expect_near(camera().global_position, playspace.get_player().head.origin, 0.001)

	before = playspace.get_player()
	_set_floats(CONTROLLERS[0] + STICK_Y, [1])
	while feet().z > before.feet.z - 0.4:
		await playspace.ticked
	_set_floats(CONTROLLERS[0] + STICK_Y, [0])
	await wait(1)
	expect_near(feet().x, before.feet.x, 0.01)
	expect_near(camera().global_position, playspace.get_player().head.origin, 0.001)

	var ball = level.get_node("Ball")
	var resting = ball.position
	var player = playspace.get_player()
	var reach = hand + resting + Vector3(0, 0.13, 0) - player.hands[1].solid.origin
	await _move(CONTROLLERS[1], hand, reach + Vector3.UP * 0.2)
	await _move(CONTROLLERS[1], reach + Vector3.UP * 0.2, reach)
	_set_floats(CONTROLLERS[1] + SQUEEZE, [1, 1])
	await wait(0.5)
	await _move(CONTROLLERS[1], reach, reach + Vector3.UP * 0.4)
	expect_near(ball.position, resting + Vector3.UP * 0.4, 0.03)

	# The driver makes joints from curls, which it takes from the little finger to the thumb.
	_message[CONTROLLERS[0] + JOINTS_ACTIVE] = 1
	_set_floats(CONTROLLERS[0] + CURLS, [1, 0, 1, 0, 0])
	await wait(0.5)
	var left = playspace.get_player().hands[0]
	expect(left.curls[2] > 0.5 and left.curls[4] > 0.5 and left.curls[1] < 0.2 and left.curls[3] < 0.2)
	var joints = playspace._rig._headset.read(0).joints[0]
	var bone = (joints[8].position - joints[7].position).normalized()
	expect_near(joints[7].orientation * Vector3.FORWARD, bone, 0.01)
	expect(expect_replays_to(hashes).size() > 500)
