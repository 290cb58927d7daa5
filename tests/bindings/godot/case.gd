extends Node
## What the tests share. A test fails if it checks nothing, or if an error that it did not expect is
## printed.

var checks = 0
var errors = []
var level
var playspace
## An empty folder, whose name is not in ASCII.
var scratch = ProjectSettings.globalize_path("res://.scratch/проба %d" % get_instance_id())


func _init():
	DirAccess.make_dir_recursive_absolute(scratch)


func expect(holds, what = "an expectation does not hold"):
	checks += 1
	if not holds:
		push_error(what)


func expect_equal(actual, expected):
	expect(actual == expected, "%s is not %s" % [actual, expected])


## For numbers or vectors.
func expect_near(actual, expected, within):
	var distance = actual.distance_to(expected) if actual is Vector3 else absf(actual - expected)
	expect(distance <= within, "%s is not within %s of %s" % [actual, within, expected])


## Runs the action, which has to print one error or warning, with those words in it.
func expect_error(action, words):
	var before = errors.size()
	print("An error is expected here:")
	action.call()
	var printed = errors.slice(before)
	errors.resize(before)
	expect(printed.size() == 1 and words.all(printed[0].contains), "%s lacks %s" % [printed, words])


## Makes the demo the level, without starting it.
func open_demo():
	level = load("res://demo.tscn").instantiate()
	playspace = level.get_node("Playspace")


## Makes a level of a floor and the one node.
func open_floor():
	level = Node3D.new()
	playspace = Playspace.new()
	level.add_child(playspace)
	add_body(StaticBody3D.new(), "Floor", box(Vector3(100, 1, 100)), Vector3(0, -0.5, 0))


func start():
	playspace.recordings_folder = scratch
	playspace.cases_folder = scratch
	add_child(level)
	await playspace.started
	await wait(0.1)


func add_body(body, body_name, shape, position):
	var holder = CollisionShape3D.new()
	holder.shape = shape
	body.name = body_name
	body.position = position
	body.add_child(holder)
	level.add_child(body)
	return body


func box(size):
	var shape = BoxShape3D.new()
	shape.size = size
	return shape


func wait(seconds):
	await get_tree().create_timer(seconds).timeout


func feet():
	return playspace.get_player().feet


func camera():
	return get_viewport().get_camera_3d()


func teleport(to):
	expect(playspace.submit("Teleport", {feet = to}))
	await wait(0.2)


func write(file_name, text):
	var path = scratch.path_join(file_name)
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


## Runs the command `playspace`, which has to exit with that status, and returns what it printed.
func command(arguments, status = 0):
	return run(OS.get_environment("PLAYSPACE_COMMAND"), arguments, status)


func run(program, arguments, status = 0):
	var output = []
	var exit = OS.execute(program, arguments, output, true)
	expect(exit == status, "%s exited with %d: %s" % [arguments, exit, output[0]])
	return output[0]


## Returns a dictionary that then gets each tick's hash.
func watch_hashes():
	var hashes = {}
	playspace.ticked.connect(func(): hashes[playspace.get_tick()] = playspace.get_state_hash())
	return hashes


## Ends the recording, and has the command replay it, with no Godot. Each tick has to have the hash
## that it had live. Returns the trace's rows, by tick.
func expect_replays_to(hashes):
	playspace.stop()
	command(["run", playspace.recording_file, "--trace", scratch.path_join("trace.csv")])
	var file = FileAccess.open(scratch.path_join("trace.csv"), FileAccess.READ)
	var columns = file.get_csv_line()
	var rows = {}
	while file.get_position() < file.get_length():
		var cells = file.get_csv_line()
		var row = {}
		for index in columns.size():
			var cell = cells[index]
			row[columns[index]] = cell if columns[index] == "hash" else cell.to_float()
		rows[int(row.tick)] = row
	expect_equal(rows.keys().filter(func(tick): return rows[tick].hash != hashes.get(tick)), [])
	expect_equal(rows.keys(), hashes.keys())
	return rows
