benchmark('search',
  executable('bench-search', 'bench-search.c', dependencies: test_support_dep),
  env: test_variables,
  timeout: 600,
  verbose: true,
)
