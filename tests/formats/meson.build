formats_test_dep = declare_dependency(
  link_with: static_library('test-reading', 'reading.c', 'variants.c',
    dependencies: test_support_dep,
  ),
)

foreach name : ['plain', 'reader', 'native', 'link', 'code', 'round-trip', 'files', 'faults', 'rules', 'loose', 'lookalikes', 'programs', 'samples', 'csv']
  test_programs += {
    'name': 'formats-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': formats_test_dep,
  }
endforeach
