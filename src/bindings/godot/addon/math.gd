class_name PlayspaceMath
extends Object
## For [PlayspaceRules]: the functions that differ between platforms, with the same bits on each.

static var _native: PlayspaceNative = PlayspaceNative.new()


static func sin_of(x: float) -> float:
	return _native.sin(x)


static func cos_of(x: float) -> float:
	return _native.cos(x)


static func tan_of(x: float) -> float:
	return _native.tan(x)


static func atan2_of(y: float, x: float) -> float:
	return _native.atan2(y, x)


static func asin_of(x: float) -> float:
	return _native.asin(x)


static func acos_of(x: float) -> float:
	return _native.acos(x)


static func exp_of(x: float) -> float:
	return _native.exp(x)


static func log_of(x: float) -> float:
	return _native.log(x)


static func pow_of(x: float, y: float) -> float:
	return _native.pow(x, y)


## The number at that index in the sequence that the seed picks, from 0 up to 1. With the tick as
## the index, it survives a rewind.
static func random_at(sequence: int, index: int) -> float:
	return _native.random_at(sequence, index)
