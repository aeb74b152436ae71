benchmark('generate',
  executable('bench-generate', 'bench-generate.c', dependencies: test_support_dep),
  timeout: 1200,
)
