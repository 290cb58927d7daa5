# Writes OUTPUT, one object file with all of LIBRARY and what it needs of DEPENDENCIES, in which only
# our own symbols are global. LINKER, NM and OBJCOPY name the tools.
function(run)
  execute_process(COMMAND ${ARGV} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Writes to a file the names in the symbol table whose line matches the pattern.
function(list_symbols file pattern)
  file(STRINGS ${OUTPUT}.symbols lines REGEX "${pattern}")
  list(TRANSFORM lines REPLACE " .*" "")
  list(JOIN lines "\n" names)
  file(WRITE ${file} "# Never empty, which objcopy would refuse.\n${names}\n")
endfunction()

set(merged ${OUTPUT}.merged)
run(${LINKER} -r -o ${merged} --whole-archive ${LIBRARY} --no-whole-archive
  --start-group ${DEPENDENCIES} --end-group)
run(${NM} --defined-only --extern-only --portability ${merged} OUTPUT_FILE ${OUTPUT}.symbols)

# Inline functions and templates are weak, and are hidden even when they are ours: the linker would
# take a host's copy, compiled with the host's flags. A host that derives from one of our classes
# needs its tables, which are weak too.
set(strong "(_ZN[KRO]*9playspace|ps_)[^ ]* [BDRT] ")
set(class_tables "_ZT[ISV]N9playspace")
list_symbols(${OUTPUT}.visible "^(${strong}|${class_tables})")

# GCC makes an inline function's statics "unique", and only a weak symbol can be made local.
list_symbols(${OUTPUT}.unique "^[^ ]+ u ")
run(${OBJCOPY} --weaken-symbols=${OUTPUT}.unique ${merged})

# A COMDAT group is dropped for a host's of the same name, even when its symbols are local.
run(${OBJCOPY} --remove-section=.group --keep-global-symbols=${OUTPUT}.visible ${merged} ${OUTPUT})
file(REMOVE ${merged})
