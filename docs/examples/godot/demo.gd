extends Node3D
## The demo's switch, its panel of options, and the marks that show what a hand points at.

@onready var _playspace: Playspace = $Playspace
@onready var _lamp: OmniLight3D = $Lamp
@onready var _glow: OmniLight3D = $Updraft/Glow
@onready var _marks: Array[Node3D] = [$LeftMark, $RightMark]


func _process(_delta: float) -> void:
	for hand: int in 2:
		var grab: Dictionary = _playspace.get_would_grab(0, hand)
		var pointer: Dictionary = _playspace.get_pointer(0, hand)
		_marks[hand].visible = grab.get("at_distance", false) or not pointer.is_empty()
		if grab.get("at_distance", false):
			var pose: Transform3D = _playspace.get_item(grab["item"])["pose"]
			_marks[hand].transform = Transform3D(Basis().scaled(Vector3.ONE * 12), pose.origin)
		elif not pointer.is_empty():
			_marks[hand].transform = Transform3D(Basis(), pointer["point"])


func _on_switch_pressed() -> void:
	_lamp.visible = not _lamp.visible


func _on_option_toggled(on: bool, setting: String, value: float) -> void:
	_playspace.submit("SetSetting", {path = setting, value = value if on else 0.0})


func _on_updraft_crossed(event: Dictionary) -> void:
	if event["detail"] == "pawn":
		_glow.visible = event["type"] == "volume.entered"
