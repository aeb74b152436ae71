foreach name : ['plain', 'reader', 'native', 'link', 'round-trip', 'samples']
  test_programs += {
    'name': 'formats-' + name,
    'sources': files('test-@0@.c'.format(name), 'reading.c'),
  }
endforeach
