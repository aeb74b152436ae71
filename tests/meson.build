python = find_program('/usr/bin/python3', 'python3', required: false)

subdir('support')

test_variables = repeatable_variables + {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  # Puzzle collections that are not part of the project. Tests that need them skip without them.
  'KIKU_TEST_DATA': meson.project_source_root() / get_option('test_data'),
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support' / 'lsan.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# Arguments that make `python` run the pytest files named after them, reporting in TAP.
pytest_args = ['-m', 'pytest', '-p', 'no:cacheprovider', '-p', 'no:terminal', '-p', 'tap_report']

# Each folder adds { 'name': ..., 'sources': ..., 'dependencies': ... } for its test programs.
test_programs = []

# These are the slowest under the sanitizers, so CI leaves them out there.
thorough_tests = [
  'e2e-access',
  'e2e-calendar',
  'e2e-entering',
  'e2e-hints',
  'e2e-layout',
  'e2e-learn',
  'e2e-more_kinds',
  'e2e-pictures',
  'e2e-playing',
  'e2e-portals',
  'e2e-printing',
  'e2e-statistics',
  'e2e-toolkit',
  'e2e-wayland',
  'e2e-window',
  'generate-golden',
  'generate-levels',
  'learn-drills',
  'logic-collections',
  'logic-proofs',
  'logic-properties',
  'reading',
  'repair-properties',
  'repair-repairs',
  'search-properties',
]

subdir('core')
subdir('search')
subdir('logic')
subdir('generate')
subdir('repair')
subdir('formats')
subdir('render')
subdir('vision')
subdir('model')
subdir('learn')
subdir('making')
subdir('fuzz')
subdir('cli')
subdir('e2e')
subdir('print')
subdir('collections')
subdir('library')
subdir('release')
subdir('install')
subdir('bench')

# These tests run again with each build of the search that older processors take.
rerun_arguments = {
  'generate-golden': ['-p', '/golden/classic'],
  'search-classic': [],
  'search-overlay': [],
}

foreach program : test_programs
  binary = executable('test-' + program['name'], program['sources'],
    dependencies: [test_support_dep, program.get('dependencies', [])],
  )
  test(program['name'], binary,
    env: test_variables,
    protocol: 'tap',
    suite: program['name'] in thorough_tests ? ['thorough'] : [],
    timeout: 300,
  )

  if program['name'] in rerun_arguments
    foreach build, variable : { 'portable': 'KIKU_NO_SIMD', 'avx2': 'KIKU_NO_AVX512' }
      test(program['name'] + '-' + build, binary,
        args: rerun_arguments[program['name']],
        env: test_variables + { variable: '1' },
        protocol: 'tap',
        timeout: 300,
      )
    endforeach
  endif
endforeach

test('project', python,
  args: [pytest_args, meson.current_source_dir() / 'project'],
  env: test_variables + {
    'KIKU_BUILD': meson.project_build_root(),
    'KIKU_CLI': kiku_cli.full_path(),
  },
  depends: [kiku, kiku_cli],
  protocol: 'tap',
  timeout: 300,
)
