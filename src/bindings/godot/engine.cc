#include "bindings/godot/engine.h"

namespace playspace::godot {

EngineFunctions engine;

bool EngineFunctions::Load(GDExtensionInterfaceGetProcAddress find) {
  bool all = true;
  const auto load = [&]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(find(name));
    all = all && function != nullptr;
  };
#define PS_LOAD(function) load(function, #function)
  PS_LOAD(print_error);
  PS_LOAD(variant_new_copy);
  PS_LOAD(variant_destroy);
  PS_LOAD(variant_construct);
  PS_LOAD(variant_call);
  PS_LOAD(variant_get_type);
  PS_LOAD(variant_get_type_name);
  PS_LOAD(variant_get);
  PS_LOAD(variant_set);
  PS_LOAD(variant_stringify);
  PS_LOAD(variant_get_ptr_destructor);
  PS_LOAD(get_variant_from_type_constructor);
  PS_LOAD(get_variant_to_type_constructor);
  PS_LOAD(string_new_with_utf8_chars_and_len2);
  PS_LOAD(string_to_utf8_chars);
  PS_LOAD(string_name_new_with_utf8_chars_and_len);
  PS_LOAD(packed_byte_array_operator_index);
  PS_LOAD(classdb_construct_object2);
  PS_LOAD(classdb_get_method_bind);
  PS_LOAD(classdb_register_extension_class5);
  PS_LOAD(classdb_register_extension_class_method);
  PS_LOAD(classdb_unregister_extension_class);
  PS_LOAD(object_method_bind_ptrcall);
  PS_LOAD(object_set_instance);
#undef PS_LOAD
  return all;
}

}  // namespace playspace::godot
