foreach name : ['plain', 'reader', 'native', 'link', 'code', 'round-trip', 'files', 'faults', 'samples']
  test_programs += {
    'name': 'formats-' + name,
    'sources': files('test-@0@.c'.format(name), 'reading.c', 'variants.c'),
  }
endforeach
