test_programs += { 'name': 'render', 'sources': files('test-render.c'), 'dependencies': render_dep }
