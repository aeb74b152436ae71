# Each file gets a desktop of its own, so the files can run side by side.
foreach name : ['entering', 'solving', 'window']
  test('e2e-' + name, python,
    args: [pytest_args, files('test_@0@.py'.format(name))],
    env: test_variables + { 'KIKU_APP': kiku.full_path(), 'KIKU_CLI': kiku_cli.full_path() },
    depends: [kiku, kiku_cli, compiled_schemas],
    protocol: 'tap',
    priority: 1,
    suite: 'e2e',
    timeout: 600,
  )
endforeach
