benchmark('search',
  executable('bench-search', 'bench-search.c', dependencies: test_support_dep),
  env: test_variables,
  timeout: 600,
  verbose: true,
)

compare_variables = test_variables + { 'KIKU_CLI': kiku_cli.full_path() }

test('bench', python,
  args: [pytest_args, files('test_compare.py')],
  depends: kiku_cli,
  env: compare_variables,
  protocol: 'tap',
  timeout: 300,
)
