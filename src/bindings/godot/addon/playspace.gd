@tool
class_name Playspace
extends PlayspaceWorld
## Lets a player walk, climb and pick things up in this level. They start where this node is.
##
## Static bodies are scenery, animatable bodies are movers, and rigid bodies are items. A body in
## the group "climbable" can be climbed, and one in "playspace_ignore" is left to Godot.

## The world has been made, and takes commands.
signal started
## A tick has run and its events have been emitted.
signal ticked
## The recording in [member playback] has ended, and the player takes over.
signal playback_ended
## [method save_case] has finished.
signal case_saved(folder: String)

const Level := preload("level.gd")
const LiveNodes := preload("live_nodes.gd")
const Playback := preload("playback.gd")
const Rig := preload("rig.gd")
const RuleHost := preload("rule_host.gd")
const Settings := preload("settings.gd")

## If the project's input map lacks it, F9 does the same. So does clicking both sticks.
const SAVE_CASE_ACTION: StringName = &"playspace_save_case"
const _FLIGHT_SECONDS: float = 60.0

## The node whose bodies make the level. The default is the root of this scene.
@export var level: Node
## Whatever nodes cannot say: kinds of item, targets, sentries, the story.
@export_file("*.txtpb", "*.json") var scene_file: String = ""
## The game's own rules. Set them before the start.
@export var rules: PlayspaceRules
## Turn this off to call [method start] yourself.
@export var autostart: bool = true
@export_tool_button("Check level") var check_button: Callable = _check_aloud

@export_group("Player")
## The default is the level's own, or else a new one with a camera.
@export var origin: XROrigin3D
## Put where the solid hand is. The default is a small box.
@export var left_hand: Node3D
@export var right_hand: Node3D

@export_group("Recording")
## Records each run into [member recordings_folder]. Set it before the start.
@export var record: bool = false
@export var recordings_folder: String = "user://recordings"
@export var cases_folder: String = "user://cases"
## A recording in any format, to play in place of the player. Set it before the start.
@export_global_file var playback: String = ""

@export_group("Export")
@export var export_folder: String = "res://playspace_export"
@export_tool_button("Export level") var export_button: Callable = export_level

## The "profile" of an earlier [method get_player], to skip calibration. Set it before the start.
var profile: Dictionary = {}
## The file that this run is recorded to, if any.
var recording_file: String = ""
## The time that is being drawn, on the clock of the frames and of MoveActor.
var display_ns: int = 0

var _settings: Settings = Settings.new(_native)
var _mistakes: PackedStringArray = []
var _rule_host: RuleHost
var _rig: Rig
var _nodes: LiveNodes
var _playback: Playback
var _case_task: int = -1


func _ready() -> void:
	set_process(false)
	if Engine.is_editor_hint():
		return
	# Before the game's own scripts, which then see this frame's poses.
	process_priority = -100
	# Deferred, so that constructive solid geometry has built its shapes.
	if autostart:
		start.call_deferred()


func _exit_tree() -> void:
	stop()


func _notification(what: int) -> void:
	if what == NOTIFICATION_EDITOR_POST_SAVE:
		check_level()


func _process(delta: float) -> void:
	_nodes.add_new()
	if _playback != null:
		_play(delta)
	else:
		display_ns += _rig.frame_duration_ns(delta)
		_succeeded(_native.push(_rig.read_frame(display_ns, delta)))
		while is_processing() and _native.tick(display_ns):
			_after_tick()
	if not is_processing():
		return
	_rig.draw(_native.player_at(0, display_ns))
	_nodes.draw(display_ns, _playback.clock_ns if _playback != null else display_ns)
	if not _succeeded(_native.recording_status()):
		_native.stop()


func _unhandled_input(event: InputEvent) -> void:
	if not is_processing():
		return
	if InputMap.has_action(SAVE_CASE_ACTION):
		if event.is_action_pressed(SAVE_CASE_ACTION):
			save_case()
	elif event is InputEventKey and event.is_pressed() and not event.is_echo():
		if (event as InputEventKey).keycode == KEY_F9:
			save_case()


## Builds the scene from the level as it is now, and starts a new world. Returns whether it could.
func start() -> bool:
	stop()
	var built: Level = _load_level()
	if built == null:
		return false
	_rule_host = RuleHost.new(_native, rules) if rules != null else null
	_rig = Rig.new(self, _root(), origin, [left_hand, right_hand])
	_rig.sticks_clicked.connect(save_case)
	recording_file = _new_path(recordings_folder, ".psrec") if record else ""
	if not _succeeded(_native.start(recording_file, _rig.device_name())):
		recording_file = ""
		if _native.start("", "") != "":
			stop()
			return false
	_native.keep_flight(_FLIGHT_SECONDS)
	_nodes = LiveNodes.new(self, built)
	if not playback.is_empty() and _succeeded(_native.open_playback(_system_path(playback))):
		_playback = Playback.new(_native)
	else:
		_join()
	set_process(true)
	started.emit()
	return true


## Stops the world and ends its recording. Leaving the tree does this too.
func stop() -> void:
	set_process(false)
	_finish_case()
	_succeeded(_native.stop())
	_playback = null
	if _rig != null:
		_rig.free()
	if _nodes != null:
		_nodes.free()
	if _rule_host != null:
		_rule_host.free()
	_rule_host = null
	_rig = null
	_nodes = null


## While a recording of this game plays, it has the commands, and this does nothing.
func submit(command: String, fields: Dictionary = {}) -> bool:
	return _succeeded(_try_submit(command, fields))


## The world's state, to keep in the game's own save.
func save_game() -> PackedByteArray:
	return _native.save_game()


## Puts the items and the movers where the save has them, and frees the items that it lacks. Nodes
## that were added while the saved game ran are the caller's to add again, in this frame.
## Fails for a save of another level, and while recording.
func load_game(save: PackedByteArray) -> bool:
	if not _succeeded(_native.load_game(save)):
		return false
	if _nodes != null:
		_nodes.begin_load()
	return true


## Saves the last minute as a case in [member cases_folder], on another thread.
func save_case() -> void:
	if _case_task >= 0 or not _succeeded(_native.take_case()):
		return
	var folder: String = _new_path(cases_folder, "")
	_case_task = WorkerThreadPool.add_task(
		func() -> void: _report_case.call_deferred(folder, _native.save_case(folder))
	)


## Prints the level's mistakes, and returns whether it has none.
func check_level() -> bool:
	return _load_level() != null


## Writes the level for the command `playspace`, and returns whether it could.
func export_level(folder: String = export_folder) -> bool:
	if not check_level() or not _succeeded(_native.export_level(_system_path(folder))):
		return false
	# Or the editor would import the meshes.
	var local: String = ProjectSettings.localize_path(folder)
	if local.begins_with("res://") and local != "res://":
		FileAccess.open(local.path_join(".gdignore"), FileAccess.WRITE)
	print("Playspace: exported ", _system_path(folder).path_join("scene.txtpb"))
	return true


func _get_configuration_warnings() -> PackedStringArray:
	return _mistakes


func _get_property_list() -> Array[Dictionary]:
	return _settings.properties()


func _get(property: StringName) -> Variant:
	return _settings.value_of(property)


func _set(property: StringName, value: Variant) -> bool:
	if not _settings.change(property, value):
		return false
	if _nodes != null and property.begins_with("pawn/"):
		submit("SetSetting", _settings.command_for(property))
	return true


func _property_can_revert(property: StringName) -> bool:
	return _settings.initial_of(property) != null


func _property_get_revert(property: StringName) -> Variant:
	return _settings.initial_of(property)


func _root() -> Node:
	if level != null:
		return level
	if owner != null:
		return owner
	return self if get_parent() is Viewport else get_parent()


## Returns null if the level has a mistake.
func _load_level() -> Level:
	var built: Level = Level.new(_root())
	built.add_tree(_root())
	var error: String = built.load_into(_native, global_transform, scene_file, _settings.changed())
	_mistakes = built.notes + PackedStringArray(_native.scene_notes())
	if _native.would_fall_forever(global_position):
		_mistakes.append("%s: has no collision shape under it" % built.name_of(self))
	for note: String in _mistakes:
		push_warning("Playspace: ", note)
	if not _succeeded(error):
		_mistakes.append(error)
	update_configuration_warnings()
	return built if error.is_empty() else null


## Returns an error, or nothing.
func _try_submit(command: String, fields: Dictionary) -> String:
	var is_replaced: bool = _playback != null and _native.playback_has_commands()
	return "" if is_replaced else _native.submit(command, fields)


func _check_aloud() -> void:
	if check_level() and _mistakes.is_empty():
		print("Playspace: the level has no mistakes")


func _join() -> void:
	# A pretend player has the default height, and needs no calibration.
	var known: bool = not profile.is_empty() or not _rig.has_headset()
	submit("Join", {profile = profile} if known else {})


func _play(delta: float) -> void:
	var playing: Playback = _playback
	playing.advance_clock(delta)
	while _playback == playing and playing.tick():
		_after_tick()
	if _playback != playing:
		return
	display_ns = playing.display_ns
	if playing.ended:
		if _native.playback_has_commands():
			_nodes.end_playback()
		_playback = null
		playback_ended.emit()


func _after_tick() -> void:
	for event: Dictionary in _native.events():
		var type: String = event["type"]
		if type == "command.refused":
			push_warning("Playspace: refused ", event["detail"])
		elif type == "rules.failed":
			push_error("Playspace: the rules failed: ", event["detail"])
		elif type == "hand.haptic" and event["player"] == 0 and _rig != null:
			_rig.pulse(event["hand"], event["value"])
		emit_signal(type.replace(".", "_"), event)
	ticked.emit()


func _finish_case() -> void:
	if _case_task >= 0:
		WorkerThreadPool.wait_for_task_completion(_case_task)
	_case_task = -1


func _report_case(folder: String, error: String) -> void:
	_finish_case()
	if _succeeded(error):
		print("Playspace: saved the case ", folder)
		case_saved.emit(folder)


static func _succeeded(error: String) -> bool:
	if not error.is_empty():
		push_error("Playspace: ", error)
	return error.is_empty()


static func _system_path(path: String) -> String:
	return ProjectSettings.globalize_path(ResourceUID.ensure_path(path))


## A path in the folder that is named after the time, and that nothing has yet.
static func _new_path(folder: String, extension: String) -> String:
	var parent: String = _system_path(folder)
	DirAccess.make_dir_recursive_absolute(parent)
	var stem: String = parent.path_join(Time.get_datetime_string_from_system().replace(":", "-"))
	while FileAccess.file_exists(stem + extension) or DirAccess.dir_exists_absolute(stem):
		stem += "+"
	return stem + extension
