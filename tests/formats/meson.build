foreach name : ['plain', 'reader', 'native', 'link', 'code', 'round-trip', 'files', 'faults', 'samples']
  test_programs += {
    'name': 'formats-' + name,
    'sources': files('test-@0@.c'.format(name), 'reading.c', 'variants.c'),
  }
endforeach

# Each fuzz target, with what it needs beyond the library. See tests/fuzz/fuzz.h.
fuzz_dir = meson.project_source_root() / 'tests' / 'fuzz'
fuzz_targets = {
  'readers': [],
}

foreach name, dependencies : fuzz_targets
  sources = files(fuzz_dir / 'fuzz-@0@.c'.format(name), fuzz_dir / 'quick-generator.c')

  test('fuzz-' + name,
    executable('replay-' + name, sources, fuzz_dir / 'replay.c',
      dependencies: [test_support_dep, dependencies],
    ),
    env: test_variables + { 'KIKU_FUZZ_INPUTS': fuzz_dir / name },
    protocol: 'tap',
    timeout: 300,
  )

  # Only in the build that run.sh sets up.
  if get_option('c_args').contains('-fsanitize=fuzzer-no-link')
    executable('fuzz-' + name, sources,
      dependencies: [test_support_dep, dependencies],
      link_args: '-fsanitize=fuzzer',
    )
  endif
endforeach
