library_headers += files('kiku-fix.h', 'kiku-repair.h')

library_sources += files(
  'kiku-census.c',
  'kiku-diagnosis.c',
  'kiku-fix.c',
  'kiku-inquiry.c',
  'kiku-rank.c',
  'kiku-suspects.c',
  'kiku-symmetry.c',
)
