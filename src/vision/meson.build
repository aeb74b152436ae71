vision_deps = [
  dependency('cairo', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  dependency('gmodule-no-export-2.0', include_type: 'system'),
  math_dep,
]

# Only its header: vision-pdf.c loads the library when it is needed.
poppler_dep = dependency('poppler-glib', version: '>= 0.82', include_type: 'system')
poppler_header_dep = poppler_dep.partial_dependency(compile_args: true)

# The trainer builds these too.
vision_network_sources = files(
  'vision-designs.c',
  'vision-matrix.c',
  'vision-mesh.c',
  'vision-network.c',
  'vision-pyramid.c',
)
vision_network_args = [
  '-O3',
  '-fassociative-math',
  '-ffp-contract=fast',
  '-fno-math-errno',
  '-fno-signed-zeros',
  '-fno-trapping-math',
]

# Their arithmetic is too slow to test with unless it is optimised, in any build.
vision_networks = static_library('kiku-networks', vision_network_sources,
  c_args: vision_network_args,
  dependencies: [gio_dep, vision_deps],
  include_directories: includes,
)

vision_dep = declare_dependency(
  link_with: static_library('kiku-vision',
    'kiku-arguments.c',
    'kiku-picture.c',
    'kiku-reading.c',
    'kiku-sorting.c',
    'vision-board.c',
    'vision-cages.c',
    'vision-digits.c',
    'vision-draft.c',
    'vision-entries.c',
    'vision-eye.c',
    'vision-figures.c',
    'vision-find.c',
    'vision-format.c',
    'vision-hands.c',
    'vision-harvest.c',
    'vision-image.c',
    'vision-ink.c',
    'vision-judge.c',
    'vision-lattice.c',
    'vision-lens.c',
    'vision-nodes.c',
    'vision-outline.c',
    'vision-page.c',
    'vision-pdf.c',
    'vision-rules.c',
    'vision-settle.c',
    'vision-sight.c',
    'vision-straighten.c',
    gnome.compile_resources('vision-weights', 'weights/weights.gresource.xml',
      c_name: 'vision',
      source_dir: 'weights',
    ),
    dependencies: [gio_dep, vision_deps, poppler_header_dep],
    include_directories: includes,
    link_with: vision_networks,
  ),
  dependencies: vision_deps,
)
