test_programs += { 'name': 'render', 'sources': files('test-render.c'), 'dependencies': render_dep }

benchmark('paint',
  executable('bench-paint', 'bench-paint.c', dependencies: [libkiku_dep, render_dep]),
  verbose: true,
)
