@tool
@abstract
class_name PlayspaceWorld
extends PlayspaceApi
## What can be asked of a world, by the game through [Playspace] and by its [PlayspaceRules].


## Queues a command for the next tick, and returns whether it was well formed:
## [codeblock]submit("Teleport", {feet = Vector3(0, 0, -4)})[/codeblock]
@abstract func submit(command: String, fields: Dictionary = {}) -> bool


## The numbers of the players who are in the world, sorted.
func get_players() -> Array:
	return _native.players()


## The player and their pawn, as of the last tick.
func get_player(player: int = 0) -> Dictionary:
	return _native.player(player)


## The rows of the player's menu. Answer with the command MenuChoice.
func get_menu(player: int = 0) -> Array:
	return _native.menu(player)


## The names of the items, sorted.
func get_items() -> Array:
	return _native.items()


## The first thing in a probe's way, with the keys distance, point, normal, actor, tag, item,
## component, pawn and player. A probe has the keys kind, size, from, move, layers, items, ignore,
## pawns and ignore_player:
## [codeblock]cast({from = muzzle.global_transform, move = Vector3(0, 0, -50)})[/codeblock]
func cast(probe: Dictionary) -> Dictionary:
	return _native.cast(probe)


## The last tick that ran, from 0.
func get_tick() -> int:
	return _native.last_tick()


## Seconds of simulation at that tick.
func get_time() -> float:
	return _native.time()


## The length of one tick, in seconds.
func get_tick_seconds() -> float:
	return _native.tick_seconds()


## The events of the last tick.
func get_events() -> Array:
	return _native.events()


## The value of one of the rules' settings.
func get_rule_setting(setting: String) -> float:
	return _native.rule_setting(setting)


## The hash of the state, as a trace has it.
func get_state_hash() -> String:
	return String.num_uint64(_native.state_hash(), 16).lpad(16, "0")
