logic_check_dep = declare_dependency(
  link_with: static_library('logic-check', 'check.c', dependencies: test_support_dep),
)

foreach name : ['sweep', 'hodoku', 'collections']
  test_programs += {
    'name': 'logic-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': logic_check_dep,
  }
endforeach
