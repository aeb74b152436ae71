cli_sources = files(
  'cli-combinations.c',
  'cli-command.c',
  'cli-convert.c',
  'cli-count.c',
  'cli-draw.c',
  'cli-input.c',
  'cli-json.c',
  'cli-output.c',
  'cli-pipeline.c',
  'cli-progress.c',
  'cli-puzzles.c',
  'cli-solve.c',
  'main.c',
)

kiku_cli = executable('kiku-cli', cli_sources,
  dependencies: [libkiku_dep, dependency('gio-unix-2.0', include_type: 'system')],
  install: true,
  install_rpath: library_dir,
)
