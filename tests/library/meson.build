library_variables = test_variables + {
  'GI_TYPELIB_PATH': fs.parent(libkiku.full_path()),
  'KIKU_LIBRARY': libkiku.full_path(),
  'KIKU_TOUR': tour.full_path(),
  'KIKU_TYPELIB': scanner_dep.found() ? introspection_data[1].full_path() : '',
}

library_suites = ['api', 'examples']
if scanner_dep.found()
  library_suites += 'python'
else
  test('library-python', find_program('echo'),
    args: '1..0 # SKIP built without introspection',
    protocol: 'tap',
  )
endif

foreach name : library_suites
  test('library-' + name, python,
    args: [pytest_args, files('test_@0@.py'.format(name))],
    # Meson puts the folder of a library that a test depends on into LD_LIBRARY_PATH.
    depends: [libkiku, tour, introspection_data],
    env: library_variables,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

test_programs += { 'name': 'library-layout', 'sources': files('test-layout.c') }
