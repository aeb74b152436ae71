# Each folder of the library adds its files to these two lists.
library_sources = []
library_headers = files('kiku.h')
# Archives of the files that need compiler options of their own.
library_parts = []

subdir('core')
subdir('search')
subdir('logic')
subdir('generate')
subdir('repair')
subdir('formats')

# The tests link this archive, so that they can reach the private functions too.
library_objects = static_library('kiku-objects', library_sources,
  link_whole: library_parts,
  dependencies: [gio_dep, json_dep, math_dep],
  include_directories: includes,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
library_private_dep = declare_dependency(
  link_with: library_objects,
  dependencies: [gio_dep, json_dep, math_dep],
  include_directories: includes,
)

libkiku = shared_library(api_name,
  link_whole: library_objects,
  dependencies: [gio_dep, json_dep, math_dep],
  soversion: 0,
  install: true,
)
libkiku_dep = declare_dependency(
  link_with: libkiku,
  dependencies: gio_dep,
  include_directories: includes,
)

subdir('render')
subdir('model')
subdir('ui')
subdir('cli')
