// The functions of Godot's C interface that the add-on calls.
#pragma once

#include <gdextension_interface.h>

namespace playspace::godot {

struct EngineFunctions {
  // False if this Godot lacks one.
  bool Load(GDExtensionInterfaceGetProcAddress find);

  GDExtensionClassLibraryPtr library;
  GDExtensionInterfacePrintError print_error;

  GDExtensionInterfaceVariantNewCopy variant_new_copy;
  GDExtensionInterfaceVariantDestroy variant_destroy;
  GDExtensionInterfaceVariantConstruct variant_construct;
  GDExtensionInterfaceVariantCall variant_call;
  GDExtensionInterfaceVariantGetType variant_get_type;
  GDExtensionInterfaceVariantGetTypeName variant_get_type_name;
  GDExtensionInterfaceVariantGet variant_get;
  GDExtensionInterfaceVariantSet variant_set;
  GDExtensionInterfaceVariantStringify variant_stringify;
  GDExtensionInterfaceVariantGetPtrDestructor variant_get_ptr_destructor;
  GDExtensionInterfaceGetVariantFromTypeConstructor get_variant_from_type_constructor;
  GDExtensionInterfaceGetVariantToTypeConstructor get_variant_to_type_constructor;

  GDExtensionInterfaceStringNewWithUtf8CharsAndLen2 string_new_with_utf8_chars_and_len2;
  GDExtensionInterfaceStringToUtf8Chars string_to_utf8_chars;
  GDExtensionInterfaceStringNameNewWithUtf8CharsAndLen string_name_new_with_utf8_chars_and_len;
  GDExtensionInterfacePackedByteArrayOperatorIndex packed_byte_array_operator_index;

  GDExtensionInterfaceClassdbConstructObject2 classdb_construct_object2;
  GDExtensionInterfaceClassdbGetMethodBind classdb_get_method_bind;
  GDExtensionInterfaceClassdbRegisterExtensionClass5 classdb_register_extension_class5;
  GDExtensionInterfaceClassdbRegisterExtensionClassMethod classdb_register_extension_class_method;
  GDExtensionInterfaceClassdbUnregisterExtensionClass classdb_unregister_extension_class;
  GDExtensionInterfaceObjectMethodBindPtrcall object_method_bind_ptrcall;
  GDExtensionInterfaceObjectSetInstance object_set_instance;
};

// Filled in once, when Godot loads the library.
extern EngineFunctions engine;

}  // namespace playspace::godot
