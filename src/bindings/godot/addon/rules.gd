@abstract
class_name PlayspaceRules
extends Resource
## A game's own rules, which run after each tick, live and in the cases that test them.
##
## They read the world and submit commands. They keep their state in the world, with the command
## SetValue, and not in variables or nodes. Give them to [member Playspace.rules].


## Each setting as {name, value, min, max}. A scene file or --set may change the value.
func _settings() -> Array[Dictionary]:
	return []


## An error that this prints, a script's own included, is the rules' failure.
@abstract func _run(world: PlayspaceWorld) -> void
