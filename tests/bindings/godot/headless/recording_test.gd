extends "../desktop.gd"


func _play_a_while():
	await teleport(Vector3(0.3, 0, -1.2))
	await look_at_point(level.get_node("Can").global_position)
	await click(MOUSE_BUTTON_RIGHT, true)
	await teleport(Vector3(0, 0.1, -6.5))
	await wait(3)
	await click(MOUSE_BUTTON_RIGHT, false)
	await hold(KEY_D, 1)


func _export(scene_file):
	var folder = scratch.path_join("export")
	var project = ProjectSettings.globalize_path("res://")
	var script = "addons/playspace/export.gd"
	var arguments = ["--headless", "--path", project, "--script", script, "--", scene_file, folder]
	run(OS.get_executable_path(), arguments)
	return folder.path_join("scene.txtpb")


func _head_in(row):
	return Transform3D(
		Basis(Quaternion(row.head_qx, row.head_qy, row.head_qz, row.head_qw).normalized()),
		Vector3(row.head_x, row.head_y, row.head_z)
	)


func test_a_real_session_replays_with_no_godot_until_a_wall_is_moved():
	var corpus = OS.get_environment("PLAYSPACE_CORPUS")
	var recording = corpus.path_join("recordings/aframe-hand-pass.json")
	if not FileAccess.file_exists(recording):
		print("*** SKIPPED: there is no corpus in $PLAYSPACE_CORPUS. ***")
		expect(not OS.has_environment("CI"), "CI needs the corpus")
		return
	open_demo()
	playspace.playback = recording
	playspace.record = true
	var hashes = watch_hashes()
	var cameras = {}
	var ended = []
	playspace.playback_ended.connect(ended.append.bind(true))
	await start()
	while ended.is_empty():
		cameras[playspace.get_tick()] = camera().global_transform
		await get_tree().process_frame
	playspace.save_case()
	var folder = await playspace.case_saved
	var rows = expect_replays_to(hashes)

	# The camera is at a frame of the headset's, which falls between two ticks and may be a little off
	# the straight line between them: 2 mm, or one degree.
	expect(cameras.size() > 900, str(cameras.size()))
	for tick in cameras:
		var from = _head_in(rows[tick])
		var to = _head_in(rows.get(tick + 1, rows[tick]))
		var drawn = cameras[tick]
		var nearest = Geometry3D.get_closest_point_to_segment(drawn.origin, from.origin, to.origin)
		expect_near(drawn.origin, nearest, 0.002)
		var gaze = Geometry3D.get_closest_point_to_segment(drawn.basis.z, from.basis.z, to.basis.z)
		expect_near(drawn.basis.z, gaze, deg_to_rad(1))

	command(["verify", folder, "--scene", _export("res://demo.tscn")])
	var edited = load("res://demo.tscn").instantiate()
	edited.get_node("Wall").position.z = 0.4
	var packed = PackedScene.new()
	packed.pack(edited)
	edited.free()
	ResourceSaver.save(packed, scratch.path_join("edited.tscn"))
	var said = command(["verify", folder, "--scene", _export(scratch.path_join("edited.tscn"))], 1)
	expect(said.contains("first differs") and said.contains("Wall"), said)


func test_a_recording_plays_back_inside_the_game():
	open_demo()
	playspace.record = true
	var live = watch_hashes()
	await start()
	await _play_a_while()
	expect_replays_to(live)
	var file = playspace.recording_file
	var can = level.get_node("Can").position
	level.free()

	open_demo()
	playspace.playback = file
	var played = watch_hashes()
	await start()
	await playspace.playback_ended
	expect_equal(played, live)
	await get_tree().process_frame
	expect_near(level.get_node("Can").position, can, 0.05)


func test_f9_saves_the_last_minute_as_a_case():
	open_demo()
	await start()
	await wait(70)
	await _play_a_while()
	hold(KEY_F9, 0.05)
	var folder = await playspace.case_saved
	var summary = JSON.parse_string(command(["run", folder, "--json"]))
	expect_near(summary.ticks / 90.0, 62.5, 2.6)
	command(["verify", folder, "--scene", _export("res://demo.tscn")])


func test_a_saved_game_brings_the_player_and_the_items_back():
	open_demo()
	await start()
	await wait(1)
	var save = playspace.save_game()
	var can = level.get_node("Can").position
	await _play_a_while()
	expect(level.get_node("Can").position.distance_to(can) > 1)
	expect(playspace.load_game(save))
	await wait(0.1)
	expect_near(feet(), Vector3(), 0.15)
	expect_near(level.get_node("Can").position, can, 0.001)
	expect_error(playspace.load_game.bind(save.slice(0, 50)), ["the save"])
