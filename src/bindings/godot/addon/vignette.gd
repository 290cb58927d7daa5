@tool
class_name PlayspaceVignette
extends PlayspaceBinding
## Darkens the edge of the view while the pawn moves the player. It needs the setting pawn/vignette.

const _SHADER: String = """
shader_type spatial;
render_mode unshaded, depth_test_disabled, cull_disabled, fog_disabled;
uniform float amount;

void vertex() {
	POSITION = vec4(VERTEX.xy * 2.0, 1.0, 1.0);
}

void fragment() {
	// By the angle from straight ahead, so that both eyes agree.
	vec4 ray = INV_PROJECTION_MATRIX * vec4(SCREEN_UV * 2.0 - 1.0, 1.0, 1.0);
	float clear = mix(1.1, 0.35, amount);
	ALBEDO = vec3(0.0);
	ALPHA = smoothstep(clear, clear + 0.25, atan(length(ray.xy), abs(ray.z)));
}
"""

## From 0 (not at all) to 1, as of this frame.
var amount: float = 0.0

var _screen: MeshInstance3D
var _material: ShaderMaterial = ShaderMaterial.new()


func _begin(_playspace: Playspace) -> void:
	if _screen != null:
		return
	_material.shader = Shader.new()
	_material.shader.code = _SHADER
	_material.render_priority = Material.RENDER_PRIORITY_MAX
	_screen = MeshInstance3D.new()
	_screen.mesh = QuadMesh.new()
	_screen.material_override = _material
	_screen.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_screen.extra_cull_margin = 16384
	_screen.visible = false
	add_child(_screen, false, INTERNAL_MODE_BACK)


func _follow(playspace: Playspace) -> void:
	amount = playspace.get_movement(0).get("vignette", 0.0)
	_screen.visible = amount > 0
	_material.set_shader_parameter(&"amount", amount)
