extends PlayspaceRules
## The demo's rule: the volume named Updraft lifts whoever is in it.


func _settings() -> Array[Dictionary]:
	return [{name = "updraft.speed", value = 3.0, min = 0.0, max = 50.0}]


func _run(world: PlayspaceWorld) -> void:
	for player: int in world.get_volume("Updraft").get("players", []):
		var velocity: Vector3 = world.get_movement(player)["velocity"]
		velocity.y = world.get_rule_setting("updraft.speed")
		world.submit("SetVelocity", {player = player, velocity = velocity})
