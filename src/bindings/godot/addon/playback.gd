extends RefCounted
## Feeds the open recording to the world at the speed at which it was made.

## A longer pause in the recording is cut to this.
const _LONGEST_WAIT_NS: int = 250_000_000

## On the recording's clock: the time now, and that of the last advance that was played.
var clock_ns: int = 0
var display_ns: int = 0
var ended: bool = false

var _native: PlayspaceNative
var _begun: bool = false


func _init(native: PlayspaceNative) -> void:
	_native = native


func advance_clock(delta: float) -> void:
	var next_ns: Variant = _native.next_advance()
	if next_ns != null:
		var earliest_ns: int = next_ns - _LONGEST_WAIT_NS
		clock_ns = maxi(clock_ns + roundi(delta * 1e9), earliest_ns) if _begun else next_ns
	_begun = true


## Runs the next tick if it is due, and returns whether it did.
func tick() -> bool:
	var next_ns: Variant = _native.next_advance()
	while next_ns != null and next_ns <= clock_ns:
		display_ns = next_ns
		if _native.play_tick():
			return true
		next_ns = _native.next_advance()
	ended = next_ns == null
	for note: String in _native.playback_notes() if ended else []:
		print("Playspace: ", note)
	return false
