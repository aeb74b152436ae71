foreach name : [
  'verdict', 'counting', 'properties', 'corpus', 'classic', 'overlay', 'dead-rules', 'processor',
]
  test_programs += { 'name': 'search-' + name, 'sources': files('test-@0@.c'.format(name)) }
endforeach
