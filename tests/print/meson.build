test_programs += [
  { 'name': 'pages', 'sources': files('test-pages.c'), 'dependencies': render_dep },
]

print_variables = test_variables + {
  'KIKU_CLI': kiku_cli.full_path(),
  'PYTHONPATH': test_variables['PYTHONPATH'] + ':' + meson.current_source_dir(),
}

test('cli-print', python,
  args: [pytest_args, files('test_command.py')],
  env: print_variables,
  depends: kiku_cli,
  protocol: 'tap',
  timeout: 300,
)

benchmark('print',
  executable('bench-print', 'bench-print.c', dependencies: [libkiku_dep, render_dep]),
  timeout: 300,
  verbose: true,
)
