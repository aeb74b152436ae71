library_headers += files('kiku-search.h')

library_sources += files(
  'kiku-cages.c',
  'kiku-choose.c',
  'kiku-clauses.c',
  'kiku-dead-rules.c',
  'kiku-derived-sums.c',
  'kiku-engine.c',
  'kiku-houses.c',
  'kiku-learn.c',
  'kiku-links.c',
  'kiku-network.c',
  'kiku-processor.c',
  'kiku-propagate.c',
  'kiku-regions.c',
  'kiku-search.c',
  'kiku-verdict.c',
  'killer/kiku-overlay.c',
  'killer/kiku-templates.c',
)

# Only these files are built for more than the plain processor. See kiku-processor-private.h.
inner_loops = files('classic/kiku-descent.c', 'killer/kiku-overlay-rules.c')
instruction_sets = { 'portable': cc.get_supported_arguments('-Wno-psabi') }
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += {
    'avx2': ['-mavx2', '-DKIKU_AVX2'],
    'avx512': ['-mavx512vl', '-mavx512bw', '-DKIKU_AVX2', '-DKIKU_AVX512'],
  }
endif

foreach name, arguments : instruction_sets
  library_parts += static_library('kiku-search-' + name, inner_loops,
    c_args: arguments,
    dependencies: gio_dep,
    include_directories: includes,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
endforeach
