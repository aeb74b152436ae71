test_support_dep = declare_dependency(
  link_with: static_library('test-support', 'fixtures.c', 'scratch.c', 'corpus.c', 'counter.c',
    'collector.c',
    dependencies: library_private_dep,
    include_directories: include_directories('..'),
  ),
  dependencies: library_private_dep,
  include_directories: include_directories('..'),
)
