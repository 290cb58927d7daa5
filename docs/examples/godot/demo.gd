extends Node3D
## The demo's one rule.

@onready var _lamp: OmniLight3D = $Lamp


func _on_switch_pressed() -> void:
	_lamp.visible = not _lamp.visible
