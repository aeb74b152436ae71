library_headers += files('kiku-search.h')

library_sources += files(
  'kiku-engine.c',
  'kiku-search.c',
  'kiku-verdict.c',
)
