logic_check_dep = declare_dependency(
  link_with: static_library('logic-check', 'check.c', 'timing.c', dependencies: test_support_dep),
)

foreach name : [
  'fit', 'solver', 'cases', 'properties', 'proofs', 'sweep', 'ways', 'hodoku', 'collections',
]
  test_programs += {
    'name': 'logic-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': logic_check_dep,
  }
endforeach

benchmark('hints',
  executable('bench-hints', 'bench-hints.c',
    dependencies: [test_support_dep, logic_check_dep, model_dep],
  ),
  env: test_variables,
  timeout: 600,
  verbose: true,
)
