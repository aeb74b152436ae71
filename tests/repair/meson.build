plant_dep = declare_dependency(
  link_with: static_library('repair-plant', 'plant.c', dependencies: test_support_dep),
)

foreach name : ['diagnosis', 'properties', 'ranking']
  test_programs += {
    'name': 'repair-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': plant_dep,
  }
endforeach

benchmark('repair',
  executable('bench-repair', 'bench-repair.c', 'stopwatch.c',
    dependencies: [test_support_dep, plant_dep, dependency('threads')],
  ),
  env: test_variables,
  timeout: 1200,
  verbose: true,
)
