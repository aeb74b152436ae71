if is_sanitized
  test('install', find_program('echo'),
    args: '1..0 # SKIP other programs cannot link a sanitized library, so it is never installed',
    protocol: 'tap',
  )
else
  test('install', python,
    args: [pytest_args, meson.current_source_dir()],
    env: test_variables + {
      'CC': ' '.join(cc.cmd_array()),
      'KIKU_BUILD': meson.project_build_root(),
      'KIKU_INTROSPECTION': scanner_dep.found() ? 'yes' : '',
      'KIKU_LIBDIR': get_option('libdir'),
      'KIKU_PREFIX': get_option('prefix'),
      'KIKU_VERSION': meson.project_version(),
    },
    protocol: 'tap',
    timeout: 300,
  )
endif
