# Writes OUTPUT, a source file in which the function NAME returns the bytes of INPUT.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(................................................................)" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT} "#include \"harness/report/embedded.h\"
std::string_view playspace::${NAME}() {
  static const unsigned char kBytes[] = {\n${bytes}};
  return {reinterpret_cast<const char*>(kBytes), sizeof kBytes};
}
")
